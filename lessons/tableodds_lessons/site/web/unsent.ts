// What a student does before Python has started is kept for this tab, so that a reload loses none of it.

import type { Output } from "../../built/scenes";
import type { Action } from "./engine";

export class Unsent {
  readonly #key: string;
  readonly #preview: Output[];

  constructor(key: string, preview: Output[]) {
    [this.#key, this.#preview] = [`tableodds unsent ${key}`, preview];
  }

  /** Returns the actions, and puts their text back into the preview's boxes. */
  take(): Action[] {
    let actions: Action[] = [];
    try {
      actions = JSON.parse(sessionStorage.getItem(this.#key) ?? "[]");
    } catch {
      // With storage switched off, the page says that nothing is saved.
    }
    for (const { name, message } of actions) {
      const typed = this.#preview.find((output) => output.name === name)?.widget?.boxes.typed;
      if (typed && message.box) typed[message.box] = message.text ?? "";
    }
    return actions;
  }

  keep(outbox: Action[]): void {
    const actions = outbox.filter(({ name }) => this.#preview.some((output) => output.name === name));
    try {
      if (actions.length) sessionStorage.setItem(this.#key, JSON.stringify(actions));
      else sessionStorage.removeItem(this.#key);
    } catch {
      // As above.
    }
  }
}
