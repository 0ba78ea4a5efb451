"""Class lists, the names that students type, and piles of hand-ins."""

import io
import sys
import unicodedata
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driving import act, attempt, error, scene, upload
from tableodds import InputError, TooLargeError
from tableodds.cli import main
from tableodds.reading.tables.delimited import split_text
from tableodds.reading.tables.opening import read_table, read_with
from tableodds_classroom.gradebook import marking, piles
from tableodds_classroom.gradebook.marking import Pile
from tableodds_classroom.gradebook.sheet import sheets_text
from tableodds_classroom.lists.class_lists import Member, read_class_list
from tableodds_lessons import HandInReader
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.record import Work

BOTH = ["Oda Otter", "Hal Heron"]
NAMESAKES = 'Student,ID,SIS User ID,Section/"Elk, Sam",11,s11,7A/"Elk, Sam",12,s12,7A'


def listed(text):
    return read_with(read_class_list, split_text(text.replace("/", "\n"), "list"))


def names(class_list):
    return [member.name for member in class_list.members]


def signed(*people, answer="5/8"):
    work = Work.blank("one_flip").with_names(list(people))
    return WORK_FILE.to_bytes(work.with_attempt("chance", answer, seed=work.seed))


def sheet_of(class_list, *signatures):
    pile = Pile()
    for place, people in enumerate(signatures):
        pile.add(str(place), signed(*people.split(", ")))
    return pile.sheets(listed(class_list).members if class_list else [])[0][0]


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, inner in files.items():
            archive.writestr(name, inner)
    return content.getvalue()


@pytest.mark.parametrize("name", ["canvas", "german", "snake-case"])
def test_the_samples(samples, name):
    assert names(read_table(samples / f"list-{name}.csv", read_class_list)) == BOTH


def test_canvas_keeps_what_its_import_needs(samples):
    canvas = read_table(samples / "list-canvas.csv", read_class_list)
    assert canvas.system == "Canvas"
    assert {**canvas.members[0].name_cells, **canvas.members[0].identifiers} == {
        "Student": "Otter, Oda",
        "ID": "11",
        "SIS User ID": "s11",
        "SIS Login ID": "oda",
        "Section": "7B",
    }
    assert canvas.report.left_out == (
        "Line 2 has no name",
        "Line 3 (Points Possible) is not a student",
        "Line 6 (Test Student) is not a student",
    )


@pytest.mark.parametrize(
    ("system", "text", "identifiers"),
    [
        (
            "Moodle",
            "First name,Last name,ID number,Institution,Email address,Quiz (Real)"
            "/Oda,Otter,007,,o@example.org,8/Hal,Heron,008,,h@example.org,-",
            {"ID number": "007", "Email address": "o@example.org"},
        ),
        (
            "Moodle",
            "Identifier,Full name,Status/Participant 4,Oda Otter,Done/Participant 5,Hal Heron,",
            {"Identifier": "Participant 4"},
        ),
        (
            "Google Classroom",
            "Last Name,First Name,Email Address,Quiz/Date,,,Sep 1/Points,,,10/Class average,,,8"
            "/Otter,Oda,o@example.org,8/Heron,Hal,h@example.org,",
            {"Email Address": "o@example.org"},
        ),
        (
            "OneRoster",
            "sourcedId,status,orgSourcedIds,role,username,givenName,familyName,identifier,password"
            "/u1,,s,student,oda,Oda,Otter,71,secret/u2,active,s,student,hal,Hal,Heron,72,"
            "/u3,,s,teacher,bea,Bea,Badger,,/u4,tobedeleted,s,student,val,Val,Vole,,",
            {"sourcedId": "u1", "username": "oda", "identifier": "71"},
        ),
        ("", "Student,First name,Surname/1,Oda,Otter/2,Hal,Heron", {"Student": "1"}),
        ("", "Student,Name/s1,Oda Otter/s2,Hal Heron", {"Student": "s1"}),
        ("", "1,Oda Otter/2,Hal Heron", {"column A": "1"}),
    ],
)
def test_exports_keep_their_identifiers(system, text, identifiers):
    found = listed(text)
    assert (names(found), found.system, found.members[0].identifiers) == (BOTH, system, identifiers)


