// On the static site no friend can reach an own deck, so it travels in the challenge's link.
import { api } from "../net/api";
import { hasServer } from "../net/edition";
import type { DeckLink } from "../net/protocol";
import { isBuiltIn } from "../net/site";
import { keepGame } from "./games";
import type { Terms } from "./link";

/** Returns nothing for a deck that a friend can reach by its name. */
export async function packed(deck: string): Promise<string | undefined> {
  if (hasServer || isBuiltIn(deck)) return undefined;
  return (await api<DeckLink>(`/api/decks/${encodeURIComponent(deck)}/link`)).packed;
}

/** Returns the play reference of a deck that came in a link. Nobody can edit it. */
export async function unpacked(packedDeck: string): Promise<string> {
  const body = new Blob([packedDeck.replace(/\s/g, "")]);
  return (await api<{ play: string }>("/api/decks/shared", { body })).play;
}

/** Copies a game's deck, so that a challenge sent after an edit still deals the same card. */
export async function keepDeckAsPlayed(terms: Terms): Promise<void> {
  const packedDeck = await packed(terms.deck);
  if (packedDeck) keepGame(terms, { deckAsPlayed: await unpacked(packedDeck) });
}
