import assert from "node:assert/strict";
import { test } from "node:test";
import { LEAST_ROW, layTree, PILL, ROOT, type Twig } from "./tree_layout";

function grown(branches: number, stages: number, parent = ROOT, nodes: Twig[] = []): Twig[] {
  for (let n = 0; stages > 0 && n < branches; n++) {
    nodes.push({ id: nodes.length, parent });
    grown(branches, stages - 1, nodes.length - 1, nodes);
  }
  return nodes;
}

test("no two nodes overlap, and none leaves the picture", () => {
  for (const [branches, stages] of [
    [2, 2],
    [3, 3],
    [6, 2],
    [2, 5],
    [1, 6],
    [36, 1],
  ] as const) {
    for (const width of [330, 600, 900]) {
      for (const letters of [1, 8, 40]) {
        const nodes = grown(branches, stages);
        const { spots, chip, height } = layTree(nodes, stages, letters, width);
        const placed = nodes.flatMap(({ id }) => spots.get(id) ?? []);
        assert.equal(placed.length, nodes.length);
        placed.forEach((a, place) => {
          assert.ok(a.x + PILL + chip + 66 <= width && a.y > 15 && a.y < height - 15);
          for (const b of placed.slice(0, place)) {
            assert.ok(Math.abs(a.y - b.y) >= LEAST_ROW - 0.01 || Math.abs(a.x - b.x) >= PILL + chip);
          }
        });
      }
    }
  }
});

test("with room, a parent sits between its branches; on a phone, above them", () => {
  const levels = (width: number) =>
    [0, 1, 2].map((id) => layTree(grown(2, 2), 2, 4, width).spots.get(id)?.y ?? 0);
  const [[parent = 0, first = 0, second = 0], narrow] = [levels(900), levels(330)];
  assert.equal(parent, (first + second) / 2);
  assert.deepEqual(
    narrow,
    narrow.toSorted((a, b) => a - b),
  );
});
