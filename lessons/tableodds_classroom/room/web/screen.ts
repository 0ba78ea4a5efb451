// A page whose widgets run in the room: the tables, the carnival, the teacher's desk and the projector.

import { guardDownloads } from "../../../../widgets/tableodds_widgets/core/saving";
import { causeOf, make } from "../../../tableodds_lessons/work/web/make";
import { Store } from "../../../tableodds_lessons/work/web/store";
import type { WidgetState } from "../../built/scenes";
import { Scripts, Slot } from "../../site/web/outputs";
import { Attendance, goHome } from "./attendance";
import { Hand } from "./calling";
import { Line } from "./line";
import { Passes } from "./pass";
import { showPresence } from "./presence";
import "../../site/web/page.css";
import "../../../tableodds_lessons/steps/class_results.css";
import "./screen.css";

interface Screen {
  order: string[];
  changed: Record<string, WidgetState>;
}

const plan: { name: string; root: string } = JSON.parse(document.querySelector("#plan")?.textContent ?? "");
const root = new URL(plan.root, location.href);
const main = document.querySelector("main") as HTMLElement;
const trouble = make("p", { className: "to-trouble", role: "alert" });

class Slots {
  readonly #scripts = new Scripts((name) => new URL(`scripts/${name}.js?`, root).href);
  readonly #slots = new Map<string, Slot>();
  readonly #act: (request: object) => Promise<unknown>;
  #isStale = false;

  constructor(act: (request: object) => Promise<unknown>) {
    this.#act = act;
  }

  show({ order, changed }: Screen): void {
    if (this.#isStale) trouble.textContent = "";
    for (const [name, slot] of this.#slots) {
      if (order.includes(name) && !this.#isStale) continue;
      slot.clear();
      slot.element.remove();
      this.#slots.delete(name);
    }
    main.inert = this.#isStale = false;
    for (const [place, name] of order.entries()) {
      const widget = changed[name];
      if (!widget) continue;
      const output = { name, widget, html: "", text: "", kind: "", said: {} };
      const slot =
        this.#slots.get(name) ?? new Slot(output, this.#scripts, (message) => this.#send(name, message));
      const next = order.slice(place + 1).map((each) => this.#slots.get(each)?.element);
      if (!this.#slots.has(name)) main.insertBefore(slot.element, next.find(Boolean) ?? null);
      this.#slots.set(name, slot);
      slot.show(output);
    }
  }

  /** What is on show stays to be read. The next screen starts afresh, as a click may have been lost. */
  freeze(why: string): void {
    main.inert = this.#isStale = true;
    trouble.textContent = why;
  }

  #send(name: string, message: object): void {
    this.#act({ do: "act", name, message })
      .then(() => "", causeOf)
      .then((why) => {
        if (!this.#isStale) trouble.textContent = why;
      });
  }
}

function play(): void {
  const pass = new Passes(root).get();
  if (!pass?.key) return void goHome(root, plan.name);
  const presence = make("div");
  const hand = new Hand(() => document.title.split(" · ")[0] ?? "");
  const slots = new Slots((request) => attendance.line.ask(request));
  const attendance: Attendance = new Attendance(pass, {
    root,
    store: new Store(root.pathname),
    page: plan.name,
    heard: (news) => news.is === "screen" && slots.show(news as unknown as Screen),
    changed: () => {
      showPresence(presence, attendance, "No Wi-Fi");
      hand.show(attendance);
      if (attendance.isAway)
        slots.freeze(attendance.problem || "The room cannot be reached. Your game is kept.");
    },
  });
  document.querySelector(".to-bar")?.append(hand.button, presence);
}

/** The page's address holds where the teacher is, so that a reload or a bookmark opens there. */
function teach(): void {
  const place = () => {
    const given = new URLSearchParams(location.hash.slice(1));
    return { class: Number(given.get("class")), tab: given.get("tab"), exhibit: given.get("exhibit") ?? "" };
  };
  const ask = async (request: object) => {
    const { snapshot } = await line.ask<{ snapshot: Record<string, string> }>(request);
    const kept = ["class", "tab", "exhibit"]
      .filter((name) => snapshot[name])
      .map((name) => [name, snapshot[name]]);
    const hash = `#${new URLSearchParams(kept as string[][])}`;
    if (hash !== (location.hash || "#")) history.replaceState(null, "", hash);
  };
  const slots = new Slots(ask);
  const line: Line = new Line(new URL(`teach/${plan.name}-socket`, root), {
    opened: () => ask({ do: "hello", snapshot: place() }),
    heard: (news) => slots.show(news as unknown as Screen),
    dropped: (why) =>
      slots.freeze(why || "The room cannot be reached. Is it still running? This page keeps trying."),
  });
  addEventListener("hashchange", () => ask({ do: "hello", snapshot: place() }));
}

main.before(trouble);
guardDownloads();
if (plan.name === "play" || plan.name === "carnival") play();
else teach();
