/** The cabinet's tray, which holds the pot. With side pots, it opens a list of them all. */

import { chipStack } from "../shared/chips.js";
import { dialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { potParts, sidePotsLine } from "./pots.js";

/** @import { Frame } from "./types.js" */

// The letters that fit under the total, on the wide table and on the small ones.
const LONG_LINE = 31;
const SHORT_LINE = 14;
// From this amount, an upright phone's tray has no room for chips beside the total.
const LARGE_POT = 10_000;

/** @param {[string, number]} part */
const row = ([name, chips]) => h("tr", null, h("th", { scope: "row" }, name), h("td", null, number(chips)));

export function potTray() {
  const chips = chipStack(0);
  const total = h("strong", { class: "slot-pot num" });
  const long = h("small", { class: "long num" });
  const short = h("small", { class: "short num" });
  const rows = h("tbody");
  const openList = () => dialog({ title: "The pots", body: h("table", { class: "data" }, rows) });
  const plain = h("div", { class: "slot-pots" });
  const opener = h(
    "button",
    { type: "button", class: "bare slot-pots", title: "Show every pot", onclick: openList },
    long,
    short,
  );
  const element = h("div", { class: "slot-tray" }, chips, plain, opener);

  /** @param {Frame} frame */
  function draw(frame) {
    const { pot, pots, outcome } = frame;
    const divided = pots.length > 1;
    chips.amount = outcome ? 0 : pots.reduce((sum, each) => sum + each, 0);
    total.textContent = `Pot ${number(pot)}`;
    long.textContent = sidePotsLine(pots, LONG_LINE);
    short.textContent = sidePotsLine(pots, SHORT_LINE);
    (divided ? opener : plain).prepend(total);
    plain.hidden = divided;
    opener.hidden = !divided;
    element.classList.toggle("divided", divided);
    element.classList.toggle("full", divided || pot >= LARGE_POT);
    fill(rows, potParts(frame).map(row), row(["In all", pot]));
  }

  return { element, chips, draw };
}
