import { useEffect } from "preact/hooks";
import { Section } from "tableodds-widgets";
import { localeOf, speak } from "../../../widgets/tableodds_widgets/core/translating";
import type { SpeakerProps } from "../built/scenes";

export default function Speaker({ scene: { code, name, part } }: SpeakerProps) {
  useEffect(() => {
    speak({ ...part, locale: localeOf(code) }, ".to, .to-bar");
    return () => speak(undefined);
  }, [code]);
  return (
    <Section kind="to-small" label={name}>
      ✓ {name}
    </Section>
  );
}
