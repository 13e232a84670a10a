/** The sentences in which the room tells what has happened. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inPieces, newsOf, queued } from "../../src/gridpoker/web/room/state/news.js";
import { noticeFor } from "../../src/gridpoker/web/room/state/notice.js";
import { table, WATCHER } from "./room-samples.js";

const game = { roundName: "Hand", describe: ({ parts = [] }) => parts.join(" · ") };
const GUEST = { host: false };
const ofAnn = (type) => ({ type, seat: 0, name: "Ann" });
const ofBo = (type) => ({ type, seat: 1, name: "Bo" });

function told(event, now = {}, before = {}) {
  const shown = table({ ...now, events: [event].flat() });
  return newsOf({ before: table(before), table: shown, game, notice: noticeFor(shown, "online", 0) }).join(
    " ",
  );
}

test("each thing that happens to a seat is told as what it is", () => {
  const expected = {
    left: "Bo left the table.",
    removed: "The host removed Bo.",
    timeout: "Bo ran out of time.",
    resigned: "Bo resigned.",
    abandoned: "Bo ended the game with no winner.",
    clock_called: "The clock was called on Bo.",
    hint: "Bo took a hint.",
    host: "Bo is now the host.",
    bet: "",
  };
  for (const [type, line] of Object.entries(expected))
    for (const you of [GUEST, WATCHER]) assert.equal(told(ofBo(type), { you, bo: null }), line);
  assert.equal(told(ofBo("removed")), "You removed Bo.");
  assert.equal(told(ofBo("left"), {}, { bo: { can_resign: true } }), "Bo left the table, and so resigned.");
});

test("the player is spoken to, but people who share a screen are named", () => {
  assert.equal(told(ofAnn("timeout")), "You ran out of time.");
  assert.equal(told(ofAnn("hint")), "The others see that you took a hint.");
  assert.equal(told(ofAnn("host")), "You are now the host.");
  const shared = { bo: { mine: true }, you: { seats: [0, 1] } };
  assert.equal(told(ofAnn("resigned"), shared, shared), "Ann resigned.");
});

test("what the header's notice says is not told twice", () => {
  const timedOut = { ann: { out: true, timed_out: true } };
  assert.equal(told([ofAnn("timeout"), ofBo("timeout")], timedOut), "Bo ran out of time.");
  assert.equal(told(ofAnn("removed"), { you: { ...WATCHER, removed: true } }), "");
  const bo = { hurry: { reason: "clock_called", deadline: 45 } };
  assert.equal(told(ofBo("clock_called"), { bo }), "");
  assert.equal(told([], { you: { rebuy_due: true } }), "");
  assert.equal(told([], { you: { rebuy_due: true }, bo }), "Your chips come after this hand.");
});

test("someone who is let back is told", () => {
  assert.equal(told([], {}, { you: { removed: true } }), "The host has let you back.");
});

const options = (changes) => ({
  type: "options",
  after_this_round: true,
  buy_in: null,
  stacks_reset: false,
  wagers_returned: [],
  ...changes,
});

test("new options say what changed and when it starts", () => {
  const change = (old, parts, event) =>
    told(options(event), { options: { parts } }, { options: { parts: old } });
  assert.equal(change(["1/2", "7s wild"], ["2/4", "7s wild"]), "From the next hand: 2/4 (was 1/2).");
  assert.equal(change(["1/2"], ["1/2", "high-low"], { after_this_round: false }), "From now on: high-low.");
  assert.equal(change(["1/2", "high-low"], ["1/2"]), "From the next hand, no longer: high-low.");
  assert.match(change(["1/2"], ["1/2"]), /^From the next hand, new rules apply/);
});

test("new options say whose chips they touch", () => {
  assert.equal(told(options({ buy_in: 5000, stacks_reset: true })), "Everyone now starts with 5,000 chips.");
  assert.equal(
    told(options({ buy_in: 500 })),
    "Newcomers and rebuys now get 500 chips. Stacks at the table stay as they are.",
  );
  assert.match(told(options({ wagers_returned: [0, 1] })), /Your wagers were returned/);
  assert.match(told(options({ wagers_returned: [1] })), /Wagers were returned to Bo/);
});

test("each setting that changed is told once", () => {
  const change = (settings) => told({ type: "settings", changed: Object.keys(settings) }, { settings });
  assert.equal(
    change({ clock: 120, take_backs: false }),
    "The clock is now 2 minutes a turn. Take-backs are now off.",
  );
  assert.equal(change({ clock: null }), "The clock is now off.");
  assert.equal(change({ hints: false, solo_hints: true }), "Hints are now only for someone who plays alone.");
  assert.equal(change({ computers_wait: true }), "Computers now wait to be told to move.");
});

test("waiting lines end with the latest, and do not pile up", () => {
  assert.deepEqual(queued(["off", "on"], ["off"]), ["on", "off"]);
  assert.deepEqual(queued([..."abcdef"], ["g"]), [..."bcdefg"]);
});

test("a line too long for the header is shown in pieces, and loses no word", () => {
  const line = "From now on: Pot limit 50/100 · no wild cards (was Fixed limit 2/4 · 7s wild).";
  assert.deepEqual(inPieces(line, 100), [line]);
  assert.deepEqual(inPieces(line, 50), [
    "From now on: Pot limit 50/100 · no wild cards",
    "(was Fixed limit 2/4 · 7s wild).",
  ]);
  for (let letters = 8; letters < line.length; letters++) {
    const pieces = inPieces(line, letters);
    assert.equal(pieces.join(" "), line);
    assert.ok(pieces.every((piece) => piece.length <= letters));
  }
});
