// What has been chosen so far on the start screen.

import type { Sitter, StartScene } from "../../built/scenes";

export interface Choices {
  sitters: Sitter[];
  variant: string;
  seed: string;
}

/** Returns the kept choices, or the game's own if there are none that fit. */
export function choicesFrom(kept: string, start: StartScene): Choices {
  try {
    const { sitters, variant, seed }: Choices = JSON.parse(kept);
    const isKnown = ({ kind, name }: Sitter) =>
      typeof name === "string" && start.kinds.some((each) => each.value === kind);
    const fits =
      start.counts.includes(sitters.length) &&
      sitters.every(isKnown) &&
      start.variants.some((each) => each.value === variant);
    if (fits) return { sitters, variant, seed: String(seed) };
  } catch {
    // Nothing has been chosen yet.
  }
  return { sitters: start.sitters, variant: start.variant, seed: "" };
}

/** A new seat is taken by a player of the same kind as the last one, and a second by a computer. */
export function withCount(sitters: Sitter[], count: number, start: StartScene): Sitter[] {
  const kind = (sitters.length > 1 ? sitters.at(-1)?.kind : start.kinds[1]?.value) ?? "person";
  const kept = count === 1 ? sitters.map((each) => ({ ...each, kind: "person" })) : sitters;
  return Array.from({ length: count }, (_, seat) => kept[seat] ?? { kind, name: "" });
}
