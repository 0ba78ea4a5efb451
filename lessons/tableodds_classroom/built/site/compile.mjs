import{readFileSync as e,writeFileSync as o}from"node:fs";var{loadPyodide:m}=await import(new URL("pyodide.mjs",import.meta.url).href),i=await m({env:{PYTHONNODEBUGRANGES:"1"}}),t=i.FS;t.writeFile("/g\
iven",e("given"));i.runPython(e("compiling.py","utf-8"));o("made",t.readFile("/made"));
