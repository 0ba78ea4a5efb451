import shutil

import pytest

from course_plans import LESSONS
from tableodds.cli import main
from tableodds_classroom.install.copying import RECORD, WELCOME, deliver
from tableodds_lessons.course.library import student_pages

FIRST, SECOND = ({"a.ipynb": text, "b.ipynb": text} for text in (b"first", b"second"))


def test_the_command_copies_every_lesson_and_keeps_a_changed_one(tmp_path, capsys):
    folder = tmp_path / "Leçons 7 b" / "new"
    assert main(["lessons", str(folder)]) == 0
    assert {p.name for p in folder.glob("*.ipynb")} == {plan.file for plan in student_pages()}
    (folder / WELCOME).write_text("my work")
    assert main(["lessons", str(folder)]) == 0
    assert (folder / WELCOME).read_text() == "my work"
    assert f"Kept with your changes: {WELCOME}" in capsys.readouterr().out


def test_a_new_edition_replaces_only_untouched_files(tmp_path):
    folder = tmp_path / "mine"
    deliver(folder, FIRST)
    (folder / "a.ipynb").write_text("my work")
    delivery = deliver(folder, SECOND)
    assert (delivery.outdated, delivery.updated) == (["a.ipynb"], ["b.ipynb"])
    assert [(folder / f"{name}.ipynb").read_text() for name in "ab"] == ["my work", "second"]


@pytest.mark.parametrize("record", ["", "[]", '{"delivered": 3}', None])
def test_without_a_sound_record_nothing_is_replaced(tmp_path, record):
    folder = tmp_path / "mine"
    folder.mkdir()
    (folder / "a.ipynb").write_text("older, or my work")
    if record is not None:
        (folder / RECORD).write_text(record)
    assert deliver(folder, FIRST).kept == ["a.ipynb"]


def test_the_sample_of_record_version_1_is_still_understood(tmp_path, samples):
    folder = tmp_path
    (folder / "a.ipynb").write_text("first")
    shutil.copy(samples / "delivery-record-v1.json", folder / RECORD)
    assert deliver(folder, SECOND).updated == ["a.ipynb"]


def test_a_file_in_the_folders_place_is_left_alone(tmp_path, capsys):
    (tmp_path / "taken").write_text("mine")
    assert main(["lessons", str(tmp_path / "taken")]) == 2
    assert "Cannot write" in capsys.readouterr().err


def test_a_fresh_copy_keeps_the_old_one(tmp_path, capsys):
    lesson = tmp_path / "07-how-long-until-a-hut.ipynb"
    for work in "my work", "more work":
        lesson.write_text(work)
        assert main(["lessons", str(tmp_path), "--fresh", "7"]) == 0
    assert lesson.read_bytes() == LESSONS["hut"].notebook
    copies = sorted(tmp_path.glob("07-*.old-*.ipynb"))
    assert [copy.read_text() for copy in copies] == ["my work", "more work"]
    assert main(["show", "99", "--no-browser"]) == 2
    assert "Choose from: 1, 2," in capsys.readouterr().err
