/** Copies the whole store out of this browser, and merges such a copy in. */
import { ApiError } from "../net/api";
import { type Document, NAME, read, type Step, stepsOf, type Writing, write } from "./database";

const FORMAT = 1;
/** The kind of document that names a deck's current version: `HEAD` in `own_decks/store.py`. */
const DECK_HEAD = "deck";

export type KeepEarlier = (earlier: string, later: string) => Promise<unknown>;

interface Copy {
  format: number;
  steps: Step[];
  documents: Document[];
}

/** A browser that refuses storage has nothing to copy, which must not cost it the rest of the file. */
export async function copyOut(): Promise<Copy | undefined> {
  if (!(await read(() => true).catch(() => false))) return undefined;
  return read(async (database) => {
    const transaction = database.transaction(["steps", "documents"]);
    const steps = await transaction.objectStore("steps").getAll();
    const documents = await transaction.objectStore("documents").getAll();
    return { format: FORMAT, steps, documents };
  });
}

/**
 * Adds a copy to what is here. Of a deck that both hold, the later version stays, but only once
 * `keepEarlier` has had the two versions' keys.
 */
export async function copyIn(data: unknown, keepEarlier: KeepEarlier): Promise<void> {
  const { tables, documents } = checked(data);
  const differing = await store(async (transaction) => {
    for (const [code, steps] of tables) await mergeTable(transaction, code, steps);
    return mergeDocuments(transaction, documents);
  });
  const tabs = new BroadcastChannel(NAME);
  for (const code of tables.keys()) tabs.postMessage({ code });
  tabs.close();
  for (const [ours, theirs] of differing) {
    const [earlier, later] = theirs.at > ours.at ? [ours, theirs] : [theirs, ours];
    await keepEarlier(atob(earlier.body), atob(later.body));
    if (later === theirs) await store((each) => replaceDeck(each, ours, theirs, documents));
  }
}

const store = <T>(work: (transaction: Writing) => Promise<T>) =>
  write(work).catch(() => Promise.reject(new ApiError("device_storage")));

function checked(data: unknown): { tables: Map<string, Step[]>; documents: Document[] } {
  const { format, steps, documents } = (data ?? {}) as Partial<Copy>;
  const damaged = new ApiError("damaged_copy");
  if (format !== FORMAT || !Array.isArray(steps) || !Array.isArray(documents)) throw damaged;
  const tables = new Map<string, Step[]>();
  for (const step of steps) {
    if (typeof step?.code !== "string" || typeof step.at !== "number") throw damaged;
    const table = tables.get(step.code) ?? [];
    if (table.push(step) !== step.number) throw damaged;
    tables.set(step.code, table);
  }
  const whole = (each: Document) =>
    [each?.kind, each?.key, each?.body].every((text) => typeof text === "string") &&
    [each.version, each.at].every(Number.isInteger);
  if (!documents.every(whole)) throw damaged;
  return { tables, documents };
}

/** Adds the steps that go on from ours. A game played differently here stays as it is here. */
async function mergeTable(transaction: Writing, code: string, steps: Step[]): Promise<void> {
  const store = transaction.objectStore("steps");
  const ours = await store.getAll(stepsOf(code));
  if (ours.some((step, index) => step.at !== steps[index]?.at)) return;
  await Promise.all(steps.slice(ours.length).map((step) => store.add(step)));
}

/** The later writing wins. Returns the heads of the decks that differ, which it leaves alone. */
async function mergeDocuments(transaction: Writing, documents: Document[]) {
  const differing: [ours: Document, theirs: Document][] = [];
  for (const theirs of documents) {
    const ours = await transaction.objectStore("documents").get([theirs.kind, theirs.key]);
    if (ours?.body === theirs.body) continue;
    if (ours?.kind === DECK_HEAD) differing.push([ours, theirs]);
    else if (!ours || ours.at < theirs.at) await put(transaction, theirs, ours);
  }
  return differing;
}

/** Does nothing if another tab has saved the deck meanwhile, which makes ours the later. */
async function replaceDeck(transaction: Writing, old: Document, head: Document, all: Document[]) {
  const ours = await transaction.objectStore("documents").get([old.kind, old.key]);
  if (ours && ours.body !== old.body) return;
  // Again: until the head names them, the clean-up may take its parts for leftovers.
  const parts = all.filter(({ key }) => key.startsWith(`${head.key}/`));
  await mergeDocuments(transaction, parts);
  await put(transaction, head, ours);
}

/** Under a version that no open editor has seen. */
function put(transaction: Writing, theirs: Document, ours?: Document) {
  const version = Math.max(theirs.version, (ours?.version ?? 0) + 1);
  return transaction.objectStore("documents").put({ ...theirs, version });
}
