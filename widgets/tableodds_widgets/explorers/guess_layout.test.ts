import assert from "node:assert/strict";
import { test } from "node:test";
import { stroke, ticks, touchAt } from "./guess_layout";

test("a quick stroke fills the bars that it skipped, in either direction", () => {
  const [low, high] = [
    { bar: 1, height: 10 },
    { bar: 3, height: 50 },
  ];
  assert.deepEqual(stroke([7, 7, 7, 7, 7], low, high), [7, 10, 30, 50, 7]);
  assert.deepEqual(stroke([7, 7, 7, 7, 7], high, low), [7, 10, 30, 50, 7]);
  assert.deepEqual(stroke([7, 7, 7], low, { bar: 1, height: 90 }), [7, 90, 7]);
});

test("a pointer outside the chart draws on its edge", () => {
  assert.deepEqual(touchAt(1.2, -0.5, 4), { bar: 3, height: 0 });
  assert.deepEqual(touchAt(-1, 3, 4), { bar: 0, height: 100 });
});

test("the scale is round, and holds the tallest bar", () => {
  assert.deepEqual(ticks(1 / 6), [0, 5, 10, 15, 20]);
  assert.deepEqual(ticks(1), [0, 20, 40, 60, 80, 100]);
});
