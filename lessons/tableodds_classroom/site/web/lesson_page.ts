// The student's page: a notebook's text and widgets, with no Jupyter.

import { guardDownloads } from "../../../../widgets/tableodds_widgets/core/saving";
import type { ReadyScene } from "../../../tableodds_lessons/built/scenes";
import { fitPage } from "../../../tableodds_lessons/steps/zoom";
import { FileCopy } from "../../../tableodds_lessons/work/web/file_copy";
import { make, notSaving } from "../../../tableodds_lessons/work/web/make";
import { SignIn } from "../../../tableodds_lessons/work/web/signing_in";
import { type Progress, Store } from "../../../tableodds_lessons/work/web/store";
import type { Download, Output } from "../../built/scenes";
import { type Action, Engine } from "./engine";
import { keepPage } from "./kept";
import { LessonSteps } from "./lesson_steps";
import { Notices, waitingText } from "./notices";
import { Scripts, Slot } from "./outputs";
import type { Cell, Plan } from "./plan";
import { Unsent } from "./unsent";
import { WorkFiles } from "./work_files";
import "./page.css";

const READY_LINE = "tableodds_lessons.steps.ready";
const STEPS_AHEAD = 3; // whose packages are fetched while the student works
// They wait until just after a first move, since the rest of the class shares the link.
const BEFORE_FETCHING_MS = 1000;

const find = (selector: string) => document.querySelector(selector) as HTMLElement;

export interface PageParts {
  plan: Plan;
  root: URL;
  store: Store;
  steps: LessonSteps;
  notices: Notices;
}

/** Says who is working. A live class also hears of their work, and sets their pace. */
export interface Host extends Pick<SignIn, "line" | "student" | "begin"> {
  button: HTMLElement;
  isLive?: boolean;
  saved?(): void;
  noted?(progress: Progress): void;
}

export const onItsOwn = ({ store, notices }: PageParts): Host =>
  new SignIn(store, (text) => notices.warn("who", text));

