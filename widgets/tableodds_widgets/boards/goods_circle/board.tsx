// The Stone Age card game: the ring of cards, Martin, the stack and each player's hut.

import type { CircleCard, GoodsCircleProps, HutBuilder } from "../../built/scenes";
import { Button } from "../../core/controls";
import { classes } from "../../core/layout";
import { useStep } from "../../core/motion";
import { say } from "../../core/words";
import { Art } from "../../pieces/art";
import { HutCard, HutsBuilt } from "../../pieces/huts";
import { Piece } from "../../pieces/piece";
import { CardBack, CardFace, Martin, Meadow } from "../../pieces/ring";
import { ringPoint } from "../../pieces/ring_layout";
import { playing } from "../frame/actions";
import { Frame } from "../frame/frame";
import { ChainPage } from "../frame/live_chain";
import { Pages, PlayerPanel } from "../frame/parts";
import { MARTIN_RADIUS, showMove } from "./motion";
import { ModelGap, Odds, Review, useSlowAnswer } from "./odds";
import { LuckAndSkill, WinBar } from "./winning";
import "./board.css";

const CARD_RADIUS = 37.5;
const COVER = {
  title: "The goods circle",
  about: "Walk the mammoth, flip a card, and remember what you saw. Three goods build a hut.",
  art: ["martin", "berry", "fish", "hut", "pot", "arrowhead", "dog"],
};

function Card({ card, place, ...props }: GoodsCircleProps & { card: CircleCard; place: number }) {
  const { cards, martin, moves, last } = props.scene;
  const step = card.steps.find((each) => moves.includes(each));
  return (
    <button
      type="button"
      class={classes("to-card to-placed", step !== undefined && "reachable")}
      style={ringPoint(place, cards.length, CARD_RADIUS)}
      aria-disabled={!step}
      data-place={place}
      data-tip={card.tip}
      data-part={classes("cards", step !== undefined && "reach", place === martin && "martin-card")}
      data-home={step === 1 ? "" : undefined}
      onClick={playing(props, step)}
    >
      <span class="to-unseen">{card.label}</span>
      <span aria-hidden="true">
        <CardBack />
        {card.remembered && <CardFace good={card.remembered} kind="remembered" />}
        {card.shown && <CardFace good={card.shown} kind="shown" />}
        <span class="to-letter">{card.letter}</span>
        {step && <span class="to-badge">{card.steps.join(",")}</span>}
        {step && card.chance && <span class="to-tag">{card.chance}</span>}
        {place === martin && last?.refill && (
          <>
            <CardFace good={last.refill} kind="passing refill" />
            <CardFace good={last.card} kind="passing taken" />
          </>
        )}
      </span>
    </button>
  );
}

function Builder({ player }: { player: HutBuilder }) {
  const dogs = player.dogs > 0 && (
    <Piece kind="to-dogs" tip="Guff the dog counts as any one good.">
      <Art name="dog" />
      Guff{player.dogs > 1 && ` × ${player.dogs}`}
    </Piece>
  );
  const beside = (
    <div class="to-row">
      <HutsBuilt built={player.built} needed={player.to_build} />
      {dogs}
    </div>
  );
  return (
    <PlayerPanel player={player} beside={beside}>
      <HutCard hut={player.hut} />
    </PlayerPanel>
  );
}

function Steps(props: GoodsCircleProps) {
  const { steps, hint, moves } = props.scene;
  return (
    <div class="to-row to-steps" role="group" aria-label="Moves" data-arrows>
      Move Martin
      {steps.map((step) => (
        <Button
          kind={classes("main to-step", hint.includes(step) && "hinted")}
          aria-label={say("Move Martin {step}", { step })}
          off={!moves.includes(step)}
          onPress={playing(props, step)}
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
  useSlowAnswer(props);
  const hint = (
    <Button off={!scene.moves.length || Boolean(scene.start)} onPress={() => send({ do: "hint" })}>
      Hint
    </Button>
  );
  const pages = {
    Chain: scene.chain && (
      <ChainPage chain={scene.chain}>
        <ModelGap {...props} />
      </ChainPage>
    ),
    Odds: scene.odds && <Odds {...props} odds={scene.odds} />,
    // Three or four huts leave no room for the bar above them.
    "Who will win?": scene.odds && scene.names.length > 2 && <WinBar {...props} />,
    Review: scene.ending && scene.question && <Review {...props} />,
  };
  return (
    <Frame
      {...props}
      cover={COVER}
      kind="to-goods-circle"
      controls={hint}
      verdict={scene.answer?.review?.summary}
      lookBack={scene.question && scene.names.length === 2 && <LuckAndSkill {...props} />}
      onKey={(event) => playing(props, Number(event.key))(event)}
    >
      <div class="to-table" ref={area}>
        <Meadow places={scene.cards.length} aria-label="The circle of cards, clockwise" data-arrows>
          {scene.cards.map((card, place) => (
            <Card key={card.letter} {...props} card={card} place={place} />
          ))}
          <Piece
            kind="to-card to-stack to-placed"
            tip={scene.stack_label}
            part="stack"
            style={ringPoint(0, 1, 0)}
          >
            <CardFace good={scene.stack} />
            <span class="to-tag">stack</span>
          </Piece>
          <Martin
            place={scene.martin}
            places={scene.cards.length}
            radius={MARTIN_RADIUS}
            tip="Martin the mammoth. Everyone moves him, clockwise, and turns over the card where he stops."
          />
        </Meadow>
        <div class="to-side">
          {!scene.ending && <Steps {...props} />}
          {scene.odds && scene.names.length === 2 && <WinBar {...props} />}
          <div class={classes("to-players", scene.players.length > 2 && "crowded")} data-arrows>
            {scene.players.map((player) => (
              <Builder player={player} />
            ))}
          </div>
          <Pages scene={scene} pages={pages} />
        </div>
      </div>
    </Frame>
  );
}
