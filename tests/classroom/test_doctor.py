import json
import sys

import pytest

from tableodds.cli import main
from tableodds_classroom.install import doctor


@pytest.fixture(autouse=True)
def _jupyter_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "data"))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(tmp_path / "config"))
    monkeypatch.setenv("PATH", "")


def findings(capsys, *words):
    with pytest.raises(SystemExit, match="1"):
        main(["doctor", *words])
    return capsys.readouterr().out


def test_a_sound_set_up_has_no_problem(capsys):
    assert main(["doctor"]) == 0
    assert "PROBLEM" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("file", "content", "fix"),
    [
        ("data/labextensions/anywidget/package.json", {"version": "0.1"}, "Fix: delete"),
        (
            "config/labconfig/page_config.json",
            {"disabledExtensions": {"anywidget": True}},
            "jupyter labextension enable anywidget",
        ),
        (
            "data/kernels/python3/kernel.json",
            {"argv": ["/gone/python"], "display_name": "Old", "language": "python"},
            "-m ipykernel install --user",
        ),
        ("random.py", "", "Fix: rename"),
    ],
)
def test_a_usual_cause_is_found_with_its_fix(file, content, fix, tmp_path, capsys):
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / file).write_text(json.dumps(content))
    report = findings(capsys)
    assert fix in report
    assert report.count("PROBLEM") == 1


def test_old_and_broken_packages_and_a_missing_folder(monkeypatch, capsys):
    installed, old = doctor._installed, {"ipywidgets": "7.6.5", "notebook": "6.5"}
    monkeypatch.setattr(doctor, "_installed", lambda name: old.get(name) or installed(name))
    monkeypatch.setitem(sys.modules, "flint", None)
    report = findings(capsys, "nowhere")
    for text in '"ipywidgets>=8.1"', '"notebook>=7"', "reinstall python-flint", "cannot be saved":
        assert text in report
