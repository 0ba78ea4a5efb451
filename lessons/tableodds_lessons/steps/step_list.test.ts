import assert from "node:assert/strict";
import { test } from "node:test";
import { stepsOf } from "./step_list";

const split = (...sources: string[]) =>
  stepsOf(sources.map((source) => ({ id: "", source, isText: !source.endsWith("()") }))).map((step) => [
    step.title,
    step.cells.length,
    step.conclusion.map((cell) => cell.source),
  ]);

test("a heading begins a step, and the text after its last code concludes it", () => {
  assert.deepEqual(split("# One\n\nWords", "a()", "Between", "b()", "So", "### And so", "## Two", "c()"), [
    ["One", 6, ["So", "### And so"]],
    ["Two", 2, []],
  ]);
});

test("a comment is no heading, and a step with no code keeps nothing back", () => {
  assert.deepEqual(split("# set_up()", "## Read", "Words"), [
    ["Start", 1, []],
    ["Read", 2, []],
  ]);
});

test("a step goes by its first cell's id, or in an old notebook by its title", () => {
  const idOf = (id: string) => stepsOf([{ id, source: "## Read", isText: true }])[0]?.id;
  assert.deepEqual([idOf("cell-4"), idOf("")], ["cell-4", "Read"]);
});
