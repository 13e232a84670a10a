/** What the live table remembers between messages, and what follows from it. */

import { addChip, affordable, NO_STAKES, stakeOn } from "./stakes.js";

/** @import { Seat, Table } from "../../shared/types.js" */
/** @import { Hint, View, WagerName } from "../wire.js" */
/** @import { Stakes } from "./stakes.js" */
/**
 * @typedef {object} State
 * @property {Table<View>} table the server's latest message
 * @property {Stakes} stakes
 * @property {boolean} lowered whether the stakes have just been cut down to what the player can afford
 * @property {Hint | null} hint for the open decision, once the player has asked
 * @property {boolean} warnsInCompany whether the player has chosen warnings here, knowing that the others see them as hints
 * @property {number | null} otherDevicesRound the number of a finished round that another device's bankroll paid for
 * @property {number | null} paysFor the sitting of a seat that has moved to another device with this one's chips on it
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
  return {
    table,
    stakes,
    lowered: false,
    hint: null,
    warnsInCompany: false,
    otherDevicesRound: null,
    paysFor: null,
    sending: false,
    cardsTurning: false,
    ending: "",
  };
}

/** What happened between two messages. @param {Table<View>} before @param {Table<View>} after */
export function changes(before, after) {
  const dealt = after.round?.number !== before.round?.number;
  const ended = after.round?.live === false && (dealt || before.round?.live === true);
  return { dealt, ended, newDecision: after.you.decision !== before.you.decision };
}

/** A seat that moves by its link takes its stake along, until that is settled or taken back. @param {State} state @param {Table<View>} table */
function stillPaysFor({ table: before, paysFor }, { seats, format }) {
  const paid = before.you.staked_by_other ? null : (mySeat(before)?.sitting ?? paysFor);
  const moved = seats.some(({ sitting, mine, wagers }) => sitting === paid && !mine && wagers);
  return moved && format.rebuy === "refill" ? paid : null;
}

/** Catch up with the table, which another tab or the clock may have moved on. @param {State} state @param {Table<View>} table @returns {State} */
export function withTable(state, table) {
  const { dealt, ended, newDecision } = changes(state.table, table);
  const [before, sent] = [state.table, mySeat(table)?.wagers];
  const { ante, bonus } = sent ?? affordable(state.stakes, table.you.offer);
  const cut = !sent && (ante < state.stakes.ante || bonus < state.stakes.bonus);
  return {
    ...state,
    table,
    stakes: { ante, bonus, times: newDecision ? 0 : state.stakes.times },
    lowered: cut || (state.lowered && state.ending === "revealing"),
    otherDevicesRound:
      ended && before.you.staked_by_other ? (table.round?.number ?? null) : state.otherDevicesRound,
    paysFor: stillPaysFor(state, table),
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

/** Whether the player's last round was for the bankroll of the device that their seat came from. @param {State} state */
export const wasOtherDevices = ({ table, otherDevicesRound }) => table.round?.number === otherDevicesRound;

/** Whether the player could afford a round, but for the chips that another table holds. @param {Table<View>} table */
export const isHeldUp = ({ you }) => you.held_elsewhere > 0 && you.offer?.largest.length === 0;

/** Whether other people would be told of a hint. @param {Table<View>} table */
export function inCompany(table) {
  const { round, seats } = table;
  return (round && myChoices(table) ? round.view.players : seats).length > 1;
}

/**
 * What the coach does at this table, given the player's preference. A warning is a hint, so the coach
 * grades instead where hints are off, and in company until the player chooses warnings there.
 * @param {State} state
 * @param {string} preferred
 */
export function coaching({ table, warnsInCompany }, preferred) {
  const mayWarn = table.you.can_hint && (warnsInCompany || !inCompany(table));
  return preferred === "warn" && !mayWarn ? "grade" : preferred;
}

/** Nothing is sent while the last cards turn, so that a double click on Bet cannot deal again. @param {State} state */
export const isBusy = ({ sending, ending }) => sending || ending === "revealing";

/** Whether a spot takes chips now. @param {State} state @param {WagerName} spot */
export function isOpen({ table, ending }, spot) {
  if (stakeOn(spot) === "times") return spot === myChoices(table)?.spot;
  return mySeat(table)?.wagers === null && ending !== "revealing";
}
