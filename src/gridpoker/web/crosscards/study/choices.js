/** The engine's moves in a list, its grades, and a move drawn on the board. */

import { h, loadStyles } from "../../shared/dom.js";
import { percent } from "../../shared/format.js";
import { inOrder } from "../squares.js";
import { cardList } from "../words.js";

/** @import { Play } from "../types.js" */
/** @import { Analysis, Choice, Grade } from "./types.js" */

await Promise.all(["stage.css", "review.css"].map((name) => loadStyles(new URL(name, import.meta.url))));

/** @type {Record<Grade, { word: string, mark: string }>} */
export const GRADES = {
  best: { word: "Best", mark: "★" },
  good: { word: "Good", mark: "✓" },
  inaccuracy: { word: "Inaccuracy", mark: "?!" },
  mistake: { word: "Mistake", mark: "?" },
  blunder: { word: "Blunder", mark: "??" },
};

/** @param {Grade} grade */
export const isSlip = (grade) => grade !== "best" && grade !== "good";

/** @param {Grade} grade @param {boolean} [short] only the mark is seen */
export function gradeBadge(grade, short = false) {
  const { word, mark } = GRADES[grade];
  return h(
    "span",
    { class: "review-grade", "data-grade": grade, title: short && word },
    h("span", { "aria-hidden": true }, mark),
    h("span", { class: short && "sr-only" }, word),
  );
}

/** Where a move goes and its cards. @param {Play} play */
export function moveText({ move, cards, thrown }) {
  const squares = inOrder(Object.keys(cards));
  const where = squares.length ? move.split(" ")[0] : thrown.length ? "Swap" : "Pass";
  const names = squares.length ? squares.map((square) => cards[square]) : thrown;
  return h("span", { class: "review-move" }, h("b", null, where), " ", cardList(names));
}

/** The score on the last card of a move. @param {Play} play */
export function scoreBadge({ cards, score }) {
  const square = inOrder(Object.keys(cards)).at(-1);
  return square ? { square, text: String(score) } : null;
}

/** @param {Analysis} analysis */
export function basis({ method, proven }) {
  if (method === "endgame")
    return proven ? "Endgame solved: these values are proven." : "By endgame search; not proven.";
  return method === "simulation"
    ? "By simulation, counting cards kept and openings."
    : "Without looking ahead.";
}

/**
 * The best moves, and the one that was played among or after them.
 * @param {Analysis} analysis
 * @param {{ picked: Choice | null, mine: string, onPick: (choice: Choice) => void }} how
 */
export function choiceList({ choices, played }, { picked, mine, onPick }) {
  const listed = played && !choices.some(({ move }) => move === played.move) ? [...choices, played] : choices;
  const buttons = listed.map((choice) => {
    const { behind, wins, keeps, score } = choice;
    const pick = () => {
      for (const [index, each] of buttons.entries()) each.ariaPressed = String(listed[index] === choice);
      onPick(choice);
    };
    return h(
      "button",
      {
        type: "button",
        class: "review-choice",
        "aria-pressed": String(choice.move === picked?.move),
        onclick: pick,
      },
      h("span", null, moveText(choice), choice.move === played?.move && h("span", { class: "badge" }, mine)),
      h("b", { class: "num" }, h("span", { class: "sr-only" }, "scores "), score),
      h("small", null, keeps.length ? ["keeps ", cardList(keeps)] : "keeps nothing"),
      h(
        "small",
        { class: "num" },
        h("span", { class: behind < 0.5 && "good" }, behind < 0.5 ? "best" : `−${Math.round(behind)}`),
        wins !== null && ` · wins ${percent(wins, 0)}`,
      ),
    );
  });
  return h("div", { class: "review-choices", role: "group", "aria-label": "Best moves" }, buttons);
}
