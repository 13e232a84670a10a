/** Keyboard shortcuts. */

const PRESSABLE = "button, a[href], summary, input, [role=button]";
const TYPED_IN = "input:not([type=range], [type=checkbox], [type=radio]), textarea, select, .chat *";

/**
 * Pass on the keys that no dialog, field or button has a better claim to.
 * @param {(event: KeyboardEvent) => void} handler
 * @param {AbortSignal} signal
 */
export function listenForKeys(handler, signal) {
  // A click leaves the focus on a button. Enter should then go to the game, not press it again.
  /** @type {Element | null} */
  let clicked = null;
  addEventListener(
    "pointerdown",
    ({ target }) => {
      clicked = target instanceof Element ? target.closest(PRESSABLE) : null;
    },
    { signal, capture: true },
  );
  addEventListener(
    "keydown",
    (event) => {
      const { key, target } = event;
      if (key === "Tab") clicked = null;
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!(target instanceof Element) || target.closest("dialog") || target.matches(TYPED_IN)) return;
      if (document.querySelector("dialog[open]")) return;
      if ((key === "Enter" || key === " ") && target.matches(PRESSABLE) && target !== clicked) return;
      handler(event);
    },
    { signal },
  );
}
