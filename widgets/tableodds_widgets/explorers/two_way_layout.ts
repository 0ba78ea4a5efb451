// The area picture: a band for each row, cut into its cells. Lengths are shares of the whole.

export interface Block {
  left: number;
  top: number;
  width: number;
  height: number;
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

/** Shares come row by row, and need not add up to 1: what is there fills the picture. */
export function blocks(shares: number[], columns: number): Block[] {
  const whole = sum(shares) || 1;
  return shares.map((share, cell) => {
    const first = cell - (cell % columns);
    const row = sum(shares.slice(first, first + columns));
    return {
      left: sum(shares.slice(first, cell)) / (row || 1),
      top: sum(shares.slice(0, first)) / whole,
      width: share / (row || 1),
      height: row / whole,
    };
  });
}
