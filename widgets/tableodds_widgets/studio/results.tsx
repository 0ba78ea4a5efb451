// Beside the rules: one go, a thousand goes, the exact answer, and the game as Python.

import { useState } from "preact/hooks";
import { Button, Drawing, OneGo, once, Switch, saveFile } from "tableodds-widgets";
import type { AnswerScene } from "../built/scenes";
import { say } from "../core/words";
import type { BenchProps } from "./studio";

function Play({ bench: { go, players, has_friends }, send }: BenchProps) {
  if (!go) return null;
  const again = (has_friends: boolean) => send({ do: "play_again", has_friends });
  return (
    <>
      <OneGo go={go} onMove={(move) => send({ do: "play", moment: go.moment, move })}>
        {go.cover && (
          <Button kind="main" onPress={() => send({ do: "uncover" })}>
            {go.cover}
          </Button>
        )}
        {go.is_over && (
          <Button kind="main" data-home onPress={once(() => again(has_friends))}>
            Play again
          </Button>
        )}
      </OneGo>
      <p class="to-row">
        {!go.is_over && go.moment > 1 && <Button onPress={() => again(has_friends)}>Start again</Button>}
        {players > 1 && (
          <Switch label="Friends play the other players" value={has_friends} onChange={again} />
        )}
      </p>
    </>
  );
}

function Many({ bench, send }: BenchProps) {
  return (
    <>
      <Drawing html={bench.trials} />
      <Button kind="main" onPress={() => send({ do: "play_many" })}>
        {bench.trials ? "Play another 1,000" : "Play these rules 1,000 times"}
      </Button>
    </>
  );
}

function OwnAnswer({ bench, send }: BenchProps) {
  const [text, setText] = useState("");
  const give = (event: Event) => {
    event.preventDefault();
    send({ do: "give_answer", text });
  };
  return (
    <form onSubmit={give}>
      <p>
        <b>Work it out yourself first.</b> Then the exact answer opens.
      </p>
      <label>
        {bench.question}{" "}
        <input
          type="text"
          size={8}
          value={text}
          required
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>{" "}
      <Button type="submit" kind="main">
        That is my answer
      </Button>
    </form>
  );
}

function Answer({ bench, send, answer }: BenchProps & { answer: AnswerScene }) {
  return (
    <>
      {bench.own_answer && <p class="to-own-answer">{bench.own_answer}</p>}
      <Drawing html={answer.figures} />
      {answer.note && <p class="to-small">{answer.note}</p>}
      {answer.fair.length > 0 && <h4>What would make it fair?</h4>}
      {answer.fair.map(({ words, price, prize }) => (
        <p class="to-row">
          {words}
          {price != null && (
            <Button
              aria-label={say("Use it: {words}", { words })}
              onPress={() => send({ do: "set_terms", price, prize })}
            >
              Use it
            </Button>
          )}
        </p>
      ))}
      <div class="to-studio-tabs minor">
        {answer.views.map((view) => (
          <button
            type="button"
            aria-pressed={view === answer.view}
            onClick={() => send({ do: "look", tab: bench.tab, view })}
          >
            {view}
          </button>
        ))}
      </div>
      <div class="to-working-out" tabIndex={0} role="group" aria-label={answer.view}>
        <Drawing html={answer.html} />
      </div>
    </>
  );
}

function Exact(props: BenchProps) {
  const { answer, question, problem, mark } = props.bench;
  if (problem) return null;
  return question ? <OwnAnswer key={mark} {...props} /> : answer && <Answer {...props} answer={answer} />;
}

function Python({ bench: { python } }: BenchProps) {
  return (
    <>
      <p>Paste this into a notebook's cell. It has the same odds.</p>
      <textarea
        class="to-python-text"
        aria-label="The game as Python"
        readOnly
        rows={18}
        wrap="off"
        value={python}
        onFocus={(event) => event.currentTarget.select()}
      />
      <p>
        <Button onPress={() => saveFile({ name: "my_game.py", text: python })}>Save it as a file</Button>
      </p>
    </>
  );
}

const TABS = { Play, "Play 1,000 times": Many, "Exact answer": Exact, "Show as Python": Python };

export function verdictOf({ lack, problem, question, answer, wanted }: BenchProps["bench"]): string {
  const closed = question && !wanted && "Your game is ready. Is it fair? Work it out, under “Exact answer”.";
  return (
    lack ||
    problem ||
    closed ||
    answer?.verdict ||
    (wanted === "long" ? "This is a big game. Working it out…" : "Working it out…")
  );
}

export function Results(props: BenchProps) {
  const { bench, send } = props;
  const Tab = TABS[bench.tab];
  const open = (tab: keyof typeof TABS) =>
    send(TABS[tab] === Many ? { do: "play_many" } : { do: "look", tab });
  return (
    <div class="to-beside-rules" tabIndex={-1}>
      <p
        class={bench.lack || bench.problem ? "to-verdict unready" : "to-verdict"}
        role="status"
        data-wanted={bench.wanted}
      >
        {verdictOf(bench)}
      </p>
      {bench.answer?.cautions.map((caution) => (
        <p class="to-small">{caution}</p>
      ))}
      {!bench.lack && (
        <>
          <div class="to-studio-tabs">
            {(Object.keys(TABS) as (keyof typeof TABS)[]).map((tab) => (
              <button type="button" aria-pressed={tab === bench.tab} onClick={() => open(tab)}>
                {tab}
              </button>
            ))}
          </div>
          <Tab {...props} />
        </>
      )}
    </div>
  );
}
