import assert from "node:assert/strict";
import { test } from "node:test";
import { type Done, nextPlace } from "./progress";

const next = (...steps: Done[]) => nextPlace(steps.map((done) => ({ done, total: 10 })));

test("a new student begins at the beginning", () => assert.equal(next(undefined, undefined), 0));

test("the last lesson that was begun is next until it is finished", () => {
  assert.equal(next(3, "started", undefined), 1);
  assert.equal(next(3, 10, undefined), 2);
});

test("after the last lesson come those that were left, and then none", () => {
  assert.equal(next(10, 4, 10), 1);
  assert.equal(next(10, 11), -1);
});
