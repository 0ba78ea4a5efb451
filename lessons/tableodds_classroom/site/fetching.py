"""Download the parts of a site into a folder. Each function returns why it failed, or nothing.

Wheels come through pip, which knows a school's proxy and mirror. Whoever calls checks the hashes.
"""

import os
import shutil
import subprocess
import sys
import tarfile
from collections import defaultdict
from collections.abc import Sequence
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

BROWSER = "pyemscripten_2026_0_wasm32"
PYODIDE_URL = "https://cdn.jsdelivr.net/pyodide/v{version}/full/"  # as Pyodide's own loader has it
MIRROR = "TABLEODDS_PYODIDE_URL"  # another such folder; if it is empty, only npm is asked
PATIENCE, MOST_BYTES = 30, 50_000_000
PIP = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--retries=1"]
PIP += ["--disable-pip-version-check"]


def wheels(names: Sequence[str], folder: Path) -> str:
    wanted = defaultdict[str, list[str]](list)
    for name in names:
        project, version, *_, platform = name.removesuffix(".whl").split("-")
        wanted[BROWSER if platform == "any" else platform].append(f"{project}=={version}")
    pips = ([*PIP, "--python-version=3.14", f"--platform={p}", *each] for p, each in wanted.items())
    return next(filter(None, [run("pip", command, folder) for command in pips]), "")


def pyodide_from_its_makers(names: Sequence[str], folder: Path) -> str:
    for name in names:
        release, _, file = name.partition("/")
        place = os.environ.get(MIRROR, PYODIDE_URL.format(version=release.partition("-")[2]))
        if not place:
            return ""
        (folder / release).mkdir(exist_ok=True)
        try:
            with urlopen(f"{place.rstrip('/')}/{file}", timeout=PATIENCE) as reply:
                (folder / name).write_bytes(reply.read(MOST_BYTES))
        except (OSError, HTTPException, ValueError) as error:
            return f"Pyodide could not be fetched from {place} ({getattr(error, 'reason', error)})."
    return ""


def pyodide_from_npm(names: Sequence[str], folder: Path) -> str:
    if not names or not (npm := shutil.which("npm")):
        return ""
    release = names[0].partition("/")[0]
    packing = [npm, "pack", "--fetch-retries=0", "--loglevel=error", release.replace("-", "@")]
    if why := run("npm", packing, folder):
        return why
    (folder / release).mkdir(exist_ok=True)
    with tarfile.open(folder / f"{release}.tgz") as archive:
        for name in names:
            if file := archive.extractfile(name.replace(release, "package")):
                (folder / name).write_bytes(file.read())
    return ""


def run(tool: str, command: list[str], folder: Path) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    said = next((line for line in done.stderr.splitlines() if "error" in line.lower()), "")
    failure = f"{tool} failed, perhaps for want of a network ({said[:200]})."
    return failure if done.returncode else ""
