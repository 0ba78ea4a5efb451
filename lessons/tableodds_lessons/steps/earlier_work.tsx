// Work on an earlier edition of the lesson, to read and to hand in.

import { Button } from "tableodds-widgets";
import type { EarlierAnswer, EarlierScene, HandInProps } from "../built/scenes";

function Answer({ question, given, reason, helped_by, mark, counted }: EarlierAnswer) {
  return (
    <li>
      <p>{question}</p>
      <p class="to-reply">
        <b>{given.join(", then ")}</b> {reason && `“${reason}” `}
        <span class={mark.startsWith("✓") ? "right" : ""}>
          {mark} {counted && `with ${counted}`}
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
        Work on edition {edition} of this lesson{names && `, by ${names}`}
      </summary>
      <p class="to-small">{problem || "The lesson has changed since. This work still counts as it is."}</p>
      <ul class="to-earlier">{answers.map(Answer)}</ul>
      {results.length > 0 && <p>Finished games: {results.join("; ")}.</p>}
      {tallies.map((tally) => (
        <p>Tally of {tally}.</p>
      ))}
      <p class="to-row">
        <Button onPress={() => props.send({ do: "download_earlier", edition, names: props.names })}>
          Download this work
        </Button>
        {boards.map((moves, board) => (
          <Button onPress={() => props.send({ do: "save_earlier_game", edition, board })}>
            Save game {board + 1}, at move {moves}
          </Button>
        ))}
      </p>
    </details>
  );
}
