/** Movement. Everything here is instant for a player who prefers reduced motion. */

import { h } from "./dom.js";
import { pref } from "./prefs.js";

/** @typedef {{ delay?: number, duration?: number }} Timing */

const EASE = "cubic-bezier(0.2, 0.8, 0.2, 1)";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether to skip animation: by the player's choice, or because nobody is looking. */
export function calm() {
  return reduced.matches || pref("calm", false) || document.hidden;
}

/** @param {number} ms @returns {Promise<void>} */
export function wait(ms) {
  return calm() ? Promise.resolve() : new Promise((done) => setTimeout(done, ms));
}

/** @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} options */
async function animate(element, frames, options) {
  if (calm()) return;
  // A cancelled animation rejects, and has ended all the same.
  await element.animate(frames, { easing: EASE, fill: "backwards", ...options }).finished.catch(() => {});
}

/** @param {Element | DOMRect} place */
function centre(place) {
  const box = place instanceof Element ? place.getBoundingClientRect() : place;
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** @param {Element | DOMRect} from @param {Element | DOMRect} to */
function offset(from, to) {
  const [a, b] = [centre(from), centre(to)];
  return `${a.x - b.x}px ${a.y - b.y}px`;
}

/** Bring an element to where it already is, from somewhere else. @param {Element} element @param {Element | DOMRect} from @param {Timing} [timing] */
export function slideFrom(element, from, { delay = 0, duration = 380 } = {}) {
  const start = { translate: offset(from, element), opacity: delay ? 0 : 1 };
  return animate(element, [start, { opacity: 1, offset: 0.15 }, { translate: "0 0" }], { delay, duration });
}

/**
 * Show a node on its way between two places.
 * @param {Node} node
 * @param {Element | DOMRect} from
 * @param {Element | DOMRect} to
 * @param {Timing} [timing]
 */
export async function fly(node, from, to, { delay = 0, duration = 520 } = {}) {
  if (calm()) return;
  const { x, y } = centre(to);
  const carrier = h(
    "div",
    { class: "flying", "aria-hidden": true, style: { left: `${x}px`, top: `${y}px` } },
    node,
  );
  document.body.append(carrier);
  const frames = [
    { translate: offset(from, to), opacity: 0 },
    { opacity: 1, offset: 0.02 },
    { opacity: 1, offset: 0.95 },
    { translate: "0 0", opacity: 0 },
  ];
  await animate(carrier, frames, { delay, duration, easing: "cubic-bezier(0.45, 0, 0.2, 1)" });
  carrier.remove();
}

/** Make a change, and slide the elements from their old places to their new ones. @param {Iterable<Element>} elements @param {() => void} change */
export async function rearrange(elements, change) {
  const before = new Map([...elements].map((element) => [element, element.getBoundingClientRect()]));
  change();
  const moved = [...before].filter(([element, box]) => element.isConnected && box.width > 0);
  await Promise.all(moved.map(([element, box]) => slideFrom(element, box, { duration: 220 })));
}

/** @param {Element} element */
export function pop(element) {
  return animate(element, [{ scale: 1 }, { scale: 1.16 }, { scale: 1 }], { duration: 260 });
}

/** @param {Element} element */
export function shake(element) {
  const frames = [0, -6, 5, -3, 2, 0].map((x) => ({ translate: `${x}px 0` }));
  return animate(element, frames, { duration: 320, easing: "linear" });
}
