// Joining a class: its code, then a name, and then proof if that name has work.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../../../../widgets/tableodds_widgets/core/words";
import { causeOf } from "../../../tableodds_lessons/work/web/make";
import type { Admission, Found } from "../../built/scenes";
import { Line } from "./line";

interface Props {
  root: URL;
  token: string;
  code: string;
  /** Who is at this device already, if a partner is joining them. */
  present?: string[];
  onIn: (isOwn: boolean) => void;
}

function Ask(props: {
  label: string;
  button: string;
  isCode?: boolean;
  start?: string;
  onGive: (text: string) => void;
}) {
  const box = useRef<HTMLInputElement>(null);
  const isNext = Boolean(props.isCode || props.start);
  useEffect(() => {
    if (!isNext || !box.current) return;
    box.current.focus();
    box.current.selectionStart = box.current.value.length;
  }, [isNext]);
  const give = (event: Event) => {
    event.preventDefault();
    props.onGive(box.current?.value ?? "");
  };
  return (
    <form class="to-ask" onSubmit={give}>
      <label>
        {props.label}
        <input
          type="text"
          ref={box}
          class={props.isCode ? "to-code" : ""}
          defaultValue={props.start}
          maxLength={props.isCode ? 12 : 60}
          autocomplete="off"
          autocapitalize={props.isCode ? "characters" : "words"}
          spellcheck={false}
          required
        />
      </label>
      <button type="submit" class="to-button main">
        {props.button}
      </button>
    </form>
  );
}

export function Joining({ root, token, code: given, present, onIn }: Props) {
  const [found, setFound] = useState<Found & { code: string }>();
  const [name, setName] = useState("");
  const [start, setStart] = useState(""); // a first name that several have
  const [admission, setAdmission] = useState<Admission>();
  const [isOwn, setOwn] = useState(false);
  const [problem, setProblem] = useState("");
  const attempt = (job: Promise<unknown>) =>
    job.then(
      () => setProblem(""),
      (error) => setProblem(causeOf(error)),
    );
  const admit = (answer: Admission) => (answer.state === "in" ? onIn(isOwn) : setAdmission(answer));
  const find = (code: string) =>
    attempt(line.ask<Found>({ do: "find", code }).then((reply) => setFound({ ...reply, code })));
  const join = (chosen: string, more: object = {}) => {
    setName(chosen);
    const request = { do: "join", code: found?.code, name: chosen, token, is_own: isOwn, ...more };
    return attempt(line.ask<Admission>(request).then(admit));
  };
  // The room forgets who was waiting when their socket drops.
  const resume = () => {
    if (admission?.state === "waiting") join(name, { asks_teacher: true });
    else if (given && !found) find(given);
  };
  const latest = useRef({ admit, resume });
  latest.current = { admit, resume };
  const line: Line = useMemo(() => {
    const heard = (news: object) => latest.current.admit(news as Admission);
    const dropped = (why: string) => why && setProblem(why);
    return new Line(new URL("door-socket", root), { opened: () => latest.current.resume(), heard, dropped });
  }, [root]);
  useEffect(() => () => line.close(), [line]);
  const back = (label: string, undo: () => void) => (
    <button type="button" class="to-link" onClick={() => [undo(), setProblem("")]}>
      {label}
    </button>
  );
  const again = back("Choose another name", () => [setAdmission(undefined), find(found?.code ?? "")]);
  const names = found?.names.filter((each) => !present?.includes(each)) ?? [];
  const type = present ? "Type your partner's name" : "Type your name";

  return (
    <section class="to-card to-joining" aria-label="Join your class">
      {!found ? (
        <Ask key="code" label="Class code" button="Next" isCode start={given} onGive={find} />
      ) : !admission ? (
        <>
          <h2>
            {present
              ? "Who is your partner?"
              : found.name
                ? say("{name}: who are you?", { name: found.name })
                : "Who are you?"}
          </h2>
          {!present && (
            <label class="to-field">
              <input
                type="checkbox"
                checked={isOwn}
                onChange={(event) => setOwn(event.currentTarget.checked)}
              />
              Only I use this device, so remember me
            </label>
          )}
          <div class="to-pupils">
            {names.map((each) => (
              <button
                type="button"
                class="to-button"
                onClick={() =>
                  found.shared.includes(each) ? setStart(`${each.split(" ")[0]} `) : join(each)
                }
              >
                {each}
              </button>
            ))}
          </div>
          <Ask
            key={`name ${start}`}
            start={start}
            label={
              start
                ? present
                  ? "That could be several of you. Add your partner's surname"
                  : "That could be several of you. Add your surname"
                : names.length
                  ? say("Not there? {type}", { type })
                  : type
            }
            button="Join"
            onGive={join}
          />
          {!present && back("Another class", () => setFound(undefined))}
        </>
      ) : admission.state === "waiting" ? (
        <>
          <h2>{say("Put your hand up, {name}", { name })}</h2>
          <p role="status">
            Your teacher will let you in. Tell them this number: <b class="to-code">{admission.check}</b>
          </p>
          {again}
        </>
      ) : (
        <>
          <h2>{say("Are you {name}?", { name })}</h2>
          <p>
            {admission.state === "refused"
              ? "Your teacher did not let you in under this name."
              : "That name is in use. To keep its work safe, show that it is yours."}
          </p>
          <Ask
            key="proof"
            label="Personal code"
            button="Open my work"
            isCode
            onGive={(personal) => join(name, { personal })}
          />
          <p>
            <button type="button" class="to-button" onClick={() => join(name, { asks_teacher: true })}>
              No code? Ask my teacher
            </button>
          </p>
          <p>Somebody else with the same name? Add a letter of your surname. {again}</p>
        </>
      )}
      <p class="to-error" role="alert">
        {problem || null}
      </p>
    </section>
  );
}
