// The walkers' bars, each with a pin at the exact value.

import type { ChainBar, ChainScene } from "../built/scenes";
import { say } from "../core/words";
import { tint } from "../pieces/diagram";
import { StateName } from "../pieces/matrix";

/** Among many states every share is small, so the bars end at the least of these that holds all. */
function fullLength(bars: ChainBar[]): number {
  const most = Math.max(...bars.flatMap((bar) => [bar.seen, bar.exact]));
  return (bars.length > 5 && [0.25, 0.5].find((full) => most <= full)) || 1;
}

function Pair({ bar, full }: { bar?: ChainBar; full: number }) {
  if (!bar) return null;
  return (
    <>
      <td class="to-chain-seen">
        <div>
          <span class="to-chain-track">
            <span class="to-chain-fill" style={{ width: `${(bar.seen / full) * 100}%` }} />
            <span class="to-chain-pin" style={{ left: `${(bar.exact / full) * 100}%` }} />
          </span>
          <span>{bar.seen_text}</span>
        </div>
      </td>
      <td class="to-chain-exact">
        {bar.exact_text} <small>{bar.fraction}</small>
      </td>
    </>
  );
}

export function Bars({ scene }: { scene: ChainScene }) {
  const isAlone = scene.walkers === 1;
  const charts = [
    {
      part: "now",
      title: isAlone ? "Where it is now" : "Where they are now",
      names: [isAlone ? "walker" : "walkers", "chance"],
      bars: scene.now,
    },
    { part: "visits", title: "Share of visits", names: ["so far", "long run"], bars: scene.visits },
  ]
    .filter(({ part }) => scene.shows.includes(part))
    .map((chart) => ({ ...chart, full: fullLength(chart.bars) }));
  if (!charts.length) return null;
  return (
    <table class="to-chain-bars" aria-label="The walkers beside the exact values, rounded">
      <thead>
        <tr>
          <td rowSpan={2} class="to-chain-who" />
          {charts.map(({ title }) => (
            <th scope="colgroup" colSpan={2}>
              {title}
            </th>
          ))}
        </tr>
        <tr>
          {charts.map(({ names }) => (
            <>
              <th scope="col">{names[0]}</th>
              <th scope="col" class="to-chain-exact">
                {names[1]}
              </th>
            </>
          ))}
        </tr>
      </thead>
      <tbody>
        {scene.names.map((name, place) => (
          <tr class={tint(place)}>
            <th scope="row" class="to-chain-who">
              <StateName name={name} colour={place} />
            </th>
            {charts.map(({ bars, full }) => (
              <Pair bar={bars[place]} full={full} />
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr hidden={scene.names.length <= 5}>
          <td class="to-chain-who" />
          {charts.map(({ full }) => (
            <td colSpan={2}>{full < 1 && say("A full bar is {number}%.", { number: full * 100 })}</td>
          ))}
        </tr>
        <tr>
          <td class="to-chain-who" />
          <td colSpan={2 * charts.length}>Pins are calculated. Percentages are rounded.</td>
        </tr>
      </tfoot>
    </table>
  );
}
