// A ring of places on a meadow, the cards that lie there, and figures that walk round it.

import type { HTMLAttributes } from "preact";
import { classes } from "../core/layout";
import { animate } from "../core/motion";
import { Art } from "./art";
import { Piece } from "./piece";
import { facesLeft, hops, ringPoint } from "./ring_layout";
import "./ring.css";

const HOP_MS = 130;

export function Meadow({ places, ...rest }: HTMLAttributes<HTMLDivElement> & { places: number }) {
  return <div class="to-meadow" role="group" style={`--card:${Math.min(16.5, 152 / places)}cqw`} {...rest} />;
}

export function Martin({
  place,
  places,
  radius,
  tip,
}: {
  place: number;
  places: number;
  radius: number;
  tip: string;
}) {
  return (
    <Piece kind="to-placed to-martin" tip={tip} style={ringPoint(place, places, radius)}>
      <Art name="martin" kind={facesLeft(place, places) && "mirrored"} />
    </Piece>
  );
}

/** Hops a figure along to where it is already drawn. Returns how long that takes. */
export function walk(
  figure: Element | null,
  end: number,
  steps: number,
  places: number,
  radius: number,
): number {
  animate(figure, hops(end, steps, places, radius), { duration: steps * HOP_MS, easing: "linear" });
  return steps * HOP_MS;
}

export const goodName = (kind: string) => (kind === "dog" ? "Guff" : kind);

export function CardFace({ good, kind }: { good: string; kind?: string | false }) {
  return (
    <span class={classes("to-face", kind)}>
      <Art name={good} />
      <span class="to-name">{goodName(good)}</span>
    </span>
  );
}

export function CardBack() {
  return (
    <span class="to-back">
      <Art name="back" />
    </span>
  );
}
