/** The engine's grades and findings, in words. */

import { plural } from "../../shared/format.js";

/** @import { Analysis, Grade, GradedTurn } from "../wire.js" */

/** @type {Record<Grade, { word: string, mark: string }>} */
export const GRADES = {
  best: { word: "Best", mark: "★" },
  good: { word: "Good", mark: "✓" },
  inaccuracy: { word: "Inaccuracy", mark: "?!" },
  mistake: { word: "Mistake", mark: "?" },
  blunder: { word: "Blunder", mark: "??" },
};

/** The clock's pass has no grade, and is nobody's slip. @param {Grade | null} grade */
export const isSlip = (grade) => grade !== null && grade !== "best" && grade !== "good";

/** How the engine came by its values. @param {Analysis} analysis */
export function methodText({ method, proven }) {
  if (method === "endgame")
    return proven ? "Endgame solved: these values are proven." : "By endgame search; not proven.";
  return method === "simulation"
    ? "By simulation, counting cards kept and openings."
    : "Without looking ahead.";
}

/** How a second try at a turn compares with the game's move. @param {GradedTurn} tried @param {GradedTurn} before */
export function comparison(tried, before) {
  const [now, then] = [Math.round(tried.lost), Math.round(before.lost)];
  if (before.grade === null && tried.grade !== "best") return `That gives away ${plural(now, "point")}.`;
  if (tried.played.move === before.played.move) return "That is the move that was played.";
  if (tried.grade === "best") return "You found it: the engine has nothing better.";
  if (now < then) return `Better: that gives away ${plural(now, "point")}, not ${then}.`;
  return `No better: that gives away ${plural(now, "point")}, and the game's move ${then}.`;
}

/** @param {Analysis} analysis */
export function spokenAnalysis({ played, choices }) {
  return played ? `Your move is ${Math.round(played.behind)} behind the best.` : spokenBest(choices[0]);
}

/** @param {{ move: string, score: number }} best */
export const spokenBest = ({ move, score }) => `The best move is ${move}, for ${score}.`;
