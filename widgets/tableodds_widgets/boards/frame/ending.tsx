// The end of a game: who won and why, a chart of its turning points, and a replay.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Ending } from "../../built/scenes";
import { Button } from "../../core/controls";
import { useConnection } from "../../core/mount";
import { joined, say } from "../../core/words";
import { Art } from "../../pieces/art";
import { SeatMark } from "../../pieces/seat_mark";
import { type FrameProps, once } from "./actions";
import { Sheet } from "./parts";
import { scales, stepPath } from "./standings_layout";

const REPLAY_PACE_MS = 1400;
const CHART = { width: 420, height: 190, left: 30, right: 14, top: 14, bottom: 36 };
const LETTERS = "ABCD";

function Chart({ ending: { standings, points, measure }, names }: { ending: Ending; names: string[] }) {
  const { x, y, most } = scales(standings, CHART);
  const last = standings.length - 1;
  const finals = joined(
    ", ",
    names.map((name, seat) => joined(" ", [name, standings[last]?.[seat]])),
  );
  return (
    <svg
      class="to-standings"
      viewBox={`0 0 ${CHART.width} ${CHART.height}`}
      role="img"
      aria-label={say("{measure}, move by move. At the end: {finals}.", { measure, finals })}
    >
      {[0, most / 2, most].map((value) => (
        <g>
          <path class="rule" d={`M${x(0)} ${y(value)}H${x(last)}`} />
          <text x={x(0) - 6} y={y(value) + 4} text-anchor="end">
            {value}
          </text>
        </g>
      ))}
      <text x={x(0)} y={y(0) + 20}>
        the deal
      </text>
      <text x={x(last)} y={y(0) + 20} text-anchor="end">
        {say("move {last}", { last })}
      </text>
      {names.map((_, seat) => (
        <path
          class={`line seat-${seat}`}
          d={stepPath(standings.map((each, move) => [x(move), y(each[seat] ?? 0) + seat * 1.5]))}
        />
      ))}
      {points.map(({ move, seat }, place) => (
        <g
          class={`point seat-${seat}`}
          transform={`translate(${x(move)} ${y(standings[move]?.[seat] ?? 0)})`}
        >
          <circle r="10" />
          <text y="4.5" text-anchor="middle">
            {LETTERS[place]}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function EndScreen({
  scene,
  send,
  ending,
  mascot,
  verdict,
  lookBack,
}: FrameProps & { ending: Ending; mascot: string; verdict?: string; lookBack?: ComponentChildren }) {
  const show = (move: number) => send({ do: "replay", move });
  const last = ending.standings.length - 1;
  const [looksBack, look] = useState(false);
  return (
    <Sheet label="The end of the game" kind="to-end" onEscape={() => show(last)}>
      <div class="to-banner">
        <Art name={mascot} />
        <div>
          <p class="to-title">{ending.title}</p>
          {ending.result && (
            <p class="to-result">
              For the class tally: <output aria-live="off">{ending.result}</output>
            </p>
          )}
        </div>
      </div>
      <ul class="to-why">
        {ending.why.map((line) => (
          <li>{line}</li>
        ))}
        {verdict && <li>{verdict}</li>}
      </ul>
      {lookBack && (
        <div class="to-tabs">
          <button type="button" aria-pressed={!looksBack} onClick={() => look(false)}>
            How it went
          </button>
          <button type="button" aria-pressed={looksBack} onClick={() => look(true)}>
            Luck or skill?
          </button>
        </div>
      )}
      {looksBack && lookBack}
      {ending.measure && !(looksBack && lookBack) && (
        <div class="to-columns">
          <div>
            <p class="to-small">
              <strong>{ending.measure}</strong>
            </p>
            <Chart ending={ending} names={scene.names} />
          </div>
          <div>
            <p class="to-row to-small">
              {scene.names.map((name, seat) => (
                <span class="to-who-name">
                  <SeatMark seat={seat} />
                  {name}
                </span>
              ))}
            </p>
            {ending.points.length > 0 && <p class="to-heading">Turning points</p>}
            {ending.points.map(({ move, seat, text }, place) => (
              <Button kind="to-turning" onPress={once(() => show(move))}>
                <span class={`to-seat-mark seat-${seat}`}>{LETTERS[place]}</span>
                <span>{say("Move {move}: {text}", { move, text })}</span>
              </Button>
            ))}
          </div>
        </div>
      )}
      <div class="to-row to-answers">
        <Button kind="main" onPress={once(() => send({ do: "play_again" }))}>
          Play again
        </Button>
        <Button data-home onPress={once(() => show(0))}>
          Watch the replay
        </Button>
        <Button onPress={once(() => show(last))}>See the table</Button>
      </div>
    </Sheet>
  );
}

export function Replay({ scene, send, last }: FrameProps & { last: number }) {
  const { busy } = useConnection().link;
  const [isRunning, run] = useState(scene.played === 0);
  const [wanted, want] = useState<number | null>(null);
  const { played } = scene;
  // One request at a time, so that a drag never queues up moves that nobody waits for.
  useEffect(() => {
    if (busy || wanted === null) return;
    if (wanted === played) want(null);
    else send({ do: "replay", move: wanted });
  }, [busy, wanted, played, send]);
  const runs = isRunning && played < last;
  useEffect(() => {
    const timer = runs ? setTimeout(() => want(played + 1), REPLAY_PACE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [runs, played]);
  const go = (move: number) => {
    run(false);
    want(Math.max(0, Math.min(move, last)));
  };
  const toggle = () => {
    if (played === last) want(0);
    run(!runs);
  };
  const at = wanted ?? played;
  return (
    <div class="to-replay" role="group" aria-label="Replay">
      <Button kind="main" data-home onPress={toggle}>
        {runs ? "Pause" : "Play"}
      </Button>
      <Button off={at === 0} onPress={() => go(at - 1)}>
        Back
      </Button>
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={last}
        value={at}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <Button off={at === last} onPress={() => go(at + 1)}>
        Next
      </Button>
      <Button onPress={() => send({ do: "replay", move: null })}>The result</Button>
    </div>
  );
}
