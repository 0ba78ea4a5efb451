/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type { Props } from "../core/mount";
export interface Boxes { typed: Record<string, string>; longest: Record<string, number> }
export interface Download { name: string; text: string; is_base64?: boolean }
export interface Upload { name: string; base64: string }
export interface LogLine { seat?: number | null; text: string }
export interface GuideScene { number: number; name: string; part: string; text: string; waits: boolean }
export interface Sitter { kind: string; name: string }
export interface Option { value: string; label: string }
export interface StartScene { counts: Array<number>; sitters: Array<Sitter>; kinds: Array<Option>; variants: Array<Option>; variant: string; longest_name: number; can_go_back: boolean }
export interface TurningPoint { move: number; seat: number; text: string }
export interface Ending { title: string; winners: Array<number>; why: Array<string>; result: string; measure: string; standings: Array<Array<number>>; points: Array<TurningPoint> }
export interface DiagramBox { x: number; y: number; width: number; height: number }
export interface DiagramState { name: string; lines: Array<string>; note: string; colour?: number | null; box: DiagramBox }
export interface DiagramArrow { source: number; target: number; says: string; path: string; head: string; whole: string; width: number; ghost: number; colour?: number | null; dashed: boolean; label: string; box: DiagramBox }
export interface Diagram { width: number; height: number; view: DiagramBox; states: Array<DiagramState>; arrows: Array<DiagramArrow> }
export interface LiveChainScene { about: string; diagram: Diagram; lit?: number | null; marked?: Array<number> | null; question: string; chance: string; before: string; share: number; state: string; grouping: string }
export interface FrameScene { moment: string; played: number; names: Array<string>; turn?: number | null; seat?: number | null; opponent: boolean; pace: number; moves: Array<number | string>; news: string; prompt: string; log: Array<LogLine>; help: Array<string>; can_undo: boolean; copies: string; odds_label: string; odds_on: boolean; has_guide: boolean; guide?: GuideScene | null; start?: StartScene | null; ending?: Ending | null; replaying: boolean; chain?: LiveChainScene | null; most_bytes: number }
export interface Player { seat: number; name: string; plays: string; active: boolean; winner: boolean }
export type BoardWidgetAction = { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "move"; moment: string; move: number | string } | { do: "opponent"; moment: string } | { do: "undo";  } | { do: "switch_copy"; moment: string } | { do: "play_again";  } | { do: "choose"; on: boolean } | { do: "start"; sitters: Array<Sitter>; variant: string; seed: string; guided: boolean } | { do: "reseat"; sitters: Array<Sitter> } | { do: "teach"; on: boolean } | { do: "got_it"; name: string } | { do: "show_odds"; on: boolean } | { do: "replay"; move?: number | null } | { do: "save";  } | { do: "open"; file: Upload };
export interface Lamb { name: string; art: string; colour: number; traits: Array<number>; effect: string; label: string }
export interface Change { before: number; after: number }
export interface EventChange { before: number; after: number; arrives: boolean; note: string }
export interface Preview { points: Change; effects: Array<string>; traits: Array<Change>; events: Array<EventChange>; summary: string }
export interface EventBoard { name: string; trait: string; rule: string; steps: number; progress: number; coming: number; places: number; cards: Array<Lamb>; holder?: number | null; edge: number; play: string; take: string; preview?: Preview | null }
export interface Shepherd { seat: number; name: string; plays: string; active: boolean; winner: boolean; out: boolean; score: number; totals: Array<number>; line: Array<Lamb> }
export interface LastTurn { seat: number; board: number; played: boolean; cards: number; ends_round: boolean }
export interface Outcome { total: number; bonus: number; points: number; why: string }
export interface ArrivalStory { board: number; stakes: number; rule: string; outcomes: Array<Outcome> }
export interface EventOdds { header: Array<string>; rows: Array<Array<string>>; note: string; why: string }
export interface Behind { text: string; cards: Array<Lamb> }
export interface GrowingGraph { kind: "lambs" | "events"; about: string; diagram: Diagram; behind: Array<Behind> }
export interface EventBoardsScene { moment: string; played: number; names: Array<string>; turn?: number | null; seat?: number | null; opponent: boolean; pace: number; moves: Array<number | string>; news: string; prompt: string; log: Array<LogLine>; help: Array<string>; can_undo: boolean; copies: string; odds_label: string; odds_on: boolean; has_guide: boolean; guide?: GuideScene | null; start?: StartScene | null; ending?: Ending | null; replaying: boolean; chain?: LiveChainScene | null; most_bytes: number; round: number; deck: number; chips: number; pilgrim: number; pilgrim_name: string; cleric_name: string; boards: Array<EventBoard>; players: Array<Shepherd>; hand?: Array<Lamb> | null; hand_size: number; viewer?: number | null; may_look?: number | null; last?: LastTurn | null; arrival?: ArrivalStory | null; arrivals_left: number; odds?: EventOdds | null; graph?: GrowingGraph | null }
export type EventBoardsProps = Props<EventBoardsScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "move"; moment: string; move: number | string } | { do: "opponent"; moment: string } | { do: "undo";  } | { do: "switch_copy"; moment: string } | { do: "play_again";  } | { do: "choose"; on: boolean } | { do: "start"; sitters: Array<Sitter>; variant: string; seed: string; guided: boolean } | { do: "reseat"; sitters: Array<Sitter> } | { do: "teach"; on: boolean } | { do: "got_it"; name: string } | { do: "show_odds"; on: boolean } | { do: "replay"; move?: number | null } | { do: "save";  } | { do: "open"; file: Upload } | { do: "look"; moment: string } | { do: "show_graph"; kind: "lambs" | "events" } | { do: "carry_on"; left: number }>;
export interface CircleCard { letter: string; label: string; tip: string; steps: Array<number>; shown?: string | null; remembered?: string; chance?: string }
export interface HutSlot { kind: string; held: boolean }
export interface Hut { slots: Array<HutSlot>; label: string }
export interface HutBuilder { seat: number; name: string; plays: string; active: boolean; winner: boolean; hut: Hut; dogs: number; built: number; to_build: number }
export interface LastFlip { seat: number; step: number; card: string; refill?: string | null; built: boolean }
export interface NextCardOdds { chances: Array<string>; why: Array<string>; within: number; strategy: string; strategies: Array<string>; hut_heading: string; basis: string }
export interface GameReview { summary: string; about: string; header: Array<string>; rows: Array<Array<string>> }
export interface WinShare { text: string; low: number }
export interface WinBar { kind: string; label: string; basis: string; shares: Array<WinShare>; rest: string }
export interface Pull { name: string; start: number; end: number }
export interface CostlyMove { move: number; seat: number; text: string; detail: string }
export interface LuckReview { verdict: string; pulls: Array<Pull>; header: Array<string>; rows: Array<Array<string>>; costly: Array<CostlyMove>; about: string }
export interface ModelGap { rows: Array<Array<string>>; reasons: Array<string> }
export interface SlowOdds { hut?: Array<string>; review?: GameReview; bar?: WinBar; luck?: LuckReview; gap?: ModelGap }
export interface GoodsCircleScene { moment: string; played: number; names: Array<string>; turn?: number | null; seat?: number | null; opponent: boolean; pace: number; moves: Array<number | string>; news: string; prompt: string; log: Array<LogLine>; help: Array<string>; can_undo: boolean; copies: string; odds_label: string; odds_on: boolean; has_guide: boolean; guide?: GuideScene | null; start?: StartScene | null; ending?: Ending | null; replaying: boolean; chain?: LiveChainScene | null; most_bytes: number; steps: Array<number>; martin: number; cards: Array<CircleCard>; stack: string; stack_label: string; players: Array<HutBuilder>; hint: Array<number>; last?: LastFlip | null; odds?: NextCardOdds | null; question: string; slices: number; answer?: SlowOdds | null; problem: string }
export type GoodsCircleProps = Props<GoodsCircleScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "move"; moment: string; move: number | string } | { do: "opponent"; moment: string } | { do: "undo";  } | { do: "switch_copy"; moment: string } | { do: "play_again";  } | { do: "choose"; on: boolean } | { do: "start"; sitters: Array<Sitter>; variant: string; seed: string; guided: boolean } | { do: "reseat"; sitters: Array<Sitter> } | { do: "teach"; on: boolean } | { do: "got_it"; name: string } | { do: "show_odds"; on: boolean } | { do: "replay"; move?: number | null } | { do: "save";  } | { do: "open"; file: Upload } | { do: "hint";  } | { do: "look_ahead"; within: number; strategy: string } | { do: "work_out"; question: string }>;
export interface CounterScene { name: string; value: string; art: string; seat?: number | null; goal?: number | null; share: number }
export interface FaceScene { text: string; art: string; tint: string }
export interface TrackScene { name: string; first: number; squares: Array<FaceScene>; jumps: Array<Array<number>>; places: Array<number>; seats: Array<number>; words: string }
export interface Tappable { text: string; art: string; tint: string; move: string }
export interface GridScene { columns: number; cells: Array<Tappable> }
export interface HandScene { name: string; seat?: number | null; cards: Array<Tappable>; hidden: number }
export interface PileScene { name: string; count: number; top?: FaceScene | null }
export interface Sector { text: string; art: string; tint: string; share: number }
export interface ThrowScene { form: "die" | "coin" | "spinner" | "bag" | "cards"; name: string; face?: FaceScene | null; sectors: Array<Sector>; has_pips: boolean; stop?: number }
export interface MoveButton { move: string; label: string; art: string }
export interface TabletopScene { text: string; counters: Array<CounterScene>; tracks: Array<TrackScene>; grids: Array<GridScene>; hands: Array<HandScene>; piles: Array<PileScene>; is_out_of_date: boolean; moment: number; earlier: Array<ThrowScene>; luck: Array<ThrowScene>; coming?: ThrowScene | null; sayings: Array<FaceScene>; buttons: Array<MoveButton> }
export interface MoveHint { move: string; value: string; verdict: string }
export interface ModelScene { moment: string; played: number; names: Array<string>; turn?: number | null; seat?: number | null; opponent: boolean; pace: number; moves: Array<number | string>; news: string; prompt: string; log: Array<LogLine>; help: Array<string>; can_undo: boolean; copies: string; odds_label: string; odds_on: boolean; has_guide: boolean; guide?: GuideScene | null; start?: StartScene | null; ending?: Ending | null; replaying: boolean; chain?: LiveChainScene | null; most_bytes: number; title: string; players: Array<Player>; tabletop: TabletopScene; hints: Array<MoveHint>; hint_measure: string; hint_problem: string; guesses: Array<string>; cover: string }
export type ModelProps = Props<ModelScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "move"; moment: string; move: number | string } | { do: "opponent"; moment: string } | { do: "undo";  } | { do: "switch_copy"; moment: string } | { do: "play_again";  } | { do: "choose"; on: boolean } | { do: "start"; sitters: Array<Sitter>; variant: string; seed: string; guided: boolean } | { do: "reseat"; sitters: Array<Sitter> } | { do: "teach"; on: boolean } | { do: "got_it"; name: string } | { do: "show_odds"; on: boolean } | { do: "replay"; move?: number | null } | { do: "save";  } | { do: "open"; file: Upload } | { do: "look"; moment: string }>;
export interface PlainScene { moment: string; played: number; names: Array<string>; turn?: number | null; seat?: number | null; opponent: boolean; pace: number; moves: Array<number | string>; news: string; prompt: string; log: Array<LogLine>; help: Array<string>; can_undo: boolean; copies: string; odds_label: string; odds_on: boolean; has_guide: boolean; guide?: GuideScene | null; start?: StartScene | null; ending?: Ending | null; replaying: boolean; chain?: LiveChainScene | null; most_bytes: number; text: string }
export type PlainProps = Props<PlainScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "move"; moment: string; move: number | string } | { do: "opponent"; moment: string } | { do: "undo";  } | { do: "switch_copy"; moment: string } | { do: "play_again";  } | { do: "choose"; on: boolean } | { do: "start"; sitters: Array<Sitter>; variant: string; seed: string; guided: boolean } | { do: "reseat"; sitters: Array<Sitter> } | { do: "teach"; on: boolean } | { do: "got_it"; name: string } | { do: "show_odds"; on: boolean } | { do: "replay"; move?: number | null } | { do: "save";  } | { do: "open"; file: Upload }>;
export interface Space { name: string; stock: Array<string>; empty: boolean; label: string }
export interface Token { move: string; letter: string; face?: string | null; up: boolean; label: string }
export interface Choice { move: string; label: string; verb: string; art: Array<string>; card: boolean }
export interface Villager { seat: number; name: string; plays: string; active: boolean; winner: boolean; space: number; items: Array<string>; cards: Array<string>; label: string; built: number; to_build: number }
export interface VillageOdds { spaces: Array<string>; facts: Array<string>; why: Array<string> }
export interface LastWalk { seat: number; move: string; steps: number; swap: Array<number>; gained: string }
export interface VillageScene { moment: string; played: number; names: Array<string>; turn?: number | null; seat?: number | null; opponent: boolean; pace: number; moves: Array<number | string>; news: string; prompt: string; log: Array<LogLine>; help: Array<string>; can_undo: boolean; copies: string; odds_label: string; odds_on: boolean; has_guide: boolean; guide?: GuideScene | null; start?: StartScene | null; ending?: Ending | null; replaying: boolean; chain?: LiveChainScene | null; most_bytes: number; spaces: Array<Space>; martin?: number | null; deck: number; tokens: Array<Token>; choices: Array<Choice>; huts: Array<Hut>; players: Array<Villager>; odds?: VillageOdds | null; last?: LastWalk | null }
export type VillageProps = Props<VillageScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "move"; moment: string; move: number | string } | { do: "opponent"; moment: string } | { do: "undo";  } | { do: "switch_copy"; moment: string } | { do: "play_again";  } | { do: "choose"; on: boolean } | { do: "start"; sitters: Array<Sitter>; variant: string; seed: string; guided: boolean } | { do: "reseat"; sitters: Array<Sitter> } | { do: "teach"; on: boolean } | { do: "got_it"; name: string } | { do: "show_odds"; on: boolean } | { do: "replay"; move?: number | null } | { do: "save";  } | { do: "open"; file: Upload }>;
export interface Columns { heights: Array<number>; lit: Array<boolean>; curve: Array<number>; axis: string; about: string }
export interface BellScene { sizes: Array<number>; flips: number; chart: Columns; news: string }
export type BellProps = Props<BellScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "choose"; flips: number }>;
export interface HabitBar { name: string; size: number; text: string }
export interface HabitsScene { heading: string; bars: Array<HabitBar> }
export type HabitsProps = Props<HabitsScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "play"; name: string }>;
export interface PastRound { lamb: string; text: string; gain: number }
export interface BluffScene { lamb: string; worth: string; played: number; total: number; news: string; thought: string; past: Array<PastRound> }
export type BluffProps = Props<BluffScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "play"; played: number; raises: boolean } | { do: "clear";  }>;
export interface FlipCard { letter: string; face?: string | null; hit: boolean }
export interface CardFlipsScene { cards: Array<FlipCard>; news: string; wanted: string; tries: Array<Array<boolean>>; count: string }
export type CardFlipsProps = Props<CardFlipsScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "flip"; place: number } | { do: "clear";  }>;
export interface ChainBar { seen: number; seen_text: string; exact: number; exact_text: string; fraction: string }
export interface ChainArrow { source: number; target: number; chance: number; text: string; rule: string; row: Array<number>; total: string }
export interface ChainWait { mean: string; why: string }
export interface ChainScene { shows: Array<string>; names: Array<string>; diagram: Diagram; matrix: Array<Array<string>>; walkers: number; start: number; steps: number; can_step: boolean; moves: Array<Array<number>>; news: string; now: Array<ChainBar>; visits: Array<ChainBar>; chosen?: ChainArrow | null; goal: number; any_end: string; wait: ChainWait; wait_before: string; long_run: string; long_run_why: string; is_changed: boolean; can_add: boolean; code: string }
export type ChainProps = Props<ChainScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "release"; walkers: number; start: number } | { do: "step"; times: number } | { do: "aim"; goal: number } | { do: "choose"; source: number; target: number } | { do: "close";  } | { do: "change"; source: number; target: number; chance: string } | { do: "add"; name: string } | { do: "clear";  }>;
export interface FillFrame { heading: string; question: string; hints: Array<string>; help_label: string; can_show: boolean; prompt: string; steps: number; reached: number; tone: "right" | "wrong" | "unclear" | ""; reply: string; can_restart: boolean; formulas: Record<string, string> }
export interface ScalePin { name: string; at: number }
export interface ScaleScene { frame: FillFrame; words: Array<string>; asked: string; pins: Array<ScalePin> }
export type ScaleProps = Props<ScaleScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "enter"; name: string; text: string } | { do: "show_one";  } | { do: "help";  } | { do: "restart";  }>;
export interface DeckCard { name: string; copies: number; most: number; colour: string }
export interface CardsBehind { title: string; header: Array<string>; rows: Array<Array<string>> }
export interface DeckGraphScene { cards: Array<DeckCard>; events: Array<string>; diagram: Diagram; rows: Array<Array<string>>; chosen: Array<number>; behind?: CardsBehind | null; findings: string }
export type DeckGraphProps = Props<DeckGraphScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "change"; card: string; copies: number; colour: string } | { do: "choose"; source: number; target: number } | { do: "clear";  }>;
export interface GraphWeight { text: string; fraction: string; size: number }
export interface GraphLead { source: number; target: number }
export interface GraphScene { names: Array<string>; titles: Array<string>; about: Array<string>; note: string; diagram: Diagram; weights: Array<Array<Array<GraphWeight>>>; leads: Array<GraphLead>; chosen: Array<number>; leaving?: number | null; behind?: CardsBehind | null }
export type GraphProps = Props<GraphScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "choose"; source: number; target: number } | { do: "close";  } | { do: "leave"; node: number }>;
export interface GuessSeries { name: string; shares: Array<number>; texts: Array<string> }
export interface GuessScene { question: string; axis: string; labels: Array<string>; is_shape: boolean; phase: "drawing" | "locked" | "revealed"; heights: Array<number>; sizes: Array<number>; guess?: GuessSeries | null; data?: GuessSeries | null; truth?: GuessSeries | null; verdict: string }
export type GuessProps = Props<GuessScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "draw"; heights: Array<number> } | { do: "lock";  } | { do: "more"; tries: number } | { do: "reveal";  }>;
export interface LineUpsScene { names: Array<string>; places: Array<string>; chosen: Array<number>; groups: Array<Array<Array<number>>>; is_ordered: boolean; is_finished: boolean; tone: "right" | "wrong" | ""; news: string }
export type LineUpsProps = Props<LineUpsScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "take"; place: number } | { do: "show_one";  } | { do: "clear";  }>;
export interface LongRunsScene { button: string; comparing: boolean; chart: string }
export type LongRunsProps = Props<LongRunsScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "more";  } | { do: "compare"; on: boolean }>;
export interface VisitedCard { visits: string; fill: number; label: string }
export interface MartinsWalkScene { cards: Array<VisitedCard>; martin: number; moves: number; step: number; allowed: Array<boolean>; news: string }
export type MartinsWalkProps = Props<MartinsWalkScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "walk"; times: number } | { do: "allow"; step: number; on: boolean } | { do: "clear";  }>;
export interface OutcomeSide { label: string; chance: string; weight: number }
export interface Slot { name: string; state: "waiting" | "open" | "wrong" | "right" | "given"; text: string }
export interface OutcomeBox { slot: Slot; shaded: boolean; missed: boolean }
export interface OutcomeBar { label: string; chance: string; boxes: Array<number> }
export interface OutcomeScene { frame: FillFrame; names: Array<string>; rows: Array<OutcomeSide>; columns: Array<OutcomeSide>; boxes: Array<OutcomeBox>; choices: Array<string>; bars: Array<OutcomeBar>; can_shade: boolean; gathered: boolean; shaded: string; chance?: Slot | null }
export type OutcomeProps = Props<OutcomeScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "enter"; name: string; text: string } | { do: "show_one";  } | { do: "help";  } | { do: "restart";  } | { do: "tap"; box: number } | { do: "tap_bar"; bar: number } | { do: "gather"; on: boolean }>;
export interface RuleSlider { rule: string; label: string; value: number; least: number; most: number }
export interface RuleSlidersScene { title: string; sliders: Array<RuleSlider>; strategies: Array<string>; strategy: string; result: string; problem: string }
export type RuleSlidersProps = Props<RuleSlidersScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "slide"; rule: string; value: number } | { do: "play"; strategy: string }>;
export interface SamplerScene { buttons: Array<string>; comparing?: boolean | null; chart: string }
export type SamplerProps = Props<SamplerScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "more"; button: number } | { do: "clear";  } | { do: "compare"; on: boolean }>;
export interface SecretDeckScene { stage: "flip" | "simulate" | "decide" | "done"; flips: Array<string>; places: number; wanted: string; news: string; chart?: Columns | null; inside: Array<string>; record: string }
export type SecretDeckProps = Props<SecretDeckScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "flip"; times: number } | { do: "simulate";  } | { do: "decide"; is_rigged: boolean } | { do: "another";  }>;
export interface TallyChoice { label: string; detail: string }
export interface PreviewOption { value: string; label: string }
export interface PreviewSetting { what: "sheet" | "encoding" | "sideways" | "heading"; label: string; value: string; options: Array<PreviewOption> }
export interface PreviewColumn { place: number; letters: string; role: string; is_asked: boolean }
export interface PreviewRow { line: number; cells: Array<string>; state: "heading" | "above" | "taken" | "left"; said: string; is_asked: boolean }
export interface PreviewScene { source: string; noun: string; settings: Array<PreviewSetting>; roles: Array<PreviewOption>; columns: Array<PreviewColumn>; rows: Array<PreviewRow>; hidden: string; question: string; answers: Array<string>; problem: string; summary: string; button: string }
export interface TallyGridScene { question: string; outcomes: Array<string>; results: Array<number>; predictions: Array<number>; simulated: boolean; comparing: boolean; chart: string; verdict: string; notice: string; asking: string; choices: Array<TallyChoice>; preview?: PreviewScene | null; most_bytes: number }
export interface Correction { what: "sheet" | "encoding" | "sideways" | "heading" | "role" | "keep" | "skip" | "answer"; value: string; place: number }
export type TallyGridProps = Props<TallyGridScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "tap"; row: "results" | "predictions"; place: number } | { do: "remove"; row: "results" | "predictions"; place: number } | { do: "clear";  } | { do: "undo";  } | { do: "paste"; text: string } | { do: "open_file"; file: Upload } | { do: "correct_table"; correction: Correction } | { do: "keep_table";  } | { do: "drop_table";  } | { do: "choose"; place: number; text: string } | { do: "simulate";  } | { do: "compare"; on: boolean }>;
export interface HiddenCard { letter: string; face: string; tag: string; press: string }
export interface ThreeCardsScene { stage: "pick" | "choose" | "over" | "simulate"; cards: Array<HiddenCard>; news: string; record: string }
export type ThreeCardsProps = Props<ThreeCardsScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "pick"; place: number } | { do: "choose"; place: number } | { do: "again";  } | { do: "simulate";  }>;
export interface ThrowsScene { question: string; button: string; throws: Array<ThrowScene>; total: number; news: string; counts: Array<Array<string>> }
export type ThrowsProps = Props<ThrowsScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "throw";  } | { do: "clear";  }>;
export interface TreeNode { id: number; parent: number; label: string; words: string; tint: string; chance: Slot; weight: number; grows: boolean; is_end: boolean; lit: boolean; missed: boolean; factors: string; product?: Slot | null }
export interface PileCard { tint: string; gone: boolean }
export interface TreeScene { frame: FillFrame; stages: number; longest: number; nodes: Array<TreeNode>; grows_at_once: boolean; can_choose: boolean; parts: Array<number>; terms: Array<string>; sum?: Slot | null; facts: string; deck: Array<PileCard>; pile: Array<PileCard> }
export type TreeProps = Props<TreeScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "enter"; name: string; text: string } | { do: "show_one";  } | { do: "help";  } | { do: "restart";  } | { do: "grow"; node: number } | { do: "grow_all";  } | { do: "tap"; node: number }>;
export interface TwoWayGroup { label: string; tint: string; total: Slot; missed: boolean }
export interface TwoWayCell { slot: Slot; share: number; icons: number; dropped: boolean; sought: boolean }
export interface BayesLine { turned: string; rule: string; numbers: string }
export interface TwoWayScene { frame: FillFrame; names: Array<string>; rows: Array<TwoWayGroup>; columns: Array<TwoWayGroup>; cells: Array<TwoWayCell>; whole: string; caption: string; given?: number | null; can_choose: boolean; sought: string; chance?: Slot | null; bayes?: BayesLine | null }
export type TwoWayProps = Props<TwoWayScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "enter"; name: string; text: string } | { do: "show_one";  } | { do: "help";  } | { do: "restart";  } | { do: "tap"; heading: number } | { do: "seek"; cell: number } | { do: "swap";  }>;
export interface VennRegion { name: string; members: Array<string>; tap?: Slot | null; is_shaded: boolean }
export interface VennCard { name: string; facts: Array<string> }
export interface VennScene { frame: FillFrame; sets: Array<string>; regions: Array<VennRegion>; card?: VennCard | null }
export type VennProps = Props<VennScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "enter"; name: string; text: string } | { do: "show_one";  } | { do: "help";  } | { do: "restart";  }>;
export interface GameTile { key: string; name: string; art: string; about: string }
export interface Side { label: string; copies: number }
export interface Jump { start: number; end: number }
export interface Mark { square: number; label: string }
export interface Piece { id: string; kind: "die" | "coin" | "spinner" | "bag" | "deck" | "counter" | "track"; name: string; sides: Array<Side>; puts_back: boolean; start: number; most: number; for_each: boolean; is_a_circle: boolean; jumps: Array<Jump>; marks: Array<Mark> }
export interface PieceScene { piece: Piece; art: string; words: string; tints: Array<string>; thrown?: ThrowScene | null; track?: TrackScene | null }
export interface SentencePart { kind: "words" | "menu" | "swap" | "number" | "text" | "more"; key: string; label: string; shown: string; about: string; options: Array<string>; is_empty: boolean }
export interface RuleScene { id: string; group: string; words: string; head: Array<SentencePart>; foot: Array<SentencePart>; lack: string; rules?: Array<RuleScene> | null; otherwise?: Array<RuleScene> | null }
export interface PieceTile { name: string; art: string }
export interface RuleTile { kind: "luck" | "choose" | "show" | "refill" | "add" | "take" | "set" | "move" | "if" | "until" | "repeat" | "each" | "turns" | "pay" | "win" | "most" | "end"; label: string; group: string; in_secret: boolean }
export interface GoScene { moment: number; tabletop: TabletopScene; status: string; log: Array<string>; is_over: boolean; is_good: boolean; opponent: boolean; cover: string }
export interface FairTerms { words: string; price?: number | null; prize?: number | null }
export interface AnswerScene { verdict: string; figures: string; cautions: Array<string>; note: string; fair: Array<FairTerms>; views: Array<"Working" | "Table" | "Tree" | "Chain" | "Best play">; view: "Working" | "Table" | "Tree" | "Chain" | "Best play"; html: string }
export interface BenchScene { key: string; name: string; players: number; price: number; prize: number; pieces: Array<PieceScene>; rules: Array<RuleScene>; piece_tiles: Array<PieceTile>; rule_tiles: Array<RuleTile>; added: string; lack: string; problem: string; mark: string; wanted?: "quick" | "long" | null; tab: "Play" | "Play 1,000 times" | "Exact answer" | "Show as Python"; go?: GoScene | null; has_friends: boolean; trials: string; answer?: AnswerScene | null; question: string; own_answer: string; python: string }
export interface StudioScene { own: Array<GameTile>; examples: Array<GameTile>; bench?: BenchScene | null; can_undo: boolean; can_redo: boolean; is_held: boolean; longest: Array<number>; most_bytes: number }
export type StudioProps = Props<StudioScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "open"; key: string } | { do: "start"; example: string } | { do: "delete"; key: string } | { do: "undo"; back: boolean } | { do: "save";  } | { do: "load"; file: Upload } | { do: "rename"; name: string } | { do: "set_terms"; players?: number | null; price?: number | null; prize?: number | null } | { do: "add_piece"; name: string } | { do: "change_piece"; piece: Piece } | { do: "remove_piece"; key: string } | { do: "add_rule"; kind: "luck" | "choose" | "show" | "refill" | "add" | "take" | "set" | "move" | "if" | "until" | "repeat" | "each" | "turns" | "pay" | "win" | "most" | "end"; inside: string; otherwise: boolean; in_secret: boolean } | { do: "fill"; rule: string; blank: string; given: string } | { do: "move_rule"; rule: string; by: number } | { do: "copy_rule"; rule: string } | { do: "remove_rule"; rule: string } | { do: "look"; tab: "Play" | "Play 1,000 times" | "Exact answer" | "Show as Python"; view?: "Working" | "Table" | "Tree" | "Chain" | "Best play" | null } | { do: "work_out"; effort?: "quick" | "long" | null; is_held: boolean } | { do: "give_answer"; text: string } | { do: "play"; moment: number; move?: string | null } | { do: "uncover";  } | { do: "play_again"; has_friends: boolean } | { do: "play_many";  }>;
