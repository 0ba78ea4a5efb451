// What the desk's tabs share.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "tableodds-widgets";
import type { ClassScene, DeskProps } from "../../built/scenes";

export type TabProps = DeskProps & { open: ClassScene };

export const download = ({ card }: ClassScene, what: string) =>
  `download?${new URLSearchParams({ class: String(card.id), what })}`;

interface NameProps {
  label: string;
  button: string;
  start?: string;
  kind?: string;
  onGive: (name: string) => void;
}

export function NameForm({ label, button, start = "", kind = "main", onGive }: NameProps) {
  const [text, setText] = useState(start);
  const give = (event: Event) => {
    event.preventDefault();
    onGive(text);
  };
  return (
    <form class="to-row" onSubmit={give}>
      <label class="to-field">
        {label}
        <input
          type="text"
          value={text}
          maxLength={60}
          required
          onInput={(e) => setText(e.currentTarget.value)}
        />
      </label>
      <Button type="submit" kind={kind}>
        {button}
      </Button>
    </form>
  );
}

/** For what cannot be taken back. */
export function Sure({
  question,
  onSure,
  children,
}: {
  question: string;
  onSure: () => void;
  children: ComponentChildren;
}) {
  return <Button onPress={() => confirm(question) && onSure()}>{children}</Button>;
}
