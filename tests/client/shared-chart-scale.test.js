import assert from "node:assert/strict";
import { test } from "node:test";
import { nearest, scale, ticks } from "../../src/gridpoker/web/shared/chart-scale.js";

test("ticks are round numbers that reach past both ends", () => {
  assert.deepEqual(ticks(-130, 420, 4), [-200, 0, 200, 400, 600]);
  assert.deepEqual(ticks(0, 0.35, 4), [0, 0.1, 0.2, 0.3, 0.4]);
});

test("a flat line still gets an axis with some height", () => {
  assert.deepEqual(ticks(0, 0, 4), [0, 0.5]);
  assert.deepEqual(ticks(50, 50, 5), [50, 60]);
});

test("the pointer snaps to the closest value, on an axis that runs either way", () => {
  const upward = scale([0, 10], [200, 0]);
  assert.deepEqual([0, 5, 10].map(upward), [200, 100, 0]);
  assert.deepEqual(
    [-50, 90, 170].map((pixel) => nearest([0, 4, 10], upward, pixel)),
    [10, 4, 0],
  );
});
