/**
 * The cards in the pictures of the game, chosen to be true whichever rank is wild.
 * A word such as `7h=Ks` is a wild card and what it plays as, and `W` stands for the wild rank.
 */

/** @import { Options } from "./wire.js" */

const ROWS = ["012", "345", "678"];
const COLUMNS = ["036", "147", "258"];
const DIAGONALS = ["048", "642"];
const NINE = "Kc 4d 8s 2h Wh Jc Qs 5c Kd";

/** Each layout's squares by turn and by line, with a board whose `line` makes four of a kind. */
export const DIAGRAMS = {
  slot_machine: { turns: COLUMNS, lines: [...ROWS, ...DIAGONALS], board: NINE, line: "048" },
  iron_cross: {
    turns: ["35", "17", "4"],
    lines: ["345", "147"],
    board: ". 4d . Kc Wh Kd . 5c .",
    line: "345",
  },
  tic_tac_toe: {
    turns: ["0268", "1357", "4"],
    lines: [...ROWS, ...COLUMNS, ...DIAGONALS],
    board: NINE,
    line: "048",
  },
};
const HOLE = "Kh 9d 6c 3s";
const BEST = "Kh Kc Kd Wh=Ks 9d";
// No card of the sample deal has this rank, so it can stand in for one that is wild.
const SPARE_RANK = "7";

// The two hands in a row share no rank, so that one of them is free of accidental wild cards.
const RANKING = [
  ["Five of a kind", "9s 9h 9d 9c Wh=9h", "Ks Kh Kd Kc Wh=Kh"],
  ["Straight flush", "Ah Kh Wc=Qh Jh Th", "9h 8h Wc=7h 6h 5h"],
  ["Four of a kind", "Js Jh Jd Ws=Jc 4c", "8s 8h 8d Ws=8c 3c"],
  ["Full house", "Qs Qd Qc 6h 6s", "Ts Td Tc 4h 4s"],
  ["Flush", "Wd=Ac Kc 9c 5c 2c", "Ac Wd=Kc Jc 8c 4c"],
  ["Straight", "5d 4s 3h 2c Ad", "Qd Js Th 9c 8d"],
  ["Three of a kind", "8s 8h 8c Kd 3s", "6s 6h 6c Qd 2s"],
  ["Two pair", "Ks Kd 5h 5c Ts", "Qs Qd 4h 4c 9s"],
  ["Pair", "Tc Td As 8h 4d", "9c 9d Ks 6h 3d"],
  ["High card", "As Qd 9h 6c 3d", "Ks Jd 8h 5c 2d"],
];
const LOWS = ["6d 4c Wh=3h 2s Ac", "8d 7c 5s 3h Wh=Ah"];

/** With no wild rank, a wild card gives way to the card that it played as. @param {string} cards @param {string} wild */
function withWild(cards, wild) {
  return wild === "none" ? cards.replace(/W.=/g, "").replace("Wh", "Ks") : cards.replace("W", wild);
}

/** The first of these hands with no wild card but its `W`. @param {string[]} hands @param {string} wild */
function fitting(hands, wild) {
  const isFree = (/** @type {string} */ hand) => hand.split(" ").every((card) => card[0] !== wild);
  return withWild(hands.find(isFree) ?? hands[0], wild);
}

/** Each hand's name with an example, best first. @param {string} wild */
export function ranking(wild) {
  return RANKING.slice(wild === "none" ? 1 : 0).map(([name, ...hands]) => [name, fitting(hands, wild)]);
}

/** A good low, with a wild card in it if there are any. @param {string} wild */
export const sampleLow = (wild) => fitting(LOWS, wild);

/** A deal whose best hand takes two hole cards and a whole line, so it suits either rule. @param {Pick<Options, "layout" | "wild">} options */
export function sampleDeal({ layout, wild }) {
  const { board, line, turns } = DIAGRAMS[layout];
  const dealt = (/** @type {string} */ cards) => withWild(cards.replaceAll(wild, SPARE_RANK), wild);
  /** The board after so many turns, with `?` for a card face down. @param {number} count */
  const boardAfter = (count) =>
    dealt(board)
      .split(" ")
      .map((card, square) => (turns.slice(count).join("").includes(String(square)) ? "?" : card))
      .join(" ");
  return { board: dealt(board), boardAfter, line, hole: dealt(HOLE), best: dealt(BEST) };
}
