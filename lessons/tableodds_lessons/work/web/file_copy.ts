// A browser may clear what a site has stored: Safari does after a week with no visit. Unless it
// promises not to, a student who leaves a lesson gets their new work as a file.

import { saveBlob } from "../../../../widgets/tableodds_widgets/core/saving";
import { make } from "./make";
import { isCopy, type StoredFile, WORK_FOLDER } from "./store";

const TIME_TO_SAVE_MS = 300;

interface Seen {
  lesson: string;
  id: string;
  /** It changes with each answer and each finished game, and is empty before the first. */
  state: string;
}

function seenIn(text: string): Seen | undefined {
  try {
    const { lesson, id, attempts, games } = JSON.parse(text);
    const counts = [attempts, games].map((each) => Object.keys(each).length);
    return { lesson, id, state: counts.some(Boolean) ? counts.join(" ") : "" };
  } catch {
    return undefined; // some other file
  }
}

/** The file has a line for each field. Parsing it here would round its long whole numbers. */
const signed = (text: string, name: string) =>
  name ? text.replace(/^ {2}"names": \[\]/m, () => `  "names": ${JSON.stringify([name])}`) : text;

const keyOf = ({ id }: Seen) => `tableodds filed ${id}`;

export class FileCopy {
  readonly button = make("button", { hidden: true, className: "to-save-copy" }, "Save my work");
  readonly #name: () => string;
  readonly #unfiled = new Map<string, Seen & { text: string }>();
  #asking?: Promise<unknown>;
  #isPromised = false;

  constructor(name: () => string, isWanted = () => true) {
    this.#name = name;
    this.button.title = "This browser may forget your work. Keep it in a file too.";
    this.button.onclick = () => this.#save();
    addEventListener("beforeunload", () => isWanted() && this.#save());
    // Safari on an iPad does not say that a page is about to go, so a link cannot wait for that.
    addEventListener("click", (event) => {
      const link = (event.target as Element).closest?.<HTMLAnchorElement>(".to-bar a");
      if (link && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && isWanted() && this.#save()) {
        event.preventDefault();
        setTimeout(() => location.assign(link.href), TIME_TO_SAVE_MS);
      }
    });
  }

  follow({ path, bytes }: StoredFile): void {
    const text = new TextDecoder().decode(bytes);
    const seen = path.startsWith(WORK_FOLDER) && !isCopy(path) ? seenIn(text) : undefined;
    if (!seen?.state || seen.state === filedState(seen)) return;
    this.#unfiled.set(seen.id, { ...seen, text });
    // Only HTTPS has this. Firefox asks the student, so it waits until there is something to keep.
    this.#asking ??= navigator.storage?.persist?.().then((isPromised) => {
      this.#isPromised = isPromised;
      this.#show();
    });
    this.#show();
  }

  /** A hand-in is such a file. */
  noteFiled(text: string): void {
    const seen = seenIn(text);
    if (!seen) return;
    this.#unfiled.delete(seen.id);
    this.#show();
    try {
      localStorage.setItem(keyOf(seen), seen.state);
    } catch {
      // Then the next visit gives one more file.
    }
  }

  #show(): void {
    this.button.hidden = this.#isPromised || !this.#unfiled.size;
  }

  /** Returns whether there was anything to save. */
  #save(): boolean {
    const unfiled = this.#isPromised ? [] : [...this.#unfiled.values()];
    for (const { lesson, text } of unfiled) {
      saveBlob(
        new Blob([signed(text, this.#name())]),
        `${["my-work", lesson, this.#name()].filter(Boolean).join("-")}.json`,
      );
      this.noteFiled(text);
    }
    return unfiled.length > 0;
  }
}

function filedState(seen: Seen): string | null {
  try {
    return localStorage.getItem(keyOf(seen));
  } catch {
    return null;
  }
}
