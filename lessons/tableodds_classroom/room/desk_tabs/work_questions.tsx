// The questions of one piece of set work: how the class did, and marking their reasons by hand.
import { useState } from "preact/hooks";
import { Button, classes, DataTable, Drawing, Typeset } from "tableodds-widgets";
import type { QuestionResult, Reading } from "../../built/scenes";
import { Key, QuestionCard, Said } from "../web/question_card";
import type { TaskProps } from "./work_parts";

const OUTCOMES = ["right", "partly right", "wrong", "blank"];
const ANY = "any answer";
const MARKS = { "0": "No mark", "0.5": "Half a mark", "1": "Full mark" };

function Outcomes({ counts }: { counts: number[] }) {
  const words = counts.flatMap((count, place) => (count ? [`${count} ${OUTCOMES[place]}`] : [])).join(", ");
  return (
    <span class="to-outcomes">
      <span aria-hidden="true">
        {counts.map((count) => (
          <i style={{ flex: count }} />
        ))}
      </span>
      <small>{words}</small>
    </span>
  );
}

function MarkButton({ id, go, result, place }: TaskProps & { result: QuestionResult; place: number }) {
  if (!result.has_reasons) return null;
  return (
    <Button kind={result.to_mark > 0 && "main"} onPress={() => go(id, "mark", place)}>
      {result.to_mark ? `Mark ${result.to_mark}` : "Read them"}
      <span class="to-unseen"> of question {place + 1}</span>
    </Button>
  );
}

export function Questions(props: TaskProps) {
  const { task, id, go } = props;
  const rows = task.questions.map((result, place) => {
    const [first] = result.wrong;
    return [
      <Button kind="plain" onPress={() => go(id, "question", place)}>
        {place + 1}. {result.title}
      </Button>,
      result.mean,
      <Outcomes counts={result.counts} />,
      first && <small>{`${first.students} × ${first.reply || first.answer}`}</small>,
      <MarkButton {...props} result={result} place={place} />,
    ];
  });
  return (
    <div class="to-list to-results">
      <DataTable
        header={["Question", "Mean", "Answers", "Commonest wrong idea", "Written reasons"]}
        rows={rows}
      />
      <p class="to-small">Press a question to see an example with its key, and to accept another answer.</p>
    </div>
  );
}

export function OneQuestion(props: TaskProps & { result: QuestionResult }) {
  const { id: work, task, result, send } = props;
  const { example, place } = task;
  return (
    <div class="to-two">
      <div>
        {example && (
          <QuestionCard
            heading={`Question ${place + 1}${result.varies ? ", with one example of its numbers" : ""}`}
            posed={example.posed}
          >
            <Key {...example} />
          </QuestionCard>
        )}
      </div>
      <aside aria-label="Wrong answers">
        <p class="to-row">
          <Outcomes counts={result.counts} /> <MarkButton {...props} result={result} place={place} />
        </p>
        <h2>Wrong answers</h2>
        {!result.wrong.length && <p>None so far.</p>}
        <ul>
          {result.wrong.map(({ idea, answer, reply, formulas, asked, students, is_shared, is_accepted }) => (
            <li key={idea}>
              <p>
                <b>
                  {students} × {is_shared && result.varies && "such as "}“
                  <span class="to-students-words">{answer}</span>”
                </b>{" "}
                <span class="to-students-words">
                  <Typeset text={reply} formulas={formulas} />
                </span>
              </p>
              {asked && <Drawing html={asked} kind="to-small" />}
              <Button
                aria-pressed={is_accepted}
                onPress={() =>
                  send({ do: "accept", work, place, idea, answer: `${answer} ${reply}`, on: !is_accepted })
                }
              >
                {is_accepted
                  ? "Accepted. Press to undo"
                  : is_shared || !result.varies
                    ? "Accept for everybody"
                    : "Accept for all with these numbers"}
              </Button>
            </li>
          ))}
        </ul>
        {result.counts.some(Boolean) && (
          <Button
            aria-pressed={result.is_free}
            onPress={() => send({ do: "accept", work, place, idea: ANY, answer: ANY, on: !result.is_free })}
          >
            {result.is_free ? "Everybody has this mark. Press to undo" : "Give everybody this mark"}
          </Button>
        )}
      </aside>
    </div>
  );
}

export function Marking({ id: work, task, reading, send, go }: TaskProps & { reading: Reading }) {
  const { student, posed, review, others, marked } = reading;
  const [text, setText] = useState(review.comment);
  const [{ place }, left] = [task, marked.filter((is) => !is).length];
  const next = task.questions.findIndex((each) => each.to_mark > 0);
  return (
    <div class="to-two">
      <div>
        <QuestionCard
          heading={`Question ${place + 1}, paper ${others.indexOf(student) + 1} of ${others.length}`}
          posed={posed}
        >
          <Said replies={posed.form ? review.replies.slice(0, 1) : []} formulas={review.formulas} />
          <Key posed={posed} review={review} />
        </QuestionCard>
      </div>
      <aside aria-label="Marking">
        <h2>{left ? `${left} left to mark` : "All are marked"}</h2>
        {!left && next >= 0 && (
          <Button kind="main" onPress={() => go(work, "mark", next)}>
            Go on to question {next + 1}
          </Button>
        )}
        <p>
          {reading.guide
            ? `What earns the mark: ${reading.guide}`
            : "Mark only what is written. The room has marked any answer."}
        </p>
        <label>
          Comment, if you have one
          <textarea
            rows={2}
            maxLength={1000}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <p class="to-row" role="group" aria-label="Mark it, and go on">
          {Object.entries(MARKS)
            .sort()
            .map(([mark, label]) => (
              <Button
                aria-pressed={mark === reading.mark}
                onPress={(event) =>
                  event.detail < 2 &&
                  send({ do: "mark_reason", work, student, place, reason: posed.reason, mark, text })
                }
              >
                {label}
              </Button>
            ))}
        </p>
        <div role="group" aria-label="Comments to use again">
          {reading.comments.map((comment) => (
            <Button
              kind="to-chip words"
              aria-pressed={comment === text}
              onPress={() => setText(comment === text ? "" : comment)}
            >
              {comment}
            </Button>
          ))}
        </div>
        <p class="to-small">Names are hidden, and the papers are shuffled.</p>
        <nav class="to-papers" aria-label="Papers">
          {others.map((other, number) => (
            <Button
              kind={classes(marked[number] && "marked")}
              aria-label={`Paper ${number + 1}${marked[number] ? ", marked" : ""}`}
              aria-current={other === student}
              onPress={() => go(work, "mark", place, other)}
            >
              {number + 1}
            </Button>
          ))}
        </nav>
      </aside>
    </div>
  );
}
