// The Stone Age card game: the ring of cards, Martin, the stack and each player's hut.

import type { CircleCard, GoodsCircleProps, HutBuilder } from "../../built/scenes";
import { Button } from "../../core/controls";
import { classes } from "../../core/layout";
import { useStep } from "../../core/motion";
import { Art } from "../../pieces/art";
import { HutCard, HutsBuilt } from "../../pieces/huts";
import { CardBack, CardFace, Martin, Meadow } from "../../pieces/ring";
import { ringPoint } from "../../pieces/ring_layout";
import { Frame, play } from "../frame/frame";
import { MARTIN_RADIUS, showMove } from "./motion";
import { SlowOdds } from "./odds";
import "./board.css";

const CARD_RADIUS = 37.5;

function Card({ card, place, ...props }: GoodsCircleProps & { card: CircleCard; place: number }) {
  const { cards, martin, moves, last } = props.scene;
  const step = card.steps.find((each) => moves.includes(each));
  return (
    <button
      type="button"
      class={classes("to-card to-placed", step !== undefined && "reachable")}
      style={ringPoint(place, cards.length, CARD_RADIUS)}
      aria-label={card.label}
      aria-disabled={!step}
      data-place={place}
      tabIndex={place === (martin + 1) % cards.length ? 0 : -1}
      onClick={(event) => play(props, step, event)}
    >
      <CardBack />
      {card.remembered && <CardFace good={card.remembered} kind="remembered" />}
      {card.shown && <CardFace good={card.shown} kind="shown" />}
      <span class="to-letter">{card.letter}</span>
      {step && <span class="to-badge">{card.steps.join(",")}</span>}
      {step && card.chance && <span class="to-tag">{card.chance}</span>}
      {place === martin && last?.refill && (
        <span aria-hidden="true">
          <CardFace good={last.refill} kind="passing refill" />
          <CardFace good={last.card} kind="passing taken" />
        </span>
      )}
    </button>
  );
}

function Builder({ player, seat }: { player: HutBuilder; seat: number }) {
  return (
    <div class={classes("to-player", player.active && "active", player.winner && "winner")} data-seat={seat}>
      <header>
        <strong>{player.name}</strong>
        <HutsBuilt built={player.built} needed={player.to_build} />
        {player.dogs > 0 && (
          <div class="to-dogs">
            <Art name="dog" />
            Guff{player.dogs > 1 && ` × ${player.dogs}`}
          </div>
        )}
      </header>
      <HutCard hut={player.hut} />
    </div>
  );
}

function Steps(props: GoodsCircleProps) {
  const { steps, hint, moves } = props.scene;
  return (
    <div class="to-row" role="group" aria-label="Moves" data-arrows>
      Move Martin
      {steps.map((step) => (
        <Button
          kind={classes("main to-step", hint.includes(step) && "hinted")}
          aria-label={`Move Martin ${step}`}
          off={!moves.includes(step)}
          onPress={(event) => play(props, step, event)}
        >
          {step}
        </Button>
      ))}
    </div>
  );
}

export default function GoodsCircle(props: GoodsCircleProps) {
  const { scene, send } = props;
  const area = useStep(scene.played, (table) => showMove(scene, table));
  const hint = (
    <Button off={!scene.moves.length} onPress={() => send({ do: "hint" })}>
      Hint
    </Button>
  );
  return (
    <Frame
      {...props}
      title="The goods circle"
      kind="to-goods-circle"
      controls={hint}
      onKey={(event) => play(props, Number(event.key), event)}
    >
      <div class="to-table" ref={area}>
        <Meadow places={scene.cards.length} aria-label="The circle of cards, clockwise" data-arrows>
          {scene.cards.map((card, place) => (
            <Card key={card.letter} {...props} card={card} place={place} />
          ))}
          <div
            class="to-card to-stack to-placed"
            role="img"
            aria-label={scene.stack_label}
            style={ringPoint(0, 1, 0)}
          >
            <CardFace good={scene.stack} />
            <span class="to-tag">stack</span>
          </div>
          <Martin place={scene.martin} places={scene.cards.length} radius={MARTIN_RADIUS} />
        </Meadow>
        <div class="to-side">
          {!scene.over && <Steps {...props} />}
          <div class="to-players">
            {scene.players.map((player, seat) => (
              <Builder player={player} seat={seat} />
            ))}
          </div>
          <SlowOdds {...props} />
        </div>
      </div>
    </Frame>
  );
}
