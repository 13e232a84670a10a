/** A whole game at a glance: each player's slips, the lead, the points given away, and the turns. */

import { barChart, lineChart } from "../../../shared/chart.js";
import { fill, h } from "../../../shared/dom.js";
import { number, signed } from "../../../shared/format.js";
import { nameTag } from "../../../shared/seat.js";
import { shortName } from "../../../shared/short-names.js";
import { resignationOf } from "../../turns.js";
import { resignationWord } from "../../words.js";
import { gradeBadge, moveText } from "../choices.js";
import { leads } from "./state.js";

/** @import { Grade, Grades, Recorded } from "../../wire.js" */
/** @typedef {(turn: number) => void} Go */

/** @type {Grade[]} */
const COUNTED = ["best", "inaccuracy", "mistake", "blunder"];
const LEAD_CHART_PX = 160;
const LOST_CHART_PX = 140;
const KEY_LETTERS = 14;

/** @param {number} player */
const colourOf = (player) => `var(--series-${player + 1})`;
/** @param {number} player */
const dot = (player) => h("i", { class: "review-dot", style: { "--colour": colourOf(player) } });

/** @param {Recorded} game @param {Go} go */
export function createOverview(game, go) {
  const players = h("section", { class: "glass review-players", "aria-label": "Players" });
  const lead = h("div");
  const lost = h("div");
  const list = h("ol", { class: "glass review-turns scrolls", "aria-label": "Turns" });
  return {
    players,
    list,
    charts: h("section", { class: "glass review-charts" }, h("h2", null, "Lead"), lead, lost),

    /** @param {Grades | null} grades */
    showGrades(grades) {
      fill(players, summaries(game, grades));
      fill(list, turnRows(game, grades, go));
      fill(lost, grades?.turns.length ? lostChart(grades, go) : null);
    },

    /** @param {number} turn */
    mark(turn) {
      fill(lead, leadChart(game, turn, go));
      const buttons = [...list.querySelectorAll("button")];
      for (const [index, row] of buttons.entries()) {
        row.ariaCurrent = index === turn ? "step" : null;
        row.tabIndex = index === Math.min(turn, buttons.length - 1) ? 0 : -1;
      }
      const row = buttons[turn]?.parentElement;
      if (row) list.scrollTop = row.offsetTop - list.clientHeight / 2 + row.clientHeight / 2;
      if (list.matches(":focus-within")) buttons[turn]?.focus({ preventScroll: true });
    },
  };
}

/** @param {Recorded} game @param {Grades | null} grades */
function summaries({ view, names }, grades) {
  return names.map((name, player) => {
    const theirs = grades?.turns.filter((turn) => turn.player === player) ?? [];
    const counts = COUNTED.map((grade) =>
      h("span", null, gradeBadge(grade, true), theirs.filter((turn) => turn.grade === grade).length),
    );
    const lost = grades ? `gave away ${number(Math.round(grades.lost[player]))}` : "…";
    const accuracy = grades?.accuracy[player] ?? null;
    const gone = resignationOf(view, player);
    const badge = gone && h("span", { class: "badge" }, resignationWord(gone));
    return h(
      "div",
      null,
      h(
        "p",
        null,
        dot(player),
        h("b", null, nameTag(name, names)),
        badge,
        h("b", { class: "num" }, number(view.scores[player])),
      ),
      h(
        "p",
        { class: "num" },
        accuracy !== null &&
          h("span", { class: "review-accuracy" }, h("b", null, `${Math.round(accuracy)}%`), "accuracy"),
        h("span", { class: "muted" }, lost),
        grades && h("span", { class: "review-counts" }, counts),
      ),
    );
  });
}

/** @param {Recorded} game @param {Grades | null} grades @param {Go} go */
function turnRows({ view, names }, grades, go) {
  return view.turns.map((turn, index) => {
    const cells = [
      h("span", { class: "num muted" }, index + 1),
      dot(turn.player),
      h("span", { class: "sr-only" }, names[turn.player]),
      moveText(turn, view.board),
      h("b", { class: "num" }, signed(turn.score)),
      grades && (gradeBadge(grades.turns[index].grade, true) ?? h("span", { class: "review-ungraded" })),
    ];
    return h("li", null, h("button", { type: "button", tabindex: -1, onclick: () => go(index) }, cells));
  });
}

/** @param {Grades} grades @param {Go} go */
function lostChart({ turns }, go) {
  const bars = turns.map(({ lost, player }, index) => ({
    label: String(index + 1),
    value: Math.round(lost),
    colour: colourOf(player),
  }));
  const title = "Points given away";
  const chart = barChart({ label: `${title}, by turn`, bars, height: LOST_CHART_PX, onPick: go });
  return [h("h2", null, title), chart];
}

/** @param {Recorded} game @param {number} turn @param {Go} go */
function leadChart({ view, names }, turn, go) {
  // With two players only the one in front is drawn: the first above the line, the second below.
  const two = names.length === 2;
  const series = leads(view).map((byTurn, player) => ({
    name: shortName(names[player], names, KEY_LETTERS),
    colour: colourOf(player),
    area: two,
    points: byTurn.map((lead, at) => [at, two ? Math.max(lead, 0) * (player ? -1 : 1) : lead]),
  }));
  return lineChart({
    label: "The lead, by turn",
    series,
    xLabel: "Turn",
    height: LEAD_CHART_PX,
    zero: true,
    formatY: two ? (y) => number(Math.abs(y)) : signed,
    marker: Math.min(turn + 1, Math.max(...series.map(({ points }) => points.length)) - 1),
    onPick: (at) => go(at - 1),
  });
}
