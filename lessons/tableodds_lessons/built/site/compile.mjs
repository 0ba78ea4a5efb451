import{readFileSync as i,writeFileSync as t}from"node:fs";var{loadPyodide:r}=await import(new URL("pyodide.mjs",import.meta.url).href),e=await r(),s=e.runPython("import site; site.getsitepackages()[0]");
e.unpackArchive(new Uint8Array(i("packages.zip")),"zip",{extractDir:s});e.runPython(`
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
`);t("bytecode.zip",e.FS.readFile("/bytecode.zip"));
