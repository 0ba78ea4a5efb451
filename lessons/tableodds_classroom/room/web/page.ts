// Starts the student's page in a live class. On the projector it runs on its own, as on any site.

import { say } from "../../../../widgets/tableodds_widgets/core/words";
import { make } from "../../../tableodds_lessons/work/web/make";
import type { Progress, Student } from "../../../tableodds_lessons/work/web/store";
import { type Host, onItsOwn, Page, type PageParts } from "../../site/web/lesson_page";
import { Attendance, goHome, goToTest, type Welcome } from "./attendance";
import { Hand, showMessages } from "./calling";
import { type Pass, Passes } from "./pass";
import { showPresence } from "./presence";

const WAITS_FOR_ROOM_MS = 3000;
const ASKS_LEAVE_MS = 5000;
const TYPING_PAUSE_MS = 2000;
const LOOKS_EVERY_MS = 200;

class InClass implements Host {
  readonly isLive = true;
  readonly button = make("div");
  readonly line = make("div");
  readonly #handedIn = make("p", { className: "to-handed-in" });
  readonly #notebook = document.querySelector<HTMLElement>(".to-bar a:not(.back)") ?? make("a");
  readonly #messages = make("div", { role: "status" });
  readonly #hand = new Hand(() =>
    say("{title}, step {number}", { title: document.title, number: this.#parts.steps.at + 1 }),
  );
  readonly #parts: PageParts;
  readonly #attendance: Attendance;
  readonly #met: Promise<void>;
  #hasBegun = false;
  #progress?: Progress;
  #told = "";
  #call?: number;
  #reloading?: ReturnType<typeof setInterval>;
  #typedAt = 0;

  constructor(pass: Pass, parts: PageParts) {
    const { root, store, plan, steps } = parts;
    let meet: () => void;
    this.#parts = parts;
    this.#met = new Promise((done) => (meet = done));
    this.#attendance = new Attendance(pass, {
      root,
      store,
      page: plan.link,
      paths: plan.work,
      maySwap: () => !this.#hasBegun,
      welcomed: (welcome) => this.#welcomed(welcome).finally(meet),
      called: (step) => {
        this.#told = ""; // so that the room knows that this call was followed
        this.#call = step;
        if (this.#hasBegun) steps.go(step);
      },
      changed: () => this.#show(),
    });
    this.#notebook.hidden = true;
    addEventListener("input", () => (this.#typedAt = Date.now()));
    // The studio reads these. Its exact answer stays closed until the room has said otherwise.
    Object.assign(document.body.dataset, { carnival: "../carnival/", exact: "closed" });
    document.querySelector(".to-bar")?.append(this.#hand.button);
    document.querySelector(".to-notices")?.after(this.#messages);
    (document.querySelector(".to-bar .back") as HTMLElement).textContent = "My class";
    if (steps.progress.total > 1)
      document.querySelector(".to-lesson-step:last-of-type :is(h1, h2)")?.after(this.#handedIn);
  }

  get student(): Student {
    return this.#attendance.student;
  }

  /** With no work here, it waits: starting blank would hide whatever was done on another device. */
  async begin(): Promise<Student> {
    const { store, plan, notices, steps } = this.#parts;
    const files = await store.files(this.student.id).catch(() => []);
    const hasWork = files.some(({ path }) => plan.work.includes(path));
    const late = new Promise<void>((done) => {
      const wait = () =>
        this.#hasBegun || (hasWork ? done() : notices.say("Fetching your work from the room…"));
      setTimeout(wait, WAITS_FOR_ROOM_MS);
    });
    await Promise.race([this.#met, late]);
    this.#hasBegun = true;
    if (this.#call !== undefined) steps.go(this.#call);
    return this.student;
  }

  async #welcomed({ places }: Welcome): Promise<void> {
    const { store, plan, steps } = this.#parts;
    const place = places[plan.link];
    this.#told = "";
    if (this.#progress) this.noted(this.#progress);
    if (place && !this.#hasBegun) {
      const progress = { at: place.step, done: place.done, total: steps.progress.total };
      await store.note(this.student.id, plan.link, progress).catch(() => {}); // the page reports that
    }
  }

  saved(): void {
    this.#attendance.send();
  }

  noted(progress: Progress): void {
    this.#progress = progress;
    this.#showMessages();
    if (this.#told === JSON.stringify(progress)) return;
    this.#told = JSON.stringify(progress);
    this.#attendance.line
      .ask({ do: "at", step: progress.at, done: progress.done })
      .catch(() => (this.#told = ""));
  }

  #showMessages(): void {
    const { steps, plan } = this.#parts;
    showMessages(this.#messages, this.#attendance, ({ page, step }) => {
      const place = steps.steps.findIndex(({ id }) => id === step);
      if (page !== plan.link) return `../${page}/`;
      return place < 0 || place === steps.at ? "" : `#${place + 1}`;
    });
  }

  /** The teacher has published the lesson again. */
  #reloadOnceSaved(): void {
    this.#reloading ??= setInterval(() => {
      const isTyping = Date.now() - this.#typedAt < TYPING_PAUSE_MS;
      if (isTyping || (document.body.dataset.python && document.body.dataset.saved !== "true")) return;
      clearInterval(this.#reloading);
      history.replaceState(null, "", location.pathname); // its steps may have other numbers now
      location.reload();
    }, LOOKS_EVERY_MS);
  }

  #show(): void {
    const { notices, steps, plan } = this.#parts;
    const { status, problem, isSent } = this.#attendance;
    const pacing = status?.pacing.lesson === plan.link ? status.pacing : undefined;
    showPresence(this.button, this.#attendance, "No Wi-Fi. Carry on!");
    this.#hand.show(this.#attendance);
    this.#showMessages();
    this.#notebook.hidden = !status?.has_leave;
    if (status) document.body.dataset.exact = status.holds_answers ? "closed" : "open";
    if (status && !status.has_leave && steps.showsAll && steps.progress.total > 1)
      location.replace(location.pathname);
    if (status?.mark && status.mark !== plan.mark) this.#reloadOnceSaved();
    notices.warn("room", problem && say("{problem} Your work is kept on this device.", { problem }));
    steps.follow(pacing?.limit ?? undefined, pacing?.revealed ?? {});
    this.#handedIn.textContent = isSent
      ? "✓ Your teacher has your work. Download it only if you want a copy."
      : "Your teacher does not have all of your work yet. Wait a moment, or download your hand-in.";
  }
}

/** A teacher sees the lesson as a student does. What they do stays in this browser, out of sight. */
function previewing(): Host {
  const student = { id: "preview", name: "Teacher", at: Date.now(), isInRoom: true };
  const button = make("div", { className: "to-presence" }, "This is a preview. No class sees it.");
  document.querySelector(".to-bar a:not(.back)")?.remove();
  Object.assign(document.querySelector(".to-bar .back") ?? {}, { textContent: "Library", href: "../teach/" });
  return { isLive: true, student, button, line: make("div"), begin: async () => student };
}

const root = new URL("..", location.href);
const pass = new Passes(root).get();
const view = new URLSearchParams(location.search).get("view");
if (view === "projector") {
  new Page(onItsOwn).begin();
  // It has no line to the room, which may take its leave back, or begin a test.
  const check = ({ redirected, status }: Response) => (redirected || status === 403) && location.reload();
  setInterval(() => fetch(location.href, { method: "HEAD" }).then(check, () => {}), ASKS_LEAVE_MS);
} else if (view === "preview") new Page(previewing).begin();
else if (pass?.test) goToTest(root, pass.test);
else if (pass?.key) new Page((parts) => new InClass(pass, parts)).begin();
else goHome(root, location.pathname.split("/").at(-2));
