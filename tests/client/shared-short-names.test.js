import assert from "node:assert/strict";
import { test } from "node:test";
import { nameParts, shortName } from "../../src/gridpoker/web/shared/short-names.js";

const shortened = (names, most) => names.map((name) => shortName(name, names, most));

test("a name that fits is left alone, and one like no other is cut at its end", () => {
  assert.deepEqual(shortened(["Ann", "Mary Jane", "Wolfeschlegelstein"], 9), [
    "Ann",
    "Mary Jane",
    "Wolfesch…",
  ]);
  assert.deepEqual(nameParts("Mary Jane", ["Ann", "Mary Jane"]), { head: "Mary Jane", tail: "" });
});

test("alike names keep the initials of their last words", () => {
  assert.deepEqual(shortened(["Christopher A.", "Christopher B."], 9), ["Chris… A.", "Chris… B."]);
  const names = ["Christopher Anderson", "Christopher Brown", "Christopher"];
  assert.deepEqual(shortened(names, 14), ["Christopher A.", "Christopher B.", "Christopher"]);
});

test("without different initials, they keep their endings, or else where they differ", () => {
  assert.deepEqual(shortened(["Christopher", "Christabella"], 9), ["Chris…her", "Chris…lla"]);
  assert.deepEqual(shortened(["Alexander Jackson", "Alexander Johnson"], 9), ["Alexa…ac…", "Alexa…oh…"]);
});

test("whatever the names, they differ in the narrowest label and keep to their length", () => {
  const tables = [
    ["Christopher A. Smith", "Christopher B. Smith", "Christopher A. Smyth", "Christopher B. Smyth"],
    ["Christopher", "christopher", "Christopher B.", "Chris", "Chri"],
    Array.from({ length: 10 }, (_, seat) => `The Computer ${seat + 1}`),
    ["🂡".repeat(20), `${"🂡".repeat(19)}🂢`],
  ];
  for (const names of tables) {
    assert.equal(new Set(names.map((name) => nameParts(name, names).tail)).size, names.length);
    const short = shortened(names, 9);
    assert.equal(new Set(short).size, names.length);
    assert.ok(short.every((name) => [...name].length <= 9 && name.isWellFormed()));
  }
});
