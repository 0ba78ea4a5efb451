// Three cards on the grass, beside how staying and switching have done.

import type { HiddenCard, ThreeCardsProps } from "../built/scenes";
import { Button } from "../core/controls";
import { Drawing, Problem, Section } from "../core/layout";
import { say } from "../core/words";
import { CardBack, CardFace } from "../pieces/ring";
import "./three_cards.css";
import "./two_way_results.css";

function Card({ card: { letter, face, tag, press }, onTap }: { card: HiddenCard; onTap: () => void }) {
  return (
    <button
      type="button"
      aria-disabled={!press}
      data-home={press || undefined}
      // The second click of a double click would stay with a card that was only just picked.
      onClick={({ detail }) => press && detail < 2 && onTap()}
    >
      <span class="to-card" key={face}>
        {face ? <CardFace good={face} kind={face === "dog" && "hit"} /> : <CardBack />}
        {tag && <span class="to-tag">{tag}</span>}
      </span>
      <b class={press ? "on" : ""}>{press ? say("{press}: {letter}", { press, letter }) : letter}</b>
    </button>
  );
}

export default function ThreeCards({ scene, send }: ThreeCardsProps) {
  const isSimulated = scene.stage === "simulate";
  return (
    <Section kind="to-panel to-three" label="Where is Guff?">
      <div class="to-game-and-record">
        <div>
          {!isSimulated && (
            <div class="to-spread">
              {scene.cards.map((card, place) => (
                <Card
                  card={card}
                  onTap={() => send({ do: scene.stage === "pick" ? "pick" : "choose", place })}
                />
              ))}
            </div>
          )}
          <p role="status" class="to-game-news">
            <b>{scene.news}</b>
          </p>
          <Problem />
          <Button
            kind="main"
            off={!isSimulated && scene.stage !== "over"}
            onPress={() => send({ do: isSimulated ? "simulate" : "again" })}
          >
            {isSimulated ? "+ 1,000 games each way" : "Play again"}
          </Button>
        </div>
        <div>
          <p class="to-heading">{isSimulated ? "The computer's games" : "Your games"}</p>
          <Drawing html={scene.record} />
        </div>
      </div>
    </Section>
  );
}
