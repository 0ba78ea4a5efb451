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
