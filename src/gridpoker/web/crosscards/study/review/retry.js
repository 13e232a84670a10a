/** Playing one turn of a game again, before the engine's answer is shown. */

import { announce } from "../../../shared/announce.js";
import { toast } from "../../../shared/dialog.js";
import { fill, h } from "../../../shared/dom.js";
import { button } from "../../../shared/forms.js";
import { isAbort, messageOf } from "../../../shared/http.js";
import { anySignal } from "../../../shared/signals.js";
import { Composer } from "../../composer/composer.js";
import { finishes } from "../../composer/preferences.js";
import { gradeBadge, moveText } from "../choices.js";
import { comparison } from "../grades.js";
import { sceneOf } from "../positions.js";
import { gradeRetry, liveScore } from "../requests.js";

/** @import { GradedTurn } from "../../wire.js" */
/** @import { ReviewState } from "./state.js" */

export class Retry {
  #stopped = new AbortController();
  #outcome = h("div", { class: "review-outcome" });
  #done = button("Done", () => this.#submit(), { kind: "primary" });
  /** The move that the outcome is about. The outcome is cleared when the draft differs from it. */
  #gradedKey = "";

  /** @param {ReviewState} state @param {GradedTurn} graded @param {AbortSignal} leaving @param {{ back(): void, toAnswer(): void }} leave */
  constructor({ game, turn, level, position }, graded, leaving, leave) {
    const signal = anySignal(leaving, this.#stopped.signal);
    const composer = new Composer({
      signal,
      score: (placed) => liveScore(position, placed, signal),
      onChange: () => this.#gradedKey === this.#draftKey() || fill(this.#outcome),
    });
    this.signal = signal;
    this.composer = composer;
    this.graded = graded;
    this.board = position.cards;
    this.request = { record: game.text, turn, level };
    const returnToRack = button("Return", () => composer.returnToRack(), { icon: "undo" });
    returnToRack.ariaLabel = "Return to Rack";
    const tools = h(
      "div",
      { class: "xc-tools" },
      button("Back", leave.back, { icon: "back" }),
      returnToRack,
      button("Answer", leave.toAnswer, { icon: "eye" }),
    );
    this.panel = [
      composer.scoreLine,
      this.#outcome,
      h("div", { class: "xc-actions" }, tools, h("div", { class: "xc-finish" }, composer.bag, this.#done)),
    ];
    const bag = { bag: game.bags[turn], can_exchange: game.can_exchange[turn] };
    composer.show(sceneOf({ ...position, ...bag, layout: game.view.layout }));
    const { played } = graded;
    composer.prompt(
      h("p", null, "Find a better move than ", moveText(played, position.cards), ` for ${played.score}.`),
    );
  }

  stop() {
    this.#stopped.abort();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!finishes(event)) return this.composer.onKey(event);
    event.preventDefault();
    this.#submit();
  }

  /** @returns {string} */
  #draftKey() {
    const { pending, thrown } = this.composer.draft;
    return JSON.stringify([Object.keys(pending), thrown.length]);
  }

  async #submit() {
    const action = this.#done.disabled ? null : await this.composer.finish();
    if (!action) return;
    this.#done.disabled = true;
    try {
      const tried = await gradeRetry({ ...this.request, action }, this.signal);
      const words = comparison(tried, this.graded);
      const heading = h(
        "p",
        { class: "review-heading" },
        moveText(tried.played, this.board),
        gradeBadge(tried.grade),
      );
      this.#gradedKey = this.#draftKey();
      fill(this.#outcome, heading, h("p", null, words));
      announce(words);
    } catch (error) {
      if (!isAbort(error)) toast(messageOf(error), "error");
    }
    this.#done.disabled = false;
    this.composer.forgetJokerNames();
  }
}
