import csv
import io
import re
import zipfile
from base64 import b64decode
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from course_plans import library_of
from driving import act, scene, upload
from tableodds import InputError
from tableodds.cli import main
from tableodds.reading.tables.delimited import split_text
from tableodds_classroom.gradebook.book import gradebook_of, scored
from tableodds_classroom.lists.class_lists import Member, read_class_list
from tableodds_lessons import Exercise, HandInReader
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.questions.question_set import PREDICTION, QuestionSet
from tableodds_lessons.questions.recorded import Run, is_code
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.record import Attempt, Work

TESTS = Path(__file__).parents[1]
CANVAS = (TESTS / "samples/list-canvas.csv").read_text("utf-8")
NOON = round(datetime(2024, 3, 5, 12).timestamp() * 1000)
DAY = 86_400_000


def book_of(members, works, own):
    library = library_of(own)
    return gradebook_of(members, [(who, scored(each, library)) for who, each in works], library)


def sums(count, edition=1):
    exercises = {f"q{n}": Exercise(question=f"{n} + 0?", answer=n) for n in range(count)}
    return QuestionSet(exercises=exercises, edition=edition)


OWN = {("sums", 1): sums(3), ("sums", 2): sums(4, 2), ("Final Score (7)", 1): sums(2)}


def work(right, lesson="sums", edition=2, at=NOON, **answers):
    given = {f"q{n}": str(n) for n in range(right)} | answers
    attempts = {name: Attempt(at, name, 0, text) for name, text in given.items()}
    return replace(Work.blank(lesson, edition), attempts=attempts)


def members_of(text):
    return read_class_list(split_text(text, "The list")).members