export class Page {
  readonly #plan: Plan = JSON.parse(find("#plan").textContent);
  readonly #root = new URL("..", location.href);
  readonly #store = new Store(this.#root.pathname);
  readonly #scripts = new Scripts((name) => new URL(this.#plan.scripts[name] ?? "", this.#root).href);
  readonly #slots = new Map<string, Slot>();
  readonly #notices = new Notices(find(".to-notices"));
  readonly #host: Host;
  readonly #copy?: FileCopy; // a room has its own
  readonly #steps = new LessonSteps(() => this.#moved());
  readonly #engine = new Engine(this.#plan, this.#root.href, {
    show: (...news) => this.#show(...news),
    update: () => this.#update(),
    forget: () => this.#forget(),
  });
  readonly #waiting = make("p", { className: "to-waiting" });
  #files?: WorkFiles;
  #unsent?: Unsent;
  #line?: { name: string; opening: number };
  #isLarge = new URLSearchParams(location.search).get("view") === "projector";
  #isAtWork = false;
  #noted = "";

  constructor(hostFor: (parts: PageParts) => Host) {
    const [plan, root, store] = [this.#plan, this.#root, this.#store];
    this.#host = hostFor({ plan, root, store, steps: this.#steps, notices: this.#notices });
    const [name, isWanted] = [() => this.#host.student.name, () => !this.#isLarge];
    if (!this.#host.isLive) this.#copy = new FileCopy(name, isWanted);
  }

  async begin(): Promise<void> {
    find("#no-page").remove();
    this.#addButtons();
    guardDownloads();
    this.#update();
    const student = await this.#host.begin();
    const files = new WorkFiles(this.#store, student, this.#plan.work, (written) => {
      this.#host.saved?.();
      for (const file of written) this.#copy?.follow(file);
    });
    const [progress] = await Promise.all([
      this.#store.progress(student.id, this.#plan.link).catch(() => undefined),
      files.read(),
    ]);
    const hasWork = this.#plan.work.some((path) => files.has(path));
    for (const file of files.at(this.#plan.work)) this.#copy?.follow(file); // the last visit may have left none
    if (progress && hasWork) this.#steps.recall(progress);
    if (!this.#steps.hasMoved) this.#steps.resume((hasWork && progress?.at) || "");
    [this.#files, this.#unsent] = [
      files,
      new Unsent(`${this.#root.pathname} ${this.#plan.link} ${student.id}`, this.#plan.preview),
    ];
    this.#engine.outbox.unshift(...this.#unsent.take());
    if (!hasWork) this.#show(this.#plan.preview, null);
    if (this.#plan.earlier.some((path) => files.has(path))) {
      const last = `#${this.#steps.progress.total}`;
      this.#notices.offer("You have work on an earlier edition of this lesson.", "See it", last);
    }
    this.#engine.open(files);
    addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
    addEventListener("click", (event) => this.#leaveOnceSaved(event));
    addEventListener("online", () => this.#engine.problem && this.#engine.retry());
    addEventListener("resize", () => this.#fit());
    this.#moved();
  }

  /** The last words typed are still on their way when a link is pressed. */
  async #leaveOnceSaved(event: MouseEvent): Promise<void> {
    const link = (event.target as Element).closest<HTMLAnchorElement>(".to-bar a, .to-studio a");
    if (!link || !this.#isUnsaved || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    for (let waits = 0; waits < 200 && this.#isUnsaved; waits++)
      await new Promise((done) => setTimeout(done, 50));
    if (this.#isUnsaved) location.assign(link.href);
    else link.click();
  }

  get #isUnsaved(): boolean {
    const isPending = this.#engine.ran.size > 0 && this.#engine.outbox.some(({ message }) => message.ticket);
    return isPending || !this.#files?.isSaved;
  }

  #addButtons(): void {
    const toggle = (label: string, isOn: () => boolean, flip: () => void) => {
      const onclick = () => {
        flip();
        button.ariaPressed = String(isOn());
        this.#plot();
        this.#fit();
      };
      const button = make("button", { onclick, ariaPressed: String(isOn()) }, label);
      return button;
    };
    const projector = toggle(
      "Projector",
      () => this.#isLarge,
      () => {
        this.#isLarge = !this.#isLarge;
        history.replaceState(
          null,
          "",
          `${this.#isLarge ? "?view=projector" : location.pathname}${location.hash}`,
        );
      },
    );
    const all = toggle(
      "Show all steps",
      () => this.#steps.showsAll,
      () => {
        this.#steps.showsAll = !this.#steps.showsAll;
        this.#tellLine({ do: "open_all", on: this.#steps.showsAll });
      },
    );
    [projector.className, all.className] = ["to-for-wide-screens", "to-for-teachers"];
    const hasSteps = this.#steps.progress.total > 1;
    if (!this.#host.isLive) find(".to-bar").append(projector, hasSteps ? all : "");
    find(".to-bar").append(
      this.#copy?.button ?? "",
      this.#host.button,
      hasSteps ? this.#steps.buttons.list : "",
    );
    if (hasSteps) find(".to-notices").before(this.#host.line);
    find("main").append(this.#steps.buttons.foot);
    this.#fit();
  }

  #fit(): void {
    document.body.classList.toggle("to-projector", this.#isLarge);
    fitPage(
      document.body,
      this.#plan.cells.length === 1 ? document.querySelector(".to-board") : null,
      this.#isLarge,
    );
  }

  #moved(): void {
    this.#notices.say("");
    if (this.#steps.hasMoved) this.#tellLine({ do: "reach", step: this.#steps.progress.at });
    this.#plot();
  }

  #tellLine(message: { do: string; step?: string; on?: boolean }): void {
    if (this.#line) this.#engine.send({ name: this.#line.name, message });
  }

  get #cells(): Cell[] {
    return this.#plan.cells.filter((cell) => !cell.is_for_projector || this.#isLarge || this.#steps.showsAll);
  }

  /** Runs as far as the step on show, and the next while its conclusion is being read. */
  #plot(): void {
    const { at, done, showsAll } = this.#steps;
    const within = (ahead: number) => this.#cells.filter(({ step }) => showsAll || step <= at + ahead);
    this.#engine.want(within(done[at] ? 1 : 0));
    // A page of one step, such as the studio, has no later move to wait for.
    if (this.#isAtWork || (this.#steps.progress.total === 1 && this.#engine.ran.size))
      this.#engine.fetch(within(STEPS_AHEAD).flatMap((cell) => [...cell.needs, ...cell.soon]));
    this.#update();
  }

  #show(outputs: Output[], download: Download | null, action?: Action): void {
    for (const output of outputs) {
      if (output.widget?.view === READY_LINE)
        this.#resume(output.name, output.widget.scene as ReadyScene, output.widget.error);
      else this.#slot(output).show(output);
    }
    if (download && action) this.#slots.get(action.name)?.hand(download, action.message.ticket);
    if (download) this.#copy?.noteFiled(download.text);
    const isMove = this.#plan.cells.some(
      ({ number, step }) => step > 0 && action?.name.startsWith(`${number}.`),
    );
    if (isMove && !this.#isAtWork) setTimeout(() => this.#beginFetching(), BEFORE_FETCHING_MS);
    this.#markDone();
    this.#plot();
    if (!action && this.#plan.cells.length === 1) this.#fitWhenDrawn();
  }

  #beginFetching(): void {
    if (this.#isAtWork) return;
    this.#isAtWork = true;
    const scripts = Object.values(this.#plan.scripts).map((each) => new URL(each, this.#root).href);
    if (this.#plan.is_public || !this.#host.isLive) keepPage(this.#root, scripts);
    this.#plot();
  }

  #fitWhenDrawn(): void {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(".to-board")) return;
      watcher.disconnect();
      this.#fit();
    });
    watcher.observe(find("main"), { childList: true, subtree: true });
  }

  #slot(output: Output): Slot {
    const { name } = output;
    const slot =
      this.#slots.get(name) ?? new Slot(output, this.#scripts, (message) => this.#send({ name, message }));
    if (!this.#slots.has(name)) find(`[data-cell="${Number.parseInt(name, 10)}"]`).append(slot.element);
    this.#slots.set(name, slot);
    return slot;
  }

  #send(action: Action): void {
    // What waits for Python is kept under this student, so they must be there to choose next time.
    if (!this.#engine.ran.size)
      this.#store.enrol(this.#host.student).catch((error) => this.#notices.warn("who", notSaving(error)));
    this.#engine.send(action);
    this.#update();
  }

  /** Takes up the stored place when work is opened, but not when another tab moves on in it. */
  #resume(name: string, { step, opening, problem, news }: ReadyScene, error: string): void {
    this.#notices.warn("line", problem || error);
    const before = this.#line;
    if (before?.opening === opening) return;
    this.#line = { name, opening };
    this.#notices.say(before ? news : "");
    if (before) this.#steps.recall({ done: [] });
    if (before || !this.#steps.hasMoved) this.#steps.resume(step);
    else this.#tellLine({ do: "reach", step: this.#steps.progress.at });
    if (!before && this.#steps.showsAll && this.#steps.progress.total > 1)
      this.#tellLine({ do: "open_all", on: true });
  }

  #markDone(): void {
    this.#steps.done = this.#steps.done.map((was, step) => {
      const own = this.#plan.cells.filter((cell) => cell.step === step && !cell.is_for_projector);
      if (!own.every(({ number }) => this.#engine.ran.has(number))) return was;
      const shown = [...this.#slots.values()].map(({ output }) => output);
      const tasks = shown.filter(
        ({ name, is_tried }) =>
          typeof is_tried === "boolean" && own.some(({ number }) => name.startsWith(`${number}.`)),
      );
      return tasks.length ? tasks.every((task) => task.is_tried) : was || step === this.#steps.at;
    });
  }

  /** Python is about to start again, and to show everything anew. */
  #forget(): void {
    for (const slot of this.#slots.values()) slot.clear();
    this.#line = undefined;
    this.#steps.hasMoved = true;
  }

  #showWaiting(): void {
    const { at, showsAll } = this.#steps;
    const next = this.#cells.find(
      ({ number, step }) => !this.#engine.ran.has(number) && (showsAll || step === at),
    );
    const cell = next && find(`[data-cell="${next.number}"]`);
    const isPreviewed = next?.step === 0 && cell?.parentElement?.querySelector(".to-question");
    this.#waiting.textContent = waitingText(this.#engine);
    if (!cell || isPreviewed) this.#waiting.remove();
    else if (this.#waiting.parentNode !== cell) cell.append(this.#waiting);
  }

  #update(): void {
    const engine = this.#engine;
    this.#steps.show();
    this.#notices.follow(engine);
    this.#showWaiting();
    this.#notices.warn("files", this.#files?.problem ?? "");
    this.#unsent?.keep(engine.outbox);
    document.body.dataset.saved = String(!this.#isUnsaved && engine.busySince === undefined);
    document.body.dataset.python =
      engine.isReady && engine.ran.size && !this.#waiting.isConnected ? "ready" : "";
    this.#note();
  }

  #note(): void {
    const progress = this.#steps.progress;
    if (this.#files) this.#host.noted?.(progress);
    if (
      !this.#engine.ran.size ||
      this.#steps.progress.total === 1 ||
      this.#noted === JSON.stringify(progress)
    )
      return;
    this.#noted = JSON.stringify(progress);
    this.#store.note(this.#host.student.id, this.#plan.link, progress).then(
      () => this.#notices.warn("progress", ""),
      (error) => this.#notices.warn("progress", notSaving(error)),
    );
  }
}
