import "./challenge.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Rack } from "../board/Tile";
import { ApiError } from "../net/api";
import { usualDeck } from "../net/site";
import { Ranking } from "../progress/Ranking";
import { openSolo } from "../progress/solo";
import { fragment } from "../router";
import { Page, Problem } from "../ui/Page";
import { useTableOpener } from "../ui/tasks";
import { nameOf, totalOf } from "./Comparison";
import { gameOf, keepGame } from "./games";
import { type Challenge, type Result, readChallenge, VERSION } from "./link";
import { Outcome } from "./Outcome";
import { accept } from "./play";
import { tilesOf } from "./results";
import { SendButton } from "./SendButton";
import { say } from "./texts";

/** `/challenge/1#c=…` is a challenge; `/challenge` offers to make one. */
export function ChallengePage({ parts: [version] }: { parts: string[] }) {
  const text = fragment("c");
  const challenge = useMemo(() => readChallenge(text ?? ""), [text]);
  if (!version && text === null) return <NewChallenge />;
  if (Number(version) > VERSION) return <Problem>{say("newer")}</Problem>;
  if (!challenge) return <Problem>{say("cut")}</Problem>;
  return (
    <Page title={say("title")}>
      <Received challenge={challenge} />
    </Page>
  );
}

function Received({ challenge }: { challenge: Challenge }) {
  const { results, ...terms } = challenge;
  const goToTable = useTableOpener();
  useLayoutEffect(() => keepGame(terms, { rivals: results }), [challenge]);
  const game = gameOf(terms);
  if (game?.mine && game.rivals.length) return <Outcome game={game} mine={game.mine} />;
  if (game?.mine)
    return (
      <section class="paper stack">
        <h2>{say("own")}</h2>
        <Rack tiles={tilesOf(game.mine)} />
        <p>{say("own.help")}</p>
        <SendButton game={game} mine={game.mine} />
      </section>
    );
  const sender = results[0] as Result;
  const play = () =>
    accept(terms, fragment("d")).catch((error) => {
      throw error?.code === "no_such_deck" ? new ApiError("challenge_deck") : error;
    });
  return (
    <section class="paper stack invitation">
      <h2>{say("from", { name: nameOf(sender) })}</h2>
      {results.length > 1 ? (
        <Ranking rows={results.map((each) => ({ name: nameOf(each), tiles: tilesOf(each) }))} />
      ) : (
        <>
          <Rack tiles={tilesOf(sender)} />
          <p class="to-beat">{say("toBeat", { score: totalOf(sender) })}</p>
        </>
      )}
      <p>{say("rule", { words: sender.words.length })}</p>
      <button type="button" class="button primary big" onClick={() => goToTable(play)}>
        {say(game?.accepted ? "resume" : "accept")}
      </button>
    </section>
  );
}

function NewChallenge() {
  const goToTable = useTableOpener();
  const play = () => openSolo({ deck: usualDeck.value });
  return (
    <Page title={say("title")}>
      <section class="paper stack">
        <h2>{say("send")}</h2>
        <p>{say("new.help")}</p>
        <button type="button" class="button primary big" onClick={() => goToTable(play)}>
          {say("new")}
        </button>
      </section>
    </Page>
  );
}
