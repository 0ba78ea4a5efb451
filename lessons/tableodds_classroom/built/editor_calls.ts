/* Written by widgets/tools/build.py. Change its sources, not this file. */
export interface Standing { key: string; saved_at: number; link: string; was_published: boolean; is_changed: boolean }
export interface Choice { text: string; is_right: boolean; reply: string }
export interface Mistake { answer: string; reply: string }
export interface Varying { name: string; least: string; most: string; step: string }
export interface Part { label: string; count: string }
export interface Luck { kind: "spinner" | "bag" | "die" | "coin"; parts: Array<Part>; sides: string; times: string; puts_back: boolean }
export interface Event { measure: "" | "all" | "order" | "same" | "count" | "total" | "highest" | "lowest" | "gap" | "product"; labels: Array<string>; comparison: "" | "=" | "\u2260" | "<" | ">" | "\u2264" | "\u2265" | "even" | "odd" | "multiple"; number: string; is_denied: boolean }
export interface Grid { rows: Array<string>; columns: Array<string>; cells: Array<Array<string>>; find: string; given: string }
export interface Borrowed { lesson: string; edition: number; name: string; picture?: boolean | null; practice?: boolean | null }
export interface Version { seed: number; values: Record<string, string>; right: Array<number> }
export interface Question { kind: "guess" | "number" | "choices" | "tree" | "table" | "two-way" | "writing" | "ours"; text: string; key: string; places: number; choices: Array<Choice>; mistakes: Array<Mistake>; hints: Array<string>; solution: string; numbers: Array<Varying>; only_if: string; luck?: Luck | null; second?: Luck | null; event: Event; grid?: Grid | null; shows_luck: boolean; is_filled: boolean; picture: string; description: string; least: string; most: string; is_ticket: boolean; borrowed?: Borrowed | null; versions: Array<Version> }
export interface Activity { kind: "throws" | "sampler" | "long run" | "drawing" | "tally" | "flips" | "tree" | "table" | "two-way" | "chain" | "graph" | "walk" | "huts" | "rule lab" | "lamb deck" | "goods circle" | "lambs" | "village" | "snakes" | "noughts" | "bluff" | "berries" | "game" | "studio" | "look back" | "ours"; luck?: Luck | null; second?: Luck | null; event: Event; grid?: Grid | null; words: string; shows_odds: boolean; players: number; opponent: string; huts: number; has_martin: boolean; steps: string; circle: number; design: unknown; tries: number; after: string; is_for_projector: boolean; code: string; is_kept: boolean }
export interface Translation { place: string; of: string; text: string }
export interface Block { id: string; question?: Question | null; activity?: Activity | null; translations: Record<string, Array<Translation>> }
export interface DraftStep { id: string; title: string; text: string; blocks: Array<Block>; conclusion: string; is_hidden: boolean; paper_text?: string | null; paper_conclusion?: string | null; translations: Record<string, Array<Translation>> }
export interface Draft { title: string; steps: Array<DraftStep>; note: string }
export interface Opened { standing: Standing; draft: Draft; news: string }
export interface Sources { lessons: Array<Array<string>>; games: Record<string, unknown>; languages: Record<string, string> }
export interface Boxes { typed: Record<string, string>; longest: Record<string, number> }
export interface WidgetState { view: string; scripts: Array<string>; scene: unknown; error: string; boxes: Boxes; answered: string; said: Record<string, Record<string, string>> }
export interface Output { name: string; widget?: WidgetState | null; html: string; text: string; kind: string; said: Record<string, Record<string, string>>; is_tried?: boolean | null }
export interface Fault { text: string; stops: boolean }
export interface Tried { faults: Array<Fault>; versions: number; rows: Array<Array<string>> }
export interface Rehearsed { take: string; text: string; outputs: Array<Output>; conclusion: string; found: Record<string, Tried> }
export interface Download { name: string; text: string; is_base64?: boolean }
export interface Shown { outputs: Array<Output>; download?: Download | null }
export interface Bearing { name: string; kind: "reworded" | "mended" | "either" | "replaced" | "dropped" | "ticket" | "kept"; words: string; answers: number; up: number; down: number }
export interface Review { found: Record<string, Tried>; bearings: Array<Bearing>; classes: Array<Array<string>> }
export interface Replies { open: Opened; new: Opened; copy: Opened; load: Opened; save: Opened; add_picture: string; sources: Sources; read_game: unknown; events: Array<Array<string>>; steps_of: Array<DraftStep>; show: Rehearsed; press: Shown; review: Review; publish: Standing; download: Download; take_out: Standing; delete: null }
export interface Upload { name: string; base64: string }
export type Call = { do: "open"; key: string } | { do: "new";  } | { do: "copy"; source: string } | { do: "load"; file: Upload } | { do: "save"; key: string; saved_at: number; draft: Draft } | { do: "add_picture"; key: string; file: Upload } | { do: "sources";  } | { do: "read_game"; file: Upload } | { do: "events"; design: unknown } | { do: "steps_of"; key: string; source: string } | { do: "show"; key: string; step: string; seed: number } | { do: "press"; take: string; name: string; message: unknown } | { do: "review"; key: string } | { do: "publish"; key: string; saved_at: number; mended: Array<string>; classes: Array<number> } | { do: "download"; key: string; kind: "file" | "notebook" } | { do: "take_out"; key: string } | { do: "delete"; key: string };