@pytest.mark.parametrize(
    "text",
    [
        "Preferred name,Surname/Oda,Otter/Hal,Heron",
        "Name,Surname/Oda,Otter/Hal,Heron",
        "Name (first),Name (last)/Oda,Otter/Hal,Heron",
        "Timestamp,What is your name?/2026-01-01,Oda Otter/2026-01-02,Hal Heron",
        "Name;Vorname/Otter;Oda/Heron;Hal",
        "Nom;Prénom/Otter;Oda/Heron;Hal",
        "Name,Surname/Oda Otter,Otter/Hal Heron,Heron",
        "Students/Pupil name,Class/Oda Otter,7b/Hal Heron,7b/Total,2",
        "Class 7b//1. Oda Otter/2. Hal Heron",
    ],
)
def test_lists_as_teachers_keep_them(text):
    assert names(listed(text)) == BOTH


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Sukunimi;Etunimi;Luokka/Otter;Oda;7b", "line 1.*the heading, or a student.*--heading 1"),
        ("Name,Name/Oda,Otter", "column B.*part of the student's name.*--column B="),
        ("Name", "names no student"),
    ],
)
def test_doubtful_lists_are_refused(text, words):
    with pytest.raises(InputError, match=words):
        listed(text)


WORDS = st.sampled_from(["Oda", "Søren", "O'Otter", "Max", "Sum", "雨", "Van Vole", "Heron-Grey"])


@given(
    people=st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=6),
    order=st.permutations(range(4)),
    heading=st.sampled_from([("First name", "Surname"), ("givenName", "family_name")]),
    separator=st.sampled_from(",;\t"),
)
def test_any_order_of_columns_gives_every_student(people, order, heading, separator):
    people = [(given, f"{family}son") for given, family in people]
    rows = [(*heading, "ID", "Class"), *((*p, str(n), "7b") for n, p in enumerate(people))]
    found = listed("/".join(separator.join(row[c] for c in order) for row in rows))
    assert [(m.name, m.identifiers["ID"]) for m in found.members] == [
        (" ".join(person), str(n)) for n, person in enumerate(people)
    ]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Soren", "Søren Stoat"),
        ("soeren stoat", "Søren Stoat"),
        ("OOtter", "Oda O'Otter"),
        ("Oda O Otter", "Oda O'Otter"),
        ("O’Otter, Oda", "Oda O'Otter"),
        ("Heron, Hal", "Hal Heron"),
        ("Dee", "Oda Vole"),
    ],
)
def test_a_name_matches_however_it_is_typed(typed, name):
    everyone = "First name,Surname,Known as/Søren,Stoat/Oda,O'Otter/Hal,Heron/Oda,Vole,Dee"
    sheet = sheet_of(everyone, typed)
    assert ([s.name for s in sheet.students], len(sheet.missing)) == ([name], 3)


@pytest.mark.parametrize(
    ("everyone", "typed", "offer"),
    [
        ("Oda Otter/Hal Heron", "Oda Oter", "Is it Oda Otter?"),
        ("Oda Otter/Oda Vole", "Oda", "could be Oda Otter or Oda Vole"),
        ("Name,ID/Oda Otter,1/Oda Otter,2", "Oda Otter", "Oda Otter (1) or Oda Otter (2)"),
        ("Grey Heron/Grey Vole/Hal Heron", "Grey, Heron", "Grey Heron, Grey Vole or Hal Heron"),
    ],
)
def test_a_near_or_double_match_is_offered_and_never_taken(everyone, typed, offer):
    sheet = sheet_of(everyone, typed)
    assert [student.name for student in sheet.students] == [typed]
    assert sheet.missing == listed(everyone).members
    assert offer in sheets_text([sheet], [])


def test_pairs_and_exact_spellings_stay_apart():
    assert not sheet_of("Name/A1/B2", "a1, b2").missing
    assert not sheet_of("Oda Otter/Hal Heron", "Oda, Hal").missing
    assert sheet_of("Soren Stoat/Søren Stoat", "søren stoat").missing == [Member("Soren Stoat")]


