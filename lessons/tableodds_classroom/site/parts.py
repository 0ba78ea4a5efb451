"""The parts that a site is made of. Each is fetched once, and checked against parts.sha256."""

import re
import tarfile
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from tableodds import InputError
from tableodds.files.text import MEGABYTE, read_bytes
from tableodds.files.writing import cannot_write, write_whole
from tableodds_classroom.site import fetching
from tableodds_lessons.importing.caching import fingerprint
from tableodds_lessons.work.zipping import opened_zip, zipped

PINS = Path(__file__).with_name("parts.sha256")
MOST_PACKED_MEGABYTES = 300
_COMPILED = re.compile(r"(python|ours)-[0-9a-f]{16}\.made")

Files = dict[str, bytes]


def pins_in(path: Path) -> dict[str, str]:
    return {name: sha for sha, name in map(str.split, path.read_text().splitlines())}


class MissingPartsError(InputError):
    pass


class Parts:
    """The checked parts in a folder, by the first word of their names."""

    def __init__(self, cache: Path) -> None:
        self.cache, self._hashes = cache, pins_in(PINS)
        self._places = {name.split("-")[0]: cache / name.partition("/")[0] for name in self._hashes}

    def names(self) -> list[str]:
        return list(self._places)

    def missing(self) -> list[str]:
        return [name for name in self._hashes if not self._is_sound(self.cache, name)]

    def _is_sound(self, folder: Path, name: str) -> bool:
        path = folder / name
        return path.is_file() and fingerprint(path.read_bytes()) == self._hashes[name]

    def fetch(self) -> None:
        reasons = []
        for source in fetching.wheels, fetching.pyodide_from_its_makers, fetching.pyodide_from_npm:
            wanted = [
                n for n in self.missing() if n.endswith(".whl") == (source is fetching.wheels)
            ]
            try:
                self.cache.mkdir(parents=True, exist_ok=True)
                with TemporaryDirectory(dir=self.cache) as folder:
                    reasons.append(source(wanted, Path(folder)))
                    for name in (name for name in wanted if self._is_sound(Path(folder), name)):
                        self._keep(name, Path(folder, name).read_bytes())
            except OSError as error:
                raise cannot_write(self.cache, error) from None
        if missing := self.missing():
            why = " ".join(filter(None, reasons)) or "What arrived was not the expected file."
            lacking = ", ".join(dict.fromkeys(name.split("-")[0] for name in missing))
            raise MissingPartsError(
                f"{why} So these parts are missing: {lacking}. With no internet here, run "
                "“tableodds parts FILE” where there is some, and then give --parts FILE here."
            )

    def _keep(self, name: str, content: bytes) -> None:
        (self.cache / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.cache / name, content)

    def read(self, name: str) -> Files:
        if (place := self._places[name]).is_dir():
            return read_folder(place)
        with place.open("rb") as stream:
            return unzip(stream)

    def packed(self, compiled: list[Path]) -> bytes:
        """Return a zip of them all. With what was compiled from them, no engine is needed."""
        names = [*self._hashes, *(path.name for path in compiled)]
        return zipped((name, (self.cache / name).read_bytes()) for name in names)

    def unpack(self, path: Path) -> None:
        advice = "Make it again with “tableodds parts FILE”, from the same release of tableodds."
        archive = opened_zip(path.name, read_bytes(path, MOST_PACKED_MEGABYTES))
        entries = [
            e
            for e in archive.infolist()
            if e.filename in self._hashes or _COMPILED.fullmatch(e.filename)
        ]
        if sum(entry.file_size for entry in entries) > MOST_PACKED_MEGABYTES * MEGABYTE:
            raise InputError(f"{path} unpacks to over {MOST_PACKED_MEGABYTES} MB. {advice}")
        for entry in entries:
            try:
                content = archive.read(entry)
            except Exception:  # zipfile and zlib raise errors of many kinds
                raise InputError(f"{path} is damaged. {advice}") from None
            if fingerprint(content) == self._hashes.get(entry.filename, fingerprint(content)):
                try:
                    self._keep(entry.filename, content)
                except OSError as error:
                    raise cannot_write(self.cache, error) from None
        if missing := self.missing():
            raise InputError(f"{path} lacks {missing[0]}, or has another such file. {advice}")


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
