// A spread of face-down cards, and a record of each try.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardFlipsProps, FlipCard } from "../built/scenes";
import { Button } from "../core/controls";
import { Problem, Section } from "../core/layout";
import { animate, TURN_UP } from "../core/motion";
import { say } from "../core/words";
import { CardBack, CardFace } from "../pieces/ring";
import "./card_flips.css";

function Card({ card: { letter, face, hit }, onFlip }: { card: FlipCard; onFlip: () => void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (face) animate(button.current, TURN_UP, { duration: 200 });
  }, [face]);
  return (
    <button type="button" class="to-card" ref={button} onClick={(event) => event.detail < 2 && onFlip()}>
      <span class="to-unseen">
        {say("Card {letter}, {which}", { letter, which: face ? "" : "face down" })}
      </span>
      {face ? <CardFace good={face} kind={hit && "hit"} /> : <CardBack />}
      {face && <span class="to-tag">{hit ? "✓ hit" : "✗ miss"}</span>}
    </button>
  );
}

export default function CardFlips({ scene, send }: CardFlipsProps) {
  return (
    <Section kind="to-flips" label="Cards to flip">
      <p role="status">
        {say("You want: {wanted}.", { wanted: scene.wanted })} <strong>{scene.news}</strong>
      </p>
      <Problem />
      <div class="to-spread">
        {scene.cards.map((card, place) => (
          <Card key={card.letter} card={card} onFlip={() => send({ do: "flip", place })} />
        ))}
      </div>
      <div class="to-row">
        <Button onPress={() => send({ do: "clear" })}>Start again</Button>
        <strong>{scene.count}</strong>
        {scene.tries.map((flips) => (
          <span class="to-try">{flips.map((hit) => (hit ? "✓" : "✗")).join("")}</span>
        ))}
      </div>
    </Section>
  );
}
