"""A site on a computer that has no Node.js, or no internet."""

import os
import shutil

import pytest

from tableodds.cli import main
from tableodds_classroom.site import engine, fetching
from tableodds_classroom.site.parts import Parts
from tableodds_classroom.site.python import python_files
from tableodds_lessons.importing.caching import cache_folder


@pytest.mark.usefixtures("folder")
def test_deno_compiles_what_node_does(monkeypatch):
    job = Parts(cache_folder()), {"a.py": b"def half(x): return x / 2"}, []
    by_node = engine.compiled_by_pyodide(*job)
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert engine.compiled_by_pyodide(*job) == by_node
    assert list(by_node[0]) == ["a.py"]


def test_one_file_gives_the_same_python_with_no_network_and_no_engine(
    folder, tmp_path, monkeypatch
):
    assert main(["parts", str(tmp_path / "parts.zip")]) == 0
    assert main(["parts", str(tmp_path / "parts.zip")]) == 2
    monkeypatch.setitem(os.environ, "PATH", "")
    monkeypatch.setattr(fetching, "run", lambda *_: pytest.fail("It tried to download."))
    (parts := Parts(tmp_path / "cache")).unpack(tmp_path / "parts.zip")
    for name, content in python_files(parts, teacher=False).files.items():
        assert content == (folder / name).read_bytes(), name
