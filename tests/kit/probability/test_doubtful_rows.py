"""Summaries, second tables and headings that could pass for results."""

import openpyxl
import pytest

from tableodds import InputError, Tally

pytestmark = pytest.mark.filterwarnings("ignore:.*Left out")
THREE = "name,turns/Ann,7/Bob,9/Cat,5"
CLASSES = "name,class,turns/Ann,7A,7/Bob,7A,9/,7A Total,16/Cat,7B,5/Dan,7B,6/,7B Total,11"


@pytest.fixture
def read(tmp_path):
    def read(text, column="turns"):
        (path := tmp_path / "class.csv").write_text(text.replace("/", "\n"), "utf-8")
        return Tally.read(path, column)

    return read


@pytest.mark.parametrize("foot", [",22/,7.33", ",7.33/,22", ",22/Max,9/,7.33/,6"])
def test_a_block_of_nameless_summaries(read, foot):
    tally = read(f"name,turns/Ann,7/Bob,9/Cat,6/{foot}")
    assert (tally, len(tally.skipped)) == (Tally([7, 9, 6]), len(foot.split("/")))


@pytest.mark.parametrize("foot", [",9/,7", ",21/,1.63"])
def test_a_doubtful_block_is_refused(read, foot):
    with pytest.raises(InputError, match=r"Line 6 has no name.*cell A6"):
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


@pytest.mark.parametrize("name", ["Vicky Sum", "Dan", "Yhteensä"])
def test_any_other_last_row_that_adds_up_counts_with_a_warning(read, name):
    with pytest.warns(UserWarning, match="Line 5.*total of the others"):
        assert read(f"{THREE}/{name},21") == Tally([7, 9, 5, 21])


def test_names_and_answers_that_add_up_by_luck(read):
    assert read("name,turns/Ann,3/Bob,4/Vicky Sum,7/Cat,5/Oda Ø.,4.75").total == 5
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
    with pytest.raises(InputError, match=r"several words.*column=.*'result'"):
        read("K/Q/A/7", None)
    assert read("result/K/Q/A/7", None).total == read("drawn/K/Q/A/7", "drawn").total == 4


@pytest.mark.parametrize("top", ["name,dice", "pupil,dice", "Dice game/name,dice"])
def test_a_second_table_is_refused(read, top):
    with pytest.raises(InputError, match=r"dice'\) seems to head a second table"):
        read(f"name,turns/Ann,7/Bob,9//{top}/Ann,2/Bob,3")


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
