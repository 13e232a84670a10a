import assert from "node:assert/strict";
import { test } from "node:test";
import { badgePlace } from "../../src/gridpoker/web/crosscards/badge.js";

const layout = { width: 7, height: 7 };
const on = (squares) => Object.fromEntries(squares.split(" ").map((square) => [square, "7s"]));

test("a badge takes its card's corner where that is free", () => {
  assert.equal(badgePlace({ layout, pending: on("C4 D4") }, "D4"), "corner");
});

test("a badge stays on the board at its edges", () => {
  assert.equal(badgePlace({ layout, ghosts: on("C1 D1") }, "D1"), "right");
  assert.equal(badgePlace({ layout, ghosts: on("F1 G1") }, "G1"), "below");
  assert.equal(badgePlace({ layout, ghosts: on("G1 G2") }, "G1"), "left");
  assert.equal(badgePlace({ layout, ghosts: on("F4 G4") }, "G4"), "above");
});

test("a badge keeps off the cards around its own", () => {
  assert.equal(badgePlace({ layout, cards: on("E1 F1"), ghosts: on("D1") }, "D1"), "below");
  assert.equal(badgePlace({ layout, cards: on("D2 D3 D4") }, "D4"), "right");
  assert.equal(badgePlace({ layout, cards: on("C1 D1 E1 D2") }, "D1"), "above");
  assert.equal(badgePlace({ layout, cards: on("C1 D1 E1 E2") }, "D1"), "above");
});
