/** What the buttons, menus and keys of a table ask of the room. */

import { announce } from "../../shared/announce.js";
import { confirm, toast } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { messageOf } from "../../shared/http.js";
import { finishes } from "../composer/preferences.js";
import { forThisTurn } from "../turn-dialogs.js";
import { spokenCards } from "../words.js";
import { newGameQuestion, takeBackQuestion } from "./questions.js";
import { canAct, canMoveComputer, hintCaption, myLastMover } from "./state.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { Composer } from "../composer/composer.js" */
/** @import { Action, Choices, Hints, View } from "../wire.js" */

export class Actions {
  /** The requests under way, each named with its point in the game. @type {Set<string>} */
  #busy = new Set();
  /** @type {(Hints & { decision: unknown, next: number }) | null} */
  #hints = null;
  /** Escape closes a hint even before it has arrived. */
  #hintClosed = false;

  /** @param {Room<View>} room @param {Composer} composer */
  constructor(room, composer) {
    this.room = room;
    this.composer = composer;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.key === "Escape") this.#hintClosed = true;
    if (finishes(event)) {
      event.preventDefault();
      if (!event.repeat) this.done();
    } else if (event.key.toLowerCase() === "i" && this.room.table.you.can_hint) this.hint();
    else this.composer.onKey(event);
  }

  /** The main button, which reads Done, or Move while a computer waits. */
  done() {
    if (canMoveComputer(this.room.table)) return this.#once("go", () => this.room.send("go"));
    return this.#move(async () => {
      const action = await this.composer.finish();
      return action?.type === "pass" && !(await this.#meansToPass()) ? null : action;
    });
  }

  throwAllBack() {
    return this.#move(async () => ({ type: "exchange", cards: this.room.table.round?.view.rack ?? [] }));
  }

  /** Each press lays out the next of the best few moves. */
  hint() {
    this.#hintClosed = false;
    if (canAct(this.room.table)) this.#once("hint", () => this.#layNextHint());
  }

  takeBack() {
    const { room } = this;
    const { round, you } = room.table;
    const seat = myLastMover(room.table);
    if (!round || seat === undefined) return;
    return this.#once("take back", async () => {
      if (you.seats.length > 1 && !(await confirm(takeBackQuestion(round, seat)))) return;
      await room.send("take_back", { seat });
    });
  }

  /** Play goes on behind the question, so it is asked again if it is no longer true. */
  async newGame() {
    const { room } = this;
    const after = room.table.round?.number ?? 0;
    let agreed = "";
    for (
      let asked = newGameQuestion(room.table);
      asked && asked.text !== agreed;
      asked = newGameQuestion(room.table)
    ) {
      if (!(await confirm(asked))) return;
      agreed = asked.text;
    }
    room.send("start", { after });
  }

  /** @param {boolean} wait */
  setComputersWait(wait) {
    return this.room.send("configure", { settings: { computers_wait: wait } });
  }

  /** @param {string} request */
  #keyOf(request) {
    const { round } = this.room.table;
    return `${request} ${round?.number} ${round?.view.turns.length}`;
  }

  /**
   * Ignore a request that is already under way, so that a double click on Done cannot also pass.
   * @param {string} request @param {() => Promise<unknown>} work
   */
  async #once(request, work) {
    const key = this.#keyOf(request);
    if (this.#busy.has(key)) return;
    this.#busy.add(key);
    await work().catch((error) => toast(messageOf(error), "error"));
    this.#busy.delete(key);
  }

  /** @param {() => Promise<Action | null>} choose */
  #move(choose) {
    const { room } = this;
    return this.#once("move", async () => {
      const { decision } = room.table.you;
      const action = canAct(room.table) ? await choose() : null;
      // The turn may have timed out while a question was open.
      if (!action || decision !== room.table.you.decision) return;
      if (!(await room.act(action))) this.composer.forgetJokerNames();
    });
  }

  async #meansToPass() {
    // Someone who presses Done before their hint has arrived means to play the hint.
    if (this.#busy.has(this.#keyOf("hint"))) return false;
    /** @type {Choices} */
    const { play, exchange } = await this.room.ask({ type: "choices" });
    if (!play && !exchange) return true;
    const could = [play && "place cards", exchange && "exchange"].filter(Boolean).join(" or ");
    const text = forThisTurn(h("span", null, `You would score nothing, and you can ${could}.`));
    return confirm({ title: "Pass this turn?", text, yes: "Pass" });
  }

  async #layNextHint() {
    const { room, composer } = this;
    const { decision } = room.table.you;
    // A rough hint, given while the engine warmed up, is replaced as soon as there is a better one.
    if (this.#hints?.decision !== decision || (this.#hints.rough && room.table.warm)) {
      composer.lay({}, "Looking for a move…");
      /** @type {Hints} */
      const hints = await room.ask({ type: "hint" }).finally(() => composer.caption(""));
      this.#hints = { ...hints, decision, next: 0 };
    }
    if (decision !== room.table.you.decision || this.#hintClosed) return;
    const { moves } = this.#hints;
    const at = this.#hints.next++ % moves.length;
    const caption = hintCaption(this.#hints, at);
    composer.lay(moves[at], caption);
    announce(`${caption}. ${spokenCards(moves[at].cards)}`);
  }
}
