// Which step of the student's page is on show, and which are done.

import { showClassResults } from "../../../tableodds_lessons/steps/class_results";
import { StepButtons } from "../../../tableodds_lessons/steps/step_buttons";
import type { Progress } from "../../../tableodds_lessons/work/web/store";

export class LessonSteps {
  readonly #sections = [...document.querySelectorAll<HTMLElement>(".to-lesson-step")];
  readonly #titles = this.#sections.map((section) => section.dataset.title ?? "");
  readonly #onMove: () => void;
  readonly buttons = new StepButtons((place) => this.go(place));
  #limit = Number.POSITIVE_INFINITY;
  #revealed: Record<string, string> = {};
  done = this.#titles.map(() => false);
  at = 0;
  hasMoved = false;
  showsAll = this.#sections.length === 1 || new URLSearchParams(location.search).get("steps") === "all";

  constructor(onMove: () => void) {
    this.#onMove = onMove;
    const linked = () => (/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) - 1 : -1);
    if (this.#titles[linked()] !== undefined) [this.at, this.hasMoved] = [linked(), true];
    addEventListener("popstate", () => this.#titles[linked()] !== undefined && this.#go(linked()));
  }

  get count(): number {
    return this.#titles.length;
  }

  get progress(): Progress {
    const done = this.#titles.filter((_, place) => this.done[place]);
    return { at: this.#titles[this.at] ?? "", done, total: this.count };
  }

  /** Until a step's cells have run, it is as done as it was last time. */
  recall({ done }: Pick<Progress, "done">): void {
    this.done = this.#titles.map((title) => done.includes(title));
  }

  resume(title: string): void {
    this.at = Math.min(Math.max(this.#titles.indexOf(title), 0), this.#limit);
    if (this.count > 1) history.replaceState(null, "", `#${this.at + 1}`);
  }

  go(place: number): void {
    history.pushState(null, "", `#${place + 1}`); // so that the browser's Back goes a step back
    this.#go(place);
  }

  /** A teacher holds the class at a step, and reveals steps, each with what the class did there. */
  pace(limit: number | undefined, revealed: Record<string, string>): void {
    for (const [place, section] of this.#sections.entries()) {
      if (revealed[place] !== this.#revealed[place]) showClassResults(section, revealed[place]);
    }
    [this.#limit, this.#revealed] = [limit ?? Number.POSITIVE_INFINITY, revealed];
    if (this.at > this.#limit) this.go(this.#limit);
    this.show();
  }

  #go(place: number): void {
    [this.at, this.hasMoved] = [Math.min(place, this.#limit, this.count - 1), true];
    this.#onMove();
    const section = this.#sections[this.at];
    if (this.showsAll) section?.scrollIntoView();
    else scrollTo(0, 0);
    const heading = section?.querySelector<HTMLElement>("h1, h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }

  show(): void {
    for (const [place, section] of this.#sections.entries()) {
      section.hidden = !this.showsAll && place !== this.at;
      for (const text of section.querySelectorAll<HTMLElement>(".to-conclusion"))
        text.hidden = !this.showsAll && !this.done[place] && !(place in this.#revealed);
    }
    this.buttons.foot.hidden = this.showsAll;
    this.buttons.show(this.#titles, this.done, this.at, this.#limit);
  }
}
