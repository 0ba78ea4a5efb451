// The sizes of a table's rows and columns, so that a box's area is its chance.

import { FINGER } from "../core/phone";

export const LEAST = 24; // what a pointer can press

export interface Sides {
  sizes: number[];
  /** False where the thinnest would be too thin. A likelier one is then still the larger. */
  toScale: boolean;
}

/** Shares out about `wanted` pixels, and up to `most` if that keeps the scale. Weights add up to 1. */
export function sides(weights: number[], wanted: number, most: number, least = LEAST): Sides {
  const thinnest = Math.min(...weights);
  const length = Math.min(most, Math.max(wanted, (least + 8) / thinnest));
  if (length * thinnest >= least - 0.01) return { sizes: weights.map((w) => w * length), toScale: true };
  const spare = length - least * weights.length;
  if (spare <= 0)
    return {
      sizes: weights.map((w) => (length * (1 + w)) / (weights.length + 1)),
      toScale: thinnest === Math.max(...weights),
    };
  const above = 1 - thinnest * weights.length;
  return { sizes: weights.map((w) => least + (spare * (w - thinnest)) / above), toScale: false };
}

/** Bars stand side by side only if each has room for its name. */
export function standsUpright(labels: string[], width: number, isPhone = false): boolean {
  const least = isPhone ? FINGER : LEAST + 2;
  return width / labels.length >= Math.max(least, 4 + 8 * Math.max(...labels.map((each) => each.length)));
}
