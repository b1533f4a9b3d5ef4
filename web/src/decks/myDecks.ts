// The decks that this browser knows: those that it may edit, and those that came in a link.
import { byKey, newest } from "../device/merge";
import { stored } from "../device/stored";
import { api } from "../net/api";
import type { DeckLink, DeckView } from "../net/protocol";

const RECEIVED_KEPT = 20;

export const editorAddress = (edit: string) => `/decks/edit#deck=${edit}`;
export const sharedAddress = (packed: string) => `/shared#deck=${packed}`;
/** Where a tab keeps its unsaved edits and its undo steps. */
export const sessionKey = (edit: string) => `nomeny.draft.${edit}`;

interface KnownDeck {
  play: string;
  title: string;
  words: number;
  /** The play reference of the received deck that it is a copy of. */
  copyOf?: string;
}

/** The decks whose edit link this browser has opened, by that link. */
export const myDecks = stored<Record<string, KnownDeck & { at: number }>>(
  "decks",
  {},
  byKey(newest),
);

/** The decks that came in a link, by their play reference. */
export const receivedDecks = stored<Record<string, { title: string; packed: string; at: number }>>(
  "received",
  {},
  byKey(newest),
);

export const latestFirst = <T extends { at: number }>(decks: Record<string, T>) =>
  Object.entries(decks).sort(([, a], [, b]) => b.at - a.at);

export function rememberDeck(edit: string, deck: KnownDeck): void {
  const known = myDecks.peek();
  myDecks.value = { ...known, [edit]: { ...known[edit], ...deck, at: Date.now() } };
}

/** Takes an edit link, or the play reference of a received deck. */
export function forgetDeck(reference: string): void {
  const without = <T>({ [reference]: _, ...others }: Record<string, T>) => others;
  myDecks.value = without(myDecks.peek());
  receivedDecks.value = without(receivedDecks.peek());
  try {
    sessionStorage.removeItem(sessionKey(reference));
  } catch {
    // Blocked, so it holds nothing.
  }
}

export const linkOf = (edit: string) => api<DeckLink>("/api/editor/link", { token: edit });

/** Opens a packed deck. Its `name` is its play reference. */
export async function receiveDeck(packed: string): Promise<DeckView> {
  const { play } = await api<{ play: string }>("/api/decks/shared", { body: new Blob([packed]) });
  const deck = await api<DeckView>(`/api/decks/${play}`);
  const all = { ...receivedDecks.peek(), [play]: { title: deck.title, packed, at: Date.now() } };
  receivedDecks.value = Object.fromEntries(latestFirst(all).slice(0, RECEIVED_KEPT));
  return deck;
}

/** Returns the edit link of this browser's one copy of a received deck. */
export async function ownCopy({ name, title }: DeckView, packed: string): Promise<string> {
  const made = Object.entries(myDecks.peek()).find(([, deck]) => deck.copyOf === name);
  if (made) return made[0];
  const request = { body: new Blob([packed]) };
  const { edit, play } = await api<{ edit: string; play: string }>(
    "/api/decks/shared/copy",
    request,
  );
  rememberDeck(edit, { play, title, words: 0, copyOf: name });
  return edit;
}
