import assert from "node:assert/strict";
import { test } from "node:test";
import { addChip, affordable, cleared, NO_STAKES } from "../../src/gridpoker/web/crisscross/table/stakes.js";
import { LIMITS } from "./crisscross-samples.js";

// This is what the server offers a player who has $37.
const SHORT = {
  largest: [
    { ante: 5, bonus: 12 },
    { ante: 6, bonus: 7 },
    { ante: 7, bonus: 2 },
  ],
};
const stakes = (ante, bonus, times = 0) => ({ ante, bonus, times });

test("a chip is cut down to what the player can afford beside their other wager", () => {
  assert.deepEqual(addChip(NO_STAKES, "ante", 25, LIMITS, SHORT), stakes(7, 0));
  assert.deepEqual(addChip(stakes(0, 5), "ante", 25, LIMITS, SHORT), stakes(6, 5));
  assert.deepEqual(addChip(stakes(6, 5), "bonus", 5, LIMITS, SHORT), stakes(6, 7));
});

test("a bonus placed first leaves enough for the least ante", () => {
  assert.deepEqual(addChip(NO_STAKES, "bonus", 100, LIMITS, SHORT), stakes(0, 12));
});

test("a refusal says whether the table or the bankroll is the reason", () => {
  const rich = { largest: [{ ante: 500, bonus: 100 }] };
  assert.match(addChip(stakes(500, 0), "ante", 5, LIMITS, rich), /table’s limit/);
  assert.match(addChip(stakes(5, 100), "bonus", 5, LIMITS, rich), /table’s limit/);
  assert.match(addChip(stakes(7, 0), "ante", 5, LIMITS, SHORT), /rest of your chips/);
  assert.match(addChip(NO_STAKES, "ante", 5, LIMITS, { largest: [] }), /rest of your chips/);
});

test("with no offer, only the table's limits apply", () => {
  assert.deepEqual(addChip(stakes(450, 0), "ante", 100, LIMITS, null), stakes(500, 0));
  assert.equal(typeof addChip(NO_STAKES, "ante", 1, LIMITS, null), "string");
});

test("clearing either ante clears both, and nothing else", () => {
  assert.deepEqual(cleared(stakes(10, 5, 2), ["down_ante"]), stakes(0, 5, 2));
  assert.deepEqual(cleared(stakes(10, 5, 2), ["bonus", "middle"]), stakes(10, 0, 0));
});

test("wagers that cost too much are lowered to whole chips, the antes before the bonus", () => {
  assert.deepEqual(affordable(stakes(7, 2), SHORT), stakes(7, 2));
  assert.deepEqual(affordable(stakes(500, 0), SHORT), stakes(5, 0));
  assert.deepEqual(affordable(stakes(7, 12), SHORT), stakes(5, 12));
  assert.deepEqual(affordable(stakes(500, 100), SHORT), stakes(5, 10));
  assert.deepEqual(affordable(stakes(500, 100), { largest: [] }), stakes(500, 100));
});

test("chips that another table holds are given as the reason", () => {
  assert.equal(addChip(stakes(7, 0), "ante", 5, LIMITS, SHORT, 900), "$900 is held for another table.");
});
