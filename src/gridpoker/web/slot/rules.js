/** The illustrated rules. */

import { h } from "../shared/dom.js";
import { COLUMNS, captioned, DIAGONALS, grid, hand, ROWS } from "./pictures.js";
import { LAYOUTS, rankPlural, stakes } from "./words.js";

/** @import { Child } from "../shared/types.js" */
/** @import { Options } from "./wire.js" */

const RANKING = [
  ["Five of a kind", "9s 9h 9d 9c 7h=9h"],
  ["Straight flush", "Ah Kh 7c=Qh Jh Th"],
  ["Four of a kind", "Js Jh Jd 7s=Jc 4c"],
  ["Full house", "Qs Qd Qc 6h 6s"],
  ["Flush", "7d=Ac Kc 9c 5c 2c"],
  ["Straight", "5d 4s 3h 2c Ad"],
  ["Three of a kind", "8s 8h 8c Kd 3s"],
  ["Two pair", "Ks Kd 5h 5c Ts"],
  ["Pair", "Tc Td As 8h 4d"],
  ["High card", "As Qd 9h 6c 3d"],
];
const LIMITS = [
  ["Fixed limit. ", "A bet is one big blind, and two in the last two rounds. Three raises at most."],
  ["Pot limit. ", "Raise by at least the last bet or raise, and at most the pot."],
  ["No limit. ", "Raise by at least the last bet or raise, and up to all your chips."],
];

/** @param {Child[]} parts */
const figure = (...parts) => h("div", { class: "figure slot-figure" }, parts);
/** @param {string} title @param {Child[]} parts */
const section = (title, ...parts) => [
  h("h3", null, title),
  parts.map((part) => (typeof part === "string" ? h("p", null, part) : part)),
];

/** @param {Options} options */
function houseRules(options) {
  const { layout, wild, hilo, eight_or_better, hole_cards } = options;
  const split = eight_or_better
    ? "High and low share the pot, eight or better"
    : "High and low share the pot";
  return [
    `${LAYOUTS[layout].title} with ${wild === "none" ? "no wild cards" : `${rankPlural(wild)} wild`}`,
    stakes(options),
    hilo ? split : "The high hand wins",
    hole_cards === "any" ? "Any of your cards may play." : "Exactly two of your cards play.",
  ].join(". ");
}

/** @param {Options} [options] those of the table, if there is one */
export function rules(options) {
  const here = options?.layout && section("At this table", houseRules(options));
  return h("div", null, here, standardGame(), variants());
}

function standardGame() {
  return [
    section(
      "A hand",
      "You get four cards of your own. Nine more lie face down in three reels, for everyone to use. " +
        "You bet once before any of them turns, and again after each reel.",
      figure(
        captioned("Left reel", grid("Kc ? ? 2h ? ? Qs ? ?")),
        captioned("Middle reel", grid("Kc 4d ? 2h 7h ? Qs 5c ?")),
        captioned("Right reel", grid("Kc 4d 9s 2h 7h Jc Qs 5c Kd")),
      ),
    ),
    section(
      "Pay lines and wild 7s",
      "Your hand is the best five out of your four cards and the three on one pay line: a row or a " +
        "diagonal, never a column. Every 7 is wild, yours or on a reel. The table finds your best hand for you.",
      figure(
        captioned("Five pay lines", grid("? ? ? ? ? ? ? ? ?", [...ROWS, ...DIAGONALS])),
        captioned("This line, with K♥ 9♦ 9♣ 3♠…", grid("Kc 4d 9s 2h 7h Jc Qs 5c Kd", ["048"])),
        captioned("…makes four kings", hand("Kh Kc Kd 7h=Ks 9d")),
      ),
      "A host can instead require exactly two of your cards, with the whole line.",
    ),
    section(
      "What beats what",
      figure(RANKING.map(([name, cards]) => captioned(name, hand(cards)))),
      "A hand with wild cards ties with the same hand without. In a flush, a wild card is the highest " +
        "card missing. Suits never break a tie.",
    ),
    section(
      "Betting",
      "The two players after the button post the blinds. On your turn, fold, match the bet (check, if " +
        "there is none) or raise it. With too few chips you go all-in, and play for the part of the pot that you covered.",
      h(
        "ul",
        null,
        LIMITS.map(([name, rule]) => h("li", null, h("strong", null, name), rule)),
      ),
    ),
  ];
}

function variants() {
  return [
    section(
      "High-low",
      "At a high-low table the highest and the lowest hand share each pot, and you can win both with " +
        "different cards and lines. For low, aces are low, pairs count against you, and straights and flushes do not. " +
        "Under eight or better, a low needs five different cards of 8 or less; with no such low, the high takes all.",
      figure(
        captioned("The best low", hand("5d 4s 3h 2c Ad")),
        captioned("A 7 fills the lowest gap", hand("6d 4c 7h=3h 2s Ac")),
      ),
    ),
    section(
      "Two relatives",
      "These layouts have no wild cards unless the host picks a rank. The centre card turns last.",
      figure(
        captioned(
          "Iron Cross: the sides turn, then top and bottom",
          grid(". ? . Jd ? 4s . ? .", ["345", "147"], "none"),
        ),
        captioned(
          "Tic-Tac-Toe: the corners turn, then the sides",
          grid("Ah ? 8c ? ? ? 3d ? Qs", [...ROWS, ...COLUMNS, ...DIAGONALS], "none"),
        ),
      ),
    ),
  ];
}
