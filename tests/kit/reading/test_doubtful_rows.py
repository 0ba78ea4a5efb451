"""Summaries, second tables and headings that could pass for results."""

import re

import openpyxl
import pytest

from tableodds import InputError, Tally

pytestmark = pytest.mark.filterwarnings("ignore:.*Left out")
THREE = "name,turns/Ann,7/Bob,9/Cat,5"
CLASSES = "name,class,turns/Ann,7A,7/Bob,7A,9/,7A Total,16/Cat,7B,5/Dan,7B,6/,7B Total,11"


@pytest.fixture
def read(tmp_path):
    def read(text, column="turns", **options):
        (path := tmp_path / "class.csv").write_text(text.replace("/", "\n"), "utf-8")
        return Tally.read(path, column, **options)

    return read


@pytest.mark.parametrize("foot", [",22/,7.33", ",7.33/,22", ",22/Max,9/,7.33/,6"])
def test_a_block_of_nameless_summaries(read, foot):
    tally = read(f"name,turns/Ann,7/Bob,9/Cat,6/{foot}")
    assert (tally, len(tally.skipped)) == (Tally([7, 9, 6]), len(foot.split("/")))


@pytest.mark.parametrize("foot", [",9/,7", ",21/,1.63"])
def test_a_doubtful_block_is_refused(read, foot):
    with pytest.raises(InputError, match=r"keep=\[(5, )?6\].*skip="):
        read(f"{THREE}/{foot}")


@pytest.mark.parametrize(
    "text",
    [
        CLASSES,
        f"{CLASSES}/,Grand Total,27",
        CLASSES.replace("Total,16", "Average,8").replace("Total,11", "Max,6"),
        "name,turns/Ann,7/Bob,9/7A Total,16/Cat,5/Dan,6/7B Total,11",
        "name,turns/Ann,7/Red total,7/Bob,9/Cat,5/Dan,6/Blue total,20",
    ],
)
def test_subtotals(read, text):
    assert read(text) == Tally([7, 9, 5, 6])


def test_subtotals_make_no_groups(tmp_path):
    (path := tmp_path / "class.csv").write_text(f"{CLASSES}/,Grand Total,27".replace("/", "\n"))
    groups = Tally.read_groups(path, "turns", by="class")
    assert {name.upper(): tally for name, tally in groups.items()} == {
        "7A": Tally([7, 9]),
        "7B": Tally([5, 6]),
    }


@pytest.mark.parametrize("foot", ["All,21", "Whole class,21", "Everyone,21", "Everyone,7", "Ø,7"])
def test_a_row_for_the_whole_class(read, foot):
    with pytest.warns(UserWarning, match="Left out: Line 5"):
        assert read(f"{THREE}/{foot}") == Tally([7, 9, 5])


@pytest.mark.parametrize(
    ("last", "result"),
    [
        ("Vicky Sum,21", 21),
        ("Yhteensä,21", 21),
        ("Max,9", 9),
        ("/Keskiarvo,7", 7),
        ("/x,Sivu", "sivu"),
    ],
)
def test_a_last_row_that_may_be_no_result_is_asked_about(read, last, result):
    line = 5 + last.count("/")
    with pytest.raises(InputError, match=rf"Line {line}.*keep=\[{line}\].*skip=\[{line}\]"):
        read(text := f"{THREE}/{last}")
    assert read(text, keep=[line]) == Tally([7, 9, 5, result])
    assert read(text, skip=[line]) == Tally([7, 9, 5])


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("name,turns/Ann,7/Bob,9/Cat,6/Razem,22/Średnia,7.33", [5, 6]),
        ("turns,count/3,5/4,7/Razem,12", [4]),
        ("turns/7/9/Page 1 of 1", [4]),
        ("turns/hit/miss/hit//Printed on Monday", [6]),
    ],
)
def test_sums_and_footers_in_any_language(read, text, lines):
    with pytest.raises(InputError, match=re.escape(f"skip={lines}")):
        read(text)
    whole = "/".join(text.split("/")[: lines[0] - 1])
    assert read(text, skip=lines) == read(whole)


def test_a_kept_row_counts_whatever_it_is_called(read):
    assert read(f"{THREE}/Total,4", keep=[5]) == Tally([7, 9, 5, 4])
    assert read("skill,turns/average,7/good,5/average,9", keep=[2, 4]) == Tally([7, 5, 9])


