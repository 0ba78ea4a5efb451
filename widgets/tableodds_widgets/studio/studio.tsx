// The studio: all of a student's games, or one of them on the bench.

import { useEffect, useRef, useState } from "preact/hooks";
import { Art, Button, once, Problem, readFile, Section } from "tableodds-widgets";
import type { BenchScene, GameTile, StudioProps } from "../built/scenes";
import { isSure, say } from "../core/words";
import { Field, Stepper } from "./fields";
import { Pieces } from "./pieces";
import { Results } from "./results";
import { Rules } from "./rules";
import "./studio.css";

export type BenchProps = StudioProps & { bench: BenchScene };

const [MOST_PLAYERS, MOST_TOKENS] = [4, 1000];
const PAUSE_MS = 1200; // with no change, before a large game is worked out

/** A room's page says on its body where the carnival is, and whether the exact answer is held back. */
function usePage(): { carnival?: string; isHeld: boolean } {
  const [, redraw] = useState({});
  useEffect(() => {
    const watcher = new MutationObserver(() => redraw({}));
    watcher.observe(document.body, { attributeFilter: ["data-exact", "data-carnival"] });
    return () => watcher.disconnect();
  }, []);
  const { exact, carnival } = document.body.dataset;
  return { carnival, isHeld: [exact, new URLSearchParams(location.search).get("exact")].includes("closed") };
}

function Undo({ scene, send }: StudioProps) {
  return (
    <>
      <Button off={!scene.can_undo} onPress={() => send({ do: "undo", back: true })}>
        Undo
      </Button>
      <Button off={!scene.can_redo} onPress={() => send({ do: "undo", back: false })}>
        Redo
      </Button>
    </>
  );
}

function Tile({ tile, onPress }: { tile: Omit<GameTile, "key">; onPress: () => void }) {
  return (
    <Button kind="to-game-tile" onPress={once(onPress)}>
      <Art name={tile.art} />
      <b>{tile.name}</b>
      <small>{tile.about}</small>
    </Button>
  );
}

function Games({ scene, send }: StudioProps) {
  const picker = useRef<HTMLInputElement>(null);
  const load = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) send({ do: "load", file: await readFile(file, scene.most_bytes) });
    input.value = ""; // so that the same file can be chosen again
  };
  return (
    <>
      <div class="to-row to-studio-top">
        <Button kind="main" data-home onPress={once(() => send({ do: "start", example: "" }))}>
          + Invent a new game
        </Button>
        <Button onPress={() => picker.current?.click()}>Open a file</Button>
        <input
          type="file"
          accept=".json"
          hidden
          ref={picker}
          onChange={(event) => load(event.currentTarget)}
        />
        {(scene.can_undo || scene.can_redo) && <Undo scene={scene} send={send} />}
      </div>
      <Problem />
      {scene.own.length > 0 && <h3>My games</h3>}
      <div class="to-game-tiles">
        {scene.own.map((tile) => (
          <div key={tile.key}>
            <Tile tile={tile} onPress={() => send({ do: "open", key: tile.key })} />
            <Button
              kind="to-small-button"
              aria-label={say("Delete {name}", { name: tile.name })}
              onPress={() =>
                isSure(say("Delete “{name}”?", { name: tile.name })) && send({ do: "delete", key: tile.key })
              }
            >
              ✕
            </Button>
          </div>
        ))}
      </div>
      <h3>Or start from an example, and change it</h3>
      <div class="to-game-tiles">
        {scene.examples.map((tile) => (
          <Tile tile={tile} onPress={() => send({ do: "start", example: tile.key })} />
        ))}
      </div>
    </>
  );
}

function Terms({ bench: { players, price, prize }, send }: BenchProps) {
  return (
    <div class="to-stakes">
      <p>
        Players{" "}
        <Stepper
          label="Players"
          value={players}
          least={1}
          most={MOST_PLAYERS}
          onChange={(players) => send({ do: "set_terms", players })}
        />
      </p>
      <p>
        Price to play{" "}
        <Stepper
          label="Price"
          value={price}
          least={0}
          most={MOST_TOKENS}
          onChange={(price) => send({ do: "set_terms", price })}
        />
      </p>
      <p>
        Prize for a win{" "}
        <Stepper
          label="Prize"
          value={prize}
          least={0}
          most={MOST_TOKENS}
          onChange={(prize) => send({ do: "set_terms", prize })}
        />
      </p>
    </div>
  );
}

function Bench(props: BenchProps) {
  const [{ bench, scene, send }, { carnival, isHeld }] = [props, usePage()];
  const { wanted, mark } = bench;
  const parts = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const ask = (effort: typeof wanted) => send({ do: "work_out", effort, is_held: isHeld });
    if (wanted === "quick" || isHeld !== scene.is_held) ask(wanted === "quick" ? wanted : undefined);
    const timer = wanted === "long" ? setTimeout(() => ask(wanted), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [wanted, mark, isHeld]);
  return (
    <>
      <div class="to-row to-studio-top">
        <Button onPress={() => send({ do: "open", key: "" })}>← My games</Button>
        <Field
          label="The game's name"
          value={bench.name}
          longest={scene.longest[0]}
          onChange={(name) => send({ do: "rename", name })}
        />
        <Undo {...props} />
        <Button onPress={once(() => send({ do: "save" }))}>Save a file</Button>
        {carnival && !bench.lack && (
          <a class="to-button main" href={`${carnival}#own`}>
            Open a stall →
          </a>
        )}
      </div>
      <Problem />
      <div class="to-bench-parts" ref={parts}>
        <div class="to-making">
          {!bench.lack && (
            <Button
              kind="to-jump"
              onPress={() => parts.current?.querySelector<HTMLElement>(".to-beside-rules")?.focus()}
            >
              ↓ Play it, and see its odds
            </Button>
          )}
          <Terms {...props} />
          <Pieces {...props} />
          <Rules {...props} />
        </div>
        <Results {...props} />
      </div>
    </>
  );
}

export default function Studio(props: StudioProps) {
  const [{ bench }, send] = [props.scene, props.send];
  // A box has an undo of its own, and JupyterLab's would undo a cell.
  const undo = (event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    if ((event.target as Element).matches("input, textarea")) return;
    event.preventDefault();
    event.stopPropagation();
    send({ do: "undo", back: !event.shiftKey });
  };
  return (
    <Section kind="to-studio" label="The studio" onKeyDownCapture={undo}>
      {bench ? <Bench key={bench.key} {...props} bench={bench} /> : <Games {...props} />}
    </Section>
  );
}
