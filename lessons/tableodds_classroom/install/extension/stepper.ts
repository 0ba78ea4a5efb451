// Shows a lesson one step at a time. Python keeps the place, and marks what has been tried.

import type { Cell, CodeCell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { type Source, STEP_EVENT, type Step, stepsOf } from "../../../tableodds_lessons/steps/step_list";
import { Stepping } from "../../../tableodds_lessons/steps/stepping";
import type { Bar } from "./bar";
import { LivePace } from "./live_pace";

const FIRST_WITH_IDS = 5; // of the minor versions of a notebook. Before it, Jupyter makes ids up.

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
  readonly #stepping = new Stepping({
    moved: (place) => {
      this.#bar.say("");
      this.#keepPlace();
      this.#update();
      return this.#steps[place]?.cells[0]?.cell.node;
    },
    toTop: () => this.#panel.content.outerNode.scrollTo(0, 0),
  });
  readonly #switch: HTMLElement;
  #steps: Step<Part>[] = [];
  #line: HTMLElement | null = null;
  #opening?: string;
  readonly #live: LivePace;

  constructor(panel: NotebookPanel, bar: Bar) {
    this.#panel = panel;
    this.#bar = bar;
    const [{ content }, stepping] = [panel, this.#stepping];
    this.#live = new LivePace(panel, bar, (step) => stepping.go(step));
    this.#switch = bar.switch("Show all steps", () => this.#showAll(!stepping.showsAll));
    bar.add(stepping.buttons.list);
    content.outerNode.append(stepping.buttons.foot);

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
      if (isWalking && place === stepping.at + 1 && !stepping.showsAll) stepping.go(place);
    });
    this.#update();
  }

  #showAll(on: boolean): void {
    this.#stepping.showsAll = on;
    this.#tell({ do: "open_all", on });
    this.#update();
  }

  #keepPlace(): void {
    this.#tell({ do: "reach", step: this.#stepping.progress.at });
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
    if (isNew) this.#tell({ do: "open_all", on: this.#stepping.showsAll });
    if (isNew && this.#stepping.hasMoved) this.#keepPlace();
    else this.#stepping.resume(line.dataset.step ?? "");
    this.#bar.say(line.textContent);
  }

  #update(): void {
    const [{ content, model, node }, stepping] = [this.#panel, this.#stepping];
    // Fresh copy can bring steps to a notebook that had none.
    const isOn = hasSteps(this.#panel);
    node.classList.toggle("to-stepped", isOn);
    // A student's view has no button that shows every answer.
    const isStudents = node.matches(".to-no-code:not(.to-projector)") && !stepping.showsAll;
    this.#switch.hidden = !isOn || isStudents;
    if (!isOn) return;
    // Jupyter otherwise takes cells that are out of sight off the page, with their marks.
    if (content.notebookConfig.windowingMode !== "none")
      content.notebookConfig = { ...content.notebookConfig, windowingMode: "none" };
    this.#steps = stepsOf(
      content.widgets.map((cell) => ({
        cell,
        id: (model?.nbformatMinor ?? 0) >= FIRST_WITH_IDS ? cell.model.id : "",
        isText: cell.model.type === "markdown",
        source: cell.model.sharedModel.source,
      })),
    );
    stepping.steps = this.#steps;
    this.#resume();
    const { limit, revealed } = this.#live.read();
    stepping.pace(limit, revealed ?? []);
    stepping.done = this.#steps.map((step, place) => isDone(step, place <= stepping.at));
    // An error must not lie in a step that is out of sight.
    const hasFailed = node.dataset.tableodds === "failed";
    for (const [place, step] of this.#steps.entries()) {
      for (const part of step.cells) {
        const concludes = step.conclusion.includes(part);
        part.cell.node.classList.toggle("to-conclusion", concludes);
        part.cell.node.classList.toggle("to-away", !hasFailed && !stepping.shows(place, concludes));
      }
    }
    node.classList.toggle("to-all-steps", stepping.showsAll || hasFailed);
    this.#switch.ariaPressed = String(stepping.showsAll);
    stepping.showButtons();
    this.#live.note(stepping.progress.at, stepping.progress.done);
  }
}
