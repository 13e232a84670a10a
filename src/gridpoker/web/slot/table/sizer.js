/** Choosing the size of a bet in pot limit and no limit. */

import { h } from "../../shared/dom.js";
import { button, numberInput } from "../../shared/forms.js";

/** @import { Sizes } from "../types.js" */

/** @type {[keyof Sizes, string][]} */
const PRESETS = [
  ["min", "Min"],
  ["half_pot", "½ pot"],
  ["pot", "Pot"],
  ["max", "All-in"],
];
// The slider is logarithmic, so that ordinary bets are not crowded into its first few pixels.
const NOTCHES = 100;

/** @param {() => void} onChange @param {() => void} onEnter */
export function betSizer(onChange, onEnter) {
  /** @type {Sizes} */
  let sizes = { min: 1, half_pot: 1, pot: 1, max: 1 };
  let step = 1;
  const typed = numberInput(1);
  typed.setAttribute("aria-label", "Size of the bet");
  const slider = h("input", { type: "range", min: 0, max: NOTCHES, "aria-label": "Slide to size the bet" });
  const presets = PRESETS.map(([size, label], index) =>
    button(label, () => set(sizes[size]), { small: true, key: String(index + 1) }),
  );
  const element = h("div", { class: "slot-sizer" }, h("div", null, presets), slider, typed);

  /** The typed amount, or null if it is not one that may be bet. */
  function value() {
    const chips = typed.valueAsNumber;
    return Number.isInteger(chips) && chips >= sizes.min && chips <= sizes.max ? chips : null;
  }

  function changed() {
    const chips = value();
    typed.setAttribute("aria-invalid", String(chips === null));
    slider.setAttribute("aria-valuetext", typed.value);
    for (const [index, [size]] of PRESETS.entries()) {
      presets[index].setAttribute("aria-pressed", String(sizes[size] === chips));
    }
    onChange();
  }

  function slide() {
    const chips = value() ?? sizes.min;
    slider.value = String((NOTCHES * Math.log(chips / sizes.min)) / Math.log(sizes.max / sizes.min));
  }

  /** @param {number} chips */
  function set(chips) {
    typed.value = String(Math.min(Math.max(chips, sizes.min), sizes.max));
    slide();
    changed();
  }

  slider.addEventListener("input", () => {
    typed.value = String(Math.round(sizes.min * (sizes.max / sizes.min) ** (slider.valueAsNumber / NOTCHES)));
    changed();
  });
  typed.addEventListener("input", () => {
    slide();
    changed();
  });
  typed.addEventListener("focus", () => typed.select());
  typed.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") onEnter();
    if (key === "Escape" || (key === "Enter" && value() !== null)) typed.blur();
  });

  return {
    element,
    value,

    /** @param {Sizes} offered @param {number} bigBlind @param {boolean} maxIsAllIn */
    reset(offered, bigBlind, maxIsAllIn) {
      [sizes, step] = [offered, bigBlind];
      Object.assign(typed, { min: sizes.min, max: sizes.max });
      presets[3].hidden = !maxIsAllIn;
      set(sizes.min);
    },

    /** Whether the key was one of the sizer's. @param {string} key */
    press(key) {
      const preset = PRESETS[Number(key) - 1];
      const nudge = { arrowup: step, arrowdown: -step }[key];
      if (preset) set(sizes[preset[0]]);
      else if (nudge) set((value() ?? sizes.min) + nudge);
      else if (key === "a") typed.focus();
      return Boolean(preset || nudge || key === "a");
    },
  };
}
