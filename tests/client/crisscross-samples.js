/** Messages from a Criss Cross table at which Ann, in seat 0, plays with a $10 ante and a $5 bonus. */

export const LIMITS = { min_ante: 5, max_ante: 500, max_bonus: 100, antes_to_cover: 5 };
const NAMES = ["Ann", "Bo", "Cy", "Dee"];
export const ROOM = { name: (seat) => NAMES[seat], now: () => 100 };

export function seat(number, changes) {
  const free = { stack: 0, playing: false, wagers: null, to_act: false };
  return { seat: number, sitting: number + 1, name: NAMES[number], mine: number === 0, ...free, ...changes };
}

export function player(number, changes) {
  const spots = { across_ante: 10, down_ante: 10, bonus: 5, across: 0, down: 0, middle: 0 };
  const dealt = {
    hole: ["Jc", "Kh"],
    bets: [],
    folded: false,
    by_clock: [],
    to_act: true,
    hands: null,
    settlement: null,
  };
  return { seat: number, ante: 10, spots, staked: 25, ...dealt, ...changes };
}

/** The table before its first round. */
export function empty({ you, ...changes } = {}) {
  const offer = { largest: [{ ante: 500, bonus: 100 }] };
  return {
    options: { limits: LIMITS },
    settings: { hints: true },
    format: { rebuy: "refill" },
    seats: [seat(0)],
    you: { seat: 0, decision: 1, bankroll: 5000, held_elsewhere: 0, can_hint: true, offer, ...you },
    round: null,
    starts_at: null,
    ...changes,
  };
}

function round(live, players, you) {
  const sittings = Object.fromEntries(players.map((each) => [each.seat, each.seat + 1]));
  return { number: 1, live, seat: 0, sittings, view: { players, you: { seat: 0, turn: [], ...you } } };
}

/** Ann faces the Across bet. The room has set aside the $115 that the round can cost her. */
export function deciding(choices, players = [player(0)]) {
  return empty({
    seats: [seat(0, { stack: 115, playing: true, wagers: { ante: 10, bonus: 5 } })],
    you: { decision: 2, bankroll: 4885, offer: null },
    round: round(true, players, { spot: "across", bets: [1, 2, 3], ...choices }),
  });
}

export const SETTLEMENT = {
  net: 5,
  wagers: [
    { wager: "across_ante", label: "Across ante", hand: "pair of jacks", result: "win", stake: 10, net: 10 },
    { wager: "down_ante", label: "Down ante", hand: "pair of 7s", result: "push", stake: 10, net: 0 },
    { wager: "bonus", label: "5 Card Bonus", hand: "king high", result: "lose", stake: 5, net: -5 },
  ],
};

/** The round is over, and Ann has won $5. */
export function settled(changes) {
  const players = [player(0, { to_act: false, settlement: SETTLEMENT })];
  const over = round(false, players, { spot: null, bets: [] });
  return empty({ you: { decision: 3, bankroll: 5005 }, round: over, ...changes });
}
