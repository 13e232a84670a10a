import assert from "node:assert/strict";
import { test } from "node:test";
import { commandFor } from "../../src/gridpoker/web/crosscards/composer/keys.js";
import { draftOf, LAYOUT, names } from "./crosscards-samples.js";

test("cards laid together step over the board's, and are refused at its edge", () => {
  const draft = draftOf("7s 7h 7c", { D4: "7d" });
  assert.equal(draft.place(draft.cards, "F4"), false);
  assert.deepEqual(draft.action, { type: "pass" });
  assert.equal(draft.place(draft.cards, "C4"), true);
  assert.deepEqual(draft.action, { type: "play", cards: { C4: "7s", E4: "7h", F4: "7c" } });
});

test("a card dropped on another of the move swaps with it, and a moved joker loses its name", () => {
  const draft = draftOf("7s ?", { A1: "2c" });
  const [seven, joker] = draft.cards;
  draft.place(draft.cards, "D4");
  joker.as = "7h";
  assert.deepEqual(draft.pending, { D4: "7s", E4: "?7h" });
  assert.equal(draft.place([seven], "A1"), false);
  draft.place([seven], "E4");
  assert.deepEqual(draft.pending, { D4: "?", E4: "7s" });
});

test("a move either places cards or exchanges them", () => {
  const draft = draftOf("7s 2c");
  draft.place([draft.spare("7")], "D4");
  draft.throwIn([draft.spare("2")]);
  assert.deepEqual(draft.action, { type: "exchange", cards: ["2c"] });
  draft.place([draft.spare("7")], "D4");
  assert.deepEqual(draft.thrown, []);
});

test("taps on a square point across, then down, then put the arrow away", () => {
  const draft = draftOf("7s");
  const tap = () => {
    draft.pointAt("C3");
    return [draft.arrow, draft.down];
  };
  assert.deepEqual(tap(), ["C3", false]);
  assert.deepEqual(tap(), ["C3", true]);
  assert.deepEqual(tap(), [null, false]);
});

test("the arrow starts at the star and stops at the edge", () => {
  const draft = draftOf("7s 7h");
  draft.moveArrow(0, 1);
  assert.equal(draft.arrow, "D4");
  for (let presses = 0; presses < 5; presses++) draft.moveArrow(0, 1);
  assert.equal(draft.arrow, "G4");
  assert.deepEqual(
    draft.cards.map((held) => draft.type(held)),
    [true, false],
  );
});

test("turning swings the cards that are down about the first", () => {
  const draft = draftOf("7s 7h");
  draft.place(draft.cards, "D4");
  assert.equal(draft.turn(), true);
  assert.deepEqual(draft.pending, { D4: "7s", D5: "7h" });
});

test("of two identical cards, the one that was played leaves the rack", () => {
  const draft = draftOf("7s Kd 7s");
  draft.place([draft.cards[0]], "D4");
  assert.equal(names(draft.setRack(["2c", "7s", "Kd"])), "2c");
  assert.equal(names(draft.cards), "Kd 7s 2c");
});

test("another player's move sends back only the card whose square it took", () => {
  const draft = draftOf("7s 7h");
  draft.place(draft.cards, "D4");
  assert.equal(names(draft.setBoard(LAYOUT, { E4: "2c" })), "7h");
  assert.deepEqual(draft.pending, { D4: "7s" });
});

test("an earlier order comes back only while the rack has the same cards", () => {
  const draft = draftOf("2c 3c 4c");
  const order = draft.cards;
  assert.equal(draft.reorder([order[2]], 0), true);
  assert.equal(names(draft.cards), "4c 2c 3c");
  draft.restoreOrder(order);
  assert.equal(names(draft.cards), "2c 3c 4c");
  draft.setRack(["2c", "3c", "9d"]);
  draft.restoreOrder(order);
  assert.equal(names(draft.cards), "2c 3c 9d");
});

test("a hint's joker is laid without its name", () => {
  const draft = draftOf("7s ? 7s");
  draft.lay({ cards: { D4: "7s", E4: "?7h", F4: "7s" } });
  assert.deepEqual(draft.pending, { D4: "7s", E4: "?", F4: "7s" });
});

test("a ten is typed as T, 1, 0 or 10, and a suit counts only after a rank", () => {
  const draft = draftOf("Ts");
  for (const key of "tT10") assert.deepEqual(commandFor(key, undefined, draft), { type: "rank", rank: "T" });
  assert.deepEqual(commandFor("0", "1", draft), { type: "rest of ten" });
  assert.deepEqual(commandFor("S", "t", draft), { type: "suit", suit: "s" });
  for (const key of ["s", "Tab", "F2"]) assert.equal(commandFor(key, undefined, draft), null);
});

test("a question mark plays a joker only along the arrow, and is otherwise left to open the help", () => {
  const draft = draftOf("? 2c");
  const joker = { type: "rank", rank: "?" };
  assert.equal(commandFor("?", undefined, draft), null);
  assert.deepEqual(commandFor("*", undefined, draft), joker);
  draft.pointAt("D4");
  assert.deepEqual(commandFor("?", undefined, draft), joker);
  draft.type(draft.spare("?"));
  assert.equal(commandFor("?", undefined, draft), null);
});
