/** How long a bankroll lasts under the lab's rules. */

import { barChart, lineChart } from "../../shared/chart.js";
import { h } from "../../shared/dom.js";
import { money, number, percent } from "../../shared/format.js";
import { button, field } from "../../shared/forms.js";
import { figures, note, section } from "./layout.js";
import { longJob } from "./long-job.js";

/** @import { Lab, Tool } from "./lab.js" */
/** @import { Risk } from "../wire.js" */

// The form opens with this example, unless the address holds another.
const FIRST_BANKROLL = "1000";
const FIRST_ROUNDS = "200";
const LINES = [
  { percentile: 95, name: "Luckiest 5%", colour: "var(--good)", dashed: true },
  { percentile: 75, name: "Upper quarter", colour: "var(--series-2)" },
  { percentile: 50, name: "Median", colour: "var(--series-1)" },
  { percentile: 25, name: "Lower quarter", colour: "var(--series-3)" },
  { percentile: 5, name: "Unluckiest 5%", colour: "var(--bad)", dashed: true },
];

/** @param {Lab} lab @returns {Tool} */
export function bankroll({ params, signal, terms, remember }) {
  const job = longJob("bankroll", "Working", report, signal);
  const dollars = h("input", { inputmode: "numeric", value: params.get("bankroll") ?? FIRST_BANKROLL });
  const rounds = h("input", { inputmode: "numeric", value: params.get("rounds") ?? FIRST_ROUNDS });

  /** @param {Event} [event] */
  async function work(event) {
    event?.preventDefault();
    const session = { bankroll: dollars.value, rounds: rounds.value };
    remember(session);
    const checked = await terms();
    if (checked?.ante) await job.run({ ...checked, ...session });
    else if (checked) job.markStale("Give an ante in the rules first.", "bad");
  }

  work();
  const go = Object.assign(button("Work it out", null, { kind: "primary" }), { type: "submit" });
  const controls = h(
    "form",
    { class: "panel study-controls", onsubmit: work },
    field("Bankroll ($)", dollars),
    field("Rounds", rounds),
    go,
    job.status,
  );
  return {
    element: h("div", { class: "column" }, controls, job.result),
    changed: () => job.markStale("The rules have changed. Work it out again."),
  };
}

/** @param {Risk} risk */
function report({ path, spread, rounds, broke, ahead, mean, percentiles }) {
  const start = path[0].mean;
  const series = LINES.map(({ percentile, ...look }) => ({
    ...look,
    points: path.map((outlook) => [outlook.rounds, outlook.percentiles[percentile]]),
  }));
  const bars = spread.map((bar, index) => ({
    label: index === 0 && bar.below ? `< ${money(bar.below)}` : money(bar.from) + (bar.below ? "" : "+"),
    value: bar.probability,
    colour: bar.from < start ? "var(--series-3)" : "var(--series-4)",
  }));
  const range = `9 sessions in 10 end from ${money(percentiles[5])} to ${money(percentiles[95])}`;
  return [
    figures([
      { label: "Go broke", value: percent(broke, 1), note: `within ${number(rounds)} rounds`, tone: "bad" },
      { label: "End ahead", value: percent(ahead, 1), note: `above ${money(start)}`, tone: "good" },
      { label: "Average end", value: money(mean), note: `median ${money(percentiles[50])}` },
    ]),
    section("As the rounds go by", lineChart({ label: range, series, xLabel: "Round", formatY: money })),
    section(
      "Where it ends",
      barChart({ label: `Final bankroll: ${range}`, bars, formatY: (share) => percent(share, 1) }),
      note(
        `${range}. Play is the best that the chips allow, with no bonus wager, and stops below five antes.`,
      ),
    ),
  ];
}
