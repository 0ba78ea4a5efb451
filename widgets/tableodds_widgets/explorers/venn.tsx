// Two rings. A card is dragged into them, or a region is tapped.

import { useRef, useState } from "preact/hooks";
import type { VennCard, VennProps } from "../built/scenes";
import { classes } from "../core/layout";
import { joined, say } from "../core/words";
import { Art } from "../pieces/art";
import { Frame } from "./fill_in";
import "./venn.css";

// Circles of radius 90 round (105, 100) and (195, 100), which cross at these two points.
const [TOP, FOOT] = ["150 22.06", "150 177.94"];
const arc = (isLarge: 0 | 1, isClockwise: 0 | 1, to: string) => `A90 90 0 ${isLarge} ${isClockwise} ${to}`;
const SHAPES = [
  `M${TOP}${arc(1, 0, FOOT)}${arc(0, 1, TOP)}`,
  `M${TOP}${arc(0, 0, FOOT)}${arc(0, 0, TOP)}`,
  `M${TOP}${arc(1, 1, FOOT)}${arc(0, 0, TOP)}`,
  `M0 0H300V225H0ZM${TOP}${arc(1, 0, FOOT)}${arc(1, 0, TOP)}`,
];

function Dragged({ card, onDrop }: { card: VennCard; onDrop: (place: number) => void }) {
  const from = useRef<[number, number] | null>(null);
  const [by, setBy] = useState([0, 0]);
  const holder = (event: PointerEvent) => event.currentTarget as HTMLElement;
  const lift = (event: PointerEvent) => {
    holder(event).setPointerCapture(event.pointerId);
    from.current = [event.pageX, event.pageY];
  };
  const move = (event: PointerEvent) => {
    const zoom = holder(event).currentCSSZoom ?? 1; // as on the projector
    if (from.current) setBy([(event.pageX - from.current[0]) / zoom, (event.pageY - from.current[1]) / zoom]);
  };
  const putBack = () => {
    from.current = null;
    setBy([0, 0]);
  };
  const drop = (event: PointerEvent) => {
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    const place = under.find((each) => each.matches("path[data-place]"))?.getAttribute("data-place");
    if (from.current && place) onDrop(Number(place));
    putBack();
  };
  return (
    <div
      class="to-venn-card"
      style={{ translate: `${by[0]}px ${by[1]}px` }}
      onPointerDown={lift}
      onPointerMove={move}
      onPointerUp={drop}
      onPointerCancel={putBack}
    >
      <Art name={card.name} />
      <span>
        <b>{card.name}</b>
        {card.facts.map((fact) => (
          <span>{fact}</span>
        ))}
      </span>
    </div>
  );
}

export default function Venn({ scene, send }: VennProps) {
  const { card, regions } = scene;
  const choose = (place: number) => {
    const region = regions[place];
    if (card && region) send({ do: "enter", name: card.name, text: region.name });
    else if (region?.tap) send({ do: "enter", name: region.tap.name, text: "yes" });
  };
  return (
    <Frame kind="to-venn" label="A Venn diagram" frame={scene.frame} send={send} checks={false}>
      <div class="to-venn-both">
        <div class="to-venn-pile" aria-live="polite">
          {card && <Dragged key={card.name} card={card} onDrop={choose} />}
        </div>
        <div class="to-venn-rings">
          <svg viewBox="0 0 300 225" preserveAspectRatio="none" aria-hidden="true">
            {regions.map(({ is_shaded }, place) => (
              // biome-ignore lint/a11y/noStaticElementInteractions: it widens the button that lies on it
              <path
                d={SHAPES[place]}
                class={classes(is_shaded && "shaded")}
                data-place={place}
                onClick={() => choose(place)}
              />
            ))}
            <circle cx="105" cy="100" r="90" />
            <circle cx="195" cy="100" r="90" />
          </svg>
          {scene.sets.map((name, place) => (
            <b class={`to-venn-set set-${place}`}>{say("{text}: {name}", { text: "AB"[place], name })}</b>
          ))}
          {regions.map(({ name, members, is_shaded }, place) => (
            <button
              type="button"
              class={`to-venn-region region-${place}`}
              aria-label={say("{name}: {listed}{which}", {
                name,
                listed: joined(", ", members) || "empty",
                which: is_shaded ? ", shaded" : "",
              })}
              onClick={() => choose(place)}
            >
              {members.map((member) => (
                <span key={member}>
                  <Art name={member} /> {member}
                </span>
              ))}
            </button>
          ))}
        </div>
      </div>
    </Frame>
  );
}