def test_a_zip_of_submissions(capsys):
    content = zipped(
        {
            "Oda_1_assignsubmission_file/a.json": signed("Oda"),
            "__MACOSX/._a.json": b"\0",
            "b.json": signed("Hal"),
            "essay.docx": zipped({"[Content_Types].xml": ""}),
        }
    )
    Path("all.zip").write_bytes(content)
    Path("cut.zip").write_bytes(content[:200])
    assert main(["sheet", "all.zip", "cut.zip"]) == 0
    act(reader := HandInReader(), "read", files=[upload("all.zip", content)])
    text = capsys.readouterr().out
    assert "cut.zip is a zip that is damaged" in text
    for shown in text, scene(reader)["sheet"]:
        assert "read 2 hand-ins" in shown
        assert shown.count("all.zip/essay.docx is not a hand-in") == 1


def test_too_much_is_refused_before_anything_is_parsed(monkeypatch, capsys):
    monkeypatch.setattr(piles, "WORK_FILE", None)
    monkeypatch.setattr(piles, "MOST_FILES", 2)
    monkeypatch.setattr(piles, "MOST_MEGABYTES", 1)
    with pytest.raises(TooLargeError, match="big.zip unpacks to more than the 1 MB"):
        Pile().add("big.zip", zipped({"a.json": b" " * 1_000_001}))
    with pytest.raises(TooLargeError, match="more than 2 files"):
        Pile().add("many.zip", zipped(dict.fromkeys("abc", b"{}")))
    for name in "abc":
        Path(name).write_text("{}")
    assert main(["sheet", "."]) == 2
    assert "more than 2 files" in capsys.readouterr().err
    attempt(reader := HandInReader(), "read", files=[upload("a", "{}")], to_come=2)
    attempt(reader, "read", files=[upload(name, "{}") for name in "bc"], to_come=0)
    assert "more than 2 files" in error(reader)
    assert "not read to its end" in scene(reader)["sheet"]


def test_a_drop_is_drawn_once_and_each_hand_in_is_marked_once(monkeypatch):
    marked, mark_all = [], marking._marked
    monkeypatch.setattr(marking, "_marked", lambda *given: marked.append(1) or mark_all(*given))
    monkeypatch.setattr(piles, "are_the_same", None)  # different work is never compared
    reader = HandInReader()
    for left in reversed(range(5)):
        act(reader, "read", files=[upload("a", signed(f"Pair {left}"))], to_come=left)
        assert bool(scene(reader)["sheet"]) == (left == 0)
    act(reader, "write", box="class", text="Name\nPair 1\nPoints Possible")
    assert "Line 3 (Points Possible) is not a student" in scene(reader)["sheet"]
    act(reader, "write", box="class", text='"Pair 1\nPair 2')
    assert "quote is not closed" in scene(reader)["preview"]["problem"]
    assert "Pair 4" in scene(reader)["sheet"]
    assert len(marked) == 5


def test_patterns_and_the_home_folder(monkeypatch, tmp_path, capsys):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    Path("[7b]").mkdir()
    for name in "Oda", "Hal":
        Path(f"[7b]/{name}.json").write_bytes(signed(name))
    Path("list.txt").write_text("Oda\nHal\nVal")
    assert main(["sheet", "~/[7b]/*.json", "--class-list=~/list.txt", "--csv=~/out.csv"]) == 0
    text = capsys.readouterr().out
    assert "Missing: Val." in text
    assert "list.txt (ascii): read 3 rows and no heading" in text
    assert Path("out.csv").exists()


