/** The viewer's equity and pot odds in a finished hand, round by round. */

import { fill, h } from "../../shared/dom.js";
import { percent, plural } from "../../shared/format.js";
import { roundName } from "../words.js";

/** @import { Review, ReviewedRound, View } from "../wire.js" */

/** @param {ReviewedRound} round */
const worstOdds = ({ decisions }) => Math.max(0, ...decisions.map(({ pot_odds }) => pot_odds));

/** The price of the round, and the equity against the hands that were shown. @param {ReviewedRound} round */
function notes(round) {
  const [odds, { decisions, revealed }] = [worstOdds(round), round];
  return [
    odds > 0 ? `pot odds ${percent(odds)}` : decisions.length ? "no bet to call" : "no decision",
    revealed === null ? "" : `vs shown ${percent(revealed)}`,
  ];
}

/** @param {ReviewedRound} round */
function figures(round) {
  const [odds, { equity, error, opponents }] = [worstOdds(round), round];
  const title = `${percent(equity, 1)} ± ${percent(error, 1)} of the pot against ${plural(opponents, "unknown hand")}`;
  const style = { "--equity": percent(equity), "--odds": percent(odds) };
  return [
    h("strong", { title }, percent(equity), h("small", null, " equity")),
    h("span", { class: ["slot-gauge", odds > 0 && "priced", equity < odds && "short"], style }),
    notes(round).map((note) => h("small", null, note)),
  ];
}

/** @param {ReviewedRound} round */
function summary(round) {
  return [`Equity ${percent(round.equity)}`, ...notes(round)].filter(Boolean).join(" · ");
}

/** @param {View} view @param {(round: number) => void} onPick */
export function roundTiles(view, onPick) {
  const tiles = Array.from({ length: view.layout.turns.length + 1 }, (_, round) =>
    h("button", {
      type: "button",
      class: "bare num",
      disabled: round > view.round,
      onclick: () => onPick(round),
    }),
  );
  // A small table's tiles have no room for the notes, so this line gives those of the current round.
  const line = h("p", { class: "slot-odds num" });
  const group = h("div", { class: "slot-rounds", role: "group", "aria-label": "Round by round" }, tiles);
  /** @type {ReviewedRound[]} */
  let reviewed = [];
  let current = 0;
  const reviewOf = (/** @type {number} */ round) => reviewed.find((each) => each.round === round);

  /** @param {Review | null} review */
  function draw(review) {
    reviewed = review?.rounds ?? [];
    for (const [round, tile] of tiles.entries()) {
      const found = reviewOf(round);
      fill(tile, h("span", null, roundName(view.options, round)), found && figures(found));
    }
    mark(current);
  }

  /** @param {number} marked */
  function mark(marked) {
    current = marked;
    for (const [round, tile] of tiles.entries()) tile.setAttribute("aria-pressed", String(round === current));
    const found = reviewOf(current);
    line.textContent = found ? summary(found) : "";
  }

  draw(null);
  return { element: h("div", { class: "slot-review" }, group, line), draw, mark };
}
