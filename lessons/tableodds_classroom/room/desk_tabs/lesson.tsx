// The lesson as it happens: the pace, each student's steps, who is stuck, and the wrong ideas.

import { useState } from "preact/hooks";
import { Button, classes, Fold, Menu, Typeset } from "tableodds-widgets";
import type { AnswerRow, Idea, LiveScene, StudentRow } from "../../built/scenes";
import { FirstSteps } from "./first_steps";
import { WhatIsOpen, Writing } from "./helping";
import { Sure, type TabProps } from "./parts";

type LiveProps = TabProps & { live: LiveScene };

const STATES: Record<string, [string, string]> = {
  done: ["•", "done"],
  first: ["✓", "right at once"],
  later: ["✓*", "right after help or another try"],
  shown: ["S", "saw the solution"],
  wrong: ["✗", "wrong"],
};
const NO_LESSON = "Choose a lesson…";

function Pacing({ open: { pace, card }, live, send, step }: LiveProps & { step: number }) {
  const [isHeld, isRevealed, exhibit] = [
    pace.limit === step,
    pace.revealed.includes(step),
    live.steps[step]?.exhibit,
  ];
  return (
    <div class="to-row to-pacing" role="group" aria-label="The chosen step">
      <b>
        Step {step + 1}: {live.steps[step]?.title}
      </b>
      <Button kind="main" onPress={() => send({ do: "bring", step })}>
        Bring all here
      </Button>
      <Button aria-pressed={isHeld} onPress={() => send({ do: "hold", step: isHeld ? null : step })}>
        No further than here
      </Button>
      <Button aria-pressed={isRevealed} onPress={() => send({ do: "reveal", step, on: !isRevealed })}>
        {isRevealed ? "Revealed. Press to hide" : "Reveal for all"}
      </Button>
      {exhibit && (
        <Button onPress={() => send({ do: "look", class_id: card.id, tab: "results", exhibit })}>
          See the results
        </Button>
      )}
    </div>
  );
}

function Student({
  row,
  limit,
  open,
  send,
}: { row: StudentRow; limit: number } & Pick<TabProps, "open" | "send">) {
  const isHandUp = open.hands.some(({ student }) => student === row.id);
  const remark = row.is_here ? row.elsewhere && `at ${row.elsewhere}` : "away";
  return (
    <tr class={classes(!row.is_here && "away", (row.stuck || isHandUp) && "stuck")}>
      <th scope="row">
        <button type="button" onClick={() => send({ do: "look_at", student: row.id })}>
          {row.name}
        </button>
        <small title={remark}> {isHandUp ? "hand up" : row.stuck ? "stuck" : remark}</small>
      </th>
      {row.states.map((state, step) => {
        const [sign, words] = STATES[state] ?? ["", ""];
        const said = [step === row.step && "here now", words].filter(Boolean).join(", ");
        return (
          <td class={classes(state, step === row.step && "now", step > limit && "shut")} title={said}>
            <span aria-hidden="true">{sign}</span>
            <span class="to-unseen">{said}</span>
          </td>
        );
      })}
    </tr>
  );
}

