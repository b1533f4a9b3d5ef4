import { reducedMotion } from "../device/preferences";

const MARGIN = 44;
const MOST_IN_THE_AIR = 30;
const LIFE_MS = 480;
const GRAVITY = 0.0005;

interface Flake {
  x: number;
  y: number;
  /** Pixels a millisecond. */
  dx: number;
  dy: number;
  size: number;
  tilt: number;
  born: number;
}

/** The flakes that one cell sheds. They share a canvas: as elements, they cost a slow phone its frames. */
export class Flakes {
  private readonly canvas = Object.assign(document.createElement("canvas"), {
    className: "flakes",
  });
  private readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private flying: Flake[] = [];
  private corner = { left: 0, top: 0 };
  private ended = false;

  /** Throws flakes from a point of the screen, in or near the cell's `box`. */
  shed(box: DOMRect, x: number, y: number, count: number, speed = 0.09): void {
    if (reducedMotion.matches) return;
    if (!this.flying.length) {
      this.lay(box);
      requestAnimationFrame(() => this.draw());
    }
    for (let made = 0; made < count && this.flying.length < MOST_IN_THE_AIR; made++) {
      this.flying.push({
        x: x - this.corner.left,
        y: y - this.corner.top,
        dx: (Math.random() * 2 - 1) * speed,
        dy: -Math.random() * speed * 1.3,
        size: 3 + Math.random() * 4,
        tilt: Math.random() * 2 * Math.PI,
        born: performance.now(),
      });
    }
  }

  /** The canvas leaves the page when the last flake has fallen, not between two strokes. */
  end(): void {
    this.ended = true;
    if (!this.flying.length) this.canvas.remove();
  }

  /** Puts the canvas round the cell's `box`. */
  lay(box: DOMRect): void {
    if (reducedMotion.matches) return;
    const [left, top] = [box.left - MARGIN, box.top - MARGIN];
    const moved = Math.hypot(left - this.corner.left, top - this.corner.top);
    if (this.canvas.isConnected && moved < MARGIN / 3) return;
    this.corner = { left, top };
    // One pixel a point: flakes move too fast for more to show, and each frame copies them all.
    this.canvas.width = box.width + 2 * MARGIN;
    this.canvas.height = box.height + 2 * MARGIN;
    this.canvas.style.translate = `${left}px ${top}px`;
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    document.body.append(this.canvas);
  }

  private draw(): void {
    const { context } = this;
    const now = performance.now();
    this.flying = this.flying.filter((flake) => now - flake.born < LIFE_MS);
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    // A flake shows its bright side, then its dull one, as it turns.
    for (const bright of [true, false]) {
      context.fillStyle = bright ? "#dfe2e7" : "#7f8590";
      context.beginPath();
      for (const flake of this.flying) {
        const turn = Math.sin(flake.tilt + (now - flake.born) / 50);
        if (turn > 0 === bright) outline(context, flake, now - flake.born, turn);
      }
      context.fill();
    }
    if (this.flying.length) requestAnimationFrame(() => this.draw());
    else if (this.ended) this.canvas.remove();
  }
}

/** A triangle that falls, seen more or less edge on, and shrinks away at the end of its life. */
function outline(context: CanvasRenderingContext2D, flake: Flake, age: number, turn: number): void {
  const x = flake.x + flake.dx * age;
  const y = flake.y + flake.dy * age + (GRAVITY * age * age) / 2;
  const size = flake.size * Math.min(1, 3 * (1 - age / LIFE_MS));
  const across = Math.cos(flake.tilt) * size;
  const down = Math.sin(flake.tilt) * size;
  context.moveTo(x - across / 2, y - down / 2);
  context.lineTo(x + across / 2, y + down / 2);
  context.lineTo(x - down * turn * 0.7, y + across * turn * 0.7);
}
