// In a live class, a notebook follows the teacher's pace, and tells the room where the student is.

import type { NotebookPanel } from "@jupyterlab/notebook";
import type { NotebookPace } from "../../../tableodds_lessons/built/scenes";
import { STEP_EVENT } from "../../../tableodds_lessons/steps/step_list";
import { make } from "../../../tableodds_lessons/work/web/make";
import type { Bar } from "./bar";

export class LivePace {
  readonly #panel: NotebookPanel;
  readonly #go: (step: number) => void;
  readonly #label = make("b", { className: "to-live-state", role: "status" });
  readonly #switch: HTMLElement;
  #form: HTMLElement | null = null;
  #call = 0;
  #noted = "";

  constructor(panel: NotebookPanel, bar: Bar, go: (step: number) => void) {
    [this.#panel, this.#go] = [panel, go];
    this.#switch = bar.switch("Live class", () =>
      this.#showForm(panel.node.classList.toggle("to-shows-live")),
    );
    this.#switch.hidden = true;
    bar.add(this.#label);
  }

  /** The form is in the set-up cell, which a student's view hides. */
  #showForm(on: boolean): void {
    const fold = this.#panel.node.querySelector<HTMLDetailsElement>(".to-live details");
    this.#switch.ariaPressed = String(on);
    if (fold) fold.open = on;
    if (on) fold?.scrollIntoView({ block: "nearest" });
  }

  read(): Partial<NotebookPace> {
    const form = this.#panel.node.querySelector<HTMLElement>(".to-live [data-pace]");
    const pace: Partial<NotebookPace> = JSON.parse(form?.dataset.pace ?? "{}");
    this.#switch.hidden = !form;
    if (form !== this.#form || !pace.label) this.#noted = "";
    this.#form = pace.label ? form : null;
    if (this.#label.textContent !== (pace.label ?? "")) this.#label.textContent = pace.label ?? "";
    this.#panel.content.node.inert = Boolean(pace.is_paused);
    if (pace.call && pace.call !== this.#call) {
      this.#call = pace.call;
      setTimeout(() => this.#go(pace.step ?? 0));
    }
    return pace;
  }

  note(step: string, done: string[]): void {
    if (!this.#form || this.#noted === JSON.stringify([step, done])) return;
    this.#noted = JSON.stringify([step, done]);
    this.#form.dispatchEvent(new CustomEvent(STEP_EVENT, { detail: { do: "note", step, done } }));
  }
}
