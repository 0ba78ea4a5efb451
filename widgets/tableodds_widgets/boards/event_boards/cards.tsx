// The lamb game's cards and icons. An event's picture and its trait's icon go by its place.

import type { Lamb } from "../../built/scenes";
import { classes } from "../../core/layout";
import { Art } from "../../pieces/art";
import { Piece } from "../../pieces/piece";

export const eventArt = (place: number) => ["concert", "winter", "party", "contest"][place] ?? "";

export function Trait({ place }: { place: number }) {
  return <Art name={["music", "food", "fun", "strength"][place] ?? ""} kind="to-icon" />;
}

export function LambCard({ card, part }: { card: Lamb; part?: string | false }) {
  return (
    <Piece kind={classes(`to-lamb colour-${card.colour}`, part)} tip={card.label} part={part}>
      <div class="to-band">{card.name}</div>
      <div class="to-portrait">
        <Art name={card.art} />
        <Art name={eventArt(card.colour)} kind="to-corner" />
      </div>
      <div class="to-traits">
        {card.traits.map(
          (amount, place) =>
            amount !== 0 && (
              <span class="to-trait">
                <Trait place={place} />
                {amount}
              </span>
            ),
        )}
      </div>
      <div class="to-effect">{card.effect}</div>
    </Piece>
  );
}

/** A dot for each step of an event. Those up to `coming` are sure to be filled this round. */
export function Dots({ steps, full, coming }: { steps: number; full: number; coming: number }) {
  return (
    <span class="to-dots">
      {Array.from({ length: steps }, (_, step) => (
        <span class={classes("to-dot", step < full ? "full" : step < coming && "coming")} />
      ))}
    </span>
  );
}

export function FaceChip({ card }: { card: Lamb }) {
  return (
    <Piece kind={`to-face-chip colour-${card.colour}`} tip={card.label}>
      <Art name={card.art} />
    </Piece>
  );
}
