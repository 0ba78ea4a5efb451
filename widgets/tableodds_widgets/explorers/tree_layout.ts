// Where a tree's nodes go: fanned out from the left if there is room, or else indented like a list.

import { FINGER, PHONE } from "../core/phone";

export interface Twig {
  id: number;
  parent: number;
}

export interface Spot {
  x: number;
  y: number;
  /** The branch that leads here, as an SVG path. */
  line: string;
}

export interface TreeLayout {
  /** Whether a path's end has room for its whole multiplication. */
  hasTail: boolean;
  height: number;
  /** The width of a node's name. */
  chip: number;
  spots: Map<number, Spot>;
}

export const ROOT = -1;
export const PILL = 66; // a chance, and the gap after it
export const LEAST_ROW = 32;
const [START, CURVE, INDENT, ROW, PRODUCT, FACTOR] = [34, 30, 20, 44, 90, 54];

export const chipFor = (letters: number, most = Infinity) => Math.min(most, 44 + 9.5 * letters);

/** Nodes come in order, each before those that grow from it. */
export function layTree(nodes: Twig[], stages: number, letters: number, width: number): TreeLayout {
  const least = width < PHONE ? FINGER + 2 : LEAST_ROW;
  for (const hasTail of [true, false]) {
    const room = (width - START - PRODUCT - (hasTail ? FACTOR * stages : 0)) / stages;
    const chip = chipFor(letters, Math.max(120, Math.min(190, room - CURVE - PILL)));
    if (room >= CURVE + PILL + chip)
      return { hasTail, ...fan(nodes, Math.min(room, chip + PILL + 140), chip, least) };
  }
  const chip = chipFor(letters, Math.max(56, width - INDENT * stages - PILL - PRODUCT));
  return { hasTail: false, ...list(nodes, chip, least) };
}

function fan(nodes: Twig[], column: number, chip: number, least: number) {
  const below = (id: number) => nodes.filter((node) => node.parent === id);
  const tips = nodes.filter((node) => !below(node.id).length).map((node) => node.id);
  const row = Math.max(least, Math.min(ROW + 12, 400 / Math.max(tips.length, 1)));
  const height = Math.max(4 * (ROW + 12), tips.length * row);
  const level = (id: number): number => {
    const [first, last] = [below(id)[0], below(id).at(-1)];
    if (first && last) return (level(first.id) + level(last.id)) / 2;
    return id === ROOT ? height / 2 : ((tips.indexOf(id) + 0.5) * height) / tips.length;
  };
  const spots = new Map([[ROOT, { x: 0, y: level(ROOT), line: "" }]]);
  for (const { id, parent } of nodes) {
    const from = spots.get(parent) ?? { x: 0, y: 0 };
    const start = parent === ROOT ? START : from.x + PILL + chip;
    const [x, y] = [start + column - PILL - chip, level(id)];
    const bend = (start + x) / 2;
    spots.set(id, { x, y, line: `M${start - 2} ${from.y}C${bend} ${from.y} ${bend} ${y} ${x} ${y}h${PILL}` });
  }
  return { height, chip, spots };
}

function list(nodes: Twig[], chip: number, least: number) {
  const row = Math.max(least, nodes.length > 12 ? LEAST_ROW + 2 : ROW - 4);
  const spots = new Map([[ROOT, { x: 0, y: row / 2, line: "" }]]);
  nodes.forEach(({ id, parent }, place) => {
    const from = spots.get(parent) ?? { x: 0, y: 0 };
    const stem = from.x + (parent === ROOT ? START / 2 : 8);
    const [x, y] = [stem + INDENT - 8, (place + 1.5) * row];
    spots.set(id, { x, y, line: `M${stem} ${from.y}V${y - 10}Q${stem} ${y} ${x} ${y}h${PILL}` });
  });
  return { height: (nodes.length + 1) * row, chip, spots };
}
