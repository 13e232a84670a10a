/** The host's choices for a table. The server checks them. */

import { RANKS } from "../shared/card-names.js";
import { CATALOG } from "../shared/catalog.js";
import { h } from "../shared/dom.js";
import { capital } from "../shared/format.js";
import { field, numberInput, segmented, select, toggle } from "../shared/forms.js";
import { LAYOUTS, rankPlural, stakes } from "./words.js";

/** @import { Options } from "./wire.js" */

const AMOUNTS = /** @type {const} */ ([
  ["small_blind", "Small blind"],
  ["big_blind", "Big blind"],
  ["ante", "Ante"],
  ["stack", "Starting stack"],
]);
const WILDS = [["none", "None"], ...[...RANKS].map((rank) => [rank, capital(rankPlural(rank))])];
/** @type {[string, string][]} */
const TITLES = Object.entries(LAYOUTS).map(([name, { title }]) => [name, title]);
/** @type {[boolean, string][]} */
const SPLITS = [
  [false, "High hand"],
  [true, "High and low"],
];
/** @type {[Options["limit"], string][]} */
const LIMITS = [
  ["fixed", "Fixed limit"],
  ["pot", "Pot limit"],
  ["no", "No limit"],
];
const HOLE_CARD_RULES = [
  ["any", "Any mix"],
  ["exactly_two", "Exactly two"],
];

/** @param {Partial<Options>} given */
export function optionsForm(given) {
  /** @type {Options} */
  const defaults = CATALOG.slot.options;
  const options = { ...defaults, ...given };
  const wild = select(WILDS, options.wild);
  const layout = segmented("Layout", TITLES, String(options.layout), (name) => {
    wild.value = name === defaults.layout ? defaults.wild : "none";
  });
  const hilo = segmented("The pot goes to", SPLITS, options.hilo);
  const lowNeeds = "A low needs five different cards, 8 or under";
  const qualifier = toggle("Eight or better", options.eight_or_better, null, lowNeeds);
  const limit = segmented("Betting", LIMITS, options.limit);
  const holeCards = select(HOLE_CARD_RULES, options.hole_cards);
  const amounts = AMOUNTS.map(([key, label]) => ({
    key,
    label,
    input: numberInput(options[key], { min: 0 }),
  }));
  const note = h("small", { class: "muted" });

  function current() {
    return /** @type {Options} */ ({
      layout: layout.value,
      wild: wild.value,
      hilo: hilo.value,
      eight_or_better: hilo.value && qualifier.checked,
      hole_cards: holeCards.value,
      limit: limit.value,
      ...Object.fromEntries(amounts.map(({ key, input }) => [key, input.valueAsNumber])),
    });
  }

  const unreadable = () =>
    amounts.find(({ input }) => !Number.isInteger(input.valueAsNumber) || input.valueAsNumber < 0);

  function refresh() {
    qualifier.hidden = !hilo.value;
    const bets = limit.value === "fixed" ? ": the bet doubles for the last two rounds." : ".";
    note.textContent = unreadable() ? "" : stakes(current()) + bets;
  }

  function read() {
    const bad = unreadable();
    if (bad) throw new Error(`${bad.label} must be a whole number of chips.`);
    return current();
  }

  refresh();
  const grid = h(
    "div",
    { class: "form-grid" },
    amounts.map(({ label, input }) => field(label, input)),
    field("Wild cards", wild),
    field("Hole cards that play", holeCards),
  );
  const element = h("div", { class: "column", oninput: refresh }, layout, hilo, qualifier, limit, grid, note);
  return { element, read };
}
