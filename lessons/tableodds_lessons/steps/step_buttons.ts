// A lesson's numbered steps in the bar, and Back and Next under the step on show.

import { say } from "../../../widgets/tableodds_widgets/core/words";
import { make } from "../work/web/make";
import "./step_buttons.css";

export interface Named {
  id: string;
  title: string;
}

export class StepButtons {
  readonly list = make("nav", { className: "to-step-list", ariaLabel: "Steps" });
  readonly foot = make("div", { className: "to-foot" });
  readonly #go: (place: number) => void;
  readonly #back = make("button", { textContent: "Back" });
  readonly #next = make("button", {});
  readonly #count = make("span", { role: "status" });
  #shown = "";

  constructor(go: (place: number) => void) {
    this.#go = go;
    this.foot.append(this.#back, this.#count, this.#next);
    this.foot.setAttribute("data-lm-suppress-shortcuts", "true");
  }

  /** In a live class, the steps after `limit` are shut. */
  show(steps: Named[], done: boolean[], at: number, limit: number): void {
    const titles = steps.map(({ title }) => title);
    const shown = JSON.stringify([titles, done, at, limit]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    while (this.list.childElementCount > titles.length) this.list.lastElementChild?.remove();
    for (const [place, title] of titles.entries()) {
      const button = this.list.children[place] ?? this.list.appendChild(make("button", {}));
      Object.assign(button, {
        textContent: place + 1,
        title,
        className: done[place] ? "done" : "",
        ariaLabel: say("Step {number}: {title}{which}", {
          number: place + 1,
          title,
          which: done[place] ? " (done)" : "",
        }),
        disabled: place > limit,
        ariaCurrent: place === at ? "step" : null,
        onclick: () => this.#go(place),
      });
    }
    // On a phone the steps are in a row that scrolls.
    const current = this.list.children[at] as HTMLElement | undefined;
    if (current)
      this.list.scrollLeft = current.offsetLeft - (this.list.clientWidth - current.offsetWidth) / 2;
    // A double click must not skip a step unseen.
    const goTo = (place: number) => (event: MouseEvent) => event.detail < 2 && this.#go(place);
    this.#count.textContent = say("Step {number} of {count}{which}", {
      number: at + 1,
      count: titles.length,
      which: done[at] ? ": done" : "",
    });
    Object.assign(this.#back, { hidden: at === 0, onclick: goTo(at - 1) });
    Object.assign(this.#next, {
      textContent: at >= limit ? "Wait here for your class" : done[at] ? "Next step" : "Skip for now",
      className: done[at] && at < limit ? "main" : "",
      disabled: at >= limit,
      hidden: at === titles.length - 1,
      onclick: goTo(at + 1),
    });
  }
}
