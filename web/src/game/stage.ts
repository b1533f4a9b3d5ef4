import { batch, computed, signal } from "@preact/signals";
import type { Finger } from "../card/Cell";
import { shortPauses } from "../device/preferences";
import { explain, t } from "../i18n";
import { Link } from "../net/link";
import type {
  Action,
  Deadline,
  GameEvent,
  Move,
  ReactionMessage,
  ServerMessage,
  TableView,
} from "../net/protocol";
import { toast } from "../ui/toasts";
import { apply } from "./apply";
import { Attention } from "./attention";
import { isInPlay } from "./cells";
import { cue } from "./cues";
import { Guide } from "./guide";
import { isStub, narrate } from "./narration";
import { pauseAfter } from "./pauses";

/** Past these, the screen is so far behind that it stops pausing. */
const MESSAGES_BEHIND = 8;
const EVENTS_MISSED = 14;
const NOTICE_MS = 1500;
const LINES_KEPT = 12;
const REACTION_MS = 2600;

type Play = Action & { type: Move["type"] };

const isLocal = (view: TableView, event: GameEvent) =>
  event.type !== "ended" && view.you.includes(event.seat);

const onlyBotsPlay = (view: TableView) =>
  view.players.length > 0 &&
  view.seats.every((sitter, seat) => sitter.bot || !isInPlay(view, seat));

/** A live table as the player sees it: messages are shown one after another, at a pace the eye can follow. */
export class Stage {
  readonly view = signal<TableView | null>(null);
  /** The event on screen, for as long as its pause lasts. */
  readonly showing = signal<GameEvent | null>(null);
  /** What has been told, for the status line and for screen readers. */
  readonly lines = signal<{ seq: number; text: string }[]>([]);
  /** Each seat's opening roll, while they are being shown. */
  readonly opening = signal<Record<number, number> | null>(null);
  /** `until` is on this device's clock. */
  readonly deadlines = signal<(Deadline & { until: number })[]>([]);
  readonly reactions = signal<ReactionMessage[]>([]);
  readonly attention = new Attention();
  readonly guide: Guide | null;
  readonly link: Link;

  private readonly legal = signal<Move[]>([]);
  /** The seat of each move that is sent and not yet shown, by id. */
  private readonly sent = signal<Record<string, number | undefined>>({});
  /** What may be done now. A seat has nothing to do while its last move is on its way. */
  readonly moves = computed(() => {
    const waiting = Object.values(this.sent.value);
    return this.legal.value.filter((move) => !waiting.includes(move.seat));
  });

  private readonly queue: { message: ServerMessage; at: number }[] = [];
  private draining = false;
  private seq = 0;
  private skipping = false;
  private endPause = () => {};
  /** The scratch that a finger has sent, until it is answered. Not a signal: nothing may redraw. */
  private rubbing: { id: string; seat: number; cell: string; finger: Finger } | null = null;

  constructor(
    readonly code: string,
    readonly token: string | null,
    guided = false,
  ) {
    this.guide = guided ? new Guide(code) : null;
    this.link = new Link(code, token, (message) => this.receive(message));
  }

  close(): void {
    this.link.close();
    this.queue.length = 0;
  }

  /** The move of this type that a seat of this device may play, if any. */
  may(type: Move["type"], seat?: number): Move | undefined {
    const move = this.moves.value.find(
      (each) => each.type === type && (seat ?? each.seat) === each.seat,
    );
    return move?.seat === this.rubbing?.seat ? undefined : move;
  }

  /** Plays a move of the game. A second click finds the seat waiting, and does nothing. */
  play(seat: number, action: Play): void {
    if (this.may(action.type, seat)) this.markSent(this.send(seat, action), seat);
  }

  /** Under a `finger`, only that cell learns its clue: the table stands still until the foil is off. */
  scratch(seat: number, cell: string, finger?: Finger): void {
    const action = { type: "scratch", cell } as const;
    if (!finger) this.play(seat, action);
    // A second finger is refused as the server would refuse it: once its cell has been drawn.
    else if (this.rubbing || !this.may("scratch", seat)) setTimeout(finger.onRefused);
    else {
      const id = this.send(seat, action);
      this.rubbing = { id, seat, cell, finger };
      finger.off.then(() => this.rubbing?.id === id && this.markSent(id, seat));
    }
  }

  private send(seat: number, action: Play): string {
    const judging =
      action.type === "verdict" || (action.type === "scratch" && action.cell[0] === "S");
    if (!judging && action.type !== "resign") this.attention.focusOn(seat);
    this.skipping = false;
    return this.link.act(action, seat, this.seq);
  }

  private markSent(id: string, seat: number): void {
    if (this.guide) this.guide.tip.value = null;
    this.sent.value = { ...this.sent.peek(), [id]: seat };
  }

  /** Sends an action that is not a move of the game. */
  ask(action: Action, seat?: number): void {
    this.link.act(action, seat);
  }

  /** Cuts the pause short and, in a bot's turn, all the others until a person plays. */
  skip(): void {
    if (this.guide?.tip.peek()) {
      this.guide.tip.value = null;
    } else if (this.botIsPlaying) {
      this.hurry();
    }
    this.endPause();
  }

  private hurry(): void {
    this.skipping = true;
    if (this.token) this.ask({ type: "hurry" });
  }

