/** The engine's moves in a list, a grade as a badge, and a move in a line. */

import { h } from "../../shared/dom.js";
import { percent } from "../../shared/format.js";
import { cardList, handList } from "../pictures.js";
import { GRADES, mirrorsText } from "./grades.js";

/** @import { Analysis, Cards, Choice, Grade, Play } from "../wire.js" */

// A move that is less than this behind the best would show as 0 behind, and so is called best.
const AS_GOOD = 0.5;

/** @param {Grade | null} grade @param {boolean} [short] only the mark is seen */
export function gradeBadge(grade, short = false) {
  if (!grade) return null;
  const { word, mark } = GRADES[grade];
  return h(
    "span",
    { class: "review-grade", "data-grade": grade, title: short && word },
    h("span", { "aria-hidden": true }, mark),
    h("span", { class: short && "sr-only" }, word),
  );
}

/** Where a move goes and its cards. @param {Play & { by_clock?: boolean }} play @param {Cards} board */
export function moveText(play, board) {
  const { move, hand, thrown, by_clock } = play;
  const where = hand ? move.split(" ")[0] : thrown.length ? "Swap" : by_clock ? "Out of time" : "Pass";
  const names = hand ? handList(play, board) : cardList(thrown);
  return h("span", { class: "review-move" }, h("b", null, where), " ", names);
}

/**
 * The best moves, and the one that was played among or after them.
 * @param {Analysis} analysis
 * @param {{ board: Cards, picked: Choice | null, playedLabel: string, onPick: (choice: Choice) => void }} how
 */
export function choiceList({ choices, played }, { board, picked, playedLabel, onPick }) {
  const listed = played && !choices.some(({ move }) => move === played.move) ? [...choices, played] : choices;
  const buttons = listed.map((choice) => {
    const { behind, wins, keeps, score, mirrors } = choice;
    return h(
      "button",
      {
        type: "button",
        class: "review-choice",
        "aria-pressed": String(choice.move === picked?.move),
        onclick: () => onPick(choice),
      },
      h(
        "span",
        null,
        moveText(choice, board),
        choice.move === played?.move && h("span", { class: "badge" }, playedLabel),
      ),
      h("b", { class: "num" }, h("span", { class: "sr-only" }, "scores "), score),
      h(
        "small",
        null,
        keeps.length ? ["keeps ", cardList(keeps)] : "keeps nothing",
        mirrors.length > 0 && h("span", { class: "review-mirrors" }, mirrorsText(mirrors)),
      ),
      h(
        "small",
        { class: "num" },
        h(
          "span",
          { class: behind < AS_GOOD && "good" },
          behind < AS_GOOD ? "best" : `−${Math.round(behind)}`,
        ),
        wins !== null && ` · wins ${percent(wins, 0)}`,
      ),
    );
  });
  return {
    element: h(
      "div",
      { class: "review-choices scrolls", role: "group", "aria-label": "Best moves" },
      buttons,
    ),
    /** @param {Choice} choice */
    mark({ move }) {
      for (const [index, each] of buttons.entries()) each.ariaPressed = String(listed[index].move === move);
    },
  };
}
