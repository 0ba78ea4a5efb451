"""Run the browser's own Python on this computer, since only that can write its bytecode.

That takes a JavaScript engine: Node.js if it is here, or else Deno, which its makers publish as a
wheel. Deno may read and write only the folder of the job, and has no network.
"""

import marshal
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tableodds_classroom.site import fetching
from tableodds_classroom.site.parts import Files, Parts, pins_in, unzip
from tableodds_lessons.importing.caching import fingerprint

HERE = Path(__file__).parent
DENO_PINS = HERE / "deno.sha256"
DENO_RUNS = [
    "run",
    "--no-prompt",
    "--no-config",
    "--no-remote",
    "--allow-read=.",
    "--allow-write=.",
]


def compiled_by_pyodide(parts: Parts, files: Files, stages: list[list[str]]) -> Any:
    """Return what ``compiling.py`` makes, or ``None`` if no engine can run it."""
    with TemporaryDirectory() as name:
        folder = Path(name).resolve()
        for file, content in parts.read("pyodide").items():
            (folder / file).write_bytes(content)
        (folder / "given").write_bytes(marshal.dumps((files, stages), 4))
        for script in HERE.parent / "built/site/compile.mjs", HERE / "compiling.py":
            shutil.copy(script, folder)
        for engine in _engines(parts.cache):
            try:
                subprocess.run(
                    [*engine, "compile.mjs"], cwd=folder, capture_output=True, check=True
                )
            except (OSError, subprocess.CalledProcessError):
                continue
            return marshal.loads((folder / "made").read_bytes())
    return None


def _engines(cache: Path) -> Iterator[list[str]]:
    if node := shutil.which("node"):
        yield [node]
    if deno := _deno(cache):
        yield [str(deno), *DENO_RUNS]


def _deno(cache: Path) -> Path | None:
    pins = pins_in(DENO_PINS)
    version = next(iter(pins)).split("-")[1]
    if not (home := cache / f"deno-{version}").exists():
        with TemporaryDirectory(dir=cache) as name:
            folder = Path(name)
            fetching.run("pip", [*fetching.PIP, f"deno=={version}"], folder)
            for wheel in folder.glob("*.whl"):
                if fingerprint(wheel.read_bytes()) == pins.get(wheel.name):
                    _unpack(wheel, folder / "deno")
                    (folder / "deno").replace(home)
    return next(home.glob("deno*"), None)


def _unpack(wheel: Path, folder: Path) -> None:
    folder.mkdir()
    with wheel.open("rb") as stream:
        for name, content in unzip(stream).items():
            if "/scripts/" in name:
                (program := folder / Path(name).name).write_bytes(content)
                program.chmod(0o755)
