// The frame of every board: the controls, the status line, the log and the pace of opponents.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { BoardWidgetAction, FrameScene } from "../../built/scenes";
import { Button, Menu, Switch, TextBox, useBox } from "../../core/controls";
import { Fold, type Parent, Problem, Section } from "../../core/layout";
import type { Props } from "../../core/mount";
import { moveFocus } from "./keyboard";
import "./frame.css";

export type FrameProps = Props<FrameScene, BoardWidgetAction>;

/** Whether this is the second half of a double click, or a key that is held down. */
export function isRepeat(event: UIEvent): boolean {
  return event instanceof KeyboardEvent ? event.repeat : event.detail > 1;
}

export function play({ scene, send }: FrameProps, move: number | string | undefined, event: UIEvent): void {
  if (move !== undefined && scene.moves.includes(move) && !isRepeat(event))
    send({ do: "move", moment: scene.moment, move });
}

function Controls({ scene, send, children }: FrameProps & Parent) {
  const seed = useBox("seed");
  const reseat = (seat: number, kind: string) =>
    send({ do: "reseat", seats: scene.seats.map((was, n) => (n === seat ? kind : was)) });
  return (
    <div class="to-controls">
      <Button off={!scene.can_undo} onPress={() => send({ do: "undo" })}>
        Undo
      </Button>
      <Button onPress={() => send({ do: "deal", seed: seed.text })}>New game</Button>
      <TextBox box={seed} size={4} placeholder="any">
        Seed
      </TextBox>
      <Button onPress={() => send({ do: "save" })}>Save</Button>
      {scene.seats.length > 1 &&
        scene.seats.map((kind, seat) => (
          <Menu
            label={`Player ${seat + 1}`}
            options={scene.kinds_of_seat}
            value={kind}
            onChange={(chosen) => reseat(seat, chosen)}
          />
        ))}
      {scene.odds_label && (
        <Switch
          label={scene.odds_label}
          value={scene.odds_on}
          onChange={(on) => send({ do: "show_odds", on })}
        />
      )}
      {children}
    </div>
  );
}

function Footer({ scene }: { scene: FrameScene }) {
  return (
    <div class="to-footer">
      <div class="to-row to-small">
        <Fold summary="How to play">
          <ul>
            {scene.help.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </Fold>
        <Fold summary={`Move log (${scene.played})`}>
          <ol class="to-log" reversed start={scene.played} tabIndex={0} aria-label="Moves, newest first">
            {scene.log.map((line) => <li>{line}</li>).reverse()}
          </ol>
        </Fold>
        <span class="to-basis">{scene.basis}</span>
      </div>
    </div>
  );
}

interface Game extends Parent {
  title: string;
  kind: string;
  controls?: ComponentChildren;
  /** News that is drawn elsewhere on the board, and is repeated here for screen readers. */
  aside?: string;
  onKey?: (event: KeyboardEvent) => void;
}

export function Frame({ scene, send, title, kind, controls, aside, onKey, children }: FrameProps & Game) {
  const { moment, opponent, pace } = scene;
  useEffect(() => {
    const timer = opponent ? setTimeout(() => send({ do: "opponent", moment }), pace * 1000) : undefined;
    return () => clearTimeout(timer);
  }, [moment, opponent, pace, send]);
  const state = scene.over ? "over" : opponent ? "opponent" : "person";
  const key = (event: KeyboardEvent) => {
    if (event.target instanceof HTMLElement && !event.target.matches("input, select") && !moveFocus(event))
      onKey?.(event);
  };
  return (
    <Section
      kind={`to-board ${kind}`}
      label={title}
      onKey={key}
      data-played={scene.played}
      data-moment={moment}
      data-state={state}
    >
      <Controls scene={scene} send={send}>
        {controls}
      </Controls>
      <p class="to-status" role="status" aria-atomic="true">
        {scene.news} <span class="to-unseen">{aside} </span>
        <strong>{scene.prompt}</strong>
      </p>
      <Problem />
      {scene.result && (
        <div class="to-result">
          Your result: <output aria-live="off">{scene.result}</output>
        </div>
      )}
      {children}
      <Footer scene={scene} />
    </Section>
  );
}
