import "./table.css";
import { Board } from "../board/Board";
import type { Stage } from "../game/stage";
import { t } from "../i18n";
import type { TableView } from "../net/protocol";
import { Trays } from "../tray/Trays";
import { useTitle } from "../ui/Page";
import { CardArea } from "./CardArea";
import { Dock } from "./Dock";
import { useFocusOnMove } from "./focus";
import { MenuButton } from "./Menu";
import { Notices } from "./Notices";
import { Verdict } from "./Verdict";

export interface TableProps {
  stage: Stage;
  view: TableView;
}

export function Playing({ stage, view, television }: TableProps & { television: boolean }) {
  const { attention } = stage;
  const hasMove = stage.moves.value.some(
    (move) => move.type === "guess" || move.type === "verdict",
  );
  useTitle(hasMove && view.seats.length > 1 ? t("told.turn.you") : "");
  useFocusOnMove(stage);
  return (
    <main class={television ? "table-frame television" : "table-frame"}>
      <h1 class="unseen">{t("table", { code: view.code })}</h1>
      <div class="table">
        <div class="top">
          <Board
            view={view}
            shownSeat={attention.cardSeat}
            onTurnTo={(seat) => attention.turnTo(seat)}
            showing={stage.showing.value}
            reactions={stage.reactions.value}
          />
          <MenuButton stage={stage} view={view} />
        </div>
        <CardArea stage={stage} view={view} />
        <div class="side">
          <Notices stage={stage} view={view} television={television} />
          <Verdict stage={stage} view={view} />
          <Trays
            view={view}
            seat={attention.traySeat(view)}
            selected={attention.word(attention.traySeat(view))}
            stage={stage}
          />
          <Dock stage={stage} view={view} />
        </div>
      </div>
    </main>
  );
}
