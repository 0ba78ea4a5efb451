// The page on which a student does homework or sits a test. It has no Python, and knows no answer.

import { render } from "preact";
import { isSure, say } from "../../../../widgets/tableodds_widgets/core/words";
import { make } from "../../../tableodds_lessons/work/web/make";
import { Store } from "../../../tableodds_lessons/work/web/store";
import type { Move, PaperScene, Tries } from "../../built/scenes";
import { Attendance, goHome, WORK_PAGE } from "./attendance";
import { Hand } from "./calling";
import { type Pass, Passes } from "./pass";
import { Key, QuestionCard, Said } from "./question_card";
import { Sitting } from "./sitting";
import { zoneNote } from "./zones";
import "./paper.css";

const SIGNS = { "": "not done", done: "answered", right: "right", part: "partly right", wrong: "wrong" };
const NEARLY_OVER_MS = 120_000;

interface Props {
  sitting: Sitting;
  scene: PaperScene;
}

function Press({ label, isMain, onPress }: { label: string; isMain?: boolean; onPress: () => unknown }) {
  return (
    <button
      type="button"
      class={isMain ? "to-button main" : "to-button"}
      onClick={(event) => event.detail < 2 && onPress()}
    >
      {label}
    </button>
  );
}

function Clock({ left }: { left: number }) {
  const seconds = Math.ceil(left / 1000);
  return (
    <b class={left < NEARLY_OVER_MS ? "to-clock low" : "to-clock"} role="timer">
      {left
        ? say("{number}:{String} left", {
            number: Math.floor(seconds / 60),
            String: String(seconds % 60).padStart(2, "0"),
          })
        : "Time is up"}
    </b>
  );
}

async function go(sitting: Sitting, step: Move["step"], place: number): Promise<void> {
  if (!(await sitting.take(step, place))) return;
  history.replaceState(null, "", `#${place + 1}`);
  scrollTo(0, 0);
  document.querySelector<HTMLElement>(".to-place")?.focus({ preventScroll: true });
}

function Places({ sitting, scene }: Props) {
  return (
    <nav class="to-numbers" aria-label="Questions">
      {scene.signs.map((sign, place) => (
        <button
          type="button"
          class={sign}
          aria-label={say("Question {number}, {text}", { number: place + 1, text: SIGNS[sign] })}
          aria-current={place === scene.posed?.place}
          onClick={() => go(sitting, "look", place)}
        >
          {place + 1}
        </button>
      ))}
    </nav>
  );
}

function Homework({ sitting, tries }: { sitting: Sitting; tries: Tries }) {
  return (
    <>
      <div class="to-row">
        {tries.can_check && <Press isMain label="Check" onPress={() => sitting.take("check")} />}
        {tries.has_hint && <Press label="Hint" onPress={() => sitting.take("hint")} />}
        {tries.has_solution && <Press label="Show the solution" onPress={() => sitting.take("solution")} />}
        {tries.has_fresh && <Press label="Try new numbers" onPress={() => sitting.take("fresh")} />}
        <span class="to-small">{tries.left}</span>
      </div>
      <Said replies={tries.replies} formulas={tries.formulas} />
    </>
  );
}

function finish({ sitting, scene }: Props): void {
  const left = scene.signs.flatMap((sign, place) => (sign ? [] : [place + 1]));
  const unfinished = left.length
    ? say("These questions are not finished: {listed}. ", { listed: left.join(", ") })
    : "";
  if (isSure(say("{unfinished}Hand in your test? You cannot change it afterwards.", { unfinished })))
    sitting.take("finish");
}

function Foot({ sitting, scene, place }: Props & { place: number }) {
  const isLast = place === scene.signs.length - 1;
  const isTest = scene.kind === "test" && scene.stage === "open";
  // What was just typed must be counted among the answers.
  const handIn = async () =>
    (await sitting.take("look")) && finish({ sitting, scene: sitting.scene ?? scene });
  return (
    <div class="to-row to-onward">
      {place > 0 && <Press label="← Back" onPress={() => go(sitting, "look", place - 1)} />}
      <span />
      {!isLast && (
        <Press
          isMain={!scene.tries?.can_check}
          label="Next →"
          onPress={() => go(sitting, "look", place + 1)}
        />
      )}
      {isTest && isLast && <Press isMain label="Hand in my test" onPress={handIn} />}
      {!isTest && isLast && (
        <a class="to-button" href="../">
          Back to my class
        </a>
      )}
    </div>
  );
}

