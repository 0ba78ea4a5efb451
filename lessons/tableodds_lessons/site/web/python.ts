// Stands in for Pyodide's loader in the kernel's worker. It starts from a few archives that are
// fetched side by side, where the kernel would install two dozen packages one after another.

import type * as runtime from "pyodide";
import { causeOf } from "../../install/extension/jupyter";
import type { FromKernel } from "../../install/extension/kernel_messages";
import { type FileSystem, mirror } from "./files";

type Options = NonNullable<Parameters<typeof runtime.loadPyodide>[0]>;

export async function loadPyodide({
  channel,
  later,
  ...options
}: Options & { channel: string; later: string[] }) {
  const page = new BroadcastChannel(channel);
  try {
    return await start({ ...options, packages: [] }, later, page);
  } catch (error) {
    const text = `Python could not start (${causeOf(error)}). Check the connection and reload. If that fails, try a newer browser.`;
    page.postMessage({ do: "problem", text } satisfies FromKernel);
    throw error;
  }
}

const address = (name: string) => new URL(name + new URL(import.meta.url).search, import.meta.url).href;

async function download(name: string): Promise<ArrayBuffer> {
  const reply = await fetch(address(name));
  if (!reply.ok) throw new Error(`${name} is missing from the site`);
  return reply.arrayBuffer();
}

/** An import cannot wait for a promise, and a worker may block. */
function downloadNow(name: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.responseType = "arraybuffer";
  request.open("GET", address(name), false);
  request.send();
  if (request.status !== 200) throw new Error(`status ${request.status}`);
  return request.response;
}

async function start(options: Options, later: string[], page: BroadcastChannel) {
  const archives = Promise.all(["start.zip", "tableodds.zip"].map(download));
  archives.catch(() => {}); // reported below, where they are awaited
  const [loader, core, packed, library] = await Promise.all([
    import(address("pyodide.js")) as Promise<typeof runtime>,
    import(address("pyodide.asm.js")),
    download("runtime.bin"),
    download("stdlib.zip"),
  ]);

  // The runtime comes packed, since a plain web space neither compresses it nor knows its type.
  const plainFetch = fetch;
  const wasm = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  self.fetch = async (url, ...rest) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : plainFetch(url, ...rest);
  const pyodide = await loader.loadPyodide({
    ...options,
    createPyodideModule: core.default,
    stdLibURL: URL.createObjectURL(new Blob([library])),
    lockFileURL: address("lock.json"),
  });
  self.fetch = plainFetch;

  const extractDir: string = pyodide.runPython("__import__('site').getsitepackages()[0]");
  const unpack = (archive: ArrayBuffer) => pyodide.unpackArchive(archive, "zip", { extractDir });
  (await archives).forEach(unpack);
  pyodide
    .pyimport("tableodds_lessons.site.in_browser")
    .prepare(later, (name: string) => unpack(downloadNow(`${name}.zip`)));
  await mirror(pyodide.FS as unknown as FileSystem, page);
  return pyodide;
}
