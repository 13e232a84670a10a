/** What the live table remembers between messages, and what follows from it. */

import { addChip, NO_STAKES, stakeOn } from "./stakes.js";

/** @import { Seat, Table } from "../../shared/types.js" */
/** @import { Hint, View, WagerName } from "../wire.js" */
/** @import { Stakes } from "./stakes.js" */
/**
 * @typedef {object} State
 * @property {Table<View>} table the server's latest message
 * @property {Stakes} stakes
 * @property {Hint | null} hint for the open decision, once the player has asked
 * @property {boolean} sending whether a request is waiting for its answer
 * @property {boolean} cardsTurning hands are named only once their cards can be seen
 * @property {"" | "revealing" | "paying"} ending at a round's end the last cards turn, then the chips move
 */
/** @typedef {{ state: State, redraw(): void }} Store */

/** The spots start with the player's last wagers, or else one chip on the antes. @param {Table<View>} table @param {number} chip @returns {State} */
export function firstState(table, chip) {
  const last = table.round?.view.players.find(({ seat }) => seat === table.round?.seat);
  const opening = last
    ? { ...NO_STAKES, ante: last.ante, bonus: last.spots.bonus }
    : addChip(NO_STAKES, "ante", chip, table.options.limits, table.you.offer);
  const stakes = typeof opening === "string" ? NO_STAKES : opening;
  return { table, stakes, hint: null, sending: false, cardsTurning: false, ending: "" };
}

/** What happened between two messages. @param {Table<View>} before @param {Table<View>} after */
export function changes(before, after) {
  const dealt = after.round?.number !== before.round?.number;
  const ended = after.round?.live === false && (dealt || before.round?.live === true);
  return { dealt, ended, newDecision: after.you.decision !== before.you.decision };
}

/** Catch up with the table, which another tab or the clock may have moved on. @param {State} state @param {Table<View>} table @returns {State} */
export function withTable(state, table) {
  const { dealt, ended, newDecision } = changes(state.table, table);
  const { ante, bonus } = mySeat(table)?.wagers ?? state.stakes;
  return {
    ...state,
    table,
    stakes: { ante, bonus, times: newDecision ? 0 : state.stakes.times },
    hint: newDecision ? null : state.hint,
    ending: ended ? "revealing" : dealt ? "" : state.ending,
  };
}

/** @param {State} state @returns {State} */
export function withCardsTurned(state) {
  const next = followed(state.table)?.settlement ? "paying" : "";
  return { ...state, cardsTurning: false, ending: state.ending === "revealing" ? next : state.ending };
}

/** @param {State} state @returns {State} */
export function withChipsPaid(state) {
  return state.ending === "paying" ? { ...state, ending: "" } : state;
}

/** @param {Table<View>} table */
export const mySeat = ({ seats }) => seats.find((seat) => seat.mine);

/** What the player may do in the round being played, if they are in it. @param {Table<View>} table */
export const myChoices = ({ round }) => (round?.live ? round.view.you : null);

/** The player whose wagers lie on the spots. A spectator follows the first one. @param {Table<View>} table */
export function followed(table) {
  const { round } = table;
  return round?.view.players.find(({ seat }) => !mySeat(table) || seat === round.seat);
}

/** Whoever took over an empty seat did not play its last round. @param {Table<View>} table @param {Seat} seat */
export function playerIn({ round }, { seat, sitting }) {
  if (!round || round.sittings[seat] !== sitting) return undefined;
  return round.view.players.find((player) => player.seat === seat);
}

/** @param {Table<View>} table */
export function phaseOf(table) {
  const seat = mySeat(table);
  if (myChoices(table)?.spot) return "deciding";
  if (!seat || table.round?.live) return "waiting";
  return seat.wagers ? "ready" : "wagering";
}

/** Nothing is sent while the last cards turn, so that a double click on Bet cannot deal again. @param {State} state */
export const isBusy = ({ sending, ending }) => sending || ending === "revealing";

/** Whether a spot takes chips now. @param {State} state @param {WagerName} spot */
export function isOpen({ table, ending }, spot) {
  if (stakeOn(spot) === "times") return spot === myChoices(table)?.spot;
  return mySeat(table)?.wagers === null && ending !== "revealing";
}
