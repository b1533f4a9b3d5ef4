import { rememberDeck } from "../decks/myDecks";
import { api } from "../net/api";
import type { KeptVersion } from "../net/protocol";
import { say } from "./texts";

/** Keeps a deck's earlier version beside the later, if it has more. Returns its title if so. */
export async function keepEarlierVersion(earlier: string, later: string): Promise<string | null> {
  const body = { earlier, later, label: say("otherVersion") };
  const { kept } = await api<{ kept: KeptVersion | null }>("/api/decks/versions", { body });
  if (!kept) return null;
  const { edit, ...deck } = kept;
  rememberDeck(edit, deck);
  return deck.title;
}
