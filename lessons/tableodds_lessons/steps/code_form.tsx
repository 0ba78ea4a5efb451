// A Python task: an editor, and what the checks made of the code.

import { useRef } from "preact/hooks";
import {
  Button,
  Drawing,
  type Formulas,
  inOwnWords,
  Problem,
  Section,
  say,
  Typeset,
  useBox,
  useConnection,
} from "tableodds-widgets";
import type { CheckRow, CodeProps, RunScene } from "../built/scenes";
import { Editor } from "./code_editor";
import "./code_form.css";

/** Text in which backticks mark code. */
function Words({ text, formulas = {} }: { text: string; formulas?: Formulas }) {
  return (
    <span translate={false}>
      {inOwnWords(text)
        .split(/`([^`]+)`/)
        .map((part, place) =>
          place % 2 ? <code>{part}</code> : <Typeset text={part} formulas={formulas} />,
        )}
    </span>
  );
}

function Tried({ check }: { check: CheckRow }) {
  return check.is_right ? (
    <li class="right">
      <b role="img" aria-label="Passed">
        ✓
      </b>
      <span>
        <code>{check.call}</code> gave <code>{check.got}</code>
      </span>
    </li>
  ) : (
    <li class="wrong">
      <b role="img" aria-label="Failed">
        ✗
      </b>
      <dl>
        <dt>Call</dt>
        <dd>
          <code>{check.call}</code>
        </dd>
        <dt>Expected</dt>
        <dd>
          <code>{check.expected}</code>
        </dd>
        <dt>Got</dt>
        <dd>{check.got ? <code>{check.got}</code> : "no answer"}</dd>
      </dl>
    </li>
  );
}

function Result({ run, isStale }: { run: RunScene; isStale: boolean }) {
  const tone = isStale ? "unclear" : run.is_right ? "right" : "wrong";
  return (
    <>
      <p class={`to-reply ${tone}`}>
        {isStale ? "You have changed the code since this run. Press Run to check it." : run.verdict}
      </p>
      {run.checks.length > 0 && (
        <ul class="to-checks">
          {run.checks.map((check) => check.is_right && <Tried check={check} />)}
          {run.unlisted > 0 && (
            <li class="right">
              <b aria-hidden="true">✓</b>
              {say("{unlisted} more passed", { unlisted: run.unlisted })}
            </li>
          )}
          {run.checks.map((check) => !check.is_right && <Tried check={check} />)}
        </ul>
      )}
      {run.advice && (
        <p class="to-reply wrong">
          <Words text={run.advice} />
        </p>
      )}
      {run.printed && (
        <>
          <p class="to-small">Printed{run.checks.length > 0 && ", up to the last call shown"}:</p>
          <Listing label="Printed" text={run.printed} />
        </>
      )}
    </>
  );
}

function Listing({ label, text }: { label: string; text: string }) {
  return (
    <pre role="group" aria-label={label} tabIndex={0}>
      {text}
    </pre>
  );
}

export default function Code({ scene, send }: CodeProps) {
  const box = useBox("code", scene.code);
  const { link, redraw } = useConnection();
  const isRunning = useRef(false);
  isRunning.current &&= link.busy;
  const run = () => {
    if (isRunning.current) return;
    send({ do: "run", code: box.text });
    isRunning.current = true;
    redraw();
  };
  const isStale = scene.run?.code !== box.text;
  const said = (text: string, tone: string) =>
    text && (
      <p class={`to-reply ${tone}`}>
        <Words text={text} formulas={scene.formulas} />
      </p>
    );
  return (
    <Section kind="to-panel to-question to-code" label={scene.heading}>
      <p class="to-heading">{scene.heading}</p>
      <p>
        <Words text={scene.question} formulas={scene.formulas} />
      </p>
      {scene.picture && <Drawing html={scene.picture} kind="to-scroll" />}
      <Editor box={box} blamed={isStale ? 0 : (scene.run?.line ?? 0)} onRun={run} />
      <div class="to-row">
        <Button kind="main" data-home off={isRunning.current} onPress={run}>
          Run
        </Button>
        {scene.help_label && (
          <Button onPress={(event) => event.detail < 2 && send({ do: "help" })}>{scene.help_label}</Button>
        )}
        <Button off={box.text === scene.starter} onPress={() => send({ do: "start_again", code: box.text })}>
          Start the code again
        </Button>
        {scene.can_bring_back && (
          <Button onPress={(event) => event.detail < 2 && send({ do: "bring_back", code: box.text })}>
            Bring my code back
          </Button>
        )}
      </div>
      <Problem />
      <div role="status" aria-atomic="false">
        {said(scene.notice, "unclear")}
        {scene.run && <Result run={scene.run} isStale={isStale} />}
        {said(scene.done, "right")}
        {scene.hints.map((hint) => said(hint, "hint"))}
        {scene.model && <Listing label="The solution's code" text={scene.model} />}
      </div>
    </Section>
  );
}
