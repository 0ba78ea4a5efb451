import assert from "node:assert/strict";
import { test } from "node:test";
import { LEAST, sides, standsUpright } from "./outcome_layout";

test("sizes are in the ratio of the chances", () => {
  assert.deepEqual(sides([0.5, 0.25, 0.25], 200, 400), { sizes: [100, 50, 50], toScale: true });
  assert.deepEqual(sides([0.9, 0.1], 100, 400), { sizes: [288, 32], toScale: true });
});

test("thin boxes can still be tapped, still differ, and are owned up to", () => {
  const { sizes, toScale } = sides([0.01, 0.02, 0.97], 200, 300);
  const [thin = 0, middle = 0, wide = 0] = sizes;
  assert.ok(thin === LEAST && middle > thin && wide > middle && !toScale);
  assert.equal(Math.round(thin + middle + wide), 300);
});

test("bars with long names lie on their sides", () => {
  assert.equal(standsUpright(["1", "2", "3"], 200), true);
  assert.equal(standsUpright(["1", "2", "blackcurrant"], 200), false);
});
