"""The package works outside the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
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
tableodds_lessons.start("hut").ask("no waste"), widgets.GoodsCircle(), widgets.EventBoards()
game = tableodds.Model(lambda _, table: table.end(0) if table.roll(6) > 4 else table.end(), None)
assert game.solve().value * 3 == 1 and widgets.Board(game.game())
print(tableodds.__file__, tableodds_lessons.__file__, widgets.__file__, sep="\\n")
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
    site = tmp_path / "site"
    install = [UV, "pip", "install", "--system-certs", "--quiet", "--no-deps", "--target", site]
    run(*install, "--python", sys.executable, package)
    # -S leaves out the checkout, which the environment reaches through a .pth file.
    paths = os.pathsep.join([str(site), sysconfig.get_path("purelib")])
    python, options = [sys.executable, "-S"], {"env": os.environ | {"PYTHONPATH": paths}}
    assert all(str(site) in line for line in run(*python, "-c", USE_IT, **options).splitlines())
    assert "361/364" in run(*python, "-m", "tableodds", "hut", **options)
    run(*python, "-m", "tableodds", "lessons", "here", **options)
    assert (tmp_path / "here/00-welcome.ipynb").exists()
    command = [*python, "-m", "tableodds", "room", "room", "--host=127.0.0.1", "--port=0"]
    with started(command, tmp_path / "log", PRINTED, cwd=tmp_path, **options) as (_, found):
        room = Client(found[1], found[2])
        desk = room.new_class()
        room.join(desk.code, "Otter")
        assert [row["name"] for row in desk.teach("1")["rows"]] == ["Otter"]
        assert {room.get(f"scripts/{name}.js")[0] for name in ("home", "page", "screen")} == {200}
        room.close()
    extension = site / "share/jupyter/labextensions/tableodds/static"
    assert {"remoteEntry.js", "lessons"} <= {path.name for path in extension.iterdir()}
