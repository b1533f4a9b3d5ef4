import { feedback } from "../device/feedback";
import { reducedMotion } from "../device/preferences";
import { Flakes } from "./flakes";
import texture from "./foil.png";

/** As shares of the cell's width and height, so that zooming or turning the phone changes nothing. */
interface Point {
  x: number;
  y: number;
}

const SHARE_TO_FINISH = 0.55;
const PROBES_A_SIDE = 12;
const BRUSH = 0.13;
/** Each frame copies the whole canvas, and a ragged edge gains nothing from more pixels. */
const MOST_DENSITY = 2;
const TAP_PIXELS = 8;
const RESTING_MS = 1400;
const RESTING_ON_CLUE_MS = 300;
const CRUMBLE_MS = 280;
const SOUND_EVERY_MS = 70;

const image = Object.assign(new Image(), { src: texture });

/** Where the foil is checked, to know how much is left. */
const PROBES: Point[] = Array.from({ length: PROBES_A_SIDE ** 2 }, (_, at) => ({
  x: ((at % PROBES_A_SIDE) + 0.5) / PROBES_A_SIDE,
  y: (Math.floor(at / PROBES_A_SIDE) + 0.5) / PROBES_A_SIDE,
}));

/**
 * The foil of the cell being scratched. Until `open`, the clue is on its way: the canvas is clear, and a
 * finger only scuffs the foil that the style sheet shows under it. From then on the canvas is the foil.
 * It draws on canvases alone, since any change to the page costs a slow phone a frame.
 */
export class Foil {
  private settle = () => {};
  /** Settles when the foil has crumbled and the finger has left, or sooner if the clue is late. */
  readonly off = new Promise<void>((resolve) => {
    this.settle = resolve;
  });

  private readonly context: CanvasRenderingContext2D;
  private readonly covered = new Set(PROBES);
  private readonly flakes = new Flakes();
  private readonly following = new AbortController();
  private scuffs: Point[] = [];
  private onGone: (() => void) | null = null;
  private state: "rubbed" | "finished" | "crumbled" = "rubbed";
  /** Where the finger is, while it is down and moving. */
  private last: Point | null = null;
  private travelled = 0;
  private soundedAt = 0;
  private resting: number | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.flakes.lay(this.fit());
    this.context.fillStyle = "#a4aab4";
    this.clear();
  }

  /** `holder` outlives the foil and keeps the finger, which thus cannot run on into the next cell. */
  follow(event: PointerEvent, holder: HTMLElement): void {
    holder.setPointerCapture(event.pointerId);
    const until = { signal: this.following.signal };
    holder.addEventListener("pointermove", this.rub, until);
    holder.addEventListener("pointerup", this.lift, until);
    holder.addEventListener("pointercancel", this.lift, until);
    this.rub(event);
  }

  /** The clue is underneath: take off what was scuffed, and all that follows. */
  open(onGone: () => void): void {
    this.onGone = onGone;
    this.fit();
    const { canvas, context } = this;
    context.fillStyle = "#c2c6cd";
    context.fillRect(0, 0, canvas.width, canvas.height);
    if (image.naturalWidth) context.drawImage(image, 0, 0, canvas.width, canvas.height);
    context.globalCompositeOperation = "destination-out";
    for (const point of this.scuffs.splice(0)) this.dab(point);
    if (this.state === "finished") this.crumble();
  }

  /** The cell has no more use for it. */
  discard(): void {
    this.following.abort();
    clearTimeout(this.resting);
    this.flakes.end();
    this.settle();
    this.clear();
  }

  private clear(): void {
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  private fit(): DOMRect {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const width = Math.ceil(box.width * density);
    const height = Math.ceil(box.height * density);
    if (width !== canvas.width || height !== canvas.height)
      Object.assign(canvas, { width, height });
    return box;
  }

  private readonly rub = ({ clientX, clientY, buttons }: PointerEvent): void => {
    if (!(buttons & 1)) return;
    const box = this.canvas.getBoundingClientRect();
    const to = { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height };
    const from = this.last ?? to;
    this.last = to;
    clearTimeout(this.resting);
    this.resting = setTimeout(this.rest, this.state === "rubbed" ? RESTING_MS : RESTING_ON_CLUE_MS);
    if (this.state !== "rubbed") return;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const dabs = Math.min(60, Math.ceil(Math.hypot(dx, dy) / (BRUSH / 3)) || 1);
    const before = this.covered.size;
    for (let at = 1; at <= dabs; at++)
      this.dab({ x: from.x + (dx * at) / dabs, y: from.y + (dy * at) / dabs });
    this.travelled += Math.hypot(dx * box.width, dy * box.height);
    if (from !== to) {
      if (this.covered.size < before) this.flakes.shed(box, clientX, clientY, 3);
      this.sound();
    }
    if (this.covered.size < PROBES.length * (1 - SHARE_TO_FINISH)) this.finish();
  };

  private readonly lift = (): void => {
    this.last = null;
    this.leave();
    if (this.travelled >= TAP_PIXELS) return;
    this.sound();
    this.finish();
  };

  private readonly rest = (): void => {
    this.last = null;
    this.leave();
    this.finish();
  };

  private sound(): void {
    if (performance.now() - this.soundedAt < SOUND_EVERY_MS) return;
    this.soundedAt = performance.now();
    feedback.scratch();
  }

  private finish(): void {
    if (this.state !== "rubbed") return;
    this.state = "finished";
    if (this.onGone) this.crumble();
    else setTimeout(this.settle, CRUMBLE_MS);
  }

  /** The finger hides the clue, so the game goes on, and the time to read it runs, once it has left. */
  private leave(): void {
    if (this.state !== "crumbled" || this.last) return;
    this.onGone?.();
    this.settle();
  }

  /** What the finger has left falls away in blots, while the slivers between them fade. */
  private crumble(): void {
    const { canvas, context, covered } = this;
    const end = () => {
      this.clear();
      this.state = "crumbled";
      this.leave();
    };
    if (reducedMotion.matches) {
      end();
      return;
    }
    const [began, left] = [performance.now(), covered.size];
    const box = canvas.getBoundingClientRect();
    const step = () => {
      const share = Math.min(1, (performance.now() - began) / CRUMBLE_MS);
      while (covered.size > left * (1 - share)) {
        const { x, y } = [...covered][Math.floor(Math.random() * covered.size)] as Point;
        this.dab({ x, y });
        this.flakes.shed(box, box.left + x * box.width, box.top + y * box.height, 1, 0.12);
      }
      context.globalAlpha = share ** 3;
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.globalAlpha = 1;
      if (share < 1) requestAnimationFrame(step);
    };
    requestAnimationFrame(step);
    setTimeout(end, CRUMBLE_MS);
  }

  /** A jagged blot rather than a disc, which is what leaves a ragged edge. */
  private dab({ x, y }: Point): void {
    const { context } = this;
    const { width, height } = this.canvas;
    const radius = BRUSH * Math.sqrt(width * height);
    context.beginPath();
    for (let angle = Math.random(); angle < 2 * Math.PI; angle += 0.55) {
      const reach = radius * (0.55 + Math.random() * 0.65);
      context.lineTo(x * width + Math.cos(angle) * reach, y * height + Math.sin(angle) * reach);
    }
    context.fill();
    if (!this.onGone) this.scuffs.push({ x, y });
    for (const probe of this.covered) {
      const distance = ((probe.x - x) * width) ** 2 + ((probe.y - y) * height) ** 2;
      if (distance <= radius ** 2) this.covered.delete(probe);
    }
  }
}
