import assert from "node:assert/strict";
import { test } from "node:test";
import { ComposerState, jokerTip } from "../../src/gridpoker/web/crosscards/composer/state.js";
import { drawingOf } from "../../src/gridpoker/web/crosscards/study/sequel.js";
import { LAYOUT, names } from "./crosscards-samples.js";

const SCENE = { layout: LAYOUT, rack: ["Kd", "?", "7s", "7h"], owner: "ann", canExchange: true };

function composer(savedOrder = [], sort = "rank") {
  const state = new ComposerState();
  state.setScene(SCENE, savedOrder, sort);
  return state;
}

test("a rack comes back in its saved order, and is sorted when it has new cards", () => {
  assert.equal(names(composer(["?", "7s", "Kd", "7h"]).draft.cards), "? 7s Kd 7h");
  assert.equal(names(composer(["?", "7s", "Kd", "2c"]).draft.cards), "7h 7s Kd ?");
  assert.equal(names(composer([], "suit").draft.cards), "Kd 7h 7s ?");
  assert.equal(names(composer(["7s", "?"], "hand").draft.cards), "7s ? Kd 7h");
});

test("a draft outlasts a new scene, but not a new owner with the same cards", () => {
  const state = composer();
  state.draft.lay({ cards: { D4: "7s" } });
  state.setScene({ ...SCENE, cards: { A1: "2c" } }, [], "rank");
  assert.deepEqual(state.draft.pending, { D4: "7s" });
  state.setScene({ ...SCENE, owner: "bo" }, [], "rank");
  assert.deepEqual(state.draft.pending, {});
});

test("cards leave the box when an exchange is no longer allowed", () => {
  const state = composer();
  state.draft.lay({ thrown: ["Kd"] });
  state.setScene({ ...SCENE, canExchange: false }, [], "rank");
  assert.deepEqual(state.draft.action, { type: "pass" });
});

test("a caption outlasts sorting, and does not return once the move has changed", () => {
  const state = composer();
  state.draft.lay({ cards: { D4: "7s" } });
  state.setCaption("Hint 1 of 3");
  state.draft.sort("suit");
  assert.equal(state.currentCaption(), "Hint 1 of 3");
  state.draft.clear();
  assert.equal(state.currentCaption(), "");
  state.draft.lay({ cards: { D4: "7s" } });
  assert.equal(state.currentCaption(), "");
});

test("a score that comes late is dropped, and the same cards are not scored twice", async () => {
  const state = composer();
  const replies = [];
  const ask = () => new Promise((reply) => replies.push(reply));
  state.draft.lay({ cards: { D4: "7s" } });
  const first = state.rescore(ask);
  state.draft.lay({ cards: { D4: "7s", E4: "7h" } });
  const second = state.rescore(ask);
  state.rescore(ask);
  assert.equal(replies.length, 2);
  replies[1]({ score: 28 });
  replies[0]({ score: null });
  assert.deepEqual(await Promise.all([first, second]), [null, { score: 28 }]);
  assert.deepEqual(state.overlay.badge, { square: "E4", text: "28", bad: false });
  state.draft.clear();
  state.rescore(ask);
  assert.equal(state.preview, null);
});

test("a score that could not be fetched is asked for again with the next scene", async () => {
  const state = composer();
  state.draft.lay({ cards: { D4: "7s" } });
  await state.rescore(async () => ({ score: null, failed: true }));
  const ask = async () => ({ score: 7 });
  assert.equal(await state.rescore(ask), null);
  state.setScene(state.scene, [], "rank");
  assert.deepEqual(await state.rescore(ask), { score: 7 });
});

test("the badge is on the top card of a move down, and marks an illegal one", async () => {
  const state = composer();
  state.suggestion = drawingOf({}, { move: "B2 7s 7h", cards: { B2: "7s", B3: "7h" }, score: 14, line: [] });
  assert.deepEqual(state.overlay.badge, { square: "B2", text: "14", bad: false });
  state.draft.lay({ cards: { D5: "Kd", D4: "7s" } });
  await state.rescore(async () => ({ score: null }));
  assert.deepEqual(state.overlay.badge, { square: "D4", text: "?", bad: true });
});

test("the tip for a joker says whether its name matters", () => {
  assert.equal(jokerTip({ score: 9, names: { Th: 9 } }), "Only 10♥ fits. It scores 9.");
  assert.equal(jokerTip({ score: 9, names: { Th: 9, Ts: 9 } }), "Any of these scores 9.");
  assert.equal(jokerTip({ score: 9, names: { Th: 9, Ts: 9, "2c": 4 } }), "10♥ or 10♠ scores most: 9.");
});