function Grid({
  open,
  live,
  send,
  step,
  onPick,
}: LiveProps & { step: number; onPick: (step: number) => void }) {
  const count = (place: number) =>
    live.rows.filter((row) => row.is_here && !row.elsewhere && row.step === place).length;
  const limit = open.pace.limit ?? live.steps.length;
  return (
    <div class="to-scroll">
      <table class="to-progress">
        <thead>
          <tr>
            <th scope="col">Press a step to pace it</th>
            {live.steps.map(({ title }, place) => (
              <th scope="col" class={classes(place > limit && "shut")}>
                <button
                  type="button"
                  title={title}
                  aria-pressed={place === step}
                  onClick={() => onPick(place)}
                >
                  <span class="to-unseen">Step</span> {place + 1}
                  <span class="to-unseen">: {title}.</span>
                  <small>{count(place) ? `${count(place)} here` : "\u00a0"}</small>
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {live.rows.map((row) => (
            <Student key={row.id} row={row} limit={limit} open={open} send={send} />
          ))}
        </tbody>
      </table>
      {!live.rows.length && <p>Nobody has joined yet. Open the projector, which shows the code.</p>}
      <p class="to-small">
        Boxed: where they are ·{" "}
        {Object.values(STATES)
          .map((each) => each.join(" "))
          .join(" · ")}
      </p>
    </div>
  );
}

function WrongIdea({ idea }: { idea: Idea }) {
  return (
    <li>
      <p>
        <b class="to-students-words">“{idea.answer}”</b> for {idea.question.toLowerCase()}, step{" "}
        {idea.step + 1}
      </p>
      <p class="to-small">
        {idea.names.length ? `${idea.names.length} now: ${idea.names.join(", ")}. ` : ""}
        {idea.past ? `${idea.past} thought so earlier.` : ""}
      </p>
      <p class="to-ask">
        {idea.reply ? (
          <>
            Ask or say:{" "}
            <span class="to-students-words">
              <Typeset text={idea.reply} formulas={idea.formulas} />
            </span>
          </>
        ) : (
          "The notes do not know this one. Ask: how did you get it?"
        )}
      </p>
      {idea.asks.length > 0 && (
        <Fold summary="Questions for the whole class">
          {idea.asks.map(([question, answer]) => (
            <p>
              {question} <i>{answer}</i>
            </p>
          ))}
        </Fold>
      )}
    </li>
  );
}

function Answer({ row }: { row: AnswerRow }) {
  const facts = [STATES[row.state]?.join(" "), row.hints && `hints: ${row.hints}`].filter(Boolean);
  return (
    <li>
      <p>
        <b>{row.label}</b> <small>{facts.join(", ")}</small>
      </p>
      <p class="to-small to-students-words">
        <Typeset text={row.question} formulas={row.formulas} />
      </p>
      {row.is_code ? (
        <pre>{row.given[0]}</pre>
      ) : (
        <p class="to-students-words">{row.given.flatMap((each, n) => [n ? " → " : "", each])}</p>
      )}
      {row.reason && <p>“{row.reason}”</p>}
    </li>
  );
}

function Side(props: LiveProps) {
  const { open, live, send } = props;
  const student = live.rows.find((row) => row.id === open.student);
  const stuck = live.rows.filter((row) => row.stuck);
  if (student)
    return (
      <aside aria-label={`Answers of ${student.name}`}>
        <h2 class="to-row">
          {student.name} <Button onPress={() => send({ do: "look_at", student: 0 })}>Close</Button>
        </h2>
        <Writing key={student.id} {...props} student={student} />
        <ul>
          {live.answers.map((row) => (
            <Answer row={row} />
          ))}
        </ul>
        {!live.answers.length && <p>No answers yet.</p>}
      </aside>
    );
  return (
    <aside aria-label="Who needs you">
      <h2>Stuck</h2>
      {stuck.map((row) => (
        <p>
          <b>{row.name}</b>, step {(row.step ?? 0) + 1}: {row.stuck}
        </p>
      ))}
      {!stuck.length && <p>Nobody seems to be.</p>}
      <h2>Commonest wrong ideas</h2>
      <ul>
        {live.ideas.map((idea) => (
          <WrongIdea key={`${idea.question} ${idea.reply}`} idea={idea} />
        ))}
      </ul>
      {!live.ideas.length && <p>None so far.</p>}
    </aside>
  );
}

export function LessonTab(props: TabProps) {
  const { scene, open, send } = props;
  const { pace, live, card } = open;
  const [picked, pick] = useState<number>();
  const step = Math.min(picked ?? pace.step, (live?.steps.length ?? 1) - 1);
  const choose = (title: string) => {
    pick(undefined);
    for (const [link = ""] of scene.lessons.filter((each) => each[1] === title))
      send({ do: "set_lesson", link });
  };
  const titles = [...(card.lesson ? [] : [NO_LESSON]), ...scene.lessons.map(([, title = ""]) => title)];
  return (
    <>
      <FirstSteps {...props} />
      <div class="to-row">
        <Menu label="Today's lesson" value={card.lesson || NO_LESSON} options={titles} onChange={choose} />
        <Button
          kind="to-pausing"
          aria-pressed={pace.is_paused}
          onPress={() => send({ do: "pause", on: !pace.is_paused })}
        >
          {pace.is_paused ? "Paused. Press to go on" : "Pause everyone"}
        </Button>
        {typeof pace.limit === "number" && (
          <Button onPress={() => send({ do: "hold", step: null })}>
            Let them past step {pace.limit + 1}
          </Button>
        )}
        <Sure
          question="End the lesson? This lifts all pacing, and signs out shared devices."
          onSure={() => send({ do: "end_lesson" })}
        >
          End the lesson
        </Sure>
        {card.lesson && (
          <a href={`../${pace.lesson}/?view=projector#${step + 1}`} target="lesson">
            Open this step to demonstrate it
          </a>
        )}
      </div>
      <WhatIsOpen {...props} />
      {open.waiting && <p role="status">{open.waiting}</p>}
      {live && <Pacing {...props} live={live} step={step} />}
      {live && (
        <div class="to-two">
          <Grid {...props} live={live} step={step} onPick={pick} />
          <Side {...props} live={live} />
        </div>
      )}
    </>
  );
}
