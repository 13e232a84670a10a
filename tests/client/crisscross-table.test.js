import assert from "node:assert/strict";
import { test } from "node:test";
import {
  asides,
  controlsDisplay,
  neighbourDisplay,
  neighboursOf,
  plateDisplay,
  promptText,
  settlementNotes,
  shownSettlement,
  spotDisplay,
} from "../../src/gridpoker/web/crisscross/table/display.js";
import { hintSentence, narration } from "../../src/gridpoker/web/crisscross/table/narration.js";
import {
  coaching,
  firstState,
  isOpen,
  withCardsTurned,
  withChipsPaid,
  withTable,
} from "../../src/gridpoker/web/crisscross/table/state.js";
import { rulesText, SPOTS } from "../../src/gridpoker/web/crisscross/words.js";
import { deciding, empty, LIMITS, player, ROOM, SETTLEMENT, seat, settled } from "./crisscross-samples.js";

/** The state after these messages, for a player whose default chip is $25. */
const after = (...tables) => tables.reduce(withTable, firstState(tables[0], 25));
const withBet = (state, times) => ({ ...state, stakes: { ...state.stakes, times } });
const withYou = (table, you) => ({ ...table, you: { ...table.you, ...you } });
const chips = (state) => SPOTS.map((spot) => spotDisplay(state, spot).chips);
const open = (state) => SPOTS.filter((spot) => isOpen(state, spot));

test("the spots start with the default chip, or with the last round's wagers", () => {
  assert.deepEqual(chips(after(empty())), [25, 25, 0, 0, 0, 0]);
  assert.deepEqual(chips(after(settled())), [10, 10, 5, 0, 0, 0]);
  const broke = after(empty({ you: { offer: { largest: [] } } }));
  assert.equal(promptText(broke, ROOM), "Tap an ante to place your chips");
  assert.equal(controlsDisplay(broke).confirm.allowed, false);
});

test("wagers sent from another tab replace those on the spots, and can be cancelled", () => {
  const ready = empty({ seats: [seat(0, { wagers: { ante: 50, bonus: 0 } })], starts_at: 111.2 });
  const state = after(empty(), ready);
  assert.deepEqual(chips(state), [50, 50, 0, 0, 0, 0]);
  assert.deepEqual(open(state), []);
  assert.equal(controlsDisplay(state).clear.label, "Cancel");
  assert.equal(promptText(state, ROOM), "Dealing in 12 s");
  assert.equal(promptText(after(empty({ starts_at: 99 })), ROOM), "Dealing in 0 s. Press Deal to play");
});

test("only the bet that is due takes chips, and Bet waits for them", () => {
  const state = after(empty(), deciding({ bets: [1, 2] }));
  assert.deepEqual(open(state), ["across"]);
  assert.deepEqual(controlsDisplay(state).sizes, [1, 2]);
  assert.deepEqual(controlsDisplay(state).confirm, { label: "Bet", allowed: false });
  const chosen = withBet(state, 2);
  assert.deepEqual(chips(chosen), [10, 10, 5, 20, 0, 0]);
  assert.equal(promptText(chosen, ROOM), "Across bet: 2x, $20");
  assert.equal(controlsDisplay(chosen).confirm.allowed, true);
  assert.equal(controlsDisplay({ ...chosen, sending: true }).confirm.allowed, false);
});

test("a chosen bet and a hint last only as long as their decision", () => {
  const state = { ...withBet(after(deciding()), 3), hint: { best: ["3x"] } };
  const same = controlsDisplay(withTable(state, deciding()));
  assert.deepEqual([same.times, same.advised], [3, ["3x"]]);
  const next = controlsDisplay(withTable(state, { ...deciding(), you: { decision: 9 } }));
  assert.deepEqual([next.times, next.advised], [0, []]);
});

test("nothing gives the result away, or deals again, while the last cards turn", () => {
  const before = after(deciding());
  const revealing = withTable(before, settled());
  assert.equal(plateDisplay(before).bankroll, 4975);
  assert.equal(plateDisplay(revealing).bankroll, 4975);
  assert.equal(promptText(revealing, ROOM), "");
  assert.equal(shownSettlement(revealing), null);
  assert.deepEqual(open(revealing), []);
  assert.equal(controlsDisplay(withBet(revealing, 1)).confirm.allowed, false);
});

