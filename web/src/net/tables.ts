import { type KnownTable, rememberTable, seenIn } from "../device/memory";
import { pathIn } from "./addresses";
import { ApiError, api } from "./api";
import { hasServer } from "./edition";
import type { NewTable } from "./protocol";
import { PUPIL_CODE_LENGTH } from "./protocol";

/** A link to a server's table, class or deck, of which a static site has no copy. */
const HELD_BY_A_SERVER = /https?:\/\/[^\s/]+\/(t|tv|r|c|p|d|desk|decks\/edit)[/#][^\s>)"»]*/i;

/** Opens a table, and returns its code. */
export async function openTable(
  table: NewTable & { deck: string },
  how: Partial<KnownTable> = {},
): Promise<string> {
  const body = { seen: seenIn(table.deck), ...table };
  const { code, token } = await api<{ code: string; token: string }>("/api/tables", { body });
  rememberTable(code, { token, ...how });
  return code;
}

/** The route of a link pasted in `text`, whatever its origin: a home network's address changes. */
export function addressIn(text: string): string | null {
  const link = text.match(/(?:https?:\/\/[^\s/]+|\w[.:][\w.:-]+)(\/[^\s>)"»]*)/i)?.[1];
  if (!link) return null;
  const url = new URL(`http://any${link.replace(/[.,;!]+$/, "")}`);
  // Two slashes would name another host.
  return pathIn(url).replace(/^[/\\\s]+/, "/") + url.hash;
}

/** The route of the slip, the table, or else the class, whose code someone typed. */
export async function routeOfCode(typed: string): Promise<string> {
  const code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase() || "-";
  if (hasServer && code.length === PUPIL_CODE_LENGTH) return `/p#code=${code}`;
  try {
    await api(`/api/tables/${code}`);
    return `/t/${code}`;
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "no_such_table") throw error;
    if (!hasServer) return `/join/${code}`;
    await api(`/api/classes/${code}`).catch(() => Promise.reject(error));
    return `/c/${code}`;
  }
}

/** The route of a pasted link, or of what a typed code names. A server's link leaves the site. */
export async function followCode(typed: string): Promise<string | undefined> {
  const onServer = !hasServer && typed.match(HELD_BY_A_SERVER)?.[0];
  if (!onServer) return addressIn(typed) ?? routeOfCode(typed);
  location.assign(onServer.replace(/[.,;!]+$/, ""));
}
