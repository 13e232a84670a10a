/** What a screen shows when it is waiting, empty or broken. */

import { cardRow } from "./cards.js";
import { h } from "./dom.js";
import { button } from "./forms.js";
import { messageOf } from "./http.js";
import { icon } from "./icons.js";

/** @import { Child } from "./types.js" */

/** @param {string} title @param {Child} text @param {Child[]} actions */
export function emptyState(title, text, ...actions) {
  const fan = h("div", { class: "fan", "aria-hidden": true }, cardRow([null, null, null]));
  return state(fan, title, text, actions);
}

/** @param {unknown} error @param {() => unknown} [retry] */
export function errorState(error, retry) {
  const again = retry && button("Try again", retry, { kind: "primary", icon: "refresh" });
  const element = state(icon("warning"), "That did not work", messageOf(error), [again]);
  element.setAttribute("role", "alert");
  return element;
}

/** @param {Node} picture @param {string} title @param {Child} text @param {Child[]} actions */
function state(picture, title, text, actions) {
  const words = [h("h2", null, title), h("p", null, text)];
  return h("div", { class: "state" }, picture, words, h("div", { class: "row" }, actions));
}

/** @param {string} text */
export function spinner(text) {
  return h("div", { class: "waiting", role: "status" }, h("span", { class: "spinner" }), text);
}

/** @param {string} label @param {() => void} [onCancel] */
export function progressBar(label, onCancel) {
  const bar = h("progress", { max: 1, value: 0, "aria-label": label });
  const cancel = onCancel && button("Cancel", onCancel, { small: true });
  return {
    element: h("div", { class: "progress" }, h("span", null, label), bar, cancel),
    /** @param {number} fraction */
    set(fraction) {
      bar.value = fraction;
    },
  };
}
