// Draws what a cell shows, and joins its widgets' views to Python.

import type { Model } from "../../../../widgets/tableodds_widgets/core/link";
import { type Script, withScript } from "../../../../widgets/tableodds_widgets/core/script";
import { hear, say } from "../../../../widgets/tableodds_widgets/core/words";
import { causeOf, make } from "../../../tableodds_lessons/work/web/make";
import type { Download, Output } from "../../built/scenes";

type Listener = Parameters<Model["on"]>[1];

export class Scripts {
  readonly #address: (name: string) => string;
  readonly #started = new Map<string, Promise<Script>>();
  #failures = 0;

  constructor(address: (name: string) => string) {
    this.#address = address;
  }

  /** Each script builds on those before it. A browser remembers a failed import by its address. */
  load(names: string[]): Promise<Script> {
    const [key, earlier] = [names.join(), names.slice(0, -1)];
    const start = async () => {
      const address = `${this.#address(names.at(-1) ?? "")}${"&".repeat(this.#failures)}`;
      const [module, base] = await Promise.all([
        import(address),
        earlier.length ? this.load(earlier) : undefined,
      ]);
      return withScript(module.default, base);
    };
    const started = this.#started.get(key) ?? start();
    this.#started.set(key, started);
    started.catch(() => this.#started.delete(key) && this.#failures++);
    return started;
  }
}

export class Slot {
  readonly element = make("div", { className: "to-output" });
  readonly #scripts: Scripts;
  readonly #send: (message: object) => void;
  #listeners: [string, Listener][] = [];
  #view = "";
  #unmount?: () => void;
  output: Output;

  constructor(output: Output, scripts: Scripts, send: (message: object) => void) {
    [this.output, this.#scripts, this.#send] = [output, scripts, send];
  }

  show(output: Output): void {
    this.output = output;
    hear(output.said);
    const { widget, html, text, kind, is_tried } = output;
    this.element.classList.toggle("to-task", typeof is_tried === "boolean");
    this.element.classList.toggle("to-tried", is_tried === true);
    if (widget && widget.view === this.#view) {
      this.#tell("change:scene");
      return;
    }
    this.clear();
    this.#view = widget?.view ?? "";
    if (widget) this.#mount(widget.view, widget.scripts);
    else if (html) this.element.append(make("div", { className: "to-drawn", innerHTML: html, tabIndex: 0 }));
    else this.element.append(make(kind ? "p" : "pre", { className: `to-${kind || "printed"}` }, text));
  }

  hand(download: Download, ticket?: string): void {
    this.#tell("msg:custom", { ...download, ticket });
  }

  /** This sends whatever has been typed. */
  clear(): void {
    this.#unmount?.();
    [this.#unmount, this.#listeners, this.#view] = [undefined, [], ""];
    this.element.replaceChildren();
  }

  #tell(event: string, message?: object): void {
    for (const [name, listener] of this.#listeners) if (name === event) listener(message as never);
  }

  async #mount(view: string, names: string[]): Promise<void> {
    const holder = make("div", {}, make("p", { className: "to-waiting" }, "Drawing…"));
    this.element.replaceChildren(holder);
    const get = (name: string) =>
      (this.output.widget as Record<string, unknown> | null)?.[name.replace(/^_/, "")];
    const on: Model["on"] = (event, listener) => void this.#listeners.push([event, listener]);
    try {
      const script = await this.#scripts.load(names);
      const drawn = script.views[view];
      if (!drawn) throw new Error("it has no view");
      if (holder.parentNode !== this.element) return;
      holder.replaceChildren();
      this.#unmount = script.mount({ get, on, send: this.#send } as Model, holder, drawn);
    } catch (error) {
      const again = make("button", { onclick: () => this.#mount(view, names) }, "Try again");
      holder.replaceChildren(
        make(
          "p",
          { className: "to-failed" },
          say("This could not be drawn ({causeOf}). ", { causeOf: causeOf(error) }),
          again,
        ),
      );
    }
  }
}
