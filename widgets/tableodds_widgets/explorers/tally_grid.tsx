// The class's tally: a button for each outcome, and the chart that they build.

import { useRef } from "preact/hooks";
import type { TallyGridProps } from "../built/scenes";
import { Button, FileDrop, TextBox, useBox } from "../core/controls";
import { readFile } from "../core/files";
import { classes, Drawing, Fold, Problem, Section } from "../core/layout";
import { TablePreview } from "../core/table_preview";
import { say } from "../core/words";
import "./tally_grid.css";

function Taps({ scene, send, row }: TallyGridProps & { row: "results" | "predictions" }) {
  const isReal = row === "predictions" || !scene.simulated;
  return (
    <div class="to-taps" role="group" aria-label={row === "results" ? "Results" : "Predictions"}>
      {scene.outcomes.map((outcome, place) => {
        const count = scene[row][place];
        return (
          <div>
            <Button
              kind={row === "results" && "main"}
              aria-label={say("{outcome}: {count} so far", { outcome, count })}
              onPress={() => send({ do: "tap", row, place })}
            >
              {outcome}
              <small>{count ? `× ${count}` : "\u00a0"}</small>
            </Button>
            <Button
              kind="to-less"
              off={!(count && isReal)}
              aria-label={say("−1: remove one {outcome}", { outcome })}
              title={say("Remove one {outcome}", { outcome })}
              onPress={() => send({ do: "remove", row, place })}
            >
              −1
            </Button>
          </div>
        );
      })}
    </div>
  );
}

function Paste({ scene, send }: TallyGridProps) {
  const box = useBox("paste");
  const add = useRef<HTMLDivElement>(null);
  const choose = (place: number) => {
    add.current?.querySelector("button")?.focus(); // the pressed button is about to go
    send({ do: "choose", place, text: box.text });
  };
  const open = async ([file]: File[]) =>
    file && send({ do: "open_file", file: await readFile(file, scene.most_bytes) });
  if (scene.preview)
    return (
      <Fold summary="Paste results">
        <TablePreview
          scene={scene.preview}
          onCorrect={(correction) => send({ do: "correct_table", correction })}
          onKeep={() => send({ do: "keep_table" })}
          onCancel={() => send({ do: "drop_table" })}
        />
      </Fold>
    );
  return (
    <Fold summary="Paste results">
      <TextBox box={box} rows={3}>
        A list, cells from a spreadsheet, or a form's export
      </TextBox>
      <div class="to-row" ref={add}>
        <Button onPress={(event) => event.detail < 2 && send({ do: "paste", text: box.text })}>
          Add these
        </Button>
      </div>
      <div class={classes(scene.asking && "to-doubt")}>
        <p aria-live="polite">{scene.asking}</p>
        <div class="to-row">
          {scene.choices.map(({ label, detail }, place) => (
            <Button onPress={(event) => event.detail < 2 && choose(place)}>
              {label} {detail && <small>{detail}</small>}
            </Button>
          ))}
        </div>
      </div>
      <FileDrop onFiles={open}>Or drop a CSV or xlsx file:</FileDrop>
    </Fold>
  );
}

export default function TallyGrid(props: TallyGridProps) {
  const { scene, send } = props;
  const isEmpty = ![...scene.results, ...scene.predictions].some(Boolean);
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
        <Button off={isEmpty} onPress={(event) => event.detail < 2 && send({ do: "clear" })}>
          Clear
        </Button>
        <Button aria-pressed={scene.comparing} onPress={() => send({ do: "compare", on: !scene.comparing })}>
          Compare with the exact chances
        </Button>
        <Button onPress={() => send({ do: "simulate" })}>Alone? Simulate a class</Button>
      </div>
      <Paste {...props} />
      <Problem />
      <p aria-live="polite">{scene.notice}</p>
      <Drawing html={scene.chart} />
      <p role="status">{scene.verdict}</p>
    </Section>
  );
}
