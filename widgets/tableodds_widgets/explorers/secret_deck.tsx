// The flips of a secret deck, what honest decks do, and the record of verdicts.

import type { SecretDeckProps } from "../built/scenes";
import { Button } from "../core/controls";
import { classes, Drawing, Problem, Section } from "../core/layout";
import { joined, say } from "../core/words";
import { Art } from "../pieces/art";
import { ColumnChart } from "./columns";
import "./secret_deck.css";
import "./two_way_results.css";

function Cards({ cards, wanted, label }: { cards: string[]; wanted: string; label: string }) {
  return (
    <div
      class="to-secret-cards"
      role="img"
      aria-label={say("{label}: {listed}", { label, listed: joined(", ", cards.filter(Boolean)) })}
    >
      {cards.map((card, place) => (
        <span key={card} class={classes(!card && "to-come", card === wanted && "hit")}>
          {card ? <Art name={card} /> : place + 1}
        </span>
      ))}
    </div>
  );
}

export default function SecretDeck({ scene, send }: SecretDeckProps) {
  const { stage, wanted, places } = scene;
  const flips = Array.from({ length: places }, (_, place) => scene.flips[place] ?? "");
  const press = (label: string, action: Parameters<typeof send>[0], kind = "main") => (
    <Button key={label} kind={kind} data-home onPress={() => send(action)}>
      {label}
    </Button>
  );
  const buttons = {
    flip: [
      press("Flip one", { do: "flip", times: 1 }),
      press("Flip the rest", { do: "flip", times: places }, ""),
    ],
    simulate: [press("Simulate 1,000 honest decks", { do: "simulate" })],
    decide: [
      press("It seems honest", { do: "decide", is_rigged: false }),
      press("It is rigged", { do: "decide", is_rigged: true }),
    ],
    done: [press("Another deck", { do: "another" })],
  };
  return (
    <Section kind="to-panel to-secret" label="A secret deck">
      <div class="to-game-and-record">
        <div>
          <p class="to-heading">Your flips, one at a time, from one deck</p>
          <Cards cards={flips} wanted={wanted} label="Your flips" />
          {scene.chart && <ColumnChart {...scene.chart} />}
          {stage === "done" && <p>This is what the deck held:</p>}
          {stage === "done" && <Cards cards={scene.inside} wanted={wanted} label="The deck" />}
          <p role="status" class="to-game-news">
            <b>{scene.news}</b>
          </p>
          <Problem />
          <div class="to-row">{buttons[stage]}</div>
        </div>
        <div>
          <p class="to-heading">Your verdicts</p>
          <Drawing html={scene.record} />
        </div>
      </div>
    </Section>
  );
}
