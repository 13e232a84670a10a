/** The illustrated rules: those of one table, or the standard game with a host's other choices. */

import { cardText } from "../shared/cards.js";
import { CATALOG } from "../shared/catalog.js";
import { h } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { DIAGRAMS, ranking, sampleDeal, sampleLow } from "./examples.js";
import { captioned, grid, hand } from "./pictures.js";
import { handRule, LAYOUTS, oneOfRank, rankName, rankPlural, stakes, wilds } from "./words.js";

/** @import { Child } from "../shared/types.js" */
/** @import { Options } from "./wire.js" */

/** @param {Child[]} parts */
const figure = (...parts) => h("div", { class: "figure slot-figure" }, parts);
/** @param {string} title @param {Child[]} parts */
const section = (title, ...parts) => [
  h("h3", null, title),
  parts.map((part) => (typeof part === "string" ? h("p", null, part) : part)),
];

/** @param {Options} [options] those in force at the table, if there is one */
export function rules(options) {
  if (options?.layout)
    return h(
      "div",
      null,
      section("At this table", summary(options)),
      game(options),
      options.hilo && highLow(options),
    );
  /** @type {Options} */
  const standard = CATALOG.slot.options;
  return h("div", null, game(standard), otherChoices(standard));
}

/** @param {Options} options */
function summary(options) {
  const { layout, hilo, eight_or_better, hole_cards } = options;
  return [
    `${LAYOUTS[layout].title} with ${wilds(options)}`,
    stakes(options),
    hilo ? `High and low share the pot${eight_or_better ? ", eight or better" : ""}` : "The high hand wins",
    hole_cards === "any" ? "Any of your cards may play." : "Exactly two of your cards play.",
  ].join(". ");
}

/** @param {Options} options */
function game(options) {
  const { layout, wild } = options;
  const { board, boardAfter, line, hole, best } = sampleDeal(options);
  const { lines } = DIAGRAMS[layout];
  const held = hole.split(" ").map((name) => [" ", cardText(name)]);
  const hasWilds = wild !== "none";
  return [
    section(
      "A hand",
      `You get four cards of your own. ${LAYOUTS[layout].turning}, for everyone to use. ` +
        "You bet once before any of them turns, and again after each turn.",
      figure(LAYOUTS[layout].turns.map((name, turn) => captioned(name, grid(boardAfter(turn + 1), wild)))),
    ),
    section(
      hasWilds ? `Pay lines and wild ${rankPlural(wild)}` : "Pay lines",
      `${handRule(options)} ${hasWilds ? `Every ${rankName(wild)} is wild, yours or on the table.` : "No card is wild."} ` +
        "The table finds your best hand for you.",
      figure(
        captioned(`The ${lines.length} pay lines`, grid(boardAfter(0), wild, lines)),
        captioned(["This line, with", held, "…"], grid(board, wild, [line])),
        captioned(`…makes four ${rankPlural(best[0])}`, hand(best, wild)),
      ),
    ),
    section(
      "What beats what",
      figure(ranking(wild).map(([name, cards]) => captioned(name, hand(cards, wild)))),
      hasWilds &&
        "A hand with wild cards ties with the same hand without. In a flush, a wild card is the highest card missing.",
      "Suits never break a tie.",
    ),
    section("Betting", blinds(options), limit(options)),
  ];
}

/** @param {Options} options */
function blinds({ small_blind, big_blind, ante }) {
  return (
    (ante ? `Everyone antes ${number(ante)}. ` : "") +
    (small_blind
      ? `The two players after the button post blinds of ${number(small_blind)} and ${number(big_blind)}; with only two playing, the button posts the smaller. `
      : `One player posts a blind of ${number(big_blind)}. `) +
    "On your turn, fold, match the bet (check, if there is none) or raise it. " +
    "With too few chips you go all-in, and play for the part of the pot that you covered."
  );
}

/** @param {Options} options */
function limit({ limit, big_blind }) {
  const [name, rule] = {
    fixed: [
      "Fixed limit. ",
      `A bet or raise is ${number(big_blind)}, and ${number(2 * big_blind)} in the last two rounds. Three raises at most.`,
    ],
    pot: ["Pot limit. ", "Raise by at least the last bet or raise, and at most the pot."],
    no: ["No limit. ", "Raise by at least the last bet or raise, and up to all your chips."],
  }[limit];
  return h("p", null, h("strong", null, name), rule);
}

/** @param {Options} options */
function highLow({ wild, eight_or_better }, title = "High-low") {
  return section(
    title,
    "The highest and the lowest hand share each pot, and you can win both with different cards and lines. " +
      "For low, aces are low, pairs count against you, and straights and flushes do not.",
    eight_or_better && "A low needs five different cards of 8 or less. With no such low, the high takes all.",
    figure(
      captioned("The best low", hand("5d 4s 3h 2c Ad", wild)),
      captioned(
        wild === "none" ? "A good low" : `${oneOfRank(wild)} fills the lowest gap`,
        hand(sampleLow(wild), wild),
      ),
    ),
  );
}

/** @param {Options} standard */
function otherChoices(standard) {
  const relatives = /** @type {const} */ (["iron_cross", "tic_tac_toe"]).map((layout) => {
    const [{ title, turns }, wild] = [LAYOUTS[layout], standard.usual_wilds?.[layout] ?? standard.wild];
    const board = grid(sampleDeal({ layout, wild }).boardAfter(1), wild, DIAGRAMS[layout].lines);
    return captioned(`${title}: ${turns.join(", then ").toLowerCase()}`, board);
  });
  return [
    section(
      "A host's choices",
      "A host can pick another wild rank or none, require exactly two of your cards with the whole line, " +
        "play high-low, or change the betting. Help at a table gives that table's rules.",
      limit({ ...standard, limit: "pot" }),
      limit({ ...standard, limit: "no" }),
    ),
    highLow(standard, "At a high-low table"),
    h(
      "p",
      null,
      "Under eight or better, a low needs five different cards of 8 or less, or the high takes all.",
    ),
    section(
      "Two relatives",
      "These layouts have no wild cards unless the host picks a rank.",
      figure(relatives),
    ),
  ];
}
