import { reducedMotion } from "../device/preferences";

const MARGIN = 44;
/** Flakes move too fast for more pixels to show, and each frame copies them all. */
const MOST_DENSITY = 1.5;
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
    const [width, height] = [box.width + 2 * MARGIN, box.height + 2 * MARGIN];
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    Object.assign(this.canvas, { width: width * density, height: height * density });
    Object.assign(this.canvas.style, { width: `${width}px`, translate: `${left}px ${top}px` });
    this.context.scale(density, density);
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    document.body.append(this.canvas);
  }

  private draw(): void {
    const { context } = this;
    const now = performance.now();
    this.flying = this.flying.filter((flake) => now - flake.born < LIFE_MS);
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    // A flake shows its bright side, then its dull one, as it turns; and shrinks away.
    for (const bright of [true, false]) {
      context.fillStyle = bright ? "#dfe2e7" : "#7f8590";
      context.beginPath();
      for (const { x, y, dx, dy, size, born } of this.flying) {
        const age = now - born;
        const turn = Math.sin(size * 9 + age / 50);
        if (turn > 0 !== bright) continue;
        const scale = Math.min(1, 3 * (1 - age / LIFE_MS));
        const fall = dy * age + (GRAVITY * age * age) / 2;
        const [left, top] = [x + dx * age, y + fall];
        const [across, down] = [
          Math.cos(size * 9) * size * scale,
          Math.sin(size * 9) * size * scale,
        ];
        context.moveTo(left - across / 2, top - down / 2);
        context.lineTo(left + across / 2, top + down / 2);
        context.lineTo(left - down * turn * 0.7, top + across * turn * 0.7);
      }
      context.fill();
    }
    if (this.flying.length) requestAnimationFrame(() => this.draw());
    else if (this.ended) this.canvas.remove();
  }
}
