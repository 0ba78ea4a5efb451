// The row of buttons above a lesson, and its line for news.

import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Widget } from "@lumino/widgets";
import { causeOf, make } from "../../../tableodds_lessons/work/web/make";

export class Bar {
  readonly #news = make("span", { className: "to-news", role: "status" });
  readonly #problem = make("span", { className: "to-problem", role: "alert" });
  readonly #lasting = make("span", { className: "to-problem", role: "alert" });
  #working = false;

  constructor(panel: NotebookPanel, holder: Widget) {
    const row = make("div", { className: "to-bar", role: "group", ariaLabel: "This page" });
    row.append(this.#news, this.#problem, this.#lasting);
    row.setAttribute("data-lm-suppress-shortcuts", "true"); // or Enter would not press a button
    holder.addClass("to-bar-holder");
    holder.node.append(row);
    panel.contentHeader.addWidget(holder);
    // Jupyter lays out by minimum sizes, and the row wraps on a narrow screen.
    new ResizeObserver(() => {
      holder.node.style.minHeight = `${row.offsetHeight}px`;
      panel.contentHeader.fit();
    }).observe(row);
  }

  say(text: string): void {
    this.#news.textContent = text;
  }

  warn(text: string): void {
    this.#problem.textContent = text;
  }

  /** A problem with Python or with saving stays, whatever is pressed next. */
  warnForGood(text: string): void {
    this.#lasting.textContent = text;
  }

  /** Takes back what was said, unless there has been other news since. */
  unsay(text: string): void {
    if (this.#news.textContent === text) this.say("");
  }

  add(part: HTMLElement): void {
    this.#news.before(part);
  }

  link(label: string, href: string, className = ""): void {
    this.add(make("a", { textContent: label, href, className }));
  }

  switch(label: string, onclick: (event: MouseEvent) => void): HTMLButtonElement {
    const button = make("button", { textContent: label, onclick });
    this.add(button);
    return button;
  }

  /** A second press, while the first is at work, does nothing. */
  button(label: string, work: () => Promise<void>): HTMLButtonElement {
    return this.switch(label, async (event) => {
      if (this.#working || event.detail > 1) return;
      this.#working = true;
      await this.attempt(work);
      this.#working = false;
    });
  }

  async attempt(work: () => Promise<void>): Promise<void> {
    this.warn("");
    try {
      await work();
    } catch (error) {
      this.say("");
      this.warn(causeOf(error));
    }
  }
}
