import { useState } from "preact/hooks";
import { download } from "../device/sharing";
import { call } from "../net/api";
import { LABEL_CHARACTERS, type Review } from "../net/protocol";
import { navigate } from "../router";
import { savedAt } from "../saved/actions";
import { SaveOffer } from "../saved/SaveOffer";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/tasks";
import { toast } from "../ui/toasts";
import type { Draft } from "./draft";
import { deleteDeck } from "./editing";
import { Field, LanguageField } from "./parts";
import { Sharing } from "./Sharing";
import { t } from "./text";

const FORMATS = ["xlsx", "csv", "toml"] as const;

/** All that can be done with a whole deck. */
export function DeckActions({ draft, review }: { draft: Draft; review?: Review }) {
  const [open, setOpen] = useState<"share" | "manage" | null>(null);
  const run = useTask();
  const tooFew = review?.capacity === 0;
  const leaveFor = (address: string) => () =>
    run(async () => {
      if (tooFew) return toast(t("too_few"));
      await draft.saved();
      navigate(address);
    });
  const handOver = new URLSearchParams({ deck: draft.key, title: draft.about.value.title });
  const close = () => setOpen(null);
  return (
    <section class="paper stack" aria-label={t("actions")}>
      <div class="deck-actions">
        <button
          type="button"
          class="button primary"
          aria-disabled={tooFew}
          onClick={leaveFor(`/d/${draft.play}`)}
        >
          {t("play")}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={tooFew}
          onClick={leaveFor(`/class#${handOver}`)}
        >
          {t("class")}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={tooFew}
          onClick={leaveFor(`/print#deck=${draft.key}`)}
        >
          {t("print")}
        </button>
        <button type="button" class="button" onClick={() => setOpen("share")}>
          {t("share")}
        </button>
        <button type="button" class="button" onClick={() => setOpen("manage")}>
          {t("manage")}
        </button>
      </div>
      <p class="help">{review ? sizeOf(review) : "\u00a0"}</p>
      {!savedAt.value && !tooFew && <SaveOffer />}
      {open === "share" && <Sharing draft={draft} onClose={close} />}
      {open === "manage" && <Manage draft={draft} onClose={close} />}
    </section>
  );
}

function sizeOf({ cards, capacity }: Review): string {
  if (!capacity) return t("too_few");
  if (capacity === 1) return t("size.one");
  return t(capacity >= 12 ? "size.large" : "size.small", { cards, players: Math.min(6, capacity) });
}

function Manage({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const [deleting, setDeleting] = useState(false);
  const run = useTask();
  const { title, language } = draft.about.value;
  const save = async (format: string) => {
    await draft.saved();
    const response = await call(`/api/editor/export.${format}`, { token: draft.key });
    const name = response.headers.get("content-disposition")?.match(/"(.+)"/)?.[1];
    download(await response.blob(), name ?? `deck.${format}`);
  };
  const remove = async () => {
    await deleteDeck(draft.key);
    navigate("/decks", { replace: true });
    toast(t("delete.done"));
  };
  return (
    <Dialog title={t("manage")} onClose={onClose}>
      <Field label={t("deck.title")}>
        <input
          value={title}
          maxLength={LABEL_CHARACTERS}
          onInput={(event) => draft.describe({ title: event.currentTarget.value })}
        />
      </Field>
      <LanguageField value={language} onChange={(code) => draft.describe({ language: code })} />
      <h3>{t("export")}</h3>
      <div class="row wrap fill">
        {FORMATS.map((format) => (
          <button key={format} type="button" class="button" onClick={() => run(() => save(format))}>
            {t(`export.${format}`)}
          </button>
        ))}
      </div>
      <p class="help">{t("export.help")}</p>
      <button
        type="button"
        class="link"
        aria-expanded={deleting}
        onClick={() => setDeleting(!deleting)}
      >
        {t("delete")}
      </button>
      {deleting && (
        <>
          <p>{t("delete.warning")}</p>
          <button type="button" class="button danger" onClick={() => run(remove)}>
            {t("delete.confirm")}
          </button>
        </>
      )}
    </Dialog>
  );
}
