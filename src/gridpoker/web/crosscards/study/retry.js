/** Playing one turn of a game again, before the engine's answer is shown. */

import { announce } from "../../shared/announce.js";
import { toast } from "../../shared/dialog.js";
import { fill, h } from "../../shared/dom.js";
import { plural } from "../../shared/format.js";
import { button } from "../../shared/forms.js";
import { isAbort, messageOf, post } from "../../shared/http.js";
import { createComposer } from "../table/composer.js";
import { gradeBadge, moveText } from "./choices.js";
import { API, EXCHANGE_MINIMUM, liveScore } from "./positions.js";

/** @import { Cards } from "../types.js" */
/** @import { GradedTurn, Recorded } from "./types.js" */

/** @param {GradedTurn} tried @param {GradedTurn} before */
function comparison(tried, before) {
  const [now, then] = [Math.round(tried.lost), Math.round(before.lost)];
  if (tried.played.move === before.played.move) return "That is the move that was played.";
  if (tried.grade === "best") return "You found it: the engine has nothing better.";
  if (now < then) return `Better: that gives away ${plural(now, "point")}, not ${then}.`;
  return `No better: that gives away ${plural(now, "point")}, and the game's move ${then}.`;
}

/**
 * @param {{ game: Recorded, turn: number, cards: Cards, graded: GradedTurn, level: number,
 *   signal: AbortSignal, onLeave: (showAnswer: boolean) => void }} needs
 */
export function createRetry({ game, turn, cards, graded, level, signal, onLeave }) {
  const rack = game.view.turns[turn].rack ?? [];
  const outcome = h("div", { class: "review-outcome" });
  const position = { options: game.options, cards, rack };
  let judged = "";
  const composer = createComposer({
    signal,
    score: (placed) => liveScore(position, placed, signal),
    onChange: () => judged === laid() || fill(outcome),
  });
  const done = button("Done", finish, { kind: "primary" });

  /** @returns {string} */
  function laid() {
    return JSON.stringify([Object.keys(composer.draft.pending), composer.draft.thrown.length]);
  }

  async function finish() {
    const action = done.disabled ? null : await composer.finish();
    if (!action) return;
    done.disabled = true;
    try {
      /** @type {GradedTurn} */
      const tried = await post(`${API}/retry`, { record: game.text, turn, action, level }, signal);
      const words = comparison(tried, graded);
      judged = laid();
      fill(
        outcome,
        h("p", { class: "review-heading" }, moveText(tried.played), gradeBadge(tried.grade)),
        h("p", null, words),
      );
      announce(words);
    } catch (error) {
      if (!isAbort(error)) toast(messageOf(error), "error");
    }
    done.disabled = false;
    composer.forgetNames();
  }

  const bag = game.bags[turn];
  composer.show({ layout: game.view.layout, cards, rack, bag, canExchange: bag >= EXCHANGE_MINIMUM });
  composer.say(
    h("p", null, "Find a better move than ", moveText(graded.played), ` for ${graded.played.score}.`),
  );
  return {
    board: composer.board,
    rack: composer.rack,
    panel: [
      composer.scoreLine,
      outcome,
      h("div", { class: "review-finish" }, composer.bag, done),
      h(
        "div",
        { class: "review-buttons" },
        button("Back", () => onLeave(false), { icon: "back" }),
        button("Return to Rack", composer.recall),
        button("Answer", () => onLeave(true), { icon: "eye" }),
      ),
    ],

    /** @param {KeyboardEvent} event */
    onKey(event) {
      if (event.key !== "Enter") return composer.onKey(event);
      event.preventDefault();
      return finish();
    },
  };
}
