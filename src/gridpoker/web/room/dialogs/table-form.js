/** The form for a table's options, which are the game's, and its settings, which are the room's. */

import { h } from "../../shared/dom.js";
import { field, select, toggle } from "../../shared/forms.js";
import { clockLength, hintSettings, hintsOf } from "../state/settings.js";

/** @import { Game, Json, Settings } from "../../shared/types.js" */

const CLOCK_SECONDS = [15, 30, 60, 120, 300, 900];

const HINT_CHOICES = [
  ["off", "Off"],
  ["alone", "When playing alone"],
  ["everyone", "For everyone"],
];

/** @type {["take_backs" | "computers_wait", string, string][]} */
const SWITCHES = [
  ["take_backs", "Allow take-backs", "The other people must agree to each one."],
  ["computers_wait", "Tell Computer to Move", "A computer waits for MOVE or Enter."],
];

/** @param {Game} game @param {Json} options @param {Partial<Settings>} settings */
export async function tableForm(game, options, settings) {
  const own = await game.optionsForm?.(options);
  const clock = clockChoice(settings.clock ?? null);
  const hints = select(HINT_CHOICES, hintsOf(settings));
  const switches = SWITCHES.filter(([key]) => game.settings.includes(key)).map(([key, label, hint]) => ({
    key,
    control: toggle(label, settings[key] ?? false, null, hint),
  }));
  const element = h(
    "fieldset",
    { class: "column table-form" },
    own && h("div", { class: "own-options" }, own.element),
    game.settings.includes("clock") && field("Turn clock", clock),
    game.settings.includes("hints") && field("Hints", hints, "Between people, everyone sees who takes one."),
    switches.map(({ control }) => control),
  );
  return {
    element,
    read: async () => ({
      options: own ? await own.read() : options,
      settings: {
        clock: clock.value ? Number(clock.value) : null,
        ...hintSettings(hints.value),
        ...Object.fromEntries(switches.map(({ key, control }) => [key, control.checked])),
      },
    }),
  };
}

/** @param {number | null} current */
function clockChoice(current) {
  const lengths = [...new Set([...CLOCK_SECONDS, current ?? CLOCK_SECONDS[0]])].sort((a, b) => a - b);
  return select([["", "No clock"], ...lengths.map((s) => [s, clockLength(s)])], current ?? "");
}
