import assert from "node:assert/strict";
import { test } from "node:test";
import { changesIn, headingOf } from "./changes";

const SEED = "340282366920938463463374607431768211455";
const work = (attempts: string, parts: string) =>
  `{"format": "tableodds work", "id": "a", "clock": 7, "attempts": {${attempts}}, "games": {},
    "helps": {"h": {"at": 1}},
    "widgets": {"still": {"x": {"at": 1}}, "board": {${parts}}}}`;

test("only what is new or changed is sent, and every digit of it", () => {
  const before = work('"1": {"given": "x"}', '"old": {"at": 1}, "game": {"at": 1}');
  const now = work(
    `"1": {"given": "x"}, "2": {"given": "say \\"${SEED}\\""}`,
    `"old": {"at": 1}, "game": {"at": 2, "value": {"seed": ${SEED}}}`,
  );
  assert.equal(
    changesIn(now, before),
    `{"format":"tableodds work","id":"a","clock":7,"attempts":{"2":{"given":"say \\"${SEED}\\""}},` +
      `"games":{},"helps":{},"widgets":{"board":{"game":{"at":2,"value":{"seed":${SEED}}}}}}`,
  );
});

test("a file that is no work has no heading", () => {
  assert.deepEqual([headingOf("{"), headingOf("null"), headingOf("{}")], [undefined, undefined, undefined]);
  assert.equal(headingOf(work("", ""))?.clock, 7);
});
