/** What each hand pays. */

import { dialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { dataTable } from "../shared/forms.js";
import { HAND_NAMES, limitsText, toOne } from "./words.js";

/** @import { Options } from "./wire.js" */

/** @param {Pick<Options, "pays" | "bonus">} options */
export function payTable({ pays, bonus }) {
  const rows = [
    ...Object.entries(HAND_NAMES).map(([key, label]) => [
      label,
      toOne(pays[key]),
      toOne(bonus[key] ?? bonus.pair),
    ]),
    ["Pair of 6s to 10s", "Push", toOne(bonus.pair)],
  ];
  const table = dataTable(["Hand", "Bets", "Bonus"], rows);
  table.classList.add("cc-pays");
  return table;
}

/** @param {Options} options */
export function openPayTable(options) {
  const note = h("p", null, "A winning hand also pays its ante 1 to 1. Anything under a pair of 6s loses.");
  const limits = h("p", { class: "muted" }, limitsText(options));
  dialog({
    title: "Pay table",
    body: h("div", { class: "column cc-pay-sheet" }, payTable(options), note, limits),
  });
}
