// Every lesson's work, and a button that hands it all in.

import { Button, DataTable, Problem, Section, TextBox, useBox } from "tableodds-widgets";
import type { HandInAllProps } from "../built/scenes";

export default function HandInAll({ scene, send }: HandInAllProps) {
  const names = useBox("names", scene.names);
  const download = (event: Event) => {
    event.preventDefault();
    send({ do: "download", names: names.text });
  };
  return (
    <Section kind="to-panel to-question to-hand-in ticket" label="Hand in everything">
      {scene.lessons.length ? (
        <DataTable header={["Lesson", "Answers", "Signed by"]} rows={scene.lessons} />
      ) : (
        <p>You have not answered anything yet.</p>
      )}
      <form onSubmit={download}>
        <fieldset>
          <TextBox box={names}>Your name, for work that has none:</TextBox>
        </fieldset>
        <Button type="submit" kind="main">
          Download all my work
        </Button>
      </form>
      <Problem otherwise={scene.problems.join(" ")} />
      <div role="status">{scene.notice && <p class="to-reply">{scene.notice}</p>}</div>
    </Section>
  );
}
