// Python's working folder, and which files in it have been written. Deleting one deletes no stored copy.

import type { StoredFile } from "../../../tableodds_lessons/work/web/store";

const HOME = "/lessons";

/** The part of Emscripten's file system that we use. */
export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  trackingDelegate: {
    onWriteToFile?: (path?: string) => void;
    onMovePath?: (from: string, to: string) => void;
  };
}

export class Folder {
  readonly #FS: FileSystem;
  readonly #touched = new Set<string>();
  #isCopying = false;

  constructor(FS: unknown, onTouch = () => {}) {
    this.#FS = FS as FileSystem;
    const touch = (full?: string) => {
      if (this.#isCopying || !full?.startsWith(`${HOME}/`) || full.includes("__pycache__")) return;
      if (!this.#touched.size) onTouch();
      this.#touched.add(full);
    };
    this.#FS.mkdirTree(HOME);
    this.#FS.chdir(HOME);
    this.#FS.trackingDelegate.onWriteToFile = touch;
    this.#FS.trackingDelegate.onMovePath = (_, to) => touch(to);
  }

  put(files: StoredFile[]): void {
    this.#isCopying = true;
    for (const { path, bytes } of files) {
      this.#FS.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
      this.#FS.writeFile(`${HOME}/${path}`, bytes);
    }
    this.#isCopying = false;
  }

  /** Returns what Python has written since the last time, but for drafts that it has moved. */
  take(): StoredFile[] {
    const written = [...this.#touched].filter((full) => this.#FS.analyzePath(full).exists);
    this.#touched.clear();
    return written.map((full) => ({ path: full.slice(HOME.length + 1), bytes: this.#FS.readFile(full) }));
  }
}
