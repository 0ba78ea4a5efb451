/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type { Props } from "tableodds-widgets";
export interface Download { name: string; text: string; is_base64?: boolean }
export interface Boxes { typed: Record<string, string>; longest: Record<string, number> }
export interface WidgetState { view: string; scripts: Array<string>; scene: unknown; error: string; boxes: Boxes; answered: string; said: Record<string, Record<string, string>> }
export interface Output { name: string; widget?: WidgetState | null; html: string; text: string; kind: string; said: Record<string, Record<string, string>>; is_tried?: boolean | null }
export interface Person { key: string; name: string; code: string }
export interface Pacing { lesson: string; title: string; call: number; step: number; limit?: number | null; is_paused: boolean; revealed: Record<string, string> }
export interface Written { id: number; page: string; step: string; text: string; is_read: boolean }
export interface Status { school_class: string; code: string; page: string; mark: string; people: Array<Person>; pacing: Pacing; test: number; closed: Array<string>; has_leave: boolean; holds_answers: boolean; language: string; messages: Array<Written>; is_hand_up: boolean }
export interface Found { name: string; names: Array<string>; shared: Array<string> }
export interface Admission { state: "in" | "prove" | "waiting" | "refused"; check: string }
export interface TaskCard { title: string; kind: "lesson" | "homework" | "test" | "paper"; link: string; opens: string; due: string; zone: string; outcome: string; is_to_do: boolean; is_overdue: boolean; holds_for: number }
export interface Move { work: number; step: "look" | "start" | "save" | "check" | "hint" | "solution" | "fresh" | "finish"; place: number; version: number; given: Array<string>; reason: string; typed_at: number }
export interface Posed { place: number; version: number; question: string; picture: string; form: string; how: string; given: Array<string>; asks_why: boolean; reason: string; formulas: Record<string, string> }
export interface Reply { tone: "right" | "wrong" | "unclear" | "hint"; text: string }
export interface Tries { left: string; replies: Array<Reply>; can_check: boolean; has_hint: boolean; has_solution: boolean; has_fresh: boolean; formulas: Record<string, string> }
export interface Review { mark: string; replies: Array<Reply>; key: string; solved: Array<string>; solution: string; comment: string; formulas: Record<string, string> }
export interface PaperScene { title: string; kind: "lesson" | "homework" | "test" | "paper"; stage: "coming" | "ready" | "open" | "paused" | "over"; rules: Array<string>; zone: string; now: number; time_left?: number | null; holds_for: number; signs: Array<"" | "done" | "right" | "part" | "wrong">; outcome: string; comment: string; posed?: Posed | null; note: string; tries?: Tries | null; review?: Review | null }
export interface GradebookExport { kind: string; label: string }
export interface PreviewOption { value: string; label: string }
export interface PreviewSetting { what: "sheet" | "encoding" | "sideways" | "heading"; label: string; value: string; options: Array<PreviewOption> }
export interface PreviewColumn { place: number; letters: string; role: string; is_asked: boolean }
export interface PreviewRow { line: number; cells: Array<string>; state: "heading" | "above" | "taken" | "left"; said: string; is_asked: boolean }
export interface PreviewScene { source: string; noun: string; settings: Array<PreviewSetting>; roles: Array<PreviewOption>; columns: Array<PreviewColumn>; rows: Array<PreviewRow>; hidden: string; question: string; answers: Array<string>; problem: string; summary: string; button: string }
export interface HandInReaderScene { summary: string; sheet: string; exports: Array<GradebookExport>; most_bytes: number; preview?: PreviewScene | null; checked: string; is_list_a_file: boolean }
export interface Upload { name: string; base64: string }
export interface Correction { what: "sheet" | "encoding" | "sideways" | "heading" | "role" | "keep" | "skip" | "answer"; value: string; place: number }
export type HandInReaderProps = Props<HandInReaderScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "open_list"; file: Upload } | { do: "correct_list"; correction: Correction } | { do: "check_list"; is_checked: boolean } | { do: "drop_list";  } | { do: "read"; files: Array<Upload>; to_come?: number | null } | { do: "clear";  } | { do: "download";  } | { do: "export"; kind: string }>;
export interface Part { plurals: Array<number>; genders: Record<string, number>; words: Record<string, string | Array<string>> }
export interface SpeakerScene { code: string; name: string; part: Part }
export type SpeakerProps = Props<SpeakerScene, { do: "catch_up";  } | { do: "write"; box: string; text: string }>;
export interface Booth { id: number; name: string; picture: string; terms: string; price: number; is_own: boolean; verdict: string }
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
export interface GoScene { moment: number; tabletop: TabletopScene; status: string; log: Array<string>; is_over: boolean; is_good: boolean; opponent: boolean; cover: string }
export interface AtABooth { booth: Booth; rules: string; why_not: string; go?: GoScene | null; is_playing: boolean }
export interface OwnStall { booth: Booth; standing: "checking" | "refused" | "waiting" | "open" | "sent back" | "replaced"; prediction: string; note: string; rules: string; takings: Array<string>; chart: string }
export interface DesignChoice { key: string; name: string; rules: string; lack: string; picture: string; prediction: string }
export interface OwnReport { student: number; name: string; explanation: string; is_handed_in: boolean; html: string }
export interface CarnivalScene { stage: "planning" | "open" | "over"; page: "stalls" | "own" | "report"; purse: number; booths: Array<Booth>; at?: AtABooth | null; own?: OwnStall | null; designs: Array<DesignChoice>; pictures: Array<string>; reports: Array<OwnReport>; question: string; rubric: string; style: string; longest: Array<number> }
export type CarnivalProps = Props<CarnivalScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "look"; page: "stalls" | "own" | "report"; stall: number } | { do: "begin"; stall: number } | { do: "move"; moment: number; move?: string | null } | { do: "offer"; design: string; name: string; picture: string; prediction: string } | { do: "explain"; student: number; text: string; hands_in: boolean }>;
export interface ClassCard { id: number; name: string; code: string; students: number; here: number; lesson: string; picture: string; is_simulated: boolean }
export interface BackupRow { name: string; when: string; kind: string; holds: string; is_sound: boolean }
export interface BackupsScene { rows: Array<BackupRow>; most_bytes: number }
export interface AdapterRow { name: string; ip: string; is_virtual: boolean }
export interface Progress { share: number; doing: string; problem: string; details: string }
export interface SetUpScene { way: "" | "local" | "own" | "school" | "proxy" | "plain"; address: string; given: string; problem: string; first_visitor: string; adapters: Array<AdapterRow>; fingerprint: string; pages?: Progress | null; folder: string; added: Array<string>; has_shortcut: boolean }
export interface Invitation { address: string; code: string; qr: string; has_warning: boolean }
export interface Pace { lesson: string; call: number; step: number; limit?: number | null; is_paused: boolean; revealed: Array<number>; projected: string; pooled: Array<number>; set_at: number }
export interface Access { closed: Array<string>; has_leave: boolean; holds_answers: boolean; language: string }
export interface KnockRow { number: number; name: string; check: string; about: string; is_plain: boolean }
export interface HandRow { student: number; name: string; where: string }
export interface LiveStep { title: string; exhibit: string }
export interface StudentRow { id: number; name: string; is_here: boolean; elsewhere: string; step?: number | null; states: Array<"" | "done" | "first" | "later" | "shown" | "wrong">; stuck: string; tries: number }
export interface Idea { step: number; question: string; answer: string; reply: string; names: Array<string>; past: number; asks: Array<Array<string>>; formulas: Record<string, string> }
export interface AnswerRow { label: string; question: string; given: Array<string>; reason: string; hints: number; state: string; is_code: boolean; formulas: Record<string, string> }
export interface MessageRow { step: number; text: string; is_read: boolean }
export interface LiveScene { steps: Array<LiveStep>; rows: Array<StudentRow>; ideas: Array<Idea>; answers: Array<AnswerRow>; messages: Array<MessageRow> }
export interface ExhibitLink { key: string; step?: number | null; kind: string; question: string }
export interface Contributed { item: string; who: string; text: string; line: Array<number>; is_shown: boolean; is_words: boolean; apart: string }
export interface ExhibitsScene { links: Array<ExhibitLink>; open?: ExhibitLink | null; html: string; given: Array<Contributed> }
export interface PupilRow { id: number; name: string; told_by: string; code: string; is_here: boolean; is_claimed: boolean; is_listed: boolean }
export interface TableRow { id: string; game: string; seats: Array<string>; state: string }
export interface StallRow { id: number; name: string; picture: string; owners: Array<string>; standing: "checking" | "refused" | "waiting" | "open" | "sent back" | "replaced"; note: string; rules: string; prediction: string; expected: string; plays: number; taken: string; handed_in: number }
export interface FairScene { stage: "planning" | "open" | "over"; tokens: number; stalls: Array<StallRow>; without: Array<string>; rubric: string; style: string }
export interface TaskRow { id: number; title: string; kind: "lesson" | "homework" | "test" | "paper"; who: string; due: string; progress: string; to_mark: number; is_released: boolean }
export interface Named { id: number; name: string }
export interface Settable { name: string; title: string; has_questions: boolean }
export interface OnOffer { title: string; example: string; varies: boolean; asks_why: boolean; has_answer: boolean }
export interface Menus { lessons: Array<Settable>; units: Array<Settable>; link: string; waiting: string; offered: Array<OnOffer> }
export interface Terms { title: string; students?: Array<number> | null; opens: string; due: string; zone: string; late?: number | null; weight: number; tries: number; shows_solutions: boolean; minutes: number; with_python: boolean; paper_marks: number }
export interface Sitter { id: number; name: string; state: string; progress: string; mark: string; own_mark: string; extra_minutes: number; own_due: string; is_excused: boolean; can_reopen: boolean }
export interface WrongAnswer { idea: string; answer: string; reply: string; formulas: Record<string, string>; asked: string; students: number; is_shared: boolean; is_accepted: boolean }
export interface QuestionResult { title: string; varies: boolean; mean: string; counts: Array<number>; to_mark: number; has_reasons: boolean; wrong: Array<WrongAnswer>; is_free: boolean }
export interface Example { posed: Posed; review: Review }
export interface Reading { student: number; posed: Posed; review: Review; guide: string; mark: string; others: Array<number>; marked: Array<boolean>; comments: Array<string> }
export interface ScriptAnswer { title: string; out_of: number; posed?: Posed | null; review?: Review | null; notes: Array<string>; mark: string; own_mark: string; comment: string }
export interface Script { answers: Array<ScriptAnswer>; comment: string; comments: Array<string> }
export interface ChangeRow { when: string; who: string; question: string; what: string }
export interface TaskScene { row: TaskRow; part: string; place: number; about: string; terms: Terms; out_of: number; is_paused: boolean; extra_minutes: number; still_open: number; sitters: Array<Sitter>; questions: Array<QuestionResult>; example?: Example | null; reading?: Reading | null; script?: Script | null; changes: Array<ChangeRow> }
export interface WorkScene { rows: Array<TaskRow>; pupils: Array<Named>; menus?: Menus | null; task?: TaskScene | null }
export interface Unset { link: string; title: string; students: number }
export interface Marks { views: Record<string, string>; exports: Record<string, string>; advice: Array<string>; unset: Array<Unset> }
export interface ClassScene { card: ClassCard; invitation: Invitation; is_open: boolean; has_begun: boolean; tab: "lesson" | "results" | "tables" | "carnival" | "work" | "students" | "gradebook"; pace: Pace; access: Access; languages: Record<string, string>; knocks: Array<KnockRow>; hands: Array<HandRow>; student: number; waiting: string; live?: LiveScene | null; exhibits?: ExhibitsScene | null; pupils: Array<PupilRow>; preview?: PreviewScene | null; tables: Array<TableRow>; fair?: FairScene | null; work?: WorkScene | null; marks?: Marks | null }
export interface DeskScene { warning: string; news: Array<string>; classes: Array<ClassCard>; lessons: Array<Array<string>>; backups: BackupsScene; set_up: SetUpScene; open?: ClassScene | null; most_bytes: number }
export interface Picked { link: string; number: number; asks_why: boolean }
export interface Content { what: "lesson" | "homework" | "quiz" | "test" | "paper"; source: string; picks?: Array<Picked> | null; is_timed: boolean; asks_working: boolean }
export type DeskProps = Props<DeskScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "connect"; way: "local" | "own" | "plain" } | { do: "connect_by_proxy"; address: string } | { do: "connect_as_school"; files: Array<Upload>; host: string } | { do: "use_adapter"; name: string } | { do: "build_again";  } | { do: "add_shortcut";  } | { do: "take_out"; name: string } | { do: "set_fair"; stage?: "planning" | "open" | "over" | null; tokens?: number | null } | { do: "judge_stalls"; stalls: Array<number>; is_approved: boolean; note: string } | { do: "hold_answers"; on: boolean } | { do: "set_work"; content: Content; terms: Terms } | { do: "count_lesson"; link: string } | { do: "change_work"; work: number; terms: Terms } | { do: "delete_work"; work: number } | { do: "pause_test"; work: number; on: boolean } | { do: "release"; work: number; on: boolean } | { do: "give_time"; work: number; student: number; minutes: number } | { do: "reopen"; work: number; student: number; minutes: number } | { do: "give_due"; work: number; student: number; due: string } | { do: "excuse"; work: number; student: number; on: boolean } | { do: "override"; work: number; student: number; place: number; mark: string } | { do: "comment"; work: number; student: number; place: number; text: string } | { do: "mark_reason"; work: number; student: number; place: number; reason: string; mark: string; text: string } | { do: "accept"; work: number; place: number; idea: string; answer: string; on: boolean } | { do: "set_lesson"; link: string } | { do: "bring"; step: number } | { do: "hold"; step?: number | null } | { do: "pause"; on: boolean } | { do: "reveal"; step: number; on: boolean } | { do: "project"; key: string } | { do: "pool"; class_id: number; on: boolean } | { do: "choose"; items: Array<string>; on: boolean } | { do: "end_lesson";  } | { do: "open_lessons"; links: Array<string>; on: boolean } | { do: "give_leave"; on: boolean } | { do: "set_language"; code: string } | { do: "write_to"; student: number; step: number; text: string } | { do: "lower_hand"; student: number } | { do: "look"; class_id: number; tab: "lesson" | "results" | "tables" | "carnival" | "work" | "students" | "gradebook"; exhibit: string } | { do: "look_at"; student: number } | { do: "add_class"; name: string } | { do: "demonstrate";  } | { do: "rename_class"; name: string } | { do: "change_code";  } | { do: "set_open"; is_open: boolean } | { do: "delete_class"; name: string } | { do: "let_in"; numbers: Array<number>; on: boolean } | { do: "rename"; student: number; name: string } | { do: "merge"; student: number; into: number } | { do: "remove"; student: number } | { do: "lock_out"; student: number } | { do: "add_names"; text: string } | { do: "add_list"; file: Upload } | { do: "correct_list"; correction: Correction } | { do: "keep_list";  } | { do: "drop_list";  } | { do: "add_hand_ins"; files: Array<Upload>; is_first: boolean } | { do: "close_table"; table: string } | { do: "restore_backup"; name: string } | { do: "delete_backup"; name: string }>;
export interface ProjectorScene { invitation?: Invitation | null; title: string; here: number; is_simulated: boolean; exhibit: string }
export type ProjectorProps = Props<ProjectorScene, { do: "catch_up";  } | { do: "write"; box: string; text: string }>;
export interface SeatLine { name: string; state: "free" | "computer" | "here" | "away" | "idle" | "stand-in" | "left" }
export interface TableCard { id: string; number: number; title: string; art: string; stage: "waiting" | "playing" | "over"; seats: Array<SeatLine> }
export interface OwnTable { table: TableCard; seat: number; is_last: boolean; waiting_again: Array<string> }
export interface GameCard { game: string; title: string; about: string; art: string; variants: Record<string, string>; counts: Array<number>; levels: Array<"easy" | "hard"> }
export interface LobbyScene { own?: OwnTable | null; tables: Array<TableCard>; games: Array<GameCard> }
export type LobbyProps = Props<LobbyScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "open_table"; game: string; variant: string; seats: number; level: "easy" | "hard" } | { do: "sit"; table: string } | { do: "start"; table: string } | { do: "leave"; table: string } | { do: "stand_in"; table: string; seat: number } | { do: "take_back"; table: string }>;
