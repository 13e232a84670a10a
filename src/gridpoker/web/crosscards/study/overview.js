/** A whole game at a glance: each player's slips, the lead, the points given away, and the turns. */

import { barChart, lineChart } from "../../shared/chart.js";
import { fill, h } from "../../shared/dom.js";
import { number, signed } from "../../shared/format.js";
import { gradeBadge, moveText } from "./choices.js";

/** @import { Grade, Grades, Recorded } from "./types.js" */

/** @type {Grade[]} */
const COUNTED = ["best", "inaccuracy", "mistake", "blunder"];

/** @param {number} player */
const colourOf = (player) => `var(--series-${player + 1})`;
/** @param {number} player */
const dot = (player) => h("i", { class: "review-dot", style: { "--colour": colourOf(player) } });

/** Each player's lead over the best of the others: at the start, after each turn, and in the end. @param {Recorded} game */
function leads({ view, names }) {
  const totals = [names.map(() => 0)];
  for (const { player, score } of view.turns) {
    totals.push(totals[totals.length - 1].map((total, each) => total + (each === player ? score : 0)));
  }
  if (view.ending) totals.push(view.scores);
  return names.map((name, player) => ({
    name,
    colour: colourOf(player),
    area: names.length === 2,
    points: totals.map((scores, turn) => {
      const lead = scores[player] - Math.max(...scores.filter((_, other) => other !== player));
      // Of two players only the one in front is drawn, the second below the line.
      return [turn, names.length === 2 ? Math.max(lead, 0) * (player ? -1 : 1) : lead];
    }),
  }));
}

/** @param {Recorded} game @param {(turn: number) => void} go */
export function createOverview(game, go) {
  const { view, names } = game;
  const series = leads(game);
  const players = h("section", { class: "glass review-players", "aria-label": "Players" });
  const lead = h("div");
  const lost = h("div");
  const list = h("ol", { class: "glass review-turns", "aria-label": "Turns" });
  const charts = h("section", { class: "glass review-charts" }, h("h2", null, "Lead"), lead, lost);

  /** @param {number} player @param {Grades | null} grades */
  function summary(player, grades) {
    const mine = grades?.turns.filter((turn) => turn.player === player) ?? [];
    const counts = COUNTED.map((grade) =>
      h("span", null, gradeBadge(grade, true), mine.filter((turn) => turn.grade === grade).length),
    );
    const given = grades && Math.round(grades.lost[player]);
    return h(
      "div",
      null,
      h(
        "p",
        null,
        dot(player),
        h("b", null, names[player]),
        h("b", { class: "num" }, number(view.scores[player])),
      ),
      h(
        "p",
        { class: "num" },
        h("span", { class: "muted" }, given === null ? "…" : `gave away ${number(given)}`),
        grades && counts,
      ),
    );
  }

  return {
    players,
    charts,
    list,

    /** @param {Grades | null} grades */
    grade(grades) {
      fill(
        players,
        names.map((_, player) => summary(player, grades)),
      );
      const rows = view.turns.map((turn, index) => {
        const cells = [
          h("span", { class: "num muted" }, index + 1),
          dot(turn.player),
          h("span", { class: "sr-only" }, names[turn.player]),
          moveText(turn),
          h("b", { class: "num" }, signed(turn.score)),
          grades && gradeBadge(grades.turns[index].grade, true),
        ];
        return h("li", null, h("button", { type: "button", tabindex: -1, onclick: () => go(index) }, cells));
      });
      fill(list, rows);
      const bars = grades?.turns.map((turn, index) => ({
        label: String(index + 1),
        value: Math.round(turn.lost),
        colour: colourOf(turn.player),
      }));
      const label = "Points given away";
      fill(
        lost,
        bars?.length
          ? [h("h2", null, label), barChart({ label: `${label}, by turn`, bars, height: 140, onPick: go })]
          : null,
      );
    },

    /** @param {number} turn */
    mark(turn) {
      const formatY = names.length === 2 ? (/** @type {number} */ y) => number(Math.abs(y)) : signed;
      const marker = Math.min(turn + 1, series[0].points.length - 1);
      const onPick = (/** @type {number} */ at) => go(at - 1);
      fill(
        lead,
        lineChart({
          label: "The lead, by turn",
          series,
          xLabel: "Turn",
          height: 160,
          zero: true,
          formatY,
          marker,
          onPick,
        }),
      );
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
