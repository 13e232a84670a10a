/** What each hand pays. */

import { dialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { dataTable } from "../shared/forms.js";
import { limitsText } from "./words.js";

/** @import { Options } from "./wire.js" */

const HANDS = [
  ["royal_flush", "Royal flush"],
  ["straight_flush", "Straight flush"],
  ["four_of_a_kind", "Four of a kind"],
  ["full_house", "Full house"],
  ["flush", "Flush"],
  ["straight", "Straight"],
  ["three_of_a_kind", "Three of a kind"],
  ["two_pair", "Two pair"],
  ["high_pair", "Pair of jacks or better"],
];

/** @param {Pick<Options, "pays" | "bonus">} options */
export function payTable({ pays, bonus }) {
  /** @param {number} odds */
  const toOne = (odds) => `${number(odds)} to 1`;
  const rows = [
    ...HANDS.map(([key, label]) => [label, toOne(pays[key]), toOne(bonus[key] ?? bonus.pair)]),
    ["Pair of 6s to 10s", "Push", toOne(bonus.pair)],
  ];
  return dataTable(["Hand", "Bets", "Bonus"], rows);
}

/** @param {Options} options */
export function openPayTable(options) {
  const note = h("p", null, "A winning hand also pays its ante 1 to 1. Anything under a pair of 6s loses.");
  const limits = h("p", { class: "muted" }, limitsText(options));
  dialog({ title: "Pay table", body: h("div", { class: "column" }, payTable(options), note, limits) });
}
