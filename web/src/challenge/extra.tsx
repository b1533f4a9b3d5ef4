import { dayAt } from "../daily/results";
import type { ExtraProps, TableExtra } from "../table/extras";
import { bestOf, nameOf, totalOf } from "./Comparison";
import { keepDeckAsPlayed } from "./decks";
import { acceptedAt, gameOf, keepGame } from "./games";
import { Outcome } from "./Outcome";
import { resultOf, termsOf, wordsOf } from "./results";
import { SendButton } from "./SendButton";
import { say } from "./texts";

function Heading({ view }: ExtraProps) {
  const rivals = acceptedAt(view.code)?.rivals;
  // A card of the day keeps its own heading.
  if (!rivals?.length || dayAt(view.code)) return null;
  const best = bestOf(rivals);
  return <p>{say("heading", { name: nameOf(best), score: totalOf(best) })}</p>;
}

function Panel({ view }: ExtraProps) {
  const game = gameOf(termsOf(view));
  if (!game?.mine) return null;
  if (game.rivals.length) return <Outcome game={game} mine={game.mine} />;
  return (
    <div class="stack next-steps">
      {acceptedAt(view.code) && <p class="notice">{say("changed")}</p>}
      <SendButton game={game} mine={game.mine} />
    </div>
  );
}

/** For a table that answers a challenge, whose outcome comes before anything else. */
export const ACCEPTED: TableExtra = { Heading, Panel, noRematch: true };

/** For any finished game of Duplicate. */
export const CHALLENGE: TableExtra = {
  Panel: (props) => (acceptedAt(props.view.code) ? null : <Panel {...props} />),
  onEnded: (view) => {
    const terms = termsOf(view);
    // If it fails, sending the challenge meets the same refusal, and tells it.
    if (!gameOf(terms)?.mine) keepDeckAsPlayed(terms).catch(() => {});
    keepGame(terms, { mine: resultOf(view), words: wordsOf(view) });
  },
};
