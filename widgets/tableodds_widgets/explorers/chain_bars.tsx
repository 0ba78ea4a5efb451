// The walkers' bars, each with a pin at the exact value.

import type { ChainBar, ChainScene } from "../built/scenes";
import { tint } from "../pieces/diagram";
import { StateName } from "../pieces/matrix";

function Pair({ bar }: { bar?: ChainBar }) {
  if (!bar) return null;
  return (
    <>
      <td class="to-chain-seen">
        <div>
          <span class="to-chain-track">
            <span class="to-chain-fill" style={{ width: `${bar.seen * 100}%` }} />
            <span class="to-chain-pin" style={{ left: `${bar.exact * 100}%` }} />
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
            <Pair bar={scene.now[place]} />
            <Pair bar={scene.visits[place]} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
