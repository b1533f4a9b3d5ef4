// The decks that this tab is editing. Each outlives its screen, and a reload too.
import { effect } from "@preact/signals";
import { ApiError, api, call } from "../net/api";
import type { StoredDeck } from "../net/protocol";
import { type Batch, Draft, inBatches } from "./draft";
import { History, type Step } from "./history";
import { forgetDeck, myDecks, sessionKey } from "./myDecks";

const EDITS_KEPT = 500;
const STEPS_KEPT = 100;

export interface Editing {
  draft: Draft;
  history: History;
}

/** What the tab keeps in sessionStorage, by the store's ids. */
interface Kept {
  edits: Batch;
  done: Step[];
  undone: Step[];
}

const open = new Map<string, Editing>();

export async function startEditing(key: string): Promise<Editing> {
  const editing = open.get(key) ?? (await load(key));
  open.set(key, editing);
  editing.draft.sync({ fetch: true });
  return editing;
}

export function stopEditing(key: string): void {
  open.delete(key);
}

export async function deleteDeck(key: string): Promise<void> {
  await open.get(key)?.draft.sync();
  await call("/api/editor", { method: "DELETE", token: key }).catch((error) => {
    if (!(error instanceof ApiError && error.code === "no_such_deck")) throw error;
  });
  stopEditing(key);
  forgetDeck(key);
}

/** The edit link of a deck, if this tab has had it in the editor. */
export function editedHere(play: string): string | undefined {
  return [...open].find(([key, { draft }]) => draft.play === play && myDecks.value[key])?.[0];
}

/** Makes a new deck of what a tab still shows of a deleted one. Returns its edit link. */
export async function recreate({ about, lines }: Draft): Promise<string> {
  const { edit } = await api<{ edit: string }>("/api/decks/empty", { body: about.value });
  const { draft } = await startEditing(edit);
  draft.put(lines.value.map((line, at) => ({ ...line, at })));
  await draft.sync();
  return edit;
}

async function load(key: string): Promise<Editing> {
  const draft = new Draft(key, await api<StoredDeck>("/api/editor", { token: key }));
  const editing = { draft, history: new History(draft) };
  const kept = read(key);
  if (kept) {
    editing.history.done.value = kept.done;
    editing.history.undone.value = kept.undone;
    await draft.resume(kept.edits);
  }
  // A page that is killed gets no warning, so this is kept up to date.
  effect(() => {
    void [draft.lines.value, draft.about.value, draft.revision.value];
    if (!draft.deleted.value) keep(editing);
  });
  return editing;
}

function read(key: string): Kept | null {
  try {
    return JSON.parse(sessionStorage.getItem(sessionKey(key)) ?? "null");
  } catch {
    return null;
  }
}

function keep({ draft, history }: Editing): void {
  const last = (steps: Step[]) =>
    steps
      .slice(-STEPS_KEPT)
      .filter(({ changes }) => changes.length <= EDITS_KEPT)
      .map(({ changes }) => ({
        changes: changes.map((change) => ({ ...change, id: draft.storedId(change.id) })),
      }));
  const kept: Kept = {
    edits: draft.unanswered(EDITS_KEPT),
    done: last(history.done.value),
    undone: last(history.undone.value),
  };
  try {
    sessionStorage.setItem(sessionKey(draft.key), JSON.stringify(kept));
  } catch {
    // Blocked or full: the editor still says what is not saved.
  }
}

const unsaved = () => [...open.values()].filter(({ draft }) => draft.unsaved.value);

addEventListener("beforeunload", (event) => {
  if (unsaved().length) event.preventDefault();
});

addEventListener("pagehide", () => {
  for (const { draft } of unsaved()) {
    // Browsers let only 64 kB outlive a page.
    const [body] = inBatches(draft.unanswered(EDITS_KEPT));
    const request = { method: "PATCH", token: draft.key, body, keepalive: true };
    if (body) call("/api/editor", request).catch(() => {});
  }
});
