import { useRef, useState } from "preact/hooks";
import type { GuessProps, GuessScene } from "../built/scenes";
import { Button } from "../core/controls";
import { classes, DataTable, Fold, Problem, Section } from "../core/layout";
import { useConnection } from "../core/mount";
import { say } from "../core/words";
import { Progress, useWidth } from "./fill_in";
import { clamp, stroke, TALLEST, type Touch, ticks, touchAt } from "./guess_layout";
import "./guess_chart.css";

const PHASES = ["drawing", "locked", "revealed"];
const RISES: Record<string, number> = { ArrowUp: 5, ArrowDown: -5, PageUp: 25, PageDown: -25 };
const percent = (share: number) => `${100 * share}%`;

/** The guess follows the pointer at once, and Python hears of it when the stroke ends. */
function useDrawing({ scene, send }: GuessProps) {
  const { link, redraw } = useConnection();
  const [draft, last] = [useRef<number[] | null>(null), useRef<Touch | null>(null)];
  const [bar, setBar] = useState(0);
  if (!link.busy && !last.current) draft.current = null;
  const now = () => draft.current ?? scene.heights;
  const drag = (event: PointerEvent) => {
    const { left, bottom, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const touch = touchAt((event.clientX - left) / width, (bottom - event.clientY) / height, now().length);
    draft.current = stroke(now(), last.current ?? touch, touch);
    last.current = touch;
    setBar(touch.bar);
    redraw();
  };
  const lift = () => {
    if (last.current) send({ do: "draw", heights: now() });
    last.current = null;
  };
  const press = (event: KeyboardEvent) => {
    const [rise, step] = [RISES[event.key], { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
    if (rise || step) event.preventDefault();
    if (step) setBar((before) => clamp(before + step, now().length - 1));
    if (!rise) return;
    draft.current = now().with(bar, clamp((now()[bar] ?? 0) + rise, TALLEST));
    send({ do: "draw", heights: draft.current });
    redraw();
  };
  const handlers = {
    onPointerDown: (event: PointerEvent) => {
      if (event.button) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      drag(event);
    },
    onPointerMove: (event: PointerEvent) => last.current && drag(event),
    onPointerUp: lift,
    onPointerCancel: lift,
    onKeyDown: press,
  };
  return { heights: now(), bar, handlers };
}

function Labels({ labels, width }: { labels: string[]; width: number }) {
  const needed = (6 + 8 * Math.max(...labels.map((label) => label.length))) / (width / labels.length);
  // A number that is left out can be worked out from its neighbours. A word cannot.
  const areNumbers = labels.every((label) => !Number.isNaN(Number(label)));
  const every = areNumbers ? Math.ceil(needed) : 1;
  return (
    <div class={classes("to-guess-labels", !areNumbers && needed > 1 && "turned")} aria-hidden="true">
      {labels.map((label, bar) => (
        <span>
          <span>{bar % every ? "" : label}</span>
        </span>
      ))}
    </div>
  );
}

function Chart(props: GuessProps) {
  const { labels, guess, data, truth, is_shape, axis } = props.scene;
  const [[area, width], { heights, bar, handlers }] = [useWidth(), useDrawing(props)];
  const whole = is_shape ? heights.reduce((a, b) => a + b) || 1 : TALLEST;
  const said = (place: number) => `${Math.round((100 * (heights[place] ?? 0)) / whole)}%`;
  const largest = Math.max(...[guess, data, truth].flatMap((series) => series?.shares ?? []));
  const scale = is_shape ? (guess ? ticks(largest) : []) : ticks(1);
  const up = (share = 0) => (100 * share) / (scale.at(-1) ?? 100);
  const isRoomy = width / labels.length > 23;
  const control = guess
    ? { role: "img" as const, "aria-label": "The chart. Its numbers are in the table below." }
    : {
        role: "slider" as const,
        tabIndex: 0,
        "aria-label": "Your guess. Left and right choose a bar. Up and down change it.",
        "aria-valuenow": heights[bar],
        "aria-valuetext": say("{text}: {said}", { text: labels[bar], said: said(bar) }),
        ...handlers,
      };
  const line = truth?.shares.map((share, place) => `${place + 0.5},${1 - up(share)}`).join(" ");
  return (
    <div class="to-guess-chart">
      <div
        ref={area}
        class={classes(
          "to-guess-plot",
          !guess && "drawing",
          !is_shape && "curve",
          width / labels.length < 36 && "dense",
        )}
        {...control}
      >
        {scale.map((tick) => (
          <span class="to-guess-tick" style={{ bottom: percent(up(tick / 100)) }}>
            <span>{tick}%</span>
          </span>
        ))}
        {heights.map((height, place) => (
          <div class={classes("to-guess-lane", place === bar && "current")}>
            <i class="guess" style={{ height: percent(guess ? up(guess.shares[place]) : height / TALLEST) }}>
              {!guess && height > 0 && (isRoomy || place === bar) && <small>{said(place)}</small>}
            </i>
            {data && <i class="data" style={{ height: percent(up(data.shares[place])) }} />}
            {truth && <i class="truth" style={{ bottom: percent(up(truth.shares[place])) }} />}
          </div>
        ))}
        {line && !is_shape && (
          <svg viewBox={`0 0 ${labels.length} 1`} preserveAspectRatio="none" aria-hidden="true">
            <polyline points={line} />
          </svg>
        )}
        {!heights.some(Boolean) && <p class="to-guess-invite">Draw here</p>}
      </div>
      {width > 0 && <Labels labels={labels} width={width} />}
      {axis && <p class="to-guess-axis">{axis}</p>}
    </div>
  );
}

function promptFor({ phase, is_shape, sizes, data }: GuessScene): string {
  if (phase === "drawing") {
    return say("Drag across the chart to draw your guess.{which}", {
      which: is_shape ? " The bars share 100% between them." : "",
    });
  }
  if (phase === "revealed") return "Where were you close, and where were you far?";
  if (data) return "Do the results look like your guess?";
  return sizes.length ? "Locked in. Now try it, and see what happens." : "Locked in. Ready to see?";
}

export default function GuessChart(props: GuessProps) {
  const { scene, send } = props;
  const { guess, data, truth, phase } = scene;
  const shown = Object.entries({ guess, data, truth }).flatMap(([kind, series]) =>
    series ? [{ kind, ...series }] : [],
  );
  const awaitsData = !data && scene.sizes.length > 0;
  return (
    <Section kind="to-fill-in to-guess-all" label="Draw your guess">
      {scene.question && <p class="to-fill-question">{scene.question}</p>}
      <p class="to-fill-prompt" aria-live="polite">
        <Progress steps={2} reached={PHASES.indexOf(phase)} />
        <span>{promptFor(scene)}</span>
      </p>
      <Chart {...props} />
      <p class="to-row to-guess-key" aria-live="polite">
        {shown.map(({ kind, name }) => (
          <span>
            <i class={kind} /> {name}
          </span>
        ))}
      </p>
      <div class={classes("to-fill-reply", scene.verdict && "told")} role="status">
        {scene.verdict && <p>{scene.verdict}</p>}
      </div>
      <Problem />
      <div class="to-row">
        {!guess && (
          <Button kind="main" off={!scene.heights.some(Boolean)} onPress={() => send({ do: "lock" })}>
            Lock in my guess
          </Button>
        )}
        {guess &&
          scene.sizes.map((tries) => (
            <Button
              key={tries}
              kind={awaitsData && !truth && "main"}
              data-home
              onPress={() => send({ do: "more", tries })}
            >
              {say("+ {tries} tries", { tries: tries.toLocaleString("en") })}
            </Button>
          ))}
        {phase === "locked" && (
          <Button
            key="truth"
            kind={!awaitsData && "main"}
            data-home
            onPress={(event) => event.detail < 2 && send({ do: "reveal" })}
          >
            Show the truth
          </Button>
        )}
      </div>
      {guess && (
        <Fold summary="The numbers">
          <DataTable
            header={[scene.axis || "Outcome", ...shown.map((series) => series.name)]}
            rows={scene.labels.map((label, bar) => [label, ...shown.map((series) => series.texts[bar])])}
          />
        </Fold>
      )}
    </Section>
  );
}
