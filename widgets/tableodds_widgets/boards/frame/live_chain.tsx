// The chain beside a board: where you are, the arrow that you took, and the chance from here.

import type { LiveChainScene } from "../../built/scenes";
import type { Parent } from "../../core/layout";
import { say } from "../../core/words";
import { LiveDiagram } from "../../pieces/diagram";

export function ChainPage({ chain, children }: Parent & { chain: LiveChainScene }) {
  const { about, diagram, lit, marked, question, chance, before, share, state, grouping } = chain;
  const here = lit == null ? "" : say(" You are at {text}.", { text: diagram.states[lit]?.name });
  return (
    <div class="to-chain-page">
      {about && (
        <p class="to-small">
          <strong>Exact, for this model:</strong> {about}
        </p>
      )}
      {chance && (
        <>
          <p class="to-small">
            {question}: <strong class="to-chance">{chance}</strong>
            {before && say(", was {before}", { before })}
          </p>
          <div class="to-meter" aria-hidden="true">
            <span style={{ width: `${share * 100}%` }} />
          </div>
        </>
      )}
      <LiveDiagram diagram={diagram} label={say("The chain.{here}", { here })} lit={lit} marked={marked} />
      {children}
      <p class="to-small">
        {state} {grouping}
      </p>
    </div>
  );
}
