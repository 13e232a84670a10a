/** Drawing a table: the players, the board and rack, and the panels round them. */

import { dialog } from "../../shared/dialog.js";
import { fill, h } from "../../shared/dom.js";
import { handList } from "../pictures.js";
import { createPlayers } from "../players.js";
import { createScoresheet, finalCount } from "../scoresheet.js";
import { forThisTurn } from "../turn-dialogs.js";
import { isMyTurn, namesOf, resignationsAt } from "../turns.js";
import { hintsText, statusText } from "../words.js";
import { createControls } from "./controls.js";
import { sceneOf } from "./state.js";
import { createUnseen, openUnseen } from "./unseen.js";

/** @import { Room, Round } from "../../shared/types.js" */
/** @import { Composer } from "../composer/composer.js" */
/** @import { View } from "../wire.js" */
/** @import { Actions } from "./actions.js" */
/** @import { TableState } from "./state.js" */

export class TableScreen {
  #sheet = createScoresheet((turn) => this.#pick(turn));
  #ending = h("section", { class: "glass xc-ending xc-tally scrolls", "aria-label": "Result", tabindex: 0 });
  #unseen;

  /** @param {Room<View>} room @param {TableState} state @param {Composer} composer @param {Actions} actions */
  constructor(room, state, composer, actions) {
    this.room = room;
    this.state = state;
    this.composer = composer;
    this.players = createPlayers(room);
    this.#unseen = createUnseen(room);
    this.controls = createControls(room, composer, actions, {
      scoresheet: () => this.#openScoresheet(),
      unseen: () => openUnseen(room),
    });
    const { wait, tools, finish } = this.controls;
    const buttons = h("div", { class: "xc-actions" }, tools, finish);
    const right = [this.#unseen.element, this.#ending, composer.scoreLine, buttons];
    this.#sheet.element.classList.add("glass", "xc-large-screen");
    this.element = h(
      "div",
      { class: "xc-table" },
      h("div", { class: "xc-side" }, this.players.element, this.#sheet.element, wait),
      h("div", { class: "xc-centre" }, composer.board.element, composer.rack),
      h("div", { class: "xc-side xc-right" }, right),
    );
  }

  /** @param {Round<View>} round */
  draw(round) {
    const { view } = round;
    const names = namesOf(round);
    this.element.classList.toggle("xc-over", view.ending !== null);
    this.composer.rack.inert = view.ending !== null;
    this.players.show(round);
    this.#sheet.show(view, names);
    fill(this.#ending, finalCount(view, names, hintsText(round)));
    this.drawStatus();
    this.#drawBoard();
    this.#unseen.show(view);
  }

  /** Show the last move, whose turn it is, and a tip. */
  drawStatus() {
    const { round } = this.state;
    if (!round) return;
    const { view } = round;
    const { happened, next } = statusText(view, namesOf(round));
    const tip = h("span", { class: "muted" }, this.state.tip(this.room.table, view));
    const last = resignationsAt(view, view.turns.length).length ? undefined : view.turns.at(-1);
    this.composer.prompt([
      h("p", null, happened, " ", last && handList(last, view.board)),
      h("p", null, h("b", { class: isMyTurn(view) && "xc-mine" }, next), " ", tip),
    ]);
  }

  #drawBoard() {
    const { round, picked } = this.state;
    if (!round) return;
    this.#sheet.mark(picked);
    this.composer.show(sceneOf(this.room.id, round, picked));
  }

  /** @param {number} turn */
  #pick(turn) {
    this.state.pick(turn);
    this.#drawBoard();
  }

  #openScoresheet() {
    const { round } = this.state;
    if (!round) return;
    const sheet = createScoresheet((turn) => {
      box.close();
      this.#pick(turn);
    });
    sheet.show(round.view, namesOf(round));
    const box = dialog({ title: "Scoresheet", body: forThisTurn(sheet.element) });
  }
}
