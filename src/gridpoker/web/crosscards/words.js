/** Turns and results in words. */

import { cardSpoken, cardText } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { plural } from "../shared/format.js";
import { inOrder } from "./squares.js";

/** @import { Cards, Turn, View } from "./types.js" */

const ENDINGS = { passes: "Everyone passed.", idle: "No card was placed for six rounds." };
const together = new Intl.ListFormat("en");

/** Cards in a line of text. @param {string[]} names */
export const cardList = (names) => h("span", { class: "xc-card-list" }, names.map(cardText));

/** Such as "played a flush for 84". @param {Turn} turn */
export function deed({ hand, score, thrown_count }) {
  if (hand) return `played ${/ of a kind|pairs/.test(hand) ? "" : "a "}${hand} for ${score}`;
  return thrown_count ? `exchanged ${plural(thrown_count, "card")}` : "passed";
}

/** @param {Cards} cards */
export function spokenCards(cards) {
  return inOrder(Object.keys(cards))
    .map((at) => `${cardSpoken(cards[at])} on ${at}`)
    .join(", ");
}

/** A turn in full, for a screen reader. @param {string} name @param {Turn} turn */
export function spokenTurn(name, turn) {
  return `${name} ${deed(turn)}${turn.hand ? `: ${spokenCards(turn.cards)}` : ""}.`;
}

/** What last happened, and whose turn it is. @param {View} view @param {string[]} names */
export function news({ turns, to_move, player }, names) {
  const last = turns.at(-1);
  const happened = last ? `${last.player === player ? "You" : names[last.player]} ${deed(last)}.` : "";
  if (to_move === null) return { happened, next: "" };
  return { happened, next: to_move === player ? "Your turn." : `${names[to_move]} is to move.` };
}

/** @param {View} view */
export function winnersOf({ scores, ending }) {
  return scores.flatMap((score, player) => (ending && score === Math.max(...scores) ? [player] : []));
}

/** @param {View} view @param {string[]} names in the order of play */
export function verdict(view, names) {
  const winners = winnersOf(view);
  if (winners.length === 1 && winners[0] === view.player) return "You win";
  return `${together.format(winners.map((player) => names[player]))} ${winners.length > 1 ? "share the win" : "wins"}`;
}

/** @param {View} view @param {string[]} names */
export function whyOver({ ending, rack_sizes }, names) {
  if (!ending) return "";
  return ending.reason === "out" ? `${names[rack_sizes.indexOf(0)]} went out.` : ENDINGS[ending.reason];
}

/** For a player who can place no card. @param {View} view */
export function stuckTip(view) {
  return `No card can be placed: ${view.can_exchange ? "exchange some, or pass" : "press Done to pass"}.`;
}
