interface Size {
  width: number;
  height: number;
}

const GAP = 8;

/** Returns where a bubble goes: above its piece if there is room, and never off either side. */
export function placeBubble(piece: Size & { x: number; y: number }, bubble: Size, room: number) {
  const above = piece.y - bubble.height - GAP;
  const centred = piece.x + (piece.width - bubble.width) / 2;
  return {
    x: Math.max(0, Math.min(centred, room - bubble.width)),
    y: above >= 0 ? above : piece.y + piece.height + GAP,
  };
}
