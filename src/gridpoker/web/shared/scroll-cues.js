/**
 * A phone hides its scroll bars, so a list fades at each edge that has more beyond it.
 * Give an element the class `scrolls`, and this keeps its `data-more` for the style sheet.
 */

import { h } from "./dom.js";

// Scroll positions are fractions of a pixel.
const SLACK = 1;

/** @param {HTMLElement} list */
function edgesWithMore({ scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth }) {
  return [
    scrollTop > SLACK && "up",
    scrollHeight - clientHeight - scrollTop > SLACK && "down",
    scrollLeft > SLACK && "left",
    scrollWidth - clientWidth - scrollLeft > SLACK && "right",
  ];
}

function markLists() {
  const lists = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".scrolls")]);
  // Everything is measured before anything is marked, so that the page is laid out only once.
  const edges = lists.map((list) =>
    /auto|scroll/.test(getComputedStyle(list).overflow) ? edgesWithMore(list).filter(Boolean).join(" ") : "",
  );
  for (const [index, list] of lists.entries()) {
    if (!edges[index]) delete list.dataset.more;
    else if (list.dataset.more !== edges[index]) list.dataset.more = edges[index];
  }
}

/** A fade cannot be seen where it falls between two rows. Put this arrow after such a list. */
export function moreBelow() {
  return h("div", { class: "more-below" });
}

export function showScrollCues() {
  let asked = false;
  const markSoon = () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      markLists();
    });
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["class", "style", "hidden", "open"] };
  new MutationObserver(markSoon).observe(document.body, changes);
  addEventListener("scroll", markSoon, { capture: true, passive: true });
  addEventListener("resize", markSoon);
}
