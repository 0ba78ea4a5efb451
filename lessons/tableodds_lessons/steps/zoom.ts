// How large a page is drawn. One that is only a board shows the whole of it.

const ROOM = { width: 1000, height: 660 }; // what a board needs, with the bar
const LEAST_ZOOM = 1.2; // for a lesson on the projector, whose text scrolls anyway
const LEAST_BOARD_ZOOM = 0.8;

export function fitPage(page: HTMLElement, board: HTMLElement | null, isLarge: boolean): void {
  const zoomTo = (zoom: number) => page.style.setProperty("--to-zoom", `${zoom}`);
  const widest = Math.max(innerWidth / ROOM.width, 1);
  zoomTo(isLarge && !board ? Math.max(Math.min(widest, innerHeight / ROOM.height), LEAST_ZOOM) : 1);
  if (!board || innerWidth < ROOM.width) return;
  const room = innerHeight - (page.querySelector<HTMLElement>(".to-bar")?.offsetHeight ?? 0) - 8;
  zoomTo(Math.min(isLarge ? widest : 1, Math.max(room / board.offsetHeight, LEAST_BOARD_ZOOM)));
  setTimeout(() => board.scrollIntoView({ block: "nearest" }), 100); // once the page is laid out
}
