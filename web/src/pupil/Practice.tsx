import { useEffect, useState } from "preact/hooks";
import { utcOffset } from "../classroom/asking";
import { Button, Confirmed, SchoolPage, SpellingChoice } from "../classroom/parts";
import { playerName } from "../device/preferences";
import { t } from "../i18n";
import { api } from "../net/api";
import type { PracticeView, Practised } from "../net/protocol";
import type { Screen } from "../ui/screen";
import { keepProgress, progress } from "./progress";
import { Sitting } from "./Sitting";
import { say } from "./texts";

/** `/practice/PLAY_REFERENCE`: the whole list, with no group. */
export const Practice: Screen = ({ parts: [deck = ""] }) => {
  const [view, setView] = useState<PracticeView>();
  const [error, setError] = useState<unknown>();
  const ask = async (deal: boolean) => {
    const { work, token, spelling } = progress.peek()[deck] ?? {};
    const name = playerName.value.trim() || t("player", { number: 1 });
    const body = { deck, name, work, spelling, deal, utc_offset: utcOffset() };
    const answer = await api<Practised>("/api/practice", { body, token });
    const { card, title, to_do, later } = answer.view;
    const unfinished = to_do + later ? title || say("untitled") : undefined;
    // A mere look must not make this device's progress the newest, when saved files are merged.
    if (card) keepProgress(deck, { work: answer.work, token: answer.view.token, unfinished });
    setView(answer.view);
    setError(undefined);
  };
  const look = () => ask(false).catch(setError);
  useEffect(() => {
    look();
  }, []);
  const restart = () => {
    keepProgress(deck, { work: undefined });
    return ask(false);
  };
  if (error) {
    return (
      <SchoolPage title={say("untitled")} error={error}>
        <Button onClick={look}>{say("retry")}</Button>
      </SchoolPage>
    );
  }
  return (
    <Sitting
      view={view}
      back={deck.startsWith("own-") ? `/d/${deck}` : "/"}
      onDeal={() => ask(true)}
      onCardOver={look}
    >
      <details class="paper practice-options">
        <summary>{say("options")}</summary>
        <div class="stack">
          <SpellingChoice
            value={progress.value[deck]?.spelling ?? "lenient"}
            onChange={(spelling) => keepProgress(deck, { spelling })}
          />
          <p class="help">{say("kept")}</p>
          <Confirmed label={say("restart")} warning={say("restart.warning")} onConfirm={restart} />
        </div>
      </details>
    </Sitting>
  );
};
