import "./daily.css";
import { knownTables } from "../device/memory";
import { share } from "../device/sharing";
import { language } from "../i18n";
import { usualDeck } from "../net/site";
import { isStreakWorthSaving, SaveOffer } from "../saved/SaveOffer";
import { Page } from "../ui/Page";
import { useTableOpener } from "../ui/tasks";
import { AgainstBots } from "./AgainstBots";
import { Calendar } from "./Calendar";
import { Countdown } from "./Countdown";
import { useToday } from "./clock";
import { dayName, isDay } from "./days";
import { playDaily } from "./play";
import { attemptOn, statistics } from "./results";
import { Statistics } from "./Statistics";
import { dailySummary } from "./sharing";
import { say } from "./texts";

/** `/daily` or `/daily/2030-01-31`: that day's card or result, the statistics and the calendar. */
export function DailyPage({ parts: [asked] }: { parts: string[] }) {
  const now = useToday();
  const deck = usualDeck.value;
  const day = isDay(asked) && asked <= now ? asked : now;
  const figures = statistics(now);
  return (
    <Page title={say("title")} wide>
      <div class="columns daily-page">
        <div class="stack">
          <section class="paper stack">
            <h2>{dayName(day, language.value, { dateStyle: "full" })}</h2>
            <Day day={day} deck={deck} late={day < now} />
            {day === now && <Countdown />}
          </section>
          {figures.played > 0 && (
            <section class="paper stack" aria-label={say("statistics")}>
              <Statistics {...figures} />
            </section>
          )}
        </div>
        <div class="stack">
          {" "}
          <section class="paper stack">
            <h2>{say("calendar")}</h2>
            <Calendar now={now} shown={day} deck={deck} />
            <p class="help">{say("calendar.help")}</p>
          </section>
          {isStreakWorthSaving(figures.current) && (
            <section class="paper">
              <SaveOffer />
            </section>
          )}
        </div>
      </div>
    </Page>
  );
}

function Day({ day, deck, late }: { day: string; deck: string; late: boolean }) {
  const goToTable = useTableOpener();
  const attempt = attemptOn(day, deck);
  const { code = "", tiles } = attempt ?? {};
  if (!attempt?.done)
    return (
      <>
        <p>{say("rule")}</p>
        <button
          type="button"
          class="button primary big"
          onClick={() => goToTable(() => playDaily(day, deck))}
        >
          {say(attempt ? "resume" : late ? "catchUp" : "play")}
        </button>
      </>
    );
  return (
    <>
      {tiles ? <AgainstBots day={day} deck={deck} tiles={tiles} /> : <p>{say("done")}</p>}
      <div class="row fill">
        {tiles && (
          <button
            type="button"
            class="button primary"
            onClick={() => share(dailySummary(day, tiles))}
          >
            {say("share")}
          </button>
        )}
        {code in knownTables.value && (
          <a class="button" href={`/t/${code}`}>
            {say("review")}
          </a>
        )}
      </div>
    </>
  );
}
