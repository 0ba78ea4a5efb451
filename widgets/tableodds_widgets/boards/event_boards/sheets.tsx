// What taking a board would do, and what an event did.

import type { ArrivalStory, EventBoard, EventBoardsProps, Preview } from "../../built/scenes";
import { Button } from "../../core/controls";
import { classes } from "../../core/layout";
import { say } from "../../core/words";
import { Art } from "../../pieces/art";
import { SeatMark } from "../../pieces/seat_mark";
import { once, playing } from "../frame/actions";
import { Sheet } from "../frame/parts";
import { Dots, eventArt, LambCard, Trait } from "./cards";

function Change({ before, after }: { before: number; after: number }) {
  return after === before ? (
    <span>{before}</span>
  ) : (
    <span>
      {before} → <strong class="to-gain">{after}</strong>
    </span>
  );
}

interface TakingProps extends EventBoardsProps {
  board: EventBoard;
  preview: Preview;
  onClose: () => void;
}

export function Taking({ board, preview, onClose, ...props }: TakingProps) {
  const { boards } = props.scene;
  return (
    <Sheet label={say("Take {name}?", { name: board.name })} kind="to-taking" onEscape={onClose}>
      <p class="to-title">{say("Take {name}?", { name: board.name })}</p>
      <div class="to-offer">
        {board.cards.map((card) => (
          <LambCard card={card} />
        ))}
        <div>
          {!board.cards.length && <p>This board has no lambs.</p>}
          <p class="to-trait">
            <Art name="points" kind="to-icon" />
            Your points: <Change {...preview.points} />
          </p>
          <p class="to-small">{preview.effects.join(" ")}</p>
          <p class="to-small">
            {say(
              "You rest until the next round. If {name} arrives before then, you count {edge} extra {trait}.",
              { name: board.name, edge: board.edge, trait: board.trait },
            )}
          </p>
        </div>
      </div>
      <div class="to-forecast">
        <strong class="to-heading">Your line</strong>
        <strong class="to-heading wide">The events</strong>
        {boards.map((each, place) => {
          const [trait, event] = [preview.traits[place], preview.events[place]];
          if (!trait || !event) return null;
          return (
            <>
              <span class="to-trait">
                <Trait place={place} />
                {each.trait} <Change {...trait} />
              </span>
              <span class={`to-mini-event colour-${place}`}>
                {each.name} <Dots steps={each.steps} full={event.before} coming={event.after} />
              </span>
              <span class={classes("to-note", event.arrives && "arrives")}>{event.note}</span>
            </>
          );
        })}
      </div>
      <div class="to-row to-answers">
        <Button kind="main" data-home off={false} onPress={playing(props, board.take)}>
          Take it
        </Button>
        <Button onPress={once(onClose)}>Not yet</Button>
      </div>
    </Sheet>
  );
}

export function Arrival({ scene, send, arrival }: EventBoardsProps & { arrival: ArrivalStory }) {
  const { board: place, stakes, rule, outcomes } = arrival;
  const [board, left] = [scene.boards[place], scene.arrivals_left];
  const most = Math.max(1, ...outcomes.map((each) => each.total));
  return (
    <Sheet label={say("{name} arrives", { name: board?.name })} kind={`to-arrival colour-${place}`}>
      <div class="to-banner">
        <Art name={eventArt(place)} />
        <div>
          <p class="to-title">{say("{name} arrives!", { name: board?.name })}</p>
          <p>{rule}</p>
        </div>
        <span class="to-chip">
          <Art name="points" />
          <span>
            The chip is worth <strong>{stakes}</strong>
          </span>
        </span>
      </div>
      {outcomes.map(({ total, bonus, points, why }, seat) => (
        <div key={`${left} ${seat}`} class="to-outcome" style={{ "--order": seat }}>
          <span class="to-who-name">
            <SeatMark seat={seat} />
            <strong>{scene.names[seat]}</strong>
          </span>
          <div>
            <div class="to-total" aria-hidden="true">
              <span style={{ width: `${((total - bonus) / most) * 80}%` }} />
              {bonus > 0 && <span class="bonus" style={{ width: `${(bonus / most) * 80}%` }} />}
              <Trait place={place} />
              <strong>{total}</strong>
            </div>
            <p class="to-small">
              {why}
              {bonus > 0 && say(" That counts {bonus} for taking this board.", { bonus })}
            </p>
          </div>
          <strong class={classes("to-paid", points > 0 && "up", points < 0 && "down")}>
            {points > 0 ? `+${points}` : points < 0 ? `−${-points}` : 0}
          </strong>
        </div>
      ))}
      <div class="to-row to-answers">
        <Button kind="main" data-home off={false} onPress={once(() => send({ do: "carry_on", left }))}>
          {left > 1 ? "Next event" : "Carry on"}
        </Button>
      </div>
    </Sheet>
  );
}
