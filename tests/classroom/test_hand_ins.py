import csv
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driving import act, attempt, error, scene, upload
from lessons.test_work import FILE, quiz
from tableodds import InputError
from tableodds.cli import main
from tableodds_classroom.gradebook.marking import Pile
from tableodds_classroom.gradebook.sheet import gradebook, sheets_html
from tableodds_classroom.lists.class_lists import Member
from tableodds_lessons import Exercise, HandInReader, Lesson, start
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.record import Work
from tableodds_widgets import GoodsCircle


def test_a_hand_in_needs_a_name_and_opens_only_in_its_own_lesson_and_edition():
    form = quiz().hand_in()
    assert "question 1" in scene(form)["todo"]
    attempt(form, "download", names=" ")
    assert "your name" in error(form)
    for work, words in (Work.blank("hut"), "'hut'"), (Work.blank("quiz", 2), "edition 2"):
        attempt(form, "open", file=upload("x.json", WORK_FILE.to_bytes(work)))
        assert words in error(form)


def hand_in(name, names, saw_solution=False, **answers):
    done = Work.blank("one_flip").with_names(names)
    if saw_solution:
        done = done.with_help("chance", "solution", 3, seed=done.seed)
    for question, tries in answers.items():
        for each in tries:
            done = done.with_attempt(question, each, seed=done.seed)
    Path(name).write_bytes(WORK_FILE.to_bytes(done))
    return done


def test_the_teachers_sheet(capsys):
    Path("in").mkdir()
    done = hand_in("in/a.json", ["otter", "=Fox"], chance=["1/2"])
    later = done.with_attempt("chance", "5/8", seed=done.seed)
    Path("in/a again.json").write_bytes(WORK_FILE.to_bytes(later))
    hand_in("in/b.json", ["Heron Grey"], saw_solution=True, chance=["50%", "0.625"], count=["10"])
    hand_in("in/c.json", ["<b>Owl</b>"], chance=["4/6"])
    Path("in/photo.png").write_bytes(b"\x89PNG\0\0")
    Path("class.csv").write_text(
        "7b\nSurname;First name\nRiver;Ötter\nGrey;Heron\nBrock;Badger", "utf-8"
    )
    assert (
        main(["sheet", "in", "--class-list", "class.csv", "--csv", "out.csv", "--html", "out.html"])
        == 0
    )
    text = capsys.readouterr().out
    for line in (
        "photo.png is",
        "repeats the work",
        "Missing: Badger Brock.",
        "3 × “1/2” for “chance”",
    ):
        assert line in text
    with Path("out.csv").open(encoding="utf-8-sig") as file:
        rows = {row["Student"]: row for row in csv.DictReader(file)}
    scores = {
        name: (row["Handed in"], row["Right"], row["Right at once"]) for name, row in rows.items()
    }
    assert scores == {
        "Ötter River": ("yes", "1", "0"),
        "'=Fox": ("yes", "1", "0"),
        "Heron Grey": ("yes", "1", "1"),  # the other answer was copied from the solution
        "<b>Owl</b>": ("yes", "0", "0"),
        "Badger Brock": ("no", None, None),
    }
    assert "<b>Owl" not in Path("out.html").read_text("utf-8")
    assert main(["sheet", "in", "--csv", "out.csv"]) == 2


def test_a_students_own_numbers_are_marked_against_their_own_answer():
    pile, content = Pile(), questions_of("thousand_flips")
    for seed in range(8):
        done = Work.blank("thousand_flips", content.edition, seed).with_names([f"Pair {seed}"])
        done = done.with_attempt("share", str(content.exercise("share", seed).answer), seed=seed)
        pile.add(str(seed), WORK_FILE.to_bytes(done))
    marks = [student.marks["share"] for student in pile.sheets([])[0][0].students]
    assert {mark.state for mark in marks} == {"first"}
    assert len({mark.answer.last for mark in marks}) > 1


def test_a_teachers_own_lesson_is_marked_when_it_is_given():
    lesson = quiz()
    lesson.check("one", "2/3")
    for reader, sign in (HandInReader(), "not marked"), (HandInReader(lesson), "✓ "):
        act(reader, "read", files=[upload("x", FILE.read_bytes())])
        assert sign in repr(reader).split("right at once")[0]


def sums(question, answer, **options):
    return Lesson("sums", {"one": Exercise(question=question, answer=answer)}, **options)


