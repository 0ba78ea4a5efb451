// Your secret lamb, the rival's thoughts, and the rounds so far.

import type { BluffProps } from "../built/scenes";
import { Button } from "../core/controls";
import { Problem, Section } from "../core/layout";
import { say } from "../core/words";
import { Art } from "../pieces/art";
import { CardFace } from "../pieces/ring";
import "./bluffing.css";

const signed = (gain: number) => (gain < 0 ? `−${-gain}` : gain ? `+${gain}` : "0");

export default function Bluffing({ scene, send }: BluffProps) {
  const play = (raises: boolean) => send({ do: "play", played: scene.played, raises });
  return (
    <Section kind="to-panel to-bluff" label="A game of bluff">
      <div class="to-bluff-rival">
        <Art name="shepherd" />
        <p>
          <b>Your rival:</b> {scene.thought}
        </p>
      </div>
      <div class="to-spread">
        <span class="to-card" key={scene.played}>
          <CardFace good={scene.lamb} />
        </span>
        <div>
          <p aria-live="polite">
            <b>
              {say("Round {number}: you have the {lamb}.", { number: scene.played + 1, lamb: scene.lamb })}
            </b>{" "}
            {scene.worth}
          </p>
          <div class="to-row">
            <Button kind="main" onPress={() => play(true)}>
              Raise
            </Button>
            <Button kind="main" onPress={() => play(false)}>
              Give up
            </Button>
          </div>
        </div>
      </div>
      <p role="status" class="to-game-news">
        {scene.news} <b>{say("Your tokens: {signed}.", { signed: signed(scene.total) })}</b>
      </p>
      <Problem />
      <div class="to-row">
        <Button onPress={() => send({ do: "clear" })}>Start again</Button>
        {scene.past.map(({ lamb, text, gain }) => (
          <span class={`to-bluff-past ${gain > 0 ? "won" : "lost"}`} role="img" aria-label={text}>
            <Art name={lamb} /> {signed(gain)}
          </span>
        ))}
      </div>
    </Section>
  );
}
