// How far this device is in each list that it practises with no group.
import { byKey, newest } from "../device/merge";
import { stored } from "../device/stored";
import type { Options, Work } from "../net/protocol";

const DECKS_KEPT = 60;
/** Long enough for a word's last review, three days after the one before. */
const OFFERED_FOR_MS = 7 * 86_400_000;

interface Progress {
  at: number;
  work?: Work;
  token?: string;
  spelling?: Options["spelling"];
  /** The list's title, while some of its words are to do or will come back. */
  unfinished?: string;
}

/** By the deck's play reference. */
export const progress = stored<Record<string, Progress>>("practice", {}, byKey(newest));

const latestFirst = (all: Record<string, Progress>) =>
  Object.entries(all).sort(([, a], [, b]) => b.at - a.at);

export function keepProgress(deck: string, changes: Partial<Progress>): void {
  const all = {
    ...progress.peek(),
    [deck]: { ...progress.peek()[deck], ...changes, at: Date.now() },
  };
  progress.value = Object.fromEntries(latestFirst(all).slice(0, DECKS_KEPT));
}

/** The list that was last practised, if that was lately and it is not over. */
export function listToResume(): { deck: string; title: string } | null {
  const [deck, last] = latestFirst(progress.value)[0] ?? [];
  const isRecent = deck && last && Date.now() - last.at < OFFERED_FOR_MS;
  return isRecent && last.unfinished ? { deck, title: last.unfinished } : null;
}
