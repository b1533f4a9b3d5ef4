import "./home.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { foundIn } from "../album/found";
import { Dice } from "../board/Dice";
import { Rack } from "../board/Tile";
import { signedPupil } from "../classroom/memory";
import { playerName } from "../device/preferences";
import { t } from "../i18n";
import { hasServer } from "../net/edition";
import { NeedsServer } from "../net/NeedsServer";
import { unreachable, usualDeck } from "../net/site";
import { followCode, openTable } from "../net/tables";
import { myName } from "../progress/solo";
import { PresetChoice } from "../setup/OptionsForm";
import { lastPreset, PRESETS } from "../setup/presets";
import { Dialog } from "../ui/Dialog";
import { NameField, setter } from "../ui/fields";
import { Art } from "../ui/Icon";
import { useTitle } from "../ui/Page";
import { SettingsButton } from "../ui/Settings";
import { submitted, useTableOpener, useTaskThenGo } from "../ui/tasks";
import { DailyTicket } from "./DailyTicket";
import { GamesToResume, PastGames } from "./KnownGames";
import { hasQuit, QuitButton, Stopped } from "./Quit";
import { Teaser } from "./Teaser";
import { say } from "./texts";

/** The published card of each built-in deck, which the guided game can spoil. */
const GUIDED_CARD = { classique: 344, english: 1 };

export function Home() {
  useTitle("");
  useLayoutEffect(() => {
    document.documentElement.classList.add("at-home");
    return () => document.documentElement.classList.remove("at-home");
  }, []);
  const [goToGame, goToGuided, goToLobby] = [useTableOpener(), useTableOpener(), useTableOpener()];
  const [hosting, setHosting] = useState(false);
  const deck = usualDeck.value;
  const name = myName();
  const { options, level, bot } = PRESETS[lastPreset.value];
  const play = () =>
    openTable(
      {
        deck,
        options: { ...options },
        seats: [
          { name, level },
          { bot, level },
        ],
      },
      { startAtOnce: true },
    );
  const learn = () =>
    openTable(
      {
        deck,
        options: { cards: 1 },
        deal: [GUIDED_CARD[deck]],
        seats: [{ name }, { bot: "easy" }],
      },
      { startAtOnce: true, guided: true },
    );
  const host = () => {
    const seats = playerName.value.trim() ? [{ name, level }] : [];
    return openTable({ deck, options: { ...options }, seats });
  };
  const found = Object.keys(foundIn(deck)).length;
  if (hasQuit.value) return <Stopped />;
  return (
    <div class="home">
      <main>
        <div class="hero">
          <h1 aria-label="NOMENY">
            <Rack tiles={[6, 5, 4, 3, 2, 1]} />
          </h1>
          <div class="ticket paper">
            <Teaser />
            <div class="stack">
              {unreachable.value && (
                <p class="notice" role="alert">
                  {t("error.unreachable")}
                </p>
              )}
              <button type="button" class="button primary big" onClick={() => goToGame(play)}>
                <Dice roll={{ column: "A", row: 3 }} />
                {say("home.play")}
              </button>
              <PresetChoice value={lastPreset.value} onChange={setter(lastPreset)} />
            </div>
          </div>
        </div>
        <div class="stack">
          {signedPupil.value && (
            <Way art="1F392" title={say("home.pupil")} href="/p" wide>
              {signedPupil.value.name}
            </Way>
          )}
          <GamesToResume />
          <DailyTicket />
          <div class="ways">
            <Way art="1F9ED" title={say("home.guided")} onClick={() => goToGuided(learn)}>
              {say("home.guided.help")}
            </Way>
            <Way art="1F389" title={say("home.friends")} onClick={() => setHosting(true)}>
              {say("home.friends.help")}
            </Way>
            <Way art="1F6CB" title={say("home.local")} href="/new">
              {say("home.local.help")}
            </Way>
            <Way art="1F4DA" title={say("home.album")} href="/album">
              {found ? say("home.album.found", { count: found }) : say("home.album.help")}
            </Way>
          </div>
          <CodeForm />
          <Way art="1F3EB" title={say("home.desk")} href="/desk" wide>
            {say("home.desk.help")}
          </Way>
        </div>
      </main>
      <footer>
        <nav class="row wrap">
          <a class="link" href="/rules">
            {t("rules")}
          </a>
          <a class="link" href="/challenge">
            {say("home.challenge")}
          </a>
          <a class="link" href="/decks">
            {t("home.decks")}
          </a>
          <a class="link" href="/print">
            {say("home.print")}
          </a>
          <PastGames />
          <a class="link" href="/saved">
            {say("home.saved")}
          </a>
          <QuitButton />
          <SettingsButton />
        </nav>
        <p>{t("credits")}</p>
      </footer>
      {hosting && (
        <Dialog title={say("home.friends")} onClose={() => setHosting(false)}>
          {hasServer ? (
            <form class="stack" onSubmit={submitted(() => goToLobby(host))}>
              <NameField optional value={playerName.value} onInput={setter(playerName)} />
              <p class="help">{say("home.friends.noName")}</p>
              <button type="submit" class="button primary big">
                {say("home.friends.open")}
              </button>
            </form>
          ) : (
            <NeedsServer />
          )}
          <a class="link" href="/challenge">
            {say("home.friends.later")}
          </a>
        </Dialog>
      )}
    </div>
  );
}

function Way(props: {
  art: string;
  title: string;
  href?: string;
  /** A strip of its own, outside the grid. */
  wide?: boolean;
  onClick?: () => void;
  children: ComponentChildren;
}) {
  const inside = (
    <>
      <Art code={props.art} />
      <b>{props.title}</b>
      <span class="help">{props.children}</span>
    </>
  );
  return props.href ? (
    <a class={props.wide ? "way paper strip" : "way paper"} href={props.href}>
      {inside}
    </a>
  ) : (
    <button type="button" class="way paper" onClick={props.onClick}>
      {inside}
    </button>
  );
}

function CodeForm() {
  const [code, setCode] = useState("");
  const go = useTaskThenGo();
  return (
    <form class="code-form paper row" onSubmit={submitted(() => go(() => followCode(code)))}>
      <input
        class="blank"
        aria-label={t("code")}
        placeholder={say("home.code")}
        value={code}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={(event) => setCode(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {t("join")}
      </button>
    </form>
  );
}
