/** Stepping through a finished game or hand. */

import { button } from "./forms.js";

/** @typedef {{ at(): number, end: number, go(to: number): unknown }} Steps */

/** @param {string} key @param {Steps} steps */
function target(key, { at, end }) {
  return { Home: 0, ArrowLeft: at() - 1, ArrowRight: at() + 1, End: end }[key];
}

/** The buttons for the first, previous, next and last steps. @param {Steps} steps */
export function stepButtons(steps, first = "First turn") {
  return [
    [first, "first", "Home"],
    ["Previous turn", "back", "ArrowLeft"],
    ["Next turn", "next", "ArrowRight"],
    ["End", "last", "End"],
  ].map(([label, icon, key]) =>
    button(label, () => steps.go(target(key, steps) ?? 0), { icon, iconOnly: true }),
  );
}

/** Take the step that a key asks for, and say whether it asked for one. @param {KeyboardEvent} event @param {Steps} steps */
export function stepByKey(event, steps) {
  const to = target(event.key, steps);
  if (to === undefined) return false;
  event.preventDefault();
  steps.go(to);
  return true;
}
