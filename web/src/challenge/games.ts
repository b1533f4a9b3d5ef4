// The games of Duplicate that this browser has finished or been challenged to.
import { byId, byKey } from "../device/merge";
import { stored } from "../device/stored";
import type { Result, Terms } from "./link";

export interface Game {
  at: number;
  terms: Terms;
  /** The table that was opened to answer a challenge. */
  accepted?: string;
  /** The first result made here, and the words that it showed. */
  mine?: Result;
  words?: string[];
  /** The play reference of a copy of an own deck, made as the game ended. */
  deckAsPlayed?: string;
  rivals: Result[];
}

const GAMES_KEPT = 100;
const RIVALS_KEPT = 30;

function joined(first: Game, second: Game): Game {
  const mine = first.mine ?? second.mine;
  const rivals = byId((result: Result) => result.id)(first.rivals, second.rivals);
  return {
    ...second,
    ...first,
    terms: (first.mine ? first : second).terms,
    at: Math.max(first.at, second.at),
    rivals: rivals.filter((rival) => rival.id !== mine?.id).slice(-RIVALS_KEPT),
  };
}

const games = stored<Record<string, Game>>("challenges", {}, byKey(joined));

// Without the deck, whose name changes when it travels in a link.
const keyOf = ({ count, check, seed }: Terms) => [count, check, seed].join(" ");

export const gameOf = (terms: Terms): Game | undefined => games.value[keyOf(terms)];

export const acceptedAt = (code: string) =>
  Object.values(games.value).find((game) => game?.accepted === code);

/** Adds to what is known of a game. Only `accepted` is ever replaced. */
export function keepGame(terms: Terms, news: Partial<Game>): void {
  const fresh = { at: Date.now(), terms, rivals: [], ...news };
  const game = joined(games.peek()[keyOf(terms)] ?? fresh, fresh);
  if (news.accepted) game.accepted = news.accepted;
  const all = Object.entries({ ...games.peek(), [keyOf(terms)]: game });
  games.value = Object.fromEntries(all.sort(([, a], [, b]) => b.at - a.at).slice(0, GAMES_KEPT));
}
