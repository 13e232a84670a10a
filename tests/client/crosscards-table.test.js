import assert from "node:assert/strict";
import { test } from "node:test";
import {
  canAct,
  canMoveComputer,
  canTakeBack,
  hintCaption,
  myLastMover,
  sceneOf,
  TableState,
} from "../../src/gridpoker/web/crosscards/table/state.js";
import { TURNS, view } from "./crosscards-samples.js";

const round = (count, more, number = 1) => ({ number, seat: 2, view: view(count, more) });

function table(count, you = {}, more = {}) {
  const common = { settings: { take_backs: true }, warm: true, paused: false, waiting_computer: null };
  return { ...common, round: round(count), you: { seats: [2], host: false, decision: 5, ...you }, ...more };
}

function changeOver(...rounds) {
  const state = new TableState();
  return rounds.map((each) => state.receive(each)).at(-1);
}

test("only the turns made since the last view of the same game are new", () => {
  assert.deepEqual(changeOver(round(2)).turns, []);
  assert.deepEqual(changeOver(round(1), round(3)).turns, TURNS.slice(1));
  assert.deepEqual(changeOver(round(0), round(2, {}, 2)).turns, []);
});

test("a shorter game is a take-back, unless it is a new game", () => {
  assert.equal(changeOver(round(2), round(0)).tookBack, true);
  assert.equal(changeOver(round(2), round(0, {}, 2)).tookBack, false);
});

test("a turn begins once, and also when a shared screen is handed over", () => {
  assert.equal(changeOver(round(1), round(2)).myTurnBegan, true);
  assert.equal(changeOver(round(2), round(2)).myTurnBegan, false);
  assert.equal(changeOver(round(2, { player: null }), round(2)).myTurnBegan, true);
  assert.equal(changeOver(round(0), round(1)).myTurnBegan, false);
});

test("a picked turn is marked in place of the last play until someone moves", () => {
  const state = new TableState();
  const marked = () => sceneOf("t", state.round, state.picked).last;
  state.receive(round(2));
  state.pick(0);
  state.receive(round(2));
  assert.deepEqual(marked(), ["D4", "E4"]);
  state.receive(round(3));
  assert.deepEqual(marked(), ["D5"]);
  state.pick(0);
  state.pick(0);
  assert.deepEqual(marked(), ["D5"]);
});

test("the tip is the most pressing one, and being stuck lasts for one decision", () => {
  const state = new TableState();
  const tip = (at) => state.tip(at, at.round.view);
  assert.equal(tip(table(0)), "Lay a hand through the star.");
  assert.equal(tip(table(1)), "You can plan your move.");
  assert.equal(tip(table(1, {}, { waiting_computer: 0, warm: false })), "It waits for Move.");
  assert.equal(tip(table(1, {}, { round: round(1, { player: null }) })), null);
  state.check = { decision: 5, stuck: true };
  assert.equal(tip(table(2)), "No card can be placed: exchange some, or pass.");
  assert.equal(tip(table(2, { decision: 6 })), null);
});

test("of a browser's seats, the one that moved last takes back", () => {
  assert.equal(myLastMover(table(2)), 2);
  assert.equal(myLastMover(table(2, { seats: [0, 2] })), 0);
  assert.equal(canTakeBack(table(2, { seats: [0] })), true);
  assert.equal(canTakeBack(table(1, { seats: [0] })), false);
  assert.equal(canTakeBack(table(2, {}, { settings: { take_backs: false } })), false);
  assert.equal(canTakeBack(table(2, {}, { round: round(2, { ending: {} }) })), false);
});

test("a player or the host moves a waiting computer, and nobody acts in a pause", () => {
  const waiting = { waiting_computer: 0 };
  assert.equal(canMoveComputer(table(1, {}, waiting)), true);
  assert.equal(canMoveComputer(table(1, { seats: [], host: true }, waiting)), true);
  assert.equal(canMoveComputer(table(1, { seats: [] }, waiting)), false);
  assert.equal(canAct(table(0)), true);
  assert.equal(canAct(table(0, {}, { paused: true })), false);
});

test("a hint's caption spells out an exchange or a pass", () => {
  const moves = [TURNS[0], TURNS[2], { hand: null, thrown: [] }];
  assert.deepEqual(
    moves.map((_, at) => hintCaption(moves, at)),
    ["Hint 1 of 3", "Hint 2 of 3: exchange 2♣", "Hint 3 of 3: pass"],
  );
});
