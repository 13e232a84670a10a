/** The chips and buttons on the rail in front of the player. */

import { chip } from "../../shared/chips.js";
import { menu } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { money } from "../../shared/format.js";
import { allow, button, relabel } from "../../shared/forms.js";
import { CHIP_VALUES, coachMode, defaultChip, setDefaultChip } from "../preferences.js";
import { ACTIONS, BET_SIZES } from "../words.js";

/** @import { controlsDisplay } from "./display.js" */
/** @import { Moves } from "./moves.js" */

/** @param {Moves} moves */
export function controls(moves) {
  const chips = CHIP_VALUES.map(chipButton);
  const multiples = BET_SIZES.map((times) => button(`${times}x`, () => moves.choose(times)));
  const rack = h("div", { class: "cc-rack", role: "group", "aria-label": "Default chip" }, chips);
  const sizes = h("div", { class: "cc-sizes", role: "group", "aria-label": "Size of the bet" }, multiples);
  const coach = button("Coach", () => menu(coach, moves.coachChoices()), { icon: "book", big: true });
  const hint = button("Hint", () => moves.hint(), { icon: "hint", big: true });
  const clear = button("Clear", () => moves.clear(), { big: true });
  const fold = button("Fold", () => moves.fold(), { kind: "danger", big: true, key: "F" });
  const confirm = button("Deal", () => moves.confirm(), { kind: "primary", big: true, key: "Enter" });
  const elements = [
    h("div", { class: "cc-choices" }, rack, sizes),
    h("div", { class: "cc-buttons" }, coach, hint, clear, fold, confirm),
  ];

  /** @param {ReturnType<typeof controlsDisplay>} shown */
  function update(shown) {
    const { inRound, deciding, advised, hints } = shown;
    for (const element of [rack, coach, clear]) element.hidden = inRound;
    for (const element of [sizes, hint, fold]) element.hidden = !inRound;
    for (const [i, value] of CHIP_VALUES.entries())
      chips[i].setAttribute("aria-pressed", String(value === defaultChip()));
    for (const [i, times] of BET_SIZES.entries()) {
      allow(multiples[i], shown.sizes.includes(times));
      multiples[i].setAttribute("aria-pressed", String(times === shown.times));
      multiples[i].classList.toggle("advised", advised.includes(ACTIONS[times]));
    }
    fold.classList.toggle("advised", advised.includes("fold"));
    coach.classList.toggle("on", coachMode() !== "off");
    hint.title = hints.title;
    allow(hint, deciding && hints.allowed);
    allow(fold, deciding);
    allow(clear, shown.clear.allowed);
    relabel(clear, shown.clear.label);
    allow(confirm, shown.confirm.allowed);
    relabel(confirm, shown.confirm.label);
  }
  return { elements, update };
}

/** @param {number} value */
function chipButton(value) {
  const props = { type: "button", class: "bare", "aria-label": `${money(value)} chip` };
  return h("button", { ...props, onclick: () => setDefaultChip(value) }, chip(value));
}
