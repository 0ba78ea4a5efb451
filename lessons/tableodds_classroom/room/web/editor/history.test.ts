import assert from "node:assert/strict";
import { test } from "node:test";
import { History, SAME_BURST_MS } from "./history";

test("a burst of typing in one box is one change, and a pause or another box begins the next", () => {
  const history = new History();
  history.note("", "title", 0);
  history.note("a", "title", 100);
  history.note("ab", "title", 100 + SAME_BURST_MS);
  history.note("abc", "text", 200 + SAME_BURST_MS);
  assert.deepEqual(
    ["abcd", "abc", "ab", ""].map((now) => history.go(true, now)),
    ["abc", "ab", "", undefined],
  );
  assert.equal(history.go(false, ""), "ab");
});

test("a change after undoing leaves nothing to redo", () => {
  const history = new History();
  history.note("", null, 0);
  history.go(true, "a");
  assert.ok(history.can(false));
  history.note("", null, 1);
  assert.ok(!history.can(false));
});
