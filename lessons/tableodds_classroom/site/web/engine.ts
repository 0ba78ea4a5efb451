// Decides what Python does next. A student's action comes first. A cell runs only when its step is
// near and its packages have arrived, so neither a download nor a slow step holds up a click.

import { say } from "../../../../widgets/tableodds_widgets/core/words";
import { causeOf } from "../../../tableodds_lessons/work/web/make";
import type { StoredFile } from "../../../tableodds_lessons/work/web/store";
import type { Download, Output } from "../../built/scenes";
import type { Cell, Plan } from "./plan";
import { Python } from "./python";
import type { WorkFiles } from "./work_files";
import type { Job } from "./worker";

export interface Action {
  name: string;
  message: { do?: string; ticket?: string; box?: string; text?: string };
}

export interface Listener {
  /** A cell has just run, or `action` has been answered. */
  show(outputs: Output[], download: Download | null, action?: Action): void;
  /** The engine's state has changed. */
  update(): void;
  forget(): void;
}

export class Engine {
  readonly #plan: Plan;
  readonly #root: string;
  readonly #listener: Listener;
  readonly #fetched = new Map<string, boolean>(); // false while it is on its way
  #python!: Python;
  #files?: WorkFiles;
  #data: StoredFile[] = [];
  #wanted: Cell[] = [];
  #isPumping = false;
  outbox: Action[] = [];
  ran = new Set<number>();
  isReady = false;
  share = 0;
  /** Why Python, or a package, is not to be had. */
  problem = "";
  /** When the job in hand began. */
  busySince?: number;

  constructor(plan: Plan, root: string, listener: Listener) {
    [this.#plan, this.#root, this.#listener] = [plan, root, listener];
    this.#start();
  }

  async #start(): Promise<void> {
    [this.isReady, this.problem, this.share, this.ran] = [false, "", 0, new Set()];
    this.#fetched.clear();
    this.#files?.resend();
    const { manifest, scripts, data } = this.#plan;
    let python: Python | undefined;
    try {
      python = this.#python = new Python(new URL(scripts.worker ?? "", this.#root).href, (share) => {
        this.share = share;
        this.#listener.update();
      });
      const files = Promise.all(Object.entries(data).map((entry) => this.#dataFile(...entry)));
      [this.#data] = await Promise.all([files, python.ask({ do: "start", root: this.#root, manifest })]);
      this.isReady = true;
    } catch (error) {
      if (python !== this.#python) return;
      this.problem = say(
        "Python could not start ({causeOf}). Check the connection. If it fails again, try a newer browser.",
        { causeOf: causeOf(error) },
      );
    }
    await null; // a failure may come before the page has this engine
    this.#pump();
  }

  async #dataFile(path: string, address: string): Promise<StoredFile> {
    const reply = await fetch(new URL(address, this.#root));
    if (!reply.ok) throw new Error(say("{path} is missing from the site", { path }));
    return { path, bytes: new Uint8Array(await reply.arrayBuffer()) };
  }

  /** Nothing runs until it is known whose work this is. */
  open(files: WorkFiles): void {
    this.#files = files;
    this.#pump();
  }

  want(cells: Cell[]): void {
    this.#wanted = cells;
    this.#pump();
  }

  send(action: Action): void {
    this.outbox.push(action);
    this.#pump();
  }

  /** Ends what Python is doing, and starts it again on the saved work. Only typing is sent again. */
  stop(): void {
    if (this.ran.size) {
      this.isReady = false;
      this.#listener.forget();
      this.outbox = this.outbox.filter(({ message }) => message.do === "write");
    }
    this.#python?.end(new Error("stopped"));
    this.#start();
    this.#listener.update();
  }

  retry(): void {
    this.problem = "";
    if (this.isReady) this.#pump();
    else this.stop();
  }

  fetch(names: string[]): void {
    const python = this.#python;
    for (const name of names.filter((each) => this.isReady && !this.problem && !this.#fetched.has(each))) {
      this.#fetched.set(name, false);
      const settle = (error?: unknown) => {
        if (python !== this.#python) return;
        if (error) this.#fetched.delete(name);
        else this.#fetched.set(name, true);
        if (error)
          this.problem = say("A part of this lesson did not arrive ({causeOf}). Check the connection.", {
            causeOf: causeOf(error),
          });
        this.#pump();
      };
      python.ask({ do: "fetch", names: [name] }).then(() => settle(), settle);
    }
  }

  #next(): Job | undefined {
    const [action] = this.outbox;
    if (action && this.ran.has(Number.parseInt(action.name, 10))) {
      return { do: "act", name: action.name, message: JSON.stringify(action.message) };
    }
    const cell = this.#wanted.find(({ number }) => !this.ran.has(number));
    this.fetch(cell?.needs ?? []);
    if (cell?.needs.every((name) => this.#fetched.get(name)))
      return { do: "run", cell: cell.number, source: cell.source };
  }

  async #pump(): Promise<void> {
    if (this.#isPumping) return;
    this.#isPumping = true;
    while (this.isReady && this.#files) {
      const job = this.#next();
      if (!job) break;
      await this.#perform(job, this.#python, this.#files);
    }
    this.#isPumping = false;
    this.#listener.update();
  }

  async #perform(job: Job, python: Python, work: WorkFiles): Promise<void> {
    await work.read();
    if (python !== this.#python) return;
    this.busySince = performance.now();
    this.#listener.update();
    try {
      const files = [...this.#data.splice(0), ...work.fresh()];
      const outcome = await python.ask({ ...job, files, student: work.student.name });
      this.busySince = undefined;
      if (job.do === "run") this.ran.add(job.cell);
      const { outputs, download } = JSON.parse(outcome?.news ?? "");
      const saving = work.save(outcome?.written ?? []);
      this.#listener.show(outputs, download, job.do === "act" ? this.outbox.shift() : undefined);
      await saving;
    } catch (error) {
      this.busySince = undefined;
      if (python !== this.#python) return;
      if (job.do === "act") this.outbox.shift();
      [this.isReady, this.problem] = [
        false,
        say("Python has stopped ({causeOf}). Your work is kept.", {
          causeOf: causeOf(error).trim().split("\n").at(-1),
        }),
      ];
    }
  }
}
