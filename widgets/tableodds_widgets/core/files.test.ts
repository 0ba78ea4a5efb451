import assert from "node:assert/strict";
import { test } from "node:test";
import { inBatches, toBase64 } from "./files";

test("every file is sent once, in order, and a large one alone", () => {
  const files = [0, 4, 6, 30, 1].map((size) => ({ name: `${size}`, base64: "x".repeat(size) }));
  const names = inBatches(files, 10).map((batch) => batch.map((file) => file.name));
  assert.deepEqual(names, [["0", "4", "6"], ["30"], ["1"]]);
});

test("every byte survives", () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  assert.equal(toBase64(bytes), Buffer.from(bytes).toString("base64"));
});
