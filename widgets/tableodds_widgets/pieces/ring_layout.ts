// Places on a ring, in percent of its width. Place 0 is at the top, and they go clockwise.

export function ringPoint(place: number, places: number, radius: number) {
  const angle = (2 * Math.PI * place) / places;
  const percent = (share: number) => `${(50 + radius * share).toFixed(2)}%`;
  return { left: percent(Math.sin(angle)), top: percent(-Math.cos(angle)) };
}

/** A figure faces the way that it walks, which is to the left along the bottom. */
export function facesLeft(place: number, places: number): boolean {
  return Math.cos((2 * Math.PI * place) / places) < 0;
}

/** Returns the frames of so many hops that end on a place. */
export function hops(end: number, steps: number, places: number, radius: number) {
  return Array.from({ length: 2 * steps + 1 }, (_, half) => ({
    ...ringPoint(end - steps + half / 2, places, radius),
    marginTop: half % 2 ? "-3%" : "0",
  }));
}