function Question({ sitting, scene }: Props) {
  const [{ posed }, { review, tries, note }] = [sitting, scene];
  if (!posed) return null;
  const heading = say("Question {number} of {count}", { number: posed.place + 1, count: scene.signs.length });
  return (
    <div class="to-place" tabIndex={-1}>
      <QuestionCard
        key={`${posed.place} ${posed.version}`}
        heading={review ? say("{heading} · Marks: {mark}", { heading, mark: review.mark }) : heading}
        posed={posed}
        onChange={review ? undefined : (draft) => sitting.type(draft)}
        isFixed={tries ? !tries.can_check : false}
        onEnter={() => tries?.can_check && sitting.take("check")}
      >
        <Said
          replies={note ? [{ tone: "unclear", text: note }] : (review?.replies ?? [])}
          formulas={review?.formulas}
        />
        {tries && <Homework sitting={sitting} tries={tries} />}
        {review?.comment && <Comment text={review.comment} />}
        {review && <Key posed={posed} review={review} />}
      </QuestionCard>
      <Foot sitting={sitting} scene={scene} place={posed.place} />
    </div>
  );
}

function Comment({ text }: { text: string }) {
  return (
    <p class="to-message">
      <span>
        <b>Your teacher says:</b> {text}
      </span>
    </p>
  );
}

function Cover({ sitting, scene }: Props) {
  const waits = scene.outcome.startsWith("✓") ? "Your mark comes here when your teacher releases it." : "";
  const words = {
    coming: "It is not open yet.",
    paused: "Your teacher has paused this test. Your clock has stopped, and your answers are safe.",
    over: say("It takes no more answers. {waits}", { waits }),
  }[scene.stage as string];
  return (
    <div class="to-front-sheet">
      {words && scene.kind !== "paper" && <p class="to-asked">{words}</p>}
      <ul>
        {scene.rules.map((rule) => (
          <li>{rule}</li>
        ))}
      </ul>
      <p class="to-small">{scene.rules.length > 0 && zoneNote(scene.zone)}</p>
      {scene.stage === "ready" && (
        <Press isMain label="Start the test" onPress={() => go(sitting, "start", 0)} />
      )}
      {sitting.timeLeft === undefined && (
        <a class="to-button" href="../">
          Back to my class
        </a>
      )}
    </div>
  );
}

function Paper({ sitting, attendance }: { sitting: Sitting; attendance: Attendance }) {
  const { scene, timeLeft } = sitting;
  const away = "The room cannot be reached. What you type is kept here, and is sent when the room is back.";
  const problem = attendance.isAway ? attendance.problem || away : sitting.problem;
  return (
    <div class="to to-paper">
      <header class="to-row">
        <h1>{scene?.title ?? "Set work"}</h1>
        {timeLeft === undefined ? <b>{scene?.outcome}</b> : <Clock left={timeLeft} />}
      </header>
      <p class="to-error" role="alert">
        {problem || null}
      </p>
      {scene?.comment && <Comment text={scene.comment} />}
      {scene?.posed && scene.rules.length > 0 && <p>{[...scene.rules, zoneNote(scene.zone)].join(" ")}</p>}
      {scene?.posed && <Places sitting={sitting} scene={scene} />}
      {scene &&
        (scene.posed ? (
          <Question sitting={sitting} scene={scene} />
        ) : (
          <Cover sitting={sitting} scene={scene} />
        ))}
    </div>
  );
}

function begin(root: URL, pass: Pass): void {
  const work = Number(new URLSearchParams(location.search).get("id")) || 0;
  const [main, presence] = [
    document.querySelector("main") as HTMLElement,
    make("div", { className: "to-presence" }),
  ];
  const hand = new Hand(() =>
    say("{title}, question {number}", {
      title: sitting.scene?.title,
      number: (sitting.posed?.place ?? 0) + 1,
    }),
  );
  const changed = () => {
    const { isAway, student, status } = attendance;
    const state = isAway ? "No Wi-Fi" : sitting.isSaved ? "✓ Saved" : "Saving…";
    presence.replaceChildren(
      make("b", {}, student.name),
      make("span", { className: isAway ? "away" : "" }, state),
    );
    (document.querySelector(".to-bar .back") as HTMLElement).hidden = Boolean(status?.test);
    hand.show(attendance);
    render(<Paper sitting={sitting} attendance={attendance} />, main);
  };
  const look = () => sitting.take("look");
  const visit = {
    root,
    store: new Store(root.pathname),
    page: WORK_PAGE,
    welcomed: look,
    heard: look,
    changed,
  };
  const attendance: Attendance = new Attendance(pass, visit);
  const place = Math.max(Number.parseInt(location.hash.slice(1), 10) - 1 || 0, 0);
  const shelf = `tableodds unsent ${root.pathname} ${pass.key} ${work}`;
  const sitting: Sitting = new Sitting(attendance.line, work, place, shelf, changed);
  document.querySelector(".to-bar")?.append(hand.button, presence);
  main.replaceChildren();
  setInterval(() => sitting.timeLeft !== undefined && changed(), 500);
  addEventListener("beforeunload", (event) => sitting.isSaved || event.preventDefault());
}

const root = new URL("..", location.href);
const pass = new Passes(root).get();
if (pass?.key) begin(root, pass);
else goHome(root);
