// Keeps Python's copy of a student's work and the stored one in step. The page holds a copy too,
// so that Stop loses nothing even in a browser that stores nothing.

import { notReading, notSaving } from "../../../tableodds_lessons/work/web/make";
import {
  type Store,
  type StoredFile,
  type Student,
  same,
  WORK_FOLDER,
} from "../../../tableodds_lessons/work/web/store";

const stemOf = (path: string) => path.replace(/(\.edition-\d+)?(\.(old|clash)-\d+)*\.[^./]+$/, "");

/** Under its own name, a file could still say that it is work on another lesson. */
function claimsAnother({ path, bytes }: StoredFile): boolean {
  try {
    const { format, lesson } = JSON.parse(new TextDecoder().decode(bytes));
    return format === "tableodds work" && WORK_FOLDER + lesson !== stemOf(path);
  } catch {
    return false; // a damaged copy, which is kept and never sent
  }
}

export class WorkFiles {
  readonly #stems: string[];
  readonly #store: Store;
  readonly #onSaved: (written: StoredFile[]) => void;
  readonly #held = new Map<string, Uint8Array>();
  readonly #stored = new Map<string, Uint8Array>(); // as last seen
  readonly #unsaved = new Set<string>();
  #unsent = new Set<string>();
  #reading = "";
  #saving = "";
  student: Student;

  /** Python gets only the files of `own`, and their copies. With none, as for handing in, it gets all. */
  constructor(store: Store, student: Student, own: string[], onSaved: (written: StoredFile[]) => void) {
    [this.#store, this.#onSaved, this.#stems] = [store, onSaved, own.map(stemOf)];
    this.student = student;
  }

  #isOwn(path: string): boolean {
    return !this.#stems.length || this.#stems.includes(stemOf(path));
  }

  get problem(): string {
    return this.#saving || this.#reading;
  }

  get isSaved(): boolean {
    return !this.#unsaved.size;
  }

  has(path: string): boolean {
    return this.#held.has(path);
  }

  at(paths: string[]): StoredFile[] {
    return [...this.#held].filter(([path]) => paths.includes(path)).map(([path, bytes]) => ({ path, bytes }));
  }

  /** Takes in what another tab has saved. Python merges it. */
  async read(): Promise<void> {
    try {
      for (const { path, bytes } of await this.#store.files(this.student.id)) {
        if (!this.#isOwn(path) || same(bytes, this.#stored.get(path)) || this.#unsaved.has(path)) continue;
        this.#stored.set(path, bytes);
        this.#held.set(path, bytes);
        this.#unsent.add(path);
      }
      this.#reading = "";
    } catch (error) {
      this.#reading = this.#stored.size ? notReading(error) : notSaving(error);
    }
  }

  /** Returns the files that Python has not been given. */
  fresh(): StoredFile[] {
    const files = [...this.#held].filter(([path]) => this.#unsent.has(path));
    this.#unsent.clear();
    return files.map(([path, bytes]) => ({ path, bytes }));
  }

  resend(): void {
    this.#unsent = new Set(this.#held.keys());
  }

  /** A file that could not be saved is tried again each time. */
  async save(written: StoredFile[]): Promise<void> {
    const mayKeep = (file: StoredFile) =>
      file.path.startsWith(WORK_FOLDER) &&
      this.#isOwn(file.path) &&
      !(this.#stems.length && claimsAnother(file));
    for (const { path, bytes } of written.filter(mayKeep)) {
      this.#held.set(path, bytes);
      this.#unsaved.add(path);
    }
    try {
      for (const [path, bytes] of [...this.#held].filter(([each]) => this.#unsaved.has(each))) {
        await this.#store.save(this.student, { path, bytes, before: this.#stored.get(path) });
        this.#stored.set(path, bytes);
        this.#unsaved.delete(path);
      }
      this.#saving = "";
    } catch (error) {
      this.#saving = notSaving(error);
    }
    if (written.length) this.#onSaved(written);
  }
}
