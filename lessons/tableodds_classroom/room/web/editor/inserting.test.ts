import assert from "node:assert/strict";
import { test } from "node:test";
import { insertion } from "./inserting";

const FRACTION = { pattern: "\\frac{¦1¦}{2}", place: "formula" } as const;

test("a fraction brings its dollar signs, unless it goes into a formula", () => {
  assert.deepEqual(insertion(FRACTION, "It is ", "", "."), { text: "$\\frac{1}{2}$", chosen: [7, 8] });
  assert.equal(insertion(FRACTION, "So $P(A) = ", "", "$.").text, "\\frac{1}{2}");
  assert.equal(insertion(FRACTION, "$x$ or ", "", " or $y$").text, "$\\frac{1}{2}$");
  assert.equal(insertion(FRACTION, "It costs $2 and wins ", "", " of $3").text, "$\\frac{1}{2}$");
});

test("emphasis goes inside the spaces that a double click takes along", () => {
  assert.equal(insertion({ pattern: "**¦words¦**" }, "a ", "hit ", "b").text, "**hit** ");
});

test("each chosen line becomes an item, apart from the text round it", () => {
  assert.equal(
    insertion({ pattern: "- ¦item¦", place: "lines" }, "Do:\n", "a\nb", "c").text,
    "\n- a\n- b\n\n",
  );
});
