// The students of one piece of set work: the list of all, and one's answers.
import { Button, DataTable } from "tableodds-widgets";
import type { Script, Sitter } from "../../built/scenes";
import { Key, QuestionCard, Said } from "../web/question_card";
import { Kept, Labelled, type TaskProps, Tick } from "./work_parts";

const WHOLE = -1;
const REOPENS_FOR = "10";

type OneProps = TaskProps & { sitter: Sitter };

function Total({ id: work, task, sitter: { id: student, name, mark, own_mark }, send }: OneProps) {
  return (
    <Kept
      label={`Your mark for ${name}, out of ${task.out_of}`}
      value={own_mark}
      placeholder={own_mark ? "" : mark}
      onKeep={(mark) => send({ do: "override", work, student, place: WHOLE, mark })}
    />
  );
}

function Extra({ id: work, sitter: { id: student, name, extra_minutes }, send }: OneProps) {
  return (
    <Kept
      type="number"
      label={`Extra minutes for ${name}`}
      value={extra_minutes || ""}
      onKeep={(text) => send({ do: "give_time", work, student, minutes: Math.round(Number(text)) })}
    />
  );
}

function Reopen({ id: work, sitter: { id: student, name, can_reopen }, send }: OneProps) {
  const reopen = () => {
    const minutes = prompt(`Reopen the test for ${name}, starting now. For how many minutes?`, REOPENS_FOR);
    if (minutes) send({ do: "reopen", work, student, minutes: Number.parseInt(minutes, 10) || 0 });
  };
  return can_reopen ? (
    <Button aria-label={`Reopen for ${name}`} onPress={reopen}>
      Reopen
    </Button>
  ) : null;
}

function Excused({ id: work, sitter: { id: student, name, is_excused }, send }: OneProps) {
  return (
    <Tick
      label={<span class="to-unseen">Excuse {name}</span>}
      on={is_excused}
      onTick={(on) => send({ do: "excuse", work, student, on })}
    />
  );
}

export function Sitters(props: TaskProps) {
  const { task, id, go } = props;
  const { kind } = task.row;
  const columns: [string, boolean, (props: OneProps) => preact.ComponentChildren][] = [
    [
      "Student",
      true,
      ({ sitter }) => (
        <Button kind="plain" onPress={() => go(id, "student", sitter.id)}>
          {sitter.name}
        </Button>
      ),
    ],
    [
      "Now",
      true,
      (one) => (
        <span class="to-row">
          {one.sitter.state} <Reopen {...one} />
        </span>
      ),
    ],
    ["Questions done", kind !== "paper", ({ sitter }) => sitter.progress],
    [`Mark out of ${task.out_of}`, kind !== "lesson", (one) => <Total key={one.sitter.id} {...one} />],
    ["Extra minutes", kind === "test", (one) => <Extra key={one.sitter.id} {...one} />],
    ["Excused", true, (one) => <Excused {...one} />],
  ];
  const shown = columns.filter(([, applies]) => applies);
  const rows = task.sitters.map((sitter) => shown.map(([, , draw]) => draw({ ...props, sitter })));
  return (
    <div class="to-list to-sitters">
      {rows.length ? (
        <DataTable header={shown.map(([name]) => name)} rows={rows} />
      ) : (
        <p>Nobody has joined yet.</p>
      )}
      {kind !== "lesson" && (
        <p class="to-small">
          Type over a mark to change it, or to enter one from paper, and press Enter. Clear it to get the
          room's mark back.
        </p>
      )}
    </div>
  );
}

export function OneStudent(props: OneProps & { script: Script }) {
  const { id: work, task, sitter, script, send } = props;
  const [student, { kind }] = [sitter.id, task.row];
  const comment = (label: string, place: number, value: string) => (
    <Labelled label={label}>
      <Kept
        kind="long"
        list="comments"
        label={label}
        value={value}
        onKeep={(text) => send({ do: "comment", work, student, place, text })}
      />
    </Labelled>
  );
  return (
    <>
      <h2>
        {sitter.name} <small>{[sitter.state, sitter.progress].filter(Boolean).join(" · ")}</small>{" "}
        <Reopen {...props} />
      </h2>
      <div class="to-row to-terms">
        {kind !== "lesson" && (
          <Labelled label={`Mark out of ${task.out_of}`}>
            <Total {...props} />
          </Labelled>
        )}
        {kind !== "paper" && (
          <Labelled label="A due time of their own">
            <Kept
              type="datetime-local"
              kind=""
              label="A due time of their own"
              value={sitter.own_due}
              onKeep={(due) => send({ do: "give_due", work, student, due })}
            />
          </Labelled>
        )}
        {kind !== "lesson" && comment("Comment on the whole", WHOLE, script.comment)}
      </div>
      <datalist id="comments">
        {script.comments.map((text) => (
          <option value={text} />
        ))}
      </datalist>
      {sitter.own_mark && script.answers.length > 0 && (
        <p>Your mark for the whole stands in the place of those below.</p>
      )}
      {script.answers.map(({ title, out_of, posed, review, notes, mark, own_mark, comment: said }, place) => {
        const heading = `Question ${place + 1}: ${title}`;
        const marking = (
          <div class="to-row to-terms">
            <Labelled label={`Mark out of ${out_of}`}>
              <Kept
                label={`Mark for question ${place + 1}`}
                value={own_mark}
                placeholder={mark}
                onKeep={(mark) => send({ do: "override", work, student, place, mark })}
              />
            </Labelled>
            {comment(`Comment on question ${place + 1}`, place, said)}
          </div>
        );
        return posed && review ? (
          <QuestionCard heading={heading} posed={posed}>
            <Said
              replies={[...review.replies, ...notes.map((text) => ({ tone: "hint" as const, text }))]}
              formulas={review.formulas}
            />
            <Key posed={posed} review={review} />
            {marking}
          </QuestionCard>
        ) : (
          <section class="to to-panel to-set" aria-label={heading}>
            <p class="to-heading">{heading}</p>
            <p>Not opened.</p>
            {marking}
          </section>
        );
      })}
    </>
  );
}
