// What shows the room who is at this device. A shared one forgets it with the tab, or when left alone.

import { FORGETS_AFTER_MS } from "../../../tableodds_lessons/work/web/who";

export interface Pass {
  token: string;
  isOwn: boolean;
  at: number;
  /** Under which their work is kept in this browser. */
  key?: string;
  names?: string;
  /** The teacher's last call to a step that this device has followed. */
  call?: number;
  /** The test that was being sat when the room was last heard. */
  test?: number;
}

export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

export class Passes {
  readonly #key: string;

  constructor(root: URL) {
    this.#key = `tableodds room ${root.pathname}`;
  }

  get(): Pass | undefined {
    try {
      const stored = sessionStorage.getItem(this.#key) ?? localStorage.getItem(this.#key);
      const pass: Pass | null = JSON.parse(stored ?? "null");
      return pass && (pass.isOwn || Date.now() - pass.at < FORGETS_AFTER_MS) ? pass : undefined;
    } catch {
      return undefined; // with storage switched off, `keep` fails too, and that is reported
    }
  }

  keep(pass: Omit<Pass, "at">): void {
    (pass.isOwn ? sessionStorage : localStorage).removeItem(this.#key);
    (pass.isOwn ? localStorage : sessionStorage).setItem(
      this.#key,
      JSON.stringify({ ...pass, at: Date.now() }),
    );
  }

  /** Another tab may have signed somebody else in since, and their pass stays. */
  forget(token: string): void {
    for (const storage of [sessionStorage, localStorage]) {
      if (storage.getItem(this.#key)?.includes(token)) storage.removeItem(this.#key);
    }
  }
}
