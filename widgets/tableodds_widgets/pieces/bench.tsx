// The warm frame round a diagram and the cards that explain it.

import { useEffect, useRef } from "preact/hooks";
import type { Parent } from "../core/layout";
import { isCalm } from "../core/motion";
import "./bench.css";

export function Bench({ children }: Parent) {
  return <div class="to-bench">{children}</div>;
}

/** Brings an element into sight when the user chooses something, as it may be off a phone's screen. */
export function useReveal(choice: string) {
  const [element, before] = [useRef<HTMLDivElement>(null), useRef(choice)];
  useEffect(() => {
    const isOurs = element.current?.closest("section")?.matches(":focus-within, :hover");
    if (choice !== before.current && isOurs) {
      element.current?.scrollIntoView({ block: "nearest", behavior: isCalm() ? "auto" : "smooth" });
    }
    before.current = choice;
  }, [choice]);
  return element;
}
