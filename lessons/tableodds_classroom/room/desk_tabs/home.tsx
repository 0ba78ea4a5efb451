// The desk's home: the classes, and the Library.

import { useEffect, useState } from "preact/hooks";
import { Button, Drawing } from "tableodds-widgets";
import type { DeskProps } from "../../built/scenes";
import { Backups } from "./backups";
import { NameForm } from "./parts";
import { SetUp } from "./set_up";
import "./home.css";

let shelves = ""; // as they last were, to show while they are fetched again

function Library() {
  const [html, setHtml] = useState(shelves);
  const [hasFailed, setFailed] = useState(false);
  const load = () => {
    setFailed(false);
    fetch("library/shelves")
      .then((reply) => (reply.ok ? reply.text() : Promise.reject()))
      .then(
        (text) => {
          shelves = text;
          setHtml(text);
        },
        () => setFailed(true),
      );
  };
  useEffect(load, []);
  return (
    <section class="to-library" id="library" aria-label="Library">
      <h2>Library</h2>
      <p>
        Read a lesson's note, print its papers, preview it, or make it your own. Only you can open the papers.
      </p>
      {hasFailed ? (
        <p role="alert">
          The Library did not open. <Button onPress={load}>Try again</Button>
        </p>
      ) : html ? (
        <Drawing html={html} />
      ) : (
        <p role="status">The Library is opening…</p>
      )}
    </section>
  );
}

export function Home(props: DeskProps) {
  const { scene, send } = props;
  const isFirst = scene.classes.every((each) => each.is_simulated);
  return (
    <>
      <div class="to-class-cards">
        {scene.classes.map(({ id, name, code, students, here, lesson, picture, is_simulated }) => (
          <Button
            kind={is_simulated ? "simulated" : ""}
            onPress={() => send({ do: "look", class_id: id, tab: "lesson", exhibit: "" })}
          >
            <svg class="to-picture" viewBox="0 0 240 130" aria-hidden="true">
              <use href={`../scripts/pictures.svg#${picture}`} />
            </svg>
            <b>{name}</b>
            <span>
              {is_simulated ? `${students} simulated students` : `Code ${code} · ${here} of ${students} here`}
            </span>
            <span>{lesson || "No lesson yet"}</span>
          </Button>
        ))}
        <div class="to-new-class">
          {isFirst && <p>Make a class, and it gets a code that students join with.</p>}
          <NameForm
            label="A new class"
            button="Make the class"
            onGive={(name) => send({ do: "add_class", name })}
          />
        </div>
        {!scene.classes.some((each) => each.is_simulated) && (
          <div class="to-new-class">
            <p>Look round first, with twelve simulated students. You can delete them afterwards.</p>
            <Button onPress={() => send({ do: "demonstrate" })}>Try a demonstration class</Button>
          </div>
        )}
      </div>
      <Library />
      <div class="to-housekeeping">
        <SetUp {...props} />
        <Backups {...props} />
      </div>
    </>
  );
}
