// The step as a student will see it. Its widgets are the real ones, and run in the room.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Output } from "../../../built/editor_calls";
import { Scripts, Slot } from "../../../site/web/outputs";
import { call } from "./calls";
import { type Editing, useEditing } from "./editing";
import { Press } from "./fields";

const scripts = new Scripts((name) => new URL(`../scripts/${name}.js?`, location.href).href);
const BOARD_WIDTH = 940;

/** Returns what takes them away again. */
function showOutputs(holder: HTMLElement, editing: Editing, take: string, outputs: Output[]): () => void {
  const slots = new Map<string, Slot>();
  let [pressing, isGone] = [Promise.resolve(), false];
  const press = async (name: string, message: { ticket?: string }) => {
    if (isGone) return;
    const { outputs, download } = await call({ do: "press", take, name, message });
    for (const output of isGone ? [] : outputs) slots.get(output.name)?.show(output);
    if (download) slots.get(name)?.hand(download, message.ticket);
  };
  for (const output of outputs.filter(({ name }) => !name.startsWith("0."))) {
    const slot = new Slot(output, scripts, (message) => {
      pressing = pressing
        .then(() => press(output.name, message))
        .catch(() => void (isGone || editing.rehearseAgain()));
    });
    slots.set(output.name, slot);
    holder.append(slot.element);
    slot.show(output);
  }
  return () => {
    isGone = true;
    for (const slot of slots.values()) slot.clear();
    holder.replaceChildren();
  };
}

export function Preview() {
  const editing = useEditing();
  const { shown, step } = editing;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current as HTMLElement;
    element.style.setProperty("--board-fit", String(Math.min(1, element.clientWidth / BOARD_WIDTH)));
    return shown && showOutputs(element, editing, shown.take, shown.outputs);
  }, [shown?.take]);
  const varies = step.blocks.some(({ question }) => question?.numbers.length || question?.versions[1]);
  const faults = step.blocks.flatMap(({ id }) => shown?.found[id]?.faults.find(({ stops }) => stops) ?? []);
  return (
    <aside class="to-student-view" aria-label="As a student sees it" aria-busy={!editing.isShown}>
      <header>
        <b class="to-heading">As a student sees it</b>
        {varies && (
          <Press kind="small" onPress={() => editing.anotherStudent()}>
            Another student
          </Press>
        )}
      </header>
      {!shown && <p class="to-waiting">Getting it ready…</p>}
      <div class={shown?.step === step.id ? "" : "to-stale"}>
        <div class="to-text" dangerouslySetInnerHTML={{ __html: shown?.text ?? "" }} />
        <div ref={holder} />
        {faults.map(({ text }) => (
          <p class="to-closed">Not ready yet. {text}</p>
        ))}
        {shown?.conclusion && (
          <div
            class={step.blocks.length ? "to-text to-conclusion" : "to-text"}
            dangerouslySetInnerHTML={{ __html: shown.conclusion }}
          />
        )}
      </div>
    </aside>
  );
}
