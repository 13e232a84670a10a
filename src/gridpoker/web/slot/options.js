/** The host's choices for a table. The server checks them. */

import { RANKS } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { capital } from "../shared/format.js";
import { field, numberInput, segmented, select, toggle } from "../shared/forms.js";
import { LAYOUTS, rankPlural, stakes } from "./words.js";

/** @import { Options } from "./types.js" */

/** @type {Options} */
const DEFAULTS = {
  layout: "slot_machine",
  wild: "7",
  hilo: false,
  eight_or_better: false,
  hole_cards: "any",
  limit: "fixed",
  small_blind: 1,
  big_blind: 2,
  ante: 0,
  stack: 200,
};
const AMOUNTS = { small_blind: "Small blind", big_blind: "Big blind", ante: "Ante", stack: "Starting stack" };

/** @param {Partial<Options>} given */
export function optionsForm(given) {
  const options = { ...DEFAULTS, ...given };
  const wilds = [["none", "None"], ...[...RANKS].map((rank) => [rank, capital(rankPlural(rank))])];
  const wild = select(wilds, options.wild);
  const titles = Object.entries(LAYOUTS).map(
    ([name, { title }]) => /** @type {[string, string]} */ ([name, title]),
  );
  const layout = segmented("Layout", titles, String(options.layout), (name) => {
    wild.value = name === DEFAULTS.layout ? DEFAULTS.wild : "none";
  });
  const hilo = segmented(
    "The pot goes to",
    [
      [false, "High hand"],
      [true, "High and low"],
    ],
    options.hilo,
  );
  const qualifier = toggle(
    "Eight or better",
    options.eight_or_better,
    null,
    "A low needs five different cards, 8 or under",
  );
  const limit = segmented(
    "Betting",
    [
      ["fixed", "Fixed limit"],
      ["pot", "Pot limit"],
      ["no", "No limit"],
    ],
    options.limit,
  );
  const holeCards = select(
    [
      ["any", "Any mix"],
      ["exactly_two", "Exactly two"],
    ],
    options.hole_cards,
  );
  const amounts = Object.entries(AMOUNTS).map(([key, label]) => {
    const input = numberInput(options[/** @type {keyof typeof AMOUNTS} */ (key)], { min: 0 });
    return { key, label, input };
  });
  const note = h("small", { class: "muted" });

  /** @returns {Options} */
  function current() {
    const choices = {
      layout: layout.value,
      wild: wild.value,
      hilo: hilo.value,
      eight_or_better: hilo.value && qualifier.checked,
      hole_cards: holeCards.value,
      limit: limit.value,
    };
    const chips = Object.fromEntries(amounts.map(({ key, input }) => [key, input.valueAsNumber]));
    return /** @type {Options} */ ({ ...choices, ...chips });
  }

  const unreadable = () =>
    amounts.find(({ input }) => !Number.isInteger(input.valueAsNumber) || input.valueAsNumber < 0);

  function refresh() {
    qualifier.hidden = !hilo.value;
    const bets = limit.value === "fixed" ? ": the bet doubles for the last two rounds." : ".";
    note.textContent = unreadable() ? "" : stakes(current()) + bets;
  }

  const element = h(
    "div",
    { class: "column", oninput: refresh },
    layout,
    hilo,
    qualifier,
    limit,
    h(
      "div",
      { class: "form-grid" },
      amounts.map(({ label, input }) => field(label, input)),
      field("Wild cards", wild),
      field("Hole cards that play", holeCards),
    ),
    note,
  );
  refresh();

  return {
    element,
    read() {
      const bad = unreadable();
      if (bad) throw new Error(`${bad.label} must be a whole number of chips.`);
      return current();
    },
  };
}
