// Raised hands, a word to one student, and which lessons and views the class may open.
import { useState } from "preact/hooks";
import { Button, Fold, Menu, Switch } from "tableodds-widgets";
import type { LiveScene, StudentRow } from "../../built/scenes";
import type { TabProps } from "./parts";

const OWN_LANGUAGE = "each device's language";

export function Hands({ open, send }: TabProps) {
  const write = (student: number) => () => {
    send({ do: "look", class_id: open.card.id, tab: "lesson", exhibit: "" });
    send({ do: "look_at", student });
  };
  return (
    <div class="to-knocks" role="status">
      {open.hands.map(({ student, name, where }) => (
        <p class="to-row" key={student}>
          <span>
            <b>{name}</b> has a hand up: {where}
          </span>
          {open.live?.rows.some(({ id, elsewhere }) => id === student && !elsewhere) && (
            <Button aria-label={`Write to ${name}`} onPress={write(student)}>
              Write
            </Button>
          )}
          <Button aria-label={`Done with ${name}`} onPress={() => send({ do: "lower_hand", student })}>
            Done
          </Button>
        </p>
      ))}
    </div>
  );
}

export function Writing({ live, student, send }: TabProps & { live: LiveScene; student: StudentRow }) {
  const [text, setText] = useState("");
  const [chosen, choose] = useState<number>();
  const step = chosen ?? student.step ?? 0;
  const write = (event: Event) => {
    event.preventDefault();
    send({ do: "write_to", student: student.id, step, text });
    setText("");
  };
  return (
    <form class="to-writing" onSubmit={write}>
      <label>
        Write to {student.name}
        <textarea
          rows={2}
          required
          maxLength={1000}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p class="to-row">
        <select
          aria-label="On step"
          value={step}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {live.steps.map((_, place) => (
            <option value={place}>On step {place + 1}</option>
          ))}
        </select>
        <Button type="submit" kind="main">
          Send
        </Button>
      </p>
      {live.messages.map(({ step, text, is_read }) => (
        <p class="to-small">
          Step {step + 1}: “{text}” <i>{is_read ? "Read" : "Not read yet"}</i>
        </p>
      ))}
    </form>
  );
}

export function WhatIsOpen({ scene: { lessons }, open: { access, languages }, send }: TabProps) {
  const links = lessons.map(([link = ""]) => link);
  const count = links.filter((link) => !access.closed.includes(link)).length;
  const leave = access.has_leave ? ", and the teacher's views" : "";
  return (
    <div class="to-access">
      <Menu
        label="Their pages start in"
        value={languages[access.language] ?? OWN_LANGUAGE}
        options={[OWN_LANGUAGE, ...Object.values(languages)]}
        onChange={(name) =>
          send({
            do: "set_language",
            code: Object.keys(languages).find((it) => languages[it] === name) ?? "",
          })
        }
      />
      <Fold
        summary={`What students can open: ${count === links.length ? "all" : count} of the lessons${leave}`}
      >
        <p class="to-row">
          <Button onPress={() => send({ do: "open_lessons", links, on: true })}>Open all</Button>
          <Button onPress={() => send({ do: "open_lessons", links, on: false })}>Close all</Button>
          <span>Today's lesson is always open, and so is a lesson that you have set.</span>
        </p>
        <div class="to-ticks">
          {lessons.map(([link = "", title = ""]) => (
            <Switch
              label={title}
              value={!access.closed.includes(link)}
              onChange={(on) => send({ do: "open_lessons", links: [link], on })}
            />
          ))}
        </div>
        <Switch
          label="Let them use the projector and code views, and see all steps. Those show solutions."
          value={access.has_leave}
          onChange={(on) => send({ do: "give_leave", on })}
        />
      </Fold>
    </div>
  );
}
