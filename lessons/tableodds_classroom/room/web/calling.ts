// A student's raised hand, and what the teacher has written to them.
import { say } from "../../../../widgets/tableodds_widgets/core/words";
import { make } from "../../../tableodds_lessons/work/web/make";
import type { Written } from "../../built/scenes";
import type { Attendance } from "./attendance";

export class Hand {
  readonly button = make("button", { className: "to-raising", hidden: true });
  readonly #where: () => string;

  constructor(where: () => string) {
    this.#where = where;
  }

  show({ status, line, isAway }: Attendance): void {
    const on = !status?.is_hand_up;
    const onclick = () => line.ask({ do: "hand", on, where: this.#where() }).catch(() => {}); // it stays down
    const textContent = on ? "Raise hand" : "Hand is up";
    Object.assign(this.button, { hidden: !status || isAway, ariaPressed: String(!on), textContent, onclick });
  }
}

/** `wayTo` gives the address of a message's step, or nothing if the student is there. */
export function showMessages(
  holder: HTMLElement,
  { status, line }: Attendance,
  wayTo: (each: Written) => string,
): void {
  const messages = (status?.messages ?? []).map((each) => ({ ...each, href: wayTo(each) }));
  if (holder.dataset.shown === JSON.stringify(messages)) return;
  holder.dataset.shown = JSON.stringify(messages);
  const drawn = messages.map(({ id, text, href }) => {
    const onclick = () => line.ask({ do: "read", id }).catch(() => {}); // it stays on show
    return make(
      "p",
      { className: "to-message" },
      make(
        "span",
        {},
        make("b", {}, href ? "Your teacher wrote to you: " : "Your teacher says: "),
        make("span", { translate: false }, text),
      ),
      href &&
        make(
          "a",
          { href },
          href.startsWith("#") ? say("Go to step {text}", { text: href.slice(1) }) : "Open that lesson",
        ),
      make("button", { onclick }, "Got it"),
    );
  });
  holder.replaceChildren(...drawn);
}
