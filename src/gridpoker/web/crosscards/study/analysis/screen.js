/** Drawing the analysis board: the position, the engine's answer, and the buttons. */

import { fill, h } from "../../../shared/dom.js";
import { button, segmented } from "../../../shared/forms.js";
import { spinner } from "../../../shared/states.js";
import { findings } from "../findings.js";
import { studyBody } from "../stage.js";
import { Editor } from "./editor.js";
import { createSetupTools } from "./setup-tools.js";

/** @import { Composer } from "../../composer/composer.js" */
/** @import { Analysis, Choice } from "../../wire.js" */
/** @import { AnalysisBoard } from "./analysis.js" */
/** @import { AnalysisState } from "./state.js" */

/** @type {[boolean, string][]} */
const MODES = [
  [false, "Analyse"],
  [true, "Set up"],
];
const SET_UP_HELP = "Choose a square or a place in the rack, and then its card. ";
const SET_UP_KEYS = "The arrow keys, Enter and Delete work too.";

export class AnalysisScreen {
  #mode = segmented("Mode", MODES, false, (editing) => this.actions.setMode(editing));
  #undo = button("Undo", () => this.actions.undo(), { icon: "undo" });
  #compare = button("Compare", () => this.actions.compare(), { kind: "primary" });
  #playIt = button("Play it", () => this.actions.playPicked(), { kind: "primary" });
  #centre = h("div", { class: "review-centre" });
  #finish = h("div", { class: "xc-actions" });
  #answer = h("section", {
    class: "glass review-verdict review-answer scrolls",
    "aria-label": "The engine",
    tabindex: 0,
  });

  /** @param {AnalysisState} state @param {Composer} composer @param {AnalysisBoard} actions */
  constructor(state, composer, actions) {
    this.state = state;
    this.composer = composer;
    this.actions = actions;
    this.editor = new Editor(state, (edit) => actions.edit(edit));
    this.tools = createSetupTools(state, (edit) => actions.edit(edit));
    fill(this.#finish, h("div", { class: "xc-finish" }, composer.bag, this.#compare, this.#playIt));
    this.element = h(
      "div",
      { class: "review-stage review-analysis" },
      h("h1", { class: "sr-only" }, "Analysis board"),
      studyBody(this.#centre, [composer.scoreLine, this.#answer], this.tools.element),
      h("div", { class: "review-steps" }, this.#mode, this.#undo, this.#finish),
    );
  }

  drawPosition() {
    this.composer.show(this.state.scene);
    this.#undo.disabled = !this.state.canUndo;
    this.editor.draw();
    this.tools.draw();
  }

  drawMode() {
    const { editing } = this.state;
    const { board, rack } = editing ? this.editor : this.composer;
    this.#mode.value = editing;
    fill(this.#centre, board.element, rack);
    this.composer.scoreLine.hidden = this.#finish.hidden = editing;
  }

  /** @param {boolean} drafting whether the player has cards out of the rack */
  drawButtons(drafting) {
    this.#compare.hidden = !drafting;
    this.#playIt.hidden = drafting;
    this.#playIt.disabled = !this.state.picked;
  }

  drawSetUpHelp() {
    const { problem } = this.state.setup;
    const help = h("p", null, SET_UP_HELP, h("span", { class: "keyboard-only" }, SET_UP_KEYS));
    fill(this.#answer, h("h2", null, "Set up"), problem && warning(problem), help);
  }

  drawThinking() {
    fill(this.#answer, spinner("Thinking…"));
  }

  /** @param {Analysis} analysis @param {Choice} picked @param {(() => unknown) | null} onMore */
  drawAnalysis(analysis, picked, onMore) {
    const found = findings(analysis, {
      board: this.state.setup.cards,
      picked,
      playedLabel: "yours",
      onPick: (choice, drawing) => this.actions.choose(choice, drawing),
      onMore,
    });
    const title = h("h2", null, "Best moves");
    fill(this.#answer, title, found);
    const row = this.#answer.querySelector(".review-choice[aria-pressed=true]");
    row?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (analysis.why) title.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} message @param {() => void} tryAgain */
  drawFailure(message, tryAgain) {
    fill(this.#answer, warning(message), button("Try again", tryAgain));
  }
}

/** @param {string} text */
const warning = (text) => h("p", { class: "bad", role: "alert" }, text);
