import assert from "node:assert/strict";
import { test } from "node:test";
import { inOrder, lineOf, shift } from "../../src/gridpoker/web/crosscards/squares.js";
import { namesOf, usedBy, viewAfter } from "../../src/gridpoker/web/crosscards/turns.js";
import { describe, statusText, turnText, whoWon, whyOver } from "../../src/gridpoker/web/crosscards/words.js";
import { LAYOUT, turn, view } from "./crosscards-samples.js";

const NAMES = ["Ann", "Bo"];

test("squares are ordered by number rather than as text, and end at the edge", () => {
  assert.deepEqual(inOrder(["A10", "B9", "A9"]), ["A9", "B9", "A10"]);
  assert.equal(shift(LAYOUT, "F6", 1, 1), "G7");
  assert.equal(shift(LAYOUT, "G7", 0, 1), null);
  assert.equal(shift(LAYOUT, "A1", -1, 0), null);
});

test("names follow the order of play, with a computer's level even when it is 0", () => {
  const round = { view: view(0), players: { 0: "Robo", 2: "Ann" }, levels: { 0: 0, 2: null } };
  assert.deepEqual(namesOf(round), ["Ann", "Robo 0"]);
});

test("an earlier view has the board and scores of its time, and no ending", () => {
  const { board, scores, ending } = viewAfter(view(3, { scores: [20, 22], ending: {} }), 1);
  assert.deepEqual([board, scores, ending], [{ D4: "7s", E4: "7h" }, [28, 0], null]);
});

test("a move uses one of two identical cards, and a joker under any name", () => {
  const play = turn(0, 7, { D4: "7s", E4: "?7h" });
  assert.deepEqual(usedBy(["7s", "7s", "7h", "?"], play), [true, false, false, true]);
});

test("turns are put in words", () => {
  assert.equal(turnText({ hand: "flush", score: 84 }), "played a flush for 84");
  assert.equal(turnText({ hand: "two pairs", score: 30 }), "played two pairs for 30");
  assert.equal(turnText(turn(0, 0)), "passed");
  assert.deepEqual(statusText(view(2), NAMES), { happened: "Bo played a pair for 14.", next: "Your turn." });
  assert.deepEqual(statusText(view(3), NAMES), { happened: "You exchanged 1 card.", next: "Bo is to move." });
});

test("the result is worded for whoever is looking", () => {
  const over = (more) => {
    const { scores } = view(2, more);
    const winners = [0, 1].filter((player) => scores[player] === Math.max(...scores));
    return view(2, { ending: { reason: "out", winners }, rack_sizes: [3, 0], ...more });
  };
  assert.equal(whoWon(over(), NAMES), "You win");
  assert.equal(whoWon(over({ player: null }), NAMES), "Ann wins");
  assert.equal(whoWon(over({ scores: [9, 9] }), NAMES), "Ann and Bo share the win");
  assert.equal(whyOver(over(), NAMES), "Bo went out.");
});

test("a game that was cut short says why, and a resigner has not gone out", () => {
  const result = (reason, winners, resignations, more) => {
    const over = view(2, { ending: { reason, winners }, resignations, player: null, ...more });
    return `${whoWon(over, [...NAMES, "Cy"])}: ${whyOver(over, [...NAMES, "Cy"])}`;
  };
  const gone = (how) => [{ player: 0, turn: 2, how }];
  assert.equal(result("resigned", [1], gone("resigned")), "Bo wins: Ann resigned.");
  assert.equal(result("removed", [], gone("removed"), { player: 0 }), "Nobody wins: You were removed.");
  assert.equal(result("lost_on_time", [1], gone("lost_on_time")), "Bo wins: Ann lost on time.");
  assert.equal(result("abandoned", [], []), "Nobody wins: The game was abandoned.");
  assert.equal(result("out", [2], gone("resigned"), { rack_sizes: [0, 3, 0] }), "Cy wins: Cy went out.");
});

test("options are described by their board and what is unusual", () => {
  assert.equal(describe({ board: "quick", ace_low: false, bonus: "rack" }), "Quick board");
  assert.equal(describe({ board: ". .\n. .", ace_low: true, bonus: "rack" }), "Own board · ace may be low");
});

test("a move's line starts on the square that it names, with the cards that it plays through", () => {
  const board = { M5: "2h", L10: "9c", N10: "?9d" };
  const line = (move, cards) =>
    lineOf({ move, cards }, board).map(({ name, old }) => (old ? `(${name})` : name));
  assert.deepEqual(line("M5 . 2s", { M6: "2s" }), ["(2h)", "2s"]);
  assert.deepEqual(line("10L . 9s .", { M10: "9s" }), ["(9c)", "9s", "(?9d)"]);
  assert.deepEqual([line("- 2c", {}), line("-3", {})], [[], []]);
});
