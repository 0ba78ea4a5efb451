// A design's pieces, the tiles that add one, and the form for each kind.

import { useEffect, useRef, useState } from "preact/hooks";
import { Art, Button, once, Switch, Track, tinted, useChosen, Wheel } from "tableodds-widgets";
import type { Piece, PieceScene, Side } from "../built/scenes";
import { say } from "../core/words";
import { arcs, dragged, lowestTerms, onWheel } from "../pieces/wheel_layout";
import { COLOUR_WORDS, Field, Stepper, Whole } from "./fields";
import type { BenchProps } from "./studio";

interface FormProps {
  scene: PieceScene;
  piece: Piece;
  longest?: number;
  change: (changes: Partial<Piece>) => void;
}

const [MOST_SIDES, MOST_COPIES, LONGEST_TRACK, MOST_COUNTED] = [24, 1000, 100, 9999];
const changedAt = <Item,>(items: Item[], place: number, changes: Partial<Item>) =>
  items.map((item, n) => (n === place ? { ...item, ...changes } : item));
const without = <Item,>(items: Item[], place: number) => items.filter((_, n) => n !== place);

function nextSide(sides: Side[]): Side {
  const numbers = sides.map(({ label }) => Number(label)).filter(Number.isInteger);
  const colour = COLOUR_WORDS.find((each) => !sides.some(({ label }) => label === each));
  return { label: numbers.length || !colour ? String(Math.max(0, ...numbers) + 1) : colour, copies: 1 };
}

function Remove({ what, onPress }: { what: string; onPress: () => void }) {
  return (
    <Button kind="to-small-button" aria-label={say("Take away {what}", { what })} onPress={once(onPress)}>
      ✕
    </Button>
  );
}

function Faces({ piece: { sides, kind }, longest, change }: FormProps) {
  const resize = (count: number) => {
    const grown = sides.slice(0, count);
    while (grown.length < count) grown.push(nextSide(grown));
    change({ sides: grown });
  };
  return (
    <>
      {kind === "die" && (
        <p class="to-row">
          Faces <Stepper label="Faces" value={sides.length} least={2} most={MOST_SIDES} onChange={resize} />
        </p>
      )}
      <p class="to-row to-faces">
        {sides.map(({ label }, n) => (
          <Field
            label={say("Face {number}", { number: n + 1 })}
            value={label}
            longest={longest}
            onChange={(label) => change({ sides: changedAt(sides, n, { label }) })}
          />
        ))}
      </p>
      <p class="to-small">Tap a face to change it. It can be a number or a word.</p>
    </>
  );
}

