/** How a finished round went, in a few words. */

import { list, number, signed, signedMoney, tone } from "../../shared/format.js";

/** @import { Game } from "../../shared/types.js" */
/** @import { RoundSummary } from "../wire.js" */

/**
 * The tone is the class that colours a player's own result. Someone who only watched has none.
 * @param {RoundSummary} round
 * @param {Game["scores"]} unit
 * @returns {{ text: string, tone?: string }}
 */
export function outcome({ seat, result, players }, unit) {
  const score = seat === null ? undefined : result.scores[seat];
  if (seat === null || score === undefined) {
    const winners = result.winners.map((winner) => players[winner]);
    return { text: winners.length > 0 ? `${list(winners)} won` : "No winner" };
  }
  if (unit !== "points")
    return { text: (unit === "dollars" ? signedMoney : signed)(score), tone: tone(score) };
  const won = result.winners.includes(seat);
  const others = Object.entries(result.scores).filter(([other]) => Number(other) !== seat);
  const best = Math.max(...others.map(([, points]) => points));
  const word = won ? (result.winners.length > 1 ? "Tied" : "Won") : "Lost";
  return { text: `${word} ${number(score)}–${number(best)}`, tone: won ? "good" : "bad" };
}