@pytest.mark.parametrize(
    ("encoding", "rows"),
    [
        ("utf-8", ["Ærø      –   –   ✗", "Zoë      –   –   ✓", "雨       –   –   ✓"]),
        ("cp1252", ["Ærø      –   –   x", "Zoë      –   –   +", "\\u96e8   –   –   +"]),
        ("ascii", ["Aero     -   -   x", "Zoe      -   -   +", "\\u96e8   -   -   +"]),
    ],
)
def test_the_text_sheet_is_lined_up_and_legible_in_any_encoding(monkeypatch, encoding, rows):
    Path("a").write_bytes(signed(unicodedata.normalize("NFD", "Zoë")))
    Path("b").write_bytes(signed("Ærø", answer="1/9"))
    Path("c").write_bytes(signed("雨"))
    monkeypatch.setattr(sys, "stdout", out := io.TextIOWrapper(io.BytesIO(), encoding))
    assert main(["sheet", "."]) == 0
    text = out.buffer.getvalue().decode(encoding)
    assert [row for row in rows if row not in text] == []
    assert text.count("?") == text.count("help?")


@pytest.mark.parametrize(
    "text",
    [
        "Surname Forename,Gender/Otter Oda,F",
        "Child,Parent name/Oda,Bea",
        "Oda Otter,F",
        "Oda Otter,Bea Otter/Hal Heron,Val Heron",
    ],
)
def test_cells_that_may_not_be_one_name_are_refused(text):
    with pytest.raises(InputError, match=r"--heading|--column"):
        listed(text)


def test_students_zips_inside_a_download_are_read_and_tell_namesakes_apart(capsys):
    Path("list.csv").write_text(NAMESAKES.replace("/", "\n"))
    mine = zipped({"1.json": signed("Sam Elk", answer="1/9")})
    Path("canvas.zip").write_bytes(zipped({"elksam_LATE_12_901_all-lessons.zip": mine}))
    assert main(["sheet", "canvas.zip", "--class-list", "list.csv"]) == 0
    text = capsys.readouterr().out
    assert "Missing: Sam Elk (11)." in text
    assert "\nSam Elk (12) " in text
    pile, folder = Pile(), "Sam Elk_5_assignsubmission_file"
    pile.add("moodle.zip", zipped({f"{folder}/all-lessons.zip": mine}))
    members = listed("Identifier,Full name/Participant 4,Sam Elk/Participant 5,Sam Elk").members
    assert pile.sheets(members)[0][0].missing == members[:1]


@pytest.mark.parametrize("typed", ["Sam Elk 12", "Sam Elk (12)", "sam s12", "S\u00adam Elk 12"])
def test_a_student_can_sign_with_an_identifier(typed):
    assert [member.label for member in sheet_of(NAMESAKES, typed).missing] == ["Sam Elk (11)"]


def test_somebody_elses_identifier_takes_no_grade():
    sheet = sheet_of("Name,ID/Oda Otter,11/Hal Heron,12", "Oda Otter 12")
    assert len(sheet.missing) == 2


@pytest.mark.parametrize("mark", "\u00ad\u200b\u200d\u2060\u202a\u2066\ufe0f\u034f\ufeff")
def test_an_invisible_mark_makes_no_other_name(mark):
    assert not sheet_of(f"Name/Oda Ot{mark}ter/Oda Vole", "Oda Otter", "Oda Vole").missing
    assert not sheet_of("Oda Otter/Oda Vole", f"Oda Ot{mark}ter", f"{mark}Oda Vole").missing


def test_zips_in_zips_share_the_limits(monkeypatch):
    content = zipped({"a.json": signed("Oda")})
    for _ in range(3):
        content = zipped({"inner.zip": content})
    (pile := Pile()).add("deep.zip", content)
    assert (pile.works, "inside too many others" in pile.problems[0]) == ([], True)
    monkeypatch.setattr(piles, "MOST_MEGABYTES", 1)
    monkeypatch.setattr(piles, "MOST_FILES", 5)
    large, many = zipped({"a.json": b" " * 400_000}), zipped(dict.fromkeys("abc", b"{}"))
    with pytest.raises(TooLargeError, match="c.zip unpacks to more than the 1 MB"):
        Pile().add("all.zip", zipped({f"{name}.zip": large for name in "abc"}))
    with pytest.raises(TooLargeError, match="more than 5 files"):
        Pile().add("all.zip", zipped({"a.zip": many, "b.zip": many}))
