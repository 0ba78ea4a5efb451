// What each new step, question and activity starts as.

import type { Activity, Block, DraftStep, Event, Grid, Luck, Question } from "../../../built/editor_calls";

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(4)), (n) => n.toString(16).padStart(2, "0")).join("");

export const newStep = (): DraftStep => ({
  id: newId(),
  title: "",
  text: "",
  blocks: [],
  conclusion: "",
  is_hidden: false,
  translations: {},
});

export const newEvent = (measure: Event["measure"] = "", labels: string[] = []): Event => ({
  measure,
  labels,
  comparison: "",
  number: "",
  is_denied: false,
});

export const newLuck = (kind: Luck["kind"] = "spinner", times = "1"): Luck => ({
  kind,
  parts: [
    { label: "red", count: "3" },
    { label: "blue", count: "5" },
  ],
  sides: "6",
  times,
  puts_back: kind !== "bag",
});

const grid = (rows: string[], columns: string[], cells: string[]): Grid => ({
  rows,
  columns,
  cells: cells.map((row) => row.split(" ")),
  find: "",
  given: "",
});

function pieces(kind: string): Pick<Activity, "luck" | "event" | "grid"> {
  const event = newEvent();
  if (kind === "tree") return { luck: newLuck("bag", "2"), event };
  if (kind === "table") return { luck: newLuck("die"), event: newEvent("total") };
  if (kind === "flips") return { luck: newLuck("bag"), event: newEvent("count", ["red"]) };
  if (kind === "long run") return { luck: newLuck(), event: newEvent("all", ["red"]) };
  if (kind === "two-way") return { grid: grid(["walk", "bus"], ["late", "on time"], ["2 14", "6 8"]), event };
  if (kind === "chain" || kind === "graph")
    return { grid: grid(["dry", "wet"], ["dry", "wet"], ["3/4 1/4", "1/2 1/2"]), event };
  return ["throws", "sampler", "drawing", "tally"].includes(kind) ? { luck: newLuck(), event } : { event };
}

export const newChoice = () => ({ text: "", is_right: false, reply: "" });

export const newQuestion = (kind: Question["kind"]): Question => ({
  kind,
  text: "",
  key: "",
  places: 2,
  choices: kind === "choices" ? [newChoice(), newChoice(), newChoice()] : [],
  mistakes: [],
  hints: [],
  solution: "",
  numbers: [],
  only_if: "",
  shows_luck: false,
  is_filled: false,
  picture: "",
  description: "",
  least: "",
  most: "",
  is_ticket: false,
  versions: [],
  ...pieces(kind),
});

export const newActivity = (kind: Activity["kind"]): Activity => ({
  kind,
  words: "",
  shows_odds: false,
  players: 2,
  opponent: "random",
  huts: 1,
  has_martin: false,
  steps: "1, 2, 3, 4",
  circle: 9,
  tries: kind === "throws" || kind === "flips" ? 10 : 0,
  after: "",
  is_for_projector: false,
  code: "",
  design: null,
  is_kept: true,
  ...pieces(kind),
});

/** Copies that share no id with their originals. A lesson has one exit ticket, so `hasTicket` counts. */
export function copied(steps: DraftStep[], hasTicket: boolean): DraftStep[] {
  const ids = new Map(steps.flatMap((step) => step.blocks).map(({ id }) => [id, newId()]));
  const block = ({ id, question, activity, translations }: Block): Block => ({
    translations,
    id: ids.get(id) as string,
    question: question && { ...question, is_ticket: question.is_ticket && !hasTicket },
    activity: activity && { ...activity, after: ids.get(activity.after) ?? "" },
  });
  const copies = steps.map((step) => ({ ...step, id: newId(), blocks: step.blocks.map(block) }));
  return JSON.parse(JSON.stringify(copies));
}

/** Moves an item along its list, if there is room. */
export function move<Item>(list: Item[], from: number, to: number): void {
  if (to >= 0 && to < list.length) list.splice(to, 0, ...list.splice(from, 1));
}
