// The lamb game: four boards in a square, a hand, and each player's line of lambs.

import { useState } from "preact/hooks";
import type { EventBoard, EventBoardsProps, EventBoardsScene, EventOdds, Shepherd } from "../../built/scenes";
import { Button } from "../../core/controls";
import { classes, DataTable, Fold } from "../../core/layout";
import { useStep } from "../../core/motion";
import { say } from "../../core/words";
import { Art } from "../../pieces/art";
import { Piece } from "../../pieces/piece";
import { SeatMark } from "../../pieces/seat_mark";
import { once, playing } from "../frame/actions";
import { Frame } from "../frame/frame";
import { Pages, PlayerPanel } from "../frame/parts";
import { Dots, eventArt, FaceChip, LambCard, Trait } from "./cards";
import { Graph } from "./graph";
import { showMove } from "./motion";
import { Arrival, Taking } from "./sheets";
import "./board.css";
import "./sheets.css";

const COVER = {
  title: "The event boards",
  about: "Gather a flock of talented lambs, and be ready when each event arrives.",
  art: ["shepherd", "singer", "baker", "juggler", "knight", "magician", "explorer", "drummer"],
};

interface EventProps extends EventBoardsProps {
  board: EventBoard;
  place: number;
}

function EventTop({ scene, board: { name, steps, progress, coming }, place }: EventProps) {
  const sure =
    coming >= steps
      ? say("It arrives this round{which}.", { which: place >= scene.chips ? ", if a chip is left" : "" })
      : coming > progress
        ? say("It will have {coming} after this round, or more.", { coming })
        : "";
  return (
    <div class="to-event-top">
      <Piece
        kind="to-event-name"
        tip={say("{name}. Lambs of this colour bring it nearer when they are taken.", { name })}
      >
        <Art name={eventArt(place)} />
        <strong>{name}</strong>
      </Piece>
      {scene.pilgrim === place && (
        <Piece
          kind="to-pilgrim"
          tip={say(
            "The {pilgrim_name}. After each round he walks clockwise to the next board, and brings that event nearer.",
            { pilgrim_name: scene.pilgrim_name },
          )}
        >
          <Art name="traveller" />
        </Piece>
      )}
      <Piece
        kind="to-track"
        part="tracks"
        tip={say("{name} has come {progress} of {steps} steps, and arrives when its track is full. {sure}", {
          name,
          progress,
          steps,
          sure,
        })}
      >
        <Dots steps={steps} full={progress} coming={coming} />
      </Piece>
    </div>
  );
}

function Event({ onTake, ...props }: EventProps & { onTake: () => void }) {
  const { scene, board, place } = props;
  const { name, holder, edge, trait, cards } = board;
  const mayPlay = scene.moves.includes(board.play);
  const isHome = board.play === scene.moves[0] || board.take === scene.moves[0];
  const playTip =
    cards.length < board.places
      ? say("Put your first lamb on {name}. Whoever takes the board gets it.", { name })
      : "This board is full.";
  return (
    <div
      class={classes(`to-event colour-${place} corner-${place}`, holder != null && "taken")}
      role="group"
      aria-label={say("{name} board", { name })}
      data-part={`events board-${place}`}
      data-arrows
    >
      <EventTop {...props} />
      <Piece
        kind="to-rule"
        tip={say(
          "When {name} arrives, everyone adds up the {trait} in their line. {rule} A chip says how many points.",
          { name, trait, rule: board.rule },
        )}
      >
        <Trait place={place} />
        {board.rule}
      </Piece>
      <div class="to-places">
        {holder == null &&
          Array.from({ length: board.places }, (_, n) =>
            cards[n] ? <LambCard card={cards[n]} /> : <div class="to-lamb empty" />,
          )}
        {holder != null && (
          <p class="to-taken">
            <SeatMark seat={holder} /> {say("{text} took this board.", { text: scene.names[holder] })}
          </p>
        )}
        <div class="to-event-moves">
          {holder == null && (
            <>
              <Button
                kind="main"
                aria-label={say("Play here: {name}", { name })}
                off={!mayPlay}
                data-tip={playTip}
                data-part={mayPlay ? "plays" : undefined}
                data-home={isHome && mayPlay ? "" : undefined}
                onPress={playing(props, board.play)}
              >
                Play here
              </Button>
              <Button
                aria-label={say("Take {name}", { name })}
                off={!board.preview}
                data-tip={
                  board.preview
                    ? say("See what taking {name} would do: {summary}.", {
                        name,
                        summary: board.preview.summary,
                      })
                    : say("See what taking {name} would do.", { name })
                }
                data-part={cards.length ? "takes" : undefined}
                data-home={isHome && !mayPlay ? "" : undefined}
                onPress={once(onTake)}
              >
                Take
              </Button>
            </>
          )}
          <Piece
            kind="to-pawn"
            tip={say(
              "The board's sheep. Whoever takes this board counts {edge} extra {trait} if {name} arrives this round.",
              { edge, trait, name },
            )}
          >
            <Art name="sheep" />+{edge}
            <Trait place={place} />
          </Piece>
        </div>
      </div>
    </div>
  );
}

