// Hand work in, open saved work, or clear the lesson for the next student.

import { Button, FileDrop, Fold, Problem, readFile, Section, TextBox, useBox } from "tableodds-widgets";
import type { HandInProps } from "../built/scenes";
import { EarlierWork } from "./earlier_work";

export default function HandIn({ scene, send }: HandInProps) {
  const names = useBox("names", scene.names);
  const download = (event: Event) => {
    event.preventDefault();
    send({ do: "download", names: names.text });
  };
  const open = async ([file]: File[]) =>
    file && send({ do: "open", file: await readFile(file, scene.most_bytes) });
  return (
    <Section kind="to-panel to-question to-hand-in ticket" label="Hand in">
      <p class="to-heading">Hand in</p>
      {scene.earlier.map((work) => (
        <EarlierWork work={work} names={names.text} isOpen={!scene.is_begun} send={send} />
      ))}
      <p class="to-small">{scene.todo}</p>
      <form onSubmit={download}>
        <fieldset>
          <TextBox box={names} onLeave={() => send({ do: "sign", names: names.text })}>
            Who worked on this? Put commas between the names.
          </TextBox>
        </fieldset>
        <Button type="submit" kind="main">
          Download my hand-in
        </Button>
      </form>
      <Problem />
      <div role="status">{scene.notice && <p class="to-reply">{scene.notice}</p>}</div>
      <Fold summary="Open saved work, or start afresh">
        <FileDrop onFiles={open}>Open a hand-in from another computer:</FileDrop>
        <Button onPress={() => send({ do: "start_afresh" })}>Start afresh</Button>
        {scene.put_aside.map(([file = "", about]) => (
          <p>
            <Button onPress={() => send({ do: "bring_back", file })}>Bring back</Button> {about}
          </p>
        ))}
      </Fold>
    </Section>
  );
}
