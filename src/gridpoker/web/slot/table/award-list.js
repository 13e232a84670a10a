/** The list of who won what. */

import { fill, h } from "../../shared/dom.js";
import { number } from "../../shared/format.js";
import { nameTag } from "../../shared/seat.js";
import { awardReason, awards, beatenHands } from "./awards.js";

/** @import { Spotlight } from "../types.js" */
/** @import { View } from "../wire.js" */
/** @import { Award } from "./awards.js" */

// A row counts as seen once this much of its height is in view.
const SEEN_SHARE = 0.75;

/** The shares, and then the hands that won nothing. Picking one shows it. @param {(spot: Spotlight) => void} onPick */
export function awardList(onPick) {
  const list = h("div", { class: "slot-awards scrolls", role: "group", "aria-label": "Who won what" });
  const more = h("p", { class: "slot-more num", "aria-hidden": true });
  more.addEventListener("click", () => list.scrollBy(0, list.clientHeight));
  const element = h("div", { class: "slot-results" }, list, more);
  list.addEventListener("scroll", countUnseen, { passive: true });
  new ResizeObserver(countUnseen).observe(list);

  function countUnseen() {
    const edge = list.scrollTop + list.clientHeight;
    const rows = /** @type {HTMLElement[]} */ ([...list.children]);
    const unseen = rows.filter((each) => each.offsetTop + each.offsetHeight * SEEN_SHARE > edge);
    more.textContent = unseen.length > 0 ? `${unseen.length} more` : "";
  }

  /** @param {Award} award @param {HTMLElement} name */
  function row(award, name) {
    const { seat, half, label, chips, best } = award;
    const cells = [
      h("span", { class: ["slot-tag", label && half] }, label || "Shown"),
      h("strong", null, name),
      h("span", { class: "slot-reason" }, awardReason(award)),
      h("b", { class: "num" }, label && number(chips)),
    ];
    const props = { class: "bare slot-award", "data-spot": `${seat} ${half}` };
    if (!best) return h("div", { class: "slot-award" }, cells);
    return h("button", { ...props, type: "button", onclick: () => onPick({ seat, half }) }, cells);
  }

  return {
    element,

    /** @param {View} view @param {(seat: number) => string} name @param {string[]} names everybody at the table */
    draw(view, name, names) {
      const rows = [...awards(view), ...beatenHands(view)];
      fill(list, ...rows.map((award) => row(award, nameTag(name(award.seat), names))));
      countUnseen();
    },

    /** @param {Spotlight | null} spot */
    mark(spot) {
      const rows = [...element.querySelectorAll("button")];
      const marked = rows.filter((each) => each.dataset.spot === `${spot?.seat} ${spot?.half}`);
      for (const each of rows) each.setAttribute("aria-pressed", String(marked.includes(each)));
      if (!element.matches(":focus-within")) marked[0]?.scrollIntoView({ block: "nearest" });
    },
  };
}
