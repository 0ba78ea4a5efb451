import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hear, inOwnWords, withOwnNumbers, words } from "./words";

const { language, said, cases } = JSON.parse(readFileSync("tests/samples/rewording.json", "utf8"));

test("a sentence is said again as Python says it on paper", () => {
  words.language = { ...language, locale: "es" };
  hear(said);
  for (const [english, own] of Object.entries(cases)) assert.equal(inOwnWords(english), own);
});

test("a stored name that began as one of ours is translated, and a user's own is not", () => {
  words.language = { ...language, locale: "es" };
  const names = ["Pot 2", "Pot 3: Dog", "Pot: my own", "Otter 2: Dog"];
  assert.deepEqual(names.map(inOwnWords), ["Vasija 2", "Vasija 3: Perro", "Vasija: my own", "Otter 2: Dog"]);
});

test("numbers are written as a region writes them, but not in code", () => {
  const text = "0.25 of 10,000, (1, 2), 3.5. `x = 0.5`";
  assert.equal(withOwnNumbers(text, "es-ES"), "0,25 of 10.000, (1, 2), 3,5. `x = 0.5`");
  assert.equal(withOwnNumbers(text, "es-MX"), text);
});
