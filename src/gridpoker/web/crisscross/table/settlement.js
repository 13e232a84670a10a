/** How each wager of a finished round was settled. */

import { RANKS } from "../../shared/card-names.js";
import { cardRow } from "../../shared/cards.js";
import { h } from "../../shared/dom.js";
import { money, number, tone } from "../../shared/format.js";
import { outcomeText } from "../words.js";

/** @import { Settlement } from "../wire.js" */

/** "two pair, kings and jacks", of which a small screen shows the first part. @param {string} name */
export function handName(name) {
  const [kind, detail] = name.split(", ");
  return [kind, detail && h("span", { class: "cc-detail" }, `, ${detail}`)];
}

/** Cards as a dealer lays them out: pairs and sets first, then from high to low. @param {string[]} cards */
function laidOut(cards) {
  /** @param {string} card */
  const weight = ([rank]) =>
    RANKS.length * cards.filter(([other]) => other === rank).length + RANKS.indexOf(rank);
  return cards.toSorted((a, b) => weight(b) - weight(a));
}

/**
 * @param {Settlement} settlement
 * @param {string[]} notes sentences to put above the list, unless they are empty
 * @param {(cards: string[] | null) => void} [point] called with the cards of the wager under the pointer
 */
export function settlementList({ wagers, cut }, notes, point) {
  const sentences = [cut > 0 && `The maximum payout holds back ${money(cut)}`, ...notes].filter(Boolean);
  const rows = wagers.map((wager) => {
    const { label, stake, odds, result, cards, hand, net } = wager;
    const terms = odds === null ? money(stake) : `${money(stake)} × ${number(odds)}`;
    return h(
      "li",
      { "data-wager": wager.wager, class: result, onpointerenter: () => point?.(cards) },
      h(
        "div",
        null,
        h("b", { class: "cc-wager" }, label),
        " ",
        h("span", { class: "cc-terms num" }, terms),
        h("b", { class: ["cc-net num", tone(net)] }, outcomeText(wager)),
      ),
      h(
        "div",
        null,
        cardRow(laidOut(cards)),
        h("span", { class: "cc-made" }, handName(result === "fold" ? "folded" : hand)),
      ),
    );
  });
  // A finger leaves as soon as it is lifted, and its wager's cards should stay lit.
  const onpointerleave = (/** @type {PointerEvent} */ event) =>
    event.pointerType === "touch" || point?.(null);
  return h(
    "div",
    { class: "cc-settlement" },
    sentences.length > 0 && h("p", null, `${sentences.join(". ")}.`),
    h("ul", { "aria-label": "Settlement", style: { "--wagers": rows.length }, onpointerleave }, rows),
  );
}
