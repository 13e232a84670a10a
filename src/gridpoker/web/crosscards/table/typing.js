/** The keyboard: moving the arrow, and typing cards along it. */

import { announce } from "../../shared/announce.js";
import { cardLabel, cardSpoken, RANKS, SUITS } from "../../shared/cards.js";
import { shift } from "../squares.js";

/** @import { Held } from "./draft.js" */
/** @import { Handling } from "./handling.js" */

/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Handling} handling */
export function createTyping(handling) {
  const { draft, board, rack } = handling;
  /** The rank key just pressed, and the card that it took. @type {{ key: string, held?: Held } | null} */
  let typed = null;

  /** @param {string} start the first letters of a card's name */
  const find = (start) =>
    draft.cards.find((held) => held.name.startsWith(start) && !held.at && !draft.selected.includes(held));

  /** A rank takes a card at once, since the suit often doesn't matter. @param {string} rank */
  function typeRank(rank) {
    const held = find(rank);
    const name = rank === "?" ? "joker" : rank.replace("T", "10");
    if (held) handling.tapCard(held);
    else handling.refuse(`The rack has no ${name} to spare.`);
    if (held && !held.at) announce(`Selected ${cardSpoken(held.name)}.`);
    return held;
  }

  /** A suit then swaps it for the card that was meant. @param {Held} taken @param {string} suit */
  function typeSuit(taken, suit) {
    const name = taken.name[0] + suit;
    if (taken.name === name || taken.name === "?") return;
    const meant = find(name);
    if (taken.at) draft.arrow = taken.at;
    handling.takeBack([taken]);
    if (meant) handling.tapCard(meant);
    else handling.refuse(`The rack has no ${cardLabel(name)} to spare.`);
    if (meant && !meant.at) announce(`Selected ${cardSpoken(name)}.`);
  }

  /** @param {number[]} step */
  function moveArrow([down, across]) {
    if (!draft.layout) return;
    const from = draft.arrow;
    const first = draft.placed.at(-1)?.at ?? draft.layout.start;
    draft.arrow = from ? (shift(draft.layout, from, down, across) ?? from) : first;
    handling.changed();
    board.grid.focus({ preventScroll: true });
    board.cell(draft.arrow)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** In the rack, left and right move the focus, or with Shift the card. @param {Held} held @param {number} step @param {boolean} carry */
  function moveInRack(held, step, carry) {
    const slot = draft.cards.indexOf(held) + step;
    if (!draft.cards[slot]) return;
    if (carry) {
      handling.reorder([held], slot);
      announce(`Place ${slot + 1}.`);
    } else rack.buttonOf(draft.cards[slot])?.focus();
  }

  /** Between typed cards it is only a space, so that "7s 7h" can be typed as it is written. */
  function space() {
    if (draft.arrow && draft.selected.length) handling.place(draft.selected, draft.arrow);
    else if (!draft.arrow || !draft.placed.length) handling.turn();
  }

  function backspace() {
    const last = draft.selected.at(-1) ?? draft.out.at(-1);
    if (draft.arrow && last?.at) draft.arrow = last.at;
    if (last) handling.takeBack([last]);
  }

  /** Whether the key was one of ours. @param {KeyboardEvent} event @param {typeof typed} before */
  function press(event, before) {
    const { key } = event;
    const rank = key
      .toUpperCase()
      .replace(/^[01]$/, "T")
      .replace("*", "?");
    const focused = rack.heldOf(event.target);
    if (key in STEPS) {
      const inRack =
        focused && STEPS[key][1] && (event.shiftKey || rack.element.querySelector(":focus-visible"));
      if (inRack) moveInRack(focused, STEPS[key][1], event.shiftKey);
      else moveArrow(STEPS[key]);
    } else if (key === "0" && before?.key === "1") typed = { ...before, key };
    else if (rank.length === 1 && RANKS.includes(rank)) typed = { key, held: typeRank(rank) };
    else if (rank === "?" && find("?") && (key === "*" || draft.arrow)) typed = { key, held: typeRank(rank) };
    else if (before && key.length === 1 && SUITS.includes(key.toLowerCase())) {
      if (before.held && draft.cards.includes(before.held)) typeSuit(before.held, key.toLowerCase());
    } else if (key === " ") space();
    else if (key === "/") handling.turn();
    else if (key === "Backspace" || key === "Delete") backspace();
    else if (key === "Escape") handling.recall();
    else if (key.toLowerCase() === "x" || key === "-") handling.tapBag();
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  return (event) => {
    if (event.key === "Shift" || !draft.cards.length) return;
    const before = typed;
    typed = null;
    if (press(event, before)) event.preventDefault();
  };
}
