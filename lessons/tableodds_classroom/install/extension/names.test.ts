import assert from "node:assert/strict";
import { test } from "node:test";
import { copyName } from "../../../tableodds_lessons/work/web/store";
import { isOfTheCourse } from "./names";

test("a copy keeps its folder and its ending", () => {
  assert.equal(copyName("my-work/hut.edition-2.json", 3), "my-work/hut.edition-2.old-3.json");
  assert.equal(copyName("class.7b/notes", 1), "class.7b/notes.old-1");
});

test("a kept copy is not offered a fresh one", () => {
  const names = ["07-how-long-until-a-hut.ipynb", "play-lambs.ipynb", "play-lambs.old-1.ipynb", "mine.ipynb"];
  assert.deepEqual(names.map(isOfTheCourse), [true, true, false, false]);
});
