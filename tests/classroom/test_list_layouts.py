"""A class list in any language or layout is read rightly, or is asked about."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driving import act, attempt, correct, error, scene, upload
from tableodds import InputError
from tableodds.cli import main
from tableodds.reading.tables.delimited import split_text
from tableodds.reading.tables.layout import Layout
from tableodds.reading.tables.opening import read_with
from tableodds_classroom.lists.class_lists import read_class_list
from tableodds_classroom.lists.matching import Matcher
from tableodds_classroom.lists.preview import list_preview
from tableodds_lessons import HandInReader
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.record import Work
from tableodds_widgets.core.table_preview import Correction
from tableodds_widgets.notebook.surface import widget_of

BOTH = ["Val Vole", "Bo Badger"]
POLISH = "Name\nŁucja Łasica\nBłażej Żubr\nMałgosia Jeż\n".encode("cp1250")


def names(text, **said):
    table = split_text(text.replace("/", "\n"), "list")
    table.said = Layout(**said)
    return [member.label for member in read_with(read_class_list, table).members]


@pytest.mark.parametrize(
    ("text", "students"),
    [
        (
            "Nombre;Primer apellido;Segundo apellido/Eva;Topo;Gato/Eva;Topo;Lince",
            ["Eva Topo Gato", "Eva Topo Lince"],
        ),
        ("Apellido 1,Apellido 2,Nombre/Topo,Topo,Eva/Gato,,Eva", ["Eva Topo Topo", "Eva Gato"]),
        ("Roepnaam;Tussenvoegsel;Achternaam/Bas;de;Mol/Bas;;Mol", ["Bas de Mol", "Bas Mol"]),
        ("Name,Mother's surname,Father's surname/Val Vole,Vole,Hare/Bo Badger,Fox,Badger", BOTH),
        ("Name/Val Vole/Bo Badger//Strona 1 z 1", BOTH),
        ("Name,Class/Val Vole,7b/Bo Badger,7b/Gedruckt am 5.10.2026", BOTH),
        ("Our class/Name//Val Vole\0/Bo Badger", BOTH),
        ("Name,Email/Val Vole,v@example.org//Bo 2,b@example.org", ["Val Vole", "Bo 2"]),
        ("Name,Tutor/Val Vole,Owl/Bo Badger,Fox", BOTH),
        ("Forename,Surname,House/Val,Vole,Oak/Bo,Badger,Oak", BOTH),
        ("Name,ID,Section/Val Vole,7,A/Val Vole,7,B/Bo Badger,8,A", BOTH),
        ("Name,Section,ID/Val Vole,A,7/Val Vole,A,8", ["Val Vole (7)", "Val Vole (8)"]),
        ("| Name | ID |/|---|---|/| Val Vole | 7 |/| Bo Badger | 8 |", BOTH),
    ],
)
def test_what_can_be_accounted_for_is_read(text, students):
    assert names(text) == students


@pytest.mark.parametrize(
    ("text", "flag", "said", "students"),
    [
        ("Uczeń/Val Vole/Bo Badger", "--heading 1", {"heading": 1}, BOTH),
        ("Imię i nazwisko/Val Vole/Bo Badger", "--heading 1", {"heading": 1}, BOTH),
        ("Uczeń;T1/Val Vole;8/Bo Badger;9", "--heading 1", {"heading": 1}, BOTH),
        ("Otter/Val Vole/Bo Badger", "--heading 0", {"heading": 0}, ["Otter", *BOTH]),
        (
            "Nazwisko;Imię/Vole;Val/Badger;Bo",
            "--column A=first",
            {"heading": 1, "roles": {"A": "surname", "B": "first"}},
            BOTH,
        ),
        ("Name;Nazwisko/Val;Vole/Bo;Badger", "--column B=", {"roles": {"B": "surname"}}, BOTH),
        ("Etunimi;Surname/Val;Vole/Bo;Badger", "--column A=", {"roles": {"A": "first"}}, BOTH),
        (
            "Forename,Surname,2.º/Eva,Topo,Gato/Val,Vole,Fox",
            "--column C=",
            {"roles": {"C": "surname"}},
            ["Eva Topo Gato", "Val Vole Fox"],
        ),
        (
            "Forename,Prefix,Surname/Bas,de,Mol/Val,,Vole",
            "--column B=",
            {"roles": {"B": "middle"}},
            ["Bas de Mol", "Val Vole"],
        ),
        ("Name/Val Vole/Bo Badger/Strona 1", "--skip 4", {"skip": [4]}, BOTH),
        ("Name/Val Vole/Bo Badger/Printed by the office", "--skip 4", {"skip": [4]}, BOTH),
        ("Name,Class/Val Vole,7b/Bo Badger,7b/Razem,2", "--skip 4", {"skip": [4]}, BOTH),
        ("Name/Val Vole/Bo Badger//Fi Fox", "--keep 5", {"keep": [5]}, [*BOTH, "Fi Fox"]),
        ("Klasa 7b/Val Vole/Bo Badger", "--skip 1", {"skip": [1]}, BOTH),
        ("Name/Eva/Bo/Eva", "--keep 4", {"keep": [4]}, ["Eva", "Bo", "Eva"]),
        ("Name,Nr/Eva,4/Eva,9", "--column B=id", {"roles": {"B": "id"}}, ["Eva (4)", "Eva (9)"]),
    ],
)
def test_a_doubt_names_the_flag_that_settles_it(text, flag, said, students):
    with pytest.raises(InputError, match=re.escape(flag)):
        names(text)
    assert names(text, **said) == students


CELLS = st.sampled_from(
    ["", "Name", "Surname", "ID", "Val", "Bo Badger", "de", "7", "a@b", "Total"]
)
TABLES = st.lists(st.lists(CELLS, max_size=4).map(",".join), max_size=6).map("\n".join)


@given(text=TABLES)
def test_every_row_is_a_student_the_heading_or_reported(text):
    with suppress(InputError):
        listed = read_with(read_class_list, table := split_text(text, "list"))
        told = len(listed.members) + len(listed.report.left_out) + bool(listed.report.heading)
        assert told == len(table.rows)


@given(text=TABLES, picks=st.randoms(use_true_random=False))
def test_any_answers_bring_the_questions_to_an_end(text, picks):
    preview = list_preview(text, lambda _: "Keep")
    for _ in range(20):
        if answers := preview.scene()["answers"]:
            preview = preview.corrected(Correction("answer", place=picks.randrange(len(answers))))
    shown = preview.scene()
    assert not shown["question"]
    assert bool(shown["button"]) != bool(shown["problem"])


def test_the_command_takes_what_its_refusal_names(capsys):
    Path("a.json").write_bytes(WORK_FILE.to_bytes(Work.blank("one_flip").with_names(["Bo"])))
    text = "Imię;Nazwisko\nŁucja;Łasica\nBo;Badger\nSekretariat;Szkoły\n"
    Path("list.csv").write_bytes(text.encode("cp852"))
    command = ["sheet", "a.json", "--class-list=list.csv", "--encoding=cp852"]
    assert main(command) == 2
    assert "--heading 1" in capsys.readouterr().err
    command += ["--heading=1", "--column=A=first", "--column=b=surname", "--skip=4"]
    assert main(command) == 0
    out = capsys.readouterr().out
    assert "list.csv (cp852): read 2 rows" in out
    assert "Missing: Łucja Łasica." in out
    assert main([*command, "--column=A=frist"]) == 2
    assert "Did you mean 'first'" in capsys.readouterr().err


def shown_names(reader):
    return [row["said"] for row in scene(reader)["preview"]["rows"] if row["state"] == "taken"]


def test_the_reader_shows_a_files_letters_and_keeps_the_corrections():
    act(reader := HandInReader(), "open_list", file=upload("list.csv", POLISH))
    assert shown_names(reader)[0] == "Łucja Łasica"
    correct(reader, "correct_list", "encoding", "utf-8")
    assert "not text in the encoding utf-8" in scene(reader)["preview"]["problem"]
    assert scene(reader)["preview"]["settings"][0]["what"] == "encoding"
    correct(reader, "correct_list", "encoding", "cp1252")
    correct(reader, "correct_list", "skip", place=3)
    assert shown_names(reader) == ["£ucja £asica", "Ma³gosia Je¿"]
    widget_of(again := HandInReader()).restore(widget_of(reader).snapshot())
    assert shown_names(again) == shown_names(reader)
    act(again, "check_list", is_checked=True)
    assert scene(again)["checked"] == "Students on the class list: 2."


def test_a_list_in_doubt_is_in_no_sheet_and_no_export():
    work = WORK_FILE.to_bytes(Work.blank("one_flip").with_names(["Bo"]))
    act(reader := HandInReader(), "read", files=[upload("a.json", work)])
    act(reader, "write", box="class", text="Uczeń\nVal Vole\nBo Badger")
    assert "Missing" not in scene(reader)["sheet"]
    attempt(reader, "export", kind="csv")
    assert "Answer the question" in error(reader)
    correct(reader, "correct_list", "answer", place=0)
    assert "Missing: Val Vole." in scene(reader)["sheet"]


def test_a_list_that_was_kept_as_text_alone_opens():
    widget = widget_of(reader := HandInReader())
    widget.restore({f"{widget.set_up} typed class": "Val Vole\nBo Badger"})
    assert shown_names(reader) == BOTH


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("Nome;Sobrenome/Maria Clara;Lobo/João Pedro;Gato/Caio;Pato", "--column B=first"),
        ("Nome;Sobrenome/Caio;Lobo/Bia;Lobo/Duda;Gato/Rui;Gato", "--column B=first"),
        ("Sam Elk,7A/Sam Elk,7A/Bo Badger,7B", "--keep 2"),
        ("No,Name/1,Val Vole/2,Sam Elk/1,Bo Badger/2,Sam Elk", "--keep 5"),
        ("Name,Email/Sam Elk,none/Sam Elk,none/Bo Badger,bo@example.org", "--keep 3"),
        ("Name/Val Vole/Bo Badger/Girls/Fi Fox/Oda Otter", "--skip 4"),
    ],
)
def test_nobody_is_cut_short_dropped_or_made_up_in_silence(text, remedy):
    with pytest.raises(InputError, match=remedy):
        names(text)


def test_a_namesake_may_sign_as_the_room_calls_them():
    table = split_text("Name,ID\nSam Elk,104512\nSam Elk,104977", "list")
    (match,) = Matcher(read_with(read_class_list, table).members).matches(["Sam Elk (4512)"])
    assert match.name == "Sam Elk (104512)"
