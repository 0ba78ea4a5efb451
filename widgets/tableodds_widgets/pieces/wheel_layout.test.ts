import assert from "node:assert/strict";
import { test } from "node:test";
import { dragged, lowestTerms } from "./wheel_layout";

test("a dragged edge snaps, and changes only the two sectors beside it", () => {
  assert.deepEqual(dragged([1, 1, 2], 0, 0.34), [8, 4, 12]);
  assert.deepEqual(lowestTerms(dragged([1, 1, 2], 1, 0.75)), [1, 2, 1]);
});

test("no sector is dragged away to nothing", () => {
  assert.deepEqual(dragged([1, 1, 2], 0, 0.9), [11, 1, 12]);
  assert.deepEqual(dragged([1, 1, 2], 1, 0), [6, 1, 17]);
});
