// Run by Node.js or Deno when a site is built. It runs compiling.py in the browser's own Python, since only
// that can write its bytecode.

import { readFileSync, writeFileSync } from "node:fs";
import type * as runtime from "pyodide";
import type { FileSystem } from "./files";

const { loadPyodide }: typeof runtime = await import(new URL("pyodide.mjs", import.meta.url).href);
// Columns in bytecode only put carets under a traceback's source, which pages do not have.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
const files = pyodide.FS as unknown as FileSystem;
files.writeFile("/given", readFileSync("given"));
pyodide.runPython(readFileSync("compiling.py", "utf-8"));
writeFileSync("made", files.readFile("/made"));
