/** The position on the analysis board, the ones before it, and the edits that can be made to it. */

import { sceneOf } from "../positions.js";

/** @import { Cards, Choice, Options, Setup } from "../../wire.js" */
/** @import { Position } from "../types.js" */
/**
 * A change for the server to check. With `fill` it also fills the rack at random.
 * @typedef {Partial<Position> & { fill?: boolean }} Edit
 */

export class AnalysisState {
  /** Whether the player is setting the position up, rather than analysing it. */
  editing = false;
  /** The move picked from the engine's list. @type {Choice | null} */
  picked = null;
  /** @type {Setup[]} */
  #history = [];

  /** @param {Setup} setup */
  constructor(setup) {
    this.push(setup);
  }

  get setup() {
    return this.#history[this.#history.length - 1];
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /** No move can be composed in a position that has a problem, so it is given no rack. */
  get scene() {
    return { ...sceneOf(this.setup.problem ? { ...this.setup, rack: [] } : this.setup), compared: true };
  }

  /** The edit that makes the picked move and draws new cards. @returns {Edit | null} */
  get playPicked() {
    const { picked, setup } = this;
    return picked && { cards: { ...setup.cards, ...picked.cards }, rack: picked.keeps, fill: true };
  }

  /** A position with a problem opens in the editor. @param {Setup} setup */
  push(setup) {
    this.#history.push(setup);
    if (setup.problem) this.editing = true;
  }

  undo() {
    if (this.canUndo) this.#history.pop();
    if (this.setup.problem) this.editing = true;
  }
}

/** Put a card on a square, or with "" clear it. @param {Cards} cards @param {string} square @param {string} name @returns {Edit} */
export function squareEdit(cards, square, name) {
  const { [square]: _, ...others } = cards;
  return { cards: name ? { ...others, [square]: name } : others };
}

/** Replace a card of the rack, or with "" remove it. @param {string[]} rack @param {number} slot @param {string} name @returns {Edit} */
export function rackEdit(rack, slot, name) {
  const others = rack.toSpliced(slot, 1);
  return { rack: name ? [...others, name] : others };
}

/** Another board starts empty, with a new rack. @param {Options} before @param {Options} options @returns {Edit} */
export function rulesEdit(before, options) {
  return { options, fill: true, ...(options.board !== before.board && { cards: {}, rack: [] }) };
}
