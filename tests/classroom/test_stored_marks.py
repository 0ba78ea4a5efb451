"""Work that students have stored keeps its marks."""

import csv
import json
import re
from ast import literal_eval
from io import StringIO

import pytest

from tableodds.cli import main
from tableodds_lessons.course.catalogue import questions_of

RENAMED = "Which board feeds", "Which event feeds"


def digits(text):
    return re.findall(r"\d+", text)


@pytest.mark.parametrize("which", ["edition-1", "newest"])
def test_questions_keep_their_names_numbers_and_answers(which, samples):
    """The samples are of the questions as released, for several seeds. Words may be mended."""
    for name, old in json.loads((samples / f"questions-{which}.json").read_bytes()).items():
        asked = questions_of(name, old.get("edition", 1))
        assert (list(asked.exercises), asked.writing) == (old["order"], old["writing"])
        guess, *choices = old["prediction"]
        assert (digits(asked.prediction.question), [*asked.prediction.choices]) == (
            digits(guess),
            choices,
        )
        for key, versions in old["questions"].items():
            for seed, was in versions.items():
                now = asked.exercise(key, int(seed))
                assert digits(was["question"]) in (digits(now.question), []), (name, key)
                assert (list(now.choices), now.places) == (was["choices"], was["places"]), (
                    name,
                    key,
                )
                if isinstance(now.answer, set):
                    assert now.answer == literal_eval(was["answer"]), (name, key)
                else:
                    assert str(now.answer) == was["answer"], (name, key)


def test_hand_ins_get_the_same_marks_and_gradebook(samples, tmp_path, capsys):
    book, stored = tmp_path / "gradebook.csv", samples / "class-v1"
    names = f"--class-list={stored / 'class.csv'}"
    assert main(["sheet", f"{stored}/hand-ins", names, f"--csv={book}"]) == 0
    marks = capsys.readouterr().out.partition("\n\n")[2]  # after the word on a repeated file
    marks = marks.replace("“exit ticket”. To go over", "“exit ticket”. They were told")
    marks = marks.replace(*RENAMED)
    assert marks == (stored / "sheet.txt").read_text("utf-8").partition("\n\n")[2]
    assert (
        book.read_bytes().replace(*map(str.encode, RENAMED))
        == (stored / "gradebook.csv").read_bytes()
    )
    assert len(list(csv.reader(StringIO(book.read_text("utf-8"))))) > 50
