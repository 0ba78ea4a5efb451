// The Set work tab: all that is set, and the frame round one piece of it.
import { useState } from "preact/hooks";
import { Button, DataTable } from "tableodds-widgets";
import type { Terms } from "../../built/scenes";
import { ownZone } from "../web/zones";
import { Sure, type TabProps } from "./parts";
import { WorkForm } from "./work_form";
import { Kept, KINDS, type TaskProps, type WorkProps } from "./work_parts";
import { Marking, OneQuestion, Questions } from "./work_questions";
import { OneStudent, Sitters } from "./work_students";
import { TermsFields } from "./work_terms";
import "./work.css";

function List({ work: { rows }, go }: WorkProps) {
  const cells = rows.map((row) => [
    <Button kind="plain" onPress={() => go(row.id)}>
      {row.title}
    </Button>,
    KINDS[row.kind],
    row.who,
    row.due,
    row.progress,
    row.to_mark ? (
      <Button kind="main" onPress={() => go(row.id, "questions")}>
        {row.to_mark} to mark
      </Button>
    ) : (
      row.kind !== "lesson" && (row.is_released ? "Released" : "Not released")
    ),
  ]);
  return (
    <>
      <p class="to-row">
        <Button kind="main" onPress={() => go("new")}>
          Set new work
        </Button>
        <span>Students find it on their class page. The gradebook counts what is set here.</span>
      </p>
      {rows.length > 0 && (
        <div class="to-list to-results">
          <DataTable header={["Work", "Kind", "For", "Due", "So far", "Marks"]} rows={cells} />
        </div>
      )}
    </>
  );
}

function Change({ id: work, task, work: { pupils }, send }: TaskProps) {
  const known = task.terms.students?.filter((student) => pupils.some(({ id }) => id === student));
  const [terms, setTerms] = useState<Terms>({
    ...task.terms,
    students: known,
    zone: task.terms.zone || ownZone(),
  });
  const submit = (event: Event) => {
    event.preventDefault();
    send({ do: "change_work", work, terms });
  };
  return (
    <form class="to-work-form" onSubmit={submit}>
      <TermsFields
        kind={task.row.kind}
        terms={terms}
        pupils={pupils}
        change={(changes) => setTerms({ ...terms, ...changes })}
      />
      <p class="to-row">
        <Button type="submit" kind="main">
          Save the changes
        </Button>
        <Sure
          question={`Delete “${task.row.title}” (${task.row.progress})? ${task.row.kind === "lesson" ? "Students keep their work." : "Its answers and marks go with it."}`}
          onSure={() => send({ do: "delete_work", work })}
        >
          Delete it
        </Sure>
      </p>
    </form>
  );
}

function Controls({ id: work, task, send }: TaskProps) {
  const { kind, is_released, to_mark } = task.row;
  const unfinished = {
    homework: `${task.still_open} have not finished it, and it closes for all but those with a later time of their own.`,
    test: `${task.still_open} have not finished it. Whoever is sitting it goes on. Whoever has not started is missing, until you give them a due time of their own.`,
  }[kind as string];
  const warnings = [
    task.still_open > 0 && unfinished,
    to_mark > 0 && `${to_mark} written reasons are not marked yet.`,
  ];
  return (
    <div class="to-row">
      {kind === "test" && (
        <>
          <Button
            kind="to-pausing"
            aria-pressed={task.is_paused}
            onPress={() => send({ do: "pause_test", work, on: !task.is_paused })}
          >
            {task.is_paused ? "Paused. Press to go on" : "Pause the test"}
          </Button>
          <span class="to-field">
            Extra minutes for those sitting
            <Kept
              type="number"
              label="Extra minutes for those sitting"
              value={task.extra_minutes || ""}
              onKeep={(text) =>
                send({ do: "give_time", work, student: 0, minutes: Math.round(Number(text)) })
              }
            />
          </span>
        </>
      )}
      {kind !== "lesson" &&
        (is_released ? (
          <Button aria-pressed onPress={() => send({ do: "release", work, on: false })}>
            Released. Press to hide
          </Button>
        ) : (
          <Sure
            question={["Show students their marks, the solutions and your comments?", ...warnings]
              .filter(Boolean)
              .join("\n\n")}
            onSure={() => send({ do: "release", work, on: true })}
          >
            Release marks and solutions
          </Sure>
        ))}
    </div>
  );
}

function Part(props: TaskProps) {
  const { part, place, questions, reading, script, sitters, changes } = props.task;
  const [[sitter], result] = [sitters, questions[place]];
  if (part === "change") return <Change {...props} />;
  if (script && sitter) return <OneStudent key={sitter.id} {...props} sitter={sitter} script={script} />;
  if (reading) return <Marking key={`${place} ${reading.student}`} {...props} reading={reading} />;
  if (part === "mark") return <p>Nobody who has finished has written a reason for this question.</p>;
  if (part === "question" && result) return <OneQuestion {...props} result={result} />;
  if (part === "questions") return <Questions {...props} />;
  if (part !== "record") return <Sitters {...props} />;
  const rows = changes.map(({ when, who, question, what }) => [when, who, question, what]);
  return (
    <div class="to-list">
      <DataTable header={["When", "For", "Question", "Change"]} rows={rows} />
    </div>
  );
}

function Task(props: TaskProps) {
  const { task, id, go } = props;
  const hasQuestions = task.row.kind === "homework" || task.row.kind === "test";
  const marking = task.row.to_mark ? ` (${task.row.to_mark} to mark)` : "";
  const parts = {
    "": "Students",
    ...(hasQuestions && { questions: `Questions${marking}` }),
    record: "Record",
    change: "Change",
  };
  const current = { student: "", question: "questions", mark: "questions" }[task.part] ?? task.part;
  return (
    <>
      <div class="to-row to-task-head">
        <Button onPress={() => go()}>← All work</Button>
        <h2>{task.row.title}</h2>
        <span>
          {task.about} <b>{task.row.progress}.</b>
        </span>
      </div>
      <div class="to-row to-task-bar">
        <div class="to-row" role="group" aria-label="This work">
          {Object.entries(parts).map(([name, label]) => (
            <Button aria-pressed={name === current} onPress={() => go(id, name)}>
              {label}
            </Button>
          ))}
        </div>
        <Controls {...props} />
      </div>
      <Part {...props} />
    </>
  );
}

export function WorkTab(tab: TabProps) {
  const { work, card } = tab.open;
  if (!work) return null;
  const go: WorkProps["go"] = (...where) =>
    tab.send({
      do: "look",
      class_id: card.id,
      tab: "work",
      exhibit: where.filter((each) => each !== "").join("-"),
    });
  const props = { ...tab, work, go };
  if (work.task) return <Task key={work.task.row.id} {...props} task={work.task} id={work.task.row.id} />;
  return work.menus ? <WorkForm {...props} menus={work.menus} /> : <List {...props} />;
}
