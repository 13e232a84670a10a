/** A finished game, to step through turn by turn. */

import { announce } from "../../shared/announce.js";
import { card } from "../../shared/cards.js";
import { fill, h, loadStyles } from "../../shared/dom.js";
import { button } from "../../shared/forms.js";
import { icon } from "../../shared/icons.js";
import { listenForKeys } from "../../shared/keys.js";
import { stepButtons, stepByKey } from "../../shared/steps.js";
import { createBoard } from "../board.js";
import { reviewLink, saveRecord } from "../records.js";
import { createPlayers, namesOf } from "../table/players.js";
import { createScoresheet, finalCount } from "../table/scoresheet.js";
import { deed, spokenTurn } from "../words.js";

/** @import { PastRound } from "../../shared/types.js" */
/** @import { Turn, View } from "../types.js" */

const SHEETS = ["../table/composer.css", "../table/table.css", "../table/panels.css"];
await Promise.all(SHEETS.map((name) => loadStyles(new URL(name, import.meta.url))));

/** The view as it was after so many turns. @param {View} view @param {number} count @returns {View} */
function after(view, count) {
  const turns = view.turns.slice(0, count);
  const scores = view.scores.map(() => 0);
  for (const turn of turns) scores[turn.player] += turn.score;
  const board = Object.assign({}, ...turns.map((turn) => turn.cards));
  return {
    ...view,
    turns,
    scores,
    board,
    bag: Number.NaN,
    ending: null,
    to_move: turns.at(-1)?.player ?? null,
  };
}

/** The rack that a turn was made from, with the cards that left it lit. @param {Turn} turn */
function rackOf({ rack, cards, thrown }) {
  const used = [...Object.values(cards), ...thrown];
  return rack?.map((name) => {
    const at = used.findIndex((played) => played.startsWith(name));
    if (at >= 0) used.splice(at, 1);
    return card(name, { win: at >= 0, dim: at < 0 });
  });
}

/** @param {PastRound<View>} round @param {{ signal: AbortSignal }} context */
export function viewer(round, { signal }) {
  const { view } = round;
  const names = namesOf(round);
  // One step for each turn, with the empty board before them and the final count after.
  const end = view.turns.length + 1;
  let step = end;
  const board = createBoard();
  const players = createPlayers(null);
  const sheet = createScoresheet((turn) => go(turn + 1));
  const rack = h("div", { class: "xc-rack", role: "group", "aria-label": "The rack before this move" });
  const words = h("div", { class: "xc-sums" });
  const ending = h("section", { class: "glass xc-ending", "aria-label": "Result", tabindex: 0 });
  const steps = { at: () => step, end, go };
  const save = button("Save record", () => saveRecord(round.table, round.number), {
    big: true,
    icon: "download",
  });
  const href = reviewLink(round.table, round.number);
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
      h("div", { class: "xc-tools" }, stepButtons(steps, "Start")),
      h(
        "div",
        { class: "xc-finish" },
        save,
        h("a", { class: "btn big primary", href }, icon("chart"), "Review"),
      ),
    ),
  );

  /** @param {number} to */
  function go(to) {
    step = Math.max(0, Math.min(end, to));
    const then = step === end ? view : after(view, step);
    const turn = view.turns[step - 1];
    element.classList.toggle("xc-over", step === end);
    players.show({ ...round, view: then });
    board.show({ layout: view.layout, cards: then.board, last: Object.keys(turn?.cards ?? {}) });
    sheet.mark(turn ? step - 1 : null);
    fill(rack, turn ? rackOf(turn) : step === end && view.rack.map((name) => card(name)));
    const heading = h("b", null, turn ? `Turn ${step} of ${view.turns.length}` : "The empty board");
    fill(words, h("p", null, heading), turn && h("p", null, `${names[turn.player]} ${deed(turn)}.`));
    if (turn) announce(spokenTurn(names[turn.player], turn));
  }

  listenForKeys((event) => stepByKey(event, steps), signal);
  sheet.element.classList.add("glass", "xc-large-screen");
  sheet.show(view, names);
  fill(ending, finalCount(view, names));
  go(end);
  return element;
}
