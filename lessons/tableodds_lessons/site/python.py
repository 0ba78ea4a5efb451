"""Pack the Python that runs in the browser: a small start, and large packages for later."""

import gzip
import json
import re
import shutil
import subprocess
import zipfile
from importlib.resources import files as package_folder
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from tableodds.files.writing import write_whole
from tableodds_lessons.install.copying import fingerprint
from tableodds_lessons.site.parts import PINS, Files, Parts, read_folder, under, unzip

WEB, BUILT = Path(__file__).with_name("web"), Path(__file__).parents[1] / "built" / "site"
# Each is downloaded when it is first imported, by that name.
LATER = {
    "numpy": ["numpy"],
    "flint": ["python_flint"],
    "networkx": ["networkx"],
    "openpyxl": ["openpyxl", "et_xmlfile"],
}
NOT_PYTHON = {"pyodide", "jupyterlite_core", "jupyterlite_pyodide_kernel", "jupyterlab_widgets"}
UNUSED = re.compile(
    r"/(tests?|f2py|include|testing/plugin)/|\.data/|\.(pyi|pxd|pyx|a|h|c|map)$|/RECORD$"
    r"|markupsafe/_speedups"  # it has no wheel for a browser, and does without these
    r"|pygments/lexers/(?!__init__|_mapping|python|special|shell|diff)"
    r"|anywidget/(lab|nb)extension/"
)
OURS_UNUSED = re.compile(
    r"__pycache__|/(extension|site/web|built/site)/|\.(ipynb|tsx?)$|(?<!views)\.css$"
)


def python_files(parts: Parts, teacher: bool) -> Files:
    runtime, archives = parts.read("pyodide"), _archives(parts)
    archives["stdlib"] = unzip(BytesIO(runtime["python_stdlib.zip"]))
    bytecode = _bytecode(parts.cache, runtime, archives)
    lock = json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}
    # Only the commonest endings, since some web servers refuse or mislabel .mjs and .wasm.
    return {
        "pyodide.js": runtime["pyodide.mjs"],
        "pyodide.asm.js": runtime["pyodide.asm.mjs"],
        "runtime.bin": gzip.compress(runtime["pyodide.asm.wasm"], mtime=0),
        "lock.json": json.dumps(lock).encode(),
        "tableodds.zip": _zip(_our_code(teacher)),
        "parts.txt": PINS.read_bytes(),
        "python.js": (BUILT / "python.js").read_bytes(),
        **{f"{name}.zip": _zip(_compiled(files, bytecode)) for name, files in archives.items()},
    }


def _archives(parts: Parts) -> dict[str, Files]:
    later = {part for names in LATER.values() for part in names}
    groups = LATER | {"start": [name for name in parts.names() if name not in later | NOT_PYTHON]}
    archives = {
        archive: {name: content for part in group for name, content in parts.read(part).items()}
        for archive, group in groups.items()
    }
    for name, wheel in parts.read("jupyterlite_pyodide_kernel").items():
        if name.endswith(".whl") and "widgetsnbextension" not in name:
            archives["start"] |= unzip(BytesIO(wheel))
    return {
        archive: {name: content for name, content in files.items() if not UNUSED.search(name)}
        for archive, files in archives.items()
    }


def _our_code(teacher: bool) -> Files:
    files: Files = {}
    for package in "tableodds", "tableodds_widgets", "tableodds_lessons":
        files |= under(package, read_folder(Path(str(package_folder(package)))))
    return {
        name: content
        for name, content in files.items()
        if not OURS_UNUSED.search(name) and (teacher or "/teacher/" not in name)
    }


def _bytecode(cache: Path, runtime: Files, archives: dict[str, Files]) -> Files:
    """Return the compiled form of the modules that a lesson imports, by their sources' names.

    Compiling is most of the start-up in a browser, and only that same Python can do it ahead.
    """
    script = BUILT / "compile.mjs"
    edition = fingerprint(PINS.read_bytes() + script.read_bytes() + UNUSED.pattern.encode())
    kept = cache / f"bytecode-{edition[:12]}.zip"
    if not kept.exists() and (node := shutil.which("node")):
        packages = {n: c for a in archives if a != "stdlib" for n, c in archives[a].items()}
        inputs = runtime | {"packages.zip": _zip(packages, zipfile.ZIP_STORED)}
        with TemporaryDirectory() as folder:
            for name, content in inputs.items():
                Path(folder, name).write_bytes(content)
            shutil.copy(script, folder)
            if not subprocess.run([node, script.name], cwd=folder, capture_output=True).returncode:
                write_whole(kept, Path(folder, "bytecode.zip").read_bytes())
    if not kept.exists():
        print("Node.js 20 or later is missing, so this site will take longer to start.")
        return {}
    return unzip(BytesIO(kept.read_bytes()))


def _compiled(files: Files, bytecode: Files) -> Files:
    return dict(
        (f"{name}c", bytecode[name]) if name in bytecode else (name, content)
        for name, content in files.items()
    )


def _zip(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)  # undated, so builds repeat
    return packed.getvalue()
