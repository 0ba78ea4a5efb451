// The deck graph. An arrow, or its number in the table, shows the cards behind its weight.

import type { DeckGraphProps } from "../built/scenes";
import { Button, Menu } from "../core/controls";
import { DataTable, Fold, Problem, Section } from "../core/layout";
import { say } from "../core/words";
import { LiveDiagram } from "../pieces/diagram";
import "./deck_graph.css";

function Deck({ scene, send }: DeckGraphProps) {
  const rows = scene.cards.map(({ name: card, copies, most, colour }) => [
    card,
    <Menu
      unlabelled
      label={card}
      options={[...Array(most + 1).keys()]}
      value={copies}
      onChange={(copies) => send({ do: "change", card, copies, colour })}
    />,
    <Menu
      unlabelled
      label={say("Colour of {card}", { card })}
      options={scene.events}
      value={colour}
      onChange={(colour) => send({ do: "change", card, copies, colour })}
    />,
  ]);
  return (
    <div class="to-deck">
      <DataTable header={["Card", "Copies", "Colour"]} rows={rows} />
      <Button onPress={() => send({ do: "clear" })}>Start again</Button>
    </div>
  );
}

export default function DeckGraph(props: DeckGraphProps) {
  const { scene, send } = props;
  const { behind, events } = scene;
  const rows = scene.rows.map(([name, ...weights], source) => [
    name,
    ...weights.map((weight, target) => (
      <Button
        aria-label={say("{name} to {text}: {weight}", { name, text: events[target], weight })}
        aria-pressed={source === scene.chosen[0] && target === scene.chosen[1]}
        onPress={() => send({ do: "choose", source, target })}
      >
        {weight}
      </Button>
    )),
  ]);
  return (
    <Section kind="to-explorer" label="The deck graph">
      <Deck {...props} />
      <div class="to-deck-graph">
        <Problem />
        <LiveDiagram
          diagram={scene.diagram}
          label="Events and their arrows"
          chosen={scene.chosen}
          onArrow={(source, target) => send({ do: "choose", source, target })}
        />
        <Fold summary="The numbers">
          <DataTable header={["From", ...events]} rows={rows} />
        </Fold>
        <p class="to-small">{scene.findings}</p>
        <div class="to-behind" role="status">
          <strong>{behind?.title ?? "Click an arrow to see the cards behind it."}</strong>
          {behind && behind.rows.length > 0 && <DataTable header={behind.header} rows={behind.rows} />}
        </div>
      </div>
    </Section>
  );
}
