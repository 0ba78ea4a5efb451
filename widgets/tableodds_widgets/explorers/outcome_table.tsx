import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { OutcomeProps, OutcomeScene, OutcomeSide } from "../built/scenes";
import { Button } from "../core/controls";
import { classes } from "../core/layout";
import { animate, offset } from "../core/motion";
import { FINGER, PHONE } from "../core/phone";
import { say } from "../core/words";
import { Blank, Frame, isOpen, useWidth, Working } from "./fill_in";
import { LEAST, sides, standsUpright } from "./outcome_layout";
import "./outcome_table.css";

const GATHERING_MS = 900;
const longest = (texts: string[]) => Math.max(...texts.map((text) => text.length));

function pairOf({ rows, columns }: OutcomeScene, box: number) {
  const [row, column] = [rows[Math.floor(box / columns.length)], columns[box % columns.length]];
  return {
    words: say("{label} and {label2}", { label: row?.label, label2: column?.label }),
    weight: (row?.weight ?? 0) * (column?.weight ?? 0),
  };
}

function Heading({ side, scope }: { side: OutcomeSide; scope: "row" | "col" }) {
  return (
    <th scope={scope} title={side.label}>
      {side.label}
      {side.chance && <small>{side.chance}</small>}
    </th>
  );
}

function Box({ scene, send, place }: OutcomeProps & { place: number }) {
  const box = scene.boxes[place];
  if (!box) return null;
  if (isOpen(box.slot)) return <Blank slot={box.slot} send={send} choices={scene.choices} />;
  const shared = {
    class: classes("to-outcome-box", box.slot.state, box.shaded && "shaded", box.missed && "missed"),
    "data-box": place,
    title: box.slot.text,
    children: box.slot.text,
  };
  if (!scene.can_shade) return <span {...shared} />;
  return (
    <button
      type="button"
      aria-label={say("{pairOf} give {text}", { pairOf: pairOf(scene, place).words, text: box.slot.text })}
      aria-pressed={box.shaded}
      data-home
      onClick={() => send({ do: "tap", box: place })}
      {...shared}
    />
  );
}

/** Arrow keys move between boxes, since Tab would take a long way round. */
function moveFocus(event: KeyboardEvent, width: number) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
  const place = (event.target as HTMLElement).dataset.box;
  if (!step || !place) return;
  event.preventDefault();
  (event.currentTarget as Element)
    .querySelector<HTMLElement>(`[data-box="${Number(place) + step}"]`)
    ?.focus();
}

