// Publishing a lesson, once the teacher has seen what that does, and the other ways out of the editor.

import { useEffect, useState } from "preact/hooks";
import { saveFile } from "../../../../../widgets/tableodds_widgets/core/files";
import type { Bearing, Review } from "../../../built/editor_calls";
import { call, why } from "./calls";
import { useEditing } from "./editing";
import { Dialog, Press } from "./fields";
import { faultsIn } from "./steps";

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;
const toggled = <Item,>(list: Item[], item: Item) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

const remarked = ({ up, down }: Bearing) =>
  up + down
    ? `${counted(up + down, "mark")} will change: ${up} up and ${down} down.`
    : "No mark will change.";

function Told({ bearing, isMended, toggle }: { bearing: Bearing; isMended: boolean; toggle: () => void }) {
  const { kind, name, words, answers } = bearing;
  const option = (on: boolean, label: string) => (
    <label class="to-field">
      <input type="radio" name={name} checked={isMended === on} onChange={toggle} />
      {label}
    </label>
  );
  const told = {
    reworded: "",
    mended: `You have mended its key, so it is marked again. ${remarked(bearing)}`,
    either: "You have changed both its words and its key. Which is it?",
    replaced: "It is now another question. Whoever has answered keeps the old one, and their mark.",
    dropped: "You have taken it out. Its answers are kept, and no longer count in this lesson.",
    ticket:
      "You have changed whether it is the exit ticket, so everybody answers it afresh. Their answers so far are kept, and no longer count. Change it back to have them count again.",
    kept: "Their answers stay, under your new words.",
  };
  return (
    <li>
      <p>
        <b>“{words.length > 90 ? `${words.slice(0, 90)}…` : words}”</b> has {counted(answers, "answer")}.{" "}
        {told[kind]}
      </p>
      {kind === "either" &&
        option(false, "Another question. Whoever has answered keeps the old one, and their mark.")}
      {kind === "either" && option(true, `The same question, mended. ${remarked(bearing)}`)}
    </li>
  );
}

export function Publishing({ onClose }: { onClose: () => void }) {
  const editing = useEditing();
  const [review, setReview] = useState<Review>();
  const [[doing, problem], setState] = useState(["Checking every question…", ""]);
  const [mended, setMended] = useState<string[]>([]);
  const [classes, setClasses] = useState<number[]>([]);
  const attempt = (job: (key: string) => Promise<unknown>) =>
    editing
      .save()
      .then(() => job(editing.standing.key))
      .then(() => "", why)
      .then((refusal) => setState(["", refusal]));
  useEffect(() => void attempt((key) => call({ do: "review", key }).then(setReview)), []);
  const publish = () => {
    setState(["Publishing…", ""]);
    attempt(async (key) => {
      editing.standing = await call({
        do: "publish",
        key,
        saved_at: editing.standing.saved_at,
        mended,
        classes,
      });
      editing.say(
        classes.length ? "Published, and it is today's lesson." : "Published. Your classes have it now.",
      );
      onClose();
    });
  };
  const mend = (step: string) => {
    editing.turnTo(step);
    onClose();
  };
  const faults = editing.draft.steps.flatMap((step, n) =>
    faultsIn(step, review?.found).map(({ text }) => (
      <li>
        <Press kind="small" onPress={() => mend(step.id)}>
          Step {n + 1}
        </Press>{" "}
        {text}
      </li>
    )),
  );
  faults.unshift(...(review?.found[""]?.faults ?? []).map(({ text }) => <li>{text}</li>));
  return (
    <Dialog title={faults.length ? "Mend these first" : "Publish"} onClose={onClose}>
      <ul>
        {faults}
        {review?.bearings.map((bearing) => (
          <Told
            bearing={bearing}
            isMended={mended.includes(bearing.name)}
            toggle={() => setMended(toggled(mended, bearing.name))}
          />
        ))}
      </ul>
      {review && !faults.length && (
        <>
          <p>
            {review.bearings.length
              ? ""
              : editing.standing.was_published
                ? "No answer or mark will change. "
                : ""}
            Your classes will find it on their page, and you will find its papers in the Library.
          </p>
          {review.classes.map(([id, name]) => (
            <p>
              <label class="to-field">
                <input type="checkbox" onChange={() => setClasses(toggled(classes, Number(id)))} />
                Make it today's lesson for {name}
              </label>
            </p>
          ))}
        </>
      )}
      <p role="status">{doing}</p>
      <p class="to-error" role="alert">
        {problem || null}
      </p>
      <p class="to-row">
        {!faults.length && (
          <Press kind="main" off={!review || !!doing} onPress={publish}>
            Publish now
          </Press>
        )}
        <Press onPress={onClose}>Back to editing</Press>
      </p>
    </Dialog>
  );
}

export function More({ onClose }: { onClose: () => void }) {
  const editing = useEditing();
  const [isSure, setSure] = useState(false);
  const doing = (job: (key: string) => Promise<unknown>) => () => {
    onClose();
    editing.attempt(() => job(editing.standing.key));
  };
  const download = (kind: "file" | "notebook") =>
    doing((key) => call({ do: "download", key, kind }).then(saveFile));
  const takeOut = doing(async (key) => {
    editing.standing = await call({ do: "take_out", key });
    editing.say("Students no longer have this lesson. Their marks stay, and Publish brings it back.");
  });
  const remove = doing((key) => call({ do: "delete", key }).then(() => location.assign("./")));
  return (
    <Dialog title="This lesson" onClose={onClose}>
      <div class="to-edit-ways">
        <Press onPress={download("file")}>Download the lesson</Press>
        <span>One file, to send to a colleague. It has the keys and your note, and no student's work.</span>
        <Press onPress={download("notebook")}>Download a notebook</Press>
        <span>To run or change in JupyterLab.</span>
        {editing.standing.link && [
          <Press onPress={takeOut}>Take it out of the room</Press>,
          <span>Students no longer see it. Their marks stay.</span>,
        ]}
        <Press kind={isSure ? "danger" : ""} onPress={isSure ? remove : () => setSure(true)}>
          {isSure ? "Yes, delete it for good" : "Delete it"}
        </Press>
        <span>That cannot be undone.</span>
      </div>
      <Press onPress={onClose}>Close</Press>
    </Dialog>
  );
}
