// The Stone Age board game: the ring of spaces, the forest tokens, the huts and the figures.

import type { Choice, Token, VillageOdds, VillageProps, Villager, VillageScene } from "../../built/scenes";
import { Button } from "../../core/controls";
import { classes, Fold } from "../../core/layout";
import { animate, offset, TURN_UP, useStep } from "../../core/motion";
import { joined, say } from "../../core/words";
import { Art } from "../../pieces/art";
import { HutCard, HutsBuilt } from "../../pieces/huts";
import { Piece } from "../../pieces/piece";
import { Martin, Meadow, walk } from "../../pieces/ring";
import { ringPoint } from "../../pieces/ring_layout";
import { playing } from "../frame/actions";
import { Frame } from "../frame/frame";
import { Pages, PlayerPanel } from "../frame/parts";
import "./board.css";

const COVER = {
  title: "The village",
  about: "Turn over forest tokens to walk round the village. Collect goods, and build your huts.",
  art: ["dog", "tree", "tooth", "hut", "berry", "post", "martin"],
};
const RADIUS = 39.5;
const PICTURES: Record<string, string> = { "construction site": "hut", "trading post": "post" };
const SHORT_NAMES: Record<string, string> = { "construction site": "build", "trading post": "trade" };

const Picture = ({ name }: { name: string }) => <Art name={PICTURES[name] ?? name} />;

function ForestToken({ token, ...props }: VillageProps & { token: Token }) {
  const { moves, tokens, last } = props.scene;
  const legal = moves.includes(token.move);
  const swapped = last?.swap.includes(tokens.indexOf(token) + 1);
  const about = token.up
    ? "It stays up until someone visits the construction site."
    : "It hides a number to walk, or a space to go to.";
  return (
    <button
      type="button"
      class={classes(
        "to-token",
        token.up ? "up" : token.face && "remembered",
        legal && "reachable",
        swapped && "swapped",
      )}
      aria-disabled={!legal}
      data-key={token.move}
      data-tip={joined(". ", [token.label, about])}
      data-part={last?.move === token.move ? "last-token" : undefined}
      data-home={token.move === moves[0] ? "" : undefined}
      onClick={playing(props, token.move)}
    >
      <span class="to-unseen">{token.label}</span>
      <span class="to-token-face" aria-hidden="true">
        {" "}
        {token.face && /\d/.test(token.face) ? (
          <strong>{token.face}</strong>
        ) : (
          <Picture name={token.face ?? "tree"} />
        )}
        <span class="to-token-letter">{token.letter}</span>
      </span>
    </button>
  );
}

function ChoiceButton({ choice, ...props }: VillageProps & { choice: Choice }) {
  const { move, label, verb, art, card } = choice;
  const shown = art.map((name) => <Art name={name} kind={card && "as-card"} />);
  return (
    <Button
      kind={art.length > 0 && "main"}
      off={false}
      data-key={move}
      data-home={move === props.scene.moves[0] ? "" : undefined}
      onPress={playing(props, move)}
    >
      <span class="to-unseen">{label}</span>
      <span class="to-choice-face" aria-hidden="true">
        {verb === "trade"
          ? ["Give", shown[0], "for", shown[1]]
          : verb === "build"
            ? ["Build", ...shown]
            : [...shown, label]}
      </span>
    </Button>
  );
}

