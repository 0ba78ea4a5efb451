// The form with which new work is set.
import { useState } from "preact/hooks";
import { Button, Drawing } from "tableodds-widgets";
import type { Content, Menus, Picked, Settable, Terms } from "../../built/scenes";
import { Labelled, Tick, type WorkProps } from "./work_parts";
import { TermsFields, usualTerms } from "./work_terms";

const WHAT: Record<Content["what"], [string, string]> = {
  homework: ["A lesson's homework", "Practice on it, with each student's own numbers where they can vary."],
  quiz: ["A quiz", "You pick the questions, from any lessons."],
  test: ["A unit's test", "One sitting, against the room's clock."],
  lesson: ["A lesson", "It shows as effort, and gives no marks."],
  paper: ["Marks from paper", "A column that you fill in yourself."],
};
const TEST_WEIGHT = 3;
const QUIZ_MINUTES = 15;

type Pick = Picked & { title: string };

function Choose({
  label,
  among,
  value,
  onPick,
}: {
  label: string;
  among: Settable[];
  value: string;
  onPick: (name: string) => void;
}) {
  return (
    <Labelled label={label}>
      <select
        required={!label.startsWith("Questions")}
        value={value}
        onChange={(event) => onPick(event.currentTarget.value)}
      >
        <option value="">Choose…</option>
        {among.map(({ name, title }) => (
          <option value={name}>{title}</option>
        ))}
      </select>
    </Labelled>
  );
}

function Picker({
  menus: { link, offered },
  picks,
  setPicks,
}: {
  menus: Menus;
  picks: Pick[];
  setPicks: (picks: Pick[]) => void;
}) {
  return (
    <div class="to-two">
      <ul class="to-offered" aria-label="Questions to pick">
        {offered.map(({ title, example, varies, asks_why, has_answer }, number) => {
          const picked = picks.find((each) => each.link === link && each.number === number);
          const tick = (on: boolean) =>
            setPicks(
              on ? [...picks, { link, number, asks_why, title }] : picks.filter((each) => each !== picked),
            );
          return (
            <li>
              <Tick label={<b>{title}</b>} on={Boolean(picked)} onTick={tick} />
              <Drawing html={example} />
              {!varies && has_answer && (
                <p class="to-same">The same for everybody, and its solution is in the lesson.</p>
              )}
              {picked && has_answer && (
                <Tick
                  label="Ask for a reason too, which I mark"
                  on={picked.asks_why}
                  onTick={(asks_why) =>
                    setPicks(picks.map((each) => (each === picked ? { ...each, asks_why } : each)))
                  }
                />
              )}
            </li>
          );
        })}
      </ul>
      <aside aria-label="Your quiz">
        <h2>Your quiz</h2>
        {!picks.length && <p>Choose a lesson, and tick its questions. You can then add those of another.</p>}
        <ol>
          {picks.map((pick) => (
            <li class="to-row">
              <span>{pick.title}</span>
              <Button
                aria-label={`Remove ${pick.title}`}
                onPress={() => setPicks(picks.filter((each) => each !== pick))}
              >
                Remove
              </Button>
            </li>
          ))}
        </ol>
      </aside>
    </div>
  );
}

export function WorkForm({ work: { pupils }, menus, send, go }: WorkProps & { menus: Menus }) {
  const [what, setWhat] = useState<Content["what"]>("homework");
  const [unit, setUnit] = useState("");
  const [picks, setPicks] = useState<Pick[]>([]);
  const [[is_timed, setTimed], [asks_working, setWorking]] = [useState(true), useState(true)];
  const [own, setOwn] = useState<Partial<Terms>>({});
  const lessons = menus.lessons.filter((each) => what !== "homework" || each.has_questions);
  const source = what === "test" ? unit : menus.link;
  const named = (what === "test" ? menus.units : lessons).find(({ name }) => name === source)?.title;
  const titles = {
    homework: named && `Homework ${named.replace(". ", ": ")}`,
    test: named && `Test: ${named}`,
    lesson: named,
    quiz: "Quiz",
    paper: "",
  };
  const usual = { ...usualTerms(), title: titles[what] ?? "" };
  if (what === "test") usual.weight = TEST_WEIGHT;
  if (what === "quiz") usual.minutes = QUIZ_MINUTES;
  const terms = { ...usual, ...own };
  const isWaiting = Boolean(menus.waiting) && (what === "homework" || what === "lesson");
  const submit = (event: Event) => {
    event.preventDefault();
    if (!isWaiting) send({ do: "set_work", content: { what, source, picks, is_timed, asks_working }, terms });
  };
  return (
    <form class="to-work-form" onSubmit={submit}>
      <h2>What do you want to set?</h2>
      <div class="to-whats" role="group" aria-label="What to set">
        {Object.entries(WHAT).map(([name, [title, about]]) => (
          <Button aria-pressed={name === what} onPress={() => setWhat(name as typeof what)}>
            <b>{title}</b>
            <small>{about}</small>
          </Button>
        ))}
      </div>
      <div class="to-row to-terms">
        {what === "test" && <Choose label="Unit" among={menus.units} value={unit} onPick={setUnit} />}
        {what !== "test" && what !== "paper" && (
          <Choose
            label={what === "quiz" ? "Questions from" : "Lesson"}
            among={lessons}
            value={menus.link}
            onPick={(link) => go("new", link)}
          />
        )}
        {what === "quiz" && (
          <Labelled label="It is done as">
            <select
              value={Number(is_timed)}
              onChange={(event) => setTimed(event.currentTarget.value === "1")}
            >
              <option value={1}>A test: one sitting, with no replies</option>
              <option value={0}>Homework: several tries, with replies</option>
            </select>
          </Labelled>
        )}
        {what === "test" && (
          <Tick
            label="Ask for working too, which I mark: 2 marks a question"
            on={asks_working}
            onTick={setWorking}
          />
        )}
        <span role="status">{what !== "test" && what !== "paper" && menus.waiting}</span>
      </div>
      {what === "quiz" && <Picker menus={menus} picks={picks} setPicks={setPicks} />}
      <TermsFields
        kind={what === "quiz" ? (is_timed ? "test" : "homework") : what}
        terms={terms}
        pupils={pupils}
        change={(changes) => setOwn({ ...own, ...changes })}
      />
      <p class="to-row">
        <Button type="submit" kind="main" off={isWaiting}>
          Set it
        </Button>
        <Button onPress={() => go()}>Cancel</Button>
      </p>
    </form>
  );
}
