/** Playing cards in the page. card-names.js says how each is written. */

import { installCardArt } from "./card-art.js";
import { cardLabel, cardSpoken } from "./card-names.js";
import { fill, h, svg } from "./dom.js";

/** @typedef {{ tile?: boolean, wild?: boolean, win?: boolean, dim?: boolean }} Look */

// Pips as [column, row]: columns run from -1 to 1, rows from -1 (top) to 1.
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x, y]));
const SIX = [...CORNERS, [-1, 0], [1, 0]];
const EIGHT = [...CORNERS, ...CORNERS.map(([x, y]) => [x, y / 3])];
/** @param {number[]} rows */
const middle = (...rows) => rows.map((y) => [0, y]);
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: CORNERS,
  5: [...CORNERS, ...middle(0)],
  6: SIX,
  7: [...SIX, ...middle(-0.5)],
  8: [...SIX, ...middle(-0.5, 0.5)],
  9: [...EIGHT, ...middle(0)],
  T: [...EIGHT, ...middle(-2 / 3, 2 / 3)],
};
const UPSIDE_DOWN = { transform: "rotate(180 50 70)" };

/** A card's name in its suit's colour, for a line of text. @param {string} name */
export function cardText(name) {
  const props = { class: "card-text", "data-suit": name.at(-1), role: "img", "aria-label": cardSpoken(name) };
  return h("span", props, cardLabel(name));
}

class PlayingCard extends HTMLElement {
  /** @type {string | null | undefined} */
  #name;
  #face = svg("svg", { class: "face", "aria-hidden": true });

  get card() {
    return this.#name ?? null;
  }

  set card(name) {
    if (name === this.#name) return;
    const tile = this.hasAttribute("tile");
    if (this.#name === undefined) {
      const viewBox = tile ? "0 20 100 100" : "0 0 100 140";
      this.#face.setAttribute("viewBox", tile ? "0 0 100 100" : viewBox);
      this.append(
        svg("svg", { class: "back", viewBox, "aria-hidden": true }, svg("use", { href: "#card-back" })),
        this.#face,
      );
      this.setAttribute("role", "img");
    }
    this.#name = name;
    fill(this.#face, name && (tile ? tileFace(name) : cardFace(name)));
    if (name) Object.assign(this.dataset, { card: name, suit: name.at(-1) });
    else for (const key of ["card", "suit"]) delete this.dataset[key];
    this.#describe();
  }

  get wild() {
    return this.hasAttribute("wild");
  }

  set wild(on) {
    this.toggleAttribute("wild", Boolean(on));
    this.#describe();
  }

  get win() {
    return this.hasAttribute("win");
  }

  set win(on) {
    this.toggleAttribute("win", Boolean(on));
  }

  get dim() {
    return this.hasAttribute("dim");
  }

  set dim(on) {
    this.toggleAttribute("dim", Boolean(on));
  }

  #describe() {
    const name = this.card;
    const spoken = name && this.wild ? `wild ${cardSpoken(name).replace("joker", "card")}` : cardSpoken(name);
    this.setAttribute("aria-label", spoken);
  }
}

installCardArt();
customElements.define("playing-card", PlayingCard);

/** @param {string | null} name @param {Look} [look] */
export function card(name, { tile = false, wild = false, win = false, dim = false } = {}) {
  const element = new PlayingCard();
  element.toggleAttribute("tile", tile);
  return Object.assign(element, { card: name ?? null, wild, win, dim });
}

/** @param {(string | null)[]} names @param {Look} [look] */
export function cardRow(names, look) {
  return h(
    "span",
    { class: "card-row" },
    names.map((name) => card(name, look)),
  );
}

/** A drawing placed by its top left corner. @param {string} id @param {number} x @param {number} y @param {number} scale */
function stamp(id, x, y, scale) {
  return svg("use", { href: `#${id}`, transform: `translate(${x} ${y}) scale(${scale})` });
}

/** A suit placed by its centre. @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size) {
  return stamp(`suit-${suit}`, x - size / 2, y - size / 2, size / 100);
}

/** @param {number} x @param {number} y @param {number} size */
function star(x, y, size) {
  return svg("g", { class: "star" }, pip("star", x, y, size));
}

/** @param {string} name */
function tileFace(name) {
  if (name === "?") return stamp("jester", 50, 13, 1.6);
  const [rank, suit] = name.slice(-2);
  const ten = rank === "T";
  return [
    stamp(`rank-${rank}`, ten ? 13 : 10, 10, ten ? 1.7 : 1.85),
    pip(suit, 73, 72, 46),
    name[0] === "?" && star(77, 23, 34),
  ];
}

/** Both faces of a card. The style sheet shows the one that suits its size. @param {string} name */
function cardFace(name) {
  if (name === "?") return [stamp("jester", 50, 32, 1.75), star(15, 16, 20), star(85, 124, 20)];
  const [rank, suit] = name.slice(-2);
  const ten = rank === "T";
  const index = () => [stamp(`rank-${rank}`, 5.5, 7, ten ? 0.66 : 0.76), pip(suit, 13, 41, 15)];
  return [
    svg("g", { class: "plain" }, stamp(`rank-${rank}`, ten ? 16 : 11, 12, 1.8), pip(suit, 62, 103, 60)),
    svg("g", { class: "full" }, picture(rank, suit), index(), svg("g", UPSIDE_DOWN, index())),
    svg(
      "g",
      { class: ["mark", name[0] === "?" && "named"] },
      svg("g", { class: "plain" }, star(82, 19, 27)),
      svg("g", { class: "full" }, star(87, 14, 19), star(13, 126, 19)),
    ),
  ];
}

/** @param {string} rank @param {string} suit */
function picture(rank, suit) {
  if (rank === "A") return pip(suit, 50, 70, 52);
  if (rank in PIPS) {
    const size = PIPS[rank].length > 6 ? 18.5 : 21;
    return PIPS[rank].map(([x, y]) =>
      svg("g", y > 0 ? UPSIDE_DOWN : null, pip(suit, 50 + 16.5 * x, 70 - 46 * Math.abs(y), size)),
    );
  }
  const half = () => stamp(`court-${rank}`, 50, 12, 1);
  const frame = svg("rect", { class: "frame", x: 25, y: 11, width: 50, height: 118, rx: 2 });
  return [frame, half(), svg("g", UPSIDE_DOWN, half())];
}
