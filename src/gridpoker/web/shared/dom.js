/** Building elements. Text only ever enters the page as text nodes. */

/** @import { Child } from "./types.js" */
/** @typedef {Record<string, unknown> | null} Props */

const LONG_PRESS_MS = 500;
const LONG_PRESS_SLACK_PX = 12;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props, ...children) {
  return populate(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, props, ...children) {
  return populate(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Replace an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}

/**
 * Call `run` on a long press or a right click, and swallow the click that would follow.
 * @param {HTMLElement} element
 * @param {() => void} run
 */
export function onLongPress(element, run) {
  let timer = 0;
  let fired = false;
  let origin = { x: 0, y: 0 };
  const cancel = () => clearTimeout(timer);
  const fire = () => {
    cancel();
    if (!fired) run();
    fired = true;
  };
  element.addEventListener("pointerdown", (event) => {
    cancel();
    fired = false;
    origin = { x: event.clientX, y: event.clientY };
    timer = setTimeout(fire, LONG_PRESS_MS);
  });
  element.addEventListener("pointermove", (event) => {
    if (Math.hypot(event.clientX - origin.x, event.clientY - origin.y) > LONG_PRESS_SLACK_PX) cancel();
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) element.addEventListener(type, cancel);
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    fire();
  });
  element.addEventListener(
    "click",
    (event) => {
      // A click made by the keyboard has no detail, and is never the end of a press.
      if (fired && event.detail > 0) event.stopImmediatePropagation();
      fired = false;
    },
    { capture: true },
  );
}

/**
 * Give a new element its children, attributes and listeners.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props | undefined} props
 * @param {Child[]} children
 */
function populate(element, props, children) {
  element.append(...nodes(children));
  for (const [key, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (key.startsWith("on")) element.addEventListener(key.slice(2), /** @type {EventListener} */ (value));
    else if (key === "style") setStyles(element, /** @type {object} */ (value));
    else if (key === "value" || key === "checked") Object.assign(element, { [key]: value });
    else if (Array.isArray(value)) element.setAttribute(key, value.filter(Boolean).join(" "));
    else if (key.startsWith("aria-")) element.setAttribute(key, String(value));
    else if (value !== false) element.setAttribute(key, value === true ? "" : String(value));
  }
  return element;
}

/** @param {HTMLElement | SVGElement} element @param {object} styles */
function setStyles(element, styles) {
  for (const [name, value] of Object.entries(styles)) {
    if (value === null || value === undefined) continue;
    if (name.includes("-")) element.style.setProperty(name, String(value));
    else Object.assign(element.style, { [name]: value });
  }
}

/** @param {Child[]} children @returns {(Node | string)[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child === null || child === undefined || typeof child === "boolean") return [];
    return [child instanceof Node ? child : String(child)];
  });
}
