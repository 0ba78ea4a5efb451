// The class's guesses, drawings, results and reasons, and which of them go on the projector.

import { Button, classes, Drawing, Fold, Switch } from "tableodds-widgets";
import type { Contributed, ExhibitLink } from "../../built/scenes";
import { download, type TabProps } from "./parts";

type Choose = (items: Contributed[], on: boolean) => void;

function Line({ shares }: { shares: number[] }) {
  const [top, width] = [Math.max(...shares) || 1, 90 / shares.length];
  return (
    <svg viewBox="0 0 90 24" width="90" role="img" aria-label="A drawing">
      {shares.map((share, n) => (
        <rect x={n * width} y={24 - (24 * share) / top} width={width * 0.8} height="24" fill="currentColor" />
      ))}
    </svg>
  );
}

function Choices({
  title,
  about,
  given,
  choose,
}: {
  title: string;
  about: string;
  given: Contributed[];
  choose: Choose;
}) {
  if (!given.length) return null;
  const names = [...new Set(given.map((each) => each.who))];
  const chip = (each: Contributed) => (
    <Button
      key={each.item}
      kind={classes("to-chip", each.is_words ? "words" : "to-students-words")}
      off={Boolean(each.apart)}
      aria-pressed={each.is_shown}
      onPress={() => choose([each], !each.is_shown)}
    >
      {each.line.length ? <Line shares={each.line} /> : each.text}
      {each.apart && ` (${each.apart})`}
    </Button>
  );
  return (
    <section aria-label={title}>
      <h2 class="to-row">
        {title}
        <Button onPress={() => choose(given, true)}>All</Button>
        <Button onPress={() => choose(given, false)}>None</Button>
      </h2>
      <p class="to-small">{about}</p>
      {names.map((name) => (
        <p class="to-given" key={name}>
          <span>{name}</span>
          <span>{given.filter((each) => each.who === name).map(chip)}</span>
        </p>
      ))}
    </section>
  );
}

function Tools({ scene, open, send, exhibit }: TabProps & { exhibit: ExhibitLink }) {
  const { pace, card } = open;
  const [isProjected, step] = [pace.projected === exhibit.key, exhibit.step];
  const isRevealed = typeof step === "number" && pace.revealed.includes(step);
  const others =
    exhibit.kind === "Reasons" || card.is_simulated
      ? []
      : scene.classes.filter(({ id, is_simulated }) => id !== card.id && !is_simulated);
  return (
    <div class="to-row">
      <Button
        kind="main"
        aria-pressed={isProjected}
        onPress={() => send({ do: "project", key: isProjected ? "" : exhibit.key })}
      >
        {isProjected ? "On the projector" : "Put on the projector"}
      </Button>
      {typeof step === "number" && (
        <Button aria-pressed={isRevealed} onPress={() => send({ do: "reveal", step, on: !isRevealed })}>
          {isRevealed ? "Revealed. Press to hide" : "Reveal for all"}
        </Button>
      )}
      {others.map(({ id, name }) => (
        <Switch
          label={`Pool with ${name}`}
          value={pace.pooled.includes(id)}
          onChange={(on) => send({ do: "pool", class_id: id, on })}
        />
      ))}
    </div>
  );
}

export function ResultsTab(props: TabProps) {
  const { open, send } = props;
  const exhibit = open.exhibits?.open;
  if (!open.exhibits || !exhibit) return <p>{open.waiting || "Choose a lesson first, under Lesson."}</p>;
  const { links, html, given } = open.exhibits;
  const file = `${open.card.is_simulated ? "simulated" : "class"}-results.csv`;
  const choose: Choose = (items, on) => send({ do: "choose", items: items.map((each) => each.item), on });
  return (
    <>
      <div class="to-row to-exhibits" role="group" aria-label="What to look at">
        {links.map(({ key, step, kind, question }) => (
          <Button
            title={question}
            aria-pressed={key === exhibit.key}
            onPress={() => send({ do: "look", class_id: open.card.id, tab: "results", exhibit: key })}
          >
            {typeof step === "number" ? `Step ${step + 1}: ${kind.toLowerCase()}` : `Tables: ${key}`}
          </Button>
        ))}
      </div>
      <div class="to-two">
        <div>
          <Tools {...props} exhibit={exhibit} />
          <p class="to-small">The class sees no names. It sees the exact answer only once you reveal it.</p>
          <Drawing html={html} kind="to-preview" />
          {exhibit.kind === "Results" && (
            <Fold summary="Take these results into a notebook">
              <p>
                <a href={download(open, exhibit.key)}>Download {file}</a>, put it beside the notebook, and
                run:
              </p>
              <pre>{`from tableodds import Tally\nTally.read("${file}")`}</pre>
            </Fold>
          )}
        </div>
        <aside aria-label="What is shown">
          <Choices
            title="Reasons"
            about="None shows until you press it."
            given={given.filter((each) => each.is_words)}
            choose={choose}
          />
          <Choices
            title="In the chart"
            about="Press one to take it out, or to put it back."
            given={given.filter((each) => !each.is_words)}
            choose={choose}
          />
          {!given.length && <p>Nothing has come in yet.</p>}
        </aside>
      </div>
    </>
  );
}
