import { useEffect } from "preact/hooks";
import { Section } from "tableodds-widgets";
import { localeOf, speak } from "../../../widgets/tableodds_widgets/core/translating";
import type { SpeakerProps } from "../built/scenes";

const OURS = ".to, .to-bar, .to-foot";
/** JupyterLab is one page, on which several notebooks may ask for a language. */
let speakers = 0;

export default function Speaker({ scene: { code, name, part } }: SpeakerProps) {
  useEffect(() => {
    speakers += 1;
    // Speaking redraws every view, so it waits until this one is drawn.
    setTimeout(speak, 0, { ...part, locale: localeOf(code) }, OURS);
    return () => {
      speakers -= 1;
      setTimeout(() => speakers || speak(undefined, OURS));
    };
  }, [code]);
  return (
    <Section kind="to-small" label={name}>
      ✓ {name}
    </Section>
  );
}
