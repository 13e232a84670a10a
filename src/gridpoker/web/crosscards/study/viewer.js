/** A finished game, to step through turn by turn. */

import { announce } from "../../shared/announce.js";
import { card } from "../../shared/cards.js";
import { fill, h } from "../../shared/dom.js";
import { button } from "../../shared/forms.js";
import { icon } from "../../shared/icons.js";
import { listenForKeys } from "../../shared/keys.js";
import { stepButtons, stepByKey } from "../../shared/steps.js";
import { Board } from "../board.js";
import { createPlayers } from "../players.js";
import { reviewLink, saveRecord } from "../records.js";
import { createScoresheet, finalCount } from "../scoresheet.js";
import { namesOf, usedBy, viewAfter } from "../turns.js";
import { hintsText, resignationsText, spokenTurn, turnText } from "../words.js";
import { recordNote } from "./note.js";

/** @import { PastRound } from "../../shared/types.js" */
/** @import { Turn, View } from "../wire.js" */

/** The rack that a turn was made from, with the cards that left it lit. @param {Turn} turn */
function rackOf(turn) {
  const rack = turn.rack ?? [];
  return usedBy(rack, turn).map((used, slot) => card(rack[slot], { win: used, dim: !used }));
}

/** @param {PastRound<View>} round */
function recordButtons({ table, number }) {
  const save = button("Save record", () => saveRecord(table, number), { big: true, icon: "download" });
  const review = h(
    "a",
    { class: "btn big primary", href: reviewLink(table, number) },
    icon("chart"),
    "Review",
  );
  return h("div", { class: "xc-finish" }, save, review);
}

/** @param {PastRound<View>} round @param {{ signal: AbortSignal }} context */
export function viewer(round, { signal }) {
  const { view } = round;
  const names = namesOf(round);
  // One step for each turn, with the empty board before them and the final count after.
  const end = view.turns.length + 1;
  let step = end;
  const board = new Board();
  const players = createPlayers(null);
  const sheet = createScoresheet((turn) => go(turn + 1));
  const rack = h("div", { class: "xc-rack", role: "group", "aria-label": "The rack before this move" });
  const words = h("div", { class: "xc-sums" });
  const ending = h("section", {
    class: "glass xc-ending xc-tally scrolls",
    "aria-label": "Result",
    tabindex: 0,
  });
  const steps = { at: () => step, end, go };
  const element = h(
    "div",
    { class: "xc-table xc-viewer" },
    h("div", { class: "xc-side" }, players.element, sheet.element),
    h("div", { class: "xc-centre" }, board.element, rack),
    h(
      "div",
      { class: "xc-side xc-right" },
      ending,
      h("div", { class: "xc-score glass" }, words),
      h(
        "div",
        { class: "xc-actions" },
        h("div", { class: "xc-tools" }, stepButtons(steps, "Start")),
        recordButtons(round),
      ),
    ),
  );

  /** @param {number} to */
  function go(to) {
    step = Math.max(0, Math.min(end, to));
    const then = step === end ? view : viewAfter(view, step);
    const turn = view.turns[step - 1];
    element.classList.toggle("xc-over", step === end);
    players.show({ ...round, view: then });
    board.show({ layout: view.layout, cards: then.board, last: Object.keys(turn?.cards ?? {}) });
    sheet.mark(turn ? step - 1 : null);
    fill(rack, turn ? rackOf(turn) : step === end && view.rack.map((name) => card(name)));
    const heading = h("b", null, turn ? `Turn ${step} of ${view.turns.length}` : "The empty board");
    const happened =
      turn && `${resignationsText(view, names, step - 1)} ${names[turn.player]} ${turnText(turn)}.`;
    const note = step ? (turn?.note ?? "") : view.note;
    fill(words, h("p", null, heading), happened && h("p", null, happened.trim()), recordNote(note));
    if (turn) announce(spokenTurn(names[turn.player], turn));
  }

  listenForKeys((event) => stepByKey(event, steps), signal);
  sheet.element.classList.add("glass", "xc-large-screen");
  sheet.show(view, names);
  fill(ending, finalCount(view, names, hintsText(round)));
  go(end);
  return element;
}
