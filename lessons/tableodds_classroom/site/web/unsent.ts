// What a student does before Python has started is kept at once, so that leaving loses none of it.

import type { Output } from "../../built/scenes";
import type { Action } from "./engine";

export class Unsent {
  readonly #key: string;
  readonly #preview: Output[];
  #hasKept = false; // or else what is stored is another tab's

  constructor(key: string, preview: Output[]) {
    [this.#key, this.#preview] = [`tableodds unsent ${key}`, preview];
  }

  /** Returns the actions, and puts their text back into the preview's boxes. */
  take(): Action[] {
    let actions: Action[] = [];
    try {
      actions = JSON.parse(localStorage.getItem(this.#key) ?? "[]");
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
      if (actions.length) localStorage.setItem(this.#key, JSON.stringify(actions));
      else if (this.#hasKept) localStorage.removeItem(this.#key);
      this.#hasKept = actions.length > 0;
    } catch {
      // As above.
    }
  }
}
