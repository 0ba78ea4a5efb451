// A piece explains itself, in a bubble that opens on hover, on focus and on a tap.

import type { HTMLAttributes, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { placeBubble } from "./bubble_layout";
import "./piece.css";

type PieceProps = Omit<HTMLAttributes<HTMLDivElement>, "part"> & {
  kind: string;
  tip: string;
  part?: string | false;
};

/** Something on the table that is not a button. A button explains itself with `data-tip`. */
export function Piece({ kind, tip, part, ...rest }: PieceProps) {
  return (
    <div class={kind} role="img" aria-label={tip} data-tip={tip} data-part={part || undefined} {...rest} />
  );
}

const pieceAt = (event: Event) => (event.target as Element).closest<HTMLElement>("[data-tip]");

/** The bubble for every piece in the element that holds it. */
export function Bubble({ moment }: { moment: string }) {
  const bubble: RefObject<HTMLDivElement | null> = useRef(null);
  const [[piece, openedAt], setPiece] = useState<[HTMLElement | null, string]>([null, ""]);
  const now = useRef(moment);
  now.current = moment;

  useEffect(() => {
    const holder = bubble.current?.parentElement;
    const listening = new AbortController();
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      find: (event: HTMLElementEventMap[Name]) => HTMLElement | null | undefined,
    ) =>
      holder?.addEventListener(
        name,
        (event) => {
          const found = find(event);
          if (found !== undefined) setPiece([found, now.current]);
        },
        listening,
      );
    // Only a real movement counts, so that a piece that slides under the pointer opens nothing.
    on("pointermove", (event) =>
      event.pointerType === "mouse" && !bubble.current?.contains(event.target as Node)
        ? pieceAt(event)
        : undefined,
    );
    on("pointerleave", (event) => (event.pointerType === "mouse" ? null : undefined));
    on("click", (event) =>
      pieceAt(event)?.matches("button:not([aria-disabled=true])") ? null : pieceAt(event),
    );
    on("focusin", (event) => (pieceAt(event)?.matches(":focus-visible") ? pieceAt(event) : undefined));
    on("focusout", () => null);
    on("keydown", (event) => (event.key === "Escape" ? null : undefined));
    return () => listening.abort();
  }, []);

  const text = openedAt === moment && piece?.isConnected ? piece.dataset.tip : undefined;
  useLayoutEffect(() => {
    const [element, holder] = [bubble.current, bubble.current?.parentElement];
    if (!text || !piece || !element || !holder) return;
    const [whole, at] = [holder.getBoundingClientRect(), piece.getBoundingClientRect()];
    const zoom = whole.width / holder.offsetWidth; // as on the projector
    const box = {
      x: (at.x - whole.x) / zoom,
      y: (at.y - whole.y) / zoom,
      width: at.width / zoom,
      height: at.height / zoom,
    };
    const { x, y } = placeBubble(
      box,
      { width: element.offsetWidth, height: element.offsetHeight },
      holder.offsetWidth,
    );
    Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  });
  return (
    <div class="to-bubble" role="tooltip" hidden={!text} ref={bubble}>
      {text}
    </div>
  );
}
