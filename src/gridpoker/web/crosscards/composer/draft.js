/** A move in the making: where each card of the rack is, which are selected, and the arrow. */

import { RANKS, SUITS } from "../../shared/card-names.js";
import { inOrder, shift } from "../squares.js";

/** @import { Action, Cards, Layout } from "../wire.js" */
/**
 * @typedef {object} Held a card of the rack
 * @property {string} name
 * @property {string | null} at its square, or BAG, or null in the rack
 * @property {string} as the name given to a joker, for as long as it stays on its square
 */

export const BAG = "bag";
const JOKERS_LAST = 99;

/** @param {string} name */
const rankOf = (name) => (name === "?" ? JOKERS_LAST : RANKS.indexOf(name[0]));
/** @param {string} name */
const suitOf = (name) => (name === "?" ? JOKERS_LAST : SUITS.indexOf(name[1]));
/** @type {Record<string, (a: string, b: string) => number>} */
const ORDERS = {
  rank: (a, b) => rankOf(a) - rankOf(b) || suitOf(a) - suitOf(b),
  suit: (a, b) => suitOf(a) - suitOf(b) || rankOf(a) - rankOf(b),
};

export class Draft {
  /** @type {Layout | null} */
  layout = null;
  /** The cards already played. @type {Cards} */
  board = {};
  /** In the rack's order. @type {Held[]} */
  cards = [];
  /** The cards out of the rack, in the order that they left. @type {Held[]} */
  out = [];
  /** In the order that they were chosen. @type {Held[]} */
  selected = [];
  /** @type {string | null} */
  arrow = null;
  down = false;

  get placed() {
    return this.out.filter((held) => held.at !== BAG);
  }

  get thrown() {
    return this.out.filter((held) => held.at === BAG);
  }

  /** @returns {Cards} */
  get pending() {
    return Object.fromEntries(this.placed.map((held) => [held.at, held.name + held.as]));
  }

  /** @returns {Cards} */
  get boardWithMove() {
    return { ...this.board, ...this.pending };
  }

  /** @returns {Action} */
  get action() {
    if (this.thrown.length) return { type: "exchange", cards: this.thrown.map(({ name }) => name) };
    return this.placed.length ? { type: "play", cards: this.pending } : { type: "pass" };
  }

  /** @param {Held[]} cards */
  holds(cards) {
    return cards.every((held) => this.cards.includes(held));
  }

  /** A card that is in the rack and not selected. @param {string} start the first letters of its name */
  spare(start) {
    return this.cards.find(
      (held) => held.name.startsWith(start) && !held.at && !this.selected.includes(held),
    );
  }

  /** @param {string} square */
  heldAt(square) {
    return this.out.find((held) => held.at === square);
  }

  /** Take in a new board. Cards whose squares it took go back to the rack, and are returned. @param {Layout} layout @param {Cards} board */
  setBoard(layout, board) {
    Object.assign(this, { layout, board });
    /** @param {string | null} square */
    const gone = (square) => square !== null && (square in board || !shift(layout, square, 0, 0));
    const bumped = this.placed.filter((held) => gone(held.at));
    this.recall(bumped);
    if (this.arrow && !shift(layout, this.arrow, 0, 0)) this.arrow = null;
    return bumped;
  }

  /** Take in a new rack, and return its new cards. Those that stay keep their order. @param {string[]} names */
  setRack(names) {
    const fresh = [...names];
    /** @param {Held} held */
    const stays = (held) => fresh.includes(held.name) && fresh.splice(fresh.indexOf(held.name), 1);
    // Cards in the rack are matched first, so that of two identical cards the played one goes.
    const kept = [...this.cards.filter((held) => !held.at), ...this.out].filter(stays);
    if (kept.length === this.cards.length && !fresh.length) return [];
    this.clear();
    const drawn = fresh.map((name) => /** @type {Held} */ ({ name, at: null, as: "" }));
    this.cards = [...this.cards.filter((held) => kept.includes(held)), ...drawn];
    return drawn;
  }

  /** @param {string} order "rank" or "suit"; anything else leaves the rack as it is */
  sort(order) {
    if (order in ORDERS) this.cards.sort((a, b) => ORDERS[order](a.name, b.name));
  }

  /** Put cards side by side at a place in the rack, and say if that moved any. @param {Held[]} cards @param {number} index */
  reorder(cards, index) {
    const before = this.cards;
    this.cards = before.filter((held) => !cards.includes(held));
    this.cards.splice(Math.max(0, index), 0, ...cards);
    return this.cards.some((held, at) => held !== before[at]);
  }

