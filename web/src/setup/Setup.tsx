import "../table/lobby.css";
import "./setup.css";
import { useState } from "preact/hooks";
import { playerName } from "../device/preferences";
import { t } from "../i18n";
import { hasServer } from "../net/edition";
import type { NewSeat } from "../net/protocol";
import { MAX_SEATS } from "../net/protocol";
import { decks, usualDeck } from "../net/site";
import { openTable } from "../net/tables";
import { Choice, NameField, Select } from "../ui/fields";
import { Icon, IconButton } from "../ui/Icon";
import { Page } from "../ui/Page";
import { submitted, useTableOpener } from "../ui/tasks";
import { OptionsForm, PresetChoice } from "./OptionsForm";
import {
  BOT_LEVELS,
  CARD_LEVELS,
  followsPreset,
  lastPreset,
  PRESETS,
  type Preset,
  withPreset,
} from "./presets";
import { say } from "./texts";

const MODES = ["sheet", "duplicate"] as const;

/** A game round this one screen. */
export function Setup() {
  const preset = PRESETS[lastPreset.value];
  const [options, setOptions] = useState(preset.options);
  const [deck, setDeck] = useState(usualDeck.value);
  // A seat has no `level` until one is chosen for it: it follows the preset.
  const [seats, setSeats] = useState<NewSeat[]>([{ name: playerName.value }, { name: "" }]);
  const goToTable = useTableOpener();
  const change = (at: number, changes: NewSeat) =>
    setSeats(seats.map((seat, each) => (each === at ? { ...seat, ...changes } : seat)));
  const choose = (name: Preset) => {
    lastPreset.value = name;
    setOptions(withPreset(options, name));
  };
  // People at one screen would read each other's clues: the others get their own.
  const needsScreens = options.mode === "duplicate" && seats.filter(({ bot }) => !bot).length > 1;
  const start = () => {
    if (seats[0]?.name?.trim()) playerName.value = seats[0].name;
    const named = seats.map((seat, at) => ({
      level: preset.level,
      ...seat,
      ...(seat.bot || seat.name?.trim() ? {} : { name: t("player", { number: at + 1 }) }),
    }));
    const first = named.find(({ bot }) => !bot);
    const here = needsScreens ? named.filter((seat) => seat.bot || seat === first) : named;
    const startAtOnce = !(needsScreens && hasServer);
    return openTable({ seats: here, deck, options: { ...options } }, { startAtOnce });
  };
  return (
    <Page title={say("setup")}>
      <form class="stack" onSubmit={submitted(() => goToTable(start))}>
        <section class="paper stack">
          <h2>{t("lobby.players", { count: seats.length, most: MAX_SEATS })}</h2>
          <ul class="seats setup-seats plain-list">
            {seats.map((seat, at) => (
              <li key={at} class="row">
                {seat.bot ? (
                  <>
                    <Icon name="bot" />
                    <span class="sitter">
                      <Select
                        legend={say("bot.level")}
                        options={BOT_LEVELS}
                        value={seat.bot}
                        label={(bot) => t(`bot.${bot}`)}
                        onChange={(bot) => change(at, { bot })}
                      />
                    </span>
                  </>
                ) : (
                  <>
                    <NameField
                      optional
                      label={t("player", { number: at + 1 })}
                      value={seat.name ?? ""}
                      onInput={(name) => change(at, { name })}
                    />
                    <Select
                      legend={t("level.of", { name: seat.name || t("player", { number: at + 1 }) })}
                      options={CARD_LEVELS}
                      value={seat.level ?? preset.level}
                      label={(level) => t(`level.${level}.long`)}
                      onChange={(level) => change(at, { level })}
                    />
                  </>
                )}
                {seats.length > 1 && (
                  <IconButton
                    icon="close"
                    label={t("seat.remove", { name: seat.name || t("player", { number: at + 1 }) })}
                    onClick={() => setSeats(seats.filter((_, each) => each !== at))}
                  />
                )}
              </li>
            ))}
          </ul>
          {seats.length < MAX_SEATS && (
            <div class="row fill">
              <button
                type="button"
                class="button"
                onClick={() => setSeats([...seats, { name: "" }])}
              >
                + {say("setup.player")}
              </button>
              <button
                type="button"
                class="button"
                onClick={() => setSeats([...seats, { bot: preset.bot }])}
              >
                + {say("setup.bot")}
              </button>
            </div>
          )}
        </section>
        <section class="paper stack">
          <Choice
            legend={say("mode")}
            hideLegend
            options={MODES}
            value={options.mode}
            label={(mode) => say(`mode.${mode}`)}
            help={say(`mode.${options.mode}.help`)}
            onChange={(mode) => setOptions({ ...options, mode })}
          />
          {needsScreens && <p class="notice">{say("duplicate.screens")}</p>}
          {options.mode === "sheet" && (
            <PresetChoice
              value={followsPreset(options, lastPreset.value) ? lastPreset.value : undefined}
              onChange={choose}
            />
          )}
          <OptionsForm
            options={options}
            deck={decks.value.find((each) => each.name === deck) ?? { name: deck, title: deck }}
            onOptions={(changes) => setOptions({ ...options, ...changes })}
            onDeck={setDeck}
          />
        </section>
        <button type="submit" class="button primary big">
          {needsScreens ? say(`duplicate.${hasServer ? "open" : "challenge"}`) : t("lobby.start")}
        </button>
      </form>
    </Page>
  );
}
