/** The games, decks and photos that the static site keeps in this browser, for the saved file. */
import "./texts";
import type { KeepEarlier } from "../worker/copying";
import { hasServer } from "./edition";

/** Returns something that JSON can hold; nothing where a server keeps these things. */
export async function exportEngineData(): Promise<unknown> {
  return hasServer ? undefined : (await import("../worker/copying")).copyOut();
}

/** Merges what `exportEngineData` gave with what is here. Throws an `ApiError`. */
export async function importEngineData(data: unknown, keepEarlier: KeepEarlier): Promise<void> {
  if (!hasServer) await (await import("../worker/copying")).copyIn(data, keepEarlier);
}
