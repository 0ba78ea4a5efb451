import assert from "node:assert/strict";
import { test } from "node:test";
import { layTrack, SQUARE } from "./track_layout";

test("squares lie inside the drawing, each beside the last and on no other", () => {
  for (const isCircle of [false, true])
    for (let squares = 2; squares <= 101; squares++) {
      const { width, height, at } = layTrack(squares, isCircle, squares % 2 === 0);
      const places = Array.from({ length: squares }, (_, n) => at(n));
      for (const [n, { x, y }] of places.entries()) {
        assert.ok(x > 0 && x < width && y > 0 && y < height);
        const apart = places.slice(0, n).map((other) => Math.hypot(x - other.x, y - other.y));
        assert.ok(Math.min(...apart) >= SQUARE && (apart.at(-1) ?? 0) <= 2 * SQUARE);
      }
    }
});
