import type { EventBoardsScene } from "../../built/scenes";
import { animate, offset } from "../../core/motion";

function flyFrom(origin: Element | null, piece: Element | null | undefined, scale: number, delay = 0): void {
  if (!origin || !piece) return;
  const start = { translate: offset(piece, origin), scale, zIndex: 10 };
  animate(piece, [start, { translate: "0 0", scale: 1, zIndex: 10 }], { duration: 550, delay });
}

/** A played lamb flies to its board, taken ones fly to their line, and the pilgrim walks on. */
export function showMove({ last, viewer, pilgrim }: EventBoardsScene, table: HTMLElement): void {
  if (!last) return;
  const find = (selector: string) => table.querySelector(selector);
  const all = (selector: string) => [...table.querySelectorAll(selector)];
  const [board, owner] = [`.corner-${last.board}`, `[data-seat="${last.seat}"]`];
  if (last.played) {
    const isOwn = viewer === last.seat;
    flyFrom(
      find(isOwn ? ".to-hand-cards > *" : owner),
      all(`${board} .to-lamb:not(.empty)`).pop(),
      isOwn ? 1 : 0.4,
    );
    for (const card of isOwn ? all(".to-hand .to-lamb") : [])
      animate(card, [{ translate: "110% 0" }, { translate: "0 0" }], { duration: 400 });
    return;
  }
  const gained = last.cards ? all(`${owner} .to-face-chip`).slice(-last.cards) : [];
  for (const [order, lamb] of gained.entries()) flyFrom(find(board), lamb, 3.5, order * 140);
  if (last.ends_round)
    flyFrom(find(`.corner-${(pilgrim + 3) % 4} .to-event-top`), find(".to-pilgrim"), 1, 300);
}