test("the payout lies on the spots, and then the same wagers are ready again", () => {
  const paying = withCardsTurned(after(deciding(), settled()));
  assert.equal(promptText(paying, ROOM), "You win $5");
  assert.equal(plateDisplay(paying).bankroll, 5005);
  assert.deepEqual(chips(paying), [20, 10, 0, 0, 0, 0]);
  const paid = withChipsPaid(paying);
  assert.deepEqual(chips(paid), [10, 10, 5, 0, 0, 0]);
  assert.deepEqual(controlsDisplay(paid).confirm, { label: "Deal", allowed: true });
});

test("a new deal cuts an ending short, and arriving after a round plays none", () => {
  const second = deciding();
  second.round.number = 2;
  assert.equal(after(deciding(), settled(), second).ending, "");
  assert.equal(after(settled()).ending, "");
});

test("a spectator follows the first player, without their bankroll", () => {
  const table = settled({ seats: [seat(0, { mine: false })], you: { seat: null, offer: null } });
  table.round.seat = null;
  const state = after(table);
  assert.equal(promptText(state, ROOM), "Ann wins $5");
  assert.deepEqual(chips(state), [20, 10, 0, 0, 0, 0]);
  assert.equal(plateDisplay(state).bankroll, null);
  assert.deepEqual(neighboursOf(state), []);
});

test("a table with its own chips says so", () => {
  assert.equal(plateDisplay(after(empty({ format: { rebuy: "rebuy" } }))).badge, "Table chips");
  assert.equal(plateDisplay(after(empty())).badge, false);
});

test("two players who are being waited for are named, and three are counted", () => {
  const waiting = (...seats) =>
    after(
      deciding(
        { spot: null },
        seats.map((number) => player(number)),
      ),
    );
  assert.equal(promptText(waiting(1, 2), ROOM), "Waiting for Bo and Cy");
  assert.equal(promptText(waiting(1, 2, 3), ROOM), "Waiting for 3 players");
});

test("a seat's cards belong to whoever was dealt them, whatever their name", () => {
  const table = deciding({}, [player(0), player(1)]);
  const playerAt = (bo) => neighboursOf(after({ ...table, seats: [seat(0), bo] }))[0].player;
  assert.equal(playerAt(seat(1, { name: "Robert" })).seat, 1);
  assert.equal(playerAt(seat(1, { sitting: 7 })), undefined);
});

test("a neighbour's result shows after the reveal, until they are ready again", () => {
  const bo = { seat: seat(1), player: player(1, { folded: true, settlement: SETTLEMENT }) };
  assert.deepEqual(neighbourDisplay(bo, false), {
    staked: 25,
    badge: "Folded",
    dealt: true,
    settlement: null,
  });
  assert.deepEqual(neighbourDisplay(bo, true), { staked: 0, badge: "", dealt: true, settlement: SETTLEMENT });
  const ready = { ...bo, seat: seat(1, { wagers: { ante: 20, bonus: 5 } }) };
  assert.deepEqual(neighbourDisplay(ready, true), {
    staked: 45,
    badge: "Ready",
    dealt: false,
    settlement: null,
  });
});

test("a screen reader hears each event, and then where the player stands", () => {
  const hands = { across: { name: "pair of jacks" }, down: { name: "king high" } };
  const events = [
    { type: "bet", seat: 0, spot: "across", amount: 30 },
    { type: "fold", seat: 1 },
    { type: "turn", seat: 2, card: 0 },
    { type: "reveal", spot: "across", cards: ["Jh", "9s"] },
  ];
  assert.deepEqual(
    narration(deciding({ spot: "down" }, [player(0, { hands })]).round.view, events, ROOM.name),
    [
      "You made the Across bet of $30.",
      "Bo folded.",
      "The across turns: jack of hearts and nine of spades.",
      "Across: pair of jacks. Down: king high. Make the Down bet, or fold.",
    ],
  );
  assert.equal(
    narration(settled().round.view, events, ROOM.name).at(-1),
    "You win $5. Across ante, pair of jacks: +$10. Down ante, pair of 7s: Push. 5 Card Bonus, king high: −$5.",
  );
});

test("a spoken hint leaves out a bet that the player cannot afford", () => {
  const hint = { best: ["1x"], dollars: { fold: -20, "1x": 1.5, "2x": null } };
  assert.equal(hintSentence(hint), "Best: 1x. Fold −$20.00, 1x +$1.50.");
});

