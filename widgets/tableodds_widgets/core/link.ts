// One view's line to its widget in Python. It knows no page, so a unit test can drive it.

import type { Boxes, Download } from "../built/scenes";
import type { Said } from "./words";

/** The part of anywidget's model that we use. Any host can supply one. */
export interface Model {
  get(name: "scene"): unknown;
  get(name: "_boxes"): Boxes;
  get(name: "_said"): Said | undefined;
  get(name: "_scripts"): string[];
  get(name: "_dom_classes"): string[] | undefined;
  get(name: "error" | "_answered" | "_view"): string;
  on(event: string, listener: (message: Download & { ticket: string }) => void): void;
  send(message: object): void;
}

export const TYPING_DELAY_MS = 300;

export class Link {
  readonly #model: Model;
  readonly #name = `${Math.random().toString(36).slice(2)} `;
  readonly #drafts = new Map<string, string>();
  readonly #unsent = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sent = 0;
  #answered = 0;

  constructor(model: Model) {
    this.#model = model;
  }

  /** Whether Python has yet to answer something that this view sent. */
  get busy(): boolean {
    return this.#answered < this.#sent;
  }

  owns(ticket: string): boolean {
    return ticket.startsWith(this.#name);
  }

  /** Call this when the model changes. Once Python has all that was typed, its text counts. */
  update(): void {
    const ticket = this.#model.get("_answered");
    if (this.owns(ticket)) this.#answered = Number(ticket.slice(this.#name.length));
    if (!this.busy && !this.#unsent.size) this.#drafts.clear();
  }

  send(action: object): void {
    this.flush();
    this.#post(action);
  }

  text(box: string): string | undefined {
    return this.#drafts.get(box) ?? this.#model.get("_boxes").typed[box];
  }

  longest(box: string): number | undefined {
    return this.#model.get("_boxes").longest[box];
  }

  write(box: string, text: string): void {
    this.#drafts.set(box, text);
    this.#unsent.add(box);
    this.#timer ??= setTimeout(() => this.flush(), TYPING_DELAY_MS);
  }

  /** Asks for what another tab has saved, before anything is typed over it. */
  catchUp(): void {
    if (!Object.keys(this.#model.get("_boxes").longest).length) return;
    try {
      this.#model.send({ do: "catch_up" });
    } catch {
      // Its kernel has gone, which the next click will show.
    }
  }

  /** Sends what has been typed, and says whether there was any. */
  flush(): boolean {
    const hadText = this.#unsent.size > 0;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const box of this.#unsent) this.#post({ do: "write", box, text: this.#drafts.get(box) });
    this.#unsent.clear();
    return hadText;
  }

  #post(action: object): void {
    this.#sent += 1;
    this.#model.send({ ...action, ticket: `${this.#name}${this.#sent}` });
  }
}
