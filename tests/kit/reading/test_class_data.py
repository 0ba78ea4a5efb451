from collections import Counter
from contextlib import suppress
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from kit.reading.test_chain_files import workbook
from tableodds import InputError, NoAnswerError, Tally, die, stone_age

TURNS = {3: 1, 4: 1, 5: 1, 7: 2, 12: 1}
ROWS = "team,turns\na,7\nb,4\nc,12\nd,5\ne,7\nf,3\n"


@pytest.fixture
def read(tmp_path):
    def read(content, *columns, **options):
        path = tmp_path / "class.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Tally.read(path, *columns, **options)

    return read


def test_the_plain_class_file(samples):
    assert Tally.read(samples / "class.csv", column="turns").counts == TURNS


def test_a_forms_export(samples, tmp_path):
    form = samples / "class-form.csv"
    with pytest.warns(UserWarning, match="Line 6 has no answer"):
        turns = Tally.read(form, column="turns")
    assert turns.counts == dict.fromkeys([3, 4, 7, 12, "stuck"], 1)
    assert "Line 6" in turns.skipped[0]
    assert "Line 6" in turns._repr_html_()
    assert Tally.read(form, "strategy").counts == {"random": 3, "memory": 3}
    with pytest.warns(UserWarning, match="Line 6"):
        groups = Tally.read_groups(form, "turns", by="strategy")
    assert groups == {"random": Tally([7, 12]), "memory": Tally([4, "stuck", 3])}
    teams = Tally.read(form, "team")
    assert "&lt;b&gt;Owls" in teams._repr_html_()
    teams.save(tmp_path / "teams.csv")
    assert "\n'=Foxes,1" in (tmp_path / "teams.csv").read_text("utf-8")
    assert Tally.read(tmp_path / "teams.csv") == teams
    with pytest.raises(InputError, match="left as it is"):
        teams.save(tmp_path / "teams.csv")


SAME = {
    "semicolons and decimal commas": ROWS.replace(",", ";").replace("12", "12,0"),
    "upper case in utf-16": ROWS.upper().replace(",", "\t").encode("utf-16"),
    "titles, gaps and a total": f"Turns in class 7b\n\nroom,B\n{ROWS}\n\nTotal,38\n",
    "a frequency table": "Turns,Frequency\n3,1\n4,1\n5,1\n6,\n7,2\n12,1\nTotal,6",
    "one column": "Our game\nturns\n7\n4\n12\n5\n7\n3",
    "xlsx": workbook([["team", "turns"], *(["x", n] for n in (7, 4.0, "12", 5, 7, 3))]),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
@pytest.mark.filterwarnings("ignore:.*Left out")
def test_files_as_people_save_them(read, content):
    assert read(content, "turns").counts == TURNS


@pytest.mark.parametrize("name", ["a frequency table", "one column"])
@pytest.mark.filterwarnings("ignore:.*Left out")
def test_an_obvious_column_needs_no_name(read, name):
    assert read(SAME[name]).counts == TURNS


@pytest.mark.parametrize(
    ("content", "column", "words"),
    [
        (ROWS, None, "several columns"),
        (ROWS, "trns", "Did you mean 'turns'"),
        ("turns guessed,turns taken\n1,2", "turns", "fits several"),
        (ROWS + "g,7,5", "turns", "Cell C8 has no heading"),
        (ROWS + "g,7-Jan", "turns", "Cell B8.*date"),
        ("turns,count\n3,many", "turns", "Cell B2.*whole number"),
        ("team,turns\n", "turns", "no results"),
    ],
)
def test_mistakes_are_named(read, content, column, words):
    with pytest.raises(InputError, match=f"class.csv.*{words}"):
        read(content, column)


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("7,4,12", [7, 4, 12]),
        ("7 4 STUCK", [7, 4, "stuck"]),
        ("Stuck\n7 turns\n\n4 turns won by Player 2", ["stuck", 7, 4]),
        ("stuck 7 4", ["stuck", 7, 4]),
        ("7,5; 4", [7.5, 4]),
        ("7,0\n4", [7, 4]),
        ("7, 4,12, 5", [7, 4, 12, 5]),
        ("7, 4,12", [7, 4, 12]),
        ("7\u200b, 4", [7, 4]),
        ("| turns |\n|--:|\n| 7 |\n| **4** |", [7, 4]),
        ("7\t4\t4", [7, 4, 4]),
        ("hit, miss, Hit", ["hit", "miss", "hit"]),
        ("turns\tcount\n7\t2\n4\t1", [7, 7, 4]),
    ],
)
def test_pasted_text(text, results):
    assert Tally.from_text(text) == Tally(results)


