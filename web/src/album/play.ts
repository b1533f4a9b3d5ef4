import { seenIn } from "../device/memory";
import { api } from "../net/api";
import type { AlbumTheme, AlbumView } from "../net/protocol";
import { openSolo } from "../progress/solo";
import { foundIn } from "./found";

export const loadAlbum = (deck: string) =>
  api<AlbumView>(`/api/album/${deck}`, { body: { found: foundIn(deck) } });

/** Opens a game on three words that the album lacks, of one theme or of any, as `openSolo`. */
export async function playNewWords(deck: string, theme?: Pick<AlbumTheme, "name" | "title">) {
  const body = { found: foundIn(deck), seen: seenIn(deck), theme: theme?.name };
  const { card } = await api<{ card: number }>(`/api/album/${deck}/card`, { body });
  const album = { theme: theme && { name: theme.name, title: theme.title } };
  return openSolo({ deck, deal: [card] }, { album });
}
