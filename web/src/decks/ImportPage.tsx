import { useEffect, useMemo, useState } from "preact/hooks";
import { deskToken } from "../classroom/memory";
import { explain, language } from "../i18n";
import { api } from "../net/api";
import { LIST_BYTES } from "../net/protocol";
import { keepTypedHere, typedHere } from "../router";
import { Art, Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import type { Screen } from "../ui/screen";
import { useTaskThenGo } from "../ui/tasks";
import { toast } from "../ui/toasts";
import { DeckList } from "./DeckList";
import { ListPreview, TYPING_PAUSE_MS } from "./ListPreview";
import type { Source } from "./lists";
import { editorAddress } from "./myDecks";
import { Field, FileButton, useSettled } from "./parts";
import { t } from "./text";

export const ImportPage: Screen = () => {
  const [file, setFile] = useState<(Source & { id: number }) | null>(null);
  const [typed, setTyped] = useState(typedHere);
  const pasted = useMemo(() => ({ data: new Blob([typed]), name: "", id: 0 }), [typed]);
  const hasPaused = useSettled(typed, TYPING_PAUSE_MS).trim();
  const source = file ?? (hasPaused && typed.trim() ? pasted : null);
  useEffect(() => keepTypedHere(typed), [hasPaused]);
  const go = useTaskThenGo();

  const take = async (chosen: File) => {
    if (chosen.size > LIST_BYTES) return toast(explain({ code: "list_too_large" }));
    // A copy: every change of setting sends it again, and the file may be saved meanwhile.
    const bytes = await chosen.arrayBuffer().catch(() => null);
    if (!bytes) return toast(explain({ code: "other_format" }));
    setFile({ data: new Blob([bytes]), name: chosen.name, id: Date.now() });
  };
  const dragging = useDrop(take);

  const startEmpty = async () => {
    const body = { title: t("untitled"), language: language.value };
    return editorAddress((await api<{ edit: string }>("/api/decks/empty", { body })).edit);
  };

  return (
    <Page title={t("import.title")} back={deskToken.value ? "/desk" : undefined} wide>
      {file ? (
        <section class={dragging ? "paper row wrap dropping" : "paper row wrap"}>
          <Art code="1F4C4" />
          <b class="file-name">{file.name}</b>
          <FileButton label={t("import.other")} onFile={take} />
          <button type="button" class="link" onClick={() => setFile(null)}>
            {t("import.cancel")}
          </button>
        </section>
      ) : (
        <section class="paper columns list-source">
          <div class={dragging ? "drop-zone dropping" : "drop-zone"}>
            <div class="row">
              <Art code="1F4DD" />
              <Icon name="next" />
              <Art code="1F3B2" />
            </div>
            <h2>{t("import.drop")}</h2>
            <p class="help">{t("import.formats")}</p>
            <FileButton label={t("import.choose")} onFile={take} primary />
          </div>
          <div class="stack">
            <Field label={t("import.paste")}>
              <textarea
                rows={6}
                value={typed}
                placeholder={t("import.example")}
                autocapitalize="off"
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            </Field>
            {!source && (
              <button type="button" class="link" onClick={() => go(startEmpty)}>
                {t("import.empty")}
              </button>
            )}
          </div>
        </section>
      )}
      {source ? <ListPreview key={source.id} source={source} /> : <DeckList />}
    </Page>
  );
};

/** Takes a file dropped anywhere on the page. Returns whether one is being dragged over it. */
function useDrop(take: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const file = event.type === "drop" && event.dataTransfer.files[0];
      if (file) take(file);
    };
    const kinds = ["dragover", "dragleave", "drop"] as const;
    for (const kind of kinds) addEventListener(kind, handle);
    return () => {
      for (const kind of kinds) removeEventListener(kind, handle);
    };
  }, [take]);
  return dragging;
}
