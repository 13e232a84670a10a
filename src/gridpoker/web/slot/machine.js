/** The cabinet in the middle of the table: the reels, the pay lines and the pot. */

import { card } from "../shared/cards.js";
import { chipStack } from "../shared/chips.js";
import { fill, h, svg } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { calm } from "../shared/motion.js";
import { LAYOUTS, rankPlural } from "./words.js";

/** @import { BestHand, Frame, Half, Layout } from "./types.js" */

export const SPIN_MS = 800;
const SYMBOLS = ["7", "♠", "♥", "★", "♣", "♦"];
// A line runs this far past the centres of its end cards, in cells.
const OVERHANG = 0.5;

/** @param {string | null} name @param {string} wild */
export function dealt(name, wild) {
  return card(name, { wild: name?.[0] === wild });
}

/** A pay line, to lie over a 3x3 grid. @param {number[]} squares @param {Half} half */
export function payLine(squares, half = "high") {
  const [[x1, y1], , [x2, y2]] = squares.map((square) => [(square % 3) + 0.5, Math.floor(square / 3) + 0.5]);
  const [dx, dy] = [x2 - x1, y2 - y1].map((span) => (span / 2) * OVERHANG);
  const ends = [`${x1 - dx} ${y1 - dy}`, `${x2 + dx} ${y2 + dy}`];
  return svg(
    "svg",
    {
      class: ["slot-line", half],
      "data-squares": squares.join(""),
      viewBox: "0 0 3 3",
      preserveAspectRatio: "none",
      "aria-hidden": true,
    },
    svg("path", { d: `M${ends.join("L")}` }),
    svg("path", { class: "lamps", d: ends.map((end) => `M${end}h0.001`).join("") }),
  );
}

/** @param {number} square */
export function gridArea(square) {
  return `${Math.floor(square / 3) + 1} / ${(square % 3) + 1}`;
}

/** Roll a window's symbols past, and land on its card. @param {HTMLElement} cell @param {number} order */
function spin(cell, order) {
  const symbols = SYMBOLS.map((_, i) => SYMBOLS[(i + order + Math.floor(order / 3)) % SYMBOLS.length]);
  const passing = h(
    "div",
    { class: "slot-passing", "aria-hidden": true },
    symbols.map((symbol) => h("b", { "data-symbol": symbol }, symbol)),
    card(null),
  );
  const roll = h("div", { class: "slot-roll" }, [...cell.children], passing);
  fill(cell, roll);
  const frames = [
    { translate: `0 ${-100 * (symbols.length + 1)}%`, easing: "cubic-bezier(0.35, 0, 0.45, 1)" },
    { translate: "0 9%", offset: 0.84, easing: "ease-in-out" },
    { translate: "0 0" },
  ];
  const land = () => roll.isConnected && fill(cell, roll.firstElementChild);
  roll.animate(frames, { duration: SPIN_MS }).finished.then(land, land);
}

/** One pay line in small, as it is printed on the felt. @param {Layout} layout @param {number[]} line */
function diagram({ squares }, line) {
  const windows = squares.map((square, cell) =>
    h("i", { class: line.includes(cell) && "on", style: { gridArea: gridArea(square) } }),
  );
  return h("span", null, windows);
}

export function machine() {
  const marquee = h("div", { class: "slot-marquee" });
  const grid = h("div", { class: "slot-grid", role: "group", "aria-label": "Community cards, row by row" });
  const lines = h("div", { class: "slot-lines" });
  const chips = chipStack(0);
  const total = h("strong", { class: "slot-pot num" });
  const sides = h("small", { class: "num" });
  const tray = h("div", { class: "slot-tray" }, chips, h("div", null, total, sides));
  const print = h("div", { class: "slot-print", "aria-hidden": true });
  const element = h("div", { class: "slot-machine" }, marquee, grid, tray, print);
  /** @type {HTMLElement[]} */
  let cells = [];
  let built = "";

  /** @param {Layout} layout */
  function build(layout) {
    cells = layout.squares.map((square) =>
      h(
        "div",
        { class: "slot-cell", "data-square": square, style: { gridArea: gridArea(square) } },
        card(null),
      ),
    );
    fill(grid, cells, lines);
    fill(
      print,
      h("b", null, "Pay lines"),
      layout.lines.map((line) => diagram(layout, line)),
    );
  }

  /** @param {Frame} frame */
  function drawPot({ pot, pots, outcome }) {
    chips.amount = outcome ? 0 : pots.reduce((sum, each) => sum + each, 0);
    total.textContent = `Pot ${number(pot)}`;
    const [main, ...rest] = pots.map((each) => number(each));
    sides.textContent = rest.length > 0 ? `main ${main} · side ${rest.join(", ")}` : "";
    sides.title = sides.textContent;
  }

  return {
    element,
    /** Where chips go to, and come from. */
    pot: chips,
    /** Where cards are dealt from. */
    tray,

    /** @param {Frame} frame @param {boolean} turning whether new cards spin in */
    draw(frame, turning) {
      const { layout, wild } = frame.options;
      if (built !== layout) build(frame.layout);
      built = layout;
      element.dataset.layout = layout;
      marquee.textContent = wild === "none" ? LAYOUTS[layout].title : `${rankPlural(wild)} wild`;
      for (const [index, cell] of cells.entries()) {
        const name = frame.board[index];
        const now = /** @type {ReturnType<typeof card>} */ (cell.querySelector("playing-card"));
        if (now.card === name && now.wild === (name?.[0] === wild)) continue;
        fill(cell, dealt(name, wild));
        if (name && turning && !calm()) spin(cell, index);
      }
      drawPot(frame);
    },

    /**
     * Draw pay lines. With a `winner`, its cards light up and the rest go dark.
     * @param {[number[], Half][]} drawn the squares of each line
     * @param {BestHand | null} winner
     */
    light(drawn, winner) {
      if (lines.dataset.drawn !== String(drawn)) {
        lines.dataset.drawn = String(drawn);
        fill(lines, ...drawn.map(([squares, half]) => payLine(squares, half)));
      }
      element.classList.toggle("paying", winner !== null);
      for (const cell of cells) {
        const halves = drawn.filter(([squares]) => squares.includes(Number(cell.dataset.square)));
        cell.dataset.line = halves.map(([, half]) => half).join(" ");
        const face = /** @type {ReturnType<typeof card>} */ (cell.querySelector("playing-card"));
        face.dim = winner !== null && !winner.cards.includes(face.card ?? "");
      }
    },
  };
}
