import type { ComponentChildren } from "preact";
import { Rack } from "../board/Tile";
import { playerName } from "../device/preferences";
import { t as common, explain } from "../i18n";
import { api } from "../net/api";
import { type DeckView, MAX_SEATS, type NewSeat } from "../net/protocol";
import { openTable } from "../net/tables";
import { NameField, setter } from "../ui/fields";
import { Page, Problem } from "../ui/Page";
import type { Screen } from "../ui/screen";
import { submitted, useLoad, useTableOpener } from "../ui/tasks";
import { editedHere } from "./editing";
import { editorAddress } from "./myDecks";
import { t } from "./text";
import "./decks.css";

/** Where a deck's play link leads. It holds no word of the deck. */
export const PlayPage: Screen = ({ parts: [name = "-"] }) => {
  const { value: deck, error } = useLoad(() => api<DeckView>(`/api/decks/${name}`), [name]);
  if (error) return <Problem>{explain(error)}</Problem>;
  return deck ? <WaysToPlay deck={deck} /> : null;
};

/** `children` are further links. */
export function WaysToPlay({ deck, children }: { deck: DeckView; children?: ComponentChildren }) {
  const goToTable = useTableOpener();
  // Only in the tab that edits it: pupils open this address on their teacher's computer too.
  const edit = editedHere(deck.name);
  const most = Math.min(MAX_SEATS, deck.capacity);
  const me = { name: playerName.value.trim() || common("player", { number: 1 }) };
  const open = (seats: NewSeat[], expected: number, startAtOnce: boolean) => () => {
    const cards = deck.capacity >= 2 * expected && expected > 1 ? 2 : 1;
    const options = { cards, solved: "free" } as const;
    goToTable(() => openTable({ deck: edit ?? deck.name, seats, options }, { startAtOnce }));
  };
  return (
    <Page title={deck.title || t("untitled")}>
      <div class="play-tiles" aria-hidden="true">
        <Rack tiles={[6, 5, 4, 3, 2, 1]} />
      </div>
      <form class="paper stack" onSubmit={submitted(open([me], 1, true))}>
        <p class="play-intro">{most ? t("play.intro") : t("play.not_ready")}</p>
        {most > 0 && (
          <>
            <NameField optional value={playerName.value} onInput={setter(playerName)} />
            <button type="submit" class="button primary big">
              {t("play.alone")}
            </button>
            <a class="button" href={`/practice/${deck.name}`}>
              {t("play.practise")}
            </a>
          </>
        )}
        {most > 1 && (
          <div class="row wrap fill">
            <button type="button" class="button" onClick={open([me, { bot: "easy" }], 2, true)}>
              {t("play.bot")}
            </button>
            <button type="button" class="button" onClick={open([me], most, false)}>
              {t("play.friends")}
            </button>
          </div>
        )}
      </form>
      <div class="row wrap fill">
        <a class="link" href="/rules">
          {t("play.rules")}
        </a>
        {edit && (
          <a class="link" href={editorAddress(edit)}>
            {t("play.edit")}
          </a>
        )}
        {children}
      </div>
    </Page>
  );
}
