import assert from "node:assert/strict";
import { test } from "node:test";
import { placeBubble } from "./bubble_layout";

test("a bubble stays on the board and never covers its piece", () => {
  const bubble = { width: 200, height: 50 };
  for (let x = 0; x <= 320; x += 20) {
    for (let y = 0; y <= 200; y += 10) {
      const at = placeBubble({ x, y, width: 40, height: 40 }, bubble, 360);
      assert.ok(at.x >= 0 && at.x + bubble.width <= 360 && at.y >= 0);
      assert.ok(at.y + bubble.height <= y || at.y >= y + 40);
    }
  }
});
