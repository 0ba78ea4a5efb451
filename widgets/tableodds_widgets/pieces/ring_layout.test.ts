import assert from "node:assert/strict";
import { test } from "node:test";
import { facesLeft, hops, ringPoint } from "./ring_layout";

test("places go clockwise from the top", () => {
  assert.deepEqual(ringPoint(0, 4, 40), { left: "50.00%", top: "10.00%" });
  assert.deepEqual(ringPoint(1, 4, 40), { left: "90.00%", top: "50.00%" });
  assert.deepEqual(
    [0, 4, 8].map((place) => facesLeft(place, 9)),
    [false, true, false],
  );
});

test("a walk past the top lands on every place between", () => {
  const landings = hops(1, 3, 9, 20).filter((frame) => frame.marginTop === "0");
  assert.deepEqual(
    landings,
    [7, 8, 0, 1].map((place) => ({ ...ringPoint(place, 9, 20), marginTop: "0" })),
  );
});