function DraggedWheel({ scene, piece: { sides }, change }: FormProps) {
  const [held, hold] = useState<{ edge: number; sizes: number[] } | null>(null);
  const own = sides.map((side) => side.copies);
  const sizes = held?.sizes ?? own;
  const drag = (event: PointerEvent) => {
    if (!held) return;
    const { x, y, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const turn = Math.atan2(event.clientX - x - width / 2, y + height / 2 - event.clientY) / (2 * Math.PI);
    hold({ ...held, sizes: dragged(own, held.edge, (turn + 1) % 1) });
  };
  const drop = () => {
    if (held)
      change({ sides: lowestTerms(sizes).map((copies, n) => ({ label: sides[n]?.label ?? "", copies })) });
    hold(null);
  };
  const sectors = sides.map(({ label }, n) => ({
    text: label,
    art: "",
    tint: scene.tints[n] ?? "",
    share: sizes[n] ?? 1,
  }));
  return (
    <svg
      class="to-dragged"
      viewBox="-56 -56 112 112"
      aria-hidden="true"
      onPointerMove={drag}
      onPointerUp={drop}
      onPointerCancel={() => hold(null)}
    >
      <Wheel sectors={sectors} />
      {arcs(sizes)
        .slice(0, -1)
        .map(([, to], edge) => {
          const { x, y } = onWheel(to, 46);
          const grab = (event: PointerEvent) => {
            (event.currentTarget as Element).setPointerCapture(event.pointerId);
            hold({ edge, sizes: own });
          };
          return <circle cx={x} cy={y} r="6" onPointerDown={grab} />;
        })}
    </svg>
  );
}

function Contents(props: FormProps) {
  const { scene, piece, longest, change } = props;
  const [{ sides }, isASpinner] = [piece, piece.kind === "spinner"];
  const total = sides.reduce((sum, side) => sum + side.copies, 0);
  return (
    <div class="to-contents">
      {isASpinner && <DraggedWheel {...props} />}
      <div>
        {sides.map(({ label, copies }, n) => (
          <p class="to-row">
            {piece.kind !== "deck" && <i class="to-swatch" style={tinted(scene.tints[n] ?? "")} />}
            <Field
              label={say("Label {number}", { number: n + 1 })}
              value={label}
              longest={longest}
              onChange={(label) => change({ sides: changedAt(sides, n, { label }) })}
            />
            <Stepper
              label={isASpinner ? say("Size of {label}", { label }) : say("How many {label}", { label })}
              value={copies}
              least={1}
              most={MOST_COPIES}
              onChange={(copies) => change({ sides: changedAt(sides, n, { copies }) })}
            />
            <small>{say("of {total}", { total })}</small>
            {sides.length > 1 && <Remove what={label} onPress={() => change({ sides: without(sides, n) })} />}
          </p>
        ))}
        <p class="to-row">
          <Button
            off={sides.length >= MOST_SIDES}
            onPress={() => change({ sides: [...sides, nextSide(sides)] })}
          >
            {isASpinner ? "+ Another sector" : "+ Another kind"}
          </Button>
          {!isASpinner && (
            <Switch
              label="Put each one back after it is drawn"
              value={piece.puts_back}
              onChange={(puts_back) => change({ puts_back })}
            />
          )}
        </p>
        <p class="to-small">
          A label can be a number or a word.{isASpinner && " Drag the white dots to change the sectors."}
        </p>
      </div>
    </div>
  );
}

function CounterForm({ piece: { start, most, for_each }, change }: FormProps) {
  return (
    <>
      <p class="to-row">
        It starts at{" "}
        <Stepper
          label="Start"
          value={start}
          least={-most}
          most={most}
          onChange={(start) => change({ start })}
        />
        and stops at{" "}
        <Whole
          label="Top"
          value={most}
          least={Math.max(1, Math.abs(start))}
          most={MOST_COUNTED}
          onChange={(most) => change({ most })}
        />
      </p>
      <Switch
        label="Each player has their own"
        value={for_each}
        onChange={(for_each) => change({ for_each })}
      />
    </>
  );
}

function TrackForm({ scene, piece: { most, is_a_circle, jumps, marks }, longest, change }: FormProps) {
  const squares = { least: Number(is_a_circle), most };
  const free = (used: number[]) =>
    Array.from({ length: most }, (_, n) => n + 1).find((n) => !used.includes(n)) ?? 1;
  const [start, square] = [free(jumps.map((each) => each.start)), free(marks.map((each) => each.square))];
  return (
    <>
      {scene.track && <Track track={scene.track} />}
      <p class="to-row">
        The last square is{" "}
        <Stepper
          label="Last square"
          value={most}
          least={2}
          most={LONGEST_TRACK}
          onChange={(most) => change({ most })}
        />
        <Switch
          label="It goes round in a circle"
          value={is_a_circle}
          onChange={(is_a_circle) => change({ is_a_circle })}
        />
      </p>
      {jumps.map((jump, n) => (
        <p class="to-row">
          Square{" "}
          <Whole
            label={say("Jump {number} from", { number: n + 1 })}
            value={jump.start}
            {...squares}
            onChange={(start) => change({ jumps: changedAt(jumps, n, { start }) })}
          />
          leads to{" "}
          <Whole
            label={say("Jump {number} to", { number: n + 1 })}
            value={jump.end}
            {...squares}
            onChange={(end) => change({ jumps: changedAt(jumps, n, { end }) })}
          />
          <Remove
            what={say("jump {number}", { number: n + 1 })}
            onPress={() => change({ jumps: without(jumps, n) })}
          />
        </p>
      ))}
      {marks.map((mark, n) => (
        <p class="to-row">
          On square{" "}
          <Whole
            label={say("Square of label {number}", { number: n + 1 })}
            value={mark.square}
            {...squares}
            onChange={(square) => change({ marks: changedAt(marks, n, { square }) })}
          />
          lies{" "}
          <Field
            label={say("Label {number}", { number: n + 1 })}
            value={mark.label}
            longest={longest}
            onChange={(label) => change({ marks: changedAt(marks, n, { label }) })}
          />
          <Remove
            what={say("label {number}", { number: n + 1 })}
            onPress={() => change({ marks: without(marks, n) })}
          />
        </p>
      ))}
      <p class="to-row">
        <Button onPress={() => change({ jumps: [...jumps, { start, end: Math.min(start + 5, most) }] })}>
          + A ladder or a snake
        </Button>
        <Button onPress={() => change({ marks: [...marks, { square, label: "berry" }] })}>
          + Something on a square
        </Button>
      </p>
    </>
  );
}

const FORMS = {
  die: Faces,
  coin: Faces,
  spinner: Contents,
  bag: Contents,
  deck: Contents,
  counter: CounterForm,
  track: TrackForm,
};

function PieceForm({ scene, send, shown, onClose }: BenchProps & { shown: PieceScene; onClose: () => void }) {
  // Quick taps build on one another, before Python has answered the first.
  const [piece, choose] = useChosen({
    label: "",
    value: shown.piece,
    onChange: (piece) => send({ do: "change_piece", piece }),
  });
  const change = (changes: Partial<Piece>) => choose({ ...piece, ...changes });
  const Form = FORMS[piece.kind];
  return (
    <div class="to-piece-form" role="group" aria-label={say("Change {name}", { name: piece.name })}>
      <p class="to-row">
        Its name is{" "}
        <Field
          label="The piece's name"
          value={piece.name}
          longest={scene.longest[0]}
          onChange={(name) => change({ name })}
        />
      </p>
      <Form scene={shown} piece={piece} longest={scene.longest[1]} change={change} />
      <p class="to-row">
        <Button kind="main" onPress={onClose}>
          Done
        </Button>
        <Button onPress={once(() => send({ do: "remove_piece", key: piece.id }))}>
          Take it out of the game
        </Button>
      </p>
    </div>
  );
}

export function Pieces(props: BenchProps) {
  const { bench, send } = props;
  const [open, setOpen] = useState("");
  const [isAdding, setAdding] = useState(false);
  const isNew = bench.pieces.some(({ piece }) => piece.id === bench.added);
  useEffect(() => setOpen(isNew ? bench.added : ""), [bench.added]);
  const shown = bench.pieces.find(({ piece }) => piece.id === open);
  // The tiles and the form vanish when they are done with, and the focus must not go with them.
  const heading = useRef<HTMLHeadingElement>(null);
  const close = () => {
    heading.current?.focus({ preventScroll: true });
    setOpen("");
  };
  const add = (name: string) => {
    close();
    setAdding(false);
    send({ do: "add_piece", name });
  };
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        Pieces
      </h3>
      <div class="to-row">
        {bench.pieces.map(({ piece, art, words }) => (
          <Button
            kind="to-piece-chip"
            key={piece.id}
            aria-expanded={piece.id === open}
            onPress={() => setOpen(piece.id === open ? "" : piece.id)}
          >
            <Art name={art} />
            <span>
              <b>{piece.name}</b>
              <small>{words}</small>
            </span>
          </Button>
        ))}
        {bench.pieces.length > 0 && (
          <Button kind="to-adding" aria-expanded={isAdding} onPress={() => setAdding(!isAdding)}>
            + Add a piece
          </Button>
        )}
      </div>
      {(isAdding || !bench.pieces.length) && (
        <div class="to-piece-tiles" role="group" aria-label="Pieces to add">
          {bench.piece_tiles.map(({ name, art }) => (
            <Button onPress={once(() => add(name))}>
              <Art name={art} />
              {name}
            </Button>
          ))}
        </div>
      )}
      {shown && <PieceForm key={open} {...props} shown={shown} onClose={close} />}
    </>
  );
}
