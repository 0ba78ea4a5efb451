/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type { Props } from "tableodds-widgets";
export interface Download { name: string; text: string; is_base64?: boolean }
export interface Boxes { typed: Record<string, string>; longest: Record<string, number> }
export interface WidgetState { view: string; scripts: Array<string>; scene: unknown; error: string; boxes: Boxes; answered: string }
export interface Output { name: string; widget?: WidgetState | null; html: string; text: string; kind: string; is_tried?: boolean | null }
export interface Person { key: string; name: string; code: string }
export interface Pacing { lesson: string; title: string; call: number; step: number; limit?: number | null; is_paused: boolean; revealed: Record<string, string> }
export interface Status { school_class: string; code: string; page: string; people: Array<Person>; pacing: Pacing }
export interface Found { name: string; names: Array<string>; shared: Array<string> }
export interface Admission { state: "in" | "prove" | "waiting" | "refused"; check: string }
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
export interface ClassCard { id: number; name: string; code: string; students: number; here: number; lesson: string; picture: string; is_simulated: boolean }
export interface BackupRow { name: string; when: string; kind: string; holds: string; is_sound: boolean }
export interface BackupsScene { rows: Array<BackupRow>; most_bytes: number }
export interface AdapterRow { name: string; ip: string; is_virtual: boolean }
export interface Progress { share: number; doing: string; problem: string; details: string }
export interface SetUpScene { way: "" | "local" | "own" | "school" | "proxy" | "plain"; address: string; given: string; problem: string; first_visitor: string; adapters: Array<AdapterRow>; fingerprint: string; pages?: Progress | null; folder: string; added: Array<string>; has_shortcut: boolean }
export interface Invitation { address: string; code: string; qr: string; has_warning: boolean }
export interface Pace { lesson: string; call: number; step: number; limit?: number | null; is_paused: boolean; revealed: Array<number>; projected: string; pooled: Array<number>; set_at: number }
export interface KnockRow { number: number; name: string; check: string; about: string; is_plain: boolean }
export interface LiveStep { title: string; exhibit: string }
export interface StudentRow { id: number; name: string; is_here: boolean; elsewhere: string; step?: number | null; states: Array<"" | "done" | "first" | "later" | "shown" | "wrong">; stuck: string; tries: number }
export interface Idea { step: number; question: string; answer: string; reply: string; names: Array<string>; past: number; asks: Array<Array<string>> }
export interface AnswerRow { label: string; question: string; given: Array<string>; reason: string; hints: number; state: string; is_code: boolean }
export interface LiveScene { steps: Array<LiveStep>; rows: Array<StudentRow>; ideas: Array<Idea>; answers: Array<AnswerRow> }
export interface ExhibitLink { key: string; step?: number | null; kind: string; question: string }
export interface Contributed { item: string; who: string; text: string; line: Array<number>; is_shown: boolean; is_words: boolean; apart: string }
export interface ExhibitsScene { links: Array<ExhibitLink>; open?: ExhibitLink | null; html: string; given: Array<Contributed> }
export interface PupilRow { id: number; name: string; told_by: string; code: string; is_here: boolean; is_claimed: boolean; is_listed: boolean }
export interface TableRow { id: string; game: string; seats: Array<string>; state: string }
export interface Marks { html: string; exports: Record<string, string> }
export interface ClassScene { card: ClassCard; invitation: Invitation; is_open: boolean; has_begun: boolean; tab: "lesson" | "results" | "tables" | "students" | "gradebook"; pace: Pace; knocks: Array<KnockRow>; student: number; waiting: string; live?: LiveScene | null; exhibits?: ExhibitsScene | null; pupils: Array<PupilRow>; preview?: PreviewScene | null; tables: Array<TableRow>; marks?: Marks | null }
export interface DeskScene { warning: string; news: Array<string>; classes: Array<ClassCard>; lessons: Array<Array<string>>; backups: BackupsScene; set_up: SetUpScene; open?: ClassScene | null; most_bytes: number }
export type DeskProps = Props<DeskScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "connect"; way: "local" | "own" | "plain" } | { do: "connect_by_proxy"; address: string } | { do: "connect_as_school"; files: Array<Upload>; host: string } | { do: "use_adapter"; name: string } | { do: "build_again";  } | { do: "add_shortcut";  } | { do: "take_out"; name: string } | { do: "look"; class_id: number; tab: "lesson" | "results" | "tables" | "students" | "gradebook"; exhibit: string } | { do: "look_at"; student: number } | { do: "add_class"; name: string } | { do: "demonstrate";  } | { do: "rename_class"; name: string } | { do: "change_code";  } | { do: "set_open"; is_open: boolean } | { do: "delete_class"; name: string } | { do: "set_lesson"; link: string } | { do: "bring"; step: number } | { do: "hold"; step?: number | null } | { do: "pause"; on: boolean } | { do: "reveal"; step: number; on: boolean } | { do: "project"; key: string } | { do: "pool"; class_id: number; on: boolean } | { do: "choose"; items: Array<string>; on: boolean } | { do: "end_lesson";  } | { do: "let_in"; numbers: Array<number>; on: boolean } | { do: "rename"; student: number; name: string } | { do: "merge"; student: number; into: number } | { do: "remove"; student: number } | { do: "lock_out"; student: number } | { do: "add_names"; text: string } | { do: "add_list"; file: Upload } | { do: "correct_list"; correction: Correction } | { do: "keep_list";  } | { do: "drop_list";  } | { do: "add_hand_ins"; files: Array<Upload>; is_first: boolean } | { do: "close_table"; table: string } | { do: "restore_backup"; name: string } | { do: "delete_backup"; name: string }>;
export interface ProjectorScene { invitation?: Invitation | null; title: string; here: number; is_simulated: boolean; exhibit: string }
export type ProjectorProps = Props<ProjectorScene, { do: "catch_up";  } | { do: "write"; box: string; text: string }>;
export interface SeatLine { name: string; state: "free" | "computer" | "here" | "away" | "stand-in" | "left" }
export interface TableCard { id: string; number: number; title: string; art: string; stage: "waiting" | "playing" | "over"; seats: Array<SeatLine> }
export interface OwnTable { table: TableCard; seat: number; is_last: boolean; waiting_again: Array<string> }
export interface GameCard { game: string; title: string; about: string; art: string; variants: Record<string, string> }
export interface LobbyScene { own?: OwnTable | null; tables: Array<TableCard>; games: Array<GameCard>; counts: Array<number> }
export type LobbyProps = Props<LobbyScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "open_table"; game: string; variant: string; seats: number; level: "easy" | "hard" } | { do: "sit"; table: string } | { do: "start"; table: string } | { do: "leave"; table: string } | { do: "stand_in"; table: string; seat: number } | { do: "take_back"; table: string }>;
