import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from course_plans import LESSONS
from tableodds.cli import main
from tableodds_classroom.paper.papers import (
    MOST_VERSIONS,
    homework,
    lesson_of,
    sheets_of,
    versions_of,
)
from tableodds_lessons.course.units import UNITS
from tableodds_lessons.questions.exercise import answer_kind

every_unit = pytest.mark.parametrize("unit", UNITS.values(), ids=list(UNITS))


def body_of(path):
    text = Path(path).read_text("utf-8")
    return ElementTree.fromstring(text[text.index("<body") : text.index("</html")])


def words(element):
    return " ".join(element.itertext())


def asked(paper):
    return [(exercise.question, str(exercise.picture)) for _, exercise in paper]


@every_unit
def test_every_day_fills_45_minutes_and_asks_only_what_has_been_taught(unit):
    taught = set()
    for day in unit.days:
        taught.add(day.lesson)
        assert day.lesson or sum(minutes for minutes, _ in day.plan) == 45
        assert {lesson_of(item).lesson for item in unit.sheets.get(day.sheet, ())} <= taught
    tested = {lesson_of(item).lesson for item in unit.test}
    assert tested <= taught
    assert set(unit.lessons) - tested <= (
        {"round_and_round", "next_week", "bluffing"} if len(unit.days) == 20 else set()
    )
    assert {day.sheet for day in unit.days} - {""} == set(unit.sheets)


def test_there_are_two_units_of_twenty_days_and_the_younger_has_no_python():
    assert [len(UNITS[name].days) for name in ("four-weeks", "high-school")] == [20, 20]
    assert not [name for name in UNITS["four-weeks"].lessons if 6 <= LESSONS[name].number <= 14]


@every_unit
@pytest.mark.parametrize("seed", [0, 1])
def test_no_two_versions_share_an_answer_and_none_was_practised(unit, seed):
    made = versions_of(unit, MOST_VERSIONS, seed)
    for same_place in zip(*made.values(), strict=True):
        assert len({item for item, _ in same_place}) == 1
        assert len({answer_kind(exercise).key for _, exercise in same_place}) == MOST_VERSIONS
    practised = [*(homework(LESSONS[name]) for name in unit.lessons), *sheets_of(unit).values()]
    seen = {question for paper in practised for question in asked(paper)}
    assert not seen & {question for paper in made.values() for question in asked(paper)}
    assert asked(versions_of(unit, 2, seed)["B"]) == asked(made["B"])


@pytest.mark.parametrize("lesson", LESSONS)
def test_homework_goes_from_easier_to_harder_through_every_skill(lesson):
    paper = homework(LESSONS[lesson])
    assert [item.level for item, _ in paper] == [0, 0, 1, 1, 2, 2]
    assert {item.name for item, _ in paper} == set(LESSONS[lesson].skills)
    assert len(set(asked(paper))) == 6


def test_the_command_writes_lettered_tests_and_apart_from_them_their_keys(capsys):
    assert main(["test-papers", "markov", "new/tests", "--versions", "3", "--seed", "987654"]) == 0
    keys, tests = sorted(Path("new/tests").iterdir())
    assert str(tests) in capsys.readouterr().out
    letters = [re.search(r"Version (\w)", words(page))[1] for page in body_of(tests)]
    assert "".join(letters) == "AAAABBBBCCCC"
    assert "987654" not in tests.name + tests.read_text("utf-8")
    made, key_pages = versions_of(UNITS["markov"], 3, 987654), body_of(keys).findall("div")
    for (letter, paper), key in zip(made.items(), key_pages, strict=True):
        test = " ".join(
            words(page) for page in body_of(tests) if f"Version {letter}" in words(page)
        )
        assert f"Version {letter}" in words(key)
        for _, exercise in paper:
            assert exercise.question in test
            assert exercise.solution in words(key)
            assert exercise.solution not in test


def test_the_seed_that_is_shown_makes_the_same_tests_again(capsys):
    assert main(["test-papers", "conditional", "first"]) == 0
    seed = re.search(r"--seed (\d+)", capsys.readouterr().out)[1]
    assert main(["test-papers", "conditional", "again", "--seed", seed]) == 0
    first, again = ({p.name: p.read_bytes() for p in Path(f).iterdir()} for f in ("first", "again"))
    assert first == again


def test_nothing_is_written_if_either_file_is_there(capsys):
    command = ["test-papers", "markov", "tests", "--seed", "1"]
    assert main(command) == 0
    key, test = sorted(Path("tests").iterdir())
    key.write_text("my own notes")
    test.unlink()
    assert main(command) == 2
    assert "Choose another folder or seed" in capsys.readouterr().err
    assert key.read_text() == "my own notes"
    assert not test.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("markof out", "Did you mean 'markov'?"),
        ("markov out --versions 0", "--versions must be a whole number from 1 to 26"),
        ("markov out --versions 27", "--versions must be a whole number from 1 to 26"),
        ("markov out --seed -1", "seed must be a whole number"),
        ("markov file", "Name a folder"),
        ("markov file/inside", "Choose a folder"),
    ],
)
def test_bad_input_names_the_fix_and_writes_nothing(arguments, message, capsys):
    Path("file").touch()
    assert main(["test-papers", *arguments.split()]) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in Path().iterdir()] == ["file"]
