// States and arrows, laid out by core/diagram.py. It is one stop for Tab, and arrow keys move in it.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Diagram, DiagramArrow, DiagramBox, DiagramState } from "../built/scenes";
import { classes, WAYS } from "../core/layout";
import { say } from "../core/words";
import "./diagram.css";

const [LINE_HEIGHT, ROUNDING, COLOURS] = [15, 20, 8];

interface DiagramProps {
  diagram: Diagram;
  label: string;
  /** The state that glows. */
  lit?: number | null;
  /** How full each state is, from 0 to 1, which deepens its colour. */
  fills?: number[];
  /** The source and target of an arrow that stands out, such as the one just taken. */
  marked?: number[] | null;
  /** One number for a state, or two for an arrow. The other arrows fade. */
  chosen?: number[] | null;
  onState?: (state: number) => void;
  onArrow?: (source: number, target: number) => void;
  /** Drawn on top, in the diagram's own units. */
  children?: ComponentChildren;
}

/** The class that gives an element, and all inside it, a state's colour as `--tint`. */
export const tint = (colour?: number | null) => `to-tint-${colour == null ? "none" : colour % COLOURS}`;

const keyOf = ({ source, target }: DiagramArrow) => `${source}-${target}`;

function Rounded({ box, grow = 0, kind }: { box: DiagramBox; grow?: number; kind: string }) {
  const [width, height] = [box.width + 2 * grow, box.height + 2 * grow];
  const rx = Math.min(ROUNDING + grow, height / 2);
  return <rect class={kind} x={box.x - width / 2} y={box.y - height / 2} {...{ width, height, rx }} />;
}

function StateShape({ state: { box, lines, note } }: { state: DiagramState }) {
  const all = note ? [...lines, note] : lines;
  const top = box.y + 4.5 - (LINE_HEIGHT * (all.length - 1)) / 2;
  return (
    <>
      <Rounded kind="to-halo" box={box} grow={5} />
      <Rounded kind="to-shape" box={box} />
      {all.map((line, row) => (
        <text
          class={row < lines.length ? "to-state-name" : "to-state-note"}
          x={box.x}
          y={top + row * LINE_HEIGHT}
        >
          {line}
        </text>
      ))}
    </>
  );
}

function ArrowShape({ arrow }: { arrow: DiagramArrow }) {
  const { path, whole, width, ghost } = arrow;
  return (
    <>
      <path class="to-reach" d={whole} />
      <path class="to-halo" d={whole} style={{ strokeWidth: Math.max(width, ghost) + 7 }} />
      {/* The ghost is a pale pipe. A thicker arrow overflows it, and lets its walls show through. */}
      {ghost > 0 && (
        <>
          <path
            class={classes("to-ghost walls", ghost < width && "overflowed")}
            d={path}
            style={{ strokeWidth: ghost + 1.2 }}
          />
          <path class="to-ghost" d={path} style={{ strokeWidth: Math.max(0, ghost - 0.6) }} />
        </>
      )}
      <path class={classes("to-stroke", arrow.dashed && "dashed")} d={path} style={{ strokeWidth: width }} />
      {width + ghost > 0 && <polygon class={classes("to-head", !width && "unused")} points={arrow.head} />}
    </>
  );
}

export function LiveDiagram({
  diagram,
  label,
  lit,
  fills,
  marked,
  chosen,
  onState,
  onArrow,
  children,
}: DiagramProps) {
  const { view, states, arrows } = diagram;
  const [visited, setVisited] = useState("");
  const [chosenKey, markedKey] = [chosen?.join("-"), marked?.join("-")];
  // Each state is followed by the arrows that leave it.
  const stops = states.flatMap((_, place) => [
    ...(onState ? [`${place}`] : []),
    ...(onArrow ? arrows.filter((arrow) => arrow.source === place).map(keyOf) : []),
  ]);
  const home = [visited, chosenKey].find((key) => key && stops.includes(key)) ?? stops[0];
  const control = (key: string, name: string, press: () => void) => ({
    role: "button" as const,
    tabindex: key === home ? 0 : -1,
    "aria-label": name,
    "aria-pressed": key === chosenKey,
    "data-stop": key,
    onClick: press,
    onKeyDown: (event: KeyboardEvent) => {
      const move = WAYS[event.key];
      if (!move && event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      if (!move) return press();
      const next = stops.at((stops.indexOf(key) + move) % stops.length) ?? key;
      setVisited(next);
      (event.currentTarget as Element)
        .closest("svg")
        ?.querySelector<SVGElement>(`[data-stop="${next}"]`)
        ?.focus();
    },
  });
  const looks = (arrow: DiagramArrow) => {
    const isChosen = keyOf(arrow) === chosenKey;
    const isFaded = chosen?.length && !isChosen && `${arrow.source}` !== chosenKey;
    return classes(
      tint(arrow.colour),
      isChosen && "chosen",
      !!isFaded && "faded",
      keyOf(arrow) === markedKey && "marked",
    );
  };
  return (
    <svg
      class={classes("to-diagram", onArrow && "has-arrows")}
      viewBox={`${view.x - view.width / 2} ${view.y - view.height / 2} ${view.width} ${view.height}`}
      width={diagram.width}
      height={diagram.height}
      role={stops.length ? "group" : "img"}
      aria-label={label}
    >
      {arrows.map((arrow) => (
        <g
          key={keyOf(arrow)}
          class={`to-edge ${looks(arrow)}`}
          data-arrow={keyOf(arrow)}
          {...(onArrow && control(keyOf(arrow), arrow.says, () => onArrow(arrow.source, arrow.target)))}
        >
          <title>{arrow.says}</title>
          <ArrowShape arrow={arrow} />
        </g>
      ))}
      {arrows
        .filter((arrow) => arrow.label)
        .map((arrow) => (
          <g
            key={`label ${keyOf(arrow)}`}
            class={`to-edge-label ${looks(arrow)}`}
            data-label={keyOf(arrow)}
            {...(onArrow && { "aria-hidden": true, onClick: () => onArrow(arrow.source, arrow.target) })}
          >
            <Rounded kind="to-shape" box={arrow.box} />
            <text x={arrow.box.x} y={arrow.box.y + 4.5}>
              {arrow.label}
            </text>
          </g>
        ))}
      {states.map((state, place) => (
        <g
          key={`${place}`}
          class={classes(
            "to-state",
            tint(state.colour),
            place === lit && "lit",
            `${place}` === chosenKey && "chosen",
          )}
          data-state={place}
          style={{ "--full": fills?.[place] }}
          {...(onState &&
            control(`${place}`, say("{name} {note}", { name: state.name, note: state.note }).trim(), () =>
              onState(place),
            ))}
        >
          <title>{state.name}</title>
          <StateShape state={state} />
        </g>
      ))}
      {children}
    </svg>
  );
}
