// Three ways to show a notebook: with its code, as a plain page, and large for a projector.

import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Widget } from "@lumino/widgets";
import { fitPage } from "../../../tableodds_lessons/steps/zoom";
import type { Bar } from "./bar";

type View = "code" | "page" | "projector";

const TAGS = ["how-to-run", "projector"]; // of cells that only some views show

const hidden: Widget[] = []; // parts of Jupyter, which all open notebooks share

export class Views {
  readonly #panel: NotebookPanel;
  readonly #bare: boolean;
  readonly #code: HTMLElement;
  readonly #projector: HTMLElement;
  #view: View = "code";
  #before: View = "page";

  /** With `bare`, a plain page also goes without Jupyter's menus. */
  constructor(panel: NotebookPanel, bar: Bar, bare: boolean) {
    this.#panel = panel;
    this.#bare = bare;
    this.#code = bar.switch("", () => this.#choose(this.#view === "code" ? "page" : "code"));
    this.#projector = bar.switch("", () =>
      this.#choose(this.#view === "projector" ? this.#before : "projector"),
    );

    const { content } = panel;
    const guard = (event: Event) => {
      if (this.#view !== "code" && (event.target as Element).closest(".jp-MarkdownCell"))
        event.stopPropagation();
    };
    panel.node.addEventListener("dblclick", guard, true); // which would open the text's source
    // Jupyter would take a stray key for a command, and cut a cell that nobody can see. It would
    // also pull the focus off the buttons under a step.
    const keepFromJupyter = (event: Event) => {
      const target = event.target as Element;
      const isStray = event.type === "keydown" && this.#view !== "code" && content.node.contains(target);
      if (target.closest(".to-foot") || (isStray && !target.closest("section.to, input, textarea, select")))
        event.stopPropagation();
    };
    for (const type of ["keydown", "focusin", "mousedown"])
      panel.node.addEventListener(type, keepFromJupyter, true);
    // A resize may bring menus back. Only the notebook on show decides whether they stay.
    const refit = () => setTimeout(() => panel.isVisible && this.#view !== "code" && this.show(this.#view));
    addEventListener("resize", refit);
    const mark = () => {
      for (const cell of content.widgets) {
        const tags: string[] = cell.model.getMetadata("tags") ?? [];
        for (const tag of TAGS) cell.toggleClass(`to-tag-${tag}`, tags.includes(tag));
      }
    };
    content.modelContentChanged.connect(mark);
    mark();
    panel.disposed.connect(() => {
      removeEventListener("resize", refit);
      showJupyter();
    });
  }

  #choose(view: View): void {
    this.#before = this.#view;
    this.show(view);
    const address = new URL(location.href);
    address.searchParams.set("view", view);
    if (this.#bare) history.replaceState(null, "", address); // so that a reload keeps the view
  }

  show(view?: string): void {
    const panel = this.#panel;
    this.#view = view === "page" || view === "projector" ? view : "code";
    const [hasCode, isLarge] = [this.#view === "code", this.#view === "projector"];
    panel.toggleClass("to-no-code", !hasCode);
    panel.toggleClass("to-projector", isLarge);
    // Stray keys would otherwise add, change and delete cells that nobody can see.
    panel.content.node.toggleAttribute("data-lm-suppress-shortcuts", !hasCode);
    this.#code.textContent = hasCode ? "Hide code" : "Show code";
    this.#projector.textContent = isLarge ? "Leave projector" : "Projector";
    showJupyter();
    if (isLarge || (this.#bare && !hasCode)) hideJupyter(panel);
    this.#fit();
  }

  #fit(): void {
    const { node, content } = this.#panel;
    const boxes = content.widgets.filter((cell) => cell.model.type === "code");
    const isBoard = this.#view !== "code" && boxes.length === 1;
    fitPage(node, isBoard ? node.querySelector(".to-board") : null, this.#view === "projector");
  }

  /** A board is drawn a moment after its cell has run. */
  async fitWhenDrawn(): Promise<void> {
    for (let tries = 0; tries < 50 && !this.#panel.node.querySelector(".to-board"); tries++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    this.#fit();
  }
}

/** Hides what surrounds the notebook, at every level but that of the tabs. */
function hideJupyter(panel: NotebookPanel): void {
  const around: Widget[] = [panel.toolbar];
  for (let part: Widget = panel; part.parent; part = part.parent) {
    if (!part.parent.hasClass("lm-DockPanel"))
      around.push(...[...part.parent.children()].filter((other) => other !== part));
  }
  hidden.push(...around.filter((part) => !part.isHidden));
  for (const part of hidden) part.hide();
}

function showJupyter(): void {
  for (const part of hidden.splice(0)) if (!part.isDisposed) part.show();
}
