// Undo and redo, over whole copies of a lesson. It knows no page, so a unit test can drive it.

const MOST_KEPT = 300;
export const SAME_BURST_MS = 1500;

export class History {
  readonly #back: string[] = [];
  readonly #forward: string[] = [];
  #last?: { source: unknown; at: number };

  can(back: boolean): boolean {
    return (back ? this.#back : this.#forward).length > 0;
  }

  /** Typing on in one box, which is then the `source`, is undone as one change. */
  note(before: string, source: unknown, now: number): void {
    const goesOn = source && source === this.#last?.source && now - this.#last.at < SAME_BURST_MS;
    if (!goesOn) this.#back.push(before);
    this.#back.splice(0, this.#back.length - MOST_KEPT);
    this.#forward.length = 0;
    this.#last = { source, at: now };
  }

  go(back: boolean, present: string): string | undefined {
    const [from, to] = back ? [this.#back, this.#forward] : [this.#forward, this.#back];
    this.#last = undefined;
    if (from.length) to.push(present);
    return from.pop();
  }
}
