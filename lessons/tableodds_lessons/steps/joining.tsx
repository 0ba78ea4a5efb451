// Joins a live class from a notebook. The page's steps read the teacher's pace from here.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Fold, Problem, Section, say, TextBox, useBox } from "tableodds-widgets";
import type { JoinProps } from "../built/scenes";
import { STEP_EVENT } from "./step_list";

function Form({ send }: JoinProps) {
  const [address, code, names, personal] = [
    useBox("address"),
    useBox("code"),
    useBox("names"),
    useBox("personal"),
  ];
  const [isOwn, setOwn] = useState(false);
  const join = (event: Event) => {
    event.preventDefault();
    send({
      do: "join",
      address: address.text,
      code: code.text,
      names: names.text,
      personal: personal.text,
      is_own: isOwn,
    });
  };
  return (
    <form class="to-panel to-controls" onSubmit={join}>
      <TextBox box={address}>Address</TextBox>
      <TextBox box={code} size={8}>
        Class code
      </TextBox>
      <TextBox box={names}>Your name, and any partner's</TextBox>
      <TextBox box={personal} size={14}>
        Personal code, if you have one
      </TextBox>
      <label class="to-field">
        <input type="checkbox" checked={isOwn} onChange={(event) => setOwn(event.currentTarget.checked)} />
        Only I use this account
      </label>
      <Button kind="main" type="submit">
        Join
      </Button>
    </form>
  );
}

export default function Joining(props: JoinProps) {
  const { scene, send } = props;
  const line = useRef<HTMLParagraphElement>(null);
  const latest = useRef(send);
  latest.current = send;
  useLayoutEffect(() => {
    line.current?.addEventListener(STEP_EVENT, (event) => latest.current((event as CustomEvent).detail));
  }, []);
  const news = scene.state === "in" ? scene.arrived : undefined;
  useEffect(() => void (news !== undefined && latest.current({ do: "take_in" })), [news]);
  const words: Record<string, string> = {
    joining: "Joining…",
    waiting: say("Put your hand up. Your teacher will let you in. Tell them this number: {check}", {
      check: scene.check,
    }),
    away: "The room cannot be reached. This keeps trying.",
    in: scene.people
      .map(([name, code]) =>
        say("{name} is in{text}.", { name, text: code && say(", with the personal code {code}", { code }) }),
      )
      .join(" "),
  };
  return (
    <Section kind="to-live" label="Live class">
      <Fold summary={scene.state === "in" ? "You are in a live class" : "Join a live class"}>
        <p ref={line} role="status" data-pace={JSON.stringify(scene.pace)}>
          {words[scene.state]}
        </p>
        {scene.state === "out" ? (
          <Form {...props} />
        ) : (
          <Button onPress={() => send({ do: "leave" })}>Leave</Button>
        )}
        <Problem otherwise={scene.problem} />
      </Fold>
    </Section>
  );
}
