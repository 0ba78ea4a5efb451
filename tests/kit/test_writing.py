"""Writing a file that another program holds for a moment, as a virus scanner does on Windows."""

from pathlib import Path

import pytest

from tableodds import InputError
from tableodds.files import writing


@pytest.fixture
def held(tmp_path, monkeypatch):
    def hold(times):
        def replace(self, target):
            if refusals:
                raise refusals.pop()
            return real(self, target)

        (refusal := PermissionError(13, "Access is denied")).winerror = 5
        refusals, real = [refusal] * times, Path.replace
        monkeypatch.setattr(Path, "replace", replace)
        monkeypatch.setattr(writing.time, "sleep", lambda seconds: None)
        (path := tmp_path / "work.json").write_text("old")
        return path

    return hold


def test_it_is_written_once_it_is_let_go(held):
    writing.write_whole(path := held(5), b"new")
    assert [each.read_text() for each in path.parent.iterdir()] == ["new"]


def test_one_that_is_never_let_go_is_left_whole(held):
    with pytest.raises(InputError, match="another program has it open"):
        writing.write_whole(path := held(100), b"new")
    assert [each.read_text() for each in path.parent.iterdir()] == ["old"]
