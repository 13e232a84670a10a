/** The player's own choices for Criss Cross. */

import { h } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { segmented, toggle } from "../shared/forms.js";
import { pref, setPref } from "../shared/prefs.js";

export const CHIP_VALUES = [5, 10, 25, 50, 100];
/** @type {[string, string][]} */
export const COACH_MODES = [
  ["off", "Off"],
  ["warn", "Warn before"],
  ["grade", "Grade after"],
];

export const defaultChip = () => pref("crisscross.chip", CHIP_VALUES[0]);
/** @param {number} value */
export const setDefaultChip = (value) => setPref("crisscross.chip", value);
export const slowRoll = () => pref("crisscross.slowRoll", false);
export const coachMode = () => pref("crisscross.coach", String("off"));
/** @param {string} mode */
export const setCoachMode = (mode) => setPref("crisscross.coach", mode);

export function preferences() {
  /** @type {[number, string][]} */
  const chips = CHIP_VALUES.map((value) => [value, money(value)]);
  const setSlowRoll = (/** @type {boolean} */ on) => setPref("crisscross.slowRoll", on);
  return h(
    "div",
    { class: "column" },
    segmented("Default chip", chips, defaultChip(), setDefaultChip),
    toggle("Player Slow Roll", slowRoll(), setSlowRoll, "Your cards come face down, and you turn each one."),
    segmented("Coach", COACH_MODES, coachMode(), setCoachMode),
  );
}
