// The teacher's page: the list of classes, or one class and its tabs.

import { useEffect, useRef } from "preact/hooks";
import { Button, Problem, Section } from "tableodds-widgets";
import type { ClassScene, DeskProps } from "../built/scenes";
import { CarnivalTab } from "./desk_tabs/carnival";
import { GradebookTab } from "./desk_tabs/gradebook";
import { Hands } from "./desk_tabs/helping";
import { Home } from "./desk_tabs/home";
import { LessonTab } from "./desk_tabs/lesson";
import { Sure, type TabProps } from "./desk_tabs/parts";
import { ResultsTab } from "./desk_tabs/results";
import { Pending, Reached } from "./desk_tabs/set_up";
import { StudentsTab } from "./desk_tabs/students";
import { TablesTab } from "./desk_tabs/tables";
import { WorkTab } from "./desk_tabs/work";
import "./desk.css";

const TABS = {
  lesson: ["Lesson", LessonTab],
  results: ["Class results", ResultsTab],
  tables: ["Tables", TablesTab],
  carnival: ["Carnival", CarnivalTab],
  work: ["Set work", WorkTab],
  students: ["Students", StudentsTab],
  gradebook: ["Gradebook", GradebookTab],
} as const;

// A link would not do, since the address's hash says which class is open.
const scrollTo = (id: string) => () => document.getElementById(id)?.scrollIntoView();

function Simulated({ open, send }: TabProps) {
  return (
    <p class="to-row to-simulated">
      <span>
        <b>All of this is simulated.</b> Try anything: no real student is here, and nothing reaches your own
        classes.
      </span>
      <Sure
        question="Delete the demonstration class? You can make it again."
        onSure={() => send({ do: "delete_class", name: open.card.name })}
      >
        Delete the demonstration
      </Sure>
    </p>
  );
}

function Knocks({ open: { knocks }, send }: TabProps) {
  const answer = (numbers: number[], on: boolean) => () => send({ do: "let_in", numbers, on });
  const plain = knocks.filter((each) => each.is_plain).map((each) => each.number);
  return (
    <div class="to-knocks" role="status">
      {plain.length > 1 && (
        <p class="to-row">
          <Button kind="main" onPress={answer(plain, true)}>
            Let in the {plain.length} whose names nobody else is using
          </Button>
        </p>
      )}
      {knocks.map(({ number, name, check, about }) => (
        <p class="to-row" key={number}>
          <span>
            <b>{name}</b> {about}. Their screen shows <b>{check}</b>.
          </span>
          <Button kind="main" aria-label={`Let in ${name}`} onPress={answer([number], true)}>
            Let in
          </Button>
          <Button aria-label={`Refuse ${name}`} onPress={answer([number], false)}>
            Refuse
          </Button>
        </p>
      ))}
      {knocks.length > 3 && (
        <Button
          onPress={answer(
            knocks.map((each) => each.number),
            false,
          )}
        >
          Refuse all
        </Button>
      )}
    </div>
  );
}

function Heading({ open, scene, send }: TabProps) {
  const { card, invitation, tab } = open;
  const look = (class_id: number, to: ClassScene["tab"]) => () =>
    send({ do: "look", class_id, tab: to, exhibit: "" });
  return (
    <>
      <header class="to-row">
        <Button onPress={look(0, "lesson")}>← Classes</Button>
        <h1>{card.name}</h1>
        <span>
          {card.here} of {card.students} here. {!card.here && <Reached {...scene.set_up} />}
        </span>
        <span class="to-joining">
          {!card.is_simulated && (
            <>
              {invitation.address} · code <b>{card.code}</b> {!open.is_open && "(closed)"}
            </>
          )}
        </span>
        <a class="to-button main" href={`projector#class=${card.id}`} target="projector">
          Open the projector
        </a>
      </header>
      <nav aria-label="This class">
        {Object.entries(TABS).map(([name, [label]]) => (
          <Button aria-current={name === tab && "page"} onPress={look(card.id, name as typeof tab)}>
            {label}
          </Button>
        ))}
      </nav>
    </>
  );
}

export default function Desk(props: DeskProps) {
  const { open, warning, news } = props.scene;
  const [told, latest] = [useRef<HTMLDivElement>(null), news.join()];
  // What was pressed may be far down the page.
  useEffect(() => void (latest && told.current?.scrollIntoView({ block: "nearest" })), [latest]);
  const Tab = open && TABS[open.tab][1];
  return (
    <Section kind="to-teacher" label="The teacher's page">
      {open ? (
        <Heading {...props} open={open} />
      ) : (
        <header class="to-row">
          <h1>Your classes</h1>
          <nav class="to-row to-joining" aria-label="Further down">
            <Button onPress={scrollTo("library")}>Library</Button>
            <Button onPress={scrollTo("this-room")}>This room, and backups</Button>
          </nav>
        </header>
      )}
      {open?.card.is_simulated && <Simulated {...props} open={open} />}
      <div class="to-messages">
        <p class="to-warning" role="alert">
          {warning || null}
        </p>
        <Problem />
        {open && <Knocks {...props} open={open} />}
        {open && <Hands {...props} open={open} />}
      </div>
      <div class="to-news" role="status" ref={told}>
        {news.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      <Pending {...props} />
      {open && Tab ? <Tab key={open.card.id} {...props} open={open} /> : <Home {...props} />}
    </Section>
  );
}
