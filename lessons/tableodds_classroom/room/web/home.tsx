// The room's front page: a student joins, and then finds today's lesson, the tables and their code.

import { render } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isSure, say } from "../../../../widgets/tableodds_widgets/core/words";
import { causeOf } from "../../../tableodds_lessons/work/web/make";
import { Store } from "../../../tableodds_lessons/work/web/store";
import type { Status } from "../../built/scenes";
import { isFinished, showProgress } from "../../site/web/progress";
import { Attendance, type Welcome } from "./attendance";
import { showMessages } from "./calling";
import { eraseDeleted } from "./deleted";
import { Joining } from "./joining";
import { newToken, type Pass, Passes } from "./pass";
import { Tasks } from "./tasks";
import "./home.css";

interface Lesson {
  link: string;
  title: string;
  steps: number;
  picture: string;
}

const plan: { lessons: Lesson[]; map: string; mark: string } = JSON.parse(
  document.querySelector("#plan")?.textContent ?? "",
);
const root = new URL(".", location.href);
const [passes, store] = [new Passes(root), new Store(root.pathname)];
const asked = new URLSearchParams(location.search);
const hasJustJoined = !passes.get(); // or else the personal code stays out of a neighbour's sight
const linkedCode = asked.get("class")?.toUpperCase() ?? "";
const left = new Map([
  ["removed", "Your teacher has removed you from the class. If that is a mistake, tell them."],
  ["out", "You are no longer in the class on this device. Join again, or ask your teacher why."],
]).get(asked.get("left") ?? "");

const WAYS = [
  ["play/", "lambs", "At a table", "Play together"],
  ["studio/", "studio", "In the studio", "Invent a game"],
  ["carnival/", "carnival", "At the carnival", "Stalls"],
] as const;

function Picture({ name }: { name: string }) {
  return (
    <svg class="to-picture" viewBox="0 0 240 130" aria-hidden="true">
      <use href={`scripts/pictures.svg#${name}`} />
    </svg>
  );
}

function LessonWay({ lesson, isToday, done }: { lesson: Lesson; isToday: boolean; done?: number }) {
  const isOver = isFinished(done, lesson.steps);
  return (
    <a class="to-way main" href={`${lesson.link}/`}>
      <Picture name={lesson.picture} />
      <span>
        <small>{isToday ? "Today's lesson" : "Go to"}</small>
        <b>{lesson.title}</b>
        {done !== undefined && (
          <span class="to-so-far">
            <progress value={done} max={lesson.steps} aria-hidden="true" />
            {isOver ? "✓ Finished" : say("{done} of {steps} steps", { done, steps: lesson.steps })}
          </span>
        )}
        <span class="go">{isOver ? "Look again" : done === undefined ? "Start" : "Carry on"}</span>
      </span>
    </a>
  );
}

function CourseMap({ places, status }: { places: Welcome["places"]; status: Status }) {
  const [today, closed] = [status.pacing.lesson, status.closed];
  useEffect(() => {
    for (const card of document.querySelectorAll<HTMLElement>(".to-tile"))
      if (closed.includes(card.dataset.link ?? "")) card.remove();
    for (const shelf of document.querySelectorAll(".to-shelf:not(:has(.to-tile))")) shelf.remove();
    showProgress((card) => places[card.dataset.link ?? ""]?.done.length, today);
  }, [places, today, closed.join()]);
  return <div key={closed.join()} dangerouslySetInnerHTML={{ __html: plan.map }} />;
}

function People({ status, attendance, pass }: { status: Status; attendance: Attendance; pass: Pass }) {
  const [isAdding, setAdding] = useState(false);
  const leave = () =>
    (attendance.isSent ||
      isSure("Some work has not reached your teacher yet. It stays on this device. Leave?")) &&
    attendance.signOut();
  const present = status.people.map((person) => person.name);
  return (
    <section class="to-at-device" aria-label="At this device">
      {status.people
        .filter(({ code }) => code)
        .map(({ name, code }) => (
          <details open={hasJustJoined}>
            <summary>{say("Personal code of {name}", { name })}</summary>
            <b class="to-code">{code}</b> Write it down. It opens your work on another day or another device.
          </details>
        ))}
      <p class="to-row">
        <button type="button" class="to-button" aria-expanded={isAdding} onClick={() => setAdding(!isAdding)}>
          Add a partner
        </button>
        <button type="button" class="to-button" onClick={leave}>
          Leave
        </button>
      </p>
      {isAdding && (
        <Joining
          root={root}
          token={pass.token}
          code={status.code}
          present={present}
          onIn={() => setAdding(false)}
        />
      )}
    </section>
  );
}

