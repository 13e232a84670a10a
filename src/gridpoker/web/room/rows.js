/** The rows that link to tables and finished rounds, on the front page and in a table's history. */

import { h } from "../shared/dom.js";
import { ago, fewNames } from "../shared/format.js";
import { outcome, remarks } from "./state/result.js";

/** @import { Child, Game } from "../shared/types.js" */
/** @import { RoundSummary } from "./wire.js" */

/** @param {string} href @param {string} title @param {string[]} players @param {number} at @param {Child} status */
export function linkRow(href, title, players, at, status, remark = "") {
  const about = h("small", null, `${ago(at)} · ${fewNames(players)}`);
  const words = h("span", { class: "words" }, h("b", null, title), about, remark && h("small", null, remark));
  return h("li", null, h("a", { href }, words, status));
}

/** @param {RoundSummary} round @param {string} title @param {Game | undefined} game */
export function roundRow(round, title, game) {
  const { text, tone } = outcome(round, game?.scores);
  const result =
    tone === undefined ? h("span", { class: "muted outcome" }, text) : h("b", { class: ["num", tone] }, text);
  return linkRow(
    `/t/${round.table}/rounds/${round.number}`,
    title,
    Object.values(round.players),
    round.at,
    result,
    remarks(round),
  );
}
