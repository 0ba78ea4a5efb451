// The form that sets up a board or an explorer.

import type { Activity } from "../../../built/editor_calls";
import { newActivity, newLuck } from "./blanks";
import { useEditing } from "./editing";
import { Change, counting, Flag, Line, Menu, Tick } from "./fields";
import { EventForm, GameChooser, GridForm, LuckForm, labelsOf, Ticks } from "./luck_form";

type Kind = Activity["kind"];
type Props = { activity: Activity };

export const ACTIVITIES: Record<string, Partial<Record<Kind, string>>> = {
  Experiments: {
    throws: "Spin, draw, roll or toss by hand",
    flips: "Flip cards",
    sampler: "Simulate many tries",
    "long run": "Watch a share settle",
    drawing: "Draw a guess of a chart",
    tally: "Tally real results",
    "look back": "Look back at the guess",
  },
  Explorers: {
    tree: "A tree to explore",
    table: "A table of outcomes to explore",
    "two-way": "A two-way table to explore",
    chain: "A Markov chain",
    graph: "A chain as a graph",
    walk: "Martin's walk",
    huts: "The wait for a hut",
    "rule lab": "Sliders for the card game's rules",
    "lamb deck": "The lambs' deck as a graph",
  },
  Games: {
    "goods circle": "The card game",
    village: "The board game",
    lambs: "The lamb game",
    snakes: "Snakes and ladders",
    noughts: "Noughts and crosses",
    bluff: "Bluff",
    berries: "The berry race",
    game: "A studio game",
    studio: "The studio",
  },
};
const COMPUTERS: Partial<Record<Kind, Record<string, string>>> = {
  "goods circle": { forgetful: "A forgetful computer", memory: "A computer that remembers" },
  village: { memory: "A computer that remembers" },
  lambs: { sensible: "A sensible computer" },
};
const FEWEST: Partial<Record<Kind, number>> = { "goods circle": 1, village: 1, lambs: 2, snakes: 2 };
const ODDS: Partial<Record<Kind, string>> = {
  sampler: "They can show the exact chances",
  studio: "The exact answer is open from the start",
};
const WITH_WORDS: Kind[] = ["throws", "drawing", "tally", "tree", "table", "two-way"];
const COUNTED: Kind[] = ["throws", "flips", "sampler", "long run", "walk", "chain"];

function Game({ activity }: Props) {
  const { kind, players } = activity;
  const [fewest, computers] = [FEWEST[kind], COMPUTERS[kind]];
  const opponents = {
    random: "A computer that moves at random",
    ...computers,
    person: "A partner, on one screen",
  };
  return (
    <div class="to-edit-line">
      {fewest && (
        <Menu
          label="Players"
          value={players}
          options={counting(fewest, 4)}
          set={(n) => (activity.players = n)}
        />
      )}
      {players > 1 && (
        <Menu
          label="Against"
          value={activity.opponent}
          options={Object.entries(opponents)}
          set={(who) => (activity.opponent = who)}
        />
      )}
      {fewest === 1 && (
        <Menu
          label="Huts to win"
          value={activity.huts}
          options={counting(1, 3)}
          set={(n) => (activity.huts = n)}
        />
      )}
      {kind === "village" && <Flag of={activity} name="has_martin" label="With Martin" />}
      <Flag of={activity} name="shows_odds" label="Show odds or hints" />
    </div>
  );
}

function Thrown({ activity }: Props) {
  const { kind, luck, second, event } = activity;
  if (!luck) return null;
  const labels = [...new Set([...labelsOf(luck), ...(second ? labelsOf(second) : [])])];
  const isDrawn = kind === "tree" || kind === "table";
  return (
    <>
      <LuckForm luck={luck} event={event} once={kind === "table"} cards={kind === "flips"} />
      {kind === "table" && (
        <Tick on={!!second} set={(on) => (activity.second = on ? newLuck() : undefined)}>
          The second one is different
        </Tick>
      )}
      {second && <LuckForm luck={second} event={event} label="The second one" once />}
      {kind === "flips" ? (
        <fieldset>
          <legend>These are hits</legend>
          <Ticks event={event} labels={labels} />
        </fieldset>
      ) : (
        <EventForm
          event={event}
          labels={labels}
          times={kind === "table" ? 2 : Number(luck.times) || 0}
          label={isDrawn ? "Find the chance that" : "What is counted"}
          none={
            kind === "long run"
              ? undefined
              : isDrawn
                ? "nothing: they only fill it in"
                : "each result by itself"
          }
        />
      )}
    </>
  );
}

export function ActivityForm({ activity }: Props) {
  const { kind, grid } = activity;
  const blocks = useEditing().draft.steps.flatMap((step, n) =>
    step.is_hidden ? [] : step.blocks.map((b) => [b, n] as const),
  );
  const before = blocks.slice(
    0,
    Math.max(
      blocks.findIndex(([block]) => block.activity === activity),
      0,
    ),
  );
  const questions = before.flatMap(([{ id, question: asked }, n]) =>
    asked && !asked.is_ticket && !["guess", "writing"].includes(asked.kind)
      ? [[id, `step ${n + 1}: ${asked.text.slice(0, 30)}…`] as const]
      : [],
  );
  if (kind === "look back") return <p class="to-aside">Each student sees their guess beside what is true.</p>;
  const isDrawn = ["tree", "table", "two-way"].includes(kind);
  const odds = isDrawn ? "It comes filled in" : ODDS[kind];
  const tries = [...new Set([0, 2, 3, 5, 10, 20, 50, 100, 1000, 10_000, activity.tries])].sort(
    (a, b) => a - b,
  );
  return (
    <>
      {kind === "ours" && (
        <div class="to-ours">
          <p>
            What it shows is set up by our code. You can move it or remove it, or set up another in its place.
          </p>
          <Change onPress={() => Object.assign(activity, newActivity("throws"))}>
            Replace it with one of my own
          </Change>
        </div>
      )}
      {WITH_WORDS.includes(kind) && <Line of={activity} name="words" label="What it asks (optional)" />}
      <Thrown activity={activity} />
      {grid && <GridForm grid={grid} isChain={kind !== "two-way"} />}
      {kind === "walk" && (
        <div class="to-edit-line">
          <Line of={activity} name="steps" label="The steps he can take" size={12} />
          <Menu
            label="Cards in the circle"
            value={activity.circle}
            options={counting(3, 12)}
            set={(n) => (activity.circle = n)}
          />
        </div>
      )}
      {(kind === "game" || kind === "studio") && (
        <GameChooser design={activity.design} onGame={(game) => (activity.design = game)} />
      )}
      {ACTIVITIES.Games?.[kind] && kind !== "studio" && <Game activity={activity} />}
      {odds && <Flag of={activity} name="shows_odds" label={odds} />}
      <div class="to-edit-line">
        {(COUNTED.includes(kind) || activity.tries > 0) && (
          <Menu
            label="Tries before it is finished"
            value={activity.tries}
            options={tries.map((n) => [n, n ? n.toLocaleString("en") : "any"])}
            set={(n) => (activity.tries = n)}
          />
        )}
        {questions.length > 0 && (
          <Menu
            label="Opens after"
            value={questions.some(([id]) => id === activity.after) ? activity.after : ""}
            options={[["", "no question"], ...questions]}
            set={(id) => (activity.after = id)}
          />
        )}
        <Flag of={activity} name="is_for_projector" label="Only on the projector" />
      </div>
    </>
  );
}
