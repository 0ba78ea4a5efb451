// A student's line to one piece of set work. What is typed stays on this device until the room has it.
import { causeOf } from "../../../tableodds_lessons/work/web/make";
import type { Move, PaperScene, Posed } from "../../built/scenes";
import { type Line, Refusal } from "./line";
import type { Draft } from "./question_card";
import { LONGEST_WAIT_MS } from "./zones";

const TYPING_MS = 500;
const AGAIN_MS = 1500;
const AHEAD_MS = 4000;

type Typed = Draft & Pick<Move, "place" | "version" | "typed_at">;
const keyOf = ({ place, version }: Posed | Typed) => `${place} ${version}`;

export class Sitting {
  readonly #line: Line;
  readonly #work: number;
  readonly #shelf: string;
  readonly #changed: () => void;
  readonly #unsent = new Map<string, Typed>();
  readonly #held = new Map<number, Posed>(); // a test's questions, for when the Wi-Fi drops
  #fetching?: ReturnType<typeof setTimeout>;
  #turn: Promise<unknown> = Promise.resolve();
  #typing?: ReturnType<typeof setTimeout>;
  #looking?: ReturnType<typeof setTimeout>;
  #heardAt = 0;
  #typedAt = 0;
  #place: number;
  scene?: PaperScene;
  problem = "";

  /** `shelf` names this student's place in the browser's storage. */
  constructor(line: Line, work: number, place: number, shelf: string, changed: () => void) {
    [this.#line, this.#work, this.#place, this.#shelf, this.#changed] = [line, work, place, shelf, changed];
    for (const typed of JSON.parse(localStorage.getItem(shelf) ?? "[]"))
      this.#unsent.set(keyOf(typed), typed);
  }

  get isSaved(): boolean {
    return !this.#unsent.size;
  }

  get #elapsed(): number {
    return Math.max(Date.now() - this.#heardAt, 0);
  }

  /** It is only for show. The room ends the test. */
  get timeLeft(): number | undefined {
    const left = this.scene?.time_left ?? undefined;
    return left !== undefined && this.scene?.stage === "open" ? Math.max(left - this.#elapsed, 0) : left;
  }

  get posed(): Posed | undefined {
    const posed = this.scene?.posed ?? undefined;
    return posed && (this.scene?.review ? posed : { ...posed, ...this.#unsent.get(keyOf(posed)) });
  }

  type(draft: Draft): void {
    const { posed, now = 0 } = this.scene ?? {};
    if (!posed) return;
    this.#typedAt = Math.max(now + this.#elapsed, this.#typedAt + 1);
    const { place, version } = posed;
    this.#unsent.set(keyOf(posed), { ...draft, place, version, typed_at: this.#typedAt });
    this.#typing ??= setTimeout(() => this.#inTurn(() => this.#save()), TYPING_MS);
    this.#shelve();
  }

  #shelve(): void {
    this.#changed();
    if (this.isSaved) localStorage.removeItem(this.#shelf);
    else localStorage.setItem(this.#shelf, JSON.stringify([...this.#unsent.values()]));
  }

  /** All that was typed goes first. Says whether the room took the step. */
  take(step: Move["step"], place?: number): Promise<boolean> {
    const [scene, held] = [this.scene, this.#held.get(place ?? -1)];
    if (step === "look" && held && scene?.stage === "open") {
      [this.scene, this.#place] = [{ ...scene, posed: held, note: "" }, held.place];
      this.#changed();
      this.take("look");
      return Promise.resolve(true);
    }
    const { version = 0, given = [], reason = "" } = this.posed ?? {};
    return this.#inTurn(async () => {
      await this.#save();
      const about = step === "look" ? {} : { version, given, reason, typed_at: this.#typedAt };
      const from = this.#place;
      const heard = await this.#ask({ step, place: place ?? from, ...about });
      if (this.#place !== from) return; // they have moved on, and that look is on its way
      this.#hear(heard);
      this.#place = place ?? from;
    });
  }

  async #save(): Promise<void> {
    clearTimeout(this.#typing);
    this.#typing = undefined;
    for (const [key, typed] of [...this.#unsent]) {
      const scene = await this.#ask({ ...typed, step: "save" });
      const [posed, held] = [this.scene?.posed, this.#held.get(typed.place)];
      if (held) this.#held.set(typed.place, { ...held, given: typed.given, reason: typed.reason });
      if (this.#unsent.get(key) === typed) this.#unsent.delete(key);
      if (posed && keyOf(posed) === key && scene.stage === "open")
        this.#hear({ ...scene, posed: { ...posed, given: typed.given, reason: typed.reason } });
      this.#shelve();
    }
  }

  async #ask(move: Partial<Move>): Promise<PaperScene> {
    return (await this.#line.ask<{ paper: PaperScene }>({ do: "move", work: this.#work, ...move })).paper;
  }

  /** The room trims what is typed, and a space must not vanish from under the next word. */
  #hear(scene: PaperScene): void {
    const before = this.scene?.posed;
    if (scene.posed && before?.reason.trim() === scene.posed.reason && this.isSaved)
      scene.posed.reason = before.reason;
    [this.scene, this.#heardAt] = [scene, Date.now()];
    this.#lookIn(scene.holds_for + 1);
    this.#hold(scene);
  }

  /** The others come one by one, so that a class which starts together does not ask for all at once. */
  #hold({ kind, stage, posed, signs }: PaperScene): void {
    if (kind !== "test" || stage !== "open" || !posed) return;
    this.#held.set(posed.place, posed);
    const place = signs.findIndex((_, each) => !this.#held.has(each));
    const fetch = async () => {
      this.#fetching = undefined;
      this.#hold(await this.#ask({ step: "look", place }));
    };
    if (place >= 0)
      this.#fetching ??= setTimeout(() => this.#inTurn(fetch), AHEAD_MS * (0.5 + Math.random()));
  }

  #lookIn(wait: number): void {
    clearTimeout(this.#looking);
    this.#looking = setTimeout(() => this.take("look"), Math.min(wait, LONGEST_WAIT_MS));
  }

  #inTurn(job: () => Promise<void>): Promise<boolean> {
    const turn = this.#turn.then(job).then(
      () => "",
      (error) => {
        if (error instanceof Refusal && error.again) this.#lookIn(AGAIN_MS);
        return causeOf(error);
      },
    );
    this.#turn = turn;
    return turn.then((problem) => {
      this.problem = problem;
      this.#changed();
      return !problem;
    });
  }
}
