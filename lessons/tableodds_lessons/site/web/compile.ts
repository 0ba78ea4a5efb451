// Run by Node.js when a site is built. Writes the bytecode of every module that a lesson imports.

import { readFileSync, writeFileSync } from "node:fs";
import type * as runtime from "pyodide";
import type { FileSystem } from "./files";

const { loadPyodide }: typeof runtime = await import(new URL("pyodide.mjs", import.meta.url).href);
const pyodide = await loadPyodide();
const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
pyodide.unpackArchive(new Uint8Array(readFileSync("packages.zip")), "zip", { extractDir: packages });
pyodide.runPython(`
import importlib.util, marshal, re, sys, zipfile

import piplite, pyodide_kernel, anywidget, ipywidgets, markupsafe, tqdm.auto
import flint, networkx, numpy.random
import concurrent.futures, csv, fractions, secrets, statistics, tomllib

header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # never checked
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
sources = {spec.origin: spec for spec in specs if spec and str(spec.origin).endswith(".py")}
with zipfile.ZipFile("/bytecode.zip", "w", zipfile.ZIP_DEFLATED) as archive:
    for path, spec in sorted(sources.items()):
        code = compile(spec.loader.get_data(path), path, "exec", dont_inherit=True)
        name = re.sub(r".*(site-packages|[.]zip)/", "", path)
        archive.writestr(name, header + marshal.dumps(code))
`);
writeFileSync("bytecode.zip", (pyodide.FS as unknown as FileSystem).readFile("/bytecode.zip"));
