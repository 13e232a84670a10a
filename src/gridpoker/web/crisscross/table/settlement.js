/** How each wager of a finished round was settled. */

import { cardRow, RANKS } from "../../shared/cards.js";
import { h, loadStyles } from "../../shared/dom.js";
import { money, number, signedMoney, tone } from "../../shared/format.js";

/** @import { Settled, Settlement } from "../types.js" */

await loadStyles(new URL("./settlement.css", import.meta.url));

/** "You win $75". @param {Settlement} settlement @param {string} [name] if it is somebody else's */
export function headline({ net }, name) {
  const [who, s] = name ? [name, "s"] : ["You", ""];
  if (net === 0) return `${who} break${s} even`;
  return `${who} ${net > 0 ? "win" : "lose"}${s} ${money(Math.abs(net))}`;
}

/** "two pair, kings and jacks", of which a small screen shows the first part. @param {string} name */
export function handName(name) {
  const [kind, detail] = name.split(", ");
  return [kind, detail && h("span", { class: "cc-detail" }, `, ${detail}`)];
}

/** Cards as a dealer lays them out: pairs and sets first, then from high to low. @param {string[]} cards */
function readable(cards) {
  /** @param {string} card */
  const weight = ([rank]) =>
    RANKS.length * cards.filter(([other]) => other === rank).length + RANKS.indexOf(rank);
  return cards.toSorted((a, b) => weight(b) - weight(a));
}

/** @param {Settled} wager */
export function outcomeText({ result, net }) {
  return result === "push" ? "Push" : signedMoney(net);
}

/** @param {Settlement} settlement @param {(cards: string[] | null) => void} [point] told which cards the pointer is on */
export function settlementList({ wagers, cut }, point) {
  const rows = wagers.map((wager) => {
    const { label, stake, odds, result, cards, hand, net } = wager;

    const terms = odds === null ? money(stake) : `${money(stake)} × ${number(odds)}`;
    return h(
      "li",
      { "data-wager": wager.wager, class: result, onpointerenter: () => point?.(cards) },
      h(
        "div",
        null,
        h("span", { class: "cc-wager" }, h("b", null, label), " ", h("span", { class: "num" }, terms)),
        h("b", { class: ["cc-net num", tone(net)] }, outcomeText(wager)),
      ),
      h(
        "div",
        null,
        cardRow(readable(cards)),
        h("span", { class: "cc-made" }, handName(result === "fold" ? "folded" : hand)),
      ),
    );
  });
  return h(
    "div",
    { class: "cc-settlement" },
    h("ul", { "aria-label": "Settlement", onpointerleave: () => point?.(null) }, rows),
    cut > 0 && h("p", null, `The maximum payout holds back ${money(cut)}.`),
  );
}
