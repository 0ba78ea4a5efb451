// The form of one question.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Question, Tried } from "../../../built/editor_calls";
import { newChoice, newEvent, newLuck, newQuestion } from "./blanks";
import { call } from "./calls";
import { useEditing } from "./editing";
import { Change, counting, FileButton, Flag, Line, Menu, Rows, Tick, Words } from "./fields";
import { EventForm, GameChooser, GridForm, LuckForm, labelsOf, pairs } from "./luck_form";
import { addPicture } from "./pictures";

export const QUESTIONS = {
  number: "A number",
  choices: "Choices",
  tree: "A tree diagram",
  table: "A table of outcomes",
  "two-way": "A two-way table",
  writing: "A written reason",
  guess: "A guess, to start with",
};
const KEYS = {
  typed: "I type it: a number or a formula",
  luck: "Work it out from a spinner, bag, dice or coins",
  game: "Work it out from a studio game",
};

type Props = { question: Question };

const Group = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <fieldset>
    <legend>{title}</legend>
    {children}
  </fieldset>
);

const oursVary = ({ versions }: Question) => versions.length > 1;

export function blanksOf(question: Question): string[] {
  const ours = Object.keys(question.versions[0]?.values ?? {}).filter((name) =>
    JSON.stringify([question.text, question.solution]).includes(`[[${name}]]`),
  );
  const key = question.kind === "number" && (question.key || question.luck) ? ["key"] : [];
  return [...ours, ...question.numbers.map(({ name }) => name.trim()), ...key].filter((name) =>
    /^\S+$/.test(name),
  );
}

function OwnNumbers({ question }: Props) {
  const blank = () => ({ name: "", least: "2", most: "6", step: "1" });
  return (
    <Group title="Numbers for each student">
      <Rows items={question.numbers} called="number" blank={blank}>
        {(number, n) =>
          pairs({ name: "Called", least: "From", most: "To", step: "In steps of" }).map(([name, label]) => (
            <Line
              of={number}
              name={name}
              label={n ? `${label}, number ${n + 1}` : label}
              unlabelled={n > 0}
              size={name === "name" ? 8 : 5}
              hint={name === "name" ? (n ? "blue" : "red") : ""}
            />
          ))
        }
      </Rows>
      {question.numbers.length > 0 && (
        <>
          <p class="to-aside">
            Write <code>[[{question.numbers[0]?.name || "red"}]]</code> in the question, or press its button
            above. In the answer's boxes, just type its name.
          </p>
          <Line of={question} name="only_if" label="Only if (optional)" size={16} hint="red ≠ blue" />
        </>
      )}
    </Group>
  );
}

function FromAGame({ question }: Props) {
  const editing = useEditing();
  const [design, setDesign] = useState<unknown>();
  const [events, setEvents] = useState<string[][] | null>([]);
  const [picked, pick] = useState("");
  const choose = (game: unknown) => {
    setDesign(game);
    setEvents(null);
    editing
      .attempt(() => call({ do: "events", design: game }).then(setEvents))
      .then(() => setEvents((all) => all ?? []));
  };
  const take = (words: string) => {
    pick(words);
    question.key = events?.find(([each]) => each === words)?.[1] ?? "";
  };
  return (
    <>
      <GameChooser design={design} onGame={choose} />
      {!events && <p role="status">Working it out…</p>}
      {!!events?.length && (
        <Menu
          label="What is asked (with best play)"
          value={picked}
          options={events.map(([words = "", key]) => [words, `${words}: ${key?.replace(/\/1$/, "")}`])}
          set={take}
        />
      )}
    </>
  );
}

function Thrown({ question }: Props) {
  const { luck, second, event, kind } = question;
  if (!luck) return null;
  const labels = [...new Set([...labelsOf(luck), ...(second ? labelsOf(second) : [])])];
  const none = kind === "number" ? undefined : "nothing: they only fill it in";
  return (
    <>
      <LuckForm luck={luck} event={event} once={kind === "table"} />
      {kind === "table" && (
        <Tick on={!!second} set={(on) => (question.second = on ? newLuck() : undefined)}>
          The second one is different
        </Tick>
      )}
      {second && <LuckForm luck={second} event={event} label="The second one" once />}
      <EventForm
        event={event}
        labels={labels}
        times={kind === "table" ? 2 : Number(luck.times) || 0}
        label="Find the chance that"
        none={none}
      />
      <Flag of={question} name="shows_luck" label="Show a picture of it" />
    </>
  );
}