  /** Go back to an earlier order, unless the rack's cards have changed since. @param {Held[]} order */
  restoreOrder(order) {
    if (order.length === this.cards.length && this.holds(order)) this.cards = order;
  }

  /** The first tap on a square points across, the second down, and the third puts the arrow away. @param {string} square */
  pointAt(square) {
    const again = this.arrow === square;
    this.arrow = again && this.down ? null : square;
    this.down = again && !this.down;
  }

  /** With no arrow yet, one appears at the last card placed or at the star. @param {number} down @param {number} across */
  moveArrow(down, across) {
    const { layout, arrow } = this;
    if (!layout) return;
    if (arrow) this.arrow = shift(layout, arrow, down, across) ?? arrow;
    else this.arrow = this.placed.at(-1)?.at ?? layout.start;
  }

  /** @param {Held} held */
  toggle(held) {
    const others = this.selected.filter((other) => other !== held);
    this.selected = others.length < this.selected.length ? others : [...others, held];
  }

  /**
   * The free squares along the line from one, stepping over cards. Fewer where the board ends.
   * @param {string} from @param {number} count @param {Held[]} [moving] cards about to leave their squares
   */
  line(from, count, moving = []) {
    const squares = [];
    /** @type {string | null} */
    let square = from;
    while (square && this.layout && squares.length < count) {
      const held = this.heldAt(square);
      if (!this.board[square] && (!held || moving.includes(held))) squares.push(square);
      square = shift(this.layout, square, Number(this.down), Number(!this.down));
    }
    return squares;
  }

  /** Where cards would land if let go over a square; nowhere if they don't fit. @param {Held[]} cards @param {string} square */
  landing(cards, square) {
    if (cards.length === 1) return this.board[square] ? [] : [square];
    const squares = this.line(square, cards.length, cards);
    return squares.length === cards.length ? squares : [];
  }

  /** Put cards down from a square on, and say if they fitted. @param {Held[]} cards @param {string} square */
  place(cards, square) {
    const squares = this.landing(cards, square);
    if (!squares.length) return false;
    const [was, displaced] = [cards[0].at, cards.length === 1 && this.heldAt(square)];
    this.recall(this.thrown);
    if (displaced) this.#move(displaced, was === BAG ? null : was);
    for (const [index, held] of cards.entries()) this.#move(held, squares[index]);
    return true;
  }

  /** Put a card at the arrow, which moves on. @param {Held} held */
  type(held) {
    const [square, next] = this.arrow ? this.line(this.arrow, 2) : [];
    if (square) this.arrow = next ?? square;
    return Boolean(square) && this.place([held], square);
  }

  /** Change between across and down. With no arrow, the cards that are down swing round too. */
  turn() {
    const squares = inOrder(Object.keys(this.pending));
    const cards = squares.flatMap((square) => this.heldAt(square) ?? []);
    if (this.arrow || this.selected.length || cards.length < 2) {
      this.down = !this.down;
      return true;
    }
    this.down = squares[0][0] !== squares[1][0];
    return this.place(cards, squares[0]);
  }

  /** Put cards in the box, to be exchanged. @param {Held[]} cards */
  throwIn(cards) {
    this.recall(this.placed);
    for (const held of cards) this.#move(held, BAG);
    this.arrow = null;
  }

  /** Replace the draft with a given move. Its jokers are left for the player to name. @param {{ cards?: Cards, thrown?: string[] }} move */
  lay({ cards = {}, thrown = [] }) {
    this.clear();
    /** @param {string} name */
    const take = (name) => this.cards.filter((held) => !held.at && name.startsWith(held.name)).slice(0, 1);
    for (const [square, name] of Object.entries(cards)) {
      for (const held of take(name)) this.place([held], square);
    }
    for (const name of thrown) this.throwIn(take(name));
  }

  /** @param {Held[]} cards */
  recall(cards) {
    for (const held of cards) this.#move(held, null);
  }

  clear() {
    this.recall(this.cards);
    this.arrow = null;
  }

  /** @param {Held} held @param {string | null} at */
  #move(held, at) {
    Object.assign(held, { at, as: "" });
    this.selected = this.selected.filter((other) => other !== held);
    this.out = [...this.out.filter((other) => other !== held), ...(at ? [held] : [])];
  }
}
