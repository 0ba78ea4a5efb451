import { Section } from "tableodds-widgets";
import type { ReadyProps } from "../built/scenes";
import "./ready.css";

export default function Ready({ scene }: ReadyProps) {
  return (
    <Section kind="to-ready" label="Set-up">
      <b>✓ Ready.</b> {scene.news}
    </Section>
  );
}
