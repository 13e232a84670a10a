/** What the review says beside the board, about one turn or about the end of the game. */

import { h } from "../../../shared/dom.js";
import { plural } from "../../../shared/format.js";
import { button } from "../../../shared/forms.js";
import { shortName } from "../../../shared/short-names.js";
import { resumeGame } from "../../records.js";
import { finalCount } from "../../scoresheet.js";
import { turnText } from "../../words.js";
import { gradeBadge } from "../choices.js";
import { lossStrip } from "../findings.js";

/** @import { GradedTurn, Turn } from "../../wire.js" */
/** @import { Review } from "./review.js" */
/** @import { ReviewState } from "./state.js" */

// With a name no longer than this, a phone has room for the sentence about a turn.
const NAME_LETTERS = 16;

/** @param {ReviewState} state @param {Turn} played */
export function turnHeading({ game, turn, graded }, played) {
  const lost =
    graded?.grade && graded.grade !== "best" && h("b", null, plural(Math.round(graded.lost), "point"));
  const title = h("h2", null, `Turn ${turn + 1}`);
  const name = shortName(game.names[played.player], game.names, NAME_LETTERS);
  return h(
    "div",
    { class: "review-summary" },
    h("div", { class: "review-heading" }, title, graded && gradeBadge(graded.grade)),
    h("p", null, `${name} ${turnText(played)}`, lost && [", and gave away ", lost], "."),
  );
}

/** The parts of a loss are a clue to the better move, and do not give it away. @param {GradedTurn} graded @param {Review} actions */
export function offerPanel({ why }, actions) {
  const buttons = h(
    "div",
    { class: "review-offer" },
    button("Try that turn again", () => actions.startRetry(), { kind: "primary", icon: "undo", key: "T" }),
    button("Show the best moves", () => actions.showAnswer(), { icon: "eye", key: "B" }),
  );
  return [why && lossStrip(why), buttons];
}

/** @param {ReviewState} state @param {Review} actions @param {Node | null} waiting */
export function endPanel({ game, grades, end }, actions, waiting) {
  const { view, names } = game;
  const result = view.ending
    ? h("div", { class: "review-result xc-tally" }, finalCount(view, names))
    : [h("h2", null, "Not finished"), h("p", null, `${names[view.to_move ?? 0]} is to move.`)];
  const kind = view.ending ? "primary" : undefined;
  const start = grades && end > 0 && button("Go through the game", () => actions.go(0), { kind });
  const playOn = !view.ending && button("Play on", () => resumeGame(game), { kind: "primary", icon: "play" });
  return [result, waiting, h("div", { class: "review-buttons" }, playOn, start)];
}

/** @param {string} message @param {() => void} tryAgain */
export function gradingFailed(message, tryAgain) {
  const problem = h("p", { class: "bad" }, message);
  return h("div", { class: "column", role: "alert" }, problem, button("Try again", tryAgain));
}
