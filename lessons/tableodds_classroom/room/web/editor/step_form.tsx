// The form of the step that is open: its words, and what it holds.

import type { Activity, Block, DraftStep, Question, Tried } from "../../../built/editor_calls";
import { ACTIVITIES, ActivityForm } from "./activity_form";
import { copied, move, newActivity, newId, newQuestion } from "./blanks";
import { useEditing } from "./editing";
import { Change, Flag, Line, Words } from "./fields";
import { pairs } from "./luck_form";
import { blanksOf, QUESTIONS, QuestionForm } from "./question_form";
import { Toolbar } from "./toolbar";
import { Translating } from "./translating";

const MOST_BLOCKS = 6;
const ALL_ACTIVITIES: Record<string, string> = Object.assign(
  { ours: "One of ours" },
  ...Object.values(ACTIVITIES),
);

export function Faults({ tried }: { tried?: Tried }) {
  return (
    <div role="status">
      {tried?.faults.map(({ text, stops }) => (
        <p class={stops ? "to-fault" : "to-fault mild"}>{text}</p>
      ))}
    </div>
  );
}

function BlockForm({ step, block, place }: { step: DraftStep; block: Block; place: number }) {
  const tried = useEditing().shown?.found[block.id];
  const { question, activity } = block;
  const kinds: Record<string, string> = question ? { ...QUESTIONS, ours: "One of ours" } : ALL_ACTIVITIES;
  const title = `${question ? "Question" : "Activity"}: ${kinds[(question ?? activity)?.kind ?? ""]}`;
  return (
    <section
      class={question ? "to-edit-block" : "to-edit-block activity"}
      aria-label={title}
      id={block.id}
      data-blanks={question && blanksOf(question).join(" ")}
    >
      <header>
        <h3>{title}</h3>
        {step.blocks.length > 1 &&
          [-1, 1].map((by) => (
            <Change
              kind="small quiet"
              label={by < 0 ? "Move it up" : "Move it down"}
              off={!step.blocks[place + by]}
              onPress={() => move(step.blocks, place, place + by)}
            >
              {by < 0 ? "↑" : "↓"}
            </Change>
          ))}
        <Change kind="small quiet" onPress={() => step.blocks.splice(place, 1)}>
          Remove
        </Change>
      </header>
      {question && <QuestionForm question={question} tried={tried} />}
      {activity && <ActivityForm activity={activity} />}
      <Faults tried={tried} />
    </section>
  );
}

function Adding({ step }: { step: DraftStep }) {
  const editing = useEditing();
  const add = (block: Pick<Block, "question" | "activity">, event: Event) => {
    const id = newId();
    (event.currentTarget as HTMLElement).closest("details")?.removeAttribute("open");
    editing.change(() => step.blocks.push({ id, translations: {}, ...block }));
    setTimeout(() =>
      document.getElementById(id)?.querySelector<HTMLElement>("textarea, input, select")?.focus(),
    );
  };
  const tile = (words: string, block: () => Pick<Block, "question" | "activity">) => (
    <button type="button" class="to-button small" onClick={(event) => add(block(), event)}>
      {words}
    </button>
  );
  if (step.blocks.length >= MOST_BLOCKS) return <p class="to-aside">This step is full. Add another.</p>;
  return (
    <div class="to-edit-adding">
      <details name="adding">
        <summary class="to-button">+ Add a question</summary>
        <div class="to-edit-line">
          {pairs<Question["kind"]>(QUESTIONS).map(([kind, words]) =>
            tile(words, () => ({ question: newQuestion(kind) })),
          )}
        </div>
      </details>
      <details name="adding">
        <summary class="to-button">+ Add an activity</summary>
        {Object.entries(ACTIVITIES).map(([group, kinds]) => (
          <>
            <b>{group}</b>
            <div class="to-edit-line">
              {pairs<Activity["kind"]>(kinds).map(([kind, words]) =>
                tile(words, () => ({ activity: newActivity(kind) })),
              )}
            </div>
          </>
        ))}
      </details>
    </div>
  );
}

export function StepForm() {
  const editing = useEditing();
  const { step, draft } = editing;
  const place = draft.steps.indexOf(step);
  const isFirst = step === draft.steps.find((each) => !each.is_hidden);
  const copy = () => {
    const [twin] = copied([step], true) as [DraftStep];
    draft.steps.splice(place + 1, 0, twin);
    editing.turnTo(twin.id);
  };
  const remove = () => {
    draft.steps.splice(place, 1);
    editing.turnTo((draft.steps[place] ?? draft.steps.at(-1))?.id ?? "");
  };
  return (
    <section class="to-step-form" aria-label={`Step ${place + 1}`}>
      <Toolbar />
      <div key={step.id}>
        <header>
          <h2>Step {place + 1}</h2>
          <Change kind="small quiet" off={!place} onPress={() => move(draft.steps, place, place - 1)}>
            ↑ Earlier
          </Change>
          <Change
            kind="small quiet"
            off={!draft.steps[place + 1]}
            onPress={() => move(draft.steps, place, place + 1)}
          >
            ↓ Later
          </Change>
          <Change kind="small quiet" onPress={copy}>
            Duplicate
          </Change>
          <Change kind="small quiet" off={draft.steps.length < 2} onPress={remove}>
            Delete
          </Change>
          <Flag of={step} name="is_hidden" label="Hide" />
        </header>
        <Line
          of={step}
          name="title"
          label="Heading"
          longest={80}
          hint={isFirst ? "The lesson's title heads this step" : ""}
        />
        <Words of={step} name="text" label="Text" rich rows={3} then={() => (step.paper_text = undefined)} />
        <Faults tried={editing.shown?.found[step.id]} />
        {step.blocks.map((block, n) => (
          <BlockForm key={block.id} step={step} block={block} place={n} />
        ))}
        <Adding step={step} />
        <Words
          of={step}
          name="conclusion"
          label="What they read once they have finished (optional)"
          rich
          rows={2}
          then={() => (step.paper_conclusion = undefined)}
        />
        <Translating step={step} isFirst={isFirst} />
      </div>
    </section>
  );
}
