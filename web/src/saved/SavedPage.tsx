import { useRef, useState } from "preact/hooks";
import { explain, language, listOf } from "../i18n";
import { hasServer } from "../net/edition";
import { Page } from "../ui/Page";
import { type Restored, restoreFile, savedAt } from "./actions";
import { SaveButton } from "./SaveOffer";
import { say } from "./texts";

function reportOf({ how, otherVersions }: Restored): string {
  const titles = listOf(otherVersions.map((title) => say("quoted", { title })));
  const kept = otherVersions.length
    ? say("restore.versions", { count: otherVersions.length, titles })
    : "";
  return `${say(`restore.${how}`)} ${kept}`.trim();
}

export function SavedPage() {
  const chooser = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState("");
  const restore = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setReport(say("restore.busy"));
    setReport(await restoreFile(file).then(reportOf, explain));
    // Or choosing the same file again would be no change.
    input.value = "";
  };
  const date = new Date(savedAt.value).toLocaleDateString(language.value, { dateStyle: "long" });
  return (
    <Page title={say("title")}>
      <section class="paper stack">
        <h2>{say("save.title")}</h2>
        <p>{say("why")}</p>
        <p>{say(hasServer ? "holds.server" : "holds.site")}</p>
        <SaveButton primary />
        {savedAt.value > 0 && <p class="help">{say("save.last", { date })}</p>}
      </section>
      <section class="paper stack">
        <h2>{say("restore.title")}</h2>
        <p>{say("restore.text")}</p>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={(event) => restore(event.currentTarget)}
        />
        <button type="button" class="button" onClick={() => chooser.current?.click()}>
          {say("restore")}
        </button>
        <div role="status">{report && <p class="notice">{report}</p>}</div>
      </section>
    </Page>
  );
}
