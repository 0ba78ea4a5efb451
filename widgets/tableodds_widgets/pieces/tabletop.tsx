// A model's game as one seat sees it: the luck that has just come, the pieces, and the moves.

import type { CounterScene, GridScene, TabletopScene, Tappable } from "../built/scenes";
import { Button } from "../core/controls";
import { classes, type Parent } from "../core/layout";
import { say } from "../core/words";
import { Art } from "./art";
import { Card, Face, Thrown, tinted } from "./luck";
import { Track } from "./track";
import "./tabletop.css";

const LARGEST_HEAP = 60;

type Play = (move: string) => (event: UIEvent) => void;

function Counter({ name, value, art, seat, goal, share }: CounterScene) {
  const isAHeap = art && goal && goal <= LARGEST_HEAP;
  return (
    <div class={classes("to-counter", seat != null && `seat-${seat % 4}`)}>
      {art && !isAHeap && <Art name={art} />}
      <span>
        <small>{name}</small>
        <b class={classes(value.length > 8 && "long")}>
          {value}
          {goal && <small> {say("of {goal}", { goal })}</small>}
        </b>
        {goal && !isAHeap && <progress value={share} aria-hidden="true" />}
        {isAHeap && (
          <span class="to-heap">
            {Array.from({ length: goal }, (_, n) => (
              <Art name={art} kind={n >= Math.round(share * goal) && "to-come"} />
            ))}
          </span>
        )}
      </span>
    </div>
  );
}

function Grid({ grid: { columns, cells }, play }: { grid: GridScene; play: Play }) {
  const label = ({ text, move }: Tappable, n: number) =>
    say("{number}: {text}", {
      number:
        move ||
        say("Row {number}, column {number2}", {
          number: Math.floor(n / columns) + 1,
          number2: (n % columns) + 1,
        }),
      text: text || "empty",
    });
  return (
    <div class="to-cells" style={{ "--columns": columns }} role="group" aria-label="The grid" data-arrows>
      {cells.map((cell, n) => (
        <button
          type="button"
          style={tinted(cell.tint)}
          aria-label={label(cell, n)}
          aria-disabled={!cell.move}
          onClick={cell.move ? play(cell.move) : undefined}
        >
          {cell.text && <Face face={cell} />}
        </button>
      ))}
    </div>
  );
}

function Cards({ scene: { hands, piles }, play }: { scene: TabletopScene; play: Play }) {
  return (
    <div class="to-card-rows">
      {hands.map(({ name, cards, hidden }) => (
        <div role="group" aria-label={name}>
          <small>{name}</small>
          <div data-arrows>
            {cards.map((card) =>
              card.move ? (
                <button type="button" aria-disabled={false} onClick={play(card.move)}>
                  <Card face={card} />
                </button>
              ) : (
                <Card face={card} />
              ),
            )}
            {Array.from({ length: hidden }, () => (
              <span role="img" aria-label="A hidden card">
                <Card />
              </span>
            ))}
          </div>
        </div>
      ))}
      {piles.map(({ name, count, top }) => (
        <div>
          <small>
            {name}: {count}
          </small>
          <div class={classes("to-draw-pile", !count && "empty", count > 1 && "deep")}>
            <Card face={top} />
          </div>
        </div>
      ))}
    </div>
  );
}

function Luck({ scene: { moment, earlier, luck, coming, sayings } }: { scene: TabletopScene }) {
  return (
    <div class="to-throws" key={moment}>
      {earlier.length > 0 && (
        <div class="to-thrown-before" role="group" aria-label="Earlier">
          {earlier.map((each) => (
            <Thrown thrown={each} />
          ))}
        </div>
      )}
      {luck.map((each) => (
        <Thrown thrown={each} kind="new" />
      ))}
      {coming && <Thrown thrown={coming} />}
      {sayings.map(({ text, art }) => (
        <p class="to-saying">
          {art && <Art name={art} />}
          {text}
        </p>
      ))}
    </div>
  );
}

/** Its children are more buttons. */
export function Tabletop({ scene, play, children }: Parent & { scene: TabletopScene; play: Play }) {
  const { text, counters, tracks, grids, hands, piles, buttons } = scene;
  return (
    <div class={classes("to-tabletop", scene.luck.length > 0 && "after-luck")}>
      {scene.is_out_of_date && <p class="to-dated">As things stood before the last step:</p>}
      {text && <p class="to-state-words">{text}</p>}
      {counters.length > 0 && (
        <div class="to-counters">
          {counters.map((counter) => (
            <Counter {...counter} />
          ))}
        </div>
      )}
      {tracks.map((track) => (
        <>
          {track.name && <p class="to-dated">{track.name}</p>}
          <Track track={track} />
        </>
      ))}
      {grids.map((grid) => (
        <Grid grid={grid} play={play} />
      ))}
      {hands.length + piles.length > 0 && <Cards scene={scene} play={play} />}
      {(scene.earlier.length + scene.luck.length > 0 ||
        scene.coming ||
        scene.sayings.length > 0 ||
        !grids.length) && <Luck scene={scene} />}
      <div class="to-row to-model-moves" data-arrows>
        {buttons.map(({ move, label, art }) => (
          <Button kind="main" off={false} data-home onPress={play(move)}>
            {art && <Art name={art} />}
            {label}
          </Button>
        ))}
        {children}
      </div>
    </div>
  );
}
