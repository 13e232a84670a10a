/** The game in a player's words. */

import { cardSpoken } from "../shared/card-names.js";
import { capital, list, number } from "../shared/format.js";

/** @import { BestHand, Layout, Move, Options, View } from "./wire.js" */

export const LAYOUTS = {
  slot_machine: { title: "Slot Machine", turns: ["Left reel", "Middle reel", "Right reel"] },
  iron_cross: { title: "Iron Cross", turns: ["Left and right", "Top and bottom", "Centre"] },
  tic_tac_toe: { title: "Tic-Tac-Toe", turns: ["Corners", "Sides", "Centre"] },
};

/** The pay lines' names, by the squares that they cross. @type {Record<string, string>} */
const LINES = {
  "012": "top row",
  345: "middle row",
  678: "bottom row",
  "036": "left column",
  147: "middle column",
  258: "right column",
  "048": "diagonal down",
  642: "diagonal up",
};

/** "7s" for "7". @param {string} rank */
export function rankPlural(rank) {
  return `${{ T: "10", J: "jack", Q: "queen", K: "king", A: "ace" }[rank] ?? rank}s`;
}

/** @param {Options} options */
export function stakes({ limit, small_blind, big_blind, ante }) {
  const [low, high] = limit === "fixed" ? [big_blind, 2 * big_blind] : [small_blind, big_blind];
  return `${capital(limit)} limit ${number(low)}/${number(high)}${ante ? `, ante ${number(ante)}` : ""}`;
}

/** @param {Options} options */
export function describe(options) {
  const parts = [
    options.layout !== "slot_machine" && LAYOUTS[options.layout].title,
    stakes(options),
    options.hilo && (options.eight_or_better ? "high-low, 8 or better" : "high-low"),
    options.hole_cards === "exactly_two" && "two hole cards play",
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Options} options @param {number} round */
export function roundName(options, round) {
  return round === 0 ? "The deal" : LAYOUTS[options.layout].turns[round - 1];
}

/** Whether every card has turned. @param {View} view */
export const isLastRound = ({ round, layout }) => round === layout.turns.length;

/** The cells of a hand's pay line, or null if it takes no card from one. @param {BestHand} best @param {View} view */
export function lineOf(best, { layout, board }) {
  const cells = best.line === null ? [] : layout.lines[best.line];
  return cells.some((cell) => best.cards.includes(board[cell] ?? "")) ? cells : null;
}

/** @param {Layout} layout @param {number[]} cells */
export function lineName(layout, cells) {
  return LINES[cells.map((cell) => layout.squares[cell]).join("")];
}

/** "Full house, jacks over 6s, on the top row". @param {BestHand} best @param {View} view */
export function handSentence(best, view) {
  const cells = lineOf(best, view);
  return capital(best.name) + (cells ? `, on the ${lineName(view.layout, cells)}` : "");
}

/** @param {View} view */
export function bestSentence(view) {
  const hands = [view.best?.high, view.best?.low].flatMap((best) => (best ? handSentence(best, view) : []));
  return hands.length > 0 ? `Your best: ${list(hands)}.` : "";
}

/** "Ann raises to 8." @param {Move} move @param {string} name */
export function moveSentence([, , kind, chips, to, allIn], name) {
  const did = {
    ante: `antes ${number(chips)}`,
    small_blind: `posts the small blind, ${number(chips)}`,
    big_blind: `posts the big blind, ${number(chips)}`,
    fold: "folds",
    check: "checks",
    call: `calls ${number(chips)}`,
    bet: `bets ${number(to)}`,
    raise: `raises to ${number(to)}`,
    return: `takes back an uncalled ${number(-chips)}`,
  }[kind];
  return `${name} ${did}${allIn ? " and is all-in" : ""}.`;
}

/** What it costs to stay in. @param {View} view */
export function turnSentence({ choices, pot }) {
  const price = choices?.call ? `${number(choices.call)} to call` : "You can check";
  return `Your turn. ${price}; the pot is ${number(pot)}.`;
}

/** The whole table, for a screen reader. @param {View} view @param {(seat: number) => string} name */
export function tableSummary(view, name) {
  const cards = (/** @type {(string | null)[]} */ names) => list(names.map(cardSpoken));
  const players = view.players
    .filter(({ folded }) => !folded)
    .map(({ seat, stack, bet }) => `${name(seat)} has ${number(stack)}${bet ? `, bet ${number(bet)}` : ""}.`);
  return [
    view.hole.length > 0 ? `You hold ${cards(view.hole)}.` : "",
    view.round > 0 ? `The board, row by row: ${cards(view.board)}.` : "",
    bestSentence(view),
    ...players,
    view.choices ? turnSentence(view) : `The pot is ${number(view.pot)}.`,
  ].join(" ");
}