function NumberKey({ question }: Props) {
  const [isFromAGame, setFromAGame] = useState(false);
  const way = question.luck ? "luck" : isFromAGame ? "game" : "typed";
  const choose = (other: keyof typeof KEYS) => {
    setFromAGame(other === "game");
    const luck = other === "luck" ? newLuck() : undefined;
    Object.assign(question, { luck, shows_luck: !!luck, key: luck ? "" : question.key });
    question.event = luck ? newEvent("all", ["red"]) : newEvent();
  };
  return (
    <>
      <Menu label="The right answer" value={way} options={pairs(KEYS)} set={choose} />
      {way === "game" && <FromAGame question={question} />}
      {way === "luck" ? (
        <Thrown question={question} />
      ) : (
        <Line of={question} name="key" label="Key" hint="3/8, or red / (red + blue)" />
      )}
    </>
  );
}

function Choices({ question }: Props) {
  const isFixed = question.versions.some(({ right }) => right.length);
  const isGuess = question.kind === "guess";
  return (
    <Rows items={question.choices} called="choice" blank={isFixed ? undefined : newChoice}>
      {(choice, n) => (
        <div class="to-edit-pair">
          <div class="to-edit-line">
            <Words of={choice} name="text" label={`Choice ${n + 1}`} unlabelled hint={`Choice ${n + 1}`} />
            {!isFixed && !isGuess && <Flag of={choice} name="is_right" label="Right" />}
          </div>
          {!isGuess && (isFixed || !choice.is_right) && (
            <Words
              of={choice}
              name="reply"
              label={`Reply to choice ${n + 1}`}
              unlabelled
              hint="Your reply to this one"
            />
          )}
        </div>
      )}
    </Rows>
  );
}

function Mistakes({ question }: Props) {
  const filled = (text: string) =>
    text.replace(/\[\[(\w+)\]\]/g, (all, name) => question.versions[0]?.values[name] ?? all);
  const blank = question.kind === "ours" ? undefined : () => ({ answer: "", reply: "" });
  return (
    <Rows items={question.mistakes} called="wrong answer" blank={blank}>
      {(mistake, n) => (
        <>
          {blank && filled(mistake.answer) === mistake.answer ? (
            <Line
              of={mistake}
              name="answer"
              label={`Wrong answer ${n + 1}`}
              unlabelled
              size={6}
              hint="If they say"
            />
          ) : (
            <span class="to-fixed">{`${oursVary(question) ? "such as " : ""}${filled(mistake.answer)}`}</span>
          )}
          <Words of={mistake} name="reply" label={`Reply ${n + 1}`} unlabelled hint="Your reply" />
        </>
      )}
    </Rows>
  );
}

function Picture({ question }: Props) {
  const editing = useEditing();
  const take = (file: File) =>
    editing.attempt(async () => {
      const name = await addPicture(editing.standing.key, file);
      editing.change(() => (question.picture = name));
    });
  return (
    <div class="to-edit-line">
      {question.borrowed?.picture != null && (
        <Flag of={question.borrowed} name="picture" label="Show our picture" />
      )}
      {question.picture ? (
        <>
          <Line
            of={question}
            name="description"
            label="What the picture shows, for those who cannot see it"
          />
          <Change onPress={() => (question.picture = "")}>Remove the picture</Change>
        </>
      ) : (
        <FileButton accept="image/*" onFile={take}>
          + Add a picture
        </FileButton>
      )}
    </div>
  );
}