  get botIsPlaying(): boolean {
    const view = this.view.value;
    const seat = view?.seats[view.turn ?? -1];
    return Boolean(seat?.bot || seat?.stand_in || (view && onlyBotsPlay(view)));
  }

  private receive(message: ServerMessage): void {
    if (message.type === "reaction") {
      const others = this.reactions.peek().filter((each) => each.seat !== message.seat);
      this.reactions.value = [...others, message];
      setTimeout(() => {
        this.reactions.value = this.reactions.peek().filter((each) => each !== message);
      }, REACTION_MS);
    } else if (message.type !== "pong") {
      this.queue.push({ message, at: Date.now() });
      if (!this.draining) this.drain();
    }
  }

  private async drain(): Promise<void> {
    this.draining = true;
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      const { message, at } = next;
      if (message.type === "events") await this.showAll(message.events);
      batch(() => this.settle(message, at));
    }
    this.draining = false;
  }

  private settle(message: ServerMessage, at: number): void {
    const before = this.view.peek();
    if (message.type === "view") {
      this.view.value = message.view;
      this.seq = message.seq;
      this.attention.onView(message.view);
    } else if (message.type === "room" && before) {
      this.view.value = { ...before, ...message.room };
    } else if (message.type === "events" && before) {
      this.view.value = { ...before, pending: message.pending ?? [] };
    } else if (message.type === "ack" || message.type === "error") {
      const { [String(message.id)]: _, ...others } = this.sent.peek();
      this.sent.value = others;
      if (this.rubbing && this.rubbing.id === message.id) {
        if (message.type === "error") this.rubbing.finger.onRefused();
        this.rubbing = null;
      }
      // A stale move lost a race with a teammate or another tab, whose move is now on screen.
      if (message.type === "error" && message.code !== "stale_move") toast(explain(message));
    }
    const view = this.view.peek();
    if ("legal" in message && view) {
      this.legal.value = message.legal;
      this.deadlines.value = (message.deadlines ?? []).map((d) => ({
        ...d,
        until: at + d.seconds * 1000,
      }));
      this.guide?.onMoves(view, message.legal);
    }
  }

  private async showAll(events: GameEvent[]): Promise<void> {
    const missed = events.length > EVENTS_MISSED && events.some((event) => event.type === "rolled");
    for (const [index, event] of events.entries()) {
      const view = await this.draw(event);
      if (!view || missed) continue;
      const late = event.type === "passed" && this.isOutOfTime(event.seat);
      this.tell(event.seq, late ? t("told.late") : narrate(view, event));
      const behind = this.skipping || this.queue.length > MESSAGES_BEHIND;
      if (document.hidden || (behind && !isLocal(view, event) && !this.isNews(view, event)))
        continue;
      cue(view, event);
      const next = events[index + 1];
      const starter = event.type === "turn" && this.opening.peek();
      const duration = late || starter ? NOTICE_MS : pauseAfter(view, event, next);
      // Against the clock, pauses eat into the next player's time.
      const scale = shortPauses.peek() ? 0.35 : view.options.idle_seconds ? 0.6 : 1;
      await this.pause(event, this.guide?.onEvent(view, event, next) ? null : duration * scale);
    }
    this.opening.value = null;
  }

  /** Puts `event` on screen, once any foil that hides it is off, and returns the view. */
  private async draw(event: GameEvent): Promise<TableView | null> {
    const before = this.view.peek();
    if (!before) return null;
    if (event.type === "scratched" && event.content && event.cell === this.rubbing?.cell) {
      const { finger, seat } = this.rubbing;
      if (event.seat === seat || isStub(event)) {
        finger.onClue(event.content);
        await finger.off;
      }
    }
    const view = apply(before, event);
    batch(() => {
      this.show(view, event);
      this.attention.onEvent(view, event);
    });
    return view;
  }

  /** A bot's word is worth a look even when skipping, unless nobody is left to care. */
  private isNews(view: TableView, event: GameEvent): boolean {
    return event.type === "guessed" && !onlyBotsPlay(view);
  }

  private isOutOfTime(seat: number): boolean {
    const deadline = this.deadlines
      .peek()
      .find((each) => each.seat === seat && each.type === "idle");
    return deadline !== undefined && deadline.until < Date.now() + 300;
  }

  private show(view: TableView, event: GameEvent): void {
    const local = isLocal(view, event);
    this.view.value = view;
    this.seq = event.seq;
    if (local) this.legal.value = this.legal.peek().filter((move) => move.type === "resign");
    if (event.type === "turn" && !this.botIsPlaying) this.skipping = false;
    // Whoever resigns against bots has no wish to watch them finish.
    if (event.type === "resigned" && local && onlyBotsPlay(view)) this.hurry();
    if (event.type === "opening_roll" && view.seats.length > 1) {
      this.opening.value = { ...this.opening.peek(), [event.seat]: event.value };
    }
  }

  private tell(seq: number, text: string): void {
    if (text) this.lines.value = [...this.lines.peek().slice(1 - LINES_KEPT), { seq, text }];
  }

  /** With no duration, the pause lasts until `skip`. */
  private async pause(event: GameEvent, milliseconds: number | null): Promise<void> {
    if (milliseconds === 0) return;
    this.showing.value = event;
    await new Promise<void>((resolve) => {
      this.endPause = resolve;
      if (milliseconds !== null) setTimeout(resolve, milliseconds);
    });
    this.showing.value = null;
  }
}