function Ring(props: VillageProps) {
  const { spaces, tokens, martin, players, odds, choices, moves } = props.scene;
  const isChoosing = choices.length > 0 && moves.length > 0;
  const at = (place: number) => ringPoint(place, spaces.length, RADIUS);
  return (
    <Meadow places={spaces.length} aria-label="The ring of spaces, clockwise" data-arrows>
      <div
        class="to-forest"
        role="group"
        aria-label="Forest tokens"
        data-part="forest"
        data-arrows
        inert={isChoosing}
      >
        {tokens.map((token) => (
          <ForestToken key={token.move} {...props} token={token} />
        ))}
      </div>
      {isChoosing && (
        <div
          class={classes("to-choices", choices.length > 7 && "many")}
          role="group"
          aria-label="Choices"
          data-part="choices"
          data-arrows
        >
          {choices.map((choice) => (
            <ChoiceButton key={choice.move} {...props} choice={choice} />
          ))}
        </div>
      )}
      {spaces.map((space, place) => (
        <Piece
          kind="to-space to-placed"
          part="spaces"
          tip={space.label + (odds ? say(" Chance {text}.", { text: odds.spaces[place] }) : "")}
          style={at(place)}
        >
          <Picture name={space.name} />
          <span class="to-name">{SHORT_NAMES[space.name] ?? space.name}</span>
          <span class="to-stock">
            {space.empty ? "none left" : space.stock.map((item) => <Art name={item} />)}
          </span>
          {odds && <span class="to-tag">{odds.spaces[place]}</span>}
        </Piece>
      ))}
      {martin != null && (
        <Martin
          place={martin}
          places={spaces.length}
          radius={RADIUS}
          tip="Martin the mammoth. Land on his space, and you may ride with him to any goods space."
        />
      )}
      {players.map(({ seat, name, space }) => (
        <Piece
          kind={`to-figure to-placed seat-${seat}`}
          tip={say("The figure of {name}.", { name })}
          style={at(space)}
        >
          <span>{seat + 1}</span>
        </Piece>
      ))}
    </Meadow>
  );
}

function Player({ player }: { player: Villager }) {
  const { items, cards } = player;
  return (
    <PlayerPanel player={player} beside={<HutsBuilt built={player.built} needed={player.to_build} />}>
      <Piece kind="to-things" tip={joined("", [player.label, "."])}>
        {items.map((item) => (
          <Art name={item} kind={`holds-${item}`} />
        ))}
        {cards.map((card) => (
          <Art name={card} kind="as-card" />
        ))}
        {!items.length && !cards.length && "no goods"}
      </Piece>
    </PlayerPanel>
  );
}

function Odds({ odds, deck }: { odds: VillageOdds; deck: number }) {
  return (
    <div class="to-small">
      {odds.facts.map((text) => (
        <p>{text}</p>
      ))}
      {deck > 0 && <p>{say("The deck has {deck} cards.", { deck })}</p>}
      <Fold summary="Why?">
        {odds.why.map((text) => (
          <p>{text}</p>
        ))}
      </Fold>
    </div>
  );
}

function showMove({ last, players, spaces }: VillageScene, table: HTMLElement): void {
  if (!last) return;
  const find = (selector: string) => table.querySelector(selector);
  const hop = (figure: string) =>
    walk(find(figure), players[last.seat]?.space ?? 0, last.steps, spaces.length, RADIUS);
  const arrival = hop(`.to-figure.seat-${last.seat}`);
  const [space, gained] = [
    table.querySelectorAll(".to-space")[players[last.seat]?.space ?? 0],
    last.gained && find(`[data-seat="${last.seat}"] .holds-${last.gained}`),
  ];
  if (space && gained) {
    const start = { translate: offset(gained, space), scale: 1.5, position: "relative", zIndex: 10 };
    animate(
      gained,
      [
        { ...start, opacity: 0 },
        { ...start, opacity: 1, offset: 0.1 },
        { translate: "0 0", scale: 1 },
      ],
      { delay: arrival, duration: 700 },
    );
  }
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
    <Frame {...props} cover={COVER} kind="to-village">
      <div class="to-table" ref={area}>
        <Ring {...props} />
        <div class="to-side">
          <div class="to-huts" role="group" aria-label="Huts to build" data-part="huts" data-arrows>
            {scene.huts.map((hut) => (
              <HutCard hut={hut} />
            ))}
          </div>
          <div class={classes("to-players", scene.players.length > 2 && "crowded")} data-arrows>
            {scene.players.map((player) => (
              <Player player={player} />
            ))}
          </div>
          <Pages scene={scene} pages={{ Odds: scene.odds && <Odds odds={scene.odds} deck={scene.deck} /> }} />
        </div>
      </div>
    </Frame>
  );
}
