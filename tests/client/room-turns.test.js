import assert from "node:assert/strict";
import { test } from "node:test";
import {
  mayGetCompany,
  mostUrgentFirst,
  tablesToFollow,
  turnAt,
} from "../../src/gridpoker/web/room/state/turns.js";

const NOW = 100_000;
const summary = (id, changes) => ({ id, expected: true, live: false, at: NOW - 60, ...changes });

/** Ann's view of her turn against Bo, with some fields changed. */
function table({ ann, bo, ...rest } = {}) {
  const person = { level: null, deadline: null, hurry: null, wagers: null };
  return {
    id: "abc",
    settings: { clock: null },
    seats: [
      { ...person, seat: 0, name: "Ann", mine: true, to_act: true, ...ann },
      { ...person, seat: 1, name: "Bo", mine: false, ...bo },
    ],
    you: { decision: 7 },
    round: { number: 1, live: true },
    starts_at: null,
    ...rest,
  };
}

function call(changes) {
  const turn = turnAt(table(changes));
  return turn && [turn.text, turn.deadline];
}

test("a table is followed if somebody may be waiting there, and it has not been idle for long", () => {
  const tables = [
    summary("alone", { expected: false, live: true }),
    summary("recent"),
    summary("long game", { at: 0, live: true }),
    summary("idle", { at: 0 }),
  ];
  assert.deepEqual(tablesToFollow(tables, [], NOW), ["recent", "long game"]);
  assert.deepEqual(tablesToFollow(tables, ["idle", "alone"], NOW), ["idle", "recent", "long game"]);
});

test("only four tables are followed, and the one just left is among them", () => {
  const tables = [..."abcdefg"].map((id) => summary(id));
  assert.deepEqual(tablesToFollow(tables, ["f", "g"], NOW), ["g", "f", "a", "b"]);
});

test("only a table lately left empty is checked for newcomers", () => {
  const check = (changes, visited) => mayGetCompany([summary("a", changes)], visited, NOW);
  assert.equal(check({ expected: false }, ["a"]), true);
  assert.equal(check({ expected: false }, []), false);
  assert.equal(check({ expected: false, at: 0 }, ["a"]), false);
  assert.equal(check({}, ["a"]), false);
});

test("a turn has the nearest of its time limits", () => {
  assert.deepEqual(call(), ["Your turn", null]);
  assert.deepEqual(call({ ann: { deadline: 50 }, bo: { to_act: true, deadline: 9 } }), ["Your turn", 50]);
  assert.deepEqual(call({ ann: { deadline: 50, hurry: { deadline: 45 } } }), ["Your turn", 45]);
});

test("nobody is called to a pause, a seat that they are leaving, or computers with no clock", () => {
  for (const changes of [
    { paused: true },
    { ann: { leaving: true } },
    { ann: { to_act: false } },
    { bo: { level: 0 } },
  ])
    assert.equal(call(changes), null);
  assert.deepEqual(call({ bo: { level: 0 }, settings: { clock: 30 } }), ["Your turn", null]);
});

test("a deal that counts down and a take-back call the player too", () => {
  const between = (ann, startsAt = 15) =>
    call({ round: null, starts_at: startsAt, ann: { to_act: false, ...ann } });
  assert.deepEqual(between({}), ["Your turn to ante", 15]);
  assert.deepEqual([between({}, null), between({ wagers: {} }), between({ out: true })], [null, null, null]);
  assert.deepEqual(call({ take_back: { seat: 1, waiting: [0] } }), ["Bo asks for a take-back", null]);
});

test("a dismissed turn calls again when the clock is called, but not when the table merely changes", () => {
  const key = (changes) => turnAt(table(changes)).key;
  assert.equal(key({ bo: { present: false } }), key());
  assert.notEqual(key({ ann: { hurry: { deadline: 45 } } }), key());
  assert.notEqual(key({ you: { decision: 8 } }), key());
});

test("the turn with the least time left comes first", () => {
  const turns = [null, 30, 10].map((deadline) => ({ deadline }));
  assert.deepEqual(mostUrgentFirst(turns), turns.toReversed());
});
