// The button that says who is working, and the line that asks a student who has given no name.

import { make, notSaving } from "./make";
import type { Store, Student } from "./store";
import { nameForm, newStudent, Who } from "./who";

export class SignIn {
  readonly button = make("button", { title: "Change who is working" });
  readonly line = make("div", { className: "to-unnamed" });
  readonly #who: Who;
  readonly #warn: (text: string) => void;
  #leavingFor?: Student;
  student = newStudent();

  constructor(store: Store, warn: (text: string) => void) {
    [this.#who, this.#warn] = [new Who(store), warn];
  }

  async begin(): Promise<Student> {
    await this.#attempt(async () => (this.student = await this.#who.find()));
    this.#take(this.student);
    this.button.onclick = () => this.#attempt(() => this.#who.ask(this.student));
    const askAgain = async () =>
      (await this.#who.isNeeded()) ? this.#who.ask(this.student, true) : this.student;
    // Back may bring this page up as it was left, and the next class may find it open.
    let isAsking = false;
    const check = async () => {
      if (isAsking) return;
      isAsking = true;
      const known = this.#who.remembered;
      if (known && (known.id !== this.student.id || known.name !== this.student.name)) this.#take(known);
      else if (!known && !this.student.isAlone) await this.#attempt(askAgain);
      if (!known || known.id === this.student.id) this.#who.remember(this.#leavingFor ?? this.student);
      isAsking = false;
    };
    for (const event of ["pageshow", "pointerdown", "keydown"]) addEventListener(event, check, true);
    return this.student;
  }

  async #attempt(choose: () => Promise<Student>): Promise<void> {
    try {
      this.#take(await choose());
    } catch (error) {
      this.#warn(notSaving(error));
    }
  }

  #take(student: Student): void {
    if (student.id !== this.student.id) {
      this.#leavingFor = student;
      this.#who.remember(student);
      history.replaceState(null, "", location.pathname + location.search); // they have their own step
      location.reload();
      return;
    }
    Object.assign(this.student, student);
    this.button.textContent = student.name || "No name";
    const name = (typed: string) => this.#attempt(() => this.#who.name(typed, this.student));
    this.line.replaceChildren(student.name ? "" : nameForm("Who is working? Your name:", "That's me", name));
  }
}
