/** Pick any cards and bets, and see what each action is worth. */

import { announce } from "../../shared/announce.js";
import { pickCard } from "../../shared/card-picker.js";
import { DECK } from "../../shared/cards.js";
import { fill, h } from "../../shared/dom.js";
import { capital } from "../../shared/format.js";
import { button, segmented } from "../../shared/forms.js";
import { isAbort } from "../../shared/http.js";
import { errorState, spinner } from "../../shared/states.js";
import { coachNote } from "../advice.js";
import { cross } from "./cross.js";
import { note } from "./layout.js";
import { askAdvice } from "./position.js";

/** @import { Bench, Tool } from "./lab.js" */
/** @import { Place } from "./cross.js" */
/** @import { Terms } from "./types.js" */

/** @type {Place[]} */
const PLACES = ["hole", "across", "down"];
const EXAMPLE = "hole=QhJh";

/** @param {Bench} bench @param {Terms | null} terms @returns {Tool} */
export function explorer({ params, signal, remember }, terms) {
  const given = params.has("hole") ? params : new URLSearchParams(EXAMPLE);
  /** Two for each of the hole, Across and Down, as far as they have been turned. */
  let cards = cardsIn(given);
  const felt = cross(pick);
  const bets = ["Across bet", "Down bet"].map((label, stage) => {
    const times = [1, 2, 3].find((n) => n === Number(given.get("bets")?.split(",")[stage])) ?? 1;
    return segmented(label, [1, 2, 3].map(betChoice), times, refresh);
  });
  const back = button("Back", () => show(cards.slice(0, -2)), { icon: "back" });
  const turn = button("Turn two", () => show([...cards, ...drawTwo(cards)]), { icon: "next" });
  const answer = h("section", { class: "panel column study-answer" }, spinner("Working it out…"));
  let asking = new AbortController();

  /** A face-down card stands for every one before it too. @param {Place} place @param {number} index */
  async function pick(place, index) {
    const at = 2 * PLACES.indexOf(place) + index;
    const next = [...cards];
    const last = at < cards.length ? at : at | 1;
    for (let slot = Math.min(at, cards.length); slot <= last; slot++) {
      const title = `${capital(PLACES[slot >> 1])} card ${(slot % 2) + 1} of 2`;
      const picked = await pickCard({ title, taken: next.filter((_, other) => other !== slot) });
      if (!picked) break;
      next[slot] = picked;
    }
    show(next.slice(0, next.length & ~1));
  }

  /** @param {string[]} next */
  function show(next) {
    cards = next;
    refresh();
  }

  async function refresh() {
    const [hole, across, down] = PLACES.map((_, stage) => cards.slice(2 * stage, 2 * stage + 2));
    const made = bets.slice(0, cards.length / 2 - 1).map((bet) => bet.value);
    felt.show({ hole, across, down });
    for (const [stage, bet] of bets.entries()) bet.disabled = stage >= made.length;
    back.disabled = made.length === 0;
    turn.disabled = made.length === bets.length;
    remember({ hole: hole.join(""), across: across.join(""), down: down.join(""), bets: made.join(",") });

    asking.abort();
    asking = new AbortController();
    if (!terms) return void fill(answer, note("Put the rules right, and the values will be back."));
    try {
      const position = { hole, across, down, bets: made, ante: terms.ante };
      const live = AbortSignal.any([signal, asking.signal]);
      const advice = await askAdvice(position, { rules: terms.rules }, live);
      const title = `The ${capital(advice.spot)} bet`;
      const terse = terms.ante ? "" : "With no ante, no maximum payout is applied.";
      fill(answer, h("h2", null, title), coachNote(advice), note(terse));
      announce(`${title}: ${advice.verdict}`);
    } catch (error) {
      if (!isAbort(error)) fill(answer, errorState(error, refresh));
    }
  }

  refresh();
  const table = h(
    "section",
    { class: "felt study-felt", "aria-label": "Cards and bets" },
    felt.element,
    note("Tap any card to choose it."),
    h("div", { class: "form-grid study-bets" }, bets),
    h(
      "div",
      { class: "study-buttons" },
      back,
      button("Deal", () => show(drawTwo([])), { icon: "shuffle" }),
      turn,
    ),
  );
  return {
    element: h("div", { class: "study-pair" }, table, answer),
    changed(next) {
      terms = next;
      refresh();
    },
  };
}

/** @param {number} times @returns {[number, string]} */
const betChoice = (times) => [times, `${times}x`];

/** @param {string[]} taken */
function drawTwo(taken) {
  const deck = DECK.filter((name) => !taken.includes(name));
  return [0, 1].flatMap(() => deck.splice(Math.floor(Math.random() * deck.length), 1));
}

/** The places that an address fills, up to the first that it does not. @param {URLSearchParams} params */
function cardsIn(params) {
  /** @type {string[]} */
  const cards = [];
  for (const place of PLACES) {
    const pair = DECK.filter((name) => params.get(place)?.includes(name) && !cards.includes(name));
    if (pair.length !== 2) break;
    cards.push(...(params.get(place)?.startsWith(pair[0]) ? pair : pair.reverse()));
  }
  return cards.length > 0 ? cards : drawTwo([]);
}
