/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type { Props } from "tableodds-widgets";
export interface CheckRow { call: string; expected: string; got: string; is_right: boolean }
export interface RunScene { code: string; is_right: boolean; verdict: string; advice: string; line: number; checks: Array<CheckRow>; unlisted: number; printed: string }
export interface CodeScene { heading: string; question: string; picture: string; code: string; starter: string; run?: RunScene | null; notice: string; done: string; hints: Array<string>; model: string; help_label: string; can_bring_back: boolean; formulas: Record<string, string> }
export type CodeProps = Props<CodeScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "run"; code: string } | { do: "help";  } | { do: "start_again"; code: string } | { do: "bring_back"; code: string }>;
export interface EarlierAnswer { question: string; given: Array<string>; reason: string; helped_by: string; mark: string; counted: string }
export interface EarlierScene { edition: number; names: string; problem: string; answers: Array<EarlierAnswer>; results: Array<string>; tallies: Array<string>; boards: Array<number> }
export interface HandInScene { names: string; todo: string; notice: string; most_bytes: number; put_aside: Array<Array<string>>; earlier: Array<EarlierScene>; is_begun: boolean }
export interface Upload { name: string; base64: string }
export type HandInProps = Props<HandInScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "sign"; names: string } | { do: "download"; names: string } | { do: "download_earlier"; edition: number; names: string } | { do: "save_earlier_game"; edition: number; board: number } | { do: "open"; file: Upload } | { do: "bring_back"; file: string } | { do: "start_afresh";  }>;
export interface HandInAllScene { names: string; lessons: Array<Array<string>>; problems: Array<string>; notice: string }
export type HandInAllProps = Props<HandInAllScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "download"; names: string }>;
export interface NotebookPace { label: string; call: number; step: number; limit?: number | null; is_paused: boolean; revealed: Array<number> }
export interface JoinScene { state: string; problem: string; check: string; people: Array<Array<string>>; arrived: number; pace: NotebookPace }
export type JoinProps = Props<JoinScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "join"; address: string; code: string; names: string; personal: string; is_own: boolean } | { do: "leave";  } | { do: "note"; step: string; done: Array<string> } | { do: "take_in";  }>;
export interface Reply { tone: "right" | "wrong" | "unclear" | "hint"; text: string }
export interface QuestionScene { question: string; choices: Array<string>; how: string; entry: "number" | "one" | "several" | "row" | "picture" | "code"; labels: Array<string>; picture: string; kind: "exercise" | "prediction" | "ticket"; heading: string; asks: boolean; reason_label: string; answer: string; reason: string; locked: boolean; send_label: string; help_label: string; replies: Array<Reply>; kept: string; offers_more: boolean; is_practice: boolean; formulas: Record<string, string>; terms: Record<string, string> }
export type QuestionProps = Props<QuestionScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "send"; answer: string; reason: string } | { do: "help";  } | { do: "another"; level: number } | { do: "back";  }>;
export interface ReadyScene { news: string; problem: string; step: string; opening: number; terms: Record<string, string> }
export type ReadyProps = Props<ReadyScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "reach"; step: string } | { do: "open_all"; on: boolean }>;
export interface StrategyBar { name: string; share: number; text: string }
export interface StrategyScene { starter: string; bars: Array<StrategyBar>; advice: string }
export type StrategyProps = Props<StrategyScene, { do: "catch_up";  } | { do: "write"; box: string; text: string } | { do: "run"; code: string }>;
