// A table's rows as they were read, for the teacher to correct before anything is kept.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Correction, PreviewOption, PreviewRow, PreviewScene } from "../built/scenes";
import { Button, useChosen } from "./controls";
import { classes } from "./layout";
import { say } from "./words";
import "./table_preview.css";

interface Correcting {
  scene: PreviewScene;
  onCorrect: (correction: Correction) => void;
}

interface PickerProps {
  label: string;
  value: string;
  options: PreviewOption[];
  onChange: (value: string) => void;
}

function Picker({ options, ...setting }: PickerProps) {
  const [chosen, choose] = useChosen(setting);
  return (
    <select aria-label={setting.label} value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
      {options.map(({ value, label }) => (
        <option value={value}>{label}</option>
      ))}
    </select>
  );
}

function Line({ row, scene, onCorrect }: Correcting & { row: PreviewRow }) {
  const [counts, choose] = useChosen({
    label: say("Use line {line}", { line: row.line }),
    value: row.state === "taken",
    onChange: (on) => onCorrect({ what: on ? "keep" : "skip", value: "", place: row.line }),
  });
  const isInBody = row.state === "taken" || row.state === "left";
  return (
    <tr class={classes(row.state, row.is_asked && "asked")}>
      <th scope="row">
        {isInBody ? (
          <label>
            <input
              type="checkbox"
              aria-label={say("Use line {line}", { line: row.line })}
              checked={counts}
              onChange={(event) => choose(event.currentTarget.checked)}
            />
            {row.line}
          </label>
        ) : (
          <span>{row.line}</span>
        )}
      </th>
      <td class="to-read-as">{row.said}</td>
      {scene.columns.map(({ role, is_asked }, place) => (
        <td class={classes(role === "unused" && "unused", is_asked && "asked")}>
          <span title={row.cells[place]}>{row.cells[place]}</span>
        </td>
      ))}
    </tr>
  );
}

function Rows({ scene, onCorrect }: Correcting) {
  const holder = useRef<HTMLElement>(null);
  useEffect(() => {
    // Only the table scrolls, so that the question stays where it is.
    const [box, row] = [holder.current, holder.current?.querySelector<HTMLElement>("tr.asked")];
    if (box && row) box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }, [scene.question]);
  const [isWide, setWide] = useState(false);
  useEffect(() => setWide(!!holder.current && holder.current.scrollWidth > holder.current.clientWidth));
  return (
    <>
      <p class="to-small">
        Choose what each column is, and untick any line that does not belong.{" "}
        {isWide && scene.columns.length > 1 && <b>Scroll sideways for more columns.</b>} {scene.hidden}
      </p>
      <section class="to-rows" aria-label="The rows as read" ref={holder}>
        <table>
          <thead>
            <tr>
              <th scope="col">Line</th>
              <th scope="col">{scene.noun}</th>
              {scene.columns.map(({ place, letters, role, is_asked }) => (
                <th scope="col" class={classes(role === "unused" && "unused", is_asked && "asked")}>
                  <small>{say("Column {letters}", { letters })}</small>
                  <Picker
                    label={say("What column {letters} is", { letters })}
                    value={role}
                    options={scene.roles}
                    onChange={(value) => onCorrect({ what: "role", value, place })}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scene.rows.map((row) => (
              <Line key={row.line} row={row} scene={scene} onCorrect={onCorrect} />
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

type PreviewProps = Correcting & {
  onKeep: () => void;
  onCancel: () => void;
  /** Off where it follows a box that is being typed in. */
  takesFocus?: boolean;
  cancel?: string;
};

export function TablePreview({
  scene,
  onCorrect,
  onKeep,
  onCancel,
  takesFocus = true,
  cancel = "Cancel",
}: PreviewProps) {
  const whole = useRef<HTMLElement>(null);
  useEffect(() => {
    if (takesFocus) whole.current?.focus();
  }, [scene.source, takesFocus]);
  const answer = (place: number) => (event: MouseEvent) => {
    if (event.detail > 1) return; // a second click would answer the next question
    whole.current?.focus({ preventScroll: true }); // the pressed button is about to go
    onCorrect({ what: "answer", value: "", place });
  };
  return (
    <section class="to-table-preview" aria-label="Check the rows" tabIndex={-1} ref={whole}>
      <p class="to-source">
        <b>Check the rows</b> <span>{scene.source}</span>
      </p>
      <div class={classes(scene.question && "to-doubt")}>
        <p aria-live="polite">{scene.question}</p>
        <div class="to-row">
          {scene.answers.map((label, place) => (
            <Button onPress={answer(place)}>{label}</Button>
          ))}
        </div>
      </div>
      <p class="to-error" role="alert">
        {scene.problem || null}
      </p>
      <div class="to-row to-settings">
        {scene.settings.map(({ what, ...setting }) => (
          <span class="to-field" key={what}>
            {setting.label}
            <Picker {...setting} onChange={(value) => onCorrect({ what, value, place: 0 })} />
          </span>
        ))}
      </div>
      {scene.rows.length > 0 && <Rows scene={scene} onCorrect={onCorrect} />}
      <p aria-live="polite">{scene.summary}</p>
      <div class="to-row">
        {scene.button && (
          <Button kind="main" onPress={(event) => event.detail < 2 && onKeep()}>
            {scene.button}
          </Button>
        )}
        <Button onPress={onCancel}>{cancel}</Button>
        {scene.question && <span class="to-small">Answer the question above to go on.</span>}
      </div>
    </section>
  );
}
