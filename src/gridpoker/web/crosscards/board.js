/** The board. It draws what it is given and knows no rules. */

import { card, cardSpoken } from "../shared/cards.js";
import { fill, h } from "../shared/dom.js";
import { columnName, squareName } from "./squares.js";

/** @import { Layout, Picture } from "./types.js" */

let boards = 0;

/** What a square is called, from its mark in a board file. @param {string} mark */
function premiumName(mark) {
  return mark === "." ? "" : `${mark[0]} by ${mark[1] === "c" ? "card" : "hand"}`;
}

/** An empty square. @param {string} mark @param {boolean} [start] */
export function emptySquare(mark, start = false) {
  const words = mark !== "." && [
    h("b", null, `${mark[0]}×`),
    h("small", null, mark[1] === "c" ? "card" : "hand"),
  ];
  return h(
    "div",
    { class: "xc-square", "data-premium": mark === "." ? null : mark },
    h("span", { class: ["xc-print", start && "xc-start"], "aria-hidden": true }, start ? "★" : words),
  );
}

class Square {
  /** @type {HTMLElement | null} */
  #tile = null;
  #name = "";

  /** @param {string} square @param {string} mark @param {boolean} start */
  constructor(square, mark, start) {
    this.square = square;
    this.about = [start && "start square", premiumName(mark)].filter(Boolean).join(", ");
    this.element = emptySquare(mark, start);
    this.element.dataset.square = square;
  }

  /** @param {Picture} picture */
  draw({ cards, pending, ghosts, last, targets, arrow }) {
    const { square, element } = this;
    const name = cards?.[square] ?? pending?.[square] ?? ghosts?.[square] ?? "";
    const kind = cards?.[square] ? "played" : pending?.[square] ? "pending" : name ? "ghost" : "empty";
    if (name !== this.#name) {
      this.#tile?.remove();
      this.#tile = name ? element.appendChild(card(name, { tile: true })) : null;
      this.#name = name;
    }
    const isLast = kind === "played" && (last?.includes(square) ?? false);
    const facts = [square, name && cardSpoken(name), isLast && "last move", kind !== "played" && this.about];
    set(element, "aria-label", facts.filter(Boolean).join(", "));
    set(element, "data-kind", kind);
    set(element, "data-arrow", arrow?.square === square ? (arrow.down ? "down" : "across") : null);
    element.classList.toggle("xc-last", isLast);
    element.classList.toggle("xc-target", targets?.includes(square) ?? false);
  }
}

/** @param {Element} element @param {string} name @param {string | null} value */
function set(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {{ interactive?: boolean }} [options] */
export function createBoard({ interactive = false } = {}) {
  const id = `xc-board-${++boards}`;
  const role = interactive ? "grid" : "table";
  const grid = h("div", { class: "xc-grid", role, "aria-label": "Board", tabindex: interactive && 0 });
  const letters = h("div", { class: "xc-letters", "aria-hidden": true });
  const numbers = h("div", { class: "xc-numbers", "aria-hidden": true });
  const badge = h("span", { class: "xc-badge", "aria-hidden": true });
  const element = h("div", { class: "xc-board" }, h("div", { class: "xc-frame" }, letters, numbers, grid));
  /** @type {Map<string, Square>} */
  const squares = new Map();
  let drawn = "";

  /** @param {Layout} layout */
  function build(layout) {
    squares.clear();
    const rows = layout.rows.map((line, row) => {
      const cells = line.split(/\s+/).map((mark, column) => {
        const name = squareName(row, column);
        const square = new Square(name, mark, name === layout.start);
        squares.set(name, square);
        return Object.assign(square.element, {
          id: `${id}-${name}`,
          role: interactive ? "gridcell" : "cell",
        });
      });
      return h("div", { role: "row" }, cells);
    });
    fill(grid, rows);
    /** @param {number} length @param {(index: number) => string | number} label */
    const labels = (length, label) => Array.from({ length }, (_, index) => h("span", null, label(index)));
    fill(letters, labels(layout.width, columnName));
    fill(
      numbers,
      labels(layout.height, (row) => row + 1),
    );
    element.style.setProperty("--columns", String(layout.width));
    element.style.setProperty("--rows", String(layout.height));
  }

  /** @param {string} square */
  const cell = (square) => squares.get(square)?.element;

  return {
    element,
    grid,
    cell,

    /** @param {Picture} picture */
    show(picture) {
      const { layout, arrow } = picture;
      const key = `${layout.start} ${layout.rows}`;
      if (key !== drawn) build(layout);
      drawn = key;
      for (const square of squares.values()) square.draw(picture);
      if (interactive) set(grid, "aria-activedescendant", arrow ? `${id}-${arrow.square}` : null);
      const host = picture.badge && cell(picture.badge.square);
      badge.textContent = picture.badge?.text ?? "";
      badge.classList.toggle("xc-bad", picture.badge?.bad ?? false);
      if (!host) badge.remove();
      else if (badge.parentNode !== host) host.append(badge);
    },

    /** The square under a point of the window. @param {number} x @param {number} y */
    squareAt(x, y) {
      const shown = element.getBoundingClientRect();
      if (x < shown.left || x > shown.right || y < shown.top || y > shown.bottom) return null;
      const box = grid.getBoundingClientRect();
      const rows = grid.children.length;
      const row = Math.floor(((y - box.top) / box.height) * rows);
      const column = Math.floor((((x - box.left) / box.width) * squares.size) / rows);
      return squares.get(squareName(row, column))?.square ?? null;
    },

    /** Enlarge the board, which then scrolls, around a square. @param {boolean} on @param {string} square */
    zoom(on, square) {
      element.classList.toggle("xc-zoomed", on);
      if (on) cell(square)?.scrollIntoView({ block: "center", inline: "center" });
    },
  };
}
