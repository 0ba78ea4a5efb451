import type { TwoWayGroup, TwoWayProps, TwoWayScene } from "../built/scenes";
import { Button } from "../core/controls";
import { classes } from "../core/layout";
import { say } from "../core/words";
import { Blank, equals, Frame, isKnown, isOpen, tinted, useWidth, Working } from "./fill_in";
import { blocks } from "./two_way_layout";
import "./two_way_table.css";

const AREA_HEIGHT = 240;
const MOST_IN_KEY = 6; // blocks that are too thin for a label. For more, the table is the key.
const MOST_NAMED = 12; // cells of icons that have room for their names
const percent = (share: number) => `${100 * share}%`;

/** A cell's colour tells its row, and its pattern tells its column. */
function lookOf({ rows, columns }: TwoWayScene, cell: number) {
  const [row, column] = [rows[Math.floor(cell / columns.length)], cell % columns.length];
  return {
    pattern: `to-two-pattern p${column}`,
    style: tinted(row?.tint ?? "edge"),
    words: say("{label}, {text}", { label: row?.label, text: columns[column]?.label }),
  };
}

function Heading({ scene, send, group, place }: TwoWayProps & { group: TwoWayGroup; place: number }) {
  const isGiven = scene.given === place;
  return (
    <th scope={place < scene.rows.length ? "row" : "col"}>
      {scene.can_choose ? (
        <button
          type="button"
          class={classes("to-two-group", group.missed && "missed")}
          aria-pressed={isGiven}
          data-home
          onClick={() => send({ do: "tap", heading: place })}
        >
          {group.label}
        </button>
      ) : (
        <span class={classes("to-two-group", isGiven && "given")}>{group.label}</span>
      )}
    </th>
  );
}

function Cell({ scene, send, place }: TwoWayProps & { place: number }) {
  const [cell, { pattern, style, words }] = [scene.cells[place], lookOf(scene, place)];
  if (!cell) return null;
  const inside = (
    <>
      <i class={pattern} style={style} />
      <Blank slot={cell.slot} send={send} />
    </>
  );
  return (
    <td class={classes(cell.dropped && "dropped", cell.sought && scene.bayes && "sought")}>
      {scene.bayes && !cell.dropped ? (
        <button
          type="button"
          class="to-two-cell"
          aria-label={say("{words}: {text}", { words, text: cell.slot.text })}
          aria-pressed={cell.sought}
          onClick={() => send({ do: "seek", cell: place })}
        >
          {inside}
        </button>
      ) : (
        <span class="to-two-cell">{inside}</span>
      )}
    </td>
  );
}

function Counts(props: TwoWayProps) {
  const { rows, columns, names, given, whole } = props.scene;
  const total = (group: TwoWayGroup, place: number) => (
    <td class={classes("total", given != null && (given === place ? "whole" : "dropped"))}>
      <Blank slot={group.total} send={props.send} />
    </td>
  );
  const letters = columns.length * (3 + Math.max(...props.scene.cells.map((cell) => cell.slot.text.length)));
  const isDense = columns.length > 3 || letters > 20;
  return (
    // A table of long numbers may have to scroll, and then the keyboard must be able to reach it.
    <div class={classes("to-two-counts to-scroll", isDense && "dense")} tabIndex={isDense ? 0 : undefined}>
      <table>
        {names[0] && <caption>{say("{text} ↓  {text2} →", { text: names[0], text2: names[1] })}</caption>}
        <tbody>
          <tr>
            <td />
            {columns.map((group, column) => (
              <Heading {...props} group={group} place={rows.length + column} />
            ))}
            <th scope="col">All</th>
          </tr>
          {rows.map((group, row) => (
            <tr>
              <Heading {...props} group={group} place={row} />
              {columns.map((_, column) => (
                <Cell {...props} place={row * columns.length + column} />
              ))}
              {total(group, row)}
            </tr>
          ))}
          <tr>
            <th scope="row">All</th>
            {columns.map((group, column) => total(group, rows.length + column))}
            <td class={classes("total", given != null && "dropped")}>
              <span class="to-blank given">{whole}</span>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  );
}

