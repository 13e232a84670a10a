/** What the player can do at the table. Mouse, touch and keyboard all come through here. */

import { announce } from "../../shared/announce.js";
import { toast } from "../../shared/dialog.js";
import { list, money, signedMoney } from "../../shared/format.js";
import { messageOf } from "../../shared/http.js";
import { play } from "../../shared/sound.js";
import { actionName } from "../advice.js";
import { coachMode, defaultChip, slowRoll } from "../preferences.js";
import { warn } from "./coach.js";
import { Stakes } from "./stakes.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { Coaching, Hint, Spot, View } from "../types.js" */

/** @param {string} name "fold" or "2x" */
const actionOf = (name) =>
  name === "fold" ? { type: "fold" } : { type: "bet", times: Number.parseInt(name, 10) };

export class Moves {
  stakes = new Stakes();
  /** The hint for the open decision, once asked for. @type {Hint | null} */
  advice = null;
  /** True while the last cards turn, so that a double click on Bet cannot deal again. */
  locked = false;
  #sending = false;
  #turning = Promise.resolve(true);
  /** @type {unknown} */
  #decision;
  #closeWarning = () => {};
  #room;
  #redraw;

  /** @param {Room<View>} room @param {() => void} redraw */
  constructor(room, redraw) {
    this.#room = room;
    this.#redraw = redraw;
    const { round, options } = room.table;
    const last = round?.view.players.find(({ seat }) => seat === round.seat);
    if (last) Object.assign(this.stakes, { ante: last.ante, bonus: last.spots.bonus });
    else this.stakes.add("across_ante", defaultChip(), options.limits, this.seat ? this.chips : Infinity);
  }

  get seat() {
    return this.#room.table.seats.find((seat) => seat.mine);
  }

  /** All that the player has, with what is set aside for the round. */
  get chips() {
    return (this.#room.table.you.bankroll ?? 0) + (this.seat?.stack ?? 0);
  }

  get busy() {
    return this.#sending || this.locked;
  }

  get #you() {
    const { round } = this.#room.table;
    return round?.live ? round.view.you : null;
  }

  get phase() {
    if (this.#you?.spot) return "deciding";
    if (!this.seat || this.#room.table.round?.live) return "waiting";
    return this.seat.wagers ? "ready" : "wagering";
  }

  /** Whether a spot takes chips now. @param {Spot} spot */
  isOpen(spot) {
    if (spot === "bonus" || spot.endsWith("_ante")) return this.seat?.wagers === null && !this.locked;
    return spot === this.#you?.spot;
  }

  /** Catch up with the table, which another tab or the clock may have moved on. */
  follow() {
    const { decision } = this.#room.table.you;
    const wagers = this.seat?.wagers;
    if (wagers) Object.assign(this.stakes, { ante: wagers.ante, bonus: wagers.bonus });
    if (decision === this.#decision) return;
    this.#decision = decision;
    this.stakes.times = 0;
    this.advice = null;
    this.#closeWarning();
  }

  /** @param {Spot} spot */
  add = (spot) => {
    if (this.busy || !this.isOpen(spot)) return;
    if (this.#you) return this.choose(this.stakes.times + 1);
    const refusal = this.stakes.add(spot, defaultChip(), this.#room.table.options.limits, this.chips);
    if (refusal) return toast(refusal);
    this.#placed(`Antes ${money(this.stakes.ante)} each, bonus ${money(this.stakes.bonus)}.`);
  };

  /** Put this many antes on the bet spot, or as many as are allowed. @param {number} times */
  choose = (times) => {
    if (this.busy || !this.#you?.spot) return;
    this.stakes.times = Math.min(times, Math.max(...this.#you.bets));
    if (this.stakes.times < Math.min(times, 3)) toast("You need the rest of your chips for the later bets.");
    this.#placed(`${this.stakes.times}x.`);
  };

  /** Clear a spot, or all that can be cleared. @param {Spot} [spot] */
  clear = (spot) => {
    if (this.busy) return;
    if (this.phase === "ready") return this.#send(() => this.#room.send("unready"));
    /** @type {Spot[]} */
    const all = ["across_ante", "bonus", "across", "down", "middle"];
    for (const each of spot ? [spot] : all) if (this.isOpen(each)) this.stakes.clear(each);
    this.#placed("Cleared.");
  };

  /** Deal, or make the bet that lies on the spot. */
  confirm = () => {
    const { ante, bonus, times } = this.stakes;
    if (this.phase === "deciding" && times > 0) this.#decide(`${times}x`);
    if (this.phase !== "wagering" || ante === 0) return;
    const wagers = { ante, bonus, slow_roll: slowRoll() };
    this.#send(() => this.#room.send("ready", { decision: this.#room.table.you.decision, wagers }));
  };

  fold = () => this.phase === "deciding" && this.#decide("fold");

  /** Turn a slow-rolled card, or the next one. Each turn is a decision, so quick taps wait in line. @param {number} [card] */
  turn = (card) => {
    this.#turning = this.#turning.then(() => {
      const place = this.#you?.turn.find((each) => each === (card ?? each));
      return place !== undefined && this.#room.act({ type: "turn", card: place });
    });
  };

  hint = async () => {
    if (this.phase !== "deciding" || this.busy) return;
    const decision = this.#decision;

    /** @type {Hint | undefined} */
    const advice = await this.#consult({ type: "hint" });
    if (!advice || decision !== this.#decision) return;
    this.advice = advice;
    const values = Object.entries(advice.dollars ?? {}).flatMap(([action, value]) =>
      value === null ? [] : `${actionName(action)} ${signedMoney(value, 2)}`,
    );
    announce(`Best: ${list(advice.best.map(actionName))}. ${values.join(", ")}.`);
    this.#redraw();
  };

  /** @param {string} name */
  #decide(name) {
    const decision = this.#decision;
    this.#send(async () => {
      const chosen = await this.#coached(name);
      if (chosen && decision === this.#decision) await this.#room.act(actionOf(chosen));
    });
  }

  /** The action that the player still wants, once the coach has had a say. @param {string} name */
  async #coached(name) {
    if (coachMode() !== "warn" || !this.#room.table.settings.hints) return name;
    const decision = this.#decision;
    /** @type {Coaching | undefined} */
    const coaching = await this.#consult({ type: "coach", action: actionOf(name) });
    if (!coaching || coaching.right || decision !== this.#decision) return name;
    const warning = warn(coaching);
    this.#closeWarning = warning.close;
    return warning.choice;
  }

  /** The engine's answer about the open decision, if it gives one. @param {object} question */
  #consult(question) {
    const decision = this.#decision;
    if (!this.#room.table.warm) toast("The engine is still warming up. Its advice is on the way.");
    return this.#room.ask(question).catch((error) => {
      if (decision === this.#decision) toast(messageOf(error), "error");
    });
  }

  /** @param {() => Promise<unknown>} request */
  async #send(request) {
    if (this.busy) return;
    this.#sending = true;
    this.#redraw();
    await request();
    this.#sending = false;
    this.#redraw();
  }

  /** @param {string} spoken */
  #placed(spoken) {
    play("chip");
    announce(spoken);
    this.#redraw();
  }
}
