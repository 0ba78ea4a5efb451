// Boxes that send what was typed once it is finished, and a number with a button on each side.

import { useState } from "preact/hooks";
import { Button, useChosen } from "tableodds-widgets";
import { inOwnWords, say } from "../core/words";

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  longest?: number;
  isANumber?: boolean;
}

export const COLOUR_WORDS = [
  "red",
  "blue",
  "yellow",
  "green",
  "purple",
  "orange",
  "pink",
  "brown",
  "black",
  "white",
];
const KNOWN = [...COLOUR_WORDS, "heads", "tails", "berry", "fish", "pot", "arrowhead", "tooth", "dog"];

/** A colour or a good is kept in English, which gives it its picture, and each reader their own word. */
const inEnglish = (typed: string) =>
  KNOWN.find((each) => inOwnWords(each) !== each && inOwnWords(each) === typed.trim().toLowerCase()) ?? typed;

export function Field({ longest, isANumber, ...setting }: FieldProps) {
  const [value, choose] = useChosen(setting);
  const [draft, setDraft] = useState<string | null>(null);
  const shown = isANumber ? value : value.split(", ").map(inOwnWords).join(", ");
  const finish = () => {
    if (draft !== null && draft !== shown) choose(draft.split(", ").map(inEnglish).join(", "));
    setDraft(null);
  };
  const text = draft ?? shown;
  return (
    <input
      class="to-typed"
      {...(isANumber ? { type: "number" } : { type: "text" })}
      aria-label={setting.label}
      autocomplete="off"
      autocapitalize="off"
      enterKeyHint="done"
      maxLength={longest}
      style={{ width: `calc(${Math.max(text.length, 1)}ch + 1.6em)` }}
      value={text}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={finish}
      onKeyDown={(event) => event.key === "Enter" && finish()}
    />
  );
}

interface CountProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

export function Whole({ label, value, least, most, onChange }: CountProps) {
  const typed = (text: string) => text !== "" && onChange(Math.max(least, Math.min(Math.round(+text), most)));
  return <Field label={label} value={String(value)} isANumber onChange={typed} />;
}

export function Stepper({ least, most, ...setting }: CountProps) {
  const [value, choose] = useChosen(setting);
  const { label } = setting;
  return (
    <span class="to-stepper">
      <Button
        aria-label={say("{label}: one less", { label })}
        off={value <= least}
        onPress={() => choose(value - 1)}
      >
        −
      </Button>
      <Whole label={label} value={value} least={least} most={most} onChange={choose} />
      <Button
        aria-label={say("{label}: one more", { label })}
        off={value >= most}
        onPress={() => choose(value + 1)}
      >
        +
      </Button>
    </span>
  );
}
