import assert from "node:assert/strict";
import { test } from "node:test";
import { cardLabel, cardSpoken } from "../../src/gridpoker/web/shared/card-names.js";
import { csv } from "../../src/gridpoker/web/shared/files.js";
import * as format from "../../src/gridpoker/web/shared/format.js";

test("numbers have commas and a true minus sign", () => {
  assert.equal(format.number(-12345.678, 2), "−12,345.68");
  assert.equal(format.signed(5), "+5");
  assert.equal(format.percent(0.0433, 1), "4.3%");
});

test("what rounds to nothing has no sign", () => {
  assert.equal(format.number(-0.004, 2), "0.00");
  assert.equal(format.signed(0.4), "0");
  assert.equal(format.signedMoney(-0), "$0");
});

test("the dollar sign comes after the sign", () => {
  assert.equal(format.money(-1500), "−$1,500");
  assert.equal(format.signedMoney(0.5, 2), "+$0.50");
  assert.deepEqual([3, 0, -3].map(format.tone), ["good", "", "bad"]);
});

test("words agree with their numbers", () => {
  assert.equal(format.plural(1, "hand"), "1 hand");
  assert.equal(format.plural(0, "hand"), "0 hands");
  assert.equal(format.plural(1200, "person", "people"), "1,200 people");
  assert.equal(format.list(["Ann", "Bo", "Cy"]), "Ann, Bo and Cy");
  assert.equal(format.capital("pair of jacks"), "Pair of jacks");
});

test("a time is told in minutes, then hours, then as a date", (t) => {
  const now = Date.UTC(2020, 5, 15, 12) / 1000;
  t.mock.method(Date, "now", () => now * 1000);
  const texts = [-5, 59, 60, 3599, 3600, 86_399].map((seconds) => format.ago(now - seconds));
  assert.deepEqual(texts, ["just now", "just now", "1 min ago", "59 min ago", "1 hour ago", "23 hours ago"]);
  assert.doesNotMatch(format.ago(now - 86_400), / ago$/);
});

test("a clock shows minutes from one minute up", () => {
  assert.deepEqual([0, 59, 60, 605].map(format.clockText), ["0", "59", "1:00", "10:05"]);
});

test("cards are written and spoken", () => {
  assert.deepEqual(["Th", "?", "?As"].map(cardLabel), ["10♥", "Joker", "A♠"]);
  assert.deepEqual(["2c", null, "?Kd"].map(cardSpoken), [
    "two of clubs",
    "face-down card",
    "joker as king of diamonds",
  ]);
});

test("CSV quotes what it must, and holds no formula", () => {
  assert.equal(
    csv([
      ["a,b", 'say "hi"', null],
      ["=1+1", "-x", -5],
    ]),
    `"a,b","say ""hi""",\r\n'=1+1,'-x,-5\r\n`,
  );
});

test("a long list of people names two, and counts the rest", () => {
  assert.equal(format.fewNames(["Ann", "Bo", "Cy"]), "Ann, Bo and Cy");
  assert.equal(format.fewNames(["Ann", "Bo", "Cy", "Di"]), "Ann, Bo and 2 others");
});
