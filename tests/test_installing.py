"""The package works outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from browser.jupyter_lab import started
from live_room import PRINTED, Client

ROOT = Path(__file__).parents[1]
UV = os.environ.get("UV") or shutil.which("uv")
USE_IT = """
import tableodds, tableodds_lessons, tableodds_widgets as widgets
from tableodds_classroom.install.launching import LAB_SETTINGS
assert (LAB_SETTINGS / "overrides.json").exists()
tableodds_lessons.start("hut").ask("first step"), widgets.GoodsCircle(), widgets.EventBoards()
game = tableodds.Model(lambda _, table: table.end(0) if table.roll(6) > 4 else table.end(), None)
assert game.solve().value * 3 == 1 and widgets.Board(game.game())
tableodds.lambs.Game().save("game.json"), tableodds.load_game("game.json")
print(tableodds.__file__, tableodds_lessons.__file__, widgets.__file__, sep="\\n")
"""
USE_EVERY_DEPENDENCY = """
import importlib, pkgutil
import jupyterlab, openpyxl, pip  # the first and the last are only ever run as programs
from tableodds import Chain, Tally, stone_age
chain = Chain.from_matrix([[0.5, 0.5], [1, 0]])
assert chain.stationary() and chain.approximate().stationary() and chain.to_networkx()
assert stone_age.simulate(games=10).games == 10
open("old.csv", "wb").write("größe\\n3\\n4\\n4".encode("cp1252"))
assert Tally.read("old.csv", "größe").total == 3
book = openpyxl.Workbook()
book.active.append([3]), book.save("one.xlsx")
assert Tally.read("one.xlsx").total == 1
for name in "tableodds", "tableodds_widgets", "tableodds_lessons":
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
        importlib.import_module(module.name)
"""


@pytest.mark.skipif(not UV, reason="needs uv, which start.py provides")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_works_once_installed(source, tmp_path):
    def run(*command, **options):
        return subprocess.check_output(command, cwd=tmp_path, text=True, **options)

    if source == "wheel":
        run(UV, "build", "--system-certs", "--quiet", "--out-dir", "dist", ROOT)
        package = next(tmp_path.glob("dist/*.whl"))
    elif (ROOT / ".git").exists() and shutil.which("git"):
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("needs git and a clone")
    # A clean environment gets only what pyproject.toml asks for, at the versions in uv's cache.
    site = tmp_path / "site"
    sync = [UV, "sync", "--quiet", "--locked", "--offline", "--project", ROOT]
    only = ["--no-default-groups", "--no-install-project", "--python", sys.executable]
    run(*sync, *only, env=os.environ | {"UV_PROJECT_ENVIRONMENT": str(site)})
    python = [shutil.which("python", path=site / ("Scripts" if os.name == "nt" else "bin"))]
    run(UV, "pip", "install", "--system-certs", "--quiet", "--python", *python, package)
    assert all(str(site) in line for line in run(*python, "-c", USE_IT).splitlines())
    if source == "wheel":
        run(*python, "-c", USE_EVERY_DEPENDENCY)
    assert "361/364" in run(*python, "-m", "tableodds", "hut")
    run(*python, "-m", "tableodds", "lessons", "here")
    assert (tmp_path / "here/00-welcome.ipynb").exists()
    command = [*python, "-m", "tableodds", "room", "room", "--host=127.0.0.1", "--port=0"]
    command.append("--no-browser")
    with started(command, tmp_path / "log", PRINTED, cwd=tmp_path) as (_, found):
        room = Client(found[1], found[2])
        desk = room.new_class()
        room.join(desk.code, "Otter")
        assert [row["name"] for row in desk.teach("1")["rows"]] == ["Otter"]
        assert {room.get(f"scripts/{name}.js")[0] for name in ("home", "page", "screen")} == {200}
        room.close()
    extension = site / "share/jupyter/labextensions/tableodds/static"
    assert {"remoteEntry.js", "lessons"} <= {path.name for path in extension.iterdir()}