test("the bankroll leaves out what is on the felt, and counts what other tables only hold", () => {
  const figure = (table) => plateDisplay(after(table)).bankroll;
  const ready = empty({
    seats: [seat(0, { stack: 115, wagers: { ante: 10, bonus: 5 } })],
    you: { bankroll: 4885 },
  });
  assert.equal(figure(ready), 4975);
  assert.equal(figure(withYou(deciding(), { bankroll: 885, held_elsewhere: 3000 })), 3975);
});

test("a round that another device pays for never moves this one's bankroll", () => {
  const moved = after(withYou(deciding(), { bankroll: 5000, staked_by_other: true }));
  const revealing = withTable(moved, withYou(settled(), { bankroll: 5000 }));
  const paid = withCardsTurned(revealing);
  for (const state of [moved, revealing, paid]) assert.equal(plateDisplay(state).bankroll, 5000);
  assert.equal(plateDisplay(moved).badge, "Old device pays");
  assert.ok(settlementNotes(paid, ROOM).includes("This result goes to your other device"));
  const next = deciding();
  next.round.number = 2;
  assert.equal(plateDisplay(withTable(paid, next)).bankroll, 4975);
});

test("lowered wagers are told of only once the result is seen", () => {
  const poor = withYou(settled(), { offer: { largest: [{ ante: 5, bonus: 5 }] } });
  const revealing = after(deciding(), poor);
  assert.deepEqual(asides(revealing, "off"), []);
  const paid = withChipsPaid(withCardsTurned(revealing));
  assert.deepEqual(asides(paid, "off"), ["Wagers lowered to what you can cover."]);
  assert.deepEqual(chips(paid), [5, 5, 5, 0, 0, 0]);
});

test("the coach warns only where that is no hint, or the player has chosen it in company", () => {
  const [alone, together] = [deciding(), deciding({}, [player(0), player(1)])];
  assert.equal(coaching(after(alone), "warn"), "warn");
  assert.equal(coaching(after(together), "warn"), "grade");
  assert.match(asides(after(together), "warn").join(), /the coach grades after the round/);
  assert.equal(coaching(after(together), "off"), "off");
  assert.equal(coaching({ ...after(together), warnsInCompany: true }, "warn"), "warn");
  const noHints = { ...after(withYou(alone, { can_hint: false })), warnsInCompany: true };
  assert.equal(coaching(noHints, "warn"), "grade");
  assert.equal(controlsDisplay(noHints).hints.allowed, false);
});

test("what the clock did is put down to the clock", () => {
  const folded = { folded: true, to_act: false, bets: [1], by_clock: ["down"] };
  assert.equal(
    promptText(after(deciding({ spot: null }, [player(0, folded), player(1)])), ROOM),
    "The clock folded for you",
  );
  const badge = (changes, sitter) =>
    neighbourDisplay({ seat: seat(1, sitter), player: player(1, changes) }, false).badge;
  assert.equal(badge(folded), "Clock folded");
  assert.equal(badge({ ...folded, by_clock: ["across"] }), "Folded");
  assert.equal(badge({ bets: [1], by_clock: ["across"] }), "Clock bet");
  assert.equal(badge(folded, { leaving: true }), "");

  const spots = { ...player(0).spots, across: 10 };
  const bet = after(deciding({ spot: "down" }, [player(0, { spots, bets: [1], by_clock: ["across"] })]));
  assert.deepEqual(
    SPOTS.filter((spot) => spotDisplay(bet, spot).byClock),
    ["across"],
  );
  const events = [{ type: "fold", seat: 1, by_clock: true }];
  assert.deepEqual(narration(deciding().round.view, events, ROOM.name), ["The clock folded for Bo."]);
});

test("the header says how a table's rules differ from the standard ones", () => {
  const standard = { limits: LIMITS, max_payout: 50000, pays: { flush: 8, straight: 5 }, bonus: { pair: 1 } };
  const text = (changes) => rulesText({ ...standard, ...changes }, standard);
  assert.equal(text({}), "Antes $5 to $500");
  assert.equal(text({ bonus: { pair: 2 }, max_payout: "none" }), "Pair bonus 2 to 1 · No maximum payout");
  assert.equal(text({ bonus: { pair: 2 }, pays: { flush: 6, straight: 4 } }), "Changed pay table");
});
