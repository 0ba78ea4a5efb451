// Keeps this browser's files of work and the room's in step. Only Python merges, there or here, so
// sending anything twice does no harm.

import { causeOf } from "../../../tableodds_lessons/work/web/make";
import { copyName, isCopy, type Store, type Student } from "../../../tableodds_lessons/work/web/store";
import { changesIn, headingOf } from "./changes";
import { type Line, Refusal } from "./line";

const AGAIN_MS = 3000;
const LONGEST_TEXT = 1_200_000; // the room closes a socket on a message that is far over its limit

const decoded = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const encoded = (text: string) => new TextEncoder().encode(text);

export class WorkSync {
  readonly #store: Store;
  readonly #student: Student;
  readonly #line: Line;
  readonly #onChange: () => void;
  readonly #inRoom = new Map<string, string>(); // each file as the room is known to have it
  readonly #refused = new Map<string, { text: string; why: string }>();
  #turn: Promise<void> = Promise.resolve();
  #isQueued = false;
  #failure = "";
  isSent = false;

  constructor(store: Store, student: Student, line: Line, onChange: () => void) {
    [this.#store, this.#student, this.#line, this.#onChange] = [store, student, line, onChange];
  }

  get problem(): string {
    return this.#failure || ([...this.#refused.values()][0]?.why ?? "");
  }

  get mayYetArrive(): boolean {
    return Boolean(this.#failure) || !this.#line.isOpen;
  }

  /** A new connection trusts only what the room says that it holds. `latest` is for the open page. */
  meet(held: string[], latest: Record<string, string>, maySwap: boolean): Promise<void> {
    return this.#inTurn(async () => {
      this.#inRoom.clear();
      const files = await this.#files();
      for (const [path, text] of files) {
        const work = headingOf(text);
        const isHeld = held.includes(`${work?.lesson} ${work?.id} ${work?.clock}`);
        if (isHeld && !(path in latest)) this.#inRoom.set(path, text);
      }
      for (const [path, text] of Object.entries(latest)) {
        const [own, ours] = [files.get(path), headingOf(files.get(path))];
        // The room's order decides, and no clock. Work that it has never seen is the latest.
        const isKnown = held.some((each) => each.startsWith(`${ours?.lesson} ${ours?.id} `));
        if (own === undefined || (maySwap && isKnown && headingOf(text)?.id !== ours?.id))
          await this.#take(path, text, files);
      }
      await this.#sendAll(true);
    });
  }

  /** Work from another device takes the place of this one's, which is kept. */
  async #take(path: string, text: string, files: Map<string, string>): Promise<void> {
    const own = files.get(path);
    if (own) {
      let number = 1;
      while (files.has(copyName(path, number))) number++;
      await this.#write(copyName(path, number), own);
    }
    await this.#write(path, text, own);
    this.#inRoom.set(path, text);
  }

  /** Another device has changed this work. Sending ours whole brings back the two merged. */
  refetch(id: string): void {
    for (const [path, text] of this.#inRoom) if (headingOf(text)?.id === id) this.#inRoom.delete(path);
    this.send();
  }

  send(): void {
    this.isSent = false;
    this.#onChange();
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.#inTurn(() => {
      this.#isQueued = false;
      return this.#sendAll();
    });
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    this.#turn = this.#turn.then(async () => {
      try {
        await job();
        [this.#failure, this.isSent] = ["", !this.#isQueued && !this.#refused.size];
      } catch (error) {
        this.#failure = this.#line.isOpen ? causeOf(error) : "";
        if (this.#line.isOpen) setTimeout(() => this.send(), AGAIN_MS);
      }
      this.#onChange();
    });
    return this.#turn;
  }

  async #files(): Promise<Map<string, string>> {
    return new Map(
      (await this.#store.files(this.#student.id)).map(({ path, bytes }) => [path, decoded(bytes)]),
    );
  }

  #write(path: string, text: string, before?: string): Promise<void> {
    return this.#store.save(this.#student, {
      path,
      bytes: encoded(text),
      before: before ? encoded(before) : undefined,
    });
  }

  async #sendAll(isLate = false): Promise<void> {
    for (const [path, text] of await this.#files()) {
      if (this.#inRoom.get(path) === text || this.#refused.get(path)?.text === text || !headingOf(text))
        continue;
      try {
        await this.#sendOne(path, text, isLate);
        this.#refused.delete(path);
      } catch (error) {
        if (!(error instanceof Refusal) || error.again) throw error;
        this.#refused.set(path, { text, why: error.message });
      }
    }
  }

  async #sendOne(path: string, text: string, isLate: boolean): Promise<void> {
    const before = this.#inRoom.get(path);
    const isPart = before !== undefined && headingOf(before)?.id === headingOf(text)?.id;
    let sent = isPart ? changesIn(text, before) : text;
    if (sent.length > LONGEST_TEXT) sent = JSON.stringify({ ...JSON.parse(sent), widgets: {} });
    const reply = await this.#line.ask<{ text?: string }>({
      do: "work",
      text: sent,
      is_whole: sent === text,
      arrival: isCopy(path) ? "aside" : isLate ? "late" : before && !isPart ? "opened" : "live",
    });
    this.#inRoom.set(path, text);
    if (!reply.text) return;
    // If the page has saved since, the store keeps both, and both are sent and merged.
    await this.#write(path, reply.text, text);
    this.#inRoom.set(path, reply.text);
  }
}
