/** The player's accuracy from game to game, and the kinds of thing that they miss. */

import { lineChart } from "../../shared/chart.js";
import { fill, h } from "../../shared/dom.js";
import { ago, capital, number, plural } from "../../shared/format.js";
import { dataTable } from "../../shared/forms.js";
import { isAbort } from "../../shared/http.js";
import { navigate } from "../../shared/router.js";
import { emptyState, errorState, progressBar } from "../../shared/states.js";
import { figures, heading, note, section } from "../../shared/study-layout.js";
import { reviewLink } from "../records.js";
import { together } from "../words.js";
import { trendFigure } from "./grades.js";
import { ownStatistics } from "./requests.js";

/** @import { GameAccuracy, Miss, MissCount, Statistics } from "../wire.js" */
/** @import { Visit } from "./types.js" */

const CHART_HEIGHT = 220;
/** @type {Record<Miss, string>} */
const ADVICE = {
  five_cards: "Look for a flush, a straight or a full house first, also through cards on the board.",
  crossing: "Cards laid alongside others score in two or more hands at once.",
  joker: "Save a joker for a big hand, and spend it when one is there.",
  exchange: "With a poor rack, an exchange may beat a small score. Keep the start of a big hand.",
  opening: "See which multipliers your move puts within the next player's reach.",
  kept: "Play low cards away, and keep those that are near a five-card hand.",
  score: "Try each multiplier within reach before you settle on a move.",
  endgame: "Once the bag is empty, the unseen cards are the other rack. Plan both sides.",
};

/** @param {number} accuracy */
const mark = (accuracy) => `${Math.round(accuracy)}%`;

/** @param {Visit} visit */
export function statistics({ signal }) {
  const body = h("div", { class: "column" });

  async function load() {
    const bar = progressBar("Grading your games");
    fill(body, bar.element);
    try {
      fill(body, report(await ownStatistics({ onProgress: bar.set, signal })));
    } catch (error) {
      if (!isAbort(error)) fill(body, errorState(error, load));
    }
  }

  load();
  const top = heading("Statistics", "How near your latest games came to the engine's play.");
  return h("div", { class: "column" }, top, body);
}

/** @param {Statistics} stats */
function report(stats) {
  const { games, accuracy, misses } = stats;
  if (accuracy === null) {
    const words = "Finish a game, and see here how accurate you were and what you miss most.";
    return emptyState("No games yet", words, h("a", { class: "btn primary", href: "/" }, "Go and play"));
  }
  const latest = games[games.length - 1];
  const slips = misses.reduce((sum, { count }) => sum + count, 0);
  const [commonest] = misses;
  return [
    figures([
      { label: "Accuracy", value: mark(accuracy), note: `over ${plural(games.length, "game")}` },
      { label: "Last game", value: mark(latest.accuracy), note: plural(latest.slips, "slip") },
      trendFigure(stats),
      commonest
        ? {
            label: "Commonest miss",
            value: capital(commonest.name),
            note: `${commonest.count} of ${plural(slips, "slip")}`,
          }
        : { label: "Commonest miss", value: "None", note: "no move gave much away" },
    ]),
    h("div", { class: "study-pair xc-statistics" }, byGame(games), commonest && byMiss(misses)),
  ];
}

/** @param {GameAccuracy[]} games */
function byGame(games) {
  const chart =
    games.length > 1 &&
    lineChart({
      label: `Your accuracy by game: ${games.map(({ accuracy }) => mark(accuracy)).join(", ")}`,
      series: [{ name: "Accuracy", points: games.map(({ accuracy }, at) => [at + 1, accuracy]) }],
      xLabel: "Game",
      formatY: mark,
      height: CHART_HEIGHT,
      onPick: (at) => navigate(reviewLink(games[at - 1].table, games[at - 1].round)),
    });
  const rows = games.map(({ table, round, at, rivals, won, accuracy }) => [
    h(
      "a",
      { href: reviewLink(table, round) },
      `${won ? "Won against" : "Against"} ${together.format(rivals)}`,
      h("small", null, ago(at)),
    ),
    h("b", null, mark(accuracy)),
  ]);
  return section(
    "Game by game",
    chart,
    dataTable(["Game", "Accuracy"], rows.reverse()),
    note(
      "The best move counts 100%, and every 25 points given away halve that. Games on a shared screen are left out.",
    ),
  );
}

/** @param {MissCount[]} misses */
function byMiss(misses) {
  const rows = misses.map(({ miss, name, count, lost, worst }) => [
    h(
      "a",
      { href: `${reviewLink(worst.table, worst.round)}&turn=${worst.turn + 1}` },
      capital(name),
      h("small", null, ADVICE[miss]),
    ),
    h("b", null, number(count)),
    number(Math.round(lost)),
  ]);
  return section(
    "What you miss",
    dataTable(["Kind", "Slips", "Points"], rows),
    note("A slip is an inaccuracy or worse. Each kind opens its costliest turn, to try again."),
  );
}
