// A spinner's geometry. Angles are turns, clockwise from the top.

export type Arc = [from: number, to: number];

export function arcs(weights: number[]): Arc[] {
  const total = weights.reduce((sum, each) => sum + each, 0);
  let before = 0;
  return weights.map((weight) => {
    before += weight;
    return [(before - weight) / total, before / total];
  });
}

export function onWheel(turn: number, radius: number): { x: number; y: number } {
  return { x: radius * Math.sin(2 * Math.PI * turn), y: -radius * Math.cos(2 * Math.PI * turn) };
}

export function sectorPath([from, to]: Arc, radius: number): string {
  const [start, middle, end] = [from, (from + to) / 2, to].map((turn) => {
    const { x, y } = onWheel(turn, radius);
    return `${x.toFixed(2)} ${y.toFixed(2)}`;
  });
  const arc = `A${radius} ${radius} 0 0 1`; // in two halves, so that a whole circle can be drawn
  return `M${to - from < 1 ? "0 0L" : ""}${start}${arc} ${middle}${arc} ${end}Z`;
}

const FEWEST_NOTCHES = 24;

const commonFactor = (a: number, b: number): number => (b ? commonFactor(b, a % b) : a);

/** Returns the sizes once the edge after one sector is dragged to an angle. It snaps to notches. */
export function dragged(sizes: number[], sector: number, turn: number): number[] {
  const sum = (some: number[]) => some.reduce((total, each) => total + each, 0);
  const scale = Math.ceil(FEWEST_NOTCHES / sum(sizes));
  const fine = sizes.map((size) => size * scale);
  const both = sum(fine.slice(sector, sector + 2));
  const wanted = Math.round(turn * sum(fine)) - sum(fine.slice(0, sector));
  const first = Math.max(1, Math.min(both - 1, wanted));
  fine.splice(sector, 2, first, both - first);
  return fine;
}

export function lowestTerms(sizes: number[]): number[] {
  const factor = sizes.reduce(commonFactor);
  return sizes.map((size) => size / factor);
}
