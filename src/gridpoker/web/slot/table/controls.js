/** The buttons to fold, call and raise, with the size of the bet and a line about whose turn it is. */

import { fill, h } from "../../shared/dom.js";
import { allow, button, relabel } from "../../shared/forms.js";
import { buttonsDisplay, statusText, storyLines } from "./display.js";
import { BetSizer } from "./sizer.js";

/** @import { Moves } from "./moves.js" */
/** @import { State } from "./state.js" */

/** @param {HTMLElement} control @param {{ label: string, allowed: boolean }} shown */
function offer(control, { label, allowed }) {
  allow(control, allowed);
  relabel(control, label);
}

/** @param {Moves} moves @param {(seat: number) => string} name @param {() => void} redraw */
export function controls(moves, name, redraw) {
  const fold = button("Fold", () => moves.fold(), { big: true, key: "F" });
  const call = button("Check", () => moves.call(), { big: true, key: "C", kind: "primary" });
  const raise = button("Bet", () => moves.raise(sizer), { big: true, key: "R" });
  /** @type {BetSizer} */
  const sizer = new BetSizer(redraw, () => moves.raise(sizer));
  const story = h("div", {
    class: "slot-story scrolls",
    role: "group",
    "aria-label": "Latest moves",
    tabindex: 0,
  });
  const status = h("p", { class: "slot-status" });
  const buttons = h("div", { class: "slot-actions" }, fold, call, raise);
  const element = h("div", { class: "slot-controls" }, story, status, sizer.element, buttons);
  const showLatest = () => story.scrollTo(0, story.scrollHeight);
  new ResizeObserver(showLatest).observe(story);

  /** @param {State} state */
  function draw(state) {
    const shown = buttonsDisplay(state, sizer.value);
    offer(fold, shown.fold);
    fold.classList.toggle("danger", shown.fold.costly);
    if (shown.fold.pressed === null) fold.removeAttribute("aria-pressed");
    else fold.setAttribute("aria-pressed", String(shown.fold.pressed));
    offer(call, shown.call);
    call.classList.toggle("primary", shown.call.allowed);
    offer(raise, shown.raise);
    sizer.element.hidden = !shown.sizing;
    status.hidden = shown.sizing;
    status.textContent = statusText(state, name);
    status.classList.toggle("yours", shown.call.allowed);
    buttons.hidden = shown.hidden;
    story.hidden = !shown.hidden;
    const lines = storyLines(state, name);
    if (lines) fill(story, ...lines.map((line) => h("p", null, line)));
    showLatest();
  }

  return { element, sizer, draw };
}
