// Where a track's squares lie: to and fro from the bottom left, or round a circle.

import { onWheel } from "./wheel_layout";

export const SQUARE = 60;

export interface TrackLayout {
  width: number;
  height: number;
  at: (place: number) => { x: number; y: number };
}

export function layTrack(squares: number, isCircle: boolean, hasJumps: boolean): TrackLayout {
  if (isCircle) {
    const radius = Math.max(SQUARE, (squares * SQUARE * 1.3) / (2 * Math.PI));
    const middle = radius + SQUARE / 2;
    const at = (place: number) => {
      const { x, y } = onWheel(place / squares, radius);
      return { x: middle + x, y: middle + y };
    };
    return { width: 2 * middle, height: 2 * middle, at };
  }
  // Ladders and snakes need rows to cross.
  const columns = Math.min(10, squares, Math.max(hasJumps ? 4 : 7, Math.round(Math.sqrt(squares * 1.2))));
  const rows = Math.ceil(squares / columns);
  const at = (place: number) => {
    const [row, along] = [Math.floor(place / columns), place % columns];
    return { x: ((row % 2 ? columns - 1 - along : along) + 0.5) * SQUARE, y: (rows - row - 0.5) * SQUARE };
  };
  return { width: columns * SQUARE, height: rows * SQUARE, at };
}
