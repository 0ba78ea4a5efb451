// Squares with ladders, snakes and a pawn for each seat.

import type { TrackScene } from "../built/scenes";
import { classes } from "../core/layout";
import { say } from "../core/words";
import { Art } from "./art";
import { tinted } from "./luck";
import { layTrack, SQUARE } from "./track_layout";

type Point = { x: number; y: number };

/** It is drawn along the x axis, and turned into place. */
function Jump({ from, to, isUp }: { from: Point; to: Point; isUp: boolean }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const count = Math.max(2, Math.round(length / (isUp ? 14 : 32)));
  const each = (draw: (x: number, n: number) => string) =>
    Array.from({ length: count }, (_, n) => draw(((n + 0.5) * length) / count, n)).join("");
  const path = isUp
    ? `M0-7H${length}M0 7H${length}${each((x) => `M${x}-7V7`)}`
    : `M0 0${each((x, n) => `Q${x} ${n % 2 ? 15 : -15} ${((n + 1) * length) / count} 0`)}`;
  return (
    <g class={isUp ? "ladder" : "snake"} transform={`translate(${from.x} ${from.y}) rotate(${angle})`}>
      <path class="edge" d={path} />
      <path d={path} />
      {!isUp && (
        <>
          <path class="scales" d={path} />
          <path class="tongue" d="M-9 0h-7l-4-3m4 3l-4 3" />
          <ellipse rx="11" ry="8.5" />
          <path class="eyes" d="M-3-4h0M-3 4h0" />
        </>
      )}
    </g>
  );
}

export function Track({
  track: { name, first, squares, jumps, places, seats, words },
}: {
  track: TrackScene;
}) {
  const { width, height, at } = layTrack(squares.length, first === 1, jumps.length > 0);
  const half = SQUARE / 2 - 2;
  const moved = ({ x, y }: Point) => ({ transform: `translate(${x}px, ${y}px)` });
  return (
    <svg
      class="to-squares"
      viewBox={`-4 -4 ${width + 8} ${height + 8}`}
      style={{ maxWidth: `${width * 1.25}px` }}
      role="img"
      aria-label={say("{text}. {words}", { text: name || "The track", words })}
    >
      {first === 1 && <circle class="ring" cx={width / 2} cy={height / 2} r={(width - SQUARE) / 2} />}
      {squares.map(({ text, art, tint }, n) => (
        <g style={{ ...moved(at(n)), ...tinted(tint) }}>
          <rect
            class={classes(n % 2 === 1 && "odd")}
            x={-half}
            y={-half}
            width={2 * half}
            height={2 * half}
            rx="8"
          />
          {art ? (
            <foreignObject x="-18" y="-15" width="40" height="40">
              <Art name={art} />
            </foreignObject>
          ) : (
            <text class="label" y="8" font-size={Math.min(20, 92 / (text.length || 1))}>
              {text}
            </text>
          )}
        </g>
      ))}
      {jumps.map(([from = 0, to = 0]) => (
        <Jump from={at(from - first)} to={at(to - first)} isUp={to > from} />
      ))}
      {squares.map((_, n) => (
        <text class="number" x={at(n).x - half + 4} y={at(n).y - half + 14}>
          {n + first}
        </text>
      ))}
      {places.map((square, pawn) => {
        const seat = seats[pawn] ?? 0;
        const { x, y } = at(square - first);
        const sharers = places.flatMap((other, n) => (other === square ? [n] : []));
        const shift = (sharers.indexOf(pawn) - (sharers.length - 1) / 2) * Math.min(13, 40 / sharers.length);
        return (
          <g class={`pawn seat-${seat % 4}`} key={pawn} style={moved({ x: x + shift, y: y + 4 })}>
            <path d="M-13 20Q-12 4-6-3A10 10 0 1 1 6-3Q12 4 13 20Z" />
            <text y="16">{seat + 1}</text>
          </g>
        );
      })}
    </svg>
  );
}
