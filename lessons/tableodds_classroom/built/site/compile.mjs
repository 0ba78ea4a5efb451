import{readFileSync as e,writeFileSync as o}from"node:fs";var{loadPyodide:m}=await import(new URL("pyodide.mjs",import.meta.url).href),i=await m(),t=i.FS;t.writeFile("/given",e("given"));i.runPython(e(
"compiling.py","utf-8"));o("made",t.readFile("/made"));
