import { api } from "../net/api";
import { canResume } from "../progress/resuming";
import { openSolo } from "../progress/solo";
import { today } from "./days";
import { attemptOn, keepAttempt } from "./results";

export async function cardOfTheDay(day: string, deck: string): Promise<number> {
  return (await api<{ card: number }>(`/api/daily/${encodeURIComponent(deck)}/${day}`)).card;
}

/** Returns the code of a day's table, which is opened the first time. */
export async function playDaily(day: string, deck: string): Promise<string> {
  const begun = attemptOn(day, deck)?.code;
  if (begun && (await canResume(begun))) return begun;
  const code = await openSolo({ deck, deal: [await cardOfTheDay(day, deck)], seed: day });
  keepAttempt(day, deck, { code, late: day < today() });
  return code;
}
