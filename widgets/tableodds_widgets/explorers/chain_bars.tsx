// The walkers' bars, each with a pin at the exact value.

import type { ChainBar, ChainScene } from "../built/scenes";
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
  const [now, visits] = [fullLength(scene.now), fullLength(scene.visits)];
  const who = scene.walkers === 1 ? "walker" : "walkers";
  return (
    <table class="to-chain-bars" aria-label="The walkers beside the exact values, rounded">
      <thead>
        <tr>
          <td rowSpan={2} class="to-chain-who" />
          <th scope="colgroup" colSpan={2}>
            {scene.walkers === 1 ? "Where it is now" : "Where they are now"}
          </th>
          <th scope="colgroup" colSpan={2}>
            Share of visits
          </th>
        </tr>
        <tr>
          <th scope="col">{who}</th>
          <th scope="col" class="to-chain-exact">
            chance
          </th>
          <th scope="col">so far</th>
          <th scope="col" class="to-chain-exact">
            long run
          </th>
        </tr>
      </thead>
      <tbody>
        {scene.names.map((name, place) => (
          <tr class={tint(place)}>
            <th scope="row" class="to-chain-who">
              <StateName name={name} colour={place} />
            </th>
            <Pair bar={scene.now[place]} full={now} />
            <Pair bar={scene.visits[place]} full={visits} />
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr hidden={scene.names.length <= 5}>
          <td class="to-chain-who" />
          {[now, visits].map((full) => (
            <td colSpan={2}>{full < 1 && `A full bar is ${full * 100}%.`}</td>
          ))}
        </tr>
        <tr>
          <td class="to-chain-who" />
          <td colSpan={4}>Pins are calculated. Percentages are rounded.</td>
        </tr>
      </tfoot>
    </table>
  );
}
