import { useState } from "preact/hooks";
import { explain } from "../i18n";
import { type Choices, LABEL_CHARACTERS, type Preview, type Remark } from "../net/protocol";
import { keepTypedHere, navigate } from "../router";
import { useLoad, useTask } from "../ui/tasks";
import { importList, previewOf, type Source } from "./lists";
import { editorAddress } from "./myDecks";
import { InDoubt, PreviewWords } from "./PreviewWords";
import { Field, useFirst, useSettled } from "./parts";
import { say, t } from "./text";
import { Understanding } from "./Understanding";

export const TYPING_PAUSE_MS = 600;

/** What a list would give, with the means to correct it. `source` may change as it is typed. */
export function ListPreview({ source }: { source: Source }) {
  const [chosen, setChosen] = useState<{ choices: Choices; source: Source }>({
    choices: {},
    source,
  });
  const [title, setTitle] = useState<string | null>(null);
  const [creating, setCreating] = useState(false);
  const run = useTask();
  const settled = useSettled(source, TYPING_PAUSE_MS);
  // A doubt that was overruled was about the text as it then stood.
  const choicesFor = (list: Source): Choices =>
    list === chosen.source ? chosen.choices : { ...chosen.choices, accept: false };
  const choices = choicesFor(source);
  const change = (next: Choices) => setChosen({ choices: next, source });
  const { value, error } = useLoad(
    async () => ({ preview: await previewOf(source, choices), source, chosen }),
    [settled, chosen],
  );

  if (!value) {
    return (
      <section class="paper row wrap spread">
        <p role={error ? "alert" : "status"}>{error ? explain(error) : t("preview.reading")}</p>
        {Boolean(error) && (
          <button type="button" class="button" onClick={() => change(choices)}>
            {t("retry")}
          </button>
        )}
      </section>
    );
  }
  const { preview } = value;
  const stale = value.source !== source || value.chosen !== chosen;
  const nameFor = (read: Preview) => title ?? (read.title || t("untitled"));
  const create = async () => {
    setCreating(true);
    try {
      const latest = stale ? await previewOf(source, choices) : preview;
      // Words typed since the preview may raise a question, or be left out: show that first.
      if (latest.problem || latest.skipped.length > preview.skipped.length) return change(choices);
      const edit = await importList(source, { ...choices, title: nameFor(latest) });
      keepTypedHere("");
      navigate(editorAddress(edit));
    } finally {
      setCreating(false);
    }
  };
  const putBack = (row: number) =>
    change({ ...choices, kept_rows: [...(choices.kept_rows ?? []), row] });

  return (
    <div class="columns" aria-busy={stale}>
      <section class="paper stack">
        {preview.problem ? (
          <>
            <p class="notice" role="alert">
              {say("error", preview.problem.code, preview.problem.values)}
            </p>
            {preview.problem.control === "senses" && (
              <button
                type="button"
                class="button"
                onClick={() => change({ ...choices, senses: {} })}
              >
                {t("retry")}
              </button>
            )}
            {preview.can_accept && (
              <button
                type="button"
                class="button"
                onClick={() => change({ ...choices, accept: true })}
              >
                {t("preview.accept")}
              </button>
            )}
          </>
        ) : (
          <>
            <h2 aria-live="polite">{t("preview.found", { count: preview.count })}</h2>
            {preview.count < 3 && <p class="notice">{t("too_few")}</p>}
            <Field label={t("deck.title")}>
              <input
                value={nameFor(preview)}
                maxLength={LABEL_CHARACTERS}
                onInput={(event) => setTitle(event.currentTarget.value)}
              />
            </Field>
            <InDoubt preview={preview} choices={choices} onChange={change} />
            <button
              type="button"
              class="button primary big"
              aria-disabled={creating}
              onClick={() => run(create)}
            >
              {t(creating ? "preview.creating" : "preview.create")}
            </button>
          </>
        )}
        <Remarks
          title={t("preview.skipped", { count: preview.skipped.length })}
          remarks={preview.skipped}
          onPutBack={putBack}
        />
        <Remarks title={t("preview.notes")} remarks={preview.notes} onPutBack={putBack} />
        {!preview.problem && <PreviewWords preview={preview} choices={choices} onChange={change} />}
      </section>
      <Understanding preview={preview} choices={choices} onChange={change} />
    </div>
  );
}

function Remarks(props: { title: string; remarks: Remark[]; onPutBack: (row: number) => void }) {
  const [remarks, more] = useFirst(props.remarks);
  if (!remarks.length) return null;
  return (
    <div class="remarks">
      <h3>{props.title}</h3>
      <ul class="plain-list">
        {remarks.map(({ row, code, values, control }, at) => (
          <li key={at}>
            {row > 0 && <b>{t("row", { row })}</b>} {say("row", code, values)}{" "}
            {control === "kept_rows" && (
              <button type="button" class="link" onClick={() => props.onPutBack(row)}>
                {t("preview.put_back")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