function Boxes(props: OutcomeProps) {
  const { rows, columns, names, choices, gathered } = props.scene;
  const [area, width] = useWidth();
  const edge = Math.min(width / 4, 6 + 8 * longest(rows.flatMap((row) => [row.label, row.chance])));
  const letters = longest([...choices, ...columns.map((column) => column.label)]);
  const weights = (all: OutcomeSide[]) => all.map((side) => side.weight);
  const numbers = [...rows, ...columns].map((side) => side.label).filter((label) => !/\p{L}/u.test(label));
  const pressable = innerWidth <= PHONE ? FINGER : LEAST;
  const least = Math.min(60, Math.max(pressable, 6 + 9 * longest(["", ...numbers]))); // so that none is cut
  const across = sides(
    weights(columns),
    columns.length * Math.max(60, 24 + 9 * letters),
    width - edge,
    least,
  );
  const down = sides(
    weights(rows),
    Math.max(180, rows.length * 46),
    Math.max(340, rows.length * (pressable + 4)),
    pressable,
  );
  const narrowest = Math.min(...across.sizes);
  return (
    <div
      ref={area}
      class={classes(
        "to-outcome-boxes",
        gathered && "gathered",
        narrowest < Math.max(40, 10 * letters) && "dense",
      )}
    >
      <table
        style={{ width: `${edge + across.sizes.reduce((a, b) => a + b)}px` }}
        onKeyDown={(event) => moveFocus(event, columns.length)}
      >
        <caption>
          <span>{names[0]} ↓</span> <span>{names[1]} →</span>
        </caption>
        <colgroup>
          {[edge, ...across.sizes].map((size) => (
            <col style={{ width: `${size}px` }} />
          ))}
        </colgroup>
        <tbody>
          <tr class={classes(narrowest < 7 * longest(columns.map((each) => each.label)) && "turned")}>
            <td />
            {columns.map((side) => (
              <Heading side={side} scope="col" />
            ))}
          </tr>
          {rows.map((side, row) => (
            <tr style={{ height: `${down.sizes[row]}px` }}>
              <Heading side={side} scope="row" />
              {columns.map((_, column) => (
                <td>
                  <Box {...props} place={row * columns.length + column} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {!(across.toScale && down.toScale) && (
        <p class="to-small">Not to scale: the thinnest boxes are drawn larger than their chance.</p>
      )}
    </div>
  );
}

interface PieceProps {
  box: number;
  share: number;
  shaded: boolean;
  /** When it sets off from its box, or null if it was there from the start. */
  delay: number | null;
}

function Piece({ box, share, shaded, delay }: PieceProps) {
  const piece = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [to, from] = [
      piece.current,
      piece.current?.closest("section")?.querySelector(`[data-box="${box}"]`),
    ];
    if (!to || !from || delay === null) return;
    const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
    const start = {
      translate: offset(to, from),
      scale: `${a.width / (b.width || 1)} ${a.height / (b.height || 1)}`,
    };
    // Until it sets off, it must not hide the number in its box.
    const frames = [
      { ...start, opacity: 0 },
      { ...start, opacity: 1, offset: 0.02 },
      { translate: "0 0", scale: "1 1" },
    ];
    animate(to, frames, { duration: 600, delay });
  }, []);
  return <i ref={piece} class={classes(shaded && "shaded")} style={{ flexBasis: `${100 * share}%` }} />;
}

function Bars({ scene, send }: OutcomeProps) {
  const [[area, width], isSettled] = [useWidth(), useRef(false)];
  useEffect(() => {
    isSettled.current = width > 0;
  });
  const chanceOf = (boxes: number[]) => boxes.reduce((sum, box) => sum + pairOf(scene, box).weight, 0);
  const tallest = Math.max(...scene.bars.map((bar) => chanceOf(bar.boxes)));
  const labels = scene.bars.map((bar) => bar.label);
  const isFree = scene.frame.reached === scene.frame.steps;
  return (
    <div
      ref={area}
      class={classes(
        "to-outcome-bars",
        standsUpright(labels, width, innerWidth <= PHONE) ? "upright" : "sideways",
        labels.length > 20 && "many",
      )}
      style={{ "--letters": Math.min(longest(["0", ...labels]), 20) }}
    >
      {width > 0 &&
        scene.bars.map(({ label, chance, boxes }, bar) => (
          <button type="button" disabled={!isFree} onClick={() => send({ do: "tap_bar", bar })}>
            <b>{label}</b>
            <em class="to-unseen">
              {say(" is a bar{text}", { text: chance && say(" of {chance}", { chance }) })}
            </em>
            <span>
              {boxes
                .filter((box) => scene.gathered || scene.boxes[box]?.shaded)
                .map((box) => (
                  <Piece
                    key={box}
                    box={box}
                    share={pairOf(scene, box).weight / tallest}
                    shaded={scene.boxes[box]?.shaded ?? false}
                    delay={
                      isSettled.current ? (Number(scene.gathered) * GATHERING_MS * bar) / labels.length : null
                    }
                  />
                ))}
              {chance && (
                <small aria-hidden="true">
                  {chance.split("/").map((part) => (
                    <span>{part}</span>
                  ))}
                </small>
              )}
            </span>
          </button>
        ))}
    </div>
  );
}

export default function OutcomeTable(props: OutcomeProps) {
  const { scene, send } = props;
  const slots = [scene.chance, ...scene.boxes.map((box) => box.slot)];
  const gather = (
    <Button kind={!scene.gathered && "main"} onPress={() => send({ do: "gather", on: !scene.gathered })}>
      {scene.gathered ? "Put the boxes back" : "Gather into bars"}
    </Button>
  );
  return (
    <Frame
      kind="to-outcomes"
      label="A table of outcomes"
      frame={scene.frame}
      send={send}
      checks={slots.some((slot) => slot && isOpen(slot))}
      buttons={scene.frame.reached === scene.frame.steps && gather}
    >
      <div class="to-fill-pair">
        <Boxes {...props} />
        {scene.bars.length ? (
          <Bars {...props} />
        ) : (
          <p class="to-outcome-later to-small">The bars will go here.</p>
        )}
      </div>
      <Working slot={scene.chance} send={send}>
        {scene.chance &&
          say(scene.chance.state === "waiting" ? "{boxes} so far" : "{boxes}. The chance is", {
            boxes: scene.shaded,
          })}
      </Working>
    </Frame>
  );
}
