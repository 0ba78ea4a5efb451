// The frame of every board: its controls, whose turn it is, the guide, and the sheets over the table.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GuideScene } from "../../built/scenes";
import { Button, Switch } from "../../core/controls";
import { readFile } from "../../core/files";
import { classes, type Parent, Problem, Section } from "../../core/layout";
import { say } from "../../core/words";
import { Art } from "../../pieces/art";
import { Bubble } from "../../pieces/piece";
import { SeatMark } from "../../pieces/seat_mark";
import { type FrameProps, once } from "./actions";
import { EndScreen, Replay } from "./ending";
import { moveFocus, setTabStops } from "./keyboard";
import { Sheet } from "./parts";
import { type Cover, StartScreen } from "./start_screen";
import "./frame.css";
import "./sheets.css";

function GameControls({ scene, send }: FrameProps) {
  const picker = useRef<HTMLInputElement>(null);
  const open = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) send({ do: "open", file: await readFile(file, scene.most_bytes) });
    input.value = ""; // so that the same file can be chosen again
  };
  return (
    <>
      <Button onPress={() => send({ do: "choose", on: true })}>New game</Button>
      <Button off={!scene.can_undo} onPress={once(() => send({ do: "undo" }))}>
        Undo
      </Button>
      <Button onPress={once(() => send({ do: "save" }))}>Save</Button>
      <Button onPress={() => picker.current?.click()}>Open</Button>
      <input type="file" accept=".json" hidden ref={picker} onChange={(event) => open(event.currentTarget)} />
    </>
  );
}

/** One seat of a shared table gets only the help, since the game is not its own. */
function Controls({ scene, send, onHelp, children }: FrameProps & Parent & { onHelp: () => void }) {
  const isOwn = scene.seat == null;
  return (
    <div class="to-tools">
      {isOwn && <GameControls scene={scene} send={send} />}
      <Button onPress={onHelp}>How to play</Button>
      {scene.has_guide && !scene.guide && !scene.ending && !scene.start && (
        <Button onPress={() => send({ do: "teach", on: true })}>Teach me</Button>
      )}
      {isOwn && children}
      {scene.odds_label && (
        <Switch
          label={scene.odds_label}
          value={scene.odds_on}
          onChange={(on) => send({ do: "show_odds", on })}
        />
      )}
    </div>
  );
}

