/** What the dealer says and does: prompts, announcements and paying out. */

import { announce } from "../../shared/announce.js";
import { cardSpoken } from "../../shared/cards.js";
import { flyChips } from "../../shared/chips.js";
import { list, money } from "../../shared/format.js";
import { wait } from "../../shared/motion.js";
import { play } from "../../shared/sound.js";
import { headline, outcomeText } from "./settlement.js";
import { BET_NAMES } from "./spots.js";

/** @import { Json, Room } from "../../shared/types.js" */
/** @import { Felt } from "./felt.js" */
/** @import { Stakes } from "./stakes.js" */
/** @import { Bet, Player, Settlement, View } from "../types.js" */

const JACKPOT_ODDS = 8;

/** What to do next, or who is being waited for. @param {Room<View>} room @param {Stakes} stakes @param {Player | undefined} player */
export function promptText(room, stakes, player) {
  const { round, seats, starts_at: startsAt, you } = room.table;
  const mine = seats.find((seat) => seat.mine);
  if (round?.live) {
    const { turn = [], spot } = round.view.you ?? {};
    if (turn.length > 0) return turn.length > 1 ? "Tap each card to turn it" : "Turn your other card";
    if (spot && player && stakes.times)
      return `${BET_NAMES[spot]}: ${stakes.times}x, ${money(stakes.times * player.ante)}`;
    if (spot) return `Make the ${BET_NAMES[spot]}, or fold`;
    const deciding = round.view.players.filter((other) => other.to_act).map(({ seat }) => room.name(seat));
    return `Waiting for ${deciding.length > 2 ? `${deciding.length} players` : list(deciding)}`;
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

/** Say what just happened, to screen readers and by sound. @param {Room<View>} room @param {Json[]} events */
export function narrate(room, events) {
  const view = room.table.round?.view;
  const me = view?.players.find(({ seat }) => seat === view.you?.seat);
  /** @param {number} seat */
  const who = (seat) => (seat === me?.seat ? "You" : room.name(seat));
  for (const event of events) {
    if (event.type === "deal")
      announce(me ? `You are dealt ${list(me.hole.map(cardSpoken))}.` : "Cards are dealt.");
    if (event.type === "turn" && me && event.seat === me.seat)
      announce(`You turn the ${cardSpoken(me.hole[event.card])}.`);
    if (event.type === "reveal") announce(`The ${event.spot} turns: ${list(event.cards.map(cardSpoken))}.`);
    if (event.type === "fold") announce(`${who(event.seat)} folded.`);
    if (event.type === "bet")
      announce(
        `${who(event.seat)} made the ${BET_NAMES[/** @type {Bet} */ (event.spot)]} of ${money(event.amount)}.`,
      );
    if (event.type === "fold" || event.type === "bet") play(event.type === "fold" ? "fold" : "chips");
  }
  if (!me || !events.some(({ type }) => ["deal", "turn", "reveal"].includes(type))) return;
  if (me.settlement) {
    const wagers = me.settlement.wagers.map(
      (wager) => `${wager.label}, ${wager.hand}: ${outcomeText(wager)}.`,
    );
    announce(`${headline(me.settlement)}. ${wagers.join(" ")}`);
  } else if (view?.you?.spot && me.hands) {
    announce(
      `Across: ${me.hands.across.name}. Down: ${me.hands.down.name}. Make the ${BET_NAMES[view.you.spot]}, or fold.`,
    );
  }
}

/** Sweep in the lost wagers and pay the winners. @param {Felt} felt @param {Settlement} settlement @param {Element} bankroll */
export async function payOut(felt, { wagers, net }, bankroll) {
  const jackpot = wagers.some(({ odds }) => (odds ?? 0) >= JACKPOT_ODDS);
  play(net > 0 ? (jackpot ? "jackpot" : "win") : net < 0 ? "lose" : "chips");
  for (const [i, wager] of wagers.entries()) {
    const { stack } = felt.spots[wager.wager];
    if (wager.net < 0) flyChips(wager.stake, stack, felt.dealer, { delay: i * 40 });
    if (wager.net > 0) flyChips(wager.net, felt.dealer, stack, { delay: i * 40 });
  }
  await wait(1100);
  if (felt.element.dataset.stage !== "over" || !bankroll.isConnected) return;
  const returned = wagers.filter((wager) => wager.net >= 0);
  for (const { wager, stake, net } of returned) flyChips(stake + net, felt.spots[wager].stack, bankroll);
  if (returned.length > 0) play("chips", 400);
}
