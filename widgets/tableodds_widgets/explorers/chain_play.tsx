// A chain with walkers on it, its matrix beside their bars, and its wait and long run.

import { useEffect, useState } from "preact/hooks";
import type { ChainProps, ChainScene } from "../built/scenes";
import { Button, Menu } from "../core/controls";
import { classes, Fold, Problem, Section } from "../core/layout";
import { useConnection } from "../core/mount";
import { say } from "../core/words";
import { Bench, useReveal } from "../pieces/bench";
import { LiveDiagram } from "../pieces/diagram";
import { Matrix } from "../pieces/matrix";
import { Bars } from "./chain_bars";
import { ArrowEditor, StateAdder } from "./chain_editor";
import "./chain_play.css";

const [BEAT_MS, DOTS, SPREAD_MS] = [750, 45, 230];
const CROWDS = [
  [1, "1 walker"],
  [1000, "1,000 walkers"],
] as const;

/** Dots that run along the arrows of the last step, in proportion to the walkers that took each. */
function Travellers({ scene }: { scene: ChainScene }) {
  const isAlone = scene.walkers === 1;
  const dots = scene.moves.flatMap(([source, target, number = 0]) => {
    const arrow = scene.diagram.arrows.find((each) => each.source === source && each.target === target);
    const count = isAlone ? 1 : Math.ceil((number / scene.walkers) * DOTS);
    return Array.from({ length: count }, (_, place) => (
      <circle
        r={isAlone ? 8 : 4}
        style={{ offsetPath: `path("${arrow?.whole}")`, animationDelay: `${(place / count) * SPREAD_MS}ms` }}
      />
    ));
  });
  return (
    <g class="to-chain-dots" key={scene.steps}>
      {dots}
    </g>
  );
}

function Controls({ scene, send }: ChainProps) {
  const { link } = useConnection();
  const [wantsToRun, setRunning] = useState(false);
  const isRunning = wantsToRun && scene.can_step;
  useEffect(() => {
    if (!isRunning) return;
    const step = () => link.busy || document.hidden || send({ do: "step", times: 1 });
    step();
    const timer = setInterval(step, BEAT_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  const release = (walkers: number, start: number) => {
    setRunning(false);
    send({ do: "release", walkers, start });
  };
  return (
    <>
      <div class="to-chain-controls">
        <div class="to-row">
          <span class="to-chain-crowds" role="group" aria-label="How many walk">
            {CROWDS.map(([walkers, label]) => (
              <Button aria-pressed={walkers === scene.walkers} onPress={() => release(walkers, scene.start)}>
                {label}
              </Button>
            ))}
          </span>
          <Menu
            label="from"
            options={scene.names}
            value={scene.names[scene.start] ?? ""}
            onChange={(name) => release(scene.walkers, scene.names.indexOf(name))}
          />
        </div>
        <div class="to-row">
          {[1, 10, 100].map((times) => (
            <Button
              kind="main"
              off={!scene.can_step}
              aria-label={times === 1 ? "Step" : say("+{times} steps", { times })}
              onPress={() => send({ do: "step", times })}
            >
              {times === 1 ? "Step" : `+${times}`}
            </Button>
          ))}
          <Button kind="to-chain-run" off={!scene.can_step} onPress={() => setRunning(!isRunning)}>
            {isRunning ? "Pause" : "Run"}
          </Button>
          <Button off={!scene.steps} onPress={() => release(scene.walkers, scene.start)}>
            Restart
          </Button>
        </div>
      </div>
      <p class="to-chain-news" role="status" aria-live={isRunning ? "off" : "polite"}>
        {scene.news}
      </p>
    </>
  );
}

function Answers({ scene, send }: ChainProps) {
  return (
    <div class="to-bench-card to-chain-answers" aria-live="polite">
      <div class="to-row">
        <Menu
          label="Mean wait for"
          options={scene.any_end ? [...scene.names, scene.any_end] : scene.names}
          value={scene.names[scene.goal] ?? scene.any_end}
          onChange={(name) => send({ do: "aim", goal: scene.names.indexOf(name) })}
        />
        <strong class="to-chain-wait">{scene.wait.mean}</strong>
      </div>
      <p class="to-small">
        {scene.wait.why}{" "}
        {scene.wait_before && (
          <em>{say("Before your changes: {wait_before}.", { wait_before: scene.wait_before })}</em>
        )}
      </p>
      <p class="to-small">
        <strong>{scene.long_run}.</strong> {scene.long_run_why}
      </p>
    </div>
  );
}

function Editor(props: ChainProps) {
  const { chosen } = props.scene;
  if (!chosen) return <StateAdder {...props} />;
  return <ArrowEditor key={`${chosen.source} ${chosen.target}`} {...props} arrow={chosen} />;
}

export default function ChainPlay(props: ChainProps) {
  const { scene, send } = props;
  const chosen = scene.chosen && [scene.chosen.source, scene.chosen.target];
  const isAlone = scene.walkers === 1;
  const lit = isAlone ? scene.now.findIndex((bar) => bar.seen) : null;
  const choose = (source: number, target: number) => send({ do: "choose", source, target });
  const cell = (source: number, target: number) => {
    const says = scene.matrix[source]?.[target] ?? "";
    return { shows: says, says, isEmpty: says === "0" };
  };
  const editor = useReveal(`${chosen}`);
  const [hasMatrix, hasEditor] = [scene.shows.includes("matrix"), scene.shows.includes("editor")];
  const hasNumbers = scene.shows.some((part) => part !== "editor");
  const numbers = hasNumbers && (
    <div class={classes("to-chain-numbers", scene.names.length > 5 && "many", !hasMatrix && "named")}>
      <Bars scene={scene} />
      {hasMatrix && (
        <Matrix
          caption="Chances for one step"
          {...{ cell, chosen, lit }}
          names={scene.names}
          onChoose={choose}
        />
      )}
    </div>
  );
  return (
    <Section kind={classes("to-chain", !hasEditor && "plain")} label="A chain to play with">
      <Bench>
        <Controls {...props} />
        <div class="to-bench-picture">
          <LiveDiagram
            diagram={scene.diagram}
            label="The chain's states and arrows"
            lit={lit}
            fills={isAlone ? undefined : scene.now.map((bar) => bar.seen)}
            marked={isAlone ? scene.moves[0]?.slice(0, 2) : null}
            chosen={chosen}
            onArrow={hasEditor || hasMatrix ? choose : undefined}
          >
            <Travellers scene={scene} />
          </LiveDiagram>
        </div>
        {hasEditor && numbers}
        <div class="to-bench-side">
          <div ref={editor} data-home tabIndex={-1}>
            {hasEditor ? <Editor {...props} /> : numbers}
            <Problem />
          </div>
          {hasEditor && <Answers {...props} />}
        </div>
        {hasEditor && (
          <Fold summary="This chain in Python">
            <pre>{scene.code}</pre>
            <p>
              The explorer's <code>.chain</code> gives it too.
            </p>
          </Fold>
        )}
      </Bench>
    </Section>
  );
}
