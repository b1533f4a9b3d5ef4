import "./challenge.css";
import { useState } from "preact/hooks";
import { squaresOf } from "../daily/sharing";
import { playerName } from "../device/preferences";
import { share } from "../device/sharing";
import { hasServer } from "../net/edition";
import { NAME_CHARACTERS } from "../net/protocol";
import { linkTo, site } from "../net/site";
import { Dialog } from "../ui/Dialog";
import { NameField, setter } from "../ui/fields";
import { Qr } from "../ui/Qr";
import { submitted, useTask } from "../ui/tasks";
import { totalOf } from "./Comparison";
import { packed } from "./decks";
import type { Game } from "./games";
import { RESULTS_IN_A_LINK, type Result, routeOf } from "./link";
import { tilesOf } from "./results";
import { say } from "./texts";

const LONGEST_SCANNED = 900;

interface Props {
  game: Game;
  mine: Result;
}

const kindOf = (game: Game) => (game.rivals.length ? "reply" : "send");

/** Gives the link of a finished game: a challenge, or the answer to one. */
export function SendButton({ game, mine }: Props) {
  const [open, setOpen] = useState<{ packedDeck?: string } | null>(null);
  const run = useTask();
  const show = async () =>
    setOpen({ packedDeck: await packed(game.deckAsPlayed ?? game.terms.deck) });
  return (
    <>
      <button
        type="button"
        class={game.rivals.length ? "button primary" : "button"}
        onClick={() => run(show)}
      >
        {say(kindOf(game))}
      </button>
      {open && (
        <Dialog title={say(kindOf(game))} onClose={() => setOpen(null)}>
          <SendForm game={game} mine={mine} packedDeck={open.packedDeck} />
        </Dialog>
      )}
    </>
  );
}

function SendForm({ game, mine, packedDeck }: Props & { packedDeck?: string }) {
  const kind = kindOf(game);
  const name = [...playerName.value.trim()].slice(0, NAME_CHARACTERS).join("");
  const results = [{ ...mine, name }, ...game.rivals.slice(1 - RESULTS_IN_A_LINK)];
  const link = linkTo(routeOf({ ...game.terms, results }, packedDeck));
  const message = [
    say(`${kind}.message`, { score: totalOf(mine) }),
    squaresOf(tilesOf(mine)),
    link,
  ];
  const isLocal = hasServer && site.value?.reach !== "public" && /^http:/.test(link);
  return (
    <form class="stack send-challenge" onSubmit={submitted(() => share(message.join("\n")))}>
      <p>{say(`${kind}.help`)}</p>
      <NameField optional value={playerName.value} onInput={setter(playerName)} />
      <button type="submit" class="button primary">
        {say("share")}
      </button>
      {packedDeck && <p class="help">{say("send.deck")}</p>}
      {isLocal && <p class="help">{say("send.local")}</p>}
      {link.length <= LONGEST_SCANNED && <Qr text={link} />}
      <input
        readOnly
        aria-label={say("link")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
    </form>
  );
}
