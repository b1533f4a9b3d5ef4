import { today } from "../daily/days";
import { download } from "../device/sharing";
import { allStored, mergeStored, stored } from "../device/stored";
import { ApiError } from "../net/api";
import { hasServer } from "../net/edition";
import { exportEngineData, importEngineData } from "../net/engineData";
import { readSaved, writeSaved } from "./file";
import { keepEarlierVersion } from "./versions";

/** When a file was last saved, or 0. */
export const savedAt = stored<number>("savedAt", 0, Math.max);

export async function saveFile(): Promise<void> {
  const engine = await exportEngineData();
  savedAt.value = Date.now();
  download(writeSaved({ stored: allStored(), engine }), `nomeny-${today()}.json`);
}

export interface Restored {
  /** `partly` for a file from the other kind of host, whose games and decks stay there. */
  how: "whole" | "partly";
  /** The titles of the decks made from versions that would have been overwritten. */
  otherVersions: string[];
}

export async function restoreFile(file: Blob): Promise<Restored> {
  const saved = await readSaved(file);
  const otherVersions: string[] = [];
  const keepEarlier = async (earlier: string, later: string) => {
    const title = await keepEarlierVersion(earlier, later);
    if (title !== null) otherVersions.push(title);
  };
  // First, so that no link comes back without the deck or the game that it leads to.
  if (saved.engine && !hasServer) await importEngineData(saved.engine, keepEarlier);
  if (!mergeStored(saved.stored)) throw new ApiError("saved_no_room");
  return { how: Boolean(saved.engine) === hasServer ? "partly" : "whole", otherVersions };
}
