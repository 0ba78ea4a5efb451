import assert from "node:assert/strict";
import { test } from "node:test";
import { type Formula, formulaText, spokenText } from "./spoken";

const node = (localName: string, ...inside: (Formula | string)[]): Formula => {
  const children = inside.filter((each) => typeof each !== "string");
  return { localName, children, textContent: children.length ? null : inside.join("") };
};

test("fractions and signs are spoken as words", () => {
  assert.equal(spokenText("✓ 3/4 × 5/8 = 15/32"), "three quarters multiplied by 5 over 8 equals 15 over 32");
  assert.equal(spokenText("P(A | B) ≥ 1/2"), "the probability of A given that B is at least one half");
});

test("so is a formula", () => {
  const all = formulaText(node("msup", node("mrow", node("mi", "(1 − p)")), node("mi", "k")));
  assert.equal(
    spokenText(`P(X > k) = ${all} .`),
    "the probability that X is greater than k equals (1 minus p), all to the power k.",
  );
  const power = node("msup", node("mi", "p"), node("mi", "k"));
  const fraction = node("mfrac", node("mn", "1"), node("msqrt", node("mi", "n")));
  const whole = node("math", power, node("mo", "+"), fraction);
  assert.equal(spokenText(formulaText(whole)), "p to the power k, plus 1 over the square root of n,");
});
