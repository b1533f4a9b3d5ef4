import { useState } from "preact/hooks";
import { myDecks } from "../decks/myDecks";
import { t } from "../i18n";
import { api } from "../net/api";
import { CARDS_A_LESSON, type DeskView, type Options } from "../net/protocol";
import { decks, usualDeck } from "../net/site";
import { fragment, navigate } from "../router";
import { LevelChoice, OptionsForm } from "../setup/OptionsForm";
import { type CardLevel, PRESETS } from "../setup/presets";
import { Choice, Select } from "../ui/fields";
import { submitted, useLoad, useTask } from "../ui/tasks";
import { utcOffset } from "./asking";
import { deskToken, knownClasses, rememberClass } from "./memory";
import { Field, SchoolPage, SpellingChoice } from "./parts";
import { say } from "./texts";

const CLASS_OPTIONS: Options = {
  ...PRESETS.express.options,
  pace: "together",
  ending: "all",
  mode: "duplicate",
};
const CARD_COUNTS = Array.from({ length: CARDS_A_LESSON }, (_, at) => at + 1);
const USUAL_CARDS = 4;
const MOST_CARDS_SUGGESTED = 8;

/** `/class#deck=REFERENCE&title=TITLE&group=ID` opens a lesson on a user's deck, or for a group. */
export function NewClass() {
  const token = deskToken.value;
  const { value: loaded } = useLoad(
    async () => ({
      desk: token ? await api<DeskView>("/api/desk", { token }).catch(() => null) : null,
    }),
    [token],
  );
  return (
    <SchoolPage title={say("title")} back={token ? "/desk" : undefined}>
      {loaded && <LessonForm desk={loaded.desk} />}
    </SchoolPage>
  );
}

function LessonForm({ desk }: { desk: DeskView | null }) {
  const [deck, setDeck] = useState(fragment("deck") ?? desk?.decks[0]?.edit ?? usualDeck.value);
  const [group, setGroup] = useState(fragment("group") ?? desk?.groups[0]?.id ?? "");
  const [options, setOptions] = useState(CLASS_OPTIONS);
  const [size, setSize] = useState(4);
  const [chosenCards, setCards] = useState<number | null>(null);
  const [level, setLevel] = useState<CardLevel>("children");
  const run = useTask();
  const change = (changes: Partial<Options>) => setOptions({ ...options, ...changes });
  const offered = decks.value.find((each) => each.name === deck);
  const titles = new Map([
    [fragment("deck") ?? deck, fragment("title") ?? ""],
    ...(desk?.decks ?? []).map(({ edit, title }) => [edit, title] as const),
    ...decks.value.map(({ name, title }) => [name, title] as const),
  ]);
  const titleOf = (reference: string) => titles.get(reference) || t("home.decks");
  const words = (desk?.decks.find(({ edit }) => edit === deck) ?? myDecks.value[deck])?.words;
  const cards =
    chosenCards ?? (words ? Math.min(Math.ceil(words / 3), MOST_CARDS_SUGGESTED) : USUAL_CARDS);
  const open = async () => {
    const body = {
      ...{ deck, options, cards, level: offered ? level : "all", table_size: size },
      ...{ group: group || null, utc_offset: utcOffset() },
    };
    const request = { body, token: desk && deskToken.value };
    const { code, token } = await api<{ code: string; token: string }>("/api/classes", request);
    if (!desk) rememberClass(code, token, true);
    navigate(`/c/${code}`);
  };
  return (
    <form class="paper stack" onSubmit={submitted(() => run(open))}>
      <Field label={say("deck")}>
        <Select
          legend={say("deck")}
          options={[...titles.keys()]}
          value={deck}
          label={titleOf}
          onChange={setDeck}
        />
      </Field>
      {desk && desk.groups.length > 0 && (
        <Field label={say("group")}>
          <Select
            legend={say("group")}
            options={[...desk.groups.map(({ id }) => id), ""]}
            value={group}
            label={(id) => desk.groups.find((each) => each.id === id)?.name ?? say("group.none")}
            onChange={setGroup}
          />
        </Field>
      )}
      <Choice<Options["mode"]>
        legend={say("mode")}
        options={["duplicate", "sheet"]}
        value={options.mode}
        label={(mode) => say(`mode.${mode}`)}
        help={say(`mode.${options.mode}.help`)}
        onChange={(mode) => change({ mode })}
      />
      {options.mode === "duplicate" ? (
        <>
          <Field label={say("cards")}>
            <Select
              legend={say("cards")}
              options={CARD_COUNTS}
              value={cards}
              label={(count) =>
                say("cards.count", { count, words: Math.min(3 * count, words || 3 * count) })
              }
              onChange={setCards}
            />
          </Field>
          <SpellingChoice value={options.spelling} onChange={(spelling) => change({ spelling })} />
        </>
      ) : (
        <>
          <Choice
            legend={say("size")}
            options={[2, 3, 4, 5, 6]}
            value={size}
            label={String}
            onChange={setSize}
          />
          <OptionsForm
            remote
            options={options}
            deck={{ name: deck, title: titleOf(deck) }}
            onOptions={change}
            onDeck={setDeck}
          />
        </>
      )}
      {offered && <LevelChoice value={level} onChange={setLevel} />}
      <button type="submit" class="button primary big">
        {say("open")}
      </button>
      {!desk && <WithoutDesk />}
    </form>
  );
}

function WithoutDesk() {
  const earlier = knownClasses.value.filter((each) => each.teacher);
  return (
    <>
      <a class="link" href="/desk">
        {say("toDesk")}
      </a>
      {earlier.map(({ code }) => (
        <a key={code} class="link" href={`/c/${code}`}>
          {say("reopen", { code })}
        </a>
      ))}
    </>
  );
}
