// Where a student is in a lesson's steps, and what may show. A page and JupyterLab each draw that.

import { type Named, StepButtons } from "./step_buttons";

const NO_LIMIT = Number.POSITIVE_INFINITY;

export interface Scenery {
  /** Show a place that the student has gone to. Returns the top of that step. */
  moved(place: number): HTMLElement | undefined;
  toTop(): void;
}

export class Stepping {
  readonly buttons = new StepButtons((place) => this.go(place));
  readonly #scenery: Scenery;
  #limit = NO_LIMIT;
  #revealed: number[] = [];
  #at = 0;
  steps: Named[] = [];
  done: boolean[] = [];
  hasMoved = false;
  showsAll = new URLSearchParams(location.search).get("steps") === "all";

  constructor(scenery: Scenery) {
    this.#scenery = scenery;
  }

  /** In a notebook, steps come and go while its file loads. */
  get at(): number {
    return Math.max(Math.min(this.#at, this.steps.length - 1), 0);
  }

  get progress(): { at: string; done: string[]; total: number } {
    const done = this.steps.filter((_, place) => this.done[place]).map(({ id }) => id);
    return { at: this.steps[this.at]?.id ?? "", done, total: this.steps.length };
  }

  /** A stored place is a step's id, or in older work its title. */
  #placeOf(stored: string): number {
    return this.steps.findIndex(({ id, title }) => id === stored || title === stored);
  }

  /** Until a step's cells have run, it is as done as it was last time. */
  recall({ done }: { done: string[] }): void {
    const places = done.map((each) => this.#placeOf(each));
    this.done = this.steps.map((_, place) => places.includes(place));
  }

  resume(stored: string): void {
    this.#at = Math.min(Math.max(this.#placeOf(stored), 0), this.#limit);
  }

  go(place: number): void {
    [this.#at, this.hasMoved] = [Math.min(place, this.#limit), true];
    const top = this.#scenery.moved(this.at);
    if (this.showsAll) top?.scrollIntoView();
    else this.#scenery.toTop();
    const heading = top?.querySelector<HTMLElement>("h1, h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }

  /** A teacher holds the class at a step, and reveals the conclusions of some. */
  pace(limit: number | null | undefined, revealed: number[]): void {
    [this.#limit, this.#revealed] = [limit ?? NO_LIMIT, revealed];
    if (this.#at > this.#limit) this.go(this.#limit);
  }

  shows(place: number, isConclusion = false): boolean {
    const isOpen = !isConclusion || this.done[place] || this.#revealed.includes(place);
    return this.showsAll || (place === this.at && isOpen);
  }

  showButtons(): void {
    this.buttons.show(this.steps, this.done, this.at, this.#limit);
  }
}
