import { useLayoutEffect, useRef } from "preact/hooks";
import { Section } from "tableodds-widgets";
import type { ReadyProps } from "../built/scenes";
import { STEP_EVENT } from "./step_list";
import { entries } from "./terms";
import "./ready.css";

/** The page's steps read the place from this line, and tell it of a new one. */
export default function Ready({ scene, send }: ReadyProps) {
  const line = useRef<HTMLSpanElement>(null);
  for (const entry of Object.entries(scene.terms)) entries.set(...entry);
  useLayoutEffect(() => {
    const pass = (event: Event) => send((event as CustomEvent).detail);
    line.current?.addEventListener(STEP_EVENT, pass);
  }, [send]);
  return (
    <Section kind="to-ready" label="Set-up">
      <b>✓ Ready.</b>{" "}
      <span ref={line} data-step={scene.step} data-opening={scene.opening}>
        {scene.problem || scene.news}
      </span>
    </Section>
  );
}
