/** The scoresheet, and the count at the end of a game. */

import { fill, h } from "../shared/dom.js";
import { FORFEITS } from "../shared/forfeits.js";
import { capital, signed, tone } from "../shared/format.js";
import { dataTable } from "../shared/forms.js";
import { nameTag } from "../shared/seat.js";
import { shortName } from "../shared/short-names.js";
import { cardList, handList } from "./pictures.js";
import { resignationOf, resignationsAt, runningTotals } from "./turns.js";
import { resignationWord, turnText, whoWon, whyOver } from "./words.js";

/** @import { Child } from "../shared/types.js" */
/** @import { Cards, Turn, View } from "./wire.js" */

// A longer word would be broken across two lines of the result's heading.
const HEADING_LETTERS = 15;
const FIRST_MOVE =
  "Open through the star with a pair, two pairs, three or four of a kind, or any five-card hand.";

/** @param {Turn} turn @param {Cards} board */
function moveOf(turn, board) {
  if (!turn.hand) return [capital(turnText(turn)), " ", cardList(turn.thrown)];
  return [h("span", { class: "xc-where" }, turn.move.split(" ")[0]), handList(turn, board)];
}

/** @param {string[]} names @param {number} player */
const who = (names, player) => h("span", { class: "xc-who" }, nameTag(names[player], names));

/** @param {Child} name @param {Child} what @param {number | null} score @param {number} total */
function entry(name, what, score, total) {
  return [
    name,
    h("b", { class: "num" }, score !== null && signed(score)),
    h("span", null, what),
    h("span", { class: "num muted" }, h("span", { class: "sr-only" }, "total "), total),
  ];
}

/** The count of the racks, or else how the game was cut short. @param {View} view @param {string[]} names */
function lastLines(view, names) {
  const { ending, scores } = view;
  if (!ending) return null;
  if (!ending.counted.length) return h("li", { class: "muted" }, `${whoWon(view, names)}.`);
  return ending.counted.map((player) => {
    const rack = ending.racks[player];
    const what = rack.length ? ["Left with ", cardList(rack)] : "Went out";
    return h("li", null, entry(who(names, player), what, ending.adjustments[player], scores[player]));
  });
}

/** @param {(turn: number) => void} [onPick] called with the number of a turn, from 0 */
export function createScoresheet(onPick) {
  const list = h("ol", { class: "xc-turns scrolls", "aria-label": "Turns", tabindex: 0 });
  const element = h("section", { class: "xc-sheet" }, list);
  let drawnKey = "";
  /** @type {HTMLElement[]} */
  let turns = [];
  return {
    element,

    /** @param {View} view @param {string[]} names */
    show(view, names) {
      const key = JSON.stringify([view.turns, view.resignations, view.ending, names]);
      if (key === drawnKey) return;
      drawnKey = key;
      const totals = runningTotals(view);
      turns = view.turns.map((turn, number) => {
        const parts = entry(
          who(names, turn.player),
          moveOf(turn, view.board),
          turn.score,
          totals[number + 1][turn.player],
        );
        return h("li", { class: onPick && "xc-pickable", onclick: () => onPick?.(number) }, parts);
      });
      const rows = totals.map((scores, count) => [
        resignationsAt(view, count).map((gone) =>
          h("li", null, entry(who(names, gone.player), FORFEITS[gone.how].result, null, scores[gone.player])),
        ),
        turns[count],
      ]);
      const blank = !turns.length && !view.resignations.length && !view.ending;
      const invitation = h("li", { class: "xc-blank muted" }, h("b", null, "No moves yet"), FIRST_MOVE);
      fill(list, blank ? invitation : [rows, lastLines(view, names)]);
      requestAnimationFrame(() => list.scrollTo(0, list.scrollHeight));
    },

    /** @param {number | null} turn */
    mark(turn) {
      for (const [number, row] of turns.entries()) {
        row.classList.toggle("xc-picked", number === turn);
        if (number === turn) row.scrollIntoView({ block: "nearest" });
      }
    },
  };
}

/** Who won, and what the racks added or cost. @param {View} view @param {string[]} names @param {string} [note] */
export function finalCount(view, names, note = "") {
  const { ending, scores } = view;
  if (!ending) return null;
  const isOut = (/** @type {number} */ player) => Number(resignationOf(view, player) !== undefined);
  const players = [...names.keys()].sort((a, b) => isOut(a) - isOut(b) || scores[b] - scores[a]);
  const counted = ending.counted.length > 0;
  const rows = players.map((player) => {
    const [change, gone] = [ending.adjustments[player], resignationOf(view, player)];
    const left = gone
      ? h("span", { class: "muted" }, resignationWord(gone))
      : counted && cardList(ending.racks[player]);
    const sum = [scores[player] - change, !gone && h("span", { class: tone(change) }, signed(change))];
    return [[who(names, player), left], ...(counted ? sum : []), h("b", null, scores[player])];
  });
  const short = names.map((name) =>
    name.split(" ").some((word) => word.length > HEADING_LETTERS)
      ? shortName(name, names, HEADING_LETTERS)
      : name,
  );
  return [
    h("h2", null, whoWon(view, short)),
    h("p", { class: "muted" }, `${whyOver(view, names)} ${note}`.trim()),
    dataTable(counted ? ["Cards left", "Played", "Racks", "Total"] : ["Player", "Total"], rows),
  ];
}
