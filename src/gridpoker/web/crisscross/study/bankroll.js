/** How long a bankroll lasts under the lab's rules. */

import { barChart, lineChart } from "../../shared/chart.js";
import { h } from "../../shared/dom.js";
import { money, number, percent } from "../../shared/format.js";
import { button, field } from "../../shared/forms.js";
import { figures, note, section } from "./layout.js";
import { longJob } from "./long-job.js";

/** @import { Bench, Tool } from "./lab.js" */
/** @import { Risk } from "./types.js" */

const LINES = [
  { share: 95, name: "Luckiest 5%", colour: "var(--good)", dashed: true },
  { share: 75, name: "Upper quarter", colour: "var(--series-2)" },
  { share: 50, name: "Median", colour: "var(--series-1)" },
  { share: 25, name: "Lower quarter", colour: "var(--series-3)" },
  { share: 5, name: "Unluckiest 5%", colour: "var(--bad)", dashed: true },
];

/** @param {Bench} bench @returns {Tool} */
export function bankroll({ params, signal, terms, remember }) {
  const job = longJob("bankroll", "Working", report, signal);
  const dollars = h("input", { inputmode: "numeric", value: params.get("bankroll") ?? "1000" });
  const rounds = h("input", { inputmode: "numeric", value: params.get("rounds") ?? "200" });

  /** @param {Event} [event] */
  async function work(event) {
    event?.preventDefault();
    const session = { bankroll: dollars.value, rounds: rounds.value };
    remember(session);
    const checked = await terms();
    if (checked?.ante) await job.run({ ...checked, ...session });
    else if (checked) job.outdate("Give an ante in the rules first.", "bad");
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
    changed: () => job.outdate("The rules have changed. Work it out again."),
  };
}

/** @param {Risk} risk */
function report({ path, spread, rounds, broke, ahead, mean, percentiles }) {
  const start = path[0].mean;
  const series = LINES.map(({ share, ...look }) => ({
    ...look,
    points: path.map((outlook) => [outlook.rounds, outlook.percentiles[share]]),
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
