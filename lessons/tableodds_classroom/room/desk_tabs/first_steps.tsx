// What to do next with a new class. It goes once a student has begun.

import type { ComponentChildren } from "preact";
import { classes } from "tableodds-widgets";
import type { TabProps } from "./parts";
import "./first_steps.css";

export function FirstSteps({ open: { card, has_begun } }: TabProps) {
  if (has_begun || card.is_simulated) return null;
  const steps: [string, boolean, ComponentChildren][] = [
    [
      "Choose a lesson",
      Boolean(card.lesson),
      "Pick it from the list below. The Library has its note and its papers.",
    ],
    [
      "Let your students join",
      card.here > 0,
      <>
        <a href={`projector#class=${card.id}`} target="projector">
          Show the code {card.code}
        </a>{" "}
        on the projector. They type their names, or pick them from a list that you add under Students.
      </>,
    ],
    ["Start together", false, "Press Bring all here. You then see each student's step, and who is stuck."],
  ];
  const now = steps.findIndex(([, isDone]) => !isDone);
  return (
    <ol class="to-first-steps" aria-label="Your next three steps">
      {steps.map(([title, isDone, words], place) => (
        <li class={classes(isDone && "done")} aria-current={place === now && "step"}>
          <span aria-hidden="true">{isDone ? "✓" : place + 1}</span>
          <b>
            {title}
            {isDone && <span class="to-unseen"> (done)</span>}
          </b>
          <p>{words}</p>
        </li>
      ))}
    </ol>
  );
}
