// In the site's notebooks, keeps Python's files in the browser: a student's work with that student,
// and the rest in their drive. The other end is the site's kernel.ts. JupyterLite's own way
// needs a service worker, which plain HTTP does not get.

import type { PageConfig } from "@jupyterlab/coreutils";
import type { Contents } from "@jupyterlab/services";
import { bytesOf, driveOf } from "../../../tableodds_lessons/work/web/drives";
import { FileCopy } from "../../../tableodds_lessons/work/web/file_copy";
import { causeOf, notReading, notSaving } from "../../../tableodds_lessons/work/web/make";
import { SignIn } from "../../../tableodds_lessons/work/web/signing_in";
import {
  Store,
  type StoredFile,
  same,
  WORK_FOLDER,
  type Written,
} from "../../../tableodds_lessons/work/web/store";
import { keepCopy } from "./copies";
import { isMissing } from "./jupyter";
import type { FromKernel, ToKernel } from "./kernel_messages";

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const LARGEST_BYTES = 20e6;

function asFile(bytes: Uint8Array): Partial<Contents.IModel> {
  return {
    type: "file",
    format: "base64",
    content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
  };
}

/** The drive decodes a path as if it were an address. */
async function stored(contents: Contents.IManager, path: string): Promise<Uint8Array | undefined> {
  try {
    return bytesOf(await contents.get(path.replaceAll("%", "%25"), { content: true }));
  } catch (error) {
    if (!isMissing(error)) throw error;
  }
}

/** The drive also fails to encode the address of a file that came with the site. */
async function fromTheSite(contents: Contents.IManager, path: string, failure: unknown): Promise<Uint8Array> {
  const address = `${contents.serverSettings.baseUrl}files/${path.split("/").map(encodeURIComponent).join("/")}`;
  const reply = path.includes("%") ? await fetch(address) : null;
  if (!reply?.ok) throw failure;
  return new Uint8Array(await reply.arrayBuffer());
}

/** A file that cannot be read is named, and the rest are still read. */
async function readAll(
  contents: Contents.IManager,
  folder: string,
  skip: (why: string) => void,
): Promise<StoredFile[]> {
  const files: StoredFile[] = [];
  const read = async ({ path, type, size = 0 }: Contents.IModel) => {
    if (type === "directory" && `${path}/` !== WORK_FOLDER)
      files.push(...(await readAll(contents, path, skip)));
    if (type !== "file") return;
    if (size > LARGEST_BYTES) throw new Error("it is over 20 MB");
    const bytes = await stored(contents, path).catch((error) => fromTheSite(contents, path, error));
    if (bytes) files.push({ path, bytes });
  };
  for (const entry of (await contents.get(folder, { content: true })).content) {
    await read(entry).catch((error) =>
      skip(`Python cannot see ${entry.path} (${causeOf(error)}). Upload it again, under a plain name.`),
    );
  }
  return files;
}

async function write(contents: Contents.IManager, { path, bytes, before }: Written): Promise<void> {
  const steps = path.split("/").slice(0, -1);
  for (let depth = 1; depth <= steps.length; depth++) {
    await contents.save(steps.slice(0, depth).join("/"), { type: "directory", format: "json" });
  }
  const theirs = await stored(contents, path);
  if (theirs && !same(theirs, before)) await keepCopy(contents, path, asFile(theirs), "clash");
  await contents.save(path, asFile(bytes));
}

export class KernelFiles {
  readonly #channel = new BroadcastChannel(`tableodds ${Math.random()}`);
  readonly #store: Store;
  readonly #problems = new Set<string>();
  readonly signIn: SignIn;
  readonly copy: FileCopy;
  #warn: (text: string) => void = () => {};
  #unsaved = 0;

  /** Names a channel for this tab alone, in the settings that reach the kernel. */
  constructor(config: typeof PageConfig) {
    const settings = JSON.parse(config.getOption("litePluginSettings"));
    settings[KERNEL].loadPyodideOptions.channel = this.#channel.name;
    config.setOption("litePluginSettings", JSON.stringify(settings));
    this.#store = new Store(new URL(config.getBaseUrl()).pathname);
    this.signIn = new SignIn(this.#store, (text) => this.#complain(text));
    this.copy = new FileCopy(() => this.signIn.student.name);
  }

  /** JupyterLite opens its drive as it starts, so it must first be known who is working. */
  async chooseDrive(config: typeof PageConfig): Promise<void> {
    const drive = driveOf(this.#store.base, await this.signIn.begin());
    for (const what of ["contents", "workspaces"]) config.setOption(`${what}StorageName`, drive);
  }

  /** Python may fail before the notebook is there to say so. */
  onProblem(warn: (text: string) => void): void {
    this.#warn = warn;
    warn([...this.#problems].join(" "));
  }

  serve(contents: Contents.IManager): void {
    let queue: Promise<unknown> = Promise.resolve();
    this.#channel.onmessage = ({ data }: MessageEvent<FromKernel>) => {
      if (data.do === "problem") {
        this.#complain(data.text);
        return this.#tell({});
      }
      if (data.do === "write") this.#countUnsaved(+1);
      queue = queue.then(() => (data.do === "read" ? this.#read(contents) : this.#write(contents, data)));
    };
    // A student with no name and no work must still be there to choose next time.
    contents.fileChanged.connect(() =>
      this.#store.enrol(this.signIn.student).catch((error) => this.#complain(notSaving(error))),
    );
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault());
    addEventListener("focus", () => this.#tell({})); // another tab may have saved, or uploaded
  }

  async #read(contents: Contents.IManager): Promise<void> {
    const none = (say: (error: unknown) => string) => (error: unknown) => {
      this.#complain(say(error));
      return [];
    };
    const work = await this.#store.files(this.signIn.student.id).catch(none(notReading));
    const others = await readAll(contents, "", (why) => this.#complain(why)).catch(
      none((error) => `Python cannot see your uploaded files (${causeOf(error)}).`),
    );
    this.#tell({ files: [...others, ...work] });
  }

  async #write(contents: Contents.IManager, file: Written): Promise<void> {
    const saving = file.path.startsWith(WORK_FOLDER)
      ? this.#store.save(this.signIn.student, file)
      : write(contents, file);
    this.copy.follow(file);
    await saving.catch((error) => this.#complain(notSaving(error)));
    this.#countUnsaved(-1);
  }

  #tell(message: ToKernel): void {
    this.#channel.postMessage(message);
  }

  #countUnsaved(change: number): void {
    this.#unsaved += change;
    document.body.dataset.saved = String(!this.#unsaved);
  }

  #complain(text: string): void {
    this.#problems.add(text);
    this.#warn([...this.#problems].join(" "));
  }
}
