// The Stone Age board game: the ring of spaces, the forest tokens, the huts and the figures.

import type { Choice, Token, VillageProps, Villager, VillageScene } from "../../built/scenes";
import { Button } from "../../core/controls";
import { classes, Fold } from "../../core/layout";
import { animate, offset, TURN_UP, useStep } from "../../core/motion";
import { Art } from "../../pieces/art";
import { HutCard, HutsBuilt } from "../../pieces/huts";
import { Martin, Meadow, walk } from "../../pieces/ring";
import { ringPoint } from "../../pieces/ring_layout";
import { Frame, play } from "../frame/frame";
import "./board.css";

const RADIUS = 39.5;
const PICTURES: Record<string, string> = { "construction site": "hut", "trading post": "post" };
const SHORT_NAMES: Record<string, string> = { "construction site": "build", "trading post": "trade" };

const Picture = ({ name }: { name: string }) => <Art name={PICTURES[name] ?? name} />;

function ForestToken({ token, ...props }: VillageProps & { token: Token }) {
  const { moves, tokens, choices, last } = props.scene;
  const [legal, isFirst] = [moves.includes(token.move), token === tokens.find((other) => !other.up)];
  const swapped = last?.swap.includes(tokens.indexOf(token) + 1);
  return (
    <button
      type="button"
      class={classes(
        "to-token",
        token.up ? "up" : token.face && "remembered",
        legal && "reachable",
        swapped && "swapped",
      )}
      aria-label={token.label}
      aria-disabled={!legal}
      data-key={token.move}
      data-home={isFirst && !choices.length ? "" : undefined}
      tabIndex={isFirst ? 0 : -1}
      onClick={(event) => play(props, token.move, event)}
    >
      {token.face && /\d/.test(token.face) ? (
        <strong>{token.face}</strong>
      ) : (
        <Picture name={token.face ?? "tree"} />
      )}
      <span class="to-token-letter">{token.letter}</span>
    </button>
  );
}

function Ring(props: VillageProps) {
  const { spaces, tokens, martin, players, odds } = props.scene;
  return (
    <Meadow places={spaces.length} aria-label="The ring of spaces, clockwise">
      {spaces.map((space, place) => (
        <div
          class="to-space to-placed"
          role="img"
          aria-label={space.label + (odds ? ` Chance ${odds.spaces[place]}.` : "")}
          style={ringPoint(place, spaces.length, RADIUS)}
        >
          <Picture name={space.name} />
          <span class="to-name">{SHORT_NAMES[space.name] ?? space.name}</span>
          <span class="to-stock">
            {space.empty ? "none left" : space.stock.map((item) => <Art name={item} />)}
          </span>
          {odds && <span class="to-tag">{odds.spaces[place]}</span>}
        </div>
      ))}
      <div class="to-forest" role="group" aria-label="Forest tokens" data-arrows>
        {tokens.map((token) => (
          <ForestToken key={token.move} {...props} token={token} />
        ))}
      </div>
      {martin != null && <Martin place={martin} places={spaces.length} radius={RADIUS} />}
      {players.map((player, seat) => (
        <span
          class={`to-figure to-placed seat-${seat}`}
          aria-hidden="true"
          style={ringPoint(player.space, spaces.length, RADIUS)}
        >
          {seat + 1}
        </span>
      ))}
    </Meadow>
  );
}

function ChoiceButton({ choice, ...props }: VillageProps & { choice: Choice }) {
  const { move, label, verb, art, card } = choice;
  const shown = art.map((name) => <Art name={name} kind={card && "as-card"} />);
  return (
    <Button
      kind={art.length > 0 && "main"}
      aria-label={label}
      off={!props.scene.moves.includes(move)}
      data-key={move}
      data-home={choice === props.scene.choices[0] ? "" : undefined}
      onPress={(event) => play(props, move, event)}
    >
      {verb === "trade"
        ? [shown[0], "→", shown[1]]
        : verb === "build"
          ? ["Build", ...shown]
          : [...shown, label]}
    </Button>
  );
}

function Player({ player, seat }: { player: Villager; seat: number }) {
  return (
    <div class={classes("to-player", player.active && "active", player.winner && "winner")}>
      <header>
        <strong>{player.name}</strong>
        <div class="to-row">
          <span class={`to-figure seat-${seat}`} aria-hidden="true">
            {seat + 1}
          </span>
          <HutsBuilt built={player.built} needed={player.to_build} />
        </div>
      </header>
      <div class="to-things" role="img" aria-label={player.label}>
        {player.items.map((item) => (
          <Art name={item} />
        ))}
        {player.cards.map((card) => (
          <Art name={card} kind="as-card" />
        ))}
      </div>
    </div>
  );
}

function showMove({ last, players, spaces }: VillageScene, table: HTMLElement): void {
  if (!last) return;
  const find = (selector: string) => table.querySelector(selector);
  const hop = (figure: string) =>
    walk(find(figure), players[last.seat]?.space ?? 0, last.steps, spaces.length, RADIUS);
  const arrival = hop(`.to-meadow .seat-${last.seat}`);
  if (last.move.startsWith("ride")) hop(".to-martin");
  animate(find(`.to-token[data-key="${last.move}"]`), TURN_UP, { duration: 200 });
  const [one, other] = last.swap.map((place) => find(`[data-key="turn ${place}"]`));
  if (!one || !other) return;
  for (const [token, translate] of [
    [one, offset(one, other)],
    [other, offset(other, one)],
  ] as const) {
    animate(
      token,
      [
        { translate, zIndex: 5 },
        { translate: "0 0", zIndex: 5 },
      ],
      { delay: arrival + 300, duration: 900 },
    );
  }
}

export default function Village(props: VillageProps) {
  const { scene } = props;
  const area = useStep(scene.played, (table) => showMove(scene, table));
  return (
    <Frame {...props} title="The village" kind="to-village">
      <div class="to-table" ref={area}>
        <div class="to-main">
          <div class="to-huts" role="group" aria-label="Huts to build">
            {scene.huts.map((hut) => (
              <HutCard hut={hut} />
            ))}
          </div>
          <Ring {...props} />
        </div>
        <div class="to-side">
          {scene.choices.length > 0 && (
            <div class="to-row to-choices" role="group" aria-label="Choices" data-arrows>
              {scene.choices.map((choice) => (
                <ChoiceButton key={choice.move} {...props} choice={choice} />
              ))}
            </div>
          )}
          <div class="to-players">
            {scene.players.map((player, seat) => (
              <Player player={player} seat={seat} />
            ))}
          </div>
          {scene.martin != null && <div class="to-small">{scene.deck} cards in the deck</div>}
          {scene.odds && (
            <div class="to-small">
              {scene.odds.facts.map((text) => (
                <p>{text}</p>
              ))}
              <Fold summary="Why?">
                {scene.odds.why.map((text) => (
                  <p>{text}</p>
                ))}
              </Fold>
            </div>
          )}
        </div>
      </div>
    </Frame>
  );
}
