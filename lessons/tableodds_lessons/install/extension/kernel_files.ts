// In the browser-only site, keeps Python's files in the browser's storage. The other end is the
// site's files.ts. JupyterLite's own way needs a service worker, which plain HTTP does not get.

import type { PageConfig } from "@jupyterlab/coreutils";
import type { Contents } from "@jupyterlab/services";
import { keepCopy } from "./copies";
import { causeOf, isMissing } from "./jupyter";
import type { FromKernel, StoredFile, ToKernel, Written } from "./kernel_messages";

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const LARGEST_BYTES = 20e6;

function asBytes({ format, content }: Contents.IModel): Uint8Array {
  if (format === "base64") return Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : content);
}

function asFile(bytes: Uint8Array): Partial<Contents.IModel> {
  return {
    type: "file",
    format: "base64",
    content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
  };
}

const same = (a: Uint8Array, b?: Uint8Array) =>
  a.length === b?.length && a.every((byte, place) => byte === b[place]);

async function stored(contents: Contents.IManager, path: string): Promise<Uint8Array | undefined> {
  try {
    return asBytes(await contents.get(path, { content: true }));
  } catch (error) {
    if (!isMissing(error)) throw error;
  }
}

async function readAll(contents: Contents.IManager, folder: string): Promise<StoredFile[]> {
  const files: StoredFile[] = [];
  const listed: Contents.IModel[] = (await contents.get(folder, { content: true })).content;
  for (const { path, type, size = 0 } of listed) {
    const bytes = type === "file" && size <= LARGEST_BYTES && (await stored(contents, path));
    if (bytes) files.push({ path, bytes });
    if (type === "directory") files.push(...(await readAll(contents, path)));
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
  #warn: (text: string) => void = () => {};
  #unsaved = 0;

  /** Names a channel for this tab alone, in the settings that reach the kernel. */
  constructor(config: typeof PageConfig) {
    const settings = JSON.parse(config.getOption("litePluginSettings"));
    settings[KERNEL].loadPyodideOptions.channel = this.#channel.name;
    config.setOption("litePluginSettings", JSON.stringify(settings));
  }

  onProblem(warn: (text: string) => void): void {
    this.#warn = warn;
  }

  serve(contents: Contents.IManager): void {
    // A private window may have no storage at all. Say so before any work is done.
    let queue: Promise<unknown> = contents.get("").catch((error) => this.#complain(error));
    this.#channel.onmessage = ({ data }: MessageEvent<FromKernel>) => {
      if (data.do === "write") this.#countUnsaved(+1);
      queue = queue.then(() => this.#answer(contents, data));
    };
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault());
    addEventListener("focus", () => this.#tell({})); // another tab may have saved, or uploaded
  }

  async #answer(contents: Contents.IManager, message: FromKernel): Promise<void> {
    if (message.do === "read") {
      this.#tell({ files: await readAll(contents, "").catch(() => []) });
    } else if (message.do === "write") {
      await write(contents, message).catch((error) => this.#complain(error));
      this.#countUnsaved(-1);
    } else {
      this.#warn(message.text);
      dispatchEvent(new CustomEvent("tableodds-problem", { detail: message.text }));
    }
  }

  #tell(message: ToKernel): void {
    this.#channel.postMessage(message);
  }

  #countUnsaved(change: number): void {
    this.#unsaved += change;
    document.body.dataset.unsavedFiles = `${this.#unsaved}`;
  }

  #complain(error: unknown): void {
    this.#warn(
      `This browser is not saving your work (${causeOf(error)}). It is still on this page, so press ` +
        "“Download my hand-in” at the end before you close it.",
    );
  }
}
