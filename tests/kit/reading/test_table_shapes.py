"""A table of results is read rightly or refused, and every row is accounted for."""

import csv
import io
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from kit.reading.test_chain_files import workbook
from tableodds import InputError, Tally, TooLargeError

pytestmark = pytest.mark.filterwarnings("ignore:.*Left out")
THREE = "name,turns/Ann,7/Bob,9/Cat,5"


@pytest.fixture
def read(tmp_path):
    def read(content, column="turns", **options):
        path = tmp_path / "class.csv"
        is_text = isinstance(content, str)
        path.write_bytes(content.replace("/", "\n").encode() if is_text else content)
        return Tally.read(path, column, **options)

    return read


@pytest.mark.parametrize(
    "foot",
    [
        ",21",
        "Total turns,21",
        "Average turns,7",
        "7b total,21",
        "Number of students,3",
        "Total,21/Max,9/Source: our class",
        "Standard deviation,2",
        ",21/Total turns,21/Average turns,7/Max,9/Min,5",
    ],
)
def test_rows_that_sum_up_are_left_out_with_a_warning(read, foot):
    with pytest.warns(UserWarning, match="Left out: Line 5"):
        tally = read(f"{THREE}/{foot}")
    assert tally == Tally([7, 9, 5])
    assert len(tally.skipped) == len(foot.split("/"))


@pytest.mark.parametrize("last", ["Vicky Sum,4", "Max,4", "Mean Machine,4", ",4"])
def test_a_name_that_only_looks_like_a_summary_is_counted(read, last):
    tally = read(f"{THREE}/{last}")
    assert (tally, tally.skipped) == (Tally([7, 9, 5, 4]), ())


def test_summaries_elsewhere_and_answers_that_name_statistics(read):
    for foot in "21,Total", "21,":
        assert read(f"turns,name/7,Ann/9,Bob/5,Cat/{foot}") == Tally([7, 9, 5])
    assert read("id,name,turns/1,Ann,7/2,Bob,9/3,Sum,5") == Tally([7, 9, 5])
    assert read("name,turns,hints/Ann,7,0/Bob,9,0/Max,4,0/,5,0").total == 4
    assert read(f"{THREE}/Max Otter,9/Oda N.,4").total == 5
    assert read("name,turns/Ann,7/Bob,9/Max,9/Cat,5") == Tally([7, 9, 9, 5])
    assert read("name,turns/Ann,7/Subtotal,7/Bob,9/Subtotal,9/Total,16") == Tally([7, 9])
    assert read("best,count/mean,3/median,4/mode,2/Total,9", None).total == 9
    assert read("best/mean/mode/mean", "best") == Tally(["mean", "mode", "mean"])
    assert read(f"{THREE}/Total,21", "name", counts=False) == Tally(["Ann", "Bob", "Cat"])
    assert read("result,count/hit,3/miss,4/Total,7", None).total == 7
    assert Tally.from_text("7\n9\n5\nTotal, 21") == Tally([7, 9, 5])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (f"{THREE}/,7", "Line 5.*is the mean.*keep="),
        ("skill,turns/average,7/good,5/average,9", "Line 2.*says 'average'.*lines 2, 4"),
        ('name,turns,note/Ann,7,"lucky/Bob,9,/Cat,5,', "line 2: a quote is not closed"),
        ('name,turns,note/Ann,7,"lucky/Bob,9,"slow"/Cat,5,', "line 2: a quote is not closed"),
        ('name,turns,note/Ann,7,"lucky/Bob,9,slow"/Cat,5,', "line 2: a quote is not closed"),
        ("turns,students/3,1/7,2", "column B.*counts='students'.*counts=False"),
        ("team,turns,number of students/a,3,2/b,7,4", "column C.*counts=False"),
        ("turns,count,frequency/3,1,2", "column B.* or column C.*counts="),
        (f"{THREE}//turns,count/7,1", "Line 6.*second table"),
        ("name,turns/Ann,7/Total,7/name,turns,x,8", "Cell D4 has no heading"),
        (workbook([["turns"], [7], ["=3+4"]]), "Cell A3 holds the formula"),
        (workbook([["turns"], [7]], [["turns", "count"], [7, 2]]), "several sheets.*sheet="),
        (workbook([["turns"], [7], ["7-Jan"]], [["turns", "count"], [7, 2]]), "several sheets"),
    ],
)
def test_where_two_readings_fit_the_place_and_the_fix_are_named(read, content, words):
    with pytest.raises(InputError, match=words):
        read(content)


def test_a_comment_may_run_over_lines(read):
    tally = read('name,turns,note/Ann,7,"good,/very, very, good"/Bob,,/Cat,5,')
    assert (tally, tally.skipped) == (Tally([7, 5]), ("Line 4 has no answer",))
    assert "line 2 runs over" in tally.report.notes[0]
    assert read('name,turns/"Ann/Lee",7/Bob,9') == Tally([7, 9])


@pytest.mark.parametrize("column", ["turns", None])
@pytest.mark.parametrize(
    "heading", ["Frequency (f)", "number of students", "Count of name", "No. of pupils", "f"]
)
def test_a_frequency_table_by_any_usual_heading(read, heading, column):
    tally = read(f"turns,{heading}/3,1/7,4/Grand Total,5", column)
    assert tally.counts == {3: 1, 7: 4}
    assert heading in tally.report.columns["counts"]


