// Each student's files and progress, in the browser's database. The site's pages share it.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import { copyDrive, driveOf } from "./drives";

export const WORK_FOLDER = "my-work/";
const VERSION = 1;

export interface Student {
  id: string;
  name: string;
  /** When they last worked here, in milliseconds. */
  at: number;
  /** Nobody else uses this computer, so there is no need to ask. */
  isAlone?: boolean;
  /** This work had no name, and a student has since taken a copy as theirs. */
  isClaimed?: boolean;
  /** They signed in to a live class. Their name is never offered, since it would open their work. */
  isInRoom?: boolean;
  /** Theirs is the drive that everybody here once shared. */
  hasCommonDrive?: boolean;
}

/** What the front page shows. The work itself is in the files. */
export interface Progress {
  at: string;
  done: string[];
  total: number;
}

export interface StoredFile {
  path: string;
  bytes: Uint8Array;
}

/** `before` is what the writer last saw there. Anything else is another tab's, and is kept. */
export interface Written extends StoredFile {
  before?: Uint8Array;
}

type Key = [student: string, name: string];

interface Schema extends DBSchema {
  students: { key: string; value: Student };
  files: { key: Key; value: StoredFile };
  progress: { key: Key; value: Progress };
}

type Change<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

/** Returns a name such as game.old-1.json, as the Python side does. */
export const copyName = (path: string, number: number, why = "old") =>
  path.replace(/(\.[^./]+)?$/, `.${why}-${number}$1`);

export const isCopy = (path: string) => /\.(old|clash)-\d+\.[^./]+$/.test(path);

export const same = (a: Uint8Array, b?: Uint8Array) =>
  a.length === b?.length && a.every((byte, place) => byte === b[place]);

const ownedBy = (student: string) => IDBKeyRange.bound([student], [student, []]);

export class Store {
  /** The path of the site's front page. Each site on a host keeps its own work. */
  readonly base: string;
  readonly #running = new Set<{ abort(): void }>();
  #opened?: Promise<IDBPDatabase<Schema>>;

  constructor(base: string) {
    this.base = base;
    // WebKit freezes a page for Back with its transactions open, and they block every later page.
    addEventListener("pagehide", (event) => event.persisted && this.#abort());
  }

  /** What is cut short gets its second try if the page comes back. */
  #abort(): void {
    for (const change of this.#running) {
      try {
        change.abort();
      } catch {
        // It is already ending.
      }
    }
  }

  /** A browser may drop the connection while a laptop sleeps, so a failure gets a second try. */
  async #use<T, Mode extends IDBTransactionMode>(
    mode: Mode,
    work: (change: Change<Mode>) => Promise<T>,
  ): Promise<T> {
    const attempt = async () => {
      this.#opened ??= openDB<Schema>(`tableodds ${this.base}`, VERSION, {
        upgrade(database) {
          database.createObjectStore("students", { keyPath: "id" });
          database.createObjectStore("files");
          database.createObjectStore("progress");
        },
        blocking: () => this.#close(),
      });
      const change = (await this.#opened).transaction(["students", "files", "progress"], mode);
      this.#running.add(change);
      const done = change.done.finally(() => this.#running.delete(change));
      return (await Promise.all([work(change), done]))[0];
    };
    return attempt().catch(() => {
      this.#close();
      return attempt();
    });
  }

  #close(): void {
    this.#opened?.then((database) => database.close()).catch(() => {}); // it never opened
    this.#opened = undefined;
  }

  everybody(): Promise<Student[]> {
    return this.#use("readonly", (change) => change.objectStore("students").getAll());
  }

  /** Returns those whose names are offered. */
  async students(): Promise<Student[]> {
    return (await this.everybody()).filter((each) => !each.isClaimed && !each.isInRoom);
  }

  erase(student: string): Promise<void> {
    return this.#use("readwrite", async (change) => {
      await change.objectStore("files").delete(ownedBy(student));
      await change.objectStore("progress").delete(ownedBy(student));
      await change.objectStore("students").delete(student);
    });
  }

  /** Where both have work on a lesson, the unnamed one becomes a copy that can be brought back. */
  async claim(unnamed: Student, student: Student): Promise<void> {
    const taken = new Set((await this.files(student.id)).map((file) => file.path));
    for (const { path, bytes } of await this.files(unnamed.id)) {
      let free = path;
      for (let number = 1; taken.has(free); number++) free = copyName(path, number);
      taken.add(free);
      await this.save(student, { path: free, bytes });
    }
    await copyDrive(driveOf(this.base, unnamed), driveOf(this.base, student), copyName);
    await this.enrol({ ...unnamed, isClaimed: true });
  }

  async enrol(student: Student): Promise<void> {
    await this.#use("readwrite", (change) => change.objectStore("students").put(student));
  }

  files(student: string): Promise<StoredFile[]> {
    return this.#use("readonly", (change) => change.objectStore("files").getAll(ownedBy(student)));
  }

  /** Python merges a file that is kept as a clash when the lesson next opens. */
  save(student: Student, { path, bytes, before }: Written): Promise<void> {
    return this.#use("readwrite", async (change) => {
      const [files, students] = [change.objectStore("files"), change.objectStore("students")];
      const theirs = (await files.get([student.id, path]))?.bytes;
      if (theirs && !same(theirs, before) && !same(theirs, bytes)) {
        let number = 1;
        while (await files.getKey([student.id, copyName(path, number, "clash")])) number++;
        const copy = copyName(path, number, "clash");
        await files.put({ path: copy, bytes: theirs }, [student.id, copy]);
      }
      await files.put({ path, bytes }, [student.id, path]);
      await students.put({ ...((await students.get(student.id)) ?? student), at: Date.now() });
    });
  }

  progress(student: string, page: string): Promise<Progress | undefined> {
    return this.#use("readonly", (change) => change.objectStore("progress").get([student, page]));
  }

  async note(student: string, page: string, progress: Progress): Promise<void> {
    await this.#use("readwrite", (change) => change.objectStore("progress").put(progress, [student, page]));
  }
}
