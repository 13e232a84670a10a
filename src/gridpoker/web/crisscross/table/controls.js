/** The rail in front of the player: their bankroll, their chips and the buttons. */

import { chip } from "../../shared/chips.js";
import { menu } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { money } from "../../shared/format.js";
import { allow, button, relabel } from "../../shared/forms.js";
import {
  CHIP_VALUES,
  COACH_MODES,
  coachMode,
  defaultChip,
  setCoachMode,
  setDefaultChip,
} from "../preferences.js";

/**
 * @typedef {object} Offer what the player may do now
 * @property {"wagering" | "ready" | "deciding" | "waiting"} phase
 * @property {boolean} busy a request or a reveal is under way
 * @property {boolean} complete the spots hold enough to deal or bet
 * @property {number[]} bets the multiples allowed
 * @property {number} times the multiple chosen
 * @property {string[]} best what the hint advises
 * @property {boolean} hints
 * @property {boolean} inRound
 */

/** @param {{ confirm(): void, fold(): void, clear(): void, hint(): void, choose(times: number): void }} moves */
export function controls(moves) {
  const chips = CHIP_VALUES.map((value) =>
    h(
      "button",
      {
        type: "button",
        class: "bare",
        "aria-label": `${money(value)} chip`,
        onclick: () => setDefaultChip(value),
      },
      chip(value),
    ),
  );
  const multiples = [1, 2, 3].map((times) => button(`${times}x`, () => moves.choose(times)));
  const rack = h("div", { class: "cc-rack", role: "group", "aria-label": "Default chip" }, chips);
  const sizes = h("div", { class: "cc-sizes", role: "group", "aria-label": "Size of the bet" }, multiples);
  const coach = button("Coach", () => menu(coach, coachChoices()), { icon: "book", big: true });
  const hint = button("Hint", moves.hint, { icon: "hint", big: true });
  const clear = button("Clear", moves.clear, { big: true });
  const fold = button("Fold", moves.fold, { kind: "danger", big: true, key: "F" });
  const main = button("Deal", moves.confirm, { kind: "primary", big: true, key: "Enter" });
  const elements = [
    h("div", { class: "cc-choices" }, rack, sizes),
    h("div", { class: "cc-buttons" }, coach, hint, clear, fold, main),
  ];

  /** @param {Offer} offer */
  function update({ phase, busy, complete, bets, times, best, hints, inRound }) {
    const deciding = phase === "deciding" && !busy;
    for (const element of [rack, coach, clear]) element.hidden = inRound;
    for (const element of [sizes, hint, fold]) element.hidden = !inRound;
    for (const [i, element] of chips.entries())
      element.setAttribute("aria-pressed", String(CHIP_VALUES[i] === defaultChip()));
    for (const [i, element] of multiples.entries()) {
      allow(element, deciding && bets.includes(i + 1));
      element.setAttribute("aria-pressed", String(times === i + 1));
      element.classList.toggle("advised", best.includes(`${i + 1}x`));
    }
    fold.classList.toggle("advised", best.includes("fold"));
    coach.classList.toggle("on", coachMode() !== "off");
    hint.title = hints ? "" : "This table allows no hints";
    allow(hint, deciding && hints);
    allow(fold, deciding);
    allow(clear, !busy);
    allow(main, complete && !busy && (phase === "wagering" || phase === "deciding"));
    relabel(clear, phase === "ready" ? "Cancel" : "Clear");
    relabel(main, inRound ? "Bet" : "Deal");
  }
  return { elements, update };
}

function coachChoices() {
  return COACH_MODES.map(([mode, label]) => ({
    label,
    checked: mode === coachMode(),
    run: () => setCoachMode(mode),
  }));
}
