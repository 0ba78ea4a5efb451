"""The first Python that a browser runs. It comes in the standard library, and unpacks the rest."""

import importlib
import marshal
import os
import site
import sys
import warnings
import zlib
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

_unpacked: set[str] = set()


def unpack(name: str, archive: Any) -> None:
    """An archive is a dict of files, marshalled and then gzipped. That is quicker than a zip."""
    if name in _unpacked:
        return
    home = site.getsitepackages()[0]
    files: dict[str, bytes] = marshal.loads(zlib.decompress(archive.to_bytes(), wbits=31))
    for folder in {path.rpartition("/")[0] for path in files}:
        os.makedirs(f"{home}/{folder}", exist_ok=True)  # noqa: PTH103
    for path, content in files.items():
        with open(f"{home}/{path}", "wb", buffering=0) as file:  # noqa: PTH123
            file.write(content)
    _unpacked.add(name)
    importlib.invalidate_caches()


class _Fetcher:
    """Downloads an archive at the first import of something in it, unless it has come already."""

    def __init__(self, later: dict[str, str], download: Callable[[str], Any]) -> None:
        self._later, self._download = later, download

    def find_spec(self, module: str, path: Any = None, *_: object) -> ModuleSpec | None:
        name = self._later.get(module)
        if name is None or name in _unpacked:
            return None
        try:
            archive = self._download(name)
        except Exception:
            raise ConnectionError(
                f"This page needs {module}, and could not download it. Check the connection, "
                "then try again."
            ) from None
        unpack(name, archive)
        return PathFinder.find_spec(module, path)


def prepare(later: Any, download: Callable[[str], Any]) -> None:
    sys.meta_path.append(_Fetcher(later.to_py(), download))
    warnings.filterwarnings("ignore", "tqdm:disabling monitor")  # a browser has no threads


def prepare_notebook() -> None:
    kernel: Any = importlib.import_module("pyodide_kernel")
    kernel.ipython_shell.Completer.use_jedi = False  # it would add 6 MB to the download
