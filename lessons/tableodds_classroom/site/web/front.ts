// Shows on the front page who is working, and how far they are with each lesson.

import { make, notReading } from "../../../tableodds_lessons/work/web/make";
import { SignIn } from "../../../tableodds_lessons/work/web/signing_in";
import { Store } from "../../../tableodds_lessons/work/web/store";
import { type Done, showProgress } from "./progress";

const store = new Store(new URL(".", location.href).pathname);
const holder = document.querySelector("#who");
const warn = (text: string) => holder?.append(make("p", { className: "problem", role: "alert" }, text));

async function showWork(student: string): Promise<void> {
  const paths = new Set((await store.files(student)).map((file) => file.path));
  const done = new Map<HTMLElement, Done>();
  for (const card of document.querySelectorAll<HTMLElement>(".to-tile")) {
    const work: string[] = JSON.parse(card.querySelector<HTMLElement>("[data-work]")?.dataset.work ?? "");
    if (!work.some((path) => paths.has(path))) continue;
    done.set(card, (await store.progress(student, card.dataset.link ?? ""))?.done.length ?? "started");
  }
  showProgress((card) => done.get(card));
}

const signIn = new SignIn(store, warn);
signIn.begin().then((student) => {
  holder?.prepend(make("span", { className: "named" }, "Working here: ", signIn.button), signIn.line);
  const show = () => showWork(student.id).catch((error) => warn(notReading(error)));
  addEventListener("pageshow", show);
  return show();
});
