import assert from "node:assert/strict";
import { test } from "node:test";
import { backspace, type Edit, indent, newLine, outdent, type Selected } from "./code_editing";

/** A bar marks the caret, and two mark a selection. */
function after(key: (at: Selected) => Edit | null, marked: string): string | null {
  const text = marked.replaceAll("|", "");
  const start = marked.indexOf("|");
  const edit = key({ text, start, end: Math.max(start, marked.lastIndexOf("|") - 1) });
  return edit && `${text.slice(0, edit.from)}${edit.insert}|${text.slice(edit.to)}`;
}

test("Enter keeps the indent, and adds to it after a colon that is not in a comment", () => {
  assert.equal(after(newLine, "def f():\n    x = 1|"), "def f():\n    x = 1\n    |");
  assert.equal(after(newLine, "    if x:  # why|"), "    if x:  # why\n        |");
  assert.equal(after(newLine, "    # Do this:|"), "    # Do this:\n    |");
  assert.equal(after(newLine, "|\nx"), "\n|\nx");
});

test("Tab goes to the next stop, and moves selected lines without replacing them", () => {
  assert.equal(after(indent, "a\n  |b"), "a\n    |b");
  assert.equal(after(indent, "a|a\nb\n|c"), "    aa\n    b\n|c");
  assert.equal(after(outdent, "     a|a\n  b|"), " aa\nb|");
  assert.equal(after(outdent, "|        a"), "    |a");
});

test("Backspace takes a level only among the first spaces", () => {
  assert.equal(after(backspace, "a\n        |b"), "a\n    |b");
  assert.equal(after(backspace, "      |"), "    |");
  assert.equal(after(backspace, "    a |"), null);
});
