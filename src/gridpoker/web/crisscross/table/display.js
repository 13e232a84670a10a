/** What each part of the live table shows, worked out from the state as plain data. */

import { list, money } from "../../shared/format.js";
import { BET_NAMES, headline } from "../words.js";
import { stakeOn } from "./stakes.js";
import { followed, isBusy, isOpen, mySeat, phaseOf, playerIn } from "./state.js";

/** @import { Seat } from "../../shared/types.js" */
/** @import { Player, WagerName } from "../wire.js" */
/** @import { State } from "./state.js" */
/** @typedef {Partial<Seat> & { seat: number, name: string }} NamedSeat */
/** @typedef {{ seat: NamedSeat, player: Player | undefined }} Neighbour */

// Beyond this many, the players being waited for are counted and not named.
const MOST_NAMED = 2;

/** The followed player, for as long as their round is still being played or revealed. @param {State} state */
function stillPlaying({ table, ending }) {
  return table.round?.live || ending === "revealing" ? followed(table) : undefined;
}

/** @param {State} state */
export function shownSettlement({ table, ending }) {
  return ending === "revealing" ? null : (followed(table)?.settlement ?? null);
}

/** @param {State} state @param {WagerName} spot */
export function spotDisplay(state, spot) {
  const { table, stakes, ending } = state;
  const [open, stake, playing] = [isOpen(state, spot), stakeOn(spot), stillPlaying(state)];
  if (playing) return { chips: open ? stakes.times * playing.ante : playing.spots[spot], open, due: open };
  const due = open && stakes.ante === 0 && stake !== "bonus";
  // A spectator has no wagers to place, so the last round's payout stays on the spots.
  if (!mySeat(table) || (ending === "paying" && phaseOf(table) === "wagering")) {
    const settled = shownSettlement(state)?.wagers.find(({ wager }) => wager === spot);
    return { chips: settled ? settled.stake + settled.net : 0, open, due, settled };
  }
  return { chips: stake === "times" ? 0 : stakes[stake], open, due };
}

/** What to do next, or who is being waited for. @param {State} state @param {{ name(seat: number): string, now(): number }} room */
export function promptText({ table, stakes, ending }, room) {
  const { round, starts_at: startsAt, you } = table;
  const [mine, player] = [mySeat(table), followed(table)];
  if (ending === "revealing") return "";
  if (round?.live) {
    const { turn = [], spot } = round.view.you ?? {};
    if (turn.length > 0) return turn.length > 1 ? "Tap each card to turn it" : "Turn your other card";
    if (spot && player && stakes.times)
      return `${BET_NAMES[spot]}: ${stakes.times}x, ${money(stakes.times * player.ante)}`;
    if (spot) return `Make the ${BET_NAMES[spot]}, or fold`;
    const deciding = round.view.players.filter((other) => other.to_act).map(({ seat }) => room.name(seat));
    return `Waiting for ${deciding.length > MOST_NAMED ? `${deciding.length} players` : list(deciding)}`;
  }
  if (startsAt !== null) {
    const countdown = `Dealing in ${Math.max(0, Math.ceil(startsAt - room.now()))} s`;
    return mine && !mine.wagers ? `${countdown}. Press Deal to play` : countdown;
  }
  if (player?.settlement)
    return headline(player.settlement, player.seat === you.seat ? undefined : room.name(player.seat));
  if (!mine) return "Waiting for the deal";
  return stakes.ante > 0 ? "Tap a spot to add chips, then Deal" : "Tap an ante to place your chips";
}

/** The name plate in front of the spots. Only the player's own shows a bankroll. @param {State} state */
export function plateDisplay(state) {
  const { table } = state;
  const [mine, playing] = [mySeat(table), stillPlaying(state)];
  const seat = mine ?? table.seats.find((other) => other.seat === followed(table)?.seat);
  if (!seat) return null;
  // Until the last card is seen, the bankroll must not give the result away.
  const hidden = playing ? playing.staked + (playing.settlement?.net ?? 0) : 0;
  return {
    seat,
    bankroll: mine ? (table.you.bankroll ?? 0) + mine.stack - hidden : null,
    badge: table.format.rebuy === "rebuy" && "Table chips",
    active: seat.to_act && table.seats.length > 1,
  };
}

/** Everybody but the player in front of the spots. @param {State} state @returns {Neighbour[]} */
export function neighboursOf({ table }) {
  const inFront = mySeat(table)?.seat ?? followed(table)?.seat;
  const others = table.seats.filter(({ seat }) => seat !== inFront);
  return others.map((seat) => ({ seat, player: playerIn(table, seat) }));
}

/** @param {Neighbour} neighbour @param {boolean} settled whether results may show yet */
export function neighbourDisplay({ seat, player }, settled) {
  if (seat.wagers && !seat.playing)
    return {
      staked: 2 * seat.wagers.ante + seat.wagers.bonus,
      badge: "Ready",
      dealt: false,
      settlement: null,
    };
  const settlement = settled ? (player?.settlement ?? null) : null;
  const playing = settlement ? undefined : player;
  return {
    staked: playing?.staked ?? 0,
    badge: playing?.folded ? "Folded" : "",
    dealt: Boolean(player),
    settlement,
  };
}

/** Which buttons are on the rail, and which of them may be pressed. @param {State} state */
export function controlsDisplay(state) {
  const { table, stakes, hint } = state;
  const [phase, busy, inRound] = [phaseOf(table), isBusy(state), Boolean(stillPlaying(state))];
  const deciding = phase === "deciding" && !busy;
  const placed = (inRound ? stakes.times : stakes.ante) > 0;
  return {
    inRound,
    deciding,
    sizes: deciding ? (table.round?.view.you?.bets ?? []) : [],
    times: stakes.times,
    advised: hint?.best ?? [],
    hints: table.settings.hints,
    clear: { label: phase === "ready" ? "Cancel" : "Clear", allowed: !busy },
    confirm: {
      label: inRound ? "Bet" : "Deal",
      allowed: placed && !busy && (phase === "wagering" || deciding),
    },
  };
}
