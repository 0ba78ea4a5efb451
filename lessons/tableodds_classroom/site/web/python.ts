// The page's end of its worker.

import type { Outcome, Reply, Request } from "./worker";

export class Python {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, [(outcome?: Outcome) => void, (error: Error) => void]>();
  #asked = 0;
  #failure?: Error;

  constructor(address: string, onProgress: (share: number) => void) {
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("share" in data) return onProgress(data.share);
      const [resolve, reject] = this.#waiting.get(data.id) ?? [];
      this.#waiting.delete(data.id);
      if (data.problem === undefined) resolve?.(data.outcome);
      else reject?.(new Error(data.problem));
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error(event.message || "its script did not arrive"));
    };
  }

  ask(request: Request): Promise<Outcome | undefined> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#asked, [resolve, reject]);
      this.#worker.postMessage({ id: this.#asked, request });
    });
  }

  /** This ends any loop. It needs no shared memory, which plain HTTP does not get. */
  end(why: Error): void {
    this.#failure = why;
    this.#worker.terminate();
    for (const [, reject] of this.#waiting.values()) reject(why);
    this.#waiting.clear();
  }
}
