// Drawing on a chart of bars, and its scale.

export const TALLEST = 100;

export interface Touch {
  bar: number;
  height: number;
}

export const clamp = (value: number, most: number) => Math.max(0, Math.min(most, value));

/** `across` and `up` are shares of the chart, and may lie outside it. */
export function touchAt(across: number, up: number, bars: number): Touch {
  return {
    bar: clamp(Math.floor(across * bars), bars - 1),
    height: clamp(Math.round(up * TALLEST), TALLEST),
  };
}

/** A quick stroke skips bars, so those between its two ends follow a straight line. */
export function stroke(heights: number[], from: Touch, to: Touch): number[] {
  return heights.map((height, bar) => {
    const along = from.bar === to.bar ? (bar === to.bar ? 1 : -1) : (bar - from.bar) / (to.bar - from.bar);
    return along < 0 || along > 1 ? height : Math.round(from.height + along * (to.height - from.height));
  });
}

/** Returns round percentages from 0 up to one that holds the largest share. */
export function ticks(largest: number): number[] {
  const step = [1, 2, 5, 10, 20].find((each) => each * 5 >= 100 * largest) ?? 20;
  return Array.from(
    { length: Math.max(1, Math.ceil((100 * largest) / step - 1e-9)) + 1 },
    (_, n) => n * step,
  );
}
