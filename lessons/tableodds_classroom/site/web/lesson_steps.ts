// The steps of the student's page, each with an address of its own.

import { showClassResults } from "../../../tableodds_lessons/steps/class_results";
import { Stepping } from "../../../tableodds_lessons/steps/stepping";

const sections = () => [...document.querySelectorAll<HTMLElement>(".to-lesson-step")];
const linked = () => (/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) - 1 : -1);

export class LessonSteps extends Stepping {
  #results: Record<string, string> = {};

  constructor(onMove: () => void) {
    const moved = (place: number) => {
      // So that the browser's Back goes a step back.
      if (linked() !== place) history.pushState(null, "", `#${place + 1}`);
      onMove();
      return sections()[place];
    };
    super({ moved, toTop: () => scrollTo(0, 0) });
    this.steps = sections().map(({ dataset }) => ({ id: dataset.id ?? "", title: dataset.title ?? "" }));
    this.recall({ done: [] });
    this.showsAll ||= this.steps.length === 1;
    const step = this.steps[linked()];
    if (step) super.resume(step.id);
    this.hasMoved = Boolean(step);
    addEventListener("popstate", () => this.steps[linked()] && this.go(linked()));
  }

  resume(stored: string): void {
    super.resume(stored);
    if (this.steps.length > 1) history.replaceState(null, "", `#${this.at + 1}`);
  }

  /** Each step that is revealed comes with what the class did there. */
  follow(limit: number | undefined, results: Record<string, string>): void {
    for (const [place, section] of sections().entries())
      if (results[place] !== this.#results[place]) showClassResults(section, results[place]);
    this.#results = results;
    this.pace(limit, Object.keys(results).map(Number));
    this.show();
  }

  show(): void {
    for (const [place, section] of sections().entries()) {
      section.hidden = !this.shows(place);
      for (const text of section.querySelectorAll<HTMLElement>(".to-conclusion"))
        text.hidden = !this.shows(place, true);
    }
    this.buttons.foot.hidden = this.showsAll;
    this.showButtons();
  }
}
