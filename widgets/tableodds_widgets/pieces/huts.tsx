// The huts of both Stone Age games.

import type { Hut } from "../built/scenes";
import { classes } from "../core/layout";
import { say } from "../core/words";
import { Art } from "./art";
import { Piece } from "./piece";
import { goodName } from "./ring";
import "./huts.css";

export function HutCard({ hut }: { hut: Hut }) {
  return (
    <Piece kind="to-hut" tip={hut.label}>
      <div class="to-roof" />
      <div class="to-walls">
        {hut.slots.map(({ kind, held }) => (
          <div class={classes("to-slot", held && "held")} data-kind={kind}>
            <Art name={kind} />
            {goodName(kind)}
            {held && <span class="to-tick">✓</span>}
          </div>
        ))}
      </div>
    </Piece>
  );
}

export function HutsBuilt({ built, needed }: { built: number; needed: number }) {
  return (
    <Piece kind="to-built" tip={say("{built} of {needed} huts built.", { built, needed })}>
      {Array.from({ length: needed }, (_, place) => (
        <Art name="hut" kind={place >= built && "not-yet"} />
      ))}
      {`\u00a0${built}/${needed}`}
    </Piece>
  );
}
