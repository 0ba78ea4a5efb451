// The chart of how each player stood after every move.

interface Room {
  width: number;
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The axis ends on an even number, so that its middle is a whole one too. */
export function scales(standings: number[][], room: Room) {
  const most = 2 * Math.ceil(Math.max(1, ...standings.flat()) / 2);
  const moves = Math.max(standings.length - 1, 1);
  return {
    most,
    x: (move: number) => room.left + (move / moves) * (room.width - room.left - room.right),
    y: (value: number) => room.top + (1 - value / most) * (room.height - room.top - room.bottom),
  };
}

/** A score stays as it is until a move changes it, so the line goes in steps. */
export function stepPath(points: [number, number][]): string {
  return points.map(([x, y], place) => (place ? `H${x.toFixed(1)}V${y.toFixed(1)}` : `M${x} ${y}`)).join("");
}
