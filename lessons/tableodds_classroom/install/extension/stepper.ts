// Shows a lesson one step at a time. Python keeps the place, and marks what has been tried.

import type { Cell, CodeCell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { StepButtons } from "../../../tableodds_lessons/steps/step_buttons";
import { type Source, STEP_EVENT, type Step, stepsOf } from "../../../tableodds_lessons/steps/step_list";
import { make } from "../../../tableodds_lessons/work/web/make";
import type { Bar } from "./bar";
import { LivePace } from "./live_pace";

type Part = Source & { cell: Cell };

export const hasSteps = (panel: NotebookPanel) => panel.model?.getMetadata("tableodds")?.steps === true;

/** The class's grid is for the projector, so no student waits for it. */
function isDone({ cells }: Step<Part>, isReached: boolean): boolean {
  const own = cells.filter(({ cell }) => !cell.hasClass("to-tag-projector"));
  const tasks = own.flatMap(({ cell }) => [...cell.node.querySelectorAll(".to-task")]);
  const hasRun = own.every(({ cell, isText }) => isText || (cell as CodeCell).model.executionCount);
  return tasks.length ? tasks.every((task) => task.classList.contains("to-tried")) : hasRun && isReached;
}

export class Stepper {
  readonly #panel: NotebookPanel;
  readonly #bar: Bar;
  readonly #buttons = new StepButtons((place) => this.#go(place));
  readonly #switch: HTMLElement;
  #steps: Step<Part>[] = [];
  #at = 0;
  #hasMoved = false;
  #showsAll = new URLSearchParams(location.search).get("steps") === "all";
  #line: HTMLElement | null = null;
  #opening?: string;
  readonly #live: LivePace;

  constructor(panel: NotebookPanel, bar: Bar) {
    this.#panel = panel;
    this.#bar = bar;
    const { content } = panel;
    this.#live = new LivePace(panel, bar, (step) => this.#go(step));
    this.#switch = bar.switch("Show all steps", () => this.#showAll(!this.#showsAll));
    bar.add(this.#buttons.list);
    content.outerNode.append(this.#buttons.foot);

    let isDue = false;
    const soon = () => {
      if (isDue) return;
      isDue = true;
      setTimeout(() => {
        isDue = false;
        if (!panel.isDisposed) this.#update();
      });
    };
    const attributeFilter = ["class", "data-opening", "data-pace", "data-tableodds"];
    new MutationObserver(soon).observe(panel.node, { subtree: true, childList: true, attributeFilter });
    // With the code on show, Shift + Enter walks on into the next step.
    let isWalking = false;
    const follow = (event: KeyboardEvent) => {
      isWalking = event.type === "keydown" && event.shiftKey && event.key === "Enter";
    };
    for (const type of ["keydown", "keyup"] as const) panel.node.addEventListener(type, follow, true);
    content.activeCellChanged.connect((_, active) => {
      const place = this.#steps.findIndex((step) => step.cells.some(({ cell }) => cell === active));
      if (isWalking && place === this.#at + 1 && !this.#showsAll) this.#go(place);
    });
    this.#update();
  }

  #go(place: number): void {
    [this.#at, this.#hasMoved] = [place, true];
    this.#bar.say("");
    this.#keepPlace();
    this.#update();
    const first = this.#steps[place]?.cells[0]?.cell.node;
    if (this.#showsAll) first?.scrollIntoView();
    else this.#panel.content.outerNode.scrollTop = 0;
    const heading = first?.querySelector<HTMLElement>("h1, h2") ?? make("p", {});
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }

  #showAll(on: boolean): void {
    this.#showsAll = on;
    this.#tell({ do: "open_all", on });
    this.#update();
  }

  #keepPlace(): void {
    this.#tell({ do: "reach", step: this.#steps[this.#at]?.title ?? "" });
  }

  #tell(action: object): void {
    this.#line?.dispatchEvent(new CustomEvent(STEP_EVENT, { detail: action }));
  }

  /** Takes up the stored place when work is opened, but not when another tab moves on in it. */
  #resume(): void {
    const line = this.#panel.node.querySelector<HTMLElement>(".to-ready [data-opening]");
    const isNew = line !== this.#line;
    if (!line || (!isNew && line.dataset.opening === this.#opening)) return;
    [this.#line, this.#opening] = [line, line.dataset.opening];
    if (isNew) this.#tell({ do: "open_all", on: this.#showsAll });
    const stored = this.#steps.findIndex((step) => step.title === line.dataset.step);
    if (isNew && this.#hasMoved) this.#keepPlace();
    else this.#at = Math.max(stored, 0);
    this.#bar.say(line.textContent);
  }

  #update(): void {
    const { content, node } = this.#panel;
    // Fresh copy can bring steps to a notebook that had none.
    const isOn = hasSteps(this.#panel);
    node.classList.toggle("to-stepped", isOn);
    // A student's view has no button that shows every answer.
    const isStudents = node.matches(".to-no-code:not(.to-projector)") && !this.#showsAll;
    this.#switch.hidden = !isOn || isStudents;
    if (!isOn) return;
    // Jupyter otherwise takes cells that are out of sight off the page, with their marks.
    if (content.notebookConfig.windowingMode !== "none")
      content.notebookConfig = { ...content.notebookConfig, windowingMode: "none" };
    this.#steps = stepsOf(
      content.widgets.map((cell) => ({
        cell,
        isText: cell.model.type === "markdown",
        source: cell.model.sharedModel.source,
      })),
    );
    this.#resume();
    const { limit, revealed } = this.#live.read();
    this.#at = Math.min(this.#at, limit);
    const at = Math.min(this.#at, this.#steps.length - 1); // cells come and go while a file loads
    // An error must not lie in a step that is out of sight.
    const showsAll = this.#showsAll || node.dataset.tableodds === "failed";
    const done = this.#steps.map((step, place) => isDone(step, place <= at));
    for (const [place, step] of this.#steps.entries()) {
      for (const part of step.cells) {
        const concludes = step.conclusion.includes(part);
        const isAway =
          !showsAll && (place !== at || (concludes && !done[place] && !revealed.includes(place)));
        part.cell.node.classList.toggle("to-conclusion", concludes);
        part.cell.node.classList.toggle("to-away", isAway);
      }
    }
    node.classList.toggle("to-all-steps", showsAll);
    this.#switch.ariaPressed = String(this.#showsAll);
    const titles = this.#steps.map((step) => step.title);
    this.#buttons.show(titles, done, at, limit);
    this.#live.note(
      titles[at] ?? "",
      titles.filter((_, place) => done[place]),
    );
  }
}
