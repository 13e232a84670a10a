/** How a finished round went, in a few words. */

import { h } from "../shared/dom.js";
import { list, number, signed, signedMoney, tone } from "../shared/format.js";

/** @import { Game, PastRound } from "../shared/types.js" */

/** @param {Pick<PastRound, "seat" | "result" | "players">} round @param {Game | undefined} game */
export function resultLine({ seat, result, players }, game) {
  const score = seat === null ? undefined : result.scores[seat];
  if (seat === null || score === undefined) {
    const winners = result.winners.map((winner) => players[winner]);
    return h("span", { class: "muted outcome" }, winners.length > 0 ? `${list(winners)} won` : "No winner");
  }
  if (game?.scores !== "points") {
    return h(
      "b",
      { class: ["num", tone(score)] },
      game?.scores === "dollars" ? signedMoney(score) : signed(score),
    );
  }
  const won = result.winners.includes(seat);
  const others = Object.entries(result.scores).filter(([other]) => Number(other) !== seat);
  const best = Math.max(...others.map(([, points]) => points));
  const word = won ? (result.winners.length > 1 ? "Tied" : "Won") : "Lost";
  return h("b", { class: ["num", won ? "good" : "bad"] }, `${word} ${number(score)}–${number(best)}`);
}
