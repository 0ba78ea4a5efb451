// The class's tally: a button for each outcome, and the chart that they build.

import type { TallyGridProps } from "../built/scenes";
import { Button, TextBox, useBox } from "../core/controls";
import { Drawing, Fold, Problem, Section } from "../core/layout";
import "./tally_grid.css";

function Taps({ scene, send, row }: TallyGridProps & { row: "results" | "predictions" }) {
  return (
    <div class="to-taps" role="group" aria-label={row === "results" ? "Results" : "Predictions"}>
      {scene.outcomes.map((outcome, place) => {
        const count = scene[row][place];
        return (
          <Button
            kind={row === "results" && "main"}
            aria-label={`${outcome}: ${count} so far`}
            onPress={() => send({ do: "tap", row, place })}
          >
            {outcome}
            <small>{count ? `× ${count}` : "\u00a0"}</small>
          </Button>
        );
      })}
    </div>
  );
}

export default function TallyGrid(props: TallyGridProps) {
  const { scene, send } = props;
  const pasted = useBox("paste");
  return (
    <Section kind="to-panel to-grid" label="The class's tally">
      <p class="to-heading">
        {scene.simulated ? "A simulated class, not real results" : "The class's tally"}
      </p>
      <p>{scene.question}</p>
      <Fold summary="Predictions first">
        <Taps {...props} row="predictions" />
      </Fold>
      <Taps {...props} row="results" />
      <div class="to-row">
        <Button onPress={() => send({ do: "undo" })}>Undo</Button>
        <Button aria-pressed={scene.comparing} onPress={() => send({ do: "compare", on: !scene.comparing })}>
          Compare with the exact chances
        </Button>
        <Button onPress={() => send({ do: "simulate" })}>Alone? Simulate a class</Button>
      </div>
      <Fold summary="Paste results">
        <TextBox box={pasted} rows={3}>
          A list, or a column from a spreadsheet
        </TextBox>
        <Button onPress={(event) => event.detail < 2 && send({ do: "paste", text: pasted.text })}>
          Add these
        </Button>
      </Fold>
      <Problem />
      <Drawing html={scene.chart} />
      <p role="status">{`${scene.notice} ${scene.verdict}`.trim()}</p>
    </Section>
  );
}
