// What the pictures with blanks share: the words round them, and a blank to type in.

import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FillFrame, Slot } from "../built/scenes";
import { Button, useBox } from "../core/controls";
import { classes, type Parent, Problem, Section } from "../core/layout";
import { Typeset } from "../core/typeset";
import { say } from "../core/words";
import "./fill_in.css";

export type Send = (
  action:
    | { do: "enter"; name: string; text: string }
    | { do: "show_one" }
    | { do: "help" }
    | { do: "restart" },
) => void;

const MARKS = { right: "✓", wrong: "✗", unclear: "?", "": "" };
const TYPING = "input.to-blank, select.to-blank";

export const tinted = (token: string) => ({ "--tint": `var(--to-${token})` });
export const isOpen = ({ state }: Slot) => state === "open" || state === "wrong";
/** A rounded answer brings its own sign. */
export const equals = ({ text }: Slot) => (text.startsWith("≈") ? "" : "=");
export const isKnown = ({ state }: Slot) => state === "right" || state === "given";

/** Follows the width of the element that holds the returned ref. */
export function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const [area, [width, setWidth]] = [useRef<HTMLDivElement>(null), useState(0)];
  useLayoutEffect(() => {
    const measure = () => setWidth(area.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (area.current) observer.observe(area.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [area, width];
}

interface BlankProps {
  slot: Slot;
  send: Send;
  choices?: string[];
}

/** An entry goes when Enter is pressed or the blank is left. */
function Entry({ slot, send, choices }: BlankProps) {
  const [kept, start] = [useBox("blank"), `${slot.name}=`]; // so that a reload keeps what is typed
  const [draft, setDraft] = useState(kept.text.startsWith(start) ? kept.text.slice(start.length) : slot.text);
  const sent = useRef(slot.text);
  const submit = (text: string) => {
    if (text.trim()) send({ do: "enter", name: slot.name, text });
    sent.current = text;
  };
  // Only the latest mistake is marked, so an earlier one must not stay as if it were right.
  useLayoutEffect(() => {
    if (slot.state === "open" && draft === sent.current) setDraft("");
  }, [slot.state]);
  const isWrong = slot.state === "wrong" && draft === sent.current;
  const shared = {
    class: classes("to-blank", isWrong ? "wrong" : "open"),
    value: draft,
    "aria-label": slot.name,
    "aria-invalid": isWrong,
    "data-home": true,
    onInput: (event: { currentTarget: { value: string } }) => {
      setDraft(event.currentTarget.value);
      kept.write(start + event.currentTarget.value);
    },
    // Turning to another window is not an answer.
    onBlur: () => draft !== sent.current && document.hasFocus() && submit(draft),
    onKeyDown: (event: KeyboardEvent) => event.key === "Enter" && submit(draft),
  };
  if (!choices?.length) {
    return (
      <input type="text" placeholder="?" autocomplete="off" enterkeyhint="done" maxLength={60} {...shared} />
    );
  }
  return (
    <select {...shared}>
      <option value="">?</option>
      {choices.map((choice) => (
        <option value={choice}>{choice}</option>
      ))}
    </select>
  );
}

export function Blank(props: BlankProps) {
  const { state, text, name } = props.slot;
  if (isOpen(props.slot)) return <Entry key={name} {...props} />;
  return <span class={`to-blank ${state}`}>{text || "?"}</span>;
}

/** A line of working that ends in a blank, or in its answer. */
export function Working({ slot, send, children }: Parent & { slot?: Slot | null; send: Send }) {
  if (!slot || slot.state === "waiting") return <p class="to-fill-working">{children}</p>;
  return (
    <p class="to-fill-working">
      {children} {isOpen(slot) ? <Blank slot={slot} send={send} /> : <b>{slot.text}</b>}
    </p>
  );
}

export function Progress({ steps, reached }: { steps: number; reached: number }) {
  const label =
    reached < steps ? say("Step {number} of {steps}", { number: reached + 1, steps }) : "Finished";
  return (
    <span class="to-fill-progress" role="img" aria-label={label}>
      {Array.from({ length: steps }, (_, step) => (
        <i class={classes(step < reached && "done", step === reached && "now")} />
      ))}
    </span>
  );
}

interface FrameProps extends Parent {
  kind: string;
  label: string;
  frame: FillFrame;
  send: Send;
  /** Whether there is a blank to type in. */
  checks: boolean;
  buttons?: ComponentChildren;
  /** Goes with the reply. */
  aside?: ComponentChildren;
}

export function Frame({ kind, label, frame, send, checks, buttons, aside, children }: FrameProps) {
  // Leaving a blank sends it. On some phones a tap on a button leaves nothing, so this does.
  const check = ({ currentTarget }: MouseEvent) => {
    const blanks = [
      ...((currentTarget as Element).closest("section")?.querySelectorAll<HTMLInputElement>(TYPING) ?? []),
    ];
    for (const blank of blanks) blank.blur();
    (blanks.find((blank) => blank.value) ?? blanks[0])?.focus();
  };
  return (
    <Section kind={`to-fill-in ${kind}`} label={frame.heading || label}>
      {frame.heading && <p class="to-heading">{frame.heading}</p>}
      {frame.question && (
        <p class="to-fill-question">
          <Typeset text={frame.question} formulas={frame.formulas} />
        </p>
      )}
      <p class="to-fill-prompt" aria-live="polite">
        {frame.steps > 0 && <Progress steps={frame.steps} reached={frame.reached} />}
        <span>{frame.prompt}</span>
      </p>
      {children}
      <div class={classes("to-fill-reply", frame.reply && frame.tone)} role="status">
        {frame.reply && (
          <p>
            <b>{MARKS[frame.tone]}</b> {frame.reply}
          </p>
        )}
        {aside}
      </div>
      <div aria-live="polite">
        {frame.hints.map((hint) => (
          <p class="to-fill-hint">
            <Typeset text={hint} formulas={frame.formulas} />
          </p>
        ))}
      </div>
      <Problem />
      <div class="to-row">
        {checks && (
          <Button kind="main" onPress={check}>
            Check
          </Button>
        )}
        {buttons}
        {frame.can_show && frame.reached < frame.steps && (
          <Button onPress={() => send({ do: "show_one" })}>Show me one</Button>
        )}
        {frame.help_label && (
          <Button onPress={(event) => event.detail < 2 && send({ do: "help" })}>{frame.help_label}</Button>
        )}
        {frame.can_restart && <Button onPress={() => send({ do: "restart" })}>Start again</Button>}
      </div>
    </Section>
  );
}
