// A question with a box or choices for the answer, and the replies that Python sends.

import { type Box, Button, Problem, Section, TextBox, useBox } from "tableodds-widgets";
import type { QuestionProps, QuestionScene, Reply } from "../built/scenes";
import "./question_forms.css";

const MARKS: Partial<Record<Reply["tone"], string>> = { right: "✓ ", wrong: "✗ " };

function Answer({ scene, box }: { scene: QuestionScene; box: Box }) {
  if (!scene.choices.length) {
    return (
      <div class="to-row">
        <TextBox box={box} size={12}>
          Your answer
        </TextBox>
        <span class="to-small">{scene.how}</span>
      </div>
    );
  }
  return (
    <div role="radiogroup" aria-label={scene.question}>
      {scene.choices.map((choice) => (
        <label class="to-choice">
          <input
            type="radio"
            name="answer"
            checked={choice === box.text}
            onChange={() => box.write(choice)}
          />
          {choice}
        </label>
      ))}
    </div>
  );
}

export default function Question({ scene, send }: QuestionProps) {
  const [answer, reason] = [useBox("answer", scene.answer), useBox("reason", scene.reason)];
  const shown = (box: Box, kept: string) => (scene.locked ? { ...box, text: kept } : box);
  const submit = (event: Event) => {
    event.preventDefault();
    send({ do: "send", answer: answer.text, reason: reason.text });
  };
  return (
    <Section kind={`to-panel to-question ${scene.kind}`} label={scene.heading}>
      <p class="to-heading">{scene.heading}</p>
      <p>{scene.question}</p>
      <form onSubmit={submit}>
        <fieldset disabled={scene.locked}>
          {scene.asks && <Answer scene={scene} box={shown(answer, scene.answer)} />}
          {scene.reason_label && (
            <TextBox box={shown(reason, scene.reason)} rows={scene.asks ? 2 : 4}>
              {scene.reason_label}
            </TextBox>
          )}
        </fieldset>
        <div class="to-row">
          {scene.send_label && (
            <Button type="submit" kind="main">
              {scene.send_label}
            </Button>
          )}
          {scene.help_label && (
            <Button onPress={(event) => event.detail < 2 && send({ do: "help" })}>{scene.help_label}</Button>
          )}
        </div>
      </form>
      <Problem />
      <div role="status">
        {scene.replies.map(({ tone, text }) => (
          <p class={`to-reply ${tone}`}>{(MARKS[tone] ?? "") + text}</p>
        ))}
      </div>
    </Section>
  );
}
