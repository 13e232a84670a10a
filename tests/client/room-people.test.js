/** What the room says and offers as people come, go and keep others waiting. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { coverFor } from "../../src/gridpoker/web/room/state/cover.js";
import { seatChoices, tableChoices } from "../../src/gridpoker/web/room/state/menu.js";
import { noticeFor } from "../../src/gridpoker/web/room/state/notice.js";
import * as questions from "../../src/gridpoker/web/room/state/questions.js";
import { outcome, remarks } from "../../src/gridpoker/web/room/state/result.js";
import * as seats from "../../src/gridpoker/web/room/state/seats.js";
import { hintSettings, hintsOf } from "../../src/gridpoker/web/room/state/settings.js";
import { MATCH, table, WATCHER } from "./room-samples.js";

const IN_GAME = { can_resign: true };
const BOTH_MINE = { bo: { ...IN_GAME, mine: true }, you: { seats: [0, 1] } };
const game = (changes) => table({ format: MATCH, ann: IN_GAME, bo: IN_GAME, ...changes });
const hurried = (reason, deadline) => ({ to_act: true, hurry: { reason, deadline } });
const labels = (shown, now = 0) => seatChoices(shown, now).map(({ label }) => label);

function notice(changes, now = 0) {
  const { text, deadline, offer } = noticeFor(table(changes), "online", now) ?? {};
  return [text, deadline, offer?.command].filter(Boolean).join(" / ");
}

test("a countdown says who and why, to players and watchers", () => {
  const bo = hurried("away", 45);
  assert.equal(notice({ bo }), "Bo is away / 45");
  assert.equal(notice({ bo, you: WATCHER }), "Bo is away / 45 / join");
  assert.equal(notice({ bo, cy: bo }), "Bo and Cy are away / 45");
  assert.equal(notice({ bo, cy: { ...bo, name: "Christopher Robinson" } }), "2 players are away / 45");
  assert.equal(notice({ bo, cy: hurried("away", 60) }), "Bo is away / 45");
  assert.equal(notice({ bo, cy: hurried("clock_called", 30) }), "Clock called on Cy / 30");
});

test("the player's own countdown comes before any other notice", () => {
  const ann = { ...hurried("clock_called", 45), out: true };
  assert.equal(notice({ ann, bo: hurried("away", 10) }), "Clock called on you / 45");
});

test("the clock can be called when its time comes, on someone who has no countdown yet", () => {
  const waiting = { bo: { to_act: true }, you: { can_call_clock_at: 30 } };
  assert.equal(notice(waiting, 29.9), "");
  assert.equal(notice(waiting, 30), "Waiting for Bo / call-clock");
  assert.equal(notice({ ...waiting, you: { can_call_clock_at: null } }, 30), "");
  assert.equal(labels(table(waiting), 30)[0], "Call the clock");
  assert.ok(!labels(table({ ...waiting, bo: hurried("away", 45) }), 30).includes("Call the clock"));
});

test("a game can be ended with no winner when its time comes", () => {
  const you = { can_abandon_at: 86400 };
  assert.equal(notice({ you }, 86399), "");
  assert.equal(notice({ you }, 86400), "No move for a day / abandon");
  assert.equal(labels(game({ you }), 86400)[0], "End with no winner");
});

test("someone who timed out is told so, and offered the way back", () => {
  assert.equal(notice({ ann: { out: true, timed_out: true } }), "You ran out of time / come-back");
});

test("someone who was removed is told so, and offered nothing", () => {
  const ann = { leaving: true, removed: true, out: true, timed_out: true, to_act: true };
  for (const removed of [{ ann, you: { removed: true } }, { you: { ...WATCHER, removed: true } }]) {
    assert.equal(notice(removed), "The host removed you from this table");
    assert.deepEqual(labels(table(removed)), []);
    assert.equal(seats.isMyTurn(table(removed)), false);
  }
});

test("a shared screen is not asked to stay for one of its seats that has gone", () => {
  const ann = { leaving: true, removed: true };
  assert.equal(notice({ ann, bo: { mine: true }, you: { seat: null, seats: [0, 1] } }), "");
});

test("a rebuy in mid-hand says when the chips come", () => {
  assert.equal(notice({ you: { rebuy_due: true } }), "Your chips come before the next deal");
});

test("whoever may resume a paused table is offered that, and told why", () => {
  const paused = (can_resume, present) =>
    table({
      paused: true,
      ann: { host: false },
      bo: { host: true, present },
      you: { host: false, can_resume },
    });
  const offered = (shown) => tableChoices(shown).some(({ command }) => command === "resume");
  assert.deepEqual([coverFor(paused(false, true)).canResume, offered(paused(false, true))], [false, false]);
  assert.deepEqual([coverFor(paused(true, false)).canResume, offered(paused(true, false))], [true, true]);
  assert.match(coverFor(paused(true, false)).text, /^The host is away/);
  assert.match(coverFor(paused(true, true)).text, /^You have chips in this round/);
});

test("only a person who is here to stay can be made the host", () => {
  const can = (changes) => table(changes).seats.map((seat) => seats.canMakeHost(table(changes), seat));
  assert.deepEqual(can({}), [false, true]);
  for (const bo of [{ present: false }, { level: 0 }, { leaving: true }])
    assert.deepEqual(can({ bo }), [false, false]);
  assert.deepEqual(can({ you: { host: false } }), [false, false]);
});

test("Resign is offered to those still in a game, by name at a shared screen", () => {
  const resign = (shown) => seatChoices(shown, 0).filter(({ command }) => command === "resign");
  const offered = (shown) => resign(shown).map(({ label, seat }) => `${label} ${seat}`);
  assert.deepEqual(offered(table()), []);
  assert.deepEqual(offered(game()), ["Resign 0"]);
  assert.deepEqual(offered(game(BOTH_MINE)), ["Resign for Ann 0", "Resign for Bo 1"]);
  const { title, text } = questions.resignQuestion(game(BOTH_MINE), game().seats[1]);
  assert.deepEqual([title, text], ["Resign for Bo?", "Ann wins, whatever the score."]);
});

test("leaving says what it does to the round", () => {
  const text = (shown) => questions.leaveQuestion(shown)?.text;
  assert.equal(text(game()), "Leaving now is resigning. Bo wins, whatever the score.");
  assert.equal(text(game({ cy: IN_GAME })), "Leaving now is resigning. Bo and Cy play on.");
  assert.equal(
    text(game(BOTH_MINE)),
    "Leaving now is resigning, for Ann and Bo. The game ends with no winner.",
  );
  const computer = { ...IN_GAME, level: 1 };
  assert.match(text(game({ bo: computer, cy: computer, settings: { computers_wait: true } })), /no winner/);
  assert.match(text(table()), /the clock makes any decisions/);
  assert.equal(text(table({ ann: { playing: false } })), undefined);
  assert.equal(text(game({ ann: { resigned: true }, cy: IN_GAME })), undefined);
});

test("removing says what it does to the round", () => {
  const text = (shown) => questions.removeQuestion(shown, shown.seats[1])?.text;
  assert.match(text(game()), /^The game ends with no winner. .* until you let them back.$/);
  assert.match(text(game({ cy: IN_GAME })), /^Bo drops out of this game. Ann and Cy play on./);
  assert.equal(text(game(BOTH_MINE)), "That is resigning for Bo. Ann wins, whatever the score.");
  assert.equal(text(game({ bo: { ...IN_GAME, level: 1 } })), "The game ends with no winner.");
  assert.match(text(table()), /^Bo was dealt in, and the clock/);
  assert.match(text(table({ bo: { playing: false } })), /^Bo may still watch/);
  assert.equal(text(table({ bo: { playing: false, level: 1 } })), undefined);
});

test("hints are one choice of three, and off unless chosen", () => {
  for (const choice of ["off", "alone", "everyone"]) assert.equal(hintsOf(hintSettings(choice)), choice);
  assert.deepEqual(hintSettings("alone"), { hints: false, solo_hints: true });
  assert.equal(hintsOf({ hints: true, solo_hints: true }), "everyone");
  assert.equal(hintsOf({}), "off");
});

test("the history tells of resignations, removals, games that nobody won, and hints", () => {
  const round = (seat, scores, winners, forfeits, hints = {}) => ({
    seat,
    players: ["Ann", "Bo", "Cy"],
    hints,
    result: { scores, winners, forfeits },
  });
  const told = (...parts) => `${outcome(round(...parts), "points").text} / ${remarks(round(...parts))}`;
  assert.equal(told(0, [126, 0], [1], { 0: "resigned" }), "Resigned / Ann resigned");
  assert.equal(told(1, [126, 0], [1], { 0: "resigned" }), "Won / Ann resigned");
  assert.equal(told(null, [126, 0], [1], { 0: "resigned" }), "Bo won / Ann resigned");
  assert.equal(told(1, [126, 90, 80], [1], { 0: "removed" }), "Won 90–80 / Ann was removed");
  assert.equal(told(0, [126, 0], [], { 1: "removed" }), "No winner / Bo was removed");
  assert.equal(
    told(0, [9, 0], [], undefined, { 0: 1, 1: 2 }),
    "No winner / Ann took 1 hint · Bo took 2 hints",
  );
});

test("a live round is described by the options that it was dealt with", () => {
  const inForce = (round) => seats.optionsInForce(table({ options: "new", round }));
  assert.equal(inForce({ live: true, options: "old" }), "old");
  for (const round of [{ live: false, options: "old" }, { live: true, options: null }, null])
    assert.equal(inForce(round), "new");
});
