/**
 * A tap does one thing. This watches the whole page, so no screen has to ask for it.
 *
 * For a moment, these ignore the pointer:
 * - a button that has appeared or changed its label, unless the player's own input elsewhere did it;
 * - whatever a tap has put under the finger, in place of what was tapped;
 * - a button whose tap has sent an order.
 *
 * Keys are never ignored, and nor are repeated taps on a chip, a card or a stepper.
 */

// Longer than the gap in a double tap, and than the time that it takes to stop a finger.
const MOMENT_MS = 350;
// A change that comes this soon after the player's own input is taken to be its result.
const OWN_DOING_MS = 100;
// The two halves of a double tap may land this far apart.
const FINGER_PX = 24;

const BUTTONS = ".btn, a[href], [role^=menuitem]";
const PRESSABLE = `${BUTTONS}, button, input, select, label, [role=gridcell]`;
const DISABLED = ":disabled, [aria-disabled=true]";

/** @typedef {{ x: number, y: number, target: Element | null, dialog: Element | null }} Tap */

/** The last tap, for a moment after it. @type {Tap | null} */
let tap = null;
let inputAt = -Infinity;
/** The label of each button that is on show. @type {Map<Element, string>} */
let labels = new Map();
/** The timer that frees each element that is ignoring taps. @type {Map<Element, number>} */
const guarded = new Map();

export function guardTaps() {
  let ignoring = false;
  /** @param {MouseEvent} event */
  function filter(event) {
    const pressed = event.type === "pointerdown";
    // A click that is made by a key or by a script has no detail.
    if (!pressed && event.detail === 0) return;
    ignoring = (ignoring && !pressed) || isGuarded(elementAt(event.clientX, event.clientY));
    if (ignoring) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") remember(event);
  }
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"]))
    addEventListener(type, filter, { capture: true });
  const noteInput = () => {
    inputAt = performance.now();
  };
  for (const type of ["pointerup", "click", "keydown", "input"])
    addEventListener(type, noteInput, { capture: true });
  new MutationObserver(guardChanges).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["hidden", "inert", "open", "class", "disabled", "aria-disabled", "aria-label"],
  });
}

/** Say that an order has been sent, so that a double tap on its button does not send another. */
export function spendTap() {
  if (tap?.target?.matches(BUTTONS)) guard(tap.target);
}

/** Whether a press may be the second half of a double tap. @param {MouseEvent} event */
export function isSecondTap({ clientX, clientY }) {
  return tap !== null && Math.hypot(clientX - tap.x, clientY - tap.y) <= FINGER_PX;
}

/** @param {MouseEvent} event */
function remember({ clientX: x, clientY: y, target }) {
  if (!(target instanceof Element)) return;
  const made = { x, y, target: target.closest(PRESSABLE), dialog: target.closest("dialog") };
  tap = made;
  setTimeout(() => {
    if (tap === made) tap = null;
  }, MOMENT_MS);
}

function guardChanges() {
  const before = labels;
  const shown = [...document.querySelectorAll(BUTTONS)].filter(isShown);
  labels = new Map(shown.map((button) => [button, button.ariaLabel ?? button.textContent ?? ""]));
  const ownDoing = performance.now() - inputAt < OWN_DOING_MS;
  // A screen that is drawn afresh replaces a button with its twin, and that is no change.
  const replaced = [...before].filter(([old]) => !old.isConnected && !guarded.has(old));
  for (const [button, label] of labels) {
    const same = before.has(button)
      ? before.get(button) === label
      : replaced.some(([, was]) => was === label);
    if (!same && (!ownDoing || isByFinger(button))) guard(button);
  }
  const under = tap && elementAt(tap.x, tap.y)?.closest(PRESSABLE);
  if (tap && under && !guarded.has(under) && hasTakenPlaceOf(tap, under)) guard(under);
}

/** Cards and squares may take each other's places, since laying them quickly is good play. @param {Tap} tap @param {Element} under */
function hasTakenPlaceOf({ target, dialog }, under) {
  if (under === target) return under.matches(BUTTONS) && under.matches(DISABLED);
  return under.matches(BUTTONS) || target?.matches(BUTTONS) || under.closest("dialog") !== dialog;
}

/** @param {Element} button */
function isShown(button) {
  // Safari has had `checkVisibility` only since 17.4.
  return !button.closest("[hidden], [inert]") && button.checkVisibility?.() !== false;
}

/** @param {Element} button */
function isByFinger(button) {
  if (!tap) return false;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.max(left - tap.x, tap.x - right, top - tap.y, tap.y - bottom) <= FINGER_PX;
}

/** @param {Element} element */
function guard(element) {
  const free = () => {
    guarded.delete(element);
    element.removeAttribute("data-guarded");
  };
  clearTimeout(guarded.get(element));
  guarded.set(element, setTimeout(free, MOMENT_MS));
  element.setAttribute("data-guarded", "");
}

/** @param {Element | null} element */
function isGuarded(element) {
  return Boolean(element?.closest("[data-guarded]"));
}

/** What is drawn at a point, even if it is guarded and so hidden from the pointer. @param {number} x @param {number} y */
function elementAt(x, y) {
  document.body.setAttribute("data-probing", "");
  const element = document.elementFromPoint(x, y);
  document.body.removeAttribute("data-probing");
  return element;
}
