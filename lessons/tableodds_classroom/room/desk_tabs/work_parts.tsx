// What the parts of the Set work tab share.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TaskScene, WorkScene } from "../../built/scenes";
import type { TabProps } from "./parts";

export type WorkProps = TabProps & { work: WorkScene; go: (...where: (string | number)[]) => void };
export type TaskProps = WorkProps & { task: TaskScene; id: number };

export const KINDS = { lesson: "Lesson", homework: "Homework", test: "Test", paper: "On paper" };

interface KeptProps {
  label: string;
  value: string | number;
  type?: "text" | "number" | "datetime-local";
  placeholder?: string;
  kind?: string;
  list?: string;
  onKeep: (text: string) => void;
}

/** A box whose text goes when it is left. Enter moves down a column, as on a mark sheet. */
export function Kept({ label, value, type = "text", kind = "short", onKeep, ...rest }: KeptProps) {
  const [draft, setDraft] = useState<string>();
  const leave = () => {
    if (draft !== undefined && draft !== String(value)) onKeep(draft);
    setDraft(undefined);
  };
  const onward = ({ key, currentTarget: box }: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (key !== "Enter") return;
    const cell = box.closest("td");
    const below = cell?.closest("tr")?.nextElementSibling?.children[cell.cellIndex]?.querySelector("input");
    box.blur();
    below?.select();
  };
  return (
    <input
      {...({ type, ...rest } as object)}
      class={`to-kept ${kind}`}
      aria-label={label}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={leave}
      onKeyDown={onward}
    />
  );
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: its child is the control
    <label class="to-labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Tick({
  label,
  on,
  onTick,
}: {
  label: ComponentChildren;
  on: boolean;
  onTick: (on: boolean) => void;
}) {
  return (
    <label class="to-field">
      <input type="checkbox" checked={on} onChange={(event) => onTick(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}
