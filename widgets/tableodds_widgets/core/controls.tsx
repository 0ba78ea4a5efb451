// Buttons, switches, menus, sliders and boxes, alike in every widget.

import type { ButtonHTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import { classes, type Parent } from "./layout";
import { useConnection } from "./mount";

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
  kind?: string | false;
  /** A button that is off keeps its place for the keyboard, and does nothing. */
  off?: boolean;
  onPress?: (event: MouseEvent) => void;
};

export function Button({ kind, off, onPress, ...rest }: ButtonProps) {
  const press = (event: MouseEvent) => off || onPress?.(event);
  return (
    <button type="button" class={classes("to-button", kind)} aria-disabled={off} onClick={press} {...rest} />
  );
}

interface Setting<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** Shows what the user chose until Python has answered, so that a control never jumps back. */
export function useChosen<Value>({ value, onChange }: Setting<Value>): [Value, (value: Value) => void] {
  const { link, redraw } = useConnection();
  const chosen = useRef<{ value: Value } | null>(null);
  if (!link.busy) chosen.current = null;
  const choose = (next: Value) => {
    chosen.current = { value: next };
    onChange(next);
    redraw();
  };
  return [chosen.current ? chosen.current.value : value, choose];
}

export function Switch(setting: Setting<boolean>) {
  const [on, choose] = useChosen(setting);
  return (
    <label class="to-field">
      <input type="checkbox" checked={on} onChange={(event) => choose(event.currentTarget.checked)} />
      {setting.label}
    </label>
  );
}

type MenuProps<Value> = Setting<Value> & { options: Value[]; unlabelled?: boolean };

export function Menu<Value extends string | number>({ options, unlabelled, ...setting }: MenuProps<Value>) {
  const [value, choose] = useChosen(setting);
  const pick = (place: number) => choose(options[place] ?? value);
  return (
    <label class="to-field">
      {!unlabelled && setting.label}
      <select
        aria-label={setting.label}
        value={value}
        onChange={(event) => pick(event.currentTarget.selectedIndex)}
      >
        {options.map((option) => (
          <option value={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}

/** It acts on release, so that slow work is not queued up by a drag. */
export function Slider({ least, most, ...setting }: Setting<number> & { least: number; most: number }) {
  const [value, choose] = useChosen(setting);
  const [dragged, setDragged] = useState<number | null>(null);
  const release = (input: HTMLInputElement) => {
    setDragged(null);
    choose(input.valueAsNumber);
  };
  return (
    <label class="to-field">
      {setting.label}
      <input
        type="range"
        min={least}
        max={most}
        value={dragged ?? value}
        onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
        onChange={(event) => release(event.currentTarget)}
      />
      <b aria-hidden="true">{dragged ?? value}</b>
    </label>
  );
}

export interface Box {
  text: string;
  longest?: number;
  write: (text: string) => void;
}

/** One of the widget's boxes. Its text is kept with the work, although it has not been sent. */
export function useBox(name: string, otherwise = ""): Box {
  const { link, redraw } = useConnection();
  const write = (text: string) => {
    link.write(name, text);
    redraw();
  };
  return { text: link.text(name) ?? otherwise, longest: link.longest(name), write };
}

interface TextProps extends Parent {
  box: Box;
  rows?: number;
  size?: number;
  placeholder?: string;
  onLeave?: () => void;
}

/** Its children are its label. With `rows`, it takes several lines. */
export function TextBox({ box, rows, size, placeholder, onLeave, children }: TextProps) {
  const shared = {
    value: box.text,
    maxLength: box.longest,
    placeholder,
    onInput: (event: { currentTarget: { value: string } }) => box.write(event.currentTarget.value),
    onChange: onLeave,
  };
  return rows ? (
    <label>
      {children}
      <textarea rows={rows} {...shared} />
    </label>
  ) : (
    <label class="to-row">
      {children}
      <input type="text" size={size} autocomplete="off" {...shared} />
    </label>
  );
}

/** A place to drop files, or to choose them. Its children are its label. */
export function FileDrop({
  many,
  onFiles,
  children,
}: Parent & { many?: boolean; onFiles: (files: File[]) => void }) {
  const take = (files: FileList | null | undefined) => files?.length && onFiles([...files]);
  const hold = (event: DragEvent) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") take(event.dataTransfer?.files);
  };
  const picked = (input: HTMLInputElement) => {
    take(input.files);
    input.value = ""; // so that the same file can be chosen again
  };
  return (
    <label class="to-drop" onDragOver={hold} onDrop={hold}>
      {children} <input type="file" multiple={many} onChange={(event) => picked(event.currentTarget)} />
    </label>
  );
}
