// The ring of numbered cards, each with how often Martin has landed on it.

import type { MartinsWalkProps } from "../built/scenes";
import { Button, Switch } from "../core/controls";
import { Problem, Section } from "../core/layout";
import { useStep } from "../core/motion";
import { Martin, Meadow, walk } from "../pieces/ring";
import { ringPoint } from "../pieces/ring_layout";
import "./martins_walk.css";

const [CARD_RADIUS, MARTIN_RADIUS] = [37.5, 17];
const WALKS = [
  [1, "1 move"],
  [10, "10 moves"],
  [1000, "1,000 moves"],
] as const;

export default function MartinsWalk({ scene, send }: MartinsWalkProps) {
  const places = scene.cards.length;
  const area = useStep(scene.moves, (ring) =>
    walk(ring.querySelector(".to-martin"), scene.martin, scene.step, places, MARTIN_RADIUS),
  );
  return (
    <Section kind="to-walk" label="Martin's walk">
      <p role="status">{scene.news}</p>
      <Problem />
      <div ref={area}>
        <Meadow places={places} aria-label="Landings on each card">
          {scene.cards.map((card, place) => (
            <div
              class="to-card to-placed"
              role="img"
              aria-label={card.label}
              style={ringPoint(place, places, CARD_RADIUS)}
            >
              <span class="to-face">
                <span class="to-fill" style={{ height: `${card.fill * 100}%` }} />
                <span class="to-number">{place + 1}</span>
              </span>
              <span class="to-tag">{card.visits}</span>
            </div>
          ))}
          <Martin place={scene.martin} places={places} radius={MARTIN_RADIUS} tip="Martin the mammoth" />
        </Meadow>
      </div>
      <div class="to-controls">
        {WALKS.map(([times, label]) => (
          <Button kind="main" onPress={() => send({ do: "walk", times })}>
            {label}
          </Button>
        ))}
        <Button onPress={() => send({ do: "clear" })}>Start again</Button>
      </div>
      <div class="to-controls" role="group" aria-label="Steps that Martin may take">
        Steps that Martin may take:
        {scene.allowed.map((allowed, place) => (
          <Switch
            label={`${place + 1}`}
            value={allowed}
            onChange={(on) => send({ do: "allow", step: place + 1, on })}
          />
        ))}
      </div>
    </Section>
  );
}
