// Forms for what is thrown, for an event, for a grid of numbers, and for choosing a studio game.

import { readFile } from "../../../../../widgets/tableodds_widgets/core/files";
import type { Event, Grid, Luck } from "../../../built/editor_calls";
import { newLuck } from "./blanks";
import { call } from "./calls";
import { useEditing } from "./editing";
import { Change, FileButton, Flag, Line, Menu, Rows, Tick } from "./fields";

const THINGS = { spinner: "A spinner", bag: "A bag", die: "Dice", coin: "Coins" };
const TIMES = { spinner: "Spins", bag: "Draws", die: "How many dice", coin: "How many coins" };
const LARGEST_GAME = 1 << 20;

export const pairs = <Key extends string>(words: Partial<Record<Key, string>>) =>
  Object.entries(words) as [Key, string][];

export function labelsOf({ kind, parts, sides }: Luck): string[] {
  if (kind === "coin") return ["heads", "tails"];
  if (kind !== "die") return [...new Set(parts.map(({ label }) => label.trim()).filter(Boolean))];
  return Array.from({ length: Math.min(Number(sides) || 6, 24) }, (_, face) => String(face + 1));
}

interface LuckProps {
  luck: Luck;
  event: Event;
  label?: string;
  once?: boolean;
  cards?: boolean;
}

export function LuckForm({ luck, event, label = "What is used", once, cards }: LuckProps) {
  const { kind } = luck;
  const become = (other: Luck["kind"]) => {
    Object.assign(luck, { kind: other, puts_back: newLuck(other).puts_back });
    event.labels = event.labels.filter((each) => labelsOf(luck).includes(each));
  };
  const renamed = (now: string) => (before: string) => {
    const stays = labelsOf(luck).includes(before.trim());
    event.labels = event.labels.map((each) => (each === before.trim() && !stays ? now : each));
  };
  return (
    <>
      <div class="to-edit-line">
        {!cards && <Menu label={label} value={kind} options={pairs(THINGS)} set={become} />}
        {kind === "die" && <Line of={luck} name="sides" label="Sides" size={3} />}
        {!once && <Line of={luck} name="times" label={cards ? "Flips in a try" : TIMES[kind]} size={3} />}
        {kind === "bag" && !once && !cards && luck.times.trim() !== "1" && (
          <Flag of={luck} name="puts_back" label="Each is put back" />
        )}
      </div>
      {(kind === "spinner" || kind === "bag") && (
        <Rows
          items={luck.parts}
          called={kind === "bag" ? "kind" : "part"}
          blank={() => ({ label: "", count: "1" })}
        >
          {(part, n) => (
            <>
              <Line
                of={part}
                name="label"
                label={n ? `Name ${n + 1}` : "Name"}
                unlabelled={n > 0}
                size={10}
                longest={16}
                then={(before) => renamed(part.label.trim())(before)}
              />
              <Line
                of={part}
                name="count"
                label={`${kind === "bag" ? "How many" : "Equal sectors"}${n ? ` ${n + 1}` : ""}`}
                unlabelled={n > 0}
                size={10}
              />
            </>
          )}
        </Rows>
      )}
    </>
  );
}

const OF_ONE = { all: "it is one of these", total: "its number is" };
const OF_SEVERAL = {
  count: "how many are one of these",
  all: "every one is one of these",
  order: "they come in this order",
  same: "they are all the same",
  total: "their total",
  gap: "their difference",
  product: "their product",
  highest: "the highest",
  lowest: "the lowest",
};
const COMPARISONS = {
  "=": "is exactly",
  "≥": "is at least",
  "≤": "is at most",
  ">": "is more than",
  "<": "is less than",
  "≠": "is not",
  even: "is even",
  odd: "is odd",
  multiple: "is a multiple of",
};

interface EventProps {
  event: Event;
  labels: string[];
  /** How many throws there are, if that is the same for all students. */
  times: number;
  label: string;
  /** What it means to have no event, where that will do. */
  none?: string;
}

export function Ticks({ event, labels }: Pick<EventProps, "event" | "labels">) {
  const tick = (label: string, on: boolean) =>
    (event.labels = labels.filter((each) => (each === label ? on : event.labels.includes(each))));
  return (
    <div class="to-edit-line">
      {labels.map((label) => (
        <Tick on={event.labels.includes(label)} set={(on) => tick(label, on)}>
          {label}
        </Tick>
      ))}
    </div>
  );
}

