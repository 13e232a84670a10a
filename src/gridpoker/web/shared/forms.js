/** Buttons, fields and tables. */

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./types.js" */
/**
 * @typedef {object} ButtonLook
 * @property {"primary" | "danger" | "quiet"} [kind]
 * @property {string} [icon]
 * @property {string} [key] the shortcut, shown where there is a keyboard
 * @property {boolean} [big]
 * @property {boolean} [small]
 * @property {boolean} [iconOnly]
 */

let serial = 0;
const freshId = () => `field-${++serial}`;

/** @param {string} label @param {((event: MouseEvent) => unknown) | null} onclick @param {ButtonLook} [look] */
export function button(label, onclick, look = {}) {
  const { kind, big, small, iconOnly, key } = look;
  const name = iconOnly ? label : null;
  const classes = ["btn", kind, big && "big", small && "small", iconOnly && "icon-only"];
  return h(
    "button",
    { type: "button", class: classes, "aria-label": name, title: name, onclick },
    look.icon && icon(look.icon),
    !iconOnly && h("span", { class: "label" }, label),
    key && h("kbd", { "aria-hidden": true }, key),
  );
}

/** Unlike `disabled`, this keeps the keyboard's focus between turns. @param {HTMLElement} control @param {boolean} allowed */
export function allow(control, allowed) {
  control.setAttribute("aria-disabled", String(!allowed));
}

/** @param {HTMLElement} control a `button` @param {string} label */
export function relabel(control, label) {
  const text = control.querySelector(".label");
  if (text) text.textContent = label;
}

/** @param {string} label @param {HTMLElement} control @param {Child} [hint] */
export function field(label, control, hint) {
  control.id ||= freshId();
  const note = hint ? h("small", { id: freshId() }, hint) : null;
  if (note) control.setAttribute("aria-describedby", note.id);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, note);
}

/** @param {(string | number)[][]} choices value and label @param {string | number} value @param {(value: string) => void} [onchange] */
export function select(choices, value, onchange) {
  const options = choices.map(([choice, label]) => h("option", { value: choice }, label));
  const element = h("select", { value: String(value) }, options);
  element.addEventListener("change", () => onchange?.(element.value));
  return element;
}

/** @param {number | string} value @param {{ min?: number, max?: number, step?: number }} [limits] */
export function numberInput(value, limits = {}) {
  return h("input", { type: "number", inputmode: "numeric", ...limits, value });
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {((checked: boolean) => void) | null} [onchange]
 * @param {string} [hint]
 * @returns {HTMLLabelElement & { checked: boolean }}
 */
export function toggle(label, checked, onchange, hint) {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onchange?.(input.checked));
  const element = h(
    "label",
    { class: "toggle" },
    h("span", null, label, hint && h("small", null, hint)),
    input,
  );
  return withProperty(
    element,
    "checked",
    () => input.checked,
    (on) => Object.assign(input, { checked: on }),
  );
}

/**
 * A row of choices, of which one is picked.
 * @template T
 * @param {string} label
 * @param {[T, Child][]} choices
 * @param {T} value
 * @param {(value: T) => void} [onchange]
 * @returns {HTMLFieldSetElement & { value: T }}
 */
export function segmented(label, choices, value, onchange) {
  const name = freshId();
  const inputs = choices.map(([choice]) =>
    h("input", { type: "radio", name, checked: choice === value, onchange: () => onchange?.(choice) }),
  );
  const labels = choices.map(([, text], i) => h("label", null, inputs[i], h("span", null, text)));
  const element = h("fieldset", { class: "segmented" }, h("legend", null, label), h("div", null, labels));
  return withProperty(
    element,
    "value",
    () => choices.find((_, i) => inputs[i].checked)?.[0] ?? value,
    (picked) => inputs.map((input, i) => Object.assign(input, { checked: choices[i][0] === picked })),
  );
}

/** @param {Child[]} headers @param {Child[][]} rows @param {{ caption?: string }} [options] */
export function dataTable(headers, rows, { caption } = {}) {
  const head = headers.map((header) =>
    h(header === "" ? "td" : "th", { scope: header === "" ? null : "col" }, header),
  );
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", null, cell)),
    ),
  );
  return h(
    "table",
    { class: "data" },
    caption && h("caption", null, caption),
    h("thead", null, h("tr", null, head)),
    h("tbody", null, body),
  );
}

/**
 * @template {HTMLElement} E
 * @template {string} Key
 * @template T
 * @param {E} element
 * @param {Key} key
 * @param {() => T} get
 * @param {(value: T) => unknown} set
 */
function withProperty(element, key, get, set) {
  return /** @type {E & Record<Key, T>} */ (Object.defineProperty(element, key, { get, set }));
}