@pytest.mark.parametrize(
    ("text", "as_one", "as_two"),
    [("7,5\n4", [7.5, 4], [7, 5, 4]), ("1,5, 2,5", [1.5, 2.5], [1, 5, 2, 5])],
)
def test_a_comma_that_may_be_a_decimal_is_asked_about(text, as_one, as_two):
    with pytest.raises(InputError, match="one number or two.*decimal_comma=True"):
        Tally.from_text(text)
    assert Tally.from_text(text, decimal_comma=True) == Tally(as_one)
    assert Tally.from_text(text, decimal_comma=False) == Tally(as_two)


@given(
    st.lists(st.integers(0, 99) | st.just("stuck"), min_size=1),
    st.sampled_from([", ", "\n", ";", " "]),
)
def test_any_list_survives_pasting(results, separator):
    text, lines = separator.join(map(str, results)), range(1, len(results) + 1)
    assert Tally.from_text(text, keep=lines).counts == Counter(results)


@given(st.lists(st.tuples(st.integers(1, 99), st.sampled_from([",", ", ", " , "])), min_size=1))
def test_forgotten_spaces_never_make_a_decimal(pairs):
    text = "".join(f"{result}{comma}" for result, comma in pairs) + "5"
    with suppress(InputError):
        assert Tally.from_text(text) == Tally([*(result for result, _ in pairs), 5])


@given(
    st.lists(st.sampled_from([*'12a,;\t\n "', "turns", "count", "total"])),
    st.sampled_from([None, "turns"]),
)
@pytest.mark.filterwarnings("ignore:.*Left out")
def test_any_text_gives_a_tally_or_our_own_error(parts, column):
    with suppress(InputError):
        assert all(Tally.from_text("".join(parts), column).counts.values())


def test_the_simulated_surprise_matches_the_exact_binomial_test():
    comparison = Tally({"heads": 14, "tails": 6}).compare(die(["Heads", "Tails"]), trials=100_000)
    assert stats.binomtest(14, 20).pvalue == pytest.approx(comparison.surprise.value, abs=0.004)
    assert comparison.chi_square().statistic == pytest.approx(3.2)
    assert comparison.intervals()["Heads"] == pytest.approx((0.4572, 0.8811), abs=1e-4)
    assert "no surprise" in comparison.verdict


def test_classes_that_follow_the_model_are_seldom_surprising_and_quick_ones_are():
    wait = stone_age.hut_wait()
    turns = wait.distribution(20)
    classes = [Tally(turns.sample(15, seed=seed)) for seed in range(200)]
    assert 2 <= sum(c.compare(wait, trials=500).surprise.value < 0.05 for c in classes) <= 20
    assert "very surprising" in Tally([3, 4] * 8).compare(wait).verdict
    assert Tally(["stuck", 30]).compare(turns).tally == Tally(["never", "later"])


def test_an_impossible_result_is_called_out():
    comparison = Tally([1, 7]).compare({1: Fraction(1, 2), 2: Fraction(1, 2)})
    assert "7 cannot happen" in str(comparison)
    with pytest.raises(NoAnswerError, match="surprise"):
        comparison.chi_square()


@pytest.mark.filterwarnings("ignore:.*sums up")
def test_answers_and_columns_that_only_look_special_are_counted(read):
    assert read("name,How many turns?\nA,7\nC,stuck after 9 turns\nD,5", "turns").total == 3
    assert read("n,turns,pairs\n2,7,0\n3,9,2", "turns", counts=False) == Tally([7, 9])
    assert read(ROWS + "Total:,38\nClass average,6", "turns").counts == TURNS
    assert Tally.from_text("7,4,12\n5,6") == Tally([7, 4, 12, 5, 6])
    assert Tally.from_text("1. 7\n2. 9") == Tally([7, 9])
    with pytest.warns(UserWarning, match="Line 1 was taken as a heading"):
        assert Tally.from_text("gave up\n7\n8") == Tally([7, 8])


def test_a_saved_tally_reads_back_to_the_letter(tmp_path):
    tally = Tally({"Aa": 2, "aa": 1, 1.125: 2, Fraction(1, 3): 1, -3: 1, "total": 1})
    tally.save(tmp_path / "tally.csv")
    assert Tally.read(tmp_path / "tally.csv") == tally


def test_whole_numbers_of_any_type_are_compared_as_such():
    assert not Tally([np.int64(30), 31.0]).compare(stone_age.hut_wait()).impossible
