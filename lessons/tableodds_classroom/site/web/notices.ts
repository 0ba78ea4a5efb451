// What the student's page has to say: news, problems, and what Python is doing.

import { say } from "../../../../widgets/tableodds_widgets/core/words";
import { make } from "../../../tableodds_lessons/work/web/make";
import type { Engine } from "./engine";

const PATIENCE_MS = 1500; // before a job is slow enough to offer Stop
const STOPPED = "Stopped, so that gave no result. Your work is kept. Change it, and try again.";

export class Notices {
  readonly #holder: HTMLElement;
  readonly #problems = make("div", { role: "alert" });
  readonly #news = make("p", { role: "status" });
  readonly #warnings = new Map<string, string>();
  readonly #python = make("div", { className: "to-python", role: "status" });
  #shown = "";
  #wasStopped = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(holder: HTMLElement) {
    this.#holder = holder;
    holder.append(this.#problems, this.#news);
    document.body.append(this.#python);
  }

  /** Each source has one warning, which an empty text takes back. */
  warn(source: string, text: string): void {
    if ((this.#warnings.get(source) ?? "") === text) return;
    this.#warnings.set(source, text);
    const texts = [...new Set(this.#warnings.values())].filter(Boolean);
    this.#problems.replaceChildren(...texts.map((each) => make("p", { className: "to-failed" }, each)));
  }

  say(text: string): void {
    this.#news.textContent = text;
  }

  offer(text: string, label: string, href: string): void {
    this.#holder.append(make("p", {}, `${text} `, make("a", { href }, label)));
  }

  follow(engine: Engine): void {
    clearTimeout(this.#timer);
    const busyFor = performance.now() - (engine.busySince ?? Number.POSITIVE_INFINITY);
    if (busyFor >= 0 && busyFor < PATIENCE_MS)
      this.#timer = setTimeout(() => this.follow(engine), PATIENCE_MS - busyFor + 10);
    const isAwaited = !engine.isReady && engine.outbox.some(({ message }) => message.do !== "write");
    if (engine.problem)
      this.#tell(engine.problem, make("button", { onclick: () => engine.retry() }, "Try again"));
    else if (busyFor >= PATIENCE_MS)
      this.#tell("Python is working…", make("button", { onclick: () => this.#stop(engine) }, "Stop"));
    else if (isAwaited) this.#tell("Got it. Python is still starting, and will answer in a moment.");
    else this.#tell(this.#wasStopped ? STOPPED : "");
  }

  /** The news stays until the student does something else. */
  #stop(engine: Engine): void {
    this.#wasStopped = true;
    const forget = () => {
      this.#wasStopped = false;
      this.follow(engine);
    };
    setTimeout(() => addEventListener("click", forget, { once: true }));
    engine.stop();
  }

  #tell(text: string, ...buttons: HTMLElement[]): void {
    if (text !== this.#shown)
      this.#python.replaceChildren(...(text ? [make("span", {}, text), ...buttons] : []));
    this.#shown = text;
  }
}

/** What stands where a widget is still to come, so that a blank space is never the only sign. */
export function waitingText({ problem, isReady, share }: Engine): string {
  if (problem) return "This cannot show yet. See the message at the foot of the page.";
  if (share < 1)
    return say("{which}: {number}%", {
      which: isReady ? "Fetching what this step needs" : "Getting ready",
      number: Math.floor(100 * share),
    });
  return isReady ? "Working this out…" : "Starting Python…";
}
