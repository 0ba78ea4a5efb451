// Work on an earlier edition of the lesson, to read and to hand in.

import { Button, say } from "tableodds-widgets";
import type { EarlierAnswer, EarlierScene, HandInProps } from "../built/scenes";

function Answer({ question, given, reason, helped_by, mark, counted }: EarlierAnswer) {
  return (
    <li>
      <p>{question}</p>
      <p class="to-reply">
        <b>{given.join(", then ")}</b> {reason && `“${reason}” `}
        <span class={mark.startsWith("✓") ? "right" : ""}>
          {mark} {counted && say("with {counted}", { counted })}
        </span>{" "}
        {helped_by && `(${helped_by})`}
      </p>
    </li>
  );
}

export function EarlierWork(props: {
  work: EarlierScene;
  names: string;
  isOpen: boolean;
  send: HandInProps["send"];
}) {
  const { edition, names, problem, answers, results, tallies, boards } = props.work;
  return (
    <details open={props.isOpen}>
      <summary>
        {say("Work on edition {edition} of this lesson", { edition })}
        {names && say(", by {names}", { names })}
      </summary>
      <p class="to-small">{problem || "The lesson has changed since. This work still counts as it is."}</p>
      <ul class="to-earlier">{answers.map(Answer)}</ul>
      {results.length > 0 && <p>{say("Finished games: {listed}.", { listed: results.join("; ") })}</p>}
      {tallies.map((tally) => (
        <p>{say("Tally of {tally}.", { tally })}</p>
      ))}
      <p class="to-row">
        <Button onPress={() => props.send({ do: "download_earlier", edition, names: props.names })}>
          Download this work
        </Button>
        {boards.map((moves, board) => (
          <Button onPress={() => props.send({ do: "save_earlier_game", edition, board })}>
            {say("Save game {number}, at move {moves}", { number: board + 1, moves })}
          </Button>
        ))}
      </p>
    </details>
  );
}
