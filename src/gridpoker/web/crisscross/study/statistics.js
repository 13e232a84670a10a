/** The player's own rounds, beside perfect play on the same cards. */

import { cardRow } from "../../shared/cards.js";
import { lineChart } from "../../shared/chart.js";
import { h } from "../../shared/dom.js";
import { capital, money, number, percent, plural, signedMoney, tone } from "../../shared/format.js";
import { dataTable } from "../../shared/forms.js";
import { emptyState } from "../../shared/states.js";
import { labAddress } from "../lab-address.js";
import { getStatistics } from "./api.js";
import { actionTag, figures, heading, note, section } from "./layout.js";

/** @import { Accuracy, Mistake, Statistics } from "../wire.js" */
/** @import { Context } from "./index.js" */

const MISTAKES_LISTED = 5;
const CHART_HEIGHT = 240;

/** @param {Context} context */
export async function statistics({ signal }) {
  const stats = await getStatistics(signal);
  const { rounds, left_out, latest_only } = stats;
  const scope = `${latest_only ? "Your latest" : "Your"} ${plural(rounds, "round")}, beside perfect play.`;
  const others = left_out > 0 && `${plural(left_out, "round")} under changed rules left out.`;
  const empty = emptyState(
    "No rounds yet",
    "Play a few, and see here how often you choose right and what the rest costs.",
    h("a", { class: "btn primary", href: "/" }, "Go and play"),
  );
  return h(
    "div",
    { class: "column" },
    heading("Statistics", [rounds > 0 ? scope : "Your play, beside perfect play.", " ", others]),
    rounds > 0 ? report(stats) : empty,
  );
}

/** @param {Accuracy} accuracy */
const share = ({ right, decisions }) => (decisions > 0 ? percent(right / decisions, 1) : "–");

/** @param {Statistics} stats */
function bankrollChart({ actual, perfect, start, rounds }) {
  /** @param {number[]} nets */
  const points = (nets) => nets.map((total, round) => [round, start + total]);
  return lineChart({
    label: `You are at ${signedMoney(actual[rounds])}; perfect play would be at ${signedMoney(perfect[rounds])}`,
    series: [
      { name: "You", points: points(actual) },
      { name: "Perfect play", points: points(perfect), dashed: true },
    ],
    xLabel: "Round",
    formatY: money,
    height: CHART_HEIGHT,
  });
}

/** @param {Statistics} stats */
function report(stats) {
  const { actual, perfect, start, mistakes } = stats;
  const [net, ideal] = [actual[stats.rounds], perfect[stats.rounds]];
  const spots = Object.entries(stats.spots).map(([spot, accuracy]) => [
    capital(spot),
    number(accuracy.decisions),
    share(accuracy),
    money(accuracy.cost_dollars, 2),
  ]);
  const practise = h(
    "a",
    { class: "btn primary", href: "/crisscross/drills?kind=mistakes" },
    "Drill my mistakes",
  );
  return [
    figures([
      { label: "Accuracy", value: share(stats), note: `of ${plural(stats.decisions, "decision")}` },
      { label: "Lost to mistakes", value: money(stats.cost_dollars, 2), note: "on average, luck aside" },
      {
        label: "Result",
        value: signedMoney(net),
        tone: tone(net),
        note: `perfect play ${signedMoney(ideal)}`,
      },
      { label: "Bankroll", value: money(stats.balance), note: plural(stats.refills, "refill") },
    ]),
    h(
      "div",
      { class: "study-pair study-record" },
      h(
        "div",
        { class: "column" },
        section(
          "The same cards, played perfectly",
          bankrollChart(stats),
          note(`Both start from ${money(start)} with your antes and bonus wagers, and leave refills out.`),
        ),
        section("By decision", dataTable(["Bet", "Decisions", "Right", "Lost"], spots)),
      ),
      section(
        "Costliest mistakes",
        mistakes.length > 0
          ? [
              h("ol", { class: "study-mistakes" }, mistakes.slice(0, MISTAKES_LISTED).map(mistakeRow)),
              practise,
            ]
          : note("None. Every decision so far was the best one."),
      ),
    ),
  ];
}

/** @param {Mistake} mistake */
function mistakeRow({ position, action, best, cost_dollars }) {
  const places = [position.hole, position.across, position.down].filter((cards) => cards.length > 0);
  const link = h(
    "a",
    { href: labAddress(position) },
    h(
      "span",
      { class: "study-places" },
      places.map((cards) => cardRow(cards)),
    ),
    h("b", { class: "bad num" }, money(cost_dollars, 2)),
    h(
      "span",
      { class: "row" },
      `${capital(position.spot)} bet: you`,
      actionTag(action),
      "best",
      actionTag(best),
    ),
  );
  return h("li", null, link);
}
