// The lamb game: four boards in a square, a hand, the lines of cards and the played graph.

import type { EventBoard, EventBoardsProps, EventBoardsScene, Lamb } from "../../built/scenes";
import { Button } from "../../core/controls";
import { classes, Drawing, Fold, Table } from "../../core/layout";
import { Art } from "../../pieces/art";
import { Frame, isRepeat, play } from "../frame/frame";
import "./board.css";

const Icon = ({ place }: { place: number }) => (
  <Art name={["bell", "apple", "star", "shield"][place] ?? ""} />
);

function LambCard({ card, kind }: { card: Lamb; kind?: string | false }) {
  return (
    <div
      class={classes(`to-lamb colour-${card.colour}`, kind)}
      role="img"
      aria-label={card.label}
      title={card.label}
    >
      <div class="to-band">{card.event}</div>
      <strong>{card.name}</strong>
      <div class="to-traits">
        {card.traits.map(
          (amount, place) =>
            amount !== 0 && (
              <span class="to-trait">
                <Icon place={place} />
                {amount}
              </span>
            ),
        )}
      </div>
      <em>{card.effect}</em>
    </div>
  );
}

function Event({ board, place, ...props }: EventBoardsProps & { board: EventBoard; place: number }) {
  const { steps, progress, coming, holder } = board;
  const button = (move: string, kind: string, text: string, label: string) => (
    <Button
      kind={kind}
      aria-label={label}
      off={!props.scene.moves.includes(move)}
      onPress={(event) => play(props, move, event)}
    >
      {text}
    </Button>
  );
  return (
    <div
      class={classes(`to-event colour-${place} corner-${place}`, holder != null && "taken")}
      role="group"
      aria-label={`${board.name} board`}
    >
      <header>
        <Icon place={place} />
        <strong>{board.name}</strong>
        {board.pilgrim && (
          <span class="to-pilgrim" role="img" aria-label={`The ${board.pilgrim} is here`}>
            <Art name="pilgrim" />
          </span>
        )}
        <span
          class="to-track"
          role="img"
          aria-label={`${progress} of ${steps} steps, and ${Math.min(coming, steps)} after this round`}
        >
          {Array.from({ length: steps }, (_, step) => (
            <span class={classes("to-dot", step < progress ? "full" : step < coming && "coming")} />
          ))}
        </span>
      </header>
      <div class="to-rule">{board.rule}</div>
      <div class="to-places">
        {Array.from({ length: board.places }, (_, n) =>
          board.cards[n] ? (
            <LambCard card={board.cards[n]} />
          ) : (
            <div class="to-lamb empty" aria-hidden="true">
              {n + 1}
            </div>
          ),
        )}
      </div>
      <div class="to-row">
        {holder == null && button(board.play, "main", "Play here", `Play here: ${board.name}`)}
        {holder == null && button(board.take, "", "Take", `Take ${board.name}`)}
        <span class="to-pawn">
          <Art name="sheep" />
          {holder == null ? `+${board.edge}` : `Player ${holder + 1} took it: +${board.edge} ${board.trait}`}
        </span>
      </div>
    </div>
  );
}

function Hand({ scene: { may_look, hand, viewer, moment }, send }: EventBoardsProps) {
  const owner = viewer != null && `Player ${viewer + 1}'s hand`;
  return (
    <div class="to-hand" role="group" aria-label={owner || "No hand is shown"}>
      {may_look != null && (
        <Button
          kind="main"
          data-key="look"
          data-home
          onPress={(event) => isRepeat(event) || send({ do: "look", moment })}
        >
          I am Player {may_look + 1}: show my hand
        </Button>
      )}
      {owner && <span class="to-small">{owner}</span>}
      {hand?.map((card, place) => (
        <LambCard card={card} kind={!place && "next"} />
      ))}
    </div>
  );
}

function Lines({ scene: { players, boards } }: { scene: EventBoardsScene }) {
  const traits = boards.map((board, place) => (
    <span class="to-trait">
      <Icon place={place} />
      {board.trait}
    </span>
  ));
  const rows = players.map((player) => [
    <div class={classes("to-player", player.active && "active", player.winner && "winner")}>
      <strong>{player.name}</strong>
      <span class="to-small">{player.note}</span>
    </div>,
    <strong>{player.score}</strong>,
    ...player.totals,
    player.line.length,
    <div class="to-line">
      {player.line.map((card) => (
        <span class={`to-chip colour-${card.colour}`}>{card.name}</span>
      ))}
    </div>,
  ]);
  return (
    <div class="to-lines" tabIndex={0}>
      <Table header={["Player", "Points", ...traits, "Cards", "Line"]} rows={rows} />
    </div>
  );
}

export default function EventBoards(props: EventBoardsProps) {
  const { scene } = props;
  const [latest, ...earlier] = scene.round_ends
    .map((lines, n) => (
      <p class="to-small">
        <strong>Round {n + 1}. </strong>
        {lines.join(" ")}
      </p>
    ))
    .reverse();
  return (
    <Frame {...props} title="The event boards" kind="to-event-boards" aside={scene.aside}>
      <div class="to-table">
        <div class="to-main">
          {!scene.over && <Hand {...props} />}
          <div class="to-square" data-arrows>
            {scene.boards.map((board, place) => (
              <Event {...props} board={board} place={place} />
            ))}
          </div>
        </div>
        <div class="to-side">
          <strong>{scene.table}</strong>
          <Drawing html={scene.graph} />
          <div class="to-small">
            An arrow from A to B counts the cards of B's colour played on A.
            <Fold summary="The numbers">
              <Table header={["From", ...scene.boards.map((board) => board.name)]} rows={scene.graph_rows} />
            </Fold>
          </div>
          {latest && (
            <div class="to-latest">
              {latest}
              {earlier.length > 0 && <Fold summary="Earlier rounds">{earlier}</Fold>}
            </div>
          )}
        </div>
        <Lines scene={scene} />
        {scene.odds && (
          <div class="to-wide">
            <Table header={scene.odds.header} rows={scene.odds.rows} />
            <p class="to-small">{scene.odds.note}</p>
            <Fold summary="Why?">
              <p class="to-small">{scene.odds.why}</p>
            </Fold>
          </div>
        )}
      </div>
    </Frame>
  );
}
