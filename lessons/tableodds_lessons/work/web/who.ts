// Who is working at this computer. A tab remembers, until it has been left alone for a lesson's length.

import { say } from "../../../../widgets/tableodds_widgets/core/words";
import { earlierLabel, withEarlierWork } from "./earlier_work";
import { make } from "./make";
import type { Store, Student } from "./store";
import "./who.css";

export const FORGETS_AFTER_MS = 40 * 60_000;
const LONGEST_NAME = 60;

export const newStudent = (name = ""): Student => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  name,
  at: Date.now(),
});

const tidy = (name: string) => name.trim().replace(/\s+/g, " ").slice(0, LONGEST_NAME);

export function labelOf(student: Student): string {
  const when = new Date(student.at).toLocaleString([], {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return student.name || earlierLabel(student) || say("No name ({when})", { when });
}

export class Who {
  readonly #store: Store;
  readonly #key: string;

  constructor(store: Store) {
    this.#store = store;
    this.#key = `tableodds ${store.base}`;
  }

  /** The student of this tab, unless they have been away for long. */
  get remembered(): Student | undefined {
    try {
      const student: Student | null = JSON.parse(sessionStorage.getItem(this.#key) ?? "null");
      return student && (student.isAlone || Date.now() - student.at < FORGETS_AFTER_MS) ? student : undefined;
    } catch {
      return undefined; // with storage switched off, the database fails too, and that is reported
    }
  }

  remember(student: Student): void {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ ...student, at: Date.now() }));
    } catch {
      // The next page asks again.
    }
  }

  /** The first student at a computer is not held up by a question. */
  async find(): Promise<Student> {
    const [students, known] = [await withEarlierWork(this.#store), this.remembered];
    const [only, ...others] = students;
    const student = known
      ? (students.find(({ id }) => id === known.id) ?? known)
      : only && (!only.isAlone || others.length)
        ? await this.ask()
        : (only ?? newStudent());
    this.remember(student);
    return student;
  }

  /** Returns the student of that name, who is new if there is none. They take any `unnamed` work. */
  async name(typed: string, unnamed?: Student): Promise<Student> {
    const isSame = ({ name }: Student) =>
      name.localeCompare(tidy(typed), undefined, { sensitivity: "accent" }) === 0;
    const known = (await this.#store.students()).find(isSame);
    const student = known ?? { ...(unnamed ?? newStudent()), name: tidy(typed) };
    await (known && unnamed ? this.#store.claim(unnamed, known) : this.#store.enrol(student));
    this.remember(student);
    return student;
  }

  /** Escape keeps the `current` student, if there is one. */
  async ask(current?: Student, wasAway = false): Promise<Student> {
    const students = (await this.#store.students()).sort((a, b) => labelOf(a).localeCompare(labelOf(b)));
    const unnamed = current?.name ? undefined : students.find(({ id }) => id === current?.id);
    const alone = make("input", { type: "checkbox" });
    const mine = make("input", { type: "checkbox", checked: !wasAway });
    const dialog = make("dialog", { className: "to-chooser", ariaLabel: "Who is working?" });
    const picked = await new Promise<Student | string>((pick) => {
      const choice = (student: Student) => make("button", { onclick: () => pick(student) }, labelOf(student));
      dialog.append(
        // With the focus on a name, somebody who is still typing would press it.
        make("h2", { tabIndex: -1, autofocus: true }, "Who is working?"),
        make("div", { className: "to-names" }, ...students.map(choice)),
        nameForm("Someone new? Type your name:", "Start", pick),
      );
      if (unnamed) dialog.append(make("label", {}, mine, " The work on this page is mine"));
      else if (students.length === 1) dialog.append(make("label", {}, alone, " Only I use this computer"));
      dialog.onclose = () => (current ? pick(current) : dialog.showModal());
      document.body.append(dialog);
      dialog.showModal();
    });
    dialog.remove();
    const typed = typeof picked === "string" ? picked : picked.name;
    const found = typed ? await this.name(typed, mine.checked ? unnamed : undefined) : (picked as Student);
    const student = { ...found, isAlone: alone.checked || found.isAlone };
    if (alone.checked) await this.#store.enrol(student);
    this.remember(student);
    return student;
  }

  async isNeeded(): Promise<boolean> {
    return (await this.#store.students()).length > 0;
  }
}

export function nameForm(label: string, button: string, take: (name: string) => void): HTMLFormElement {
  const box = make("input", { type: "text", maxLength: LONGEST_NAME, autocomplete: "off", required: true });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    if (box.value.trim()) take(box.value);
  };
  return make(
    "form",
    { className: "to-name-form", onsubmit },
    make("label", {}, `${label} `, box),
    make("button", {}, button),
  );
}
