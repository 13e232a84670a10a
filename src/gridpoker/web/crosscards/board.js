/** The board. It draws what it is given and knows no rules. */

import { cardSpoken } from "../shared/card-names.js";
import { card } from "../shared/cards.js";
import { fill, h } from "../shared/dom.js";
import { badgePlace } from "./badge.js";
import { columnName, rowName, squareName } from "./squares.js";

/** @import { Picture } from "./types.js" */
/** @import { Layout } from "./wire.js" */

// A board that is this many times longer one way than the other is laid out for its shape.
const OBLONG = 2.5;

let boardsMade = 0;

/** What a square is called, from its mark in a board file. @param {string} mark */
function premiumName(mark) {
  return mark === "." ? "" : `${mark[0]} by ${mark[1] === "c" ? "card" : "hand"}`;
}

/** An empty square. @param {string} mark @param {boolean} [start] */
export function emptySquare(mark, start = false) {
  const star = start && h("span", { class: "xc-star" }, "★");
  const words = mark !== "." && [
    h("b", null, star, `${mark[0]}×`),
    h("small", null, mark[1] === "c" ? "card" : "hand"),
  ];
  return h(
    "div",
    { class: "xc-square", "data-premium": mark === "." ? null : mark },
    h("span", { class: ["xc-print", start && "xc-start"], "aria-hidden": true }, words || star),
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
  draw({ cards, pending, ghosts, replies, opened, last, targets, faults, arrow }) {
    const { square, element } = this;
    const name = cards?.[square] ?? pending?.[square] ?? ghosts?.[square] ?? replies?.[square] ?? "";
    const kind = cards?.[square] ? "played" : pending?.[square] ? "pending" : name ? "ghost" : "empty";
    if (name !== this.#name) {
      this.#tile?.remove();
      this.#tile = name ? element.appendChild(card(name, { tile: true })) : null;
      this.#name = name;
    }
    const isLast = kind === "played" && (last?.includes(square) ?? false);
    const isReply = kind === "ghost" && square in (replies ?? {});
    const role = isLast ? "last move" : isReply && "reply";
    const facts = [
      square,
      name && cardSpoken(name),
      role,
      kind !== "played" && this.about,
      opened === square && "opened",
    ];
    set(element, "aria-label", facts.filter(Boolean).join(", "));
    set(element, "data-kind", kind);
    set(element, "data-arrow", arrow?.square === square ? (arrow.down ? "down" : "across") : null);
    element.classList.toggle("xc-last", isLast);
    element.classList.toggle("xc-reply", isReply);
    element.classList.toggle("xc-opened", opened === square);
    element.classList.toggle("xc-fault", faults?.includes(square) ?? false);
    element.classList.toggle("xc-target", targets?.includes(square) ?? false);
  }
}

/** Change an attribute only if it differs, since every square is drawn on every change. @param {Element} element @param {string} name @param {string | null} value */
function set(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export class Board {
  #id = `xc-board-${++boardsMade}`;
  #letters = h("div", { class: "xc-letters scrolls", "aria-hidden": true, tabindex: -1 });
  #numbers = h("div", { class: "xc-numbers scrolls", "aria-hidden": true, tabindex: -1 });
  #badge = h("span", { class: "xc-badge", "aria-hidden": true });
  /** @type {Map<string, Square>} */
  #squares = new Map();
  #layoutKey = "";
  #interactive;

  constructor({ interactive = false } = {}) {
    const role = interactive ? "grid" : "table";
    this.#interactive = interactive;
    this.grid = h("div", {
      class: "xc-grid scrolls",
      role,
      "aria-label": "Board",
      tabindex: interactive && 0,
    });
    this.grid.addEventListener("scroll", () => {
      this.#letters.scrollLeft = this.grid.scrollLeft;
      this.#numbers.scrollTop = this.grid.scrollTop;
    });
    const frame = h("div", { class: "xc-frame" }, this.#letters, this.#numbers, this.grid);
    this.element = h("div", { class: "xc-board" }, frame);
  }

  /** @param {string | null} square */
  cell(square) {
    return this.#squares.get(square ?? "")?.element;
  }

  /** The card that is drawn on a square. @param {string | null} square */
  tile(square) {
    return this.cell(square)?.querySelector("playing-card");
  }

  /** @param {Picture} picture */
  show(picture) {
    const { layout, arrow, badge } = picture;
    const key = `${layout.start} ${layout.rows}`;
    if (key !== this.#layoutKey) this.#build(layout);
    this.#layoutKey = key;
    for (const square of this.#squares.values()) square.draw(picture);
    if (this.#interactive)
      set(this.grid, "aria-activedescendant", arrow ? `${this.#id}-${arrow.square}` : null);
    const host = badge && this.cell(badge.square);
    this.#badge.textContent = badge?.text ?? "";
    this.#badge.classList.toggle("xc-bad", badge?.bad ?? false);
    if (host) set(this.#badge, "data-place", badgePlace(picture, badge.square));
    if (!host) this.#badge.remove();
    else if (this.#badge.parentNode !== host) host.append(this.#badge);
  }

  /** The square under a point of the window. @param {number} x @param {number} y */
  squareAt(x, y) {
    const shown = this.grid.getBoundingClientRect();
    const first = this.cell("A1")?.getBoundingClientRect();
    if (!first || x < shown.left || x > shown.right || y < shown.top || y > shown.bottom) return null;
    const row = Math.floor((y - first.top) / first.height);
    const column = Math.floor((x - first.left) / first.width);
    return this.#squares.get(squareName(row, column))?.square ?? null;
  }

  /** Enlarge the squares, which then scroll within the frame, around a square. @param {boolean} on @param {string} square */
  zoom(on, square) {
    this.element.classList.toggle("xc-zoomed", on);
    if (on) this.cell(square)?.scrollIntoView({ block: "center", inline: "center" });
  }

  /** @param {Layout} layout */
  #build(layout) {
    this.#squares.clear();
    const role = this.#interactive ? "gridcell" : "cell";
    const rows = layout.rows.map((line, row) => {
      const cells = line.split(/\s+/).map((mark, column) => {
        const name = squareName(row, column);
        const square = new Square(name, mark, name === layout.start);
        this.#squares.set(name, square);
        return Object.assign(square.element, { id: `${this.#id}-${name}`, role });
      });
      return h("div", { role: "row" }, cells);
    });
    fill(this.grid, rows);
    fill(this.#letters, labels(layout.width, columnName));
    fill(this.#numbers, labels(layout.height, rowName));
    const { width, height } = layout;
    const shape = width >= OBLONG * height ? "wide" : height >= OBLONG * width ? "tall" : null;
    set(this.element, "data-shape", shape);
    this.element.style.setProperty("--columns", String(width));
    this.element.style.setProperty("--rows", String(height));
  }
}

/** @param {number} length @param {(index: number) => string} label */
const labels = (length, label) => Array.from({ length }, (_, index) => h("span", null, label(index)));
