import "./result.css";
import { useEffect, useState } from "preact/hooks";
import { Face } from "../board/Face";
import { Rack } from "../board/Tile";
import { knownTables, rememberTable } from "../device/memory";
import { download } from "../device/sharing";
import { isDuplicate, WORDS } from "../game/cells";
import { t } from "../i18n";
import { api, call } from "../net/api";
import type { CardView, PlayerView, RoomView } from "../net/protocol";
import { navigate } from "../router";
import { verdictLine } from "../stage/narration";
import type { TableProps } from "../stage/stage";
import { FlagDialog, flaggable } from "../tray/FlagDialog";
import { Art, Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { useLoad, useTask } from "../ui/tasks";
import type { TableExtra } from "./extras";
import { Headings } from "./Headings";
import { cardsToReview, RestOfCard } from "./RestOfCard";
import { say } from "./texts";
import { WordByWord } from "./WordByWord";

const HALF_THE_POINTS = 18;
const CONFETTI = Array.from({ length: 36 }, (_, at) => at);

export function Result(props: TableProps & { extras: TableExtra[] }) {
  const { stage, view, extras } = props;
  const { television } = stage;
  const winners = view.outcome?.winners ?? [];
  const rank = (seat: number) =>
    view.players[seat]?.resigned ? -1 : (view.players[seat]?.score ?? 0);
  const ranking = [...view.players.keys()].sort((a, b) => rank(b) - rank(a));
  const duplicate = isDuplicate(view);
  const party = duplicate && ranking.length > 1;
  // Alone, a player always comes first: half the points are worth a trophy, and none are not.
  const deserved = !duplicate || party || rank(0) >= HALF_THE_POINTS;
  const won = winners.length > 0 && deserved && view.outcome?.reason !== "stopped";
  const cheer = won && winners.some((seat) => view.you.includes(seat) || !view.you.length);
  const solo = view.players.length === 1 && won ? view.players[0] : undefined;
  const [reviewing, setReviewing] = useState<boolean>();
  if (reviewing) return <RestOfCard view={view} onClose={() => setReviewing(false)} />;
  return (
    <Page title={t("end")} wide={ranking.length > 1}>
      {cheer && reviewing === undefined && (
        <div class="confetti" aria-hidden="true">
          {CONFETTI.map((at) => (
            <i
              key={at}
              class={`value-${(at % 6) + 1}`}
              style={{ "--at": at, "--luck": ((at * 37) % 17) / 17 }}
            />
          ))}
        </div>
      )}
      <Headings stage={stage} view={view} extras={extras} />
      <div class={television ? "winner television" : "winner"}>
        {won && <Art code="1F3C6" />}
        <h2>{verdictLine(view)}</h2>
        {solo && !duplicate && <SoloScore player={solo} />}
      </div>
      {party && <Ranking {...{ stage, view, ranking }} />}
      {extras.map(({ Panel }, at) => Panel && <Panel key={at} view={view} token={stage.token} />)}
      <NextSteps
        stage={stage}
        view={view}
        onReview={() => setReviewing(true)}
        rematch={!view.classroom && !extras.some((extra) => extra.noRematch)}
      />
      {!party && <Ranking {...{ stage, view, ranking }} />}
      {duplicate && <WordByWord view={view} ranking={ranking} />}
    </Page>
  );
}

function Ranking({ stage, view, ranking }: TableProps & { ranking: number[] }) {
  const winners = view.outcome?.winners ?? [];
  const duplicate = isDuplicate(view);
  return (
    <ol class={duplicate ? "ranking brief plain-list" : "ranking plain-list columns"}>
      {ranking.map((seat) => {
        const player = view.players[seat] as PlayerView;
        const bot = view.seats[seat]?.bot;
        return (
          <li key={seat} class={winners.includes(seat) ? "paper stack won" : "paper stack"}>
            <div class="row spread">
              <h3 translate={false}>
                {bot && <Face level={bot} />}
                <bdi>{view.seats[seat]?.name}</bdi>
              </h3>
              <b>
                {player.resigned ? (
                  t("end.resigned")
                ) : (
                  <>
                    {player.score}
                    <span class={duplicate ? "unseen" : undefined}>
                      {" "}
                      {t("points", { count: player.score })}
                    </span>
                  </>
                )}
              </b>
            </div>
            <Rack tiles={player.tiles} />
            {!duplicate && <Words stage={stage} view={view} cards={player.cards} />}
          </li>
        );
      })}
    </ol>
  );
}

function SoloScore({ player }: { player: PlayerView }) {
  const wrong = player.cards.flatMap((card) => card.wrong).length;
  const detail = t("end.soloDetail", { rolls: player.rolls, wrong });
  return <p>{t("end.soloScore", { score: player.solo_score, detail })}</p>;
}

function Words({ stage, view, cards }: TableProps & { cards: CardView[] }) {
  const [flagged, setFlagged] = useState<[CardView, number] | null>(null);
  return (
    <div class="words">
      {cards.flatMap((card) =>
        WORDS.map((word) => {
          const found = card.found[word - 1];
          const text = (
            <bdi lang={view.deck.language} translate={false}>
              {found ?? card.solutions?.[word - 1] ?? "?"}
            </bdi>
          );
          const key = `${card.number} ${word}`;
          return found && stage.token && flaggable(card, word).length ? (
            <button
              key={key}
              type="button"
              class="found"
              title={t("flag", { word: found })}
              aria-label={t("flag", { word: found })}
              onClick={() => setFlagged([card, word])}
            >
              <Icon name="check" />
              {text}
            </button>
          ) : (
            <span key={key} class={found ? "found" : "missed"}>
              {found ? <Icon name="check" /> : <span class="unseen">{t("end.missed")} </span>}
              {text}
            </span>
          );
        }),
      )}
      {flagged && (
        <FlagDialog
          stage={stage}
          card={flagged[0]}
          word={flagged[1]}
          onClose={() => setFlagged(null)}
        />
      )}
    </div>
  );
}

function NextSteps({
  stage,
  view,
  rematch,
  onReview,
}: TableProps & { rematch: boolean; onReview: () => void }) {
  const { television } = stage;
  /** How many times the player has asked to follow; a television follows by itself. */
  const [following, setFollowing] = useState(Number(television));
  const run = useTask();
  const alone = view.seats.every(
    (sitter, seat) => sitter.bot || (view.you.includes(seat) && sitter.devices === 1),
  );
  // A rematch that was never started expires: asking again then brings a new code.
  const { value: next } = useLoad(async () => {
    if (!following || !view.rematch) return null;
    return (await api<RoomView>(`/api/tables/${view.rematch}`)).code;
  }, [following, view.rematch]);
  useEffect(() => {
    if (!next) return;
    const token = knownTables.peek()[view.code]?.token;
    if (token && !knownTables.peek()[next]) rememberTable(next, { token, startAtOnce: alone });
    navigate(`/${television ? "tv" : "t"}/${next}`, { replace: true });
  }, [next]);
  const again = async () => {
    // A deleted deck would leave a lone player in a lobby that they never asked for.
    if (alone && view.deck.private && !view.rematch) await api(`/api/decks/${view.deck.name}`);
    if (stage.token) stage.ask({ type: "rematch" });
    setFollowing(following + 1);
  };
  const save = async () => {
    const record = await call(`/api/tables/${view.code}/record`, { token: stage.token });
    download(await record.blob(), `nomeny-${view.code}.json`);
  };
  return (
    <div class="stack next-steps">
      {rematch && (stage.token || view.rematch) && (
        <button type="button" class="button primary big" onClick={() => run(again)}>
          {t(view.rematch && !alone ? "end.joinRematch" : "end.again")}
        </button>
      )}
      {cardsToReview(view).length > 0 && (
        <button type="button" class="button" onClick={onReview}>
          {say("rest")}
        </button>
      )}
      {view.share_key && !view.classroom && (
        <div class="row fill">
          <a class="button" href={`/r/${view.code}#key=${view.share_key}`}>
            {t("end.replay")}
          </a>
          <button type="button" class="button" onClick={() => run(save)}>
            {t("end.download")}
          </button>
        </div>
      )}
    </div>
  );
}
