import { isBuiltIn, usualDeck } from "../net/site";
import { openSolo } from "../progress/solo";
import { useTableOpener } from "../ui/tasks";
import { Comparison, verdictOf } from "./Comparison";
import type { Game } from "./games";
import type { Result } from "./link";
import { SendButton } from "./SendButton";
import { say } from "./texts";

/** A challenge that both sides have played: who won, each word, and the ways to answer. */
export function Outcome({ game, mine }: { game: Game; mine: Result }) {
  const goToTable = useTableOpener();
  const { deck, level } = game.terms;
  const another = () => openSolo({ deck: isBuiltIn(deck) ? deck : usualDeck.value, level });
  return (
    <section class="paper stack">
      <h2>{verdictOf(mine, game.rivals)}</h2>
      <Comparison mine={mine} rivals={game.rivals} words={game.words ?? []} />
      <SendButton game={game} mine={mine} />
      <button type="button" class="button" onClick={() => goToTable(another)}>
        {say("another")}
      </button>
    </section>
  );
}
