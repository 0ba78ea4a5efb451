import assert from "node:assert/strict";
import { test } from "node:test";
import type { StartScene } from "../../built/scenes";
import { choicesFrom, withCount } from "./choices";

const options = (...values: string[]) => values.map((value) => ({ value, label: value }));
const me = { kind: "person", name: "Otter" };
const start: StartScene = {
  counts: [1, 2, 3],
  sitters: [me],
  kinds: options("person", "random"),
  variants: options("Whole", "Quick"),
  variant: "Whole",
  longest_name: 16,
  can_go_back: true,
};

test("choices that do not fit give way to the game's own", () => {
  const quick = { sitters: [me, me], variant: "Quick", seed: "7" };
  assert.deepEqual(choicesFrom(JSON.stringify(quick), start), quick);
  for (const kept of [
    "",
    "null",
    "{}",
    JSON.stringify({ ...quick, variant: "Gone" }),
    JSON.stringify({ ...quick, sitters: [] }),
  ]) {
    assert.deepEqual(choicesFrom(kept, start), { sitters: [me], variant: "Whole", seed: "" });
  }
});

test("more seats keep the names already typed", () => {
  assert.deepEqual(withCount([me], 3, start), [
    me,
    { kind: "random", name: "" },
    { kind: "random", name: "" },
  ]);
});
