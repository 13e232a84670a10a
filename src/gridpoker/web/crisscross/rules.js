/** The illustrated rules. */

import { CATALOG } from "../shared/catalog.js";
import { h } from "../shared/dom.js";
import { crossOfCards } from "./cross.js";
import { payTable } from "./pay-table.js";
import { antes, CROSS, HOLE, hand, scene } from "./pictures.js";
import { limitsText } from "./words.js";

/** @import { Child } from "../shared/types.js" */
/** @import { Options } from "./wire.js" */

/** @param {Child[]} parts */
const figure = (...parts) => h("div", { class: "figure" }, parts);
/** @param {Child[]} items */
const points = (...items) =>
  h(
    "ul",
    null,
    items.map((item) => h("li", null, item)),
  );
/** @param {string} text */
const b = (text) => h("b", null, text);

/** @param {Partial<typeof CROSS>} cross @param {number[]} lit @param {string} caption */
function step(cross, lit, caption) {
  return h("div", { class: "cc-example cc-step" }, crossOfCards(cross, lit), h("span", null, caption));
}

/** @param {Options} [options] those of the table, if there is one */
export function rules(options = CATALOG.crisscross.options) {
  return h("div", null, twoHands(), aRound(), gettingPaid(options), atTheTable());
}

function twoHands() {
  const { across, down, middle } = CROSS;
  return [
    h("h3", null, "Two hands from seven cards"),
    h(
      "p",
      null,
      "You get two cards, and five more lie in a cross. Your two with the row make the ",
      b("Across"),
      " hand, and with the column the ",
      b("Down"),
      " hand. There is no dealer to beat: each hand is paid by the pay table.",
    ),
    figure(
      scene(CROSS),
      h(
        "div",
        { class: "column" },
        hand([...HOLE, across[0], middle, across[1]], "Across: a royal flush"),
        hand([...HOLE, down[0], middle, down[1]], "Down: a pair of kings"),
      ),
    ),
  ];
}

function aRound() {
  const { across, down } = CROSS;
  return [
    h("h3", null, "A round"),
    h("p", null, "Put down two equal antes, one for each hand, and the 5 Card Bonus if you like. Then Deal."),
    figure(antes()),
    h(
      "p",
      null,
      "Three times you either bet 1x, 2x or 3x one ante to see more cards, or fold. Folding gives up the antes and your bets so far.",
    ),
    figure(
      step({ across }, [0, 1], "1. Across bet"),
      step({ across, down }, [2, 3], "2. Down bet"),
      step(CROSS, [4], "3. Middle bet"),
    ),
  ];
}

/** @param {Options} options */
function gettingPaid(options) {
  return [
    h("h3", null, "Getting paid"),
    points(
      [b("Jacks or better wins."), " The hand’s ante is paid 1 to 1, and its bet at the odds below."],
      [b("A pair of 6s to 10s pushes:"), " the ante and bet come back. Anything less loses both."],
      [
        b("The Middle bet"),
        " is paid once, at the better odds of your winning hands. It is lost only if both hands lose.",
      ],
      [b("The bonus"), " looks at the five cards of the cross alone, and stays in play after a fold."],
      "An ace may be low in A-2-3-4-5, but straights do not wrap round.",
    ),
    payTable(options),
    h(
      "p",
      { class: "muted" },
      limitsText(options),
      options.max_payout !== "none" &&
        " The maximum covers all your winnings in a round; stakes come back on top.",
    ),
  ];
}

function atTheTable() {
  return [
    h("h3", null, "A tip"),
    h(
      "p",
      null,
      "With a pair of 6s or better made, bet 3x on the Middle. With such a pair in your own two cards, bet 3x all three times: those wagers cannot lose. Hint gives the exact value of every choice, and the Coach checks your play.",
    ),
    h("h3", null, "At the table"),
    points(
      "Tap an ante or the bonus to add a chip. Tap the lit bet spot to add one ante, then press Bet.",
      "A long press or a right click clears a spot.",
      "After a round, Deal repeats your last antes and bonus, or as much of them as you can cover.",
      "You must be able to cover the antes, the bonus and three 1x bets, so you are never forced to fold. An empty bankroll can be refilled.",
      "With friends, the deal comes when all have pressed Deal, or 15 seconds after the first. Everyone decides at once, and sees the others’ cards at the end.",
      "If your time runs out, the clock folds for you, or bets 1x with a pair of 6s or better made. That never counts as your mistake.",
    ),
  ];
}