function Hand({ scene, send }: EventBoardsProps) {
  const { may_look, hand, viewer, moment, names } = scene;
  const backs = Array.from({ length: scene.hand_size }, () => (
    <div class="to-lamb back">
      <Art name="lamb-back" />
    </div>
  ));
  return (
    <div
      class="to-hand"
      role="group"
      aria-label={viewer == null ? "No hand is shown" : say("The hand of {text}", { text: names[viewer] })}
      data-arrows
    >
      <div class="to-hand-cards" data-part="hand">
        {hand
          ? hand.map((card, place) => <LambCard card={card} part={!place && "next"} />)
          : may_look == null && backs}
        {hand?.length === 0 && <p>Your hand is empty, so take a board.</p>}
        {may_look != null && (
          <>
            {backs.slice(0, 2)}
            <Button
              kind="main"
              data-key="look"
              data-home
              off={false}
              onPress={once(() => send({ do: "look", moment }))}
            >
              {say("I am {text}: show my hand", { text: names[may_look] })}
            </Button>
          </>
        )}
      </div>
      <div class="to-supply" data-part="supply">
        {viewer != null && (
          <strong class="to-who-name">
            <SeatMark seat={viewer} />
            Your hand
          </strong>
        )}
        <Piece kind="to-count-of" tip="In each round, everyone plays lambs until they have taken a board.">
          {say("Round {round}", { round: scene.round })}
        </Piece>
        <Piece
          kind="to-count-of"
          tip="The deck fills the hands after each round. When it cannot, the game ends."
        >
          {say("{deck} in the deck", { deck: scene.deck })}
        </Piece>
        <Piece
          kind="to-count-of"
          tip="Each event turns over a chip, which says how many points it is worth. With the last chip, the game ends."
        >
          {say("{chips} chips left", { chips: scene.chips })}
        </Piece>
      </div>
    </div>
  );
}

function Flock({ scene, player }: { scene: EventBoardsScene; player: Shepherd }) {
  const { name, score, totals, line, out } = player;
  const traits = (
    <div class="to-totals">
      {scene.boards.map(({ trait, name: event }, place) => (
        <Piece
          kind="to-trait"
          tip={say("{name} has {text} {trait}, which counts in {event}.", {
            name,
            text: totals[place],
            trait,
            event,
          })}
        >
          <Trait place={place} />
          {totals[place]}
        </Piece>
      ))}
      <Piece
        kind={classes("to-cleric", out && "out")}
        tip={say("The {cleric_name} of {name} {which}.", {
          cleric_name: scene.cleric_name,
          name,
          which: out
            ? "is leading the lambs home, so that player rests until the next round"
            : "comes out when that player takes a board",
        })}
      >
        <Art name="shepherd" />
        {out && "rests"}
      </Piece>
    </div>
  );
  return (
    <PlayerPanel player={player} beside={traits}>
      <Piece kind="to-score" tip={say("{name} has {score} points.", { name, score })}>
        <Art name="points" />
        {score}
      </Piece>
      <div class="to-line">
        {line.map((card) => (
          <FaceChip card={card} />
        ))}
      </div>
    </PlayerPanel>
  );
}

function Legend({ boards }: { boards: EventBoard[] }) {
  return (
    <div class="to-legend" data-part="legend" data-arrows>
      {boards.map(({ trait, name }, place) => (
        <Piece
          kind="to-trait"
          tip={say("{trait} is a trait. It counts when {name} arrives.", { trait, name })}
        >
          <Trait place={place} />
          {trait}
        </Piece>
      ))}
    </div>
  );
}

function Odds({ odds }: { odds: EventOdds }) {
  return (
    <>
      <DataTable header={odds.header} rows={odds.rows} />
      <p class="to-small">{odds.note}</p>
      <Fold summary="Which cards are unseen?">
        <p class="to-small">{odds.why}</p>
      </Fold>
    </>
  );
}

export default function EventBoards(props: EventBoardsProps) {
  const { scene } = props;
  const area = useStep(scene.played, (table) => showMove(scene, table));
  const [taking, consider] = useState<{ place: number; moment: string } | null>(null);
  const board = taking?.moment === scene.moment ? scene.boards[taking.place] : undefined;
  const sheet =
    (scene.arrival && <Arrival {...props} arrival={scene.arrival} />) ||
    (board?.preview && (
      <Taking {...props} board={board} preview={board.preview} onClose={() => consider(null)} />
    ));
  return (
    <Frame {...props} cover={COVER} kind="to-event-boards" sheet={sheet}>
      <div class="to-table" ref={area}>
        <div class="to-felt">
          <div class="to-square">
            {scene.boards.map((board, place) => (
              <Event
                {...props}
                board={board}
                place={place}
                onTake={() => consider({ place, moment: scene.moment })}
              />
            ))}
          </div>
          <Hand {...props} />
        </div>
        <div class="to-side">
          <Legend boards={scene.boards} />
          <div class="to-players" data-arrows>
            {scene.players.map((player) => (
              <Flock scene={scene} player={player} />
            ))}
          </div>
          <Pages
            scene={scene}
            pages={{
              Graph: scene.graph && <Graph {...props} graph={scene.graph} />,
              Odds: scene.odds && <Odds odds={scene.odds} />,
            }}
          />
        </div>
      </div>
    </Frame>
  );
}