function Fixed({ question }: Props) {
  const { text, versions, is_ticket } = question;
  const words = text.replace(/\[\[(\w+)\]\]/g, (all, name) => versions[0]?.values[name] ?? all);
  const blank = { borrowed: undefined, luck: undefined };
  const replace = () =>
    Object.assign(question, blank, newQuestion(question.choices.length ? "choices" : "number"), {
      text: words,
      is_ticket,
    });
  const fixed = oursVary(question)
    ? "Its numbers and its key come from our code, and differ between students. Leave each [[blank]] in place."
    : "Its key and how it is checked come from our code.";
  return (
    <div class="to-ours">
      <p>{fixed} You can change its words, hints and replies.</p>
      <Change onPress={replace}>Replace it with a question of my own</Change>
    </div>
  );
}

function Guess({ question }: Props) {
  return (
    <>
      <Tick
        on={question.choices.length > 0}
        set={(on) => (question.choices = on ? [newChoice(), newChoice()] : [])}
      >
        They pick from choices
      </Tick>
      {question.choices.length > 0 ? (
        <Choices question={question} />
      ) : (
        <div class="to-edit-line">
          <Line of={question} name="least" label="Smallest sensible guess" size={5} />
          <Line of={question} name="most" label="Largest" size={5} />
        </div>
      )}
      <Words of={question} name="solution" label="What is true, for when they look back" />
    </>
  );
}

function Keys({ tried, varies }: { tried?: Tried; varies: boolean }) {
  if (!tried?.rows.length) return null;
  const some = tried.rows.map(([numbers, key]) => (
    <li>
      {numbers && `${numbers} → `}
      <b>{key}</b>
    </li>
  ));
  return (
    <div class="to-edit-keys">
      {varies
        ? `Tried with 200 students' numbers, which gave ${tried.versions} versions. Some keys:`
        : "The key:"}
      <ul>{some}</ul>
    </div>
  );
}

export function QuestionForm({ question, tried }: Props & { tried?: Tried }) {
  const { kind, borrowed } = question;
  const isFixed =
    kind === "ours" ||
    oursVary(question) ||
    !!(borrowed && kind === "number" && !question.key && !question.luck && question.versions.length);
  const words = <Words of={question} name="text" label="The question" rows={2} />;
  if (kind === "writing") return words;
  if (kind === "guess") return [words, <Picture question={question} />, <Guess question={question} />];
  const isDrawn = ["tree", "table", "two-way"].includes(kind);
  return (
    <>
      {isFixed && <Fixed question={question} />}
      {words}
      <Picture question={question} />
      {!isFixed && <OwnNumbers question={question} />}
      {(!isFixed || kind === "choices") && (
        <Group title={kind === "choices" ? "Choices: tick each that is right" : "Answer"}>
          {kind === "number" && <NumberKey question={question} />}
          {kind === "choices" && <Choices question={question} />}
          {isDrawn && (question.grid ? <GridForm grid={question.grid} /> : <Thrown question={question} />)}
          {isDrawn && <Flag of={question} name="is_filled" label="It comes filled in" />}
        </Group>
      )}
      <Keys tried={tried} varies={question.numbers.length > 0 || oursVary(question)} />
      {(kind === "number" || question.mistakes.length > 0) && (
        <Group title="Replies to wrong answers">
          <Mistakes question={question} />
        </Group>
      )}
      <Group title="Help">
        {isDrawn && <p class="to-aside">Each blank has its own replies to the usual mistakes.</p>}
        <Rows items={question.hints} called="hint" blank={() => ""}>
          {(_, n) => (
            <Words of={question.hints} name={n} label={`Hint ${n + 1}`} unlabelled hint={`Hint ${n + 1}`} />
          )}
        </Rows>
        <Words of={question} name="solution" label="Solution" />
      </Group>
      <div class="to-edit-line">
        {kind === "number" && (
          <Menu
            label="Decimal places needed"
            value={question.places}
            options={counting(1, 6)}
            set={(n) => (question.places = n)}
          />
        )}
        {(kind === "number" || kind === "choices") && (
          <Flag of={question} name="is_ticket" label="Exit ticket: one try, with a reason and no reply" />
        )}
        {borrowed?.practice != null && (
          <Flag of={borrowed} name="practice" label="Offer our “Another like this”" />
        )}
      </div>
    </>
  );
}
