// A graph beside its model. Choosing an arrow shows its numbers, and what lies behind it.

import type { GraphProps, GraphScene } from "../built/scenes";
import { Button, Menu } from "../core/controls";
import { DataTable, Fold, Problem, Section } from "../core/layout";
import { say } from "../core/words";
import { Bench, useReveal } from "../pieces/bench";
import { LiveDiagram, tint } from "../pieces/diagram";
import { Matrix, StateName } from "../pieces/matrix";
import "./graph_compare.css";

interface ArrowProps {
  scene: GraphScene;
  source: number;
  target: number;
}

const weightsOf = ({ scene, source, target }: ArrowProps) => scene.weights[source]?.[target] ?? [];
function said(arrow: ArrowProps): string {
  const [own = "", model] = weightsOf(arrow).map((weight) => weight.text);
  return model ? say("{own}, expected {model}", { own, model }) : own;
}

function Ends({ scene, source, target }: ArrowProps) {
  return (
    <span>
      <StateName name={scene.names[source]} colour={source} /> →{" "}
      <StateName name={scene.names[target]} colour={target} />
    </span>
  );
}

function Weights(arrow: ArrowProps) {
  return (
    <span class={`to-graph-weights ${tint(arrow.source)}`}>
      {weightsOf(arrow).map(({ text, fraction, size }, place) => (
        <>
          <span>{arrow.scene.titles[place]}</span>
          <span class={`to-graph-bar ${place ? "model" : ""}`} style={{ width: `${size * 100}%` }} />
          <span>
            <strong>{text}</strong> {fraction && say("({fraction})", { fraction })}
          </span>
        </>
      ))}
    </span>
  );
}

/** The arrows that leave one node, each as a bar beside the model's. */
function Leaving({ scene, send, source }: GraphProps & { source: number }) {
  return (
    <>
      <Menu
        label="Arrows that leave"
        options={scene.names}
        value={scene.names[source] ?? ""}
        onChange={(name) => send({ do: "leave", node: scene.names.indexOf(name) })}
      />
      {scene.names.map((name, target) => (
        <Button kind="to-graph-leaving" onPress={() => send({ do: "choose", source, target })}>
          <span>
            <span class="to-unseen">{scene.names[source]}</span> → <StateName name={name} colour={target} />
          </span>
          <span class={tint(source)}>
            {weightsOf({ scene, source, target }).map(({ text, size }, place) => (
              <span>
                <span class="to-unseen">{scene.titles[place]}</span>
                <span class={`to-graph-bar ${place ? "model" : ""}`} style={{ width: `${size * 70}%` }} />{" "}
                {text}
              </span>
            ))}
          </span>
        </Button>
      ))}
    </>
  );
}

function Chosen({ close, ...arrow }: ArrowProps & { close: () => void }) {
  const { behind } = arrow.scene;
  return (
    <>
      <div class="to-row">
        <Ends {...arrow} />
        <Button onPress={close}>Done</Button>
      </div>
      <Weights {...arrow} />
      {behind?.title && <p class="to-small">{behind.title}</p>}
      {behind && behind.rows.length > 0 && <DataTable header={behind.header} rows={behind.rows} />}
    </>
  );
}

function Leads({ scene, send }: GraphProps) {
  if (typeof scene.leaving === "number") return <Leaving {...{ scene, send }} source={scene.leaving} />;
  const hasModel = scene.titles.length > 1;
  return (
    <>
      <strong>Choose an arrow to look behind it</strong>
      {scene.leads.length > 0 && (
        <p class="to-small">{hasModel ? "Furthest from the model:" : "The heaviest:"}</p>
      )}
      {scene.leads.map((lead) => (
        <Button kind="to-graph-lead" onPress={() => send({ do: "choose", ...lead })}>
          <Ends scene={scene} {...lead} /> <span>{said({ scene, ...lead })}</span>
        </Button>
      ))}
    </>
  );
}

export default function GraphCompare(props: GraphProps) {
  const { scene, send } = props;
  const { chosen, titles } = scene;
  const [source, target] = chosen;
  const choose = (source: number, target: number) => send({ do: "choose", source, target });
  const cell = (source: number, target: number) => {
    const [own, model] = weightsOf({ scene, source, target });
    const shows = (
      <>
        <b>{own?.text}</b> {model && <small>{model.text}</small>}
      </>
    );
    return {
      shows,
      says: model ? say("{own}, {model} expected", { own: own?.text, model: model.text }) : `${own?.text}`,
      isEmpty: !own?.size && !model?.size,
    };
  };
  const card = useReveal(`${chosen}`);
  const caption = titles.length > 1 ? "Each arrow, with the model's under it" : "Each arrow's weight";
  const matrix = typeof scene.leaving !== "number" && (
    <Matrix {...{ caption, cell, chosen }} names={scene.names} onChoose={choose} />
  );
  const isWide = scene.names.length > 5;
  return (
    <Section kind="to-graph" label="A graph to look into">
      <Bench>
        <div class="to-graph-key to-tint-none">
          {titles.map((title, place) => (
            <strong>
              <span class={`to-graph-bar ${place ? "model" : ""}`} /> {title}
            </strong>
          ))}
          {scene.note && <span class="to-small">{scene.note}</span>}
        </div>
        <div class="to-bench-picture">
          <LiveDiagram
            diagram={scene.diagram}
            label="The graph's nodes and arrows"
            chosen={chosen}
            onArrow={choose}
          />
        </div>
        <div class="to-bench-side">
          <div
            class={`to-bench-card ${chosen.length ? "chosen" : ""}`}
            ref={card}
            aria-live="polite"
            data-home
            tabIndex={-1}
          >
            {source === undefined || target === undefined ? (
              <Leads {...props} />
            ) : (
              <Chosen {...{ scene, source, target }} close={() => send({ do: "close" })} />
            )}
          </div>
          <Problem />
          {!isWide && matrix}
        </div>
        {isWide && matrix}
        {scene.about.map(
          (about, place) =>
            about && (
              <Fold summary={say("{text}: what it shows", { text: titles[place] })}>
                <p>{about}</p>
              </Fold>
            ),
        )}
      </Bench>
    </Section>
  );
}
