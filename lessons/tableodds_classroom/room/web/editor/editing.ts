// The lesson that is open. Forms change it in place, through `change`, and it saves itself.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Draft, DraftStep, Opened, Rehearsed, Sources, Standing } from "../../../built/editor_calls";
import { call, Refusal, why } from "./calls";
import { History } from "./history";

const SAVES_AFTER_MS = 350;
const TRIES_AGAIN_MS = 3000;

export class Editing {
  draft: Draft;
  standing: Standing;
  news: string;
  problem = "";
  unsaved = ""; // why it is
  shown?: Rehearsed & { step: string };
  sources: Sources = { lessons: [], games: {}, languages: {} };
  readonly history = new History();
  readonly #redraw: () => void;
  #step = "";
  #seed = 1;
  #saved: string;
  #rehearsed = "";
  #timer?: ReturnType<typeof setTimeout>;
  #saving: Promise<void> = Promise.resolve();
  #isRehearsing = false;

  constructor({ draft, standing, news }: Opened, redraw: () => void) {
    [this.draft, this.standing, this.news, this.#redraw] = [draft, standing, news, redraw];
    this.#saved = JSON.stringify(draft);
    this.#soon(0);
    this.attempt(async () => {
      this.sources = await call({ do: "sources" });
    });
  }

  get isSaved(): boolean {
    return this.#saved === JSON.stringify(this.draft);
  }

  get isShown(): boolean {
    return this.#rehearsed === this.#wanted && this.isSaved;
  }

  get #wanted(): string {
    return `${this.step.id} ${this.#seed} ${this.#saved}`;
  }

  get step(): DraftStep {
    return this.draft.steps.find(({ id }) => id === this.#step) ?? (this.draft.steps[0] as DraftStep);
  }

  turnTo(step: string): void {
    this.#step = step;
    this.#soon(0);
  }

  anotherStudent(): void {
    this.#seed += 1;
    this.#soon(0);
  }

  change(making: () => unknown, source?: unknown): void {
    const before = JSON.stringify(this.draft);
    making();
    if (before !== JSON.stringify(this.draft)) this.history.note(before, source, Date.now());
    this.problem = "";
    this.#soon(SAVES_AFTER_MS);
  }

  /** It turns to the step that this changes, so that nothing is undone out of sight. */
  undo(back: boolean): void {
    const before = this.draft.steps.map((step) => JSON.stringify(step));
    const other = this.history.go(back, JSON.stringify(this.draft));
    if (!other) return;
    this.draft = JSON.parse(other);
    this.#step = this.draft.steps.find((step) => !before.includes(JSON.stringify(step)))?.id ?? this.#step;
    this.#soon(0);
  }

  /** Does something once all is saved, and says why if it fails. */
  async attempt(job: () => Promise<unknown>): Promise<void> {
    this.problem = "";
    try {
      await this.save();
      await job();
    } catch (error) {
      this.problem = why(error);
    }
    this.#redraw();
  }

  say(news: string): void {
    this.news = news;
    this.#redraw();
  }

  #soon(wait: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () =>
        this.save().then(
          () => this.#rehearse(),
          () => {},
        ),
      wait,
    );
    queueMicrotask(this.#redraw);
  }

  /** One saving follows another, since each says which it builds on. */
  save(): Promise<void> {
    this.#saving = this.#saving.catch(() => {}).then(() => this.#send());
    return this.#saving;
  }

  async #send(): Promise<void> {
    const [text, { key, saved_at }] = [JSON.stringify(this.draft), this.standing];
    try {
      if (text !== this.#saved) {
        const { standing, news, draft } = await call({ do: "save", key, saved_at, draft: JSON.parse(text) });
        [this.standing, this.#saved, this.news] = [standing, text, news];
        if (standing.key !== key) {
          history.replaceState(null, "", `?lesson=${standing.key}`);
          this.change(() => (this.draft.title = draft.title));
        }
      }
      this.unsaved = "";
    } catch (error) {
      const goesOn = error instanceof Refusal && error.isPassing;
      this.unsaved = `Not saved. ${why(error)}${goesOn ? " Keep this page open: it goes on trying." : ""}`;
      if (goesOn) this.#soon(TRIES_AGAIN_MS);
      throw error;
    } finally {
      this.#redraw();
    }
  }

  /** Another window has taken the room's preview. */
  rehearseAgain(): void {
    this.#rehearsed = "";
    this.#soon(0);
  }

  async #rehearse(): Promise<void> {
    if (this.#isRehearsing) return;
    this.#isRehearsing = true;
    while (this.isSaved && !this.isShown) {
      const [wanted, step] = [this.#wanted, this.step.id];
      try {
        this.shown = {
          ...(await call({ do: "show", key: this.standing.key, step, seed: this.#seed })),
          step,
        };
      } catch (error) {
        this.problem = why(error);
      }
      this.#rehearsed = wanted;
      this.#redraw();
    }
    this.#isRehearsing = false;
  }
}

export const Open = createContext<Editing | null>(null);
export const useEditing = () => useContext(Open) as Editing;
