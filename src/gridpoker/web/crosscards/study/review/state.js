/** A game under review: the turn in view, the grades, and which answers have been shown. */

import { badgeOn } from "../../badge.js";
import { boardAfter, resignationOf, runningTotals } from "../../turns.js";
import { isSlip } from "../grades.js";

/** @import { Suggestion } from "../../composer/state.js" */
/** @import { Picture } from "../../types.js" */
/** @import { GradedTurn, Grades, Play, Recorded, Turn, View } from "../../wire.js" */

/** The computer levels that grade a game: at first, and when asked to look more deeply. */
export const QUICK_LEVEL = 8;
export const DEEP_LEVEL = 9;

export class ReviewState {
  /** @type {Grades | null} */
  grades = null;
  level = QUICK_LEVEL;
  /** The turns whose answers the player has asked for. @type {Set<number>} */
  #revealed = new Set();
  /** The turns for which more moves have been listed. @type {Map<number, GradedTurn>} */
  longer = new Map();

  /** @param {Recorded} game @param {string | null} asked the turn in the address, counted from 1 */
  constructor(game, asked) {
    const number = Number.parseInt(asked ?? "", 10);
    this.game = game;
    this.end = game.view.turns.length;
    /** Counted from 0. At `end` the result is shown in place of a turn. */
    this.turn = number >= 1 && number <= this.end ? number - 1 : this.end;
  }

  /** @returns {Turn | undefined} */
  get played() {
    return this.game.view.turns[this.turn];
  }

  /** @returns {GradedTurn | undefined} */
  get graded() {
    return this.grades?.turns[this.turn];
  }

  /** The turn's analysis, with as many moves as have been asked for. */
  get analysis() {
    return this.longer.get(this.turn) ?? this.graded;
  }

  /** The position before this turn's move. */
  get position() {
    const { options, view, rack } = this.game;
    return { options, cards: boardAfter(view.turns.slice(0, this.turn)), rack: this.played?.rack ?? rack };
  }

  /** The best move, which is kept back after a worse one until the player asks for it. */
  get answer() {
    const { graded, analysis } = this;
    if (graded?.grade === "best") return analysis?.played;
    return this.#revealed.has(this.turn) ? analysis?.choices[0] : undefined;
  }

  /** The next turn that was a slip, going round to the first after the last. @returns {number | undefined} */
  get nextSlip() {
    const slips = this.grades?.turns.flatMap(({ grade }, turn) => (isSlip(grade) ? [turn] : [])) ?? [];
    return slips.find((turn) => turn > this.turn) ?? slips[0];
  }

  /** @param {number} turn */
  goTo(turn) {
    this.turn = Math.max(0, Math.min(this.end, turn));
  }

  reveal() {
    this.#revealed.add(this.turn);
  }

  /**
   * The board with the move that was played, or else with the engine's drawing of a move.
   * @param {Play | undefined} move @param {Suggestion} [drawing] @returns {Picture}
   */
  picture(move, drawing) {
    const { played, position } = this;
    const real = move?.move === played?.move;
    return {
      layout: this.game.view.layout,
      cards: real ? { ...position.cards, ...played?.cards } : position.cards,
      last: real ? Object.keys(played?.cards ?? {}) : [],
      badge: move ? badgeOn(move.cards, move.score) : null,
      ...drawing,
    };
  }
}

/** Each player's lead over the best of the others, while they are in: at the start, after each turn, and in the end. @param {View} view */
export function leads(view) {
  const totals = view.ending ? [...runningTotals(view), view.scores] : runningTotals(view);
  /** @param {number} player @param {number} at */
  const isIn = (player, at) => (resignationOf(view, player)?.turn ?? at) >= Math.min(at, view.turns.length);
  return view.scores.map((_, player) =>
    totals.flatMap((scores, at) => {
      const rivals = scores.filter((_, other) => other !== player && isIn(other, at));
      return isIn(player, at) ? [scores[player] - Math.max(...rivals)] : [];
    }),
  );
}
