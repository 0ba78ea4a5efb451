// A number for each arrow, as a button. It is one stop for Tab, and arrow keys move in it.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../core/layout";
import { say } from "../core/words";
import { tint } from "./diagram";
import "./matrix.css";

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function StateName({ name, colour }: { name?: string; colour: number }) {
  return (
    <span class={`to-state-tag ${tint(colour)}`} title={name}>
      {name}
    </span>
  );
}

export interface Cell {
  shows: ComponentChildren;
  says: string;
  isEmpty: boolean;
}

interface MatrixProps {
  caption: string;
  names: string[];
  cell: (source: number, target: number) => Cell;
  chosen?: number[] | null;
  /** The row that a walker will use next. */
  lit?: number | null;
  onChoose: (source: number, target: number) => void;
}

export function Matrix({ caption, names, cell, chosen, lit, onChoose }: MatrixProps) {
  const [visited, setVisited] = useState([0, 0]);
  const within = (place = 0) => Math.max(0, Math.min(place, names.length - 1));
  const move = (event: KeyboardEvent, source: number, target: number) => {
    const way = MOVES[event.key];
    if (!way) return;
    event.preventDefault();
    const buttons = (event.currentTarget as Element).closest("table")?.querySelectorAll("button");
    buttons?.[within(source + way[0]) * names.length + within(target + way[1])]?.focus();
  };
  const button = (source: number, target: number) => {
    const { shows, says, isEmpty } = cell(source, target);
    return (
      <button
        type="button"
        class={classes(isEmpty && "empty")}
        tabIndex={source === within(visited[0]) && target === within(visited[1]) ? 0 : -1}
        aria-label={say("{text} to {text2}: {says}", { text: names[source], text2: names[target], says })}
        aria-pressed={source === chosen?.[0] && target === chosen[1]}
        onFocus={() => setVisited([source, target])}
        onKeyDown={(event) => move(event, source, target)}
        onClick={() => onChoose(source, target)}
      >
        {shows}
      </button>
    );
  };
  return (
    <div class={classes("to-matrix", names.length > 7 && "crowded")}>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            <th scope="col">from&nbsp;↓ to&nbsp;→</th>
            {names.map((name, place) => (
              <th scope="col">
                <StateName name={name} colour={place} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((name, source) => (
            <tr class={classes(tint(source), source === lit && "lit")}>
              <th scope="row">
                <StateName name={name} colour={source} />
              </th>
              {names.map((_, target) => (
                <td>{button(source, target)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
