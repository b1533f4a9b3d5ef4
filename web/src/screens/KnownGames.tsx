import { useState } from "preact/hooks";
import { acceptedAt } from "../challenge/games";
import { dayName, today } from "../daily/days";
import { attemptOn, dayAt } from "../daily/results";
import { type KnownTable, knownTables } from "../device/memory";
import { language, listOf, t } from "../i18n";
import { usualDeck } from "../net/site";
import { listToResume } from "../pupil/progress";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { say } from "./texts";

const OFFERED_TO_RESUME = 2;

function newestFirst() {
  const games = Object.entries(knownTables.value).map(([code, table]) => ({ code, ...table }));
  return games.filter((game) => game.phase && !game.classroom).sort((a, b) => b.at - a.at);
}

const isOver = (game: KnownTable) => game.phase === "ended" || game.resigned;

function titleOf({ code, names = [], album, phase }: KnownTable & { code: string }): string {
  const day = dayAt(code)?.day;
  const date = day && dayName(day, language.value, { day: "numeric", month: "long" });
  if (date) return say("games.daily", { date });
  if (acceptedAt(code)) return say("games.challenge");
  if (album) return album.theme?.title ?? say("home.album");
  return names.length === 1 && phase !== "lobby" ? say("games.solo") : listOf(names) || code;
}

/** Who won, and by how much. Nothing for a game that ended before results were kept. */
function resultOf(game: KnownTable): string {
  const { names = [], you = [], outcome } = game;
  if (game.resigned) return say("games.resigned");
  if (game.phase === "lobby") return say("games.waiting");
  if (!isOver(game)) return say("games.going");
  if (!outcome) return "";
  const { winners, scores } = outcome;
  const count = scores[winners[0] ?? 0] ?? 0;
  if (scores.length === 1) return `${count} ${t("points", { count })}`;
  const values = { scores: [...scores].sort((a, b) => b - a).join(" – ") };
  if (!winners.length) return values.scores;
  if (winners.length > 1) return say("games.shared", values);
  if (you.length === 1 && you[0] === winners[0]) return say("games.you", values);
  return say("games.other", { ...values, name: names[winners[0] ?? 0] ?? "" });
}

export function GamesToResume() {
  // Today's card has a place of its own.
  const daily = attemptOn(today(), usualDeck.value)?.code;
  const games = newestFirst().filter((game) => !isOver(game) && game.code !== daily);
  const offers = games.map((game) => ({ route: `/t/${game.code}`, title: titleOf(game) }));
  const list = listToResume();
  if (list) offers.unshift({ route: `/practice/${list.deck}`, title: list.title });
  return (
    <>
      {offers.slice(0, OFFERED_TO_RESUME).map(({ route, title }) => (
        <a key={route} class="resume" href={route}>
          <Icon name="play" />
          <b>{say("home.resume")}</b>
          <span>{title}</span>
        </a>
      ))}
    </>
  );
}

/** Every game of this browser: a finished one leads to its result and its replay. */
export function PastGames() {
  const [open, setOpen] = useState(false);
  const games = newestFirst();
  if (!games.length) return null;
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {say("home.games")}
      </button>
      {open && (
        <Dialog title={say("home.games")} onClose={() => setOpen(false)}>
          {games.map((game) => (
            <a key={game.code} class="past-game" href={`/t/${game.code}`}>
              <Icon name={game.resigned ? "flag" : isOver(game) ? "check" : "play"} />
              <span class="players">
                <b>{titleOf(game)}</b>
                <span class="help">{resultOf(game)}</span>
              </span>
              <span class="help">
                {new Date(game.at).toLocaleDateString(language.value, { dateStyle: "medium" })}
              </span>
            </a>
          ))}
        </Dialog>
      )}
    </>
  );
}