function Guide({ scene, send, guide, mascot }: FrameProps & { guide: GuideScene; mascot: string }) {
  const box = useRef<HTMLDivElement>(null);
  // With no move to make, the game waits for "Got it", which on a phone may be off the screen.
  const holdsUp = guide.waits && !scene.moves.length ? guide.name : "";
  useEffect(() => {
    const board = box.current?.closest("section");
    if (!holdsUp || !board?.contains(document.activeElement) || board.querySelector(".to-sheet")) return;
    box.current?.querySelector("button")?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, [holdsUp]);
  return (
    <div class={classes("to-guide", !guide.name && "quiet")} role="group" aria-label="Guide" ref={box}>
      <Art name={mascot} />
      <p aria-live="polite">
        {guide.name && <strong>{say("Rule {number}.", { number: guide.number })} </strong>}
        {guide.text}
      </p>
      {guide.waits && (
        <Button kind="main" onPress={once(() => send({ do: "got_it", name: guide.name }))}>
          Got it
        </Button>
      )}
      <Button onPress={once(() => send({ do: "teach", on: false }))}>Stop the guide</Button>
    </div>
  );
}

function Copies({ scene, send }: FrameProps) {
  return (
    <div class="to-copies" role="group" aria-label="Copies of this game">
      <p aria-live="polite">{scene.copies}</p>
      <Button onPress={once(() => send({ do: "switch_copy", moment: scene.moment }))}>
        Switch to the other copy
      </Button>
    </div>
  );
}

function Help({ lines, onClose }: { lines: string[]; onClose: () => void }) {
  return (
    <Sheet label="How to play" onEscape={onClose}>
      <p class="to-title">How to play</p>
      <ol>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ol>
      <p class="to-small">Point at any piece, or tap it, to read about it.</p>
      <div class="to-row to-answers">
        <Button kind="main" data-home onPress={onClose}>
          Back to the game
        </Button>
      </div>
    </Sheet>
  );
}

function pointAt(board: HTMLElement, parts: string[]): void {
  for (const piece of board.querySelectorAll<HTMLElement>("[data-part], [data-pointed]")) {
    piece.toggleAttribute(
      "data-pointed",
      parts.some((part) => piece.dataset.part?.split(" ").includes(part)),
    );
  }
}

interface Game extends Parent {
  cover: Cover;
  kind: string;
  controls?: ComponentChildren;
  /** A sheet of the game's own, which comes before the ending. */
  sheet?: ComponentChildren;
  /** What the game has to add to its ending. */
  verdict?: string;
  /** Its account of luck and skill, which the ending offers in place of its chart. */
  lookBack?: ComponentChildren;
  onKey?: (event: KeyboardEvent) => void;
}

export function Frame({
  cover,
  kind,
  controls,
  sheet,
  verdict,
  lookBack,
  onKey,
  children,
  ...props
}: FrameProps & Game) {
  const { scene, send } = props;
  const { moment, pace, start, ending, guide } = scene;
  const [wantsHelp, showHelp] = useState(false);
  const [stage, mascot] = [useRef<HTMLDivElement>(null), cover.art[0] ?? ""];
  const over =
    (wantsHelp && <Help lines={scene.help} onClose={() => showHelp(false)} />) ||
    (start && <StartScreen {...props} start={start} cover={cover} />) ||
    sheet ||
    (ending && !scene.replaying && (
      <EndScreen {...props} ending={ending} mascot={mascot} verdict={verdict} lookBack={lookBack} />
    ));

  const isChoosing = Boolean(start);
  useEffect(() => showHelp((wanted) => wanted && !isChoosing), [isChoosing]);
  const opponent = scene.opponent && !wantsHelp;
  const isShared = scene.seat != null;
  useEffect(() => {
    if (!opponent) return;
    // A network can lose the request, and then the whole table would wait for ever.
    const timer = (isShared ? setInterval : setTimeout)(() => send({ do: "opponent", moment }), pace * 1000);
    return () => clearTimeout(timer);
  }, [moment, opponent, pace, send, isShared]);
  useLayoutEffect(() => {
    if (!stage.current) return;
    setTabStops(stage.current);
    pointAt(stage.current, guide?.part.split(" ") ?? []);
  });
  const key = (event: KeyboardEvent) => {
    if (!over && !(event.target as Element).matches("input, select") && !moveFocus(event)) onKey?.(event);
  };
  const state = start ? "start" : sheet ? "sheet" : ending ? "over" : scene.opponent ? "opponent" : "person";
  const tools = (
    <Controls {...props} onHelp={() => showHelp(!wantsHelp)}>
      {controls}
    </Controls>
  );
  return (
    <Section
      kind={`to-board ${kind}`}
      label={cover.title}
      onKey={key}
      data-played={scene.played}
      data-state={state}
    >
      <div class={classes("to-frame", isShared && "shared", isShared && scene.moves.length > 0 && "my-turn")}>
        {!isShared && tools}
        {scene.copies && !start && <Copies {...props} />}
        <div class="to-top">
          <p class="to-status" role="status" aria-atomic="true">
            <strong>
              {scene.turn != null && !start && !ending && <SeatMark seat={scene.turn} />}
              {scene.prompt}{" "}
            </strong>
            <span class={guide && !start ? "to-unseen" : "to-news"}>{scene.news}</span>
          </p>
          {ending && scene.replaying && !start && <Replay {...props} last={ending.standings.length - 1} />}
          {isShared && tools}
        </div>
        {guide && !start && <Guide {...props} guide={guide} mascot={mascot} />}
        <Problem />
        <div class="to-stage" ref={stage}>
          <div class="to-under" inert={Boolean(over)}>
            {children}
          </div>
          {over}
        </div>
      </div>
      <Bubble moment={moment} />
    </Section>
  );
}
