import { useEffect, useRef, useState } from "preact/hooks";
import { Face } from "../board/Face";
import { seenIn } from "../device/memory";
import { isDuplicate } from "../game/cells";
import { t } from "../i18n";
import { hasServer } from "../net/edition";
import { NeedsServer } from "../net/NeedsServer";
import { MAX_SEATS, type SeatView } from "../net/protocol";
import { OptionsForm } from "../setup/OptionsForm";
import { BOT_LEVELS, CARD_LEVELS } from "../setup/presets";
import type { TableProps } from "../stage/stage";
import { Choice, NameField, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { submitted } from "../ui/tasks";
import { Invite, JoiningHelp, LockSwitch, SeatLinks, SleepWarning } from "./Invite";
import { say } from "./texts";

/** As many card numbers as one socket message holds. */
const SEEN_IN_A_MESSAGE = 700;

const PARTY_SIZE = 3;

/** `onSitDown` is for someone who chose to watch. */
export function Lobby({ stage, view, onSitDown }: TableProps & { onSitDown?: () => void }) {
  const { television } = stage;
  const host = view.seats.find((seat) => seat.host)?.name;
  const joinedWith = useRef(view.deck.name);
  useEffect(() => {
    if (!stage.token || joinedWith.current === view.deck.name) return;
    joinedWith.current = view.deck.name;
    stage.ask({ type: "set_seen", seen: seenIn(view.deck.name).slice(-SEEN_IN_A_MESSAGE) });
  }, [view.deck.name]);
  const room = view.seats.length < MAX_SEATS;
  const hands = isDuplicate(view) ? 1 : view.seats.length;
  const tooFewCards = hands * view.options.cards > view.deck.capacity;
  return (
    <Page title={t("lobby")} wide>
      <div class={television ? "columns lobby television" : "columns lobby"}>
        {hasServer ? <Inviting stage={stage} view={view} /> : <PhoneEach />}
        <div class="stack">
          <section class="paper stack">
            <h2>{t("lobby.players", { count: view.seats.length, most: MAX_SEATS })}</h2>
            <ul class="seats plain-list" aria-live="polite">
              {view.seats.map((sitter, seat) => (
                <SeatRow key={sitter.key} stage={stage} view={view} sitter={sitter} seat={seat} />
              ))}
            </ul>
            {room && stage.token && (view.host || !view.locked) && (
              <AddSeat stage={stage} view={view} />
            )}
            {room && onSitDown && (
              <button type="button" class="button primary" onClick={onSitDown}>
                {say("sitDown")}
              </button>
            )}
            <ModeChoice stage={stage} view={view} />
            {tooFewCards && (
              <p class="notice">
                {view.options.cards > 1
                  ? t("error.deck_too_small")
                  : say("fewerPlayers", { count: view.deck.capacity })}
              </p>
            )}
            {view.host ? (
              <>
                <LockSwitch stage={stage} view={view} />
                <button
                  type="button"
                  class="button primary big"
                  disabled={!stage.may("start")}
                  onClick={() => stage.play(0, { type: "start" })}
                >
                  {t("lobby.start")}
                </button>
              </>
            ) : (
              <p role="status">{host ? t("lobby.waitFor", { name: host }) : t("lobby.wait")}</p>
            )}
          </section>
          <section class="paper">
            <OptionsForm
              options={view.options}
              deck={view.deck}
              remote={hasServer}
              onOptions={
                view.host ? (options) => stage.ask({ type: "set_options", options }) : undefined
              }
              onDeck={(deck) => stage.ask({ type: "set_options", deck })}
            />
          </section>
        </div>
      </div>
    </Page>
  );
}

function Inviting({ stage, view }: TableProps) {
  const { television } = stage;
  return (
    <section class={view.you.length && !view.host ? "paper stack afterwards" : "paper stack"}>
      <h2>{t("lobby.invite")}</h2>
      <Invite path={`/t/${view.code}`} code={view.code} />
      <div>
        <JoiningHelp />
        {view.you.length > 0 && <SeatLinks stage={stage} view={view} />}
        <a class="link" href={`/${television ? "t" : "tv"}/${view.code}`}>
          {t(television ? "menu.player" : "lobby.television")}
        </a>
      </div>
      <SleepWarning />
    </section>
  );
}

function PhoneEach() {
  return (
    <section class="paper stack afterwards">
      <h2>{say("phoneEach")}</h2>
      <NeedsServer />
    </section>
  );
}

/** Duplicate comes first for a party: three people or more, and no two of them on this screen. */
function ModeChoice({ stage, view }: TableProps) {
  const { mode } = view.options;
  const party = view.seats.filter(({ bot }) => !bot).length >= PARTY_SIZE && view.you.length < 2;
  if (!view.host)
    return isDuplicate(view) ? (
      <p class="help">
        <b>{say("mode.duplicate")}.</b> {say("mode.duplicate.help")}
      </p>
    ) : null;
  return (
    <>
      {party && !isDuplicate(view) && <p class="notice">{say("mode.advice")}</p>}
      <Choice
        legend={say("mode")}
        options={party ? (["duplicate", "sheet"] as const) : (["sheet", "duplicate"] as const)}
        value={mode}
        label={(each) => say(`mode.${each}`)}
        help={say(`mode.${mode}.help`)}
        onChange={(chosen) => stage.ask({ type: "set_options", options: { mode: chosen } })}
      />
    </>
  );
}

function SeatRow({ stage, view, sitter, seat }: TableProps & { sitter: SeatView; seat: number }) {
  const own = view.you.includes(seat);
  const notes = [
    sitter.bot && t(`bot.${sitter.bot}`),
    sitter.host && t("seat.host"),
    own && t("seat.here"),
    sitter.devices > 1 && t("seat.team", { count: sitter.devices }),
    !sitter.bot && !sitter.present && t("seat.away"),
  ];
  return (
    <li class="row sitting">
      {sitter.bot ? <Face level={sitter.bot} /> : <Icon name="smile" />}
      <span class="sitter">
        <b translate={false}>
          <bdi>{sitter.name}</bdi>
        </b>
        <span class="help">{notes.filter(Boolean).join(" · ")}</span>
      </span>
      {(own || view.host) && !sitter.bot && !view.deck.private && (
        <Select
          legend={t("level.of", { name: sitter.name })}
          options={CARD_LEVELS}
          value={sitter.level}
          label={(level) => t(`level.${level}.long`)}
          onChange={(level) =>
            stage.ask({ type: "set_level", target: seat, key: sitter.key, level })
          }
        />
      )}
      {(own || view.host) && (
        <button
          type="button"
          class="icon-button"
          aria-label={t("seat.remove", { name: sitter.name })}
          title={t("seat.remove", { name: sitter.name })}
          aria-disabled={stage.justAsked.value}
          onClick={() => stage.askOnce({ type: "remove_seat", target: seat, key: sitter.key })}
        >
          <Icon name="close" />
        </button>
      )}
    </li>
  );
}

function AddSeat({ stage, view }: TableProps) {
  const [name, setName] = useState("");
  const add = () => {
    stage.ask({ type: "add_seat", name });
    setName("");
  };
  return (
    <>
      <form class="row" onSubmit={submitted(add)}>
        <NameField label={t("lobby.addHere")} value={name} onInput={setName} />
        <button type="submit" class="button">
          {t("add")}
        </button>
      </form>
      {view.host && (
        <div class="row fill add-bot">
          {BOT_LEVELS.map((bot) => (
            <button
              key={bot}
              type="button"
              class="button"
              onClick={() => stage.ask({ type: "add_seat", bot })}
            >
              + {t(`bot.${bot}`)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
