"""Fetch the parts that a site is made of, once, and check each against parts.sha256.

pip and npm do the fetching, because they know a school's proxy and mirror.
"""

import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from tableodds import InputError
from tableodds.files.writing import cannot_write
from tableodds_lessons.importing.caching import fingerprint

PINS = Path(__file__).with_name("parts.sha256")
BROWSER = "pyemscripten_2026_0_wasm32"

Files = dict[str, bytes]


class Parts:
    """The checked parts in a folder, by the first word of their file names."""

    def __init__(self, cache: Path) -> None:
        self.cache = cache
        self._hashes = {name: sha for sha, name in map(str.split, PINS.read_text().splitlines())}
        self._files = {name.split("-")[0]: cache / name for name in self._hashes}

    def names(self) -> list[str]:
        return list(self._files)

    def missing(self) -> list[str]:
        return [name for name in self._hashes if not self._is_sound(self.cache / name)]

    def _is_sound(self, path: Path) -> bool:
        return path.is_file() and fingerprint(path.read_bytes()) == self._hashes.get(path.name)

    def fetch(self) -> None:
        missing = self.missing()
        try:
            self.cache.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=self.cache) as folder:
                reasons = [_run(command, Path(folder)) for command in _commands(missing)]
                for path in filter(self._is_sound, Path(folder).iterdir()):
                    path.replace(self.cache / path.name)
        except OSError as error:
            raise cannot_write(self.cache, error) from None
        if missing := self.missing():
            why = " ".join(filter(None, reasons)) or "What arrived was not the expected file."
            raise InputError(
                f"The site lacks {', '.join(missing)}. {why} Mend that and run this again, or copy "
                f"those files from another computer into {self.cache}. No site was written."
            )

    def read(self, name: str) -> Files:
        with self._files[name].open("rb") as stream:
            return unzip(stream) if self._files[name].suffix == ".whl" else untar(stream)


def _commands(missing: list[str]) -> list[list[str]]:
    wheels = defaultdict[str, list[str]](list)
    for name in (name.removesuffix(".whl") for name in missing if name.endswith(".whl")):
        project, version, *_, platform = name.split("-")
        wheels[BROWSER if platform == "any" else platform].append(f"{project}=={version}")
    packs = [name.removesuffix(".tgz").replace("-", "@") for name in missing if ".tgz" in name]
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    pip += ["--retries=1", "--disable-pip-version-check", "--python-version=3.14"]
    npm = ["npm", "pack", "--fetch-retries=0", "--loglevel=error"]
    pips = [[*pip, f"--platform={platform}", *wanted] for platform, wanted in wheels.items()]
    return pips + ([[*npm, *packs]] if packs else [])


def _run(command: list[str], folder: Path) -> str:
    """Return why a download failed, or nothing."""
    tool = "npm" if command[0] == "npm" else "pip"
    program = shutil.which(command[0])
    if program is None:
        return "Fetching Pyodide needs npm, which comes with Node.js, and it is not installed."
    done = subprocess.run(
        [program, *command[1:]], cwd=folder, capture_output=True, text=True, errors="replace"
    )
    said = next((line for line in done.stderr.splitlines() if "error" in line.lower()), "")
    return (
        f"{tool} failed, perhaps for want of a network ({said[:200]})." if done.returncode else ""
    )


def unzip(stream: IO[bytes]) -> Files:
    with zipfile.ZipFile(stream) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def untar(stream: IO[bytes]) -> Files:
    """Return the files of an npm package, without the folder that holds them all."""
    with tarfile.open(fileobj=stream) as archive:
        members = ((member.name, archive.extractfile(member)) for member in archive)
        return {name.partition("/")[2]: file.read() for name, file in members if file}


def read_folder(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}
