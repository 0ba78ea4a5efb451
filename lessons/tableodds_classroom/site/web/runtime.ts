// Start Python in a worker, from a few archives that are fetched side by side.

import type * as runtime from "pyodide";
import type { Downloads } from "./downloads";

export type Options = NonNullable<Parameters<typeof runtime.loadPyodide>[0]>;

export async function startPython(downloads: Downloads, archives: string[], options: Options = {}) {
  const script = async (name: string) => import(await downloads.unzipped(name, "text/javascript"));
  const [loader, core, wasm, stdLibURL, lock, ...packed] = await Promise.all([
    script("loader") as Promise<typeof runtime>,
    script("core"),
    downloads.unzipped("runtime", "application/wasm"),
    downloads.unzipped("stdlib"),
    downloads.get("lock"),
    ...archives.map((name) => downloads.get(name)),
  ]);
  const pyodide = await loader.loadPyodide({
    ...options,
    // Pyodide adds its file's name to this, and a fetch ignores what follows a #.
    indexURL: `${wasm}#`,
    createPyodideModule: core.default,
    stdLibURL,
    lockFileURL: undefined,
    lockFileContents: new TextDecoder().decode(lock),
    packageBaseUrl: new URL(".", downloads.address("lock")).href,
    packages: [],
  });
  for (const address of [wasm, stdLibURL]) URL.revokeObjectURL(address);
  const boot = pyodide.pyimport("tableodds_boot");
  for (const [place, name] of archives.entries()) boot.unpack(name, packed[place]);
  boot.prepare(downloads.manifest.later, (name: string) => downloads.now(name));
  return { pyodide, boot };
}
