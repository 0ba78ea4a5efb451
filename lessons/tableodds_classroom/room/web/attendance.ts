// A signed-in student's tie to the room, on any page: their work goes there, and the pace comes back.

import { say } from "../../../../widgets/tableodds_widgets/core/words";
import { make } from "../../../tableodds_lessons/work/web/make";
import type { Store, Student } from "../../../tableodds_lessons/work/web/store";
import type { Status } from "../../built/scenes";
import { Line } from "./line";
import { type Pass, Passes } from "./pass";
import { WorkSync } from "./work_sync";
import "./attendance.css";

const HOLDS_WITHOUT_ROOM_MS = 15_000; // after that, a student who has dropped out works on freely

export interface Welcome {
  /** The teacher has ended the lesson. Then there is nothing else, and only sending is left. */
  is_ended?: boolean;
  status: Status;
  held: string[];
  files: Record<string, string>;
  places: Record<string, { step: string; done: string[]; call: number }>;
}

export interface Visit {
  root: URL;
  store: Store;
  page: string;
  paths?: string[];
  /** Whether the page has yet to open its work, so that other work may still take its place. */
  maySwap?(): boolean;
  welcomed?(welcome: Welcome): unknown;
  heard?(news: { is: string }): void;
  /** The teacher has called the class to a step of this page. */
  called?(step: number): void;
  changed(): void;
}

export function goHome(root: URL, next = ""): void {
  location.replace(new URL(next ? `?next=${encodeURIComponent(next)}` : "", root));
}

export const WORK_PAGE = "set-work";

export function goToTest(root: URL, test: number): void {
  location.replace(new URL(`${WORK_PAGE}/?id=${test}`, root));
}

