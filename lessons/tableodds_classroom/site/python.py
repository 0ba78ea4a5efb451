"""Pack the Python that runs in the browser: a small start, and large packages for later."""

import gzip
import json
import marshal
import re
import zipfile
from functools import partial
from importlib import import_module
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, TypedDict

from tableodds_classroom.site.engine import compiled_by_pyodide
from tableodds_classroom.site.parts import PINS, Files, Parts, read_folder, under, unzip
from tableodds_lessons.course.catalogue import folders
from tableodds_lessons.importing.caching import cached, cached_path, fingerprint
from tableodds_lessons.plans.courses import LISTED, courses, page_packages

HERE = Path(__file__).parent
WEB, BUILT = HERE / "web", HERE.parent / "built" / "site"
MANIFEST = "python/parts.json"  # for the pages that a room adds while it runs
# Each is downloaded when a step is about to need it.
LATER = {
    "numpy": ["numpy"],
    "flint": ["python_flint"],
    "networkx": ["networkx"],
    "openpyxl": ["openpyxl", "et_xmlfile"],
    "chardet": ["chardet"],
    "latex2mathml": ["latex2mathml"],
    "simpleeval": ["simpleeval"],
}
# No lesson starts with these packages and modules of ours.
_FURTHER = {
    "markov": "formulas races showing.working showing.equations solvers.symbolic solvers.contests",
    "model": "hidden sweeping",
    "model.answers": "decisions figures replies report secret_replies secret_solution tails",
    "model.solving": "balanced flows formulas outlines part_values totals",
    "probability": "formulas",
    "reading": "chains",
    "stone_age": "duel",
}
FURTHER = [f"tableodds.{top}.{name}" for top, names in _FURTHER.items() for name in names.split()]
FURTHER += ["tableodds.classics", "tableodds.cli", "tableodds.designs", "tableodds_widgets.studio"]
_LITTLE_GAMES = "bell bluff_game bluff_habits bluffing line_ups secret_deck three_cards venn"
_LATER_LESSONS = [each.package for each in folders(only_ours=True)][5:]
OURS_LATER = {
    "more": [
        "tableodds_lessons.little_games",
        *(f"tableodds_widgets.explorers.{name}" for name in _LITTLE_GAMES.split()),
        *(
            f"{lesson}.{part}"
            for lesson in _LATER_LESSONS
            for part in ("practice", "exam", "coding")
        ),
    ],
    "further": FURTHER,
    "written": ["tableodds_lessons.manuscripts", "tableodds_lessons.written"],
}
AT_START = ["lazy_loader", "markupsafe", "tqdm"]
NOT_PYTHON = {"pyodide", "jupyterlite_core", "jupyterlite_pyodide_kernel", "jupyterlab_widgets"}
# What a page imports, and what a notebook adds. The rest of the standard library comes on demand.
FOR_A_PAGE = ["markupsafe", "tqdm.auto", "flint", "networkx", "numpy.random", "ast", "base64"]
FOR_A_PAGE += ["bisect", "csv", "dataclasses", "decimal", "difflib", "fractions", "glob", "hashlib"]
FOR_A_PAGE += ["heapq", "html", "json", "pkgutil", "random", "secrets", "statistics", "string"]
FOR_A_PAGE += ["tempfile", "textwrap", "tomllib", "traceback", "zipfile", "_ast_unparse", "_pylong"]
FOR_A_PAGE += ["lazy_loader", "xml.sax.saxutils"]  # the last for latex2mathml
FOR_A_PAGE += ["multiprocessing", "_strptime", "_sysconfigdata__emscripten_wasm32-emscripten"]
FOR_A_NOTEBOOK = ["piplite", "pyodide_kernel", "anywidget", "ipywidgets", "concurrent.futures"]
UNUSED = re.compile(
    r"/(tests?|f2py|include|testing/plugin)/|\.data/|\.(pyi|pxd|pyx|a|h|c|map)$|/RECORD$"
    r"|markupsafe/_speedups"  # it has no wheel for a browser, and does without these
    r"|pygments/lexers/(?!__init__|_mapping|python|special|shell|diff)"
    r"|anywidget/(lab|nb)extension/|^tqdm/tqdm\.1"
)
OURS_UNUSED = re.compile(
    r"^tableodds_classroom/(built/)?(install|languages|paper|site|extension|room|\w+\.room)\b"
    r"|__pycache__|/\.|/course/(pages/|units|four_weeks|days|syllabuses)|\.tsx?$|(?<!views)\.css$"
)
FOR_TEACHERS = re.compile(
    r"^tableodds_classroom/|^tableodds_lessons/importing/|(?<!plans)/note\.py$"
)
FOR_JUPYTER = re.compile(r"/built/")  # a page fetches its scripts by itself


class Manifest(TypedDict):
    """``site/web/downloads.ts`` reads this."""

    parts: dict[str, tuple[str, int]]
    later: dict[str, str]


class Python(NamedTuple):
    files: Files
    manifest: Manifest


def address(name: str, content: bytes) -> str:
    """Return an address that changes with the content, so that no browser mixes two builds."""
    return f"{name}?{fingerprint(content)[:10]}"


