// A question with a box or choices for the answer, and the replies that Python sends.

import {
  type Box,
  Button,
  classes,
  Drawing,
  Problem,
  Section,
  say,
  TextBox,
  Typeset,
  useBox,
} from "tableodds-widgets";
import type { QuestionProps, QuestionScene, Reply } from "../built/scenes";
import "./question_forms.css";

const MARKS: Partial<Record<Reply["tone"], string>> = { right: "✓ ", wrong: "✗ " };

interface FieldProps {
  scene: QuestionScene;
  box: Box;
}

function Row({ scene: { labels }, box }: FieldProps) {
  const parts = labels.map((_, place) => box.text.split(";")[place]?.replace(/^ /, "") ?? "");
  const part = (place: number): Box => ({
    text: parts[place] ?? "",
    longest: 30,
    write: (text) =>
      box.write(parts.map((old, n) => (n === place ? text.replaceAll(";", "") : old)).join("; ")),
  });
  return (
    <div class="to-row to-boxes" role="group" aria-label="Your answer">
      {labels.map((label, place) => (
        <TextBox box={part(place)} size={5}>
          {label}
        </TextBox>
      ))}
    </div>
  );
}

function Choices({ scene: { choices, entry, question, formulas }, box }: FieldProps) {
  const isSeveral = entry === "several";
  const ticked = isSeveral ? box.text.split("\n") : [box.text];
  const pick = (choice: string) =>
    box.write(
      isSeveral ? choices.filter((each) => ticked.includes(each) !== (each === choice)).join("\n") : choice,
    );
  return (
    <div role="group" aria-label={question}>
      {choices.map((choice) => (
        <label class="to-choice">
          <input
            type={isSeveral ? "checkbox" : "radio"}
            name="answer"
            checked={ticked.includes(choice)}
            onChange={() => pick(choice)}
          />
          <span>
            <Typeset text={choice} formulas={formulas} />
          </span>
        </label>
      ))}
    </div>
  );
}

function Answer(props: FieldProps) {
  const { entry, how } = props.scene;
  const field = entry === "row" ? <Row {...props} /> : <Choices {...props} />;
  return (
    <div class={entry === "number" ? "to-row" : undefined}>
      {entry === "number" ? (
        <TextBox box={props.box} size={12}>
          Your answer
        </TextBox>
      ) : (
        field
      )}
      <span class="to-small">{how}</span>
    </div>
  );
}

function More({ scene, send }: QuestionProps) {
  return (
    <div class="to-row to-more">
      {["Another like this", "Easier", "Harder"].map((label, place) => (
        <Button onPress={() => send({ do: "another", level: [1, 0, 2][place] ?? 1 })}>{label}</Button>
      ))}
      {scene.is_practice && <Button onPress={() => send({ do: "back" })}>Back to the first question</Button>}
    </div>
  );
}

export default function Question({ scene, send }: QuestionProps) {
  const [answer, reason] = [useBox("answer", scene.answer), useBox("reason", scene.reason)];
  const shown = (box: Box, kept: string) => (scene.locked ? { ...box, text: kept } : box);
  const isAsKept = answer.text.trim() === scene.answer && reason.text.trim() === scene.reason;
  const submit = (event: Event) => {
    event.preventDefault();
    send({ do: "send", answer: answer.text, reason: reason.text });
  };
  return (
    <Section
      kind={classes("to-panel to-question", scene.kind, scene.picture && "pictured")}
      label={scene.heading}
    >
      {scene.picture && <Drawing html={scene.picture} kind="to-scroll" />}
      <div class="to-asking">
        <p class="to-heading">{scene.heading}</p>
        <p class="to-asked" aria-live="polite">
          <Typeset text={scene.question} formulas={scene.formulas} terms={scene.terms} />
        </p>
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
              <Button onPress={(event) => event.detail < 2 && send({ do: "help" })}>
                {scene.help_label}
              </Button>
            )}
          </div>
        </form>
        <Problem />
        <div role="status">
          {scene.replies.map(({ tone, text }) => (
            <p class={`to-reply ${tone}`}>
              {MARKS[tone]}
              <Typeset text={text} formulas={scene.formulas} />
            </p>
          ))}
          {scene.kept && (
            <p class="to-reply">
              {isAsKept ? (
                <Typeset text={scene.kept} formulas={scene.formulas} />
              ) : (
                say("You have changed it. Press “{send_label}” to keep the new one.", {
                  send_label: scene.send_label,
                })
              )}
            </p>
          )}
        </div>
        {scene.offers_more && <More scene={scene} send={send} />}
      </div>
    </Section>
  );
}