@pytest.mark.parametrize(
    "text",
    [
        "turns,{}/3,5/4,7/5,2",
        "{},turns/5,3/7,4/2,5",
        ",turns,{}/0,3,5/1,4,7/2,5,2",
        "way,turns,{}/a,3,5/a,4,3/b,4,4/b,5,2",
    ],
)
@pytest.mark.parametrize("heading", ["How many of us", "ile", "人数"])
def test_a_column_that_may_say_how_often_is_asked_about(read, text, heading):
    with pytest.raises(InputError, match=f"counts='{heading}'.*counts=False"):
        read(text := text.format(heading))
    assert read(text, counts=heading).counts == {3: 5, 4: 7, 5: 2}
    assert read(text, counts=False).total == text.count("/")


@pytest.mark.parametrize("text", ["name,turns,hints/Ann,7,2/Bob,9,1", "turns,hints/7,2/7,1/9,1"])
def test_a_column_that_cannot_say_how_often_is_not(read, text):
    assert read(text).total == text.count("/")


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("turns,3,4,5/frequency,2,6,1", {3: 2, 4: 6, 5: 1}),
        ("name,Ann,Bob,Cat/turns,7,9,7", {7: 2, 9: 1}),
    ],
)
def test_a_table_on_its_side(read, text, counts):
    with pytest.raises(InputError, match="sideways=True"):
        read(text)
    assert read(text, sideways=True).counts == counts
    with pytest.raises(InputError, match="Cell C2 holds 'many'"):
        read("turns,3,4/count,2,many", sideways=True)


def test_a_heading_above_words_is_not_a_result(read):
    coins = Tally(["orzeł", "reszka", "orzeł"])
    with pytest.raises(InputError, match="heading=1"):
        read("Wynik/orzeł/reszka/orzeł", None)
    assert read("Wynik/orzeł/reszka/orzeł", None, heading=1) == coins
    assert read("Result/orzeł/reszka/orzeł", None) == coins


def test_a_column_with_no_heading_goes_by_its_letter(read):
    with pytest.raises(InputError, match="'A', 'B' with heading=0 and column="):
        read("Ann,7/Bob,9", None)
    assert read("Ann,7/Bob,9", "B", heading=0) == Tally([7, 9])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"skip": 5}, "list of lines"),
        ({"keep": [0]}, "whole number"),
        ({"skip": [2], "keep": [2]}, "both skipped and kept"),
        ({"heading": 9}, "Line 9 is empty"),
    ],
)
def test_a_faulty_layout_is_named(read, options, words):
    with pytest.raises(InputError, match=words):
        read(THREE, **options)


def test_names_and_answers_that_add_up_by_luck(read):
    assert read("name,turns/Ann,3/Bob,4/Vicky Sum,7/Cat,5/Oda Ø.,4").total == 5
    assert read("answer,count/none,3/some,4/all,7", None).total == 14


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("card/ace/king/two/queen/ten", ["ace", "king", "two", "queen", "ten"]),
        ("result/win/lose/win/one", ["win", "lose", "win", "one"]),
        ("card/K/Q/A/7/J/10", ["k", "q", "a", 7, "j", 10]),
    ],
)
def test_one_column_has_one_heading(read, text, results):
    assert read(text, None) == Tally(results)


def test_several_unknown_words_above_the_numbers_are_refused(read):
    with pytest.raises(InputError, match=r"several words.*heading=1.*heading=0"):
        read("K/Q/A/7", None)
    assert read("K/Q/A/7", None, heading=0).total == 4
    assert read("result/K/Q/A/7", None).total == read("drawn/K/Q/A/7", "drawn").total == 4


@pytest.mark.parametrize("top", ["name,dice", "pupil,dice", "Dice game/name,dice"])
def test_a_second_table_is_refused(read, top):
    with pytest.raises(InputError, match=r"dice'\) seems to head a second table"):
        read(text := f"name,turns/Ann,7/Bob,9//{top}/Ann,2/Bob,3")
    assert read(text, skip=range(5, 9)) == Tally([7, 9])


@pytest.mark.parametrize("rest", ["Cat,stuck/Dan,3", "Cat,four/Dan,3", "name,turns/Cat,2/Dan,3"])
def test_a_blank_line_alone_ends_nothing(read, rest):
    assert read(f"name,turns/Ann,7/Bob,9//{rest}").total == 4


@pytest.mark.parametrize("index", ["Number", "n"])
def test_numbered_rows(read, index):
    assert read(f"{index},turns/1,7/2,9/3,5") == Tally([7, 9, 5])


def test_the_sheet_that_is_suggested_is_no_summary(tmp_path):
    book = openpyxl.Workbook()
    for name in "Summary", "Results":
        sheet = book.create_sheet(name)
        for row in ["name", "turns"], ["a", 7], ["b", 9]:
            sheet.append(row)
    book.save(path := tmp_path / "class.xlsx")
    with pytest.raises(InputError, match="sheet='Results'"):
        Tally.read(path, "turns")
