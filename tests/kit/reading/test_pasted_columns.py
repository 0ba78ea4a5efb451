"""Text in columns is never counted as one long list, and each refusal's remedy works."""

import pytest

from tableodds import InputError, Tally

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def test_a_heading_over_each_column_makes_a_table():
    assert Tally.from_text("Score,Frequency\n1,4\n2,6\n3,5").counts == {1: 4, 2: 6, 3: 5}


@pytest.mark.parametrize("between", [" ", ";", " - ", ": ", ", "])
def test_lines_of_two_numbers_are_asked_about(between):
    text = "1|4\n2|6\n3|4".replace("|", between)
    with pytest.raises(InputError, match=r"column=.*counts=False"):
        Tally.from_text(text)
    assert Tally.from_text(text, "A", counts="B", heading=0).counts == {1: 4, 2: 6, 3: 4}


def test_they_may_be_one_list_after_all():
    assert Tally.from_text("1 4\n2 6\n3 4", counts=False) == Tally([1, 4, 2, 6, 3, 4])


def test_full_stops_between_results_are_no_numbering():
    assert Tally.from_text("3. 4. 1. 5.") == Tally([3, 4, 1, 5])


def test_a_whole_mean_does_not_hide_the_total_under_it():
    text = "Name,Turns\nOtter,3\nVole,4\nNewt,8\nFox,5\nMédia,5\nSoma,20"
    with pytest.raises(InputError, match=r"skip=\[6, 7\]"):
        Tally.from_text(text, "Turns")
    assert Tally.from_text(text, "Turns", skip=[6, 7]) == Tally([3, 4, 8, 5])


def test_three_places_are_no_thousands_beside_other_decimals():
    assert sorted(Tally.from_text("Time\n1.125\n0.5\n2.25").counts) == [0.5, 1.125, 2.25]


@pytest.mark.parametrize("column", [None, "weight"])
def test_a_file_takes_decimal_commas_when_it_is_told(column, tmp_path):
    (path := tmp_path / "weights.csv").write_text("weight\n4,5\n3,25\n7\n4,5\n")
    with pytest.raises(InputError):
        Tally.read(path, column)
    assert Tally.read(path, column, decimal_comma=True).counts == {3.25: 1, 4.5: 2, 7: 1}


def test_a_list_in_a_file_may_be_parted_by_its_commas(tmp_path):
    (path := tmp_path / "rolls.txt").write_text("4,5\n4,6\n")
    assert Tally.read(path, decimal_comma=False) == Tally([4, 5, 4, 6])


def test_commas_that_part_columns_still_do_beside_decimal_ones(tmp_path):
    (path := tmp_path / "weights.csv").write_text('team,weight\nred,"4,5"\nred,3\nblue,"2,5"\n')
    groups = Tally.read_groups(path, "weight", by="team", decimal_comma=True)
    assert groups == {"red": Tally([4.5, 3]), "blue": Tally([2.5])}
