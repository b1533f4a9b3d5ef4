import { addDays, isDay, today } from "../daily/days";
import { cardOfTheDay, playDaily } from "../daily/play";
import { attemptOn } from "../daily/results";
import { api } from "../net/api";
import type { Site } from "../net/protocol";
import { isBuiltIn } from "../net/site";
import { canResume } from "../progress/resuming";
import { openSolo } from "../progress/solo";
import { unpacked } from "./decks";
import { gameOf, keepGame } from "./games";
import type { Terms } from "./link";

/** Whether these are the terms of a card of the day that is still to play here. */
async function isOpenDaily({ seed, deck, cards, count, level }: Terms): Promise<boolean> {
  // Tomorrow's too, which a friend further east may have played.
  if (!isDay(seed) || seed > addDays(today(), 1) || attemptOn(seed, deck)?.done) return false;
  const usual = isBuiltIn(deck) && count === 1 && level === "all";
  return usual && cards[0] === (await cardOfTheDay(seed, deck));
}

async function open(terms: Terms, packedDeck: string | null): Promise<string> {
  const deck = packedDeck ? await unpacked(packedDeck) : terms.deck;
  const { seed, level, spelling, count, cards } = terms;
  if (await isOpenDaily(terms)) return playDaily(seed, deck);
  const isOpen = (await api<Site>("/api/site")).decks.some(({ name }) => name === deck);
  const deal = isOpen ? cards : [];
  return openSolo({ deck, seed, level, deal, options: { cards: count, spelling } });
}

/** Returns the code of the table where a challenge is answered, which is opened the first time. */
export async function accept(terms: Terms, packedDeck: string | null): Promise<string> {
  const begun = gameOf(terms)?.accepted;
  if (begun && (await canResume(begun))) return begun;
  const accepted = await open(terms, packedDeck);
  keepGame(terms, { accepted });
  return accepted;
}
