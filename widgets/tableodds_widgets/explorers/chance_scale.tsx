// The line from 0 to 1, with a pin for each event that has been placed.

import type { ScaleProps } from "../built/scenes";
import { Button } from "../core/controls";
import { classes } from "../core/layout";
import { Frame } from "./fill_in";
import "./chance_scale.css";

export default function ChanceScale({ scene, send }: ScaleProps) {
  const inOrder = [...scene.pins].sort((a, b) => Math.abs(b.at - 0.5) - Math.abs(a.at - 0.5));
  return (
    <Frame kind="to-scale" label="The probability scale" frame={scene.frame} send={send} checks={false}>
      <p class="to-scale-asked" aria-live="polite">
        {scene.asked && <b key={scene.asked}>{scene.asked}</b>}
      </p>
      <ul class="to-scale-pins">
        {inOrder.map(({ name, at }) => (
          <li
            key={name}
            class={classes(at > 0.5 && "high", at === 0.5 && "even")}
            style={{ "--at": `${100 * at}%` }}
          >
            <span>{name}</span>
          </li>
        ))}
      </ul>
      <div class="to-scale-line" aria-hidden="true">
        <b>0</b> <b>½</b> <b>1</b>
      </div>
      <div class="to-scale-words" role="group" aria-label={scene.asked || "The scale"}>
        {scene.words.map((text) => (
          <Button off={!scene.asked} onPress={() => send({ do: "enter", name: scene.asked, text })}>
            {text}
          </Button>
        ))}
      </div>
    </Frame>
  );
}
