/** Casino chips, alone and in stacks. */

import { fill, h, svg } from "./dom.js";
import { number } from "./format.js";
import { fly } from "./motion.js";

const TEAL = "#15858c";
const BROWN = "#7b5136";
const YELLOW = "#e0b020";
const PURPLE = "#6d3fa8";
const BLACK = "#26272c";
const ORANGE = "#e2711d";
const GREEN = "#1f9a52";
const BLUE = "#2465c2";
const RED = "#cc2936";
const WHITE = "#ece8dc";
const CREAM_SPOTS = "#fdf6e3";
const DARK_SPOTS = "#4b3a12";
const BLUE_SPOTS = "#3566b0";
const INLAY = "#fdf9ee";
const FACE_EDGE = "#0006";
const INLAY_EDGE = "#0003";
const RIM_SHADE = "#0000002e";
const RIM_EDGE = "#0008";
const SHADOW = "#0005";

/** Value, clay colour and edge-spot colour, largest first. @type {[number, string, string][]} */
const CHIPS = [
  [25000, TEAL, CREAM_SPOTS],
  [5000, BROWN, CREAM_SPOTS],
  [1000, YELLOW, DARK_SPOTS],
  [500, PURPLE, CREAM_SPOTS],
  [100, BLACK, CREAM_SPOTS],
  [50, ORANGE, CREAM_SPOTS],
  [25, GREEN, CREAM_SPOTS],
  [10, BLUE, CREAM_SPOTS],
  [5, RED, CREAM_SPOTS],
  [1, WHITE, BLUE_SPOTS],
];
const CHIPS_PER_COLUMN = 7;
const THICKNESS = 4.4;
// A chip on the table is seen at a slant, which flattens its face to this share of its height.
const TILT = 0.66;

/** @param {number} value */
function colours(value) {
  const [, clay, spots] = CHIPS.find(([least]) => value >= least) ?? CHIPS[CHIPS.length - 1];
  return { clay, spots };
}

/** A chip's face, centred on the origin with a radius of 19. @param {number} value */
function top(value) {
  const { clay, spots } = colours(value);
  const text = value >= 1000 ? `${value / 1000}K` : String(value);
  const ring = { fill: "none", stroke: spots, pathLength: 48 };
  return [
    svg("circle", { r: 19, fill: clay, stroke: FACE_EDGE, "stroke-width": 0.6 }),
    svg("circle", {
      ...ring,
      r: 16.6,
      "stroke-width": 4.4,
      "stroke-dasharray": "3 5",
      "stroke-dashoffset": 1.5,
    }),
    svg("circle", { ...ring, r: 12.7, "stroke-width": 0.7, "stroke-dasharray": "1 1" }),
    svg("circle", { r: 11, fill: INLAY, stroke: INLAY_EDGE, "stroke-width": 0.6 }),
    svg("text", { y: text.length > 2 ? 3.5 : 4.4, "font-size": text.length > 2 ? 10 : 12.5 }, text),
  ];
}

/** The rim of a chip that lies on the table. @param {number} value @param {number} turn */
function rim(value, turn) {
  const { clay, spots } = colours(value);
  const arc = `a19 ${19 * TILT} 0 0 0 38 0`;
  const side = `M-19 0v${THICKNESS}${arc}v${-THICKNESS}z`;
  return [
    svg("path", { d: side, fill: clay }),
    svg("path", {
      d: `M-19 ${THICKNESS / 2}${arc}`,
      fill: "none",
      stroke: spots,
      "stroke-width": THICKNESS - 0.8,
      "stroke-dasharray": "5.5 10.5",
      "stroke-dashoffset": turn,
    }),
    svg("path", { d: side, fill: RIM_SHADE, stroke: RIM_EDGE, "stroke-width": 0.5 }),
  ];
}

/** One chip, seen from above. @param {number} value */
export function chip(value) {
  return svg("svg", { class: "chip", viewBox: "-20 -20 40 40", "aria-hidden": true }, top(value));
}

/** The chips that make an amount, largest first, as many as two columns hold. @param {number} amount */
function chipsFor(amount) {
  const values = [];
  let left = amount;
  for (const [value] of CHIPS) {
    for (; left >= value && values.length < 2 * CHIPS_PER_COLUMN; left -= value) values.push(value);
  }
  return values;
}

/** @param {number[]} values @param {number} x @param {number} y */
function column(values, x, y) {
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("ellipse", { cx: 1, cy: THICKNESS + 1.5, rx: 20, ry: 20 * TILT, fill: SHADOW }),
    values.map((value, i) =>
      svg(
        "g",
        { transform: `translate(${(((i * 7) % 3) - 1) * 0.5} ${-i * THICKNESS})` },
        rim(value, (i * 7) % 16),
        svg("g", { transform: `scale(1 ${TILT})` }, top(value)),
      ),
    ),
  );
}

class ChipStack extends HTMLElement {
  #amount = -1;
  /** True prints the amount under the chips; a string prints that. @type {boolean | string} */
  label = false;

  get amount() {
    return Math.max(0, this.#amount);
  }

  set amount(amount) {
    if (amount === this.#amount) return;
    this.#amount = amount;
    this.dataset.amount = String(amount);
    const values = chipsFor(amount);
    const columns =
      values.length > CHIPS_PER_COLUMN
        ? [column(values.slice(0, CHIPS_PER_COLUMN), -9, -4), column(values.slice(CHIPS_PER_COLUMN), 9, 5)]
        : values.length > 0 && column(values, 0, 1);
    fill(
      this,
      svg("svg", { viewBox: "-20 -20 40 40", "aria-hidden": true }, columns),
      this.label && amount > 0 && h("span", null, this.label === true ? number(amount) : this.label),
    );
  }
}

customElements.define("chip-stack", ChipStack);

/** @param {number} amount @param {{ label?: boolean | string }} [options] */
export function chipStack(amount, { label = false } = {}) {
  return Object.assign(new ChipStack(), { label, amount });
}

/**
 * Send chips across the table.
 * @param {number} amount
 * @param {Element | DOMRect} from
 * @param {Element | DOMRect} to
 * @param {{ delay?: number, duration?: number }} [timing]
 */
export function flyChips(amount, from, to, timing) {
  const stack = chipStack(amount);
  if (from instanceof Element)
    stack.style.setProperty("--chip", getComputedStyle(from).getPropertyValue("--chip"));
  return fly(stack, from, to, timing);
}