export class Attendance {
  readonly line: Line;
  readonly #visit: Visit;
  readonly #passes: Passes;
  readonly #pause = make(
    "dialog",
    { className: "to-pause", ariaLabel: "Paused", oncancel: (event) => event.preventDefault() },
    make("h2", { tabIndex: -1, autofocus: true }, "Paused"),
    make("p", {}, "Look at your teacher. Your work is safe."),
  );
  #pass: Pass;
  #sync?: WorkSync;
  #freeing?: ReturnType<typeof setTimeout>;
  #why = "";
  #hasDropped = false;
  #isLeaving = false;
  status?: Status;

  constructor(pass: Pass, visit: Visit) {
    [this.#pass, this.#visit, this.#passes] = [pass, visit, new Passes(visit.root)];
    const listener = {
      opened: () => this.#greet(),
      heard: (news: { is: string }) => this.#hear(news),
      dropped: (why: string) => this.#drop(why),
      signedOut: (why: string) => this.#leave(why === "removed" ? why : "out"),
    };
    this.line = new Line(new URL("student-socket", visit.root), listener, pass.token);
    this.#pause.onclose = () => this.#isPaused && this.#pause.showModal();
    document.body.append(this.#pause);
    // The next class may find this page open, and Back may bring it up after a sign-out.
    const check = () => (this.#passes.get()?.token === pass.token ? this.#keep({}) : this.#leave());
    for (const event of ["pageshow", "pointerdown", "keydown"]) addEventListener(event, check, true);
  }

  get student(): Student {
    return { id: `room ${this.#pass.key}`, name: this.#pass.names ?? "", at: Date.now(), isInRoom: true };
  }

  /** A test has a pause of its own, which stops its clock. */
  get #isPaused(): boolean {
    return Boolean(this.status?.pacing.is_paused && !this.status.test);
  }

  get isAway(): boolean {
    return this.#hasDropped;
  }

  get isSent(): boolean {
    return Boolean(this.#sync?.isSent) && !this.#hasDropped;
  }

  get problem(): string {
    return this.#why || (this.#sync?.problem ?? "");
  }

  send(): void {
    this.#sync?.send();
  }

  async signOut(): Promise<void> {
    this.#isLeaving = true;
    await this.line.ask({ do: "leave" }).catch(() => {}); // the room closes the socket on it
    this.#leave();
  }

  #keep(changes: Partial<Pass>): void {
    this.#pass = { ...this.#pass, ...changes };
    this.#passes.keep(this.#pass);
  }

  /** The front page tells a student `why`, unless they chose to go. */
  #leave(why = ""): void {
    this.line.close();
    this.#passes.forget(this.#pass.token);
    location.replace(new URL(why && !this.#isLeaving ? `?left=${why}` : "", this.#visit.root));
  }

  async #greet(): Promise<void> {
    const { page, paths, store } = this.#visit;
    const welcome = await this.line.ask<Welcome>({ do: "hello", page, paths });
    if (welcome.is_ended) return this.#sendTheRest();
    clearTimeout(this.#freeing);
    [this.#freeing, this.#why, this.#hasDropped] = [undefined, "", false];
    // A page with work open stays with its files. Any other takes up a new partner, or a merge.
    const key = welcome.status.people.map((person) => person.key).join(" ");
    if (!this.#pass.key || (page === "home" && key !== this.#pass.key)) {
      this.#keep({ key });
      this.#sync = undefined;
    }
    // On another device they have followed the teacher's call already, and have gone on from there.
    const followed = welcome.places[page]?.call;
    if (followed && followed === welcome.status.pacing.call) this.#keep({ call: followed });
    this.#follow(welcome.status);
    this.#sync ??= new WorkSync(store, this.student, this.line, this.#visit.changed);
    await this.#sync.meet(welcome.held, welcome.files, this.#visit.maySwap?.() ?? false);
    await this.#visit.welcomed?.(welcome);
  }

  async #sendTheRest(): Promise<void> {
    this.#sync ??= new WorkSync(this.#visit.store, this.student, this.line, this.#visit.changed);
    await this.#sync.meet([], {}, false);
    if (this.#sync.mayYetArrive) throw new Error(this.#sync.problem); // so the line tries again
    await this.signOut();
  }

  #hear(news: { is: string; id?: string; address?: string }): void {
    if (news.is === "status") this.#follow(news as unknown as Status);
    else if (news.is === "changed") this.#sync?.refetch(news.id ?? "");
    else if (news.is === "moved") this.#sendOn(news.address ?? "");
    else this.#visit.heard?.(news);
  }

  /** Work that is done here from now on could never be sent. This computer itself is not cut off. */
  #sendOn(address: string): void {
    if (location.hostname === "127.0.0.1") return;
    const codes = this.status?.people
      .map(({ name, code }) => say("{name}: {code}", { name, code }))
      .join(", ");
    const unsent = "Your last answer has not arrived. Press Escape, and download your hand-in.";
    const moved = make(
      "dialog",
      { className: "to-pause", ariaLabel: "The room has moved" },
      make("h2", { tabIndex: -1, autofocus: true }, "The room has moved"),
      make("p", {}, "Write down your personal code. ", make("b", {}, codes ?? "")),
      make("p", {}, this.isSent ? "Your work is waiting for you there." : unsent),
      make("a", { href: address }, address),
    );
    document.body.append(moved);
    moved.showModal();
  }

  #drop(why: string): void {
    [this.#why, this.#hasDropped] = [why, true];
    this.#freeing ??= setTimeout(() => {
      if (this.status)
        this.#follow({
          ...this.status,
          pacing: { ...this.status.pacing, is_paused: false, limit: undefined },
        });
    }, HOLDS_WITHOUT_ROOM_MS);
    this.#visit.changed();
  }

  /** A call from before the page opened waits until the student comes to that lesson. */
  #follow(status: Status): void {
    const [before, { lesson, call, step }] = [this.status, status.pacing];
    this.status = status;
    if (status.language !== (before?.language ?? ""))
      dispatchEvent(new CustomEvent("tableodds-language", { detail: status.language }));
    const [{ root, page }, { test }] = [this.#visit, status];
    this.#keep({ names: status.people.map((person) => person.name).join(", "), test });
    if (test && !(page === WORK_PAGE && new URLSearchParams(location.search).get("id") === String(test)))
      return void goToTest(root, test);
    if (status.closed.includes(page)) return void goHome(root);
    if (this.#isPaused && !this.#pause.open) this.#pause.showModal();
    if (!this.#isPaused) this.#pause.close();
    this.#visit.changed();
    if (!call || !lesson || call === this.#pass.call || test) return;
    if (lesson === this.#visit.page) {
      this.#keep({ call });
      this.#visit.called?.(step);
    } else if (before && before.pacing.call !== call)
      location.assign(new URL(`${lesson}/`, this.#visit.root));
  }
}
