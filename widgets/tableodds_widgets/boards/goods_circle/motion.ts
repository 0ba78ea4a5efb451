import type { GoodsCircleScene } from "../../built/scenes";
import { animate, offset, TURN_UP } from "../../core/motion";
import { walk } from "../../pieces/ring";

export const MARTIN_RADIUS = 19;

/** Martin walks and the card turns up. If it is taken, it flies home and the stack fills the gap. */
export function showMove({ last, martin, cards }: GoodsCircleScene, table: HTMLElement): void {
  const find = (selector: string) => table.querySelector(selector);
  const [card, owner, stack] = [
    find(`[data-place="${martin}"]`),
    find(`[data-seat="${last?.seat}"]`),
    find(".to-stack"),
  ];
  if (!last || !card || !owner || !stack) return;
  const arrival = walk(find(".to-martin"), martin, last.step, cards.length, MARTIN_RADIUS);
  animate(card.querySelector(".shown"), TURN_UP, { delay: arrival, duration: 200 });
  if (!last.refill) return;

  const there = { opacity: 1, translate: "0 0", scale: "1 1" };
  const home = { opacity: 0.4, translate: offset(card, owner), scale: "0.6 0.6" };
  const onStack = { ...there, translate: offset(card, stack), scale: "0.78 0.78" };
  const edgeOn = { ...there, scale: "0 1" };
  const flight = [edgeOn, { ...there, offset: 0.2 }, { ...there, offset: 0.6 }, home];
  const refilling = [onStack, { ...there, offset: 0.4 }, { ...there, offset: 0.8 }, edgeOn];
  animate(find(".passing.taken"), flight, { delay: arrival, duration: 900, easing: "linear" });
  animate(find(".passing.refill"), refilling, { delay: arrival + 700, duration: 800, easing: "linear" });
  const prize = last.built
    ? [...owner.querySelectorAll(".to-built .to-art:not(.not-yet)")].pop()
    : owner.querySelector(last.card === "dog" ? ".to-dogs" : `[data-kind="${last.card}"] .to-tick`);
  animate(prize, [{ scale: 0 }, { scale: 1.4 }, { scale: 1 }], { delay: arrival + 800, duration: 300 });
}