def test_choosing_whether_a_column_counts(read):
    assert read("Row Labels,Count of turns/3,1/7,4/Grand Total,5").counts == {3: 1, 7: 4}
    assert read("turns,students/3,1/7,2", counts="students").total == 3
    assert read("turns,count/3,1/7,2", counts=False).total == 2
    assert read("turns,Tally,Frequency,Relative frequency/3,I,1,0.2/7,IIII,4,0.8", None).total == 5


@pytest.mark.parametrize(
    ("name", "results", "lines"),
    [
        ("class-three-headings.csv", [7, 4], ["2", "3"]),
        ("class-quiz.csv", [7, 4], []),
        ("class-blank-formula.xlsx", [7, 9], ["4"]),
    ],
)
def test_exports(samples, name, results, lines):
    tally = Tally.read(samples / name, "turns")
    assert tally == Tally(results)
    assert [row.split()[1] for row in tally.skipped] == lines


def test_other_surveys_headings_and_a_first_answer_in_words(read):
    assert read("id,turns/,Open-Ended Response/1,7/2,4") == Tally([7, 4])
    assert read("StartDate,turns/Start Date,Turns taken/2026-01-01,7") == Tally([7])
    assert read("turns?,turns? [Score]/7,1/4,0") == Tally([7, 4])
    tally = read("name,turns/Ann,gave up?/Bob,7")
    assert tally == Tally(["gave up?", 7])
    assert "'gave up?'" in tally.report.notes[0]


def test_numbers_in_words(read):
    assert read("name,turns/Ann,seven/Bob,7/Cat,Twenty-one turns") == Tally([7, 7, 21])
    assert Tally.from_text("seven\n4") == Tally([7, 4])
    assert read("team/Seven/Otters", "team") == Tally(["Seven", "Otters"])


@pytest.mark.parametrize("column", ["turns", None])
def test_a_summary_sheet_is_not_read_in_place_of_the_results(read, column):
    summary = [["statistic", "turns"], ["Mean", 7], ["Total", 21]]
    tally = read(workbook(summary, [["turns"], [7], [9], [5]], [["Some notes"]]), column)
    assert (tally, tally.report.sheet) == (Tally([7, 9, 5]), "Sheet2")


def test_the_report_shows_with_the_tally(read):
    tally = read(f"Class <7b>/{THREE}/Dan,/name,turns")
    assert (tally.report.heading, tally.report.taken) == (2, 3)
    assert tally.skipped == (
        "Line 1 ('Class <7b>') is above the heading",
        "Line 6 has no answer",
        "Line 7 repeats the heading",
    )
    for shown in str(tally), tally._repr_html_():
        assert "read 3 rows under the heading on line 2, with results from column B" in shown
    assert "<7b>" not in tally._repr_html_()


@given(words=st.lists(st.text("ab7;,'\"=-|# ", max_size=6) | st.sampled_from(["total", "count"])))
@example(words=["a;b"])
@example(words=["a;=b", "7 turns", "'7", "seven", "n/a", "Total", "result", "Max"])
def test_any_words_read_back_and_none_becomes_a_formula(tmp_path_factory, words):
    path = tmp_path_factory.mktemp("saved") / "tally.csv"
    (tally := Tally(" ".join(word.split()) for word in words)).save(path)
    assert Tally.read(path) == tally
    for separator in ",;":
        rows = csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=separator)
        assert not any(cell.startswith(("=", "-")) for row in rows for cell in row)


@given(
    results=st.lists(st.integers(1, 30), min_size=2, max_size=8),
    titles=st.lists(st.sampled_from([["Hut turns"], ["Room 4"], []]), max_size=2),
    feet=st.lists(st.sampled_from(["Total", "Average turns", "Max", "Min"]), unique=True),
    note=st.sampled_from(["", "a, b; c", 'said "hi"', "two\nlines"]),
    separator=st.sampled_from(",;\t|"),
    blank=st.booleans(),
)
def test_any_dressed_table_gives_its_results(read, results, titles, feet, note, separator, blank):
    feet = feet if {"Total", "Average turns"} & {*feet} else []  # or else Max may be a student
    figures = {"Total": sum(results), "Max": max(results), "Min": min(results)}
    rows = [*titles, ["name", "turns", "note"], *([["Absent", "", note]] if blank else [])]
    rows += [[f"Pair {n}", result, note] for n, result in enumerate(results)]
    rows += [[foot, figures.get(foot, round(sum(results) / len(results), 2))] for foot in feet]
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    pairs = range(1, len(rows) * 2) if not feet else ()  # the last may add up by luck
    tally = read(text.getvalue().encode(), keep=pairs)
    assert tally.counts == Counter(results)
    assert len(tally.skipped) == sum(map(bool, titles)) + blank + len(feet)


CELLS = st.sampled_from(["", "7", "9", "16", "Ann", "Total", "Max", "turns", "why?", "# x"])


@given(rows=st.lists(st.tuples(CELLS, CELLS), max_size=8))
def test_every_row_is_taken_or_reported(read, rows):
    with suppress(InputError):
        tally = read("/".join(["name,turns", *map(",".join, rows)]))
        assert tally.total + len(tally.skipped) == sum(map(any, rows))


def test_too_many_cells_are_refused_before_any_is_made(read, monkeypatch):
    monkeypatch.setattr("tableodds.reading.tables.rows.MOST_CELLS", 7)
    assert read('turns/7/"a,b,c,d,e,f,g,h"').total == 2
    monkeypatch.setattr("tableodds.reading.tables.rows._tidy_cell", None)
    for content in f"{THREE}/", workbook([["turns", 1, 2, 3]] * 2):
        with pytest.raises(TooLargeError, match="7 cells"):
            read(content)
