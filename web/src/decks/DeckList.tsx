import { useState } from "preact/hooks";
import { language } from "../i18n";
import { hasServer } from "../net/edition";
import { SaveOffer } from "../saved/SaveOffer";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { useTask } from "../ui/tasks";
import { deleteDeck } from "./editing";
import {
  editorAddress,
  forgetDeck,
  latestFirst,
  myDecks,
  receivedDecks,
  sharedAddress,
} from "./myDecks";
import { t } from "./text";

const dateOf = (at: number) =>
  new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

/** The decks that this browser knows. */
export function DeckList() {
  const [forgetting, setForgetting] = useState<string | null>(null);
  const own = latestFirst(myDecks.value);
  const received = latestFirst(receivedDecks.value);
  const close = () => setForgetting(null);
  const run = useTask();
  // With no server, this browser has the only copy, and no private link could bring it back.
  const removal = hasServer ? "forget" : "delete";
  const forget = async (edit: string) => {
    await (hasServer ? forgetDeck : deleteDeck)(edit);
    close();
  };
  return (
    <>
      {own.length > 0 && (
        <section class="paper stack">
          <h2>{t("mine")}</h2>
          <ul class="plain-list word-list">
            {own.map(([edit, { title, words }]) => (
              <Row
                key={edit}
                title={title}
                detail={t("words", { count: words })}
                address={editorAddress(edit)}
                onForget={() => setForgetting(edit)}
              />
            ))}
          </ul>
          {hasServer && <p class="help">{t("mine.help")}</p>}
          <SaveOffer />
        </section>
      )}
      {received.length > 0 && (
        <section class="paper stack">
          <h2>{t("received")}</h2>
          <ul class="plain-list word-list">
            {received.map(([play, { title, packed, at }]) => (
              <Row
                key={play}
                title={title}
                detail={t("received.opened", { date: dateOf(at) })}
                address={sharedAddress(packed)}
                onForget={() => forgetDeck(play)}
              />
            ))}
          </ul>
        </section>
      )}
      {forgetting && (
        <Dialog title={myDecks.value[forgetting]?.title || t("untitled")} onClose={close}>
          <p>{t(`${removal}.warning`)}</p>
          <button type="button" class="button danger" onClick={() => run(() => forget(forgetting))}>
            {t(`${removal}.confirm`)}
          </button>
        </Dialog>
      )}
    </>
  );
}

function Row(props: { title: string; detail?: string; address: string; onForget: () => void }) {
  const title = props.title || t("untitled");
  return (
    <li class="row">
      <a class="word-row" href={props.address}>
        <span class="word-line">
          <b>{title}</b>
          <span class="help">{props.detail}</span>
        </span>
        <Icon name="next" />
      </a>
      <IconButton icon="close" label={t("forget.label", { title })} onClick={props.onForget} />
    </li>
  );
}
