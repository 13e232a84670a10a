/** Making a move: a board, a rack, the "Cards remaining" box and the live score. It needs no table. */

import { announce } from "../../shared/announce.js";
import { pickCard } from "../../shared/card-picker.js";
import { messageOf } from "../../shared/http.js";
import { forThisTurn } from "../turn-dialogs.js";
import { listenForDrags } from "./drag.js";
import { Handling } from "./handling.js";
import { preferredSort, savedOrder, saveOrder } from "./preferences.js";
import { createScreen, jokerNote } from "./screen.js";
import { ComposerState } from "./state.js";
import { Typing } from "./typing.js";

/** @import { Child } from "../../shared/types.js" */
/** @import { Scene } from "../types.js" */
/** @import { Action, Cards, Preview } from "../wire.js" */
/** @import { Suggestion } from "./state.js" */

export class Composer {
  #state = new ComposerState();
  #screen = createScreen(this.#state);
  #handling = new Handling(this.#state, this.#screen, () => this.#draw());
  #typing = new Typing(this.#handling);
  /** @type {Child} */
  #prompt = null;
  #score;
  #onChange;

  draft = this.#state.draft;
  board = this.#screen.board;
  rack = this.#screen.rack.element;
  bag = this.#screen.bag.element;
  scoreLine = this.#screen.scoreLine.element;

  /** @param {{ signal: AbortSignal, score: (cards: Cards) => Promise<Preview>, onChange: () => void }} needs */
  constructor({ signal, score, onChange }) {
    this.#score = score;
    this.#onChange = onChange;
    listenForDrags(this.#handling, signal);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { drawn, bumped } = this.#state.setScene(scene, savedOrder(scene.owner), preferredSort());
    this.#draw();
    if (bumped.length) announce("A square of your plan was taken, and its card is back in the rack.");
    this.#screen.deal(drawn);
  }

  /** Set what the score line says while no card is out of the rack. @param {Child} words */
  prompt(words) {
    this.#prompt = words;
    this.#draw();
  }

  /** Draw a suggested move, or with null take it away. @param {Suggestion | null} move */
  suggest(move) {
    this.#state.suggestion = move;
    this.#draw();
  }

  /** Lay a move out for the player. @param {{ cards?: Cards, thrown?: string[] }} move @param {string} caption */
  lay(move, caption) {
    this.draft.lay(move);
    this.caption(caption);
  }

  /** Show some words above the score until the player changes the move. @param {string} text */
  caption(text) {
    this.#state.setCaption(text);
    this.#draw();
  }

  /** @param {string} order "rank" or "suit" */
  sort(order) {
    this.#handling.sort(order);
  }

  returnToRack() {
    this.#handling.returnToRack();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    this.#typing.onKey(event);
  }

  /** The move with its jokers named, or null if it is illegal or was called off. @returns {Promise<Action | null>} */
  async finish() {
    const { draft } = this;
    if (!draft.placed.length) return draft.action;
    const meant = JSON.stringify(draft.pending);
    const answer = await this.#ask();
    if (meant !== JSON.stringify(draft.pending)) return null;
    if (answer.reason) this.#handling.refuse(answer.reason);
    else if (await this.#nameJokers(answer)) return { type: "play", cards: draft.pending };
    this.forgetJokerNames();
    return null;
  }

  forgetJokerNames() {
    for (const held of this.draft.cards) held.as = "";
    this.#draw();
  }

  /** Ask what each joker stands for, and say whether all got a name. @param {Preview} first */
  async #nameJokers(first) {
    for (let answer = first; answer.joker; answer = await this.#ask()) {
      const name = await pickCard({
        title: `Name the joker on ${answer.joker}`,
        allowed: Object.keys(answer.names),
        note: forThisTurn(jokerNote(answer, this.draft.boardWithMove)),
      });
      const held = this.draft.heldAt(answer.joker);
      if (!name || !held) return false;
      held.as = name;
      this.#draw();
    }
    return true;
  }

  /** A failed request is shown in the same way as an illegal move. @returns {Promise<Preview>} */
  #ask() {
    return this.#score(this.draft.pending).catch((error) => {
      const reason = messageOf(error);
      return { score: null, reason, faults: [], hands: [], joker: null, names: {}, failed: true };
    });
  }

  async #rescore() {
    const answer = await this.#state.rescore(() => this.#ask());
    if (!answer) return;
    this.#draw();
    announce(answer.reason ?? `Scores ${answer.score}: ${answer.hands.map(({ hand }) => hand).join(", ")}.`);
  }

  #draw() {
    const { scene } = this.#state;
    if (!scene) return;
    this.#rescore();
    this.#screen.draw(scene, this.#prompt);
    if (scene.owner && scene.rack.length) saveOrder(scene.owner, this.draft.cards);
    this.#onChange();
  }
}
