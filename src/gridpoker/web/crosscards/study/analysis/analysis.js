/** The analysis board: set up any position, see the engine's moves, and compare one's own. */

import { announce } from "../../../shared/announce.js";
import { CATALOG } from "../../../shared/catalog.js";
import { toast } from "../../../shared/dialog.js";
import { h } from "../../../shared/dom.js";
import { isAbort, messageOf } from "../../../shared/http.js";
import { listenForKeys } from "../../../shared/keys.js";
import { setAddress } from "../../../shared/router.js";
import { anySignal } from "../../../shared/signals.js";
import { Composer } from "../../composer/composer.js";
import { finishes } from "../../composer/preferences.js";
import { spokenAnalysis } from "../grades.js";
import { analysisLink, positionIn } from "../positions.js";
import { analyse, checkPosition, liveScore, MOST_MOVES } from "../requests.js";
import { drawingOf } from "../sequel.js";
import { AnalysisScreen } from "./screen.js";
import { AnalysisState } from "./state.js";

/** @import { Suggestion } from "../../composer/state.js" */
/** @import { Action, Choice } from "../../wire.js" */
/** @import { Visit } from "../types.js" */
/** @import { Edit } from "./state.js" */

const DEFAULTS = CATALOG.crosscards.options;
const MOVES_SHOWN = 5;

/** @param {Visit} visit */
export async function analysisBoard({ params, signal }) {
  const position = positionIn(params, DEFAULTS);
  const setup = await checkPosition(position, !position.rack, signal);
  return new AnalysisBoard(new AnalysisState(setup), signal).element;
}

/** What the page's controls do. */
export class AnalysisBoard {
  #thinking = new AbortController();
  #edits = Promise.resolve();
  #drafting = false;
  /** How the picked move is drawn. @type {Suggestion | null} */
  #drawing = null;
  #state;
  #signal;
  #composer;
  #screen;

  /** @param {AnalysisState} state @param {AbortSignal} signal */
  constructor(state, signal) {
    this.#state = state;
    this.#signal = signal;
    this.#composer = new Composer({
      signal,
      score: (placed) => liveScore(state.setup, placed, signal),
      onChange: () => this.#followDraft(),
    });
    this.#screen = new AnalysisScreen(state, this.#composer, this);
    this.element = this.#screen.element;
    listenForKeys((event) => this.#onKey(event), signal);
    this.#composer.prompt(h("p", null, "Lay a move of your own to compare it."));
    this.#showPosition();
  }

  /** Edits go one at a time, each on the result of the last. @param {Edit} edit */
  edit({ fill = false, ...change }) {
    this.#edits = this.#edits.then(async () => {
      try {
        this.#state.push(await checkPosition({ ...this.#state.setup, ...change }, fill, this.#signal));
        this.#showPosition();
      } catch (error) {
        if (!isAbort(error)) toast(messageOf(error), "error");
      }
    });
    return this.#edits;
  }

  undo() {
    this.#state.undo();
    this.#showPosition();
  }

  /** @param {boolean} editing */
  setMode(editing) {
    this.#state.editing = editing;
    this.#screen.drawMode();
    if (!editing && !this.#state.setup.problem) return this.#think();
    this.#stopThinking();
    this.#screen.drawSetUpHelp();
  }

  /** Pick a move from the engine's list, in place of the player's own. @param {Choice} choice @param {Suggestion} drawing */
  choose(choice, drawing) {
    this.#composer.returnToRack();
    this.#pick(choice, drawing);
  }

  async compare() {
    const action = this.#drafting && (await this.#composer.finish());
    if (action) this.#think(action);
  }

  playPicked() {
    const edit = this.#state.playPicked;
    if (edit) this.edit(edit);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // The arrow keys belong to the choice of mode while it has the focus.
    if (event.target instanceof Element && event.target.closest("fieldset")) return;
    if (this.#state.editing) this.#screen.editor.onKey(event);
    else if (!finishes(event)) this.#composer.onKey(event);
    else {
      event.preventDefault();
      this.compare();
    }
  }

  #showPosition() {
    setAddress(analysisLink(this.#state.setup, DEFAULTS));
    this.#composer.returnToRack();
    this.#screen.drawPosition();
    this.setMode(this.#state.editing);
  }

  #stopThinking() {
    this.#thinking.abort();
    this.#thinking = new AbortController();
    this.#pick(null, null);
  }

  /** @param {Action} [action] a move to compare with the engine's */
  async #think(action, count = MOVES_SHOWN) {
    this.#stopThinking();
    this.#screen.drawThinking();
    try {
      const signal = anySignal(this.#signal, this.#thinking.signal);
      const analysis = await analyse(this.#state.setup, action, count, signal);
      if (analysis.played) this.#composer.returnToRack();
      const picked = analysis.played ?? analysis.choices[0];
      const hasMore = count < MOST_MOVES && analysis.choices.length === count;
      this.#pick(picked, drawingOf(analysis, picked));
      this.#screen.drawAnalysis(analysis, picked, hasMore ? () => this.#think(action, MOST_MOVES) : null);
      announce(spokenAnalysis(analysis));
    } catch (error) {
      if (!isAbort(error)) this.#screen.drawFailure(messageOf(error), () => this.#think(action, count));
    }
  }

  /** @param {Choice | null} choice @param {Suggestion | null} drawing */
  #pick(choice, drawing) {
    this.#drawing = drawing;
    this.#state.picked = choice;
    this.#composer.suggest(this.#drafting ? null : drawing);
  }

  /** The picked move is hidden while the player has cards of their own out of the rack. */
  #followDraft() {
    const before = this.#drafting;
    this.#drafting = this.#composer.draft.out.length > 0;
    this.#screen.drawButtons(this.#drafting);
    if (this.#drafting !== before) this.#pick(this.#state.picked, this.#drawing);
  }
}
