/** Telling screen readers what happened. */

import { h } from "./dom.js";

const LINES_KEPT = 12;
const log = h("div", { class: "sr-only", id: "announcements", "aria-live": "polite" });
document.body.append(log);

/** @param {string} text */
export function announce(text) {
  log.append(h("p", null, text));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}
