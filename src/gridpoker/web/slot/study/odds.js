/** The viewer's equity and pot odds in a finished hand, round by round. */

import { fill, h } from "../../shared/dom.js";
import { percent, plural } from "../../shared/format.js";
import { roundName } from "../words.js";

/** @import { Review, ReviewedRound, View } from "../wire.js" */

/** @param {ReviewedRound} round */
function figures({ equity, error, opponents, revealed, decisions }) {
  const odds = Math.max(0, ...decisions.map(({ pot_odds }) => pot_odds));
  const title = `${percent(equity, 1)} ± ${percent(error, 1)} of the pot against ${plural(opponents, "unknown hand")}`;
  const style = { "--equity": percent(equity), "--odds": percent(odds) };
  return [
    h("strong", { title }, percent(equity), h("small", null, " equity")),
    h("span", { class: ["slot-gauge", odds > 0 && "priced", equity < odds && "short"], style }),
    h(
      "small",
      null,
      odds > 0 ? `pot odds ${percent(odds)}` : decisions.length ? "no bet to call" : "no decision",
    ),
    h("small", null, revealed !== null && `vs shown ${percent(revealed)}`),
  ];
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

  /** @param {Review | null} review */
  function draw(review) {
    for (const [round, tile] of tiles.entries()) {
      const found = review?.rounds.find((each) => each.round === round);
      fill(tile, h("span", null, roundName(view.options, round)), found && figures(found));
    }
  }

  draw(null);
  return {
    element: h("div", { class: "slot-rounds", role: "group", "aria-label": "Round by round" }, tiles),
    draw,
    /** @param {number} current */
    mark(current) {
      for (const [round, tile] of tiles.entries())
        tile.setAttribute("aria-pressed", String(round === current));
    },
  };
}
