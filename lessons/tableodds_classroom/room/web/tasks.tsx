// The set work on a student's home page. What there is to do comes before today's lesson.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../../../widgets/tableodds_widgets/core/words";
import type { TaskCard } from "../../built/scenes";
import type { Line } from "./line";
import { LONGEST_WAIT_MS, zoneNote } from "./zones";
import "./tasks.css";

const KINDS = { lesson: "Lesson", homework: "Homework", test: "Test", paper: "On paper" };
const AGAIN_MS = 2000;

function Card({ task }: { task: TaskCard }) {
  const when = task.opens
    ? say("Opens {opens}", { opens: task.opens })
    : task.due && say("{which} {due}", { which: task.is_overdue ? "Was due" : "Due", due: task.due });
  const inside = (
    <>
      <small>{KINDS[task.kind]}</small>
      <b>{task.title}</b>
      <span class={task.is_overdue ? "overdue" : ""}>{when}</span>
      <strong>{task.outcome}</strong>
    </>
  );
  return <li class={task.kind}>{task.link ? <a href={task.link}>{inside}</a> : <div>{inside}</div>}</li>;
}

function List({ heading, tasks }: { heading: string; tasks: TaskCard[] }) {
  if (!tasks.length) return null;
  return (
    <section class="to-tasks" aria-label={heading}>
      <h2>
        {heading} <small>{zoneNote(tasks.find(({ due, opens }) => due || opens)?.zone ?? "")}</small>
      </h2>
      <ul>
        {tasks.map((task) => (
          <Card task={task} />
        ))}
      </ul>
    </section>
  );
}

/** It asks again whenever one of `changes` does, and when some work opens or closes. */
export function Tasks({
  line,
  changes,
  children,
}: {
  line: Line;
  changes: unknown[];
  children: ComponentChildren;
}) {
  const [tasks, setTasks] = useState<TaskCard[]>([]);
  const [turn, again] = useState({});
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const later = (wait: number) => (timer = setTimeout(() => again({}), wait));
    line.ask<{ tasks: TaskCard[] }>({ do: "tasks" }).then(
      ({ tasks }) => {
        setTasks(tasks);
        later(Math.min(LONGEST_WAIT_MS, ...tasks.map((each) => each.holds_for + 1)));
      },
      () => later(AGAIN_MS),
    );
    return () => clearTimeout(timer);
  }, [turn, ...changes]);
  return (
    <>
      <List heading="To do" tasks={tasks.filter((each) => each.is_to_do)} />
      {children}
      <List heading="Your earlier work" tasks={tasks.filter((each) => !each.is_to_do).reverse()} />
    </>
  );
}
