/** The scoresheet, and the count at the end of a game. */

import { fill, h } from "../shared/dom.js";
import { capital, signed, tone } from "../shared/format.js";
import { dataTable } from "../shared/forms.js";
import { cardList } from "./pictures.js";
import { cardsInOrder } from "./squares.js";
import { runningTotals } from "./turns.js";
import { turnText, whoWon, whyOver } from "./words.js";

/** @import { Child } from "../shared/types.js" */
/** @import { Turn, View } from "./wire.js" */

const FIRST_MOVE =
  "Open through the star with a pair, two pairs, three or four of a kind, or any five-card hand.";

/** @param {Turn} turn */
function moveOf(turn) {
  const cards = cardsInOrder(turn.cards);
  if (!cards.length) return [capital(turnText(turn)), " ", cardList(turn.thrown)];
  return [h("span", { class: "xc-where" }, turn.move.split(" ")[0]), cardList(cards)];
}

/** @param {string} name @param {Child} what @param {number} score @param {number} total */
function entry(name, what, score, total) {
  return [
    h("span", { class: "xc-who" }, name),
    h("b", { class: "num" }, signed(score)),
    h("span", null, what),
    h("span", { class: "num muted" }, h("span", { class: "sr-only" }, "total "), total),
  ];
}

/** @param {(turn: number) => void} [onPick] called with the number of a turn, from 0 */
export function createScoresheet(onPick) {
  const list = h("ol", { class: "xc-turns", "aria-label": "Turns", tabindex: 0 });
  const element = h("section", { class: "xc-sheet" }, list);
  let drawnKey = "";
  return {
    element,

    /** @param {View} view @param {string[]} names */
    show(view, names) {
      const key = JSON.stringify([view.turns, names]);
      if (key === drawnKey) return;
      drawnKey = key;
      const totals = runningTotals(view);
      const turns = view.turns.map((turn, number) => {
        const parts = entry(names[turn.player], moveOf(turn), turn.score, totals[number + 1][turn.player]);
        return h("li", { class: onPick && "xc-pickable", onclick: () => onPick?.(number) }, parts);
      });
      const counts = view.ending?.adjustments.map((change, player) => {
        const rack = view.ending?.racks[player] ?? [];
        const what = rack.length ? ["Left with ", cardList(rack)] : "Went out";
        return h("li", null, entry(names[player], what, change, view.scores[player]));
      });
      fill(
        list,
        turns,
        counts,
        !turns.length && h("li", { class: "xc-blank muted" }, h("b", null, "No moves yet"), FIRST_MOVE),
      );
      requestAnimationFrame(() => list.scrollTo(0, list.scrollHeight));
    },

    /** @param {number | null} turn */
    mark(turn) {
      for (const [number, row] of [...list.children].entries()) {
        row.classList.toggle("xc-picked", number === turn);
        if (number === turn) row.scrollIntoView({ block: "nearest" });
      }
    },
  };
}

/** Who won, and what the racks added or cost. @param {View} view @param {string[]} names */
export function finalCount(view, names) {
  const { ending, scores } = view;
  if (!ending) return null;
  const players = [...names.keys()].sort((a, b) => scores[b] - scores[a]);
  const rows = players.map((player) => {
    const change = ending.adjustments[player];
    return [
      [h("span", { class: "xc-who" }, names[player]), cardList(ending.racks[player])],
      scores[player] - change,
      h("span", { class: tone(change) }, signed(change)),
      h("b", null, scores[player]),
    ];
  });
  return [
    h("h2", null, whoWon(view, names)),
    h("p", { class: "muted" }, whyOver(view, names)),
    dataTable(["Cards left", "Played", "Racks", "Total"], rows),
  ];
}
