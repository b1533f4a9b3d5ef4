import "./album.css";
import { knownTables } from "../device/memory";
import { isDuplicate } from "../game/cells";
import { language } from "../i18n";
import { api } from "../net/api";
import type { GameRecord, TableView } from "../net/protocol";
import type { ExtraProps, TableExtra } from "../table/extras";
import { useTableOpener } from "../ui/tasks";
import { addToAlbum, findsOf, foundIn } from "./found";
import { playNewWords } from "./play";
import { say } from "./texts";

const themeAt = (view: TableView) => knownTables.value[view.code]?.album?.theme;

function MoreWords({ view }: ExtraProps) {
  const goToTable = useTableOpener();
  const play = () => playNewWords(view.deck.name, themeAt(view));
  return (
    <button type="button" class="button primary big" onClick={() => goToTable(play)}>
      {say("more")}
    </button>
  );
}

function AlbumLink({ view }: ExtraProps) {
  const count = Object.keys(foundIn(view.deck.name)).length;
  if (!count) return null;
  return (
    <a class="link album-link" href={`/album/${view.deck.name}/${themeAt(view)?.name ?? ""}`}>
      {say("link", { count, shown: count.toLocaleString(language.value) })}
    </a>
  );
}

/** For a game started from the album. */
export const FROM_ALBUM: TableExtra = {
  Heading: ({ view }) => <p>{themeAt(view)?.title ?? say("heading")}</p>,
  Panel: MoreWords,
  noRematch: true,
};

/** For any finished game on a built-in deck. */
export const ALBUM: TableExtra = {
  Panel: AlbumLink,
  async onEnded(view, token) {
    if (isDuplicate(view)) return;
    // The words are already in the album: without the record, only their tiles are missing.
    const path = `/api/tables/${view.code}/record`;
    const record = await api<GameRecord>(path, { token }).catch(() => null);
    if (record) addToAlbum(view.deck.name, findsOf(record.events, view.you));
  },
};