function InClass({ pass }: { pass: Pass }) {
  const [, redraw] = useState({});
  const [places, setPlaces] = useState<Welcome["places"]>();
  const [news, setNews] = useState({});
  const attendance = useMemo(() => {
    const visit = { root, store, page: "home", changed: () => redraw({}), heard: setNews };
    return new Attendance(pass, { ...visit, welcomed: (welcome) => setPlaces(welcome.places) });
  }, [pass]);
  const { status, isAway, problem } = attendance;
  // The teacher has published a lesson that this page does not list.
  useEffect(() => void (status && status.mark !== plan.mark && location.reload()), [status?.mark]);
  const trouble = problem || (isAway && "The room cannot be reached. This page keeps trying.");
  if (!status || !places) return <p role="status">{trouble || "Finding your class…"}</p>;
  const today = status.pacing.lesson;
  const named = (wanted: string | null) =>
    plan.lessons.find(({ link }) => link === wanted && !status.closed.includes(link));
  const first = named(asked.get("next")) ?? named(today);
  return (
    <>
      <h1>
        {say("{names}, you are in {school_class}", {
          names: status.people
            .map((person) => person.name)
            .reduce((others, last) => say("{others} and {last}", { others, last })),
          school_class: status.school_class,
        })}
      </h1>
      <p class="to-error" role="alert">
        {trouble ||
          (linkedCode && linkedCode !== status.code
            ? "That link is for another class. To join it, press Leave."
            : null)}
      </p>
      <div
        role="status"
        ref={(holder) => void (holder && showMessages(holder, attendance, ({ page }) => `${page}/`))}
      />
      <Tasks line={attendance.line} changes={[news, places, status.people.length]}>
        <div class="to-ways">
          {first ? (
            <LessonWay lesson={first} isToday={first.link === today} done={places[first.link]?.done.length} />
          ) : (
            <p class="to-way">
              Your teacher has not chosen a lesson yet. You can pick one from the map below.
            </p>
          )}
          {WAYS.map(([href, picture, where, what]) => (
            <a class="to-way" href={href}>
              <Picture name={picture} />
              <span>
                <small>{where}</small> <b>{what}</b>
              </span>
            </a>
          ))}
        </div>
      </Tasks>
      <People status={status} attendance={attendance} pass={pass} />
      <CourseMap places={places} status={status} />
    </>
  );
}

function Home() {
  const [pass, setPass] = useState(passes.get());
  const [problem, setProblem] = useState("");
  const token = useMemo(newToken, []);
  const onIn = (isOwn: boolean) => {
    try {
      passes.keep({ token, isOwn });
      setPass(passes.get());
    } catch (error) {
      setProblem(
        say("This browser stores nothing ({causeOf}). Allow cookies for this site, and reload.", {
          causeOf: causeOf(error),
        }),
      );
    }
  };
  return (
    <div class={pass ? "to" : "to to-door"}>
      {!pass && (
        <>
          <Picture name="welcome" />
          <h1>What are the odds?</h1>
          <p>Play a game, guess, try it ten thousand times, then find the exact answer.</p>
        </>
      )}
      {!pass && left && (
        <p class="to-card" role="alert">
          {left}
        </p>
      )}
      {pass ? <InClass pass={pass} /> : <Joining root={root} token={token} code={linkedCode} onIn={onIn} />}
      {problem && <p class="to-error">{problem}</p>}
      <footer>Your name and your work go to your teacher's computer, and nowhere else.</footer>
    </div>
  );
}

// A device whose class is gone is sent here. If this fails, the next visit tries again.
eraseDeleted(root, store).catch(() => {});
render(<Home />, document.querySelector("main") as HTMLElement);
