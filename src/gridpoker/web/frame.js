/** The header and main area that every screen shares. */

import { closeDialogs } from "./shared/dialog.js";
import { fill, h } from "./shared/dom.js";
import { keepFitted } from "./shared/fit-header.js";

/** @import { Child } from "./shared/types.js" */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {string[]} */
let titleParts = [];
let call = "";

/** @param {string[]} parts the most particular first */
export function setTitle(...parts) {
  titleParts = parts;
  document.title = [call, ...parts, "gridpoker"].filter(Boolean).join(" · ");
}

/** Start the title of every page with these words, until they are set to nothing. @param {string} words */
export function setCall(words) {
  call = words;
  setTitle(...titleParts);
}

/**
 * Replace the screen, and give its empty main area. A stage is felt that fills the window.
 * @param {{ header?: Child, stage?: boolean }} screen
 */
export function showScreen({ header, stage = false }) {
  const brand = h(
    "a",
    { class: "brand", href: "/", "aria-label": "gridpoker front page" },
    h("img", { src: "/static/icon.svg", alt: "", width: 28, height: 28 }),
    h("span", null, "grid", h("b", null, "poker")),
  );
  const main = h("main", { class: stage ? "stage felt" : "page", tabindex: -1 });
  closeDialogs();
  app.className = stage ? "staged" : "";
  const top = h("header", { class: "top no-print" }, brand, header);
  fill(app, top, main);
  keepFitted(top);
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  return main;
}
