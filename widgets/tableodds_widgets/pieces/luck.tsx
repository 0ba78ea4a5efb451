// A die, a coin, a spinner, a bag or a card, at rest on what it gave. CSS shows it getting there.

import type { FaceScene, Sector, ThrowScene } from "../built/scenes";
import { classes } from "../core/layout";
import { say } from "../core/words";
import { Art } from "./art";
import { arcs, onWheel, sectorPath } from "./wheel_layout";
import "./luck.css";
import { inOwnWords } from "../core/words";

const PIPS = ["4", "08", "048", "0268", "02468", "023568"]; // places on a grid of three by three
export const tinted = (tint: string) => (tint ? { "--tint": `var(--to-${tint})` } : {});

/** A drawing with its name, or else the words alone, smaller as they get longer. */
export function Face({ face: { text, art } }: { face: FaceScene }) {
  const { length } = inOwnWords(text);
  const size = art || length > 5 ? "tiny" : length < 3 ? "large" : "middling";
  return (
    <>
      {art && <Art name={art} />}
      <b class={classes("to-face-text", size, length > 8 && "long", art && text.length === 1 && "to-unseen")}>
        {text}
      </b>
    </>
  );
}

export function Card({ face }: { face?: FaceScene | null }) {
  return (
    <span
      class={classes("to-plain-card", !face && "back", face?.tint && "tinted")}
      style={tinted(face?.tint ?? "")}
    >
      {face ? <Face face={face} /> : <Art name="back" />}
    </span>
  );
}

/** The shapes of a spinner, for an SVG that is centred on it and 100 across. */
export function Wheel({ sectors }: { sectors: Sector[] }) {
  const spans = arcs(sectors.map((each) => each.share));
  return (
    <g class="to-wheel">
      {spans.map((span, n) => (
        <path d={sectorPath(span, 46)} style={tinted(sectors[n]?.tint ?? "")} />
      ))}
      {spans.map(([from, to], n) => {
        const { x, y } = onWheel((from + to) / 2, 31);
        const text = sectors[n]?.text ?? "";
        const size = Math.min(13, 52 / text.length, ((to - from) * 280) / Math.min(text.length, 4));
        return (
          size > 5 && (
            <text x={x} y={y} font-size={size}>
              {text}
            </text>
          )
        );
      })}
    </g>
  );
}

function Spinner({ face, sectors, stop }: ThrowScene) {
  const [from, to] = arcs(sectors.map((each) => each.share))[
    stop ?? sectors.findIndex((each) => each.text === face?.text)
  ] ?? [0, 0];
  return (
    <>
      {sectors.length ? (
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <Wheel sectors={sectors} />
          <path
            class="to-needle"
            d="M-5 3L0-20L5 3A5 5 0 0 1-5 3Z"
            style={{ rotate: `${(from + to) / 2}turn` }}
          />
        </svg>
      ) : (
        <Art name="spinner" />
      )}
      {face && <b class="to-spun">{face.text}</b>}
    </>
  );
}

function Body(thrown: ThrowScene) {
  const { form, face, has_pips } = thrown;
  if (form === "spinner") return <Spinner {...thrown} />;
  if (form === "cards") return <Card face={face} />;
  const pips = form === "die" && has_pips && PIPS[Number(face?.text) - 1];
  return (
    <>
      {form === "bag" && <Art name="bag" />}
      {(face || form !== "bag") && (
        <span
          class={classes("to-solid", pips && "pips", face?.tint && "tinted")}
          style={tinted(face?.tint ?? "")}
        >
          {pips ? (
            [...pips].map((spot) => (
              <i style={{ gridArea: `${Math.floor(+spot / 3) + 1} / ${(+spot % 3) + 1}` }} />
            ))
          ) : (
            <Face face={face ?? { text: "?", art: "", tint: "" }} />
          )}
        </span>
      )}
    </>
  );
}

export function Thrown({ thrown, kind }: { thrown: ThrowScene; kind?: string }) {
  const label = say("{text}: {text2}", {
    text: thrown.name || thrown.form,
    text2: thrown.face?.text ?? "not known yet",
  });
  return (
    <span class={classes("to-thrown", thrown.form, kind)} role="img" aria-label={label}>
      <Body {...thrown} />
    </span>
  );
}
