// An animation runs from an earlier look to the one already drawn, so cutting it short is harmless.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  options: KeyframeAnimationOptions,
): void {
  if (element && !isCalm()) element.animate(frames, { fill: "backwards", easing: "ease", ...options });
}

export const TURN_UP: Keyframe[] = [{ scale: "0 1" }, { scale: "1 1" }];

/** Returns the translation that lays one element over another. */
export function offset(from: Element, to: Element): string {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const zoom = from.currentCSSZoom ?? 1; // as on the projector
  const [across, down] = [b.x + b.width / 2 - a.x - a.width / 2, b.y + b.height / 2 - a.y - a.height / 2];
  return `${across / zoom}px ${down / zoom}px`;
}

/** Calls `show` when a count has gone up by one, with the element that holds the returned ref. */
export function useStep(count: number, show: (area: HTMLElement) => void): RefObject<HTMLDivElement | null> {
  const [area, before] = [useRef<HTMLDivElement>(null), useRef(count)];
  useLayoutEffect(() => {
    if (count !== before.current && area.current) {
      for (const earlier of area.current.getAnimations({ subtree: true })) earlier.cancel();
      if (count === before.current + 1) show(area.current);
    }
    before.current = count;
  });
  return area;
}