def lines(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def records(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_blank_is_not_zero_and_equal_members_keep_their_own_rows():
    members = [Member("Otter") for _ in range(5)]
    guessed = work(0, **{PREDICTION: "3"}).with_help("q0", "hint", 1, seed=0)
    works = [work(3), work(0, q0="9"), guessed, work(1, "lost")]
    book = book_of(members, zip(members, works, strict=False), OWN)
    rows = records(book.export("csv")[1])
    assert [row["sums (out of 4)"] for row in rows] == ["3", "0", "", "", ""]
    assert [row["Total (out of 4)"] for row in rows] == ["3", "0", "", "", ""]
    assert "no answer to mark" in rows[2]["Notes"]
    assert rows[3]["Notes"] == "In “lost”: not marked."
    assert "lost: Some work is not marked. This lesson is not part" in book.html()


def test_a_lesson_that_was_only_opened_is_in_no_total():
    otter = Member("Otter")
    works = [(otter, work(3)), (otter, work(0, "opened"))]
    book = book_of([otter], works, {**OWN, ("opened", 1): OWN["sums", 1]})
    assert records(book.export("csv")[1])[0]["Total (out of 4)"] == "3"


def test_the_best_share_counts_across_editions_and_is_said():
    otter = Member("Otter")
    works = [work(2, at=NOON + DAY), work(2, edition=1), work(0), work(4, edition=3)]
    for order in works, works[::-1]:
        book = book_of([otter], [(otter, each) for each in order], OWN)
        [row] = records(book.export("csv")[1])
        assert (row["sums (out of 4)"], row["Date of sums"]) == ("2.67", "2024-03-05")
        for words in "best of 3 pieces of work (also 2 of 4, one not marked)", "from 2 of 3":
            assert words in row["Notes"]
            assert words in book.html()


def test_changed_questions_and_python_are_said():
    otter, heron, hut = Member("Otter"), Member("Heron"), questions_of("hut")
    task = next(name for name in hut.exercises if is_code(hut.exercise(name, 0)))
    coded = Work.blank("hut", hut.edition).with_attempt(task, "pass", run=Run(3, 3), seed=0)
    works = [(otter, coded), (otter, work(2, gone="1")), (heron, work(0, gone="1"))]
    book = book_of([otter, heron], works, OWN)
    first, second = lines(book.export("csv")[1])[1:]
    assert (first[1:4], second[1:4]) == (["1", "2", "3"], ["", "", ""])
    assert re.search("1 self-reported.*1 of its answers got no mark", first[-1])
    assert "1†" in book.html()


@pytest.mark.parametrize("at", [0, -(10**30), 10**30, 4 * 10**12])
def test_an_absurd_clock_loses_only_the_date(at):
    otter = Member("Otter")
    book = book_of([otter], [(otter, work(1, at=at))], OWN)
    assert lines(book.export("csv")[1])[1] == ["Otter", "1", "1", "1", "", "", ""]
    assert "clock was wrong" in book.html()


def test_names_and_identifiers_stay_text():
    fox = Member("=1+1<b>\x07", identifiers={"=ID": "007", "Login": "#N/A"})
    book = book_of([fox], [(fox, work(3))], OWN)
    assert "<b>" not in book.html()
    assert [row[:2] for row in lines(book.export("csv")[1])] == [
        ["Student", "'=ID"],
        ["'=1+1<b>\x07", "007"],
    ]
    header, row = load_workbook(io.BytesIO(book.export("xlsx")[1]))["Gradebook"].rows
    assert [cell.value for cell in row[:4]] == ["=1+1<b>?", "007", "#N/A", 3]
    assert {cell.data_type for cell in (*header, *row[:3])} == {"s"}
    assert row[6].value.date() == date(2024, 3, 5)


def test_canvas_gets_its_own_columns_and_no_reserved_name():
    oda, hal = members_of(CANVAS)
    works = [(oda, work(3)), (hal, work(1, "Final Score (7)", 1)), (Member("Vole"), work(4))]
    book = book_of([oda, hal], [*works, (oda, work(1, "lost"))], OWN)
    assert list(book.exports()) == ["csv", "xlsx", "canvas", "canvas-blanks"]
    assert book.export("canvas-blanks")[1].decode("utf-8-sig").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,tableodds Final-Score [7],tableodds sums",
        "Points Possible,,,,,2,4",
        '"Otter, Oda",11,s11,oda,7B,,3',
        '"Heron, Hal",12,s12,hal,7B,1,',
    ]
    assert "Canvas, as not on the class list: Vole." in book.html()


def test_moodle_gets_percentages_and_only_students_that_it_can_find():
    members = members_of(
        "First name,Last name,ID number,Email address\n"
        "Oda,Otter,007,o;da@example.org\nHal,Heron,,+hal@example.org\nVi,Vole,,vi@example.org\n"
        "Bo,Badger,,\nFi,Fox,,same@example.org\nHu,Hare,,same@example.org\n"
    )
    book = book_of(members, [(member, work(3)) for member in members[:2]], OWN)
    assert lines(book.export("moodle")[1]) == [
        ["First name", "Last name", "ID number", "Email address", "tableodds sums (%)"],
        ["Oda", "Otter", "007", "o;da@example.org", "75"],
    ]
    assert lines(book.export("moodle-blanks")[1])[-1] == ["Vi", "Vole", "", "vi@example.org", "-"]
    advice = " ".join(book.advice("moodle"))
    assert re.search("“Email address”.*formula: Hal.*no identifier: Bo.*has: Fi Fox, Hu", advice)


@pytest.mark.parametrize("kind", ["canvas", "moodle"])
def test_another_systems_id_is_refused_with_the_fix(kind):
    [oda] = members_of("Name,ID\nOda Otter,11")
    book = book_of([oda], [(oda, work(1))], OWN)
    assert kind not in book.exports()
    with pytest.raises(InputError, match="give that as the class list"):
        book.export(kind)


def test_the_command_agrees_with_the_released_sheet():
    release = TESTS / "samples/class-v1"
    files = map(str, release.glob("hand-ins/0[1-4]*"))
    command = ["sheet", *files, "--class-list", str(release / "class.csv"), "--gradebook"]
    assert main([*command, "csv", "a.csv", "--gradebook", "canvas", "b.csv"]) == 2
    assert not Path("a.csv").exists()
    assert main([*command, "csv", "a.csv", "--gradebook", "xlsx", "a.xlsx"]) == 0
    best = {}
    for row in records((release / "gradebook.csv").read_bytes()):
        if row["Handed in"] == "yes" and re.match(r"[1-4]\.", row["Lesson"]):
            key = row["Student"], f"{row['Lesson']} (out of {row['Questions']})"
            best[key] = max(best.get(key, 0), int(row["Right"]))
    header, *rows = load_workbook("a.xlsx")["Gradebook"].values
    in_xlsx = [dict(zip(header, row, strict=True)) for row in rows]
    for table in records(Path("a.csv").read_bytes()), in_xlsx:
        cells = {(row["Student"], name): cell for row in table for name, cell in row.items()}
        marks = {k: int(v) for k, v in cells.items() if k[1][0].isdigit() and v not in ("", None)}
        assert marks == best
        totals = [int(v or 0) for (_, name), v in cells.items() if name.startswith("Total")]
        assert sum(totals) == sum(best.values()) > 0


def test_hand_ins_and_a_live_class_give_the_same_file():
    oda, hal = members_of(CANVAS)
    pair = work(0, "one_flip", 1, chance="5/8").with_names(["oda", "Heron", "Vole"])
    act(reader := HandInReader(), "read", files=[upload("a.json", WORK_FILE.to_bytes(pair))])
    assert [each["kind"] for each in scene(reader)["exports"]] == ["csv", "xlsx"]
    act(reader, "write", box="class", text=CANVAS)
    live = book_of([oda, hal], [(each, pair) for each in (oda, hal, Member("Vole"))], {})
    assert live.html() in scene(reader)["sheet"]
    for kind in "csv", "canvas":
        file = act(reader, "export", kind=kind)
        assert (file["name"], b64decode(file["text"])) == live.export(kind)


@given(done=st.sets(st.tuples(st.integers(0, 2), st.sampled_from("abc")), min_size=1))
@pytest.mark.parametrize("kind", ["canvas", "moodle"])
def test_an_export_has_each_mark_once_and_no_cell_that_would_erase_a_grade(kind, done):
    rows = (f"Pupil {name},{n},s{n},{n}@example.org" for n, name in enumerate("XYZ"))
    members = members_of("\n".join(["Student,ID,SIS User ID,Email address", *rows]))
    works = [(members[student], work(1, lesson, 1)) for student, lesson in sorted(done)]
    book = book_of(members, works, {(lesson, 1): sums(1) for lesson in "abc"})
    cells = [
        (int(row["ID"]), heading.split()[1], cell)
        for file in book.files(kind)
        for row in records(file)
        for heading, cell in row.items()
        if row["ID"] and heading.startswith("tableodds")
    ]
    full = "1" if kind == "canvas" else "100"
    assert sorted(cells) == [(*each, full) for each in sorted(done)]


def test_several_files_are_one_download_or_are_numbered(capsys):
    Path("list.csv").write_text(CANVAS)
    for name, lesson, answers in ("Oda", "one_flip", {"chance": "5/8"}), ("Hal", "guff", {}):
        question = answers or {next(iter(questions_of(lesson, 1).exercises)): "1"}
        done = work(0, lesson, 1, **question).with_names([name])
        Path(f"{name}.json").write_bytes(WORK_FILE.to_bytes(done))
    command = ["sheet", "Oda.json", "Hal.json", "--class-list=list.csv", "--gradebook", "canvas"]
    Path("taken-2.csv").touch()
    assert (main([*command, "taken.csv"]), Path("taken.csv").exists()) == (2, False)
    assert main([*command, "out.csv"]) == 0
    assert "there are 2 files" in capsys.readouterr().out
    written = [Path(name).read_bytes() for name in ("out.csv", "out-2.csv")]
    assert [records(file)[1]["ID"] for file in written] == ["11", "12"]
    files = [upload(name, Path(name).read_bytes()) for name in ("Oda.json", "Hal.json")]
    act(reader := HandInReader(), "read", files=files)
    act(reader, "write", box="class", text=CANVAS)
    archive = zipfile.ZipFile(io.BytesIO(b64decode(act(reader, "export", kind="canvas")["text"])))
    assert list(map(archive.read, archive.namelist())) == written


def test_moodle_in_any_language_finds_students_by_their_addresses():
    members = members_of(
        "Prénom,Nom de famille,Numéro d’identification,Adresse de courriel\n"
        "Val,Vole,,val@example.org\nBo,Badger,,bo@example.org"
    )
    book = book_of(members, [(member, work(3)) for member in members], OWN)
    assert lines(book.export("moodle")[1])[1] == ["Val", "Vole", "val@example.org", "75"]
    assert "“Adresse de courriel” to “Email address”" in book.advice("moodle")[0]
