// Lambs to tap into a row, and the rows that have been found, gathered by their first lamb.

import type { LineUpsProps } from "../built/scenes";
import { Button } from "../core/controls";
import { classes, Problem, Section } from "../core/layout";
import { joined } from "../core/words";
import { Art } from "../pieces/art";
import { CardFace } from "../pieces/ring";
import "./line_ups.css";

export default function LineUps({ scene, send }: LineUpsProps) {
  const { names, chosen } = scene;
  const nameOf = (place = -1) => names[place] ?? "";
  return (
    <Section kind="to-panel to-line-ups" label={scene.is_ordered ? "Line-ups" : "Hands"}>
      <div class="to-line-ups-top">
        <div class="to-spread">
          {names.map((name, place) => (
            <button
              type="button"
              class="to-card"
              aria-pressed={chosen.includes(place)}
              onClick={() => send({ do: "take", place })}
            >
              <CardFace good={name} />
            </button>
          ))}
        </div>
        <div class="to-line-ups-row" aria-hidden="true">
          {scene.places.map((number, place) => (
            <span>{place < chosen.length ? <Art name={nameOf(chosen[place])} /> : number}</span>
          ))}
        </div>
      </div>
      <p role="status" class={classes("to-fill-reply", scene.tone)}>
        <b>{scene.news}</b>
      </p>
      <Problem />
      <div class={classes("to-line-ups-found", !scene.is_ordered && "hands")}>
        {scene.groups.map((ways) => (
          <ul>
            {ways.map((way) => (
              <li key={`${way}`}>
                <span class="to-unseen">
                  {joined(
                    ", ",
                    way.map((place) => nameOf(place)),
                  )}
                </span>
                {way.map((place) => (
                  <Art name={nameOf(place)} />
                ))}
              </li>
            ))}
          </ul>
        ))}
      </div>
      <div class="to-row">
        {!scene.is_finished && <Button onPress={() => send({ do: "show_one" })}>Show me one</Button>}
        <Button onPress={() => send({ do: "clear" })}>Start again</Button>
      </div>
    </Section>
  );
}
