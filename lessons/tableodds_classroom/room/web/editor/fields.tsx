// The boxes of the editor's forms. Each is given a part of the lesson, and the name of its field.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useEditing } from "./editing";

type Named<Part, Value> = { [Name in keyof Part]: Part[Name] extends Value ? Name : never }[keyof Part];

interface Field<Part, Value> {
  of: Part;
  name: Named<Part, Value>;
  label: string;
  /** The label is then only for those who cannot see where the box stands. */
  unlabelled?: boolean;
  then?: (before: Value) => void;
}

function useField<Part, Value>({ of, name, then }: Field<Part, Value>) {
  const [editing, value] = [useEditing(), of[name] as Value];
  const set = (next: Value, source?: unknown) =>
    editing.change(() => {
      (of[name] as Value) = next;
      then?.(value);
    }, source);
  return [value, set] as const;
}

const Label = ({ label, unlabelled }: { label: string; unlabelled?: boolean }) => (
  <span class={unlabelled ? "to-unseen" : "to-edit-label"}>{label}</span>
);

export function Line<Part>(field: Field<Part, string> & { size?: number; hint?: string; longest?: number }) {
  const [value, set] = useField(field);
  return (
    <label class={field.size ? "to-edit-box" : "to-edit-box wide"}>
      <Label {...field} />
      <input
        type="text"
        autocomplete="off"
        value={value}
        size={field.size && Math.min(Math.max(field.size, value.length + 1), 24)}
        maxLength={field.longest ?? 300}
        placeholder={field.hint}
        onInput={({ currentTarget }) => set(currentTarget.value, currentTarget)}
      />
    </label>
  );
}

/** Words that the toolbar can add to. Only a step's own text is `rich`, with lists and pictures. */
export function Words<Part>(field: Field<Part, string> & { rich?: boolean; rows?: number; hint?: string }) {
  const [value, set] = useField(field);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const { style } = box.current as HTMLElement;
    style.height = "auto";
    style.height = box.current?.scrollHeight ? `${box.current.scrollHeight + 2}px` : "";
  }, [value]);
  return (
    <label class="to-edit-box wide">
      <Label {...field} />
      <textarea
        ref={box}
        rows={field.rows ?? 1}
        value={value}
        maxLength={10_000}
        placeholder={field.hint}
        data-words={field.rich ? "rich" : "plain"}
        onInput={({ currentTarget }) => set(currentTarget.value, currentTarget)}
      />
    </label>
  );
}

export function Tick({
  on,
  set,
  children,
}: {
  on: boolean;
  set: (on: boolean) => unknown;
  children: ComponentChildren;
}) {
  const editing = useEditing();
  return (
    <label class="to-field">
      <input type="checkbox" checked={on} onChange={() => editing.change(() => set(!on))} />
      {children}
    </label>
  );
}

export function Flag<Part>({ of, name, label }: Field<Part, boolean | null | undefined>) {
  return (
    <Tick on={Boolean(of[name])} set={(on) => ((of[name] as boolean) = on)}>
      {label}
    </Tick>
  );
}

interface Choosing<Value> {
  label: string;
  unlabelled?: boolean;
  value: Value;
  options: (readonly [Value, string])[];
  set: (value: Value) => unknown;
}

export function Menu<Value extends string | number>({ value, options, set, ...rest }: Choosing<Value>) {
  const editing = useEditing();
  const listed = options.some(([each]) => each === value)
    ? options
    : [[value, "Choose…"] as const, ...options];
  return (
    <label class="to-edit-box">
      <Label {...rest} />
      <select
        value={value}
        onChange={({ currentTarget }) =>
          editing.change(() => set(listed[currentTarget.selectedIndex]?.[0] ?? value))
        }
      >
        {listed.map(([each, words]) => (
          <option value={each}>{words}</option>
        ))}
      </select>
    </label>
  );
}

export const counting = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, n) => [least + n, String(least + n)] as const);

interface Pressed {
  onPress: () => unknown;
  children: ComponentChildren;
  label?: string;
  kind?: string;
  off?: boolean;
}

export function Press({ onPress, children, label, kind = "", off }: Pressed) {
  return (
    <button
      type="button"
      class={`to-button ${kind}`}
      aria-label={label}
      title={label}
      aria-disabled={off}
      onClick={() => off || onPress()}
    >
      {children}
    </button>
  );
}

/** A button that changes the lesson. */
export function Change(pressed: Pressed) {
  const editing = useEditing();
  return <Press kind="small" {...pressed} onPress={() => editing.change(pressed.onPress)} />;
}

interface Listing<Item> {
  items: Item[];
  /** Such as "hint". With no `blank`, the list is fixed. */
  called: string;
  blank?: () => Item;
  children: (item: Item, place: number) => ComponentChildren;
}

export function Rows<Item>({ items, called, blank, children }: Listing<Item>) {
  const holder = useRef<HTMLDivElement>(null);
  const add = (item: Item) => {
    items.push(item);
    const last = () => [...(holder.current?.querySelectorAll(":scope > .to-edit-line") ?? [])].at(-1);
    setTimeout(() => last()?.querySelector<HTMLElement>("[type=text], textarea")?.focus());
  };
  return (
    <div class="to-edit-rows" ref={holder}>
      {items.map((item, place) => (
        <div class="to-edit-line">
          {children(item, place)}
          {blank && (
            <Change
              kind="small quiet"
              label={`Remove ${called} ${place + 1}`}
              onPress={() => items.splice(place, 1)}
            >
              ✕
            </Change>
          )}
        </div>
      ))}
      {blank && items.length < 24 && <Change onPress={() => add(blank())}>+ Add a {called}</Change>}
    </div>
  );
}

/** A button that asks for a file. */
export function FileButton(props: {
  accept: string;
  onFile: (file: File) => unknown;
  children: ComponentChildren;
}) {
  const take = (input: HTMLInputElement) => {
    if (input.files?.[0]) props.onFile(input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  };
  return (
    <label class="to-button small to-file">
      {props.children}
      <input
        type="file"
        class="to-unseen"
        accept={props.accept}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}
