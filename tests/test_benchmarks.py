"""Benchmarks are run by hand, so nothing else would notice that one no longer starts."""

import runpy
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).with_name("benchmarks")
IN_OTHER_ENVIRONMENTS, IMPORTED = (
    {"peers.py"},
    {"room_carnival.py", "room_loads.py", "room_sitting.py"},
)


@pytest.mark.parametrize(
    "name", sorted({p.name for p in FOLDER.glob("*.py")} - IN_OTHER_ENVIRONMENTS - IMPORTED)
)
def test_it_loads(name, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(FOLDER), *sys.path])
    assert callable(runpy.run_path(str(FOLDER / name))["main"])
