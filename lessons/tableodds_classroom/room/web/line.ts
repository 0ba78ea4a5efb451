// A socket to the room, which opens again by itself. Each request gets a reply, or fails.

import { hear } from "../../../../widgets/tableodds_widgets/core/words";
import { causeOf } from "../../../tableodds_lessons/work/web/make";

const SIGNED_OUT = 4401;
const PATIENCE_MS = 20_000; // a dropped link often says nothing, so silence counts as a drop
const PING_MS = 10_000;
const LONGEST_PAUSE_MS = 4000;

/** With `again`, the same request may work later. */
export class Refusal extends Error {
  readonly again: boolean;

  constructor(message: string, again: boolean) {
    super(message);
    this.again = again;
  }
}

export interface Listener {
  opened(): unknown;
  heard(news: { is: string }): void;
  /** `why` is empty unless the room gave a reason. */
  dropped(why: string): void;
  signedOut?(why: string): void;
}

const NO_ROOM = "The room cannot be reached. Check the Wi-Fi, and try again.";

export class Line {
  readonly #address: string;
  readonly #protocols: string[];
  readonly #listener: Listener;
  readonly #waiting = new Map<number, (reply: { error?: string; again?: boolean }) => void>();
  #socket?: WebSocket;
  #sent = 0;
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(address: URL, listener: Listener, token?: string) {
    this.#address = address.href.replace(/^http/, "ws");
    [this.#listener, this.#protocols] = [listener, token ? ["tableodds-1", token] : []];
    this.#connect();
    setInterval(() => this.isOpen && this.ask({ do: "ping" }).catch(() => {}), PING_MS);
    addEventListener("offline", () => this.#drop(""));
    addEventListener("online", () => this.isOpen || this.#connect());
  }

  get isOpen(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  ask<Reply>(request: object): Promise<Reply> {
    if (!this.isOpen) return Promise.reject(new Refusal(NO_ROOM, true));
    const n = ++this.#sent;
    const timer = setTimeout(() => this.#drop(""), PATIENCE_MS);
    this.#socket?.send(JSON.stringify({ n, ...request }));
    return new Promise((done, fail) =>
      this.#waiting.set(n, (reply) => {
        clearTimeout(timer);
        this.#waiting.delete(n);
        if (reply.error) fail(new Refusal(reply.error, Boolean(reply.again)));
        else done(reply as Reply);
      }),
    );
  }

  close(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    for (const answer of this.#waiting.values()) answer({ error: NO_ROOM, again: true });
  }

  #connect(): void {
    this.close();
    const socket = new WebSocket(this.#address, this.#protocols);
    [this.#socket, this.#timer] = [socket, setTimeout(() => this.#drop(""), PATIENCE_MS)];
    socket.onopen = async () => {
      clearTimeout(this.#timer);
      try {
        await this.#listener.opened();
        this.#failures = 0;
      } catch (error) {
        if (socket === this.#socket) this.#drop(causeOf(error));
      }
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      hear(message.said, message.words);
      if (message.is) this.#listener.heard(message);
      else this.#waiting.get(message.n)?.(message);
    };
    socket.onclose = ({ code, reason }) =>
      code === SIGNED_OUT ? this.#listener.signedOut?.(reason) : this.#drop(reason);
  }

  /** The pause is uneven, so that a whole class does not come back in one instant. */
  #drop(why: string): void {
    this.close();
    const pause = Math.min(500 * 2 ** this.#failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#connect(), pause);
    this.#listener.dropped(why);
  }
}
