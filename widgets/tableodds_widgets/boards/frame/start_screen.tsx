// Who plays, under which names, and which variant.

import type { Sitter, StartScene } from "../../built/scenes";
import { Button, TextBox, useBox } from "../../core/controls";
import { Fold } from "../../core/layout";
import { say } from "../../core/words";
import { Art } from "../../pieces/art";
import { SeatMark } from "../../pieces/seat_mark";
import { type FrameProps, once } from "./actions";
import { type Choices, choicesFrom, withCount } from "./choices";
import { Sheet } from "./parts";

export interface Cover {
  title: string;
  about: string;
  art: string[];
}

function Seat({
  start,
  sitter,
  seat,
  shown,
  onChange,
}: {
  start: StartScene;
  sitter: Sitter;
  seat: number;
  shown?: string;
  onChange: (sitter: Sitter) => void;
}) {
  const before = start.sitters[seat];
  const isAsItWas = before?.kind === sitter.kind && !before.name; // then the board has the student's name
  return (
    <div class="to-seat-row">
      <SeatMark seat={seat} />
      <input
        type="text"
        aria-label={say("Name of player {number}", { number: seat + 1 })}
        placeholder={
          (isAsItWas && shown) ||
          say("{which} {number}", {
            which: sitter.kind === "person" ? "Player" : "Computer",
            number: seat + 1,
          })
        }
        maxLength={start.longest_name}
        autocomplete="off"
        value={sitter.name}
        onInput={(event) => onChange({ ...sitter, name: event.currentTarget.value })}
      />
      <select
        aria-label={say("Who plays seat {number}", { number: seat + 1 })}
        value={sitter.kind}
        onChange={(event) => onChange({ ...sitter, kind: event.currentTarget.value })}
      >
        {start.kinds.map(({ value, label }) => (
          <option value={value}>{label}</option>
        ))}
      </select>
    </div>
  );
}

export function StartScreen({ scene, send, start, cover }: FrameProps & { start: StartScene; cover: Cover }) {
  const box = useBox("start screen"); // so that a reload keeps what was chosen so far
  const choices = choicesFrom(box.text, start);
  const { sitters, variant, seed } = choices;
  const change = (changes: Partial<Choices>) => box.write(JSON.stringify({ ...choices, ...changes }));
  const begin = (guided: boolean) => once(() => send({ do: "start", ...choices, guided }));
  const back = () => start.can_go_back && send({ do: "choose", on: false });
  const couldKeep = scene.played > 0 && !scene.ending && sitters.length === start.sitters.length;
  return (
    <Sheet label="New game" kind="to-start" onEscape={back}>
      <div class="to-cover">
        <div class="to-cover-art">
          {cover.art.map((name) => (
            <Art name={name} />
          ))}
        </div>
        <p class="to-title">{cover.title}</p>
        <p>{cover.about}</p>
      </div>
      <div class="to-columns">
        <div>
          <div class="to-row" role="group" aria-label="How many players">
            <span class="to-heading">Players</span>
            {start.counts.map((count) => (
              <Button
                kind="to-count"
                aria-label={count > 1 ? say("{count} players", { count }) : "1 player"}
                aria-pressed={count === sitters.length}
                onPress={() => change({ sitters: withCount(sitters, count, start) })}
              >
                {count}
              </Button>
            ))}
          </div>
          {sitters.map((sitter, seat) => (
            <Seat
              start={start}
              sitter={sitter}
              seat={seat}
              shown={scene.names[seat]}
              onChange={(changed) =>
                change({ sitters: sitters.map((each, n) => (n === seat ? changed : each)) })
              }
            />
          ))}
        </div>
        <div>
          <form aria-label="Variant">
            {start.variants.map(({ value, label }) => (
              <label class="to-variant">
                <input
                  type="radio"
                  name="variant"
                  checked={value === variant}
                  onChange={() => change({ variant: value })}
                />
                <span>
                  <strong>{value}</strong> <small>{label}</small>
                </span>
              </label>
            ))}
          </form>
          <Fold summary="Choose the deal">
            <TextBox
              box={{ text: seed, longest: 30, write: (seed) => change({ seed }) }}
              size={6}
              placeholder="any"
            >
              Seed
            </TextBox>
          </Fold>
        </div>
      </div>
      <div class="to-row to-answers">
        <Button kind="main" data-home onPress={begin(false)}>
          Start the game
        </Button>
        {scene.has_guide && (
          <Button kind="main" onPress={begin(true)}>
            First time? Teach me as I play
          </Button>
        )}
        {couldKeep && <Button onPress={() => send({ do: "reseat", sitters })}>Change seats only</Button>}
        {start.can_go_back && <Button onPress={back}>Back</Button>}
      </div>
    </Sheet>
  );
}