function Icons({ scene }: { scene: TwoWayScene }) {
  const { cells, columns } = scene;
  const most = (column: number) =>
    Math.max(...cells.filter((_, cell) => cell % columns.length === column).map((cell) => cell.icons));
  const count = cells.reduce((sum, cell) => sum + cell.icons, 0);
  const style = {
    gridTemplateColumns: columns
      .map((_, column) => `minmax(${60 / columns.length}%, ${most(column) + 4}fr)`)
      .join(" "),
    "--icon": `${count > 110 ? 13 : count > 60 || columns.length > 4 ? 17 : 24}px`,
  };
  return (
    <div class="to-two-icons" style={style}>
      {cells.map(({ icons, dropped, sought }, cell) => {
        const { pattern, style, words } = lookOf(scene, cell);
        return (
          <div
            class={classes(dropped && "dropped", sought && scene.bayes && "sought")}
            style={style}
            title={words}
          >
            {icons > 0 && cells.length <= MOST_NAMED && <small>{words}</small>}
            {Array.from({ length: icons }, (_, icon) => (
              <i class={pattern} style={{ transitionDelay: `${(icon * 37) % 200}ms` }} />
            ))}
          </div>
        );
      })}
    </div>
  );
}

function Areas({ scene }: { scene: TwoWayScene }) {
  const [[area, across], { cells, columns }] = [useWidth(), scene];
  const laid = (shares: number[]) => blocks(shares, columns.length);
  const [before, after] = [
    laid(cells.map((c) => c.share)),
    laid(cells.map((c) => (c.dropped ? 0 : c.share))),
  ];
  const pieces = cells.flatMap(({ share, dropped, sought, slot }, cell) => {
    const [block, look] = [(dropped ? before : after)[cell], lookOf(scene, cell)];
    if (!block || !share) return [];
    const text = isKnown(slot) ? say("{words}: {text}", { words: look.words, text: slot.text }) : look.words;
    const lines = Math.ceil((8.5 * text.length) / (block.width * across - 20));
    const fits = block.width * across > 80 && block.height * AREA_HEIGHT > 1 + 17 * lines;
    return { ...block, ...look, cell, dropped, sought, text, fits };
  });
  const thin = pieces.filter(({ fits, dropped }) => !fits && !dropped);
  return (
    <>
      <div class="to-two-areas" ref={area} style={{ height: `${AREA_HEIGHT}px` }}>
        {pieces.map(({ cell, pattern, style, dropped, sought, text, fits, left, top, width, height }) => (
          <div
            key={cell}
            class={classes(pattern, dropped && "dropped", sought && scene.bayes && "sought")}
            style={{
              ...style,
              left: percent(left),
              top: percent(top),
              width: percent(width),
              height: percent(height),
            }}
            title={text}
          >
            {fits && !dropped && <span>{text}</span>}
          </div>
        ))}
      </div>
      {thin.length <= MOST_IN_KEY && (
        <div class="to-two-thin">
          {thin.map(({ cell, pattern, style, text }) => (
            <span key={cell}>
              <i class={pattern} style={style} /> {text}
            </span>
          ))}
        </div>
      )}
    </>
  );
}

export default function TwoWayTable(props: TwoWayProps) {
  const { scene, send } = props;
  const slots = [scene.chance, ...scene.cells.map((c) => c.slot), ...scene.columns.map((c) => c.total)];
  const swap = (
    <Button kind="main" onPress={() => send({ do: "swap" })}>
      Turn it round
    </Button>
  );
  return (
    <Frame
      kind="to-two-way"
      label="A two-way table"
      frame={scene.frame}
      send={send}
      checks={slots.some((slot) => slot && isOpen(slot))}
      buttons={scene.bayes && swap}
    >
      <div class="to-fill-pair">
        <Counts {...props} />
        <figure>
          <div role="img" aria-label="The table's numbers, as a picture">
            {scene.cells.some((cell) => cell.icons) ? <Icons scene={scene} /> : <Areas scene={scene} />}
          </div>
          <figcaption class="to-small">{scene.caption}</figcaption>
        </figure>
      </div>
      <div aria-live="polite">
        <Working slot={scene.chance} send={send}>
          {scene.chance && say("{sought} {equals}", { sought: scene.sought, equals: equals(scene.chance) })}
        </Working>
      </div>
      {scene.bayes && (
        <details class="to-two-bayes">
          <summary>The other way round, and Bayes' rule</summary>
          <p>{scene.bayes.turned}</p>
          <p>{scene.bayes.rule}</p>
          <p>{scene.bayes.numbers}</p>
        </details>
      )}
    </Frame>
  );
}
