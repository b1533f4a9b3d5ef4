import { Rack } from "../board/Tile";
import { useToday } from "../daily/clock";
import { dayName } from "../daily/days";
import { playDaily } from "../daily/play";
import { attemptOn, statistics } from "../daily/results";
import { language } from "../i18n";
import { usualDeck } from "../net/site";
import { scoreOf } from "../progress/tiles";
import { Icon } from "../ui/Icon";
import { useTableOpener } from "../ui/tasks";
import { say } from "./texts";

/** The card of the day on the home page: one press plays it, and afterwards shows its result. */
export function DailyTicket() {
  const goToTable = useTableOpener();
  const day = useToday();
  const attempt = attemptOn(day, usualDeck.value);
  const { current } = statistics(day);
  const state = attempt?.done ? "done" : attempt ? "begun" : "help";
  const streak = say("home.daily.streak", { count: current });
  const inside = (
    <>
      <span class="leaf" aria-hidden="true">
        <small>{dayName(day, language.value, { month: "short" })}</small>
        {Number(day.slice(8))}
      </span>
      <span class="lines">
        <b class="daily-title">{say("home.daily")}</b>
        {attempt?.tiles && (
          <span class="row">
            <Rack tiles={attempt.tiles} />
            {say("home.daily.score", { score: scoreOf(attempt.tiles) })}
          </span>
        )}
        <span class="help">
          {current && state !== "begun" ? streak : say(`home.daily.${state}`)}
        </span>
      </span>
    </>
  );
  return (
    <div class="daily-ticket paper">
      {attempt?.done ? (
        <a href="/daily">{inside}</a>
      ) : (
        <button type="button" onClick={() => goToTable(() => playDaily(day, usualDeck.value))}>
          {inside}
        </button>
      )}
      <a
        class="to-calendar"
        href="/daily"
        aria-label={say("home.daily.more")}
        title={say("home.daily.more")}
      >
        <Icon name="calendar" />
      </a>
    </div>
  );
}