def python_files(parts: Parts, teacher: bool) -> Python:
    """All parts end in .bin, since some web servers refuse or mislabel .mjs and .wasm."""
    recipe, sources = _keys()
    made = cached(parts.cache, "python", recipe, lambda: _compiled_others(parts))
    bytecode = made and cached(parts.cache, "ours", sources, lambda: _compiled_ours(parts))
    if not bytecode:
        print("Neither Node.js nor Deno could be run here, so this site will take longer to start.")
    (packed, later, small), ours = made or _others(parts, None), our_code(teacher)
    scripts = {name: ours.pop(name) for name in list(ours) if FOR_JUPYTER.search(name)}
    for archive, modules in OURS_LATER.items():
        places = tuple(name.replace(".", "/") + end for name in modules for end in ("/", ".py"))
        apart = {name: ours.pop(name) for name in list(ours) if name.startswith(places)}
        later |= dict.fromkeys(modules, archive)
        packed[archive] = _archive(_compiled(apart, bytecode or {}))
    packed |= {
        "start": _archive(small | _compiled(ours, bytecode or {})),
        "views": _archive(scripts),
    }
    files = {f"python/{name}.bin": content for name, content in packed.items()}
    listed = {n: (address(f"python/{n}.bin", each), len(each)) for n, each in packed.items()}
    manifest: Manifest = {"parts": listed, "later": later}
    files |= {"python/parts.txt": PINS.read_bytes(), MANIFEST: json.dumps(manifest).encode()}
    return Python(files, manifest)


_RECIPE = "python.py", "compiling.py", "boot.py", "../built/site/compile.mjs"


def compiled_files(parts: Parts) -> list[Path]:
    """Return the files in the cache that an engine has made for this release."""
    python_files(parts, teacher=False)
    paths = map(partial(cached_path, parts.cache), ("python", "ours"), _keys())
    return [path for path in paths if path.exists()]


def _keys() -> tuple[bytes, bytes]:
    recipe = PINS.read_bytes() + b"".join(HERE.joinpath(name).read_bytes() for name in _RECIPE)
    return recipe, recipe + marshal.dumps(_our_sources(), 2)


def _our_sources() -> Files:
    """The teacher's site and the students' share one compiling, and each takes its own modules."""
    return {name: each for name, each in our_code(teacher=True).items() if name.endswith(".py")}


def _compiled_ours(parts: Parts) -> Files | None:
    made: list[Files] | None = compiled_by_pyodide(parts, _our_sources(), [])
    return made[0] if made else None


def _compiled_others(parts: Parts) -> tuple[Files, dict[str, str], Files] | None:
    everything = {name: each for files in _archives(parts).values() for name, each in files.items()}
    made = compiled_by_pyodide(parts, everything, [FOR_A_PAGE, FOR_A_NOTEBOOK])
    return _others(parts, made) if made else None


def _others(parts: Parts, made: list[Files] | None) -> tuple[Files, dict[str, str], Files]:
    """Return what is not ours: the parts, each later module's archive, and the start's files."""
    runtime, archives = parts.read("pyodide"), _archives(parts)
    library = unzip(BytesIO(runtime["python_stdlib.zip"]))
    on_a_page, bytecode = made or [library, {}]
    early = {_module(name) for name in on_a_page}
    first = {name: content for name, content in library.items() if _module(name) in early}
    archives["library"] = {name: content for name, content in library.items() if name not in first}
    first = _compiled(first, {name: bytecode[name] for name in on_a_page if bytecode})
    lock = json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}
    small = _compiled(archives.pop("start"), bytecode)
    packed = {
        "loader": _gzip(runtime["pyodide.mjs"]),
        "core": _gzip(runtime["pyodide.asm.mjs"]),
        "runtime": _gzip(runtime["pyodide.asm.wasm"]),
        "stdlib": _gzip(_zip(first | {"tableodds_boot.py": (HERE / "boot.py").read_bytes()})),
        "lock": json.dumps(lock).encode(),
        **{name: _archive(_compiled(files, bytecode)) for name, files in archives.items()},
    }
    later = {name: name for name in LATER} | {_module(n): "library" for n in archives["library"]}
    return packed, later, small


def _module(file: str) -> str:
    return re.split(r"[/.]", file)[0]


def _archives(parts: Parts) -> dict[str, Files]:
    named = {part for names in LATER.values() for part in names} | {*AT_START} | NOT_PYTHON
    groups = LATER | {"start": AT_START, "jupyter": [n for n in parts.names() if n not in named]}
    archives = {
        archive: {name: content for part in group for name, content in parts.read(part).items()}
        for archive, group in groups.items()
    }
    for name, wheel in parts.read("jupyterlite_pyodide_kernel").items():
        if name.endswith(".whl") and "widgetsnbextension" not in name:
            archives["jupyter"] |= unzip(BytesIO(wheel))
    return {
        archive: {name: content for name, content in files.items() if not UNUSED.search(name)}
        for archive, files in archives.items()
    }


def our_code(teacher: bool) -> Files:
    entry_points = distribution("tableodds").read_text("entry_points.txt") or ""
    about = {"METADATA": b"Name: tableodds\n", "entry_points.txt": entry_points.encode()}
    files = under("tableodds.dist-info", about)  # by which our own games are found
    files[f"tableodds_lessons/plans/{LISTED.name}"] = json.dumps([*courses()][1:]).encode()
    for package in page_packages():
        files |= under(package, read_folder(Path(import_module(package).__path__[0])))
    # A lesson needs only its notebook's name. Its author may have saved answers in the rest.
    files |= {name: b"" for name in files if name.endswith(".ipynb") and not teacher}
    return {
        name: content
        for name, content in files.items()
        if not OURS_UNUSED.search(name) and (teacher or not FOR_TEACHERS.search(name))
    }


def _compiled(files: Files, bytecode: Files) -> Files:
    return dict(
        (f"{name}c", bytecode[name]) if name in bytecode else (name, content)
        for name, content in files.items()
    )


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, 9, mtime=0)  # undated, so builds repeat


def _archive(files: Files) -> bytes:
    """``boot.py`` unpacks this. Version 2 has no back references, which differ from run to run."""
    return _gzip(marshal.dumps(files, 2))


def _zip(files: Files) -> bytes:
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()
