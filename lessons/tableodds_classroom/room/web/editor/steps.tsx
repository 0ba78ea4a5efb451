// The lesson's steps, to choose from and to reorder, and the taking of steps from another lesson.

import { useState } from "preact/hooks";
import type { DraftStep } from "../../../built/editor_calls";
import { copied, move, newStep } from "./blanks";
import { call, why } from "./calls";
import { type Editing, useEditing } from "./editing";
import { Change, Dialog, Press, Words } from "./fields";

const MOST_STEPS = 40;

const firstWords = ({ blocks, text }: DraftStep) =>
  (blocks[0]?.question?.text || text).replace(/\*\*|\\|!\[.*\)|\]\(#[\w-]+\)/g, "");
const shortened = (text: string, most: number) =>
  text.length > most ? `${text.slice(0, most).replace(/\s+\S*$/, "")}…` : text;

export const faultsIn = (step: DraftStep, found: NonNullable<Editing["shown"]>["found"] = {}) =>
  [step, ...step.blocks].flatMap(({ id }) => found[id]?.faults ?? []).filter(({ stops }) => stops);

function addAfterThis(editing: Editing, steps: DraftStep[]): void {
  editing.draft.steps.splice(editing.draft.steps.indexOf(editing.step) + 1, 0, ...steps);
  editing.turnTo(steps[0]?.id ?? "");
}

function Taking({ onClose }: { onClose: () => void }) {
  const editing = useEditing();
  const [steps, setSteps] = useState<DraftStep[] | string>([]);
  const [taken, setTaken] = useState<string[]>([]);
  const fetchSteps = (source: string) => {
    setSteps("Fetching its steps…");
    setTaken([]);
    call({ do: "steps_of", key: editing.standing.key, source }).then(setSteps, (error) =>
      setSteps(why(error)),
    );
  };
  const listed = typeof steps === "string" ? [] : steps;
  const take = () => {
    const hasTicket = editing.draft.steps.some((step) =>
      step.blocks.some((each) => each.question?.is_ticket),
    );
    addAfterThis(
      editing,
      copied(
        listed.filter(({ id }) => taken.includes(id)),
        hasTicket,
      ),
    );
    onClose();
  };
  return (
    <Dialog title="Take steps from another lesson" onClose={onClose}>
      <select aria-label="The lesson" onChange={(event) => fetchSteps(event.currentTarget.value)}>
        <option value="" selected disabled>
          Choose a lesson…
        </option>
        {editing.sources.lessons.map(([source, title]) => (
          <option value={source}>{title}</option>
        ))}
      </select>
      <p role="status">{typeof steps === "string" && steps}</p>
      <div class="to-edit-taking">
        {listed.map((step) => (
          <label class="to-field" key={step.id}>
            <input
              type="checkbox"
              onChange={({ currentTarget: { checked } }) =>
                setTaken(checked ? [...taken, step.id] : taken.filter((id) => id !== step.id))
              }
            />
            <span>
              <b>{step.title}</b> <small>{shortened(firstWords(step), 90)}</small>
            </span>
          </label>
        ))}
      </div>
      <p class="to-row">
        <Change
          kind="main"
          off={!taken.length || editing.draft.steps.length + taken.length > MOST_STEPS}
          onPress={take}
        >
          Add them after step {editing.draft.steps.indexOf(editing.step) + 1}
        </Change>
        <Press onPress={onClose}>Cancel</Press>
      </p>
    </Dialog>
  );
}

export function Steps() {
  const editing = useEditing();
  const { steps } = editing.draft;
  const [isTaking, setTaking] = useState(false);
  const [dragged, drag] = useState(-1);
  const choose = (step: string) => {
    editing.turnTo(step);
    const form = document.querySelector(".to-step-form");
    // On a phone the form is under this list.
    if (form && form.getBoundingClientRect().top > innerHeight / 2) form.scrollIntoView();
  };
  const add = () => {
    addAfterThis(editing, [newStep()]);
    setTimeout(() => document.querySelector<HTMLElement>(".to-step-form input[type=text]")?.focus());
  };
  return (
    <nav class="to-edit-steps" aria-label="Steps">
      <ol>
        {steps.map((step, n) => (
          <li
            key={step.id}
            draggable
            onDragStart={() => drag(n)}
            onDragEnd={() => drag(-1)}
            onDragOver={(event) => dragged >= 0 && event.preventDefault()}
            onDrop={() => dragged >= 0 && editing.change(() => move(steps, dragged, n))}
          >
            <button
              type="button"
              class={step.is_hidden ? "hidden" : ""}
              aria-current={step === editing.step && "step"}
              onClick={() => choose(step.id)}
            >
              <b>{n + 1}</b>
              <span>
                {step.title || shortened(firstWords(step), 40) || "A new step"}
                {step.is_hidden && <small> (hidden)</small>}
              </span>
              {!step.is_hidden && faultsIn(step, editing.shown?.found).length > 0 && (
                <i role="img" aria-label="needs mending">
                  !
                </i>
              )}
            </button>
          </li>
        ))}
      </ol>
      <Change off={steps.length >= MOST_STEPS} onPress={add}>
        + Add a step
      </Change>
      <Press kind="small" onPress={() => setTaking(true)}>
        + Take from another lesson
      </Press>
      <p class="to-aside">A last step, “Hand in”, is added for you.</p>
      <details>
        <summary>Your note</summary>
        <Words
          of={editing.draft}
          name="note"
          label="This heads the teacher's note. Students do not see it."
          rich
          rows={4}
        />
      </details>
      {isTaking && <Taking onClose={() => setTaking(false)} />}
    </nav>
  );
}