export function EventForm({ event, labels, times, label, none }: EventProps) {
  const { measure, comparison } = event;
  const measures = pairs<Event["measure"]>({
    ...(none ? { "": none } : {}),
    ...(times === 1 ? OF_ONE : OF_SEVERAL),
  });
  const compares = !["", "all", "order", "same"].includes(measure);
  const inOrder = Array.from(
    { length: times || event.labels.length || 2 },
    (_, n) => event.labels[n] ?? labels[0] ?? "",
  );
  const choose = (other: Event["measure"]) => {
    const kept = other === "order" ? inOrder : [...new Set(event.labels)];
    Object.assign(event, { measure: other, labels: kept, comparison: comparison || (none ? "" : "=") });
  };
  return (
    <>
      <div class="to-edit-line">
        <Menu label={label} value={measure} options={measures} set={choose} />
        {measure === "order" &&
          inOrder.map((_, n) => (
            <Menu
              label={`Throw ${n + 1}`}
              value={event.labels[n] ?? ""}
              options={labels.map((each) => [each, each])}
              set={(each) => (event.labels = inOrder.with(n, each))}
            />
          ))}
      </div>
      {(measure === "all" || measure === "count") && <Ticks event={event} labels={labels} />}
      <div class="to-edit-line">
        {compares && (
          <Menu
            label="Compared how"
            unlabelled
            value={comparison}
            options={pairs<Event["comparison"]>({
              ...(none ? { "": "is shown as it is" } : {}),
              ...COMPARISONS,
            })}
            set={(other) => (event.comparison = other)}
          />
        )}
        {compares && !["", "even", "odd"].includes(comparison) && (
          <Line of={event} name="number" label="Compared with" unlabelled size={4} />
        )}
        {measure && (!compares || comparison) && (
          <Flag of={event} name="is_denied" label="The opposite: it does not happen" />
        )}
      </div>
    </>
  );
}

/** In a chain, the rows and the columns are the same states. */
export function GridForm({ grid, isChain }: { grid: Grid; isChain?: boolean }) {
  const resize = (down: number, across: number) => {
    const named = (names: string[], size: number) => Array.from({ length: size }, (_, n) => names[n] ?? "");
    [grid.rows, grid.columns] = [named(grid.rows, down), named(grid.columns, across)];
    grid.cells = grid.rows.map((_, row) => grid.columns.map((_, n) => grid.cells[row]?.[n] ?? "0"));
  };
  const [down, across] = [grid.rows.length, grid.columns.length];
  const renamed = (now: string, before: string) => {
    if (isChain) grid.columns = [...grid.rows];
    for (const name of ["find", "given"] as const) if (before && grid[name] === before) grid[name] = now;
  };
  const heading = (names: string[], n: number, label: string) => (
    <Line
      of={names}
      name={n}
      label={`${label} ${n + 1}`}
      unlabelled
      size={6}
      then={(was) => renamed(names[n] ?? "", was)}
    />
  );
  const sized = (words: string, rows: number, columns: number) => (
    <Change
      off={Math.min(rows, columns) < 2 || Math.max(rows, columns) > 6}
      onPress={() => resize(rows, columns)}
    >
      {words}
    </Change>
  );
  const headings = [
    ["", "nothing"] as const,
    ...[...grid.rows, ...grid.columns].map((each) => [each, each] as const),
  ];
  return (
    <>
      <div class="to-scroll">
        <table class="to-edit-grid">
          <tr>
            <td>{isChain && "from ↓ to →"}</td>
            {grid.columns.map((name, n) => (
              <th>{isChain ? name : heading(grid.columns, n, "Column")}</th>
            ))}
          </tr>
          {grid.cells.map((row, n) => (
            <tr>
              <th>{heading(grid.rows, n, isChain ? "State" : "Row")}</th>
              {row.map((_, m) => (
                <td>
                  <Line of={row} name={m} label={`${grid.rows[n]}, ${grid.columns[m]}`} unlabelled size={6} />
                </td>
              ))}
            </tr>
          ))}
        </table>
      </div>
      <div class="to-edit-line">
        {isChain
          ? [sized("+ State", down + 1, down + 1), sized("− State", down - 1, down - 1)]
          : [
              sized("+ Row", down + 1, across),
              sized("− Row", down - 1, across),
              sized("+ Column", down, across + 1),
              sized("− Column", down, across - 1),
            ]}
      </div>
      {!isChain && (
        <div class="to-edit-line">
          <Menu
            label="Find the chance of"
            value={grid.find}
            options={headings}
            set={(name) => (grid.find = name)}
          />
          <Menu label="Given" value={grid.given} options={headings} set={(name) => (grid.given = name)} />
        </div>
      )}
    </>
  );
}

export function GameChooser({ design, onGame }: { design: unknown; onGame: (design: unknown) => void }) {
  const editing = useEditing();
  const own = (design as { name?: string } | undefined)?.name ?? "";
  const games = { ...editing.sources.games, ...(own ? { [own]: design } : {}) };
  const read = (file: File) =>
    editing.attempt(async () => {
      const game = await call({ do: "read_game", file: await readFile(file, LARGEST_GAME) });
      editing.change(() => onGame(game));
    });
  return (
    <div class="to-edit-line">
      <Menu
        label="The game"
        value={own}
        options={Object.keys(games).map((name) => [name, name])}
        set={(name) => onGame(games[name])}
      />
      <FileButton accept=".json" onFile={read}>
        Open one that the studio saved
      </FileButton>
      <a href="../studio/?view=preview" target="studio">
        Make one
      </a>
    </div>
  );
}
