// An editor for any strategy, and bars of how often each try wins against the best one.

import { useRef } from "preact/hooks";
import { Button, Problem, Section, useBox, useConnection } from "tableodds-widgets";
import type { StrategyProps } from "../built/scenes";
import { Editor } from "./code_editor";
import "./strategy_lab.css";

export default function StrategyLab({ scene, send }: StrategyProps) {
  const box = useBox("code", scene.starter);
  const { link, redraw } = useConnection();
  const tried = useRef(box.text); // an error is about this code alone
  const run = () => {
    tried.current = box.text;
    send({ do: "run", code: box.text });
    redraw();
  };
  return (
    <Section kind="to-panel to-strategy" label="Your own strategy">
      <p class="to-heading">Your strategy</p>
      <Editor box={box} blamed={0} onRun={run} />
      <div class="to-row">
        <Button kind="main" onPress={run}>
          Play it against the best
        </Button>
        <Button off={box.text === scene.starter} onPress={() => box.write(scene.starter)}>
          Start the code again
        </Button>
      </div>
      {!link.busy && box.text === tried.current && <Problem />}
      <div role="status" class={link.busy ? "to-stale" : ""}>
        {scene.bars.length > 0 && <b>The chance of winning, going first, over every way the dice can fall</b>}
        {scene.bars.map(({ name, share, text }) => (
          <p class="to-strategy-bar">
            <span>{name}</span>
            <span>
              <i style={{ width: `${85 * share}%` }} /> {text}
            </span>
          </p>
        ))}
        <p>{scene.advice}</p>
      </div>
    </Section>
  );
}
