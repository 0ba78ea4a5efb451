// One question of set work, on the student's page and on the desk. The room has drawn its boxes.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Formulas, Typeset } from "../../../../widgets/tableodds_widgets/core/typeset";
import type { Posed, Review } from "../../built/scenes";
import "./question_card.css";

const LONGEST_REASON = 2000;
const SIGNS: Record<string, string> = { right: "✓ ", wrong: "✗ " };

type Replies = Review["replies"];
export type Draft = Pick<Posed, "given" | "reason">;

const isTicked = ({ type }: HTMLInputElement) => type === "radio" || type === "checkbox";

interface BoxesProps {
  form: string;
  given: string[];
  onGive?: (given: string[]) => void;
  onEnter?: () => void;
}

function Boxes({ form, given, onGive, onEnter }: BoxesProps) {
  const holder = useRef<HTMLFormElement>(null);
  const boxes = () => [...(holder.current?.querySelectorAll<HTMLInputElement>("[name]") ?? [])];
  useLayoutEffect(() => {
    for (const box of boxes()) {
      const text = given[Number(box.name)] ?? "";
      if (isTicked(box)) box.checked = box.value === text;
      else if (box.value.trim() !== text.trim()) box.value = text;
      // A tick that is switched off would be too faint to read.
      if (isTicked(box))
        Object.assign(box, { ariaDisabled: String(!onGive), onclick: () => Boolean(onGive) });
      else if (box.tagName === "SELECT") box.disabled = !onGive;
      else box.readOnly = !onGive;
    }
  });
  const read = () => {
    const typed = given.map(() => "");
    for (const box of boxes()) if (box.checked || !isTicked(box)) typed[Number(box.name)] = box.value;
    onGive?.(typed);
  };
  return (
    <form
      class="to-answer-boxes"
      ref={holder}
      onInput={read}
      onSubmit={(event) => event.preventDefault()}
      onKeyDown={(event) => event.key === "Enter" && onEnter?.()}
      dangerouslySetInnerHTML={{ __html: form }}
    />
  );
}

export function Said({ replies, formulas = {} }: { replies: Replies; formulas?: Formulas }) {
  return (
    <div role="status">
      {replies.map(({ tone, text }) => (
        <p class={`to-reply ${tone}`}>
          {SIGNS[tone]}
          <Typeset text={text} formulas={formulas} />
        </p>
      ))}
    </div>
  );
}

export function Key({ posed, review }: { posed: Posed; review: Review }) {
  if (!review.key) return null;
  return (
    <div class="to-key-given">
      <p>
        <b>
          Right answer: <Typeset text={review.key} formulas={review.formulas} />
        </b>
      </p>
      <p>
        <Typeset text={review.solution} formulas={review.formulas} />
      </p>
      {review.solved.length > 0 && <Boxes form={posed.form} given={review.solved} />}
    </div>
  );
}

interface CardProps {
  heading: string;
  posed: Posed;
  onChange?: (draft: Draft) => void;
  /** Whether its boxes take no more, although its reason may. */
  isFixed?: boolean;
  onEnter?: () => void;
  children?: ComponentChildren;
}

export function QuestionCard({ heading, posed, onChange, isFixed, onEnter, children }: CardProps) {
  const { given, reason, form } = posed;
  const onGive = onChange && !isFixed ? (given: string[]) => onChange({ given, reason }) : undefined;
  return (
    <section class={`to to-panel to-question to-set ${posed.picture && "pictured"}`} aria-label={heading}>
      {posed.picture && <div class="to-drawing" dangerouslySetInnerHTML={{ __html: posed.picture }} />}
      <div class="to-asking">
        <p class="to-heading">{heading}</p>
        <p class="to-asked">
          <Typeset text={posed.question} formulas={posed.formulas} />
        </p>
        {form && <Boxes form={form} given={given} onGive={onGive} onEnter={onEnter} />}
        {onGive && <p class="to-small">{posed.how}</p>}
        {posed.asks_why &&
          (onChange ? (
            <label>
              {form ? "Show your working, or say how you know. Your teacher marks this." : "Your answer"}
              <textarea
                rows={3}
                maxLength={LONGEST_REASON}
                value={reason}
                onInput={(event) => onChange({ given, reason: event.currentTarget.value })}
              />
            </label>
          ) : reason ? (
            <blockquote class="to-written">{reason}</blockquote>
          ) : (
            <p class="to-written">
              <i>Nothing is written.</i>
            </p>
          ))}
        {children}
      </div>
    </section>
  );
}
