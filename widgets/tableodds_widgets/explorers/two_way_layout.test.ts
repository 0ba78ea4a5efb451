import assert from "node:assert/strict";
import { test } from "node:test";
import { blocks } from "./two_way_layout";

test("each block's area is its share", () => {
  const areas = blocks([1, 3, 8, 4], 2).map(({ width, height }) => Math.round(16 * width * height));
  assert.deepEqual(areas, [1, 3, 8, 4]);
});

test("what is left after conditioning fills the picture", () => {
  const [, top, , bottom] = blocks([0, 1, 0, 3], 2);
  assert.deepEqual(top, { left: 0, top: 0, width: 1, height: 0.25 });
  assert.deepEqual(bottom, { left: 0, top: 0.25, width: 1, height: 0.75 });
});
