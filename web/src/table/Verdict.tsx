import { Cell } from "../card/Cell";
import { cardOf } from "../game/cells";
import { judgeOf, nameOf } from "../game/narration";
import { t } from "../i18n";
import type { PlayerView } from "../net/protocol";
import { scratchingFor } from "./CardArea";
import type { TableProps } from "./Playing";

/** The right-hand neighbour's part: scratch the stub, and say whether the answer is right. */
export function Verdict({ stage, view }: TableProps) {
  const proposal = view.pending.find(
    ({ type, seat }) =>
      type === "verdict" && view.you.includes(judgeOf(view, seat)) && !view.you.includes(seat),
  );
  if (!proposal) return null;
  const { seat, word = 1, text } = proposal;
  const card = cardOf(view.players[seat] as PlayerView);
  const solution = card.cells[`S${word}`];
  const mayJudge = solution && stage.may("verdict", judgeOf(view, seat));
  const give = (right: boolean) => stage.play(judgeOf(view, seat), { type: "verdict", right });
  return (
    <section class="verdict paper" tabIndex={-1} aria-label={t("verdict")}>
      <p>
        <b>
          {t(text ? "told.proposed.other" : "told.spoke.other", {
            name: nameOf(view, seat),
            word,
            text: text ?? "",
          })}
        </b>{" "}
        {t(solution ? "verdict.give" : "verdict.scratch")}
      </p>
      <Cell
        key={`${card.number} ${word}`}
        name={`S${word}`}
        label={t("card.solution")}
        content={solution}
        scratching={scratchingFor(stage, judgeOf(view, seat), true)}
      />
      {/* Always there, so that nothing moves under a finger that is still scratching. */}
      <div class="row fill">
        <button
          type="button"
          class="button primary"
          disabled={!mayJudge}
          onClick={() => give(true)}
        >
          {t("verdict.right")}
        </button>
        <button
          type="button"
          class="button danger"
          disabled={!mayJudge}
          onClick={() => give(false)}
        >
          {t("verdict.wrong")}
        </button>
      </div>
    </section>
  );
}