def read_by(reader):
    act(
        reader,
        "read",
        files=[upload(p.name, p.read_bytes()) for p in sorted(FILE.parent.iterdir())],
    )
    return repr(reader)


def test_each_edition_of_a_teachers_lesson_has_its_own_file_and_key():
    old, new = sums("2 + 2?", 4), sums("3 + 3?", 6, edition=2)
    assert old.check("one", 4).tone == new.check("one", 6).tone == "right"
    assert re.findall(r"Q1 one +(\d)", read_by(HandInReader(old, new))) == ["1", "1"]
    assert "Give HandInReader edition 1" in read_by(HandInReader(new))
    for lesson, name in (old, "Otter"), (new, "Heron"):
        act(lesson.hand_in(), "sign", names=name)
    act(reader := HandInReader(old, new), "write", box="class", text="Otter\nHeron\nVole")
    assert re.findall("Missing: .*", read_by(reader)) == ["Missing: Vole."]


@pytest.mark.parametrize(
    ("question", "answer", "sign"), [("2 and 2?", 4, "✓"), ("2 + 2?", 5, "✗"), ("3 + 3?", 6, "?")]
)
def test_a_mended_question_is_marked_and_a_replaced_one_is_not(question, answer, sign):
    sums("2 + 2?", 4).check("one", 4)
    sheet = read_by(HandInReader(sums(question, answer)))
    assert f"sums.json)  {sign}" in sheet
    assert ("have changed since" in sheet) == (sign == "?")


def test_the_course_marks_each_edition_against_its_own_questions(capsys):
    Lesson("one_flip", questions_of("one_flip", 1).exercises).check("count", 10)
    start("one_flip").check("no help", "3/8")
    Path("my-work/later.json").write_bytes(WORK_FILE.to_bytes(Work.blank("one_flip", 99)))
    assert main(["sheet", "my-work"]) == 0
    sheet = capsys.readouterr().out
    assert re.findall(r"Q\d (count|no help) +1", sheet) == ["count", "no help"]
    assert "not edition 99. Upgrade" in sheet
    with pytest.raises(InputError, match="Upgrade"):
        start("one_flip", edition=99)
    with pytest.raises(InputError, match="retired. Press Fresh copy"):
        start("one_flip", edition=1)


JUNK = st.sampled_from(
    [None, -1, 7, "x", "\ud800", [], [1], {}, {"chance": 1}, {"a": {"results": {"1": 2}}}]
)


@pytest.mark.parametrize("version", [1, 2, 3])
@given(place=st.integers(0, 12), value=JUNK)
def test_any_damage_is_named_or_harmless(samples, version, place, value):
    pile, data = Pile(), json.loads((samples / f"hand-in-v{version}.json").read_text())
    data[list(data)[place % len(data)]] = value
    pile.add("bad.json", json.dumps(data).encode())
    sheets, problems = pile.sheets([Member("Otter")])
    assert bool(sheets) != ("bad.json" in "".join(problems))
    assert sheets_html(sheets, problems).encode()
    assert gradebook(sheets)
    lesson = Lesson("one_flip", {})
    lesson.show(GoodsCircle(), keep="game")
    attempt(form := lesson.hand_in(), "open", file=upload("bad.json", json.dumps(data)))
    assert "Error" not in error(form)


def test_only_the_teachers_copy_has_notes_solutions_and_printables():
    assert main(["lessons", "students"]) == main(["lessons", "mine", "--teacher"]) == 0
    assert {path.suffix for path in Path("students").iterdir()} == {".ipynb", ".json"}
    home = Path("mine/teacher")
    assert [len(list(home.glob(f"{part}/*"))) for part in ("notes", "solutions", "printables")] == [
        23,
        23,
        75,
    ]
    for page in home.rglob("*.md"):
        assert all(
            (page.parent / link).exists()
            for link in re.findall(r"\]\((.+?)\)", page.read_text("utf-8"))
        )
    cards = (home / "printables/cards.html").read_text("utf-8")
    body = ElementTree.fromstring(cards[cards.index("<body") : cards.index("</html")])
    assert len(body.findall(".//div[@class='card']")) == 17
    assert "${" not in cards
    assert "5/8" not in (home / "printables/worksheet-01-will-this-flip-help.html").read_text(
        "utf-8"
    )
