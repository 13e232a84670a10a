/** What each action is worth, and why. */

import { cardText } from "../../shared/cards.js";
import { h } from "../../shared/dom.js";
import { signed, signedMoney } from "../../shared/format.js";
import { post } from "../../shared/http.js";
import { API, actionTag } from "./layout.js";

/** @import { Advice, Position } from "./types.js" */

/**
 * @param {Partial<Position>} position
 * @param {{ action?: string, rules?: object }} extra
 * @param {AbortSignal} signal
 * @returns {Promise<Advice>}
 */
export function askAdvice({ hole, across, down, bets, ante, budget }, extra, signal) {
  return post(`${API}/advise`, { hole, across, down, bets, ante, budget, ...extra }, signal);
}

/** The address at which the lab shows a position. @param {Position} position */
export function labAddress({ hole, across, down, bets, ante }) {
  const parts = { hole: hole.join(""), across: across.join(""), down: down.join(""), bets: bets.join(",") };
  const given = Object.entries({ ...parts, ante: String(ante) }).filter(([, value]) => value);
  return `/crisscross/lab?${new URLSearchParams(given)}`;
}

/** @param {Advice} advice @param {string} [chosen] the action to mark as the player's */
export function explanation(advice, chosen) {
  const outs = advice.outs.map(({ label, count, cards }) =>
    h(
      "li",
      null,
      h("span", null, h("b", null, count), ` for ${label.toLowerCase()}`),
      h("span", { class: "study-out-cards" }, cards.map(cardText)),
    ),
  );
  return [
    values(advice, chosen),
    h("p", null, advice.why.join(" ")),
    outs.length > 0 && h("ul", { class: "study-outs", "aria-label": "Outs" }, outs),
  ];
}

/** @param {Advice} advice @param {string} [chosen] */
function values({ ev, dollars, best }, chosen) {
  const legal = Object.entries(ev).flatMap(([action, antes]) => (antes === null ? [] : [{ action, antes }]));
  const low = Math.min(0, ...legal.map(({ antes }) => antes));
  const span = Math.max(0, ...legal.map(({ antes }) => antes)) - low;
  const rows = legal.map(({ action, antes }) => {
    const style = {
      marginLeft: `${(100 * (Math.min(0, antes) - low)) / span}%`,
      width: `${(100 * Math.abs(antes)) / span}%`,
    };
    const mark = best.includes(action) ? "Best" : action === chosen && "Yours";
    return h(
      "tr",
      { class: mark === "Best" && "study-best" },
      h("th", { scope: "row" }, actionTag(action), mark && h("b", null, mark)),
      h("td", { "aria-hidden": true }, h("div", { class: ["study-bar", antes < 0 ? "bad" : "good"], style })),
      h("td", null, signed(antes, 4)),
      dollars && h("td", null, signedMoney(dollars[action] ?? 0, 2)),
    );
  });
  const head = h(
    "tr",
    null,
    h("th", { scope: "col" }, "Expected result"),
    h("td", { "aria-hidden": true }),
    (dollars ? ["Antes", "Dollars"] : ["Antes"]).map((unit) => h("th", { scope: "col" }, unit)),
  );
  return h("table", { class: "data study-values" }, h("thead", null, head), h("tbody", null, rows));
}
