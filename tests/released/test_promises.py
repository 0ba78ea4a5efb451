"""What a release offered goes on working. Each folder here is a release, and never changes."""

import csv
import json
from io import StringIO
from pathlib import Path
from pkgutil import resolve_name

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell

from released import describing
from tableodds.cli import main

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/signatures.json"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def frozen(release, what):
    return json.loads((release / f"{what}.json").read_bytes())


def still_takes(old, new):
    """Say whether every call that fitted the old parameters means the same with the new."""
    if old is None or new is None:
        return old == new
    by_place = [[each for each in side if "positional" in each.split()[1]] for side in (old, new)]
    added = [each.split() for each in new if each not in old]
    optional = all(len(words) > 2 or words[1].startswith("var") for words in added)
    return set(old) <= set(new) and by_place[1][: len(by_place[0])] == by_place[0] and optional


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        (["a positional_or_keyword", "b positional_or_keyword 1", "c keyword_only 2"], True),
        (["a positional_or_keyword", "b positional_or_keyword 1", "c keyword_only"], False),
        (["a positional_or_keyword", "b positional_or_keyword 2"], False),
        (
            ["a positional_or_keyword", "c positional_or_keyword 2", "b positional_or_keyword 1"],
            False,
        ),
        (["a positional_or_keyword"], False),
        (None, False),
    ],
)
def test_what_counts_as_a_break(new, fits):
    assert still_takes(["a positional_or_keyword", "b positional_or_keyword 1"], new) == fits


@every_release
def test_public_names_take_the_same_arguments(release):
    now = describing.signatures()
    old = frozen(release, "signatures")
    assert [name for name in old if name not in now or not still_takes(old[name], now[name])] == []
    for name, base in frozen(release, "bases").items():
        assert issubclass(resolve_name(name), resolve_name(base)), name


@every_release
def test_commands_take_the_same_flags(release):
    for command, old in frozen(release, "commands").items():
        now = describing.flags(command)
        for flag, was in old.items():
            assert set(was["choices"]) <= set(now[flag]["choices"]), (command, flag)
        required = {flag for flag in now if now[flag]["required"]}
        assert required <= {flag for flag in old if old[flag]["required"]}, command


@every_release
def test_questions_keep_their_names_numbers_and_answers(release):
    for name, old in frozen(release, "answers").items():
        assert describing.lesson_data(name, old.get("edition", 1)) == old, (
            "Give the lesson a new edition instead."
        )


@every_release
def test_hand_ins_get_the_same_marks_and_gradebook(release, tmp_path, capsys):
    book, names = tmp_path / "gradebook.csv", release / "class.csv"
    assert main(["sheet", f"{release}/hand-ins", f"--class-list={names}", f"--csv={book}"]) == 0
    marks = capsys.readouterr().out.partition("\n\n")[2]  # after the word on a repeated file
    assert marks == (release / "sheet.txt").read_text("utf-8").partition("\n\n")[2]
    assert book.read_bytes() == (release / "gradebook.csv").read_bytes()
    assert len(list(csv.reader(StringIO(book.read_text("utf-8"))))) > 50


NOTEBOOKS = [path for release in RELEASES for path in sorted(release.rglob("*.ipynb"))]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_students_copy_runs_on_their_saved_work(path, tmp_path, monkeypatch):
    """The saved guess also opens everything that waits for one."""
    monkeypatch.chdir(tmp_path)
    release = next(folder for folder in RELEASES if path.is_relative_to(folder))
    saved = release / "hand-ins" / f"{path.stem}-Otter.json"
    if saved.exists():
        Path("my-work").mkdir()
        lesson = json.loads(saved.read_bytes())["lesson"]
        Path(f"my-work/{lesson}.json").write_bytes(saved.read_bytes())
    shell, shown = InteractiveShell(), []
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            outcome = shell.run_cell(cell.source)
            outcome.raise_error()
            shown.append(repr(outcome.result))
    assert "This opens when" not in "".join(shown)
    assert saved.exists() == ("Hand in. Not answered yet: question" in shown[-1])
