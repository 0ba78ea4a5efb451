// Shows on the lessons' cards how far a student is with each, and which one is next.

import { say } from "../../../../widgets/tableodds_widgets/core/words";
import { make } from "../../../tableodds_lessons/work/web/make";

/** Steps that are done. It is "started" where there is work, and no record of its steps. */
export type Done = number | "started" | undefined;

export const isFinished = (done: Done, total: number) => typeof done === "number" && done >= total;

export function progressMarks(done: Done, max: number): (Node | string)[] {
  if (typeof done !== "number") return done ? ["Started"] : [];
  return [
    make("progress", { value: done, max, ariaHidden: "true" }),
    isFinished(done, max) ? "✓ Finished" : say("{done} of {max} steps", { done, max }),
  ];
}

/** The last lesson that was begun, or if that is finished, the first unfinished one from there on. */
export function nextPlace(lessons: { done: Done; total: number }[]): number {
  const last = lessons.map(({ done }) => done !== undefined).lastIndexOf(true);
  const open = [...lessons.keys()].filter((n) => !isFinished(lessons[n]?.done, lessons[n]?.total ?? 0));
  return open.find((place) => place >= last) ?? open[0] ?? -1;
}

/** A teacher's choice for today comes before any other, until it is finished. */
export function showProgress(doneOn: (card: HTMLElement) => Done, today = ""): void {
  const cards = [...document.querySelectorAll<HTMLElement>(".trail > .to-tile")];
  const lessons = cards.map((card) => ({ card, done: doneOn(card), total: Number(card.dataset.steps) }));
  const set = lessons.find(
    ({ card, done, total }) => card.dataset.link === today && !isFinished(done, total),
  );
  const next = set ?? lessons[nextPlace(lessons)];
  for (const { card, done, total } of lessons) {
    card.querySelector("[data-work]")?.replaceChildren(...progressMarks(done, total));
    card.classList.toggle("finished", isFinished(done, total));
    card.querySelector(".flag")?.remove();
  }
  next?.card.append(make("span", { className: "flag" }, set ? "Today" : "Up next"));
}
