// Shows on the front page who is working, and how far they are with each lesson.

import { make, notReading } from "../../../tableodds_lessons/work/web/make";
import { SignIn } from "../../../tableodds_lessons/work/web/signing_in";
import { type Progress, Store } from "../../../tableodds_lessons/work/web/store";

const store = new Store(new URL(".", location.href).pathname);
const holder = document.querySelector("#who");
const warn = (text: string) => holder?.append(make("p", { className: "problem", role: "alert" }, text));

function marks(progress?: Progress): (Node | string)[] {
  if (!progress) return ["Started"];
  const [value, max] = [progress.done.length, progress.total];
  return [
    make("progress", { value, max, ariaHidden: "true" }),
    value === max ? "✓ Finished" : `${value} of ${max} steps`,
  ];
}

async function showProgress(student: string): Promise<void> {
  const paths = new Set((await store.files(student)).map((file) => file.path));
  for (const mark of document.querySelectorAll<HTMLElement>("[data-work]")) {
    const hasWork = JSON.parse(mark.dataset.work ?? "").some((path: string) => paths.has(path));
    mark.replaceChildren(...(hasWork ? marks(await store.progress(student, mark.dataset.link ?? "")) : []));
  }
}

const signIn = new SignIn(store, warn);
signIn.begin().then((student) => {
  holder?.prepend(make("span", { className: "named" }, "Working here: ", signIn.button), signIn.line);
  const show = () => showProgress(student.id).catch((error) => warn(notReading(error)));
  addEventListener("pageshow", show);
  return show();
});
