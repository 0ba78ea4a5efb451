"""A float key stands for the number that its author meant."""

import hashlib
import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons.test_fair_checking import asking
from tableodds import Deck, Distribution, InputError
from tableodds_classroom.paper.answer_words import key_words, mistakes
from tableodds_lessons import Lesson
from tableodds_lessons.questions.exercise import answer_kind, is_as_asked

A_SIX = 1 - (5 / 6) ** 2


@pytest.mark.parametrize(
    ("answer", "key", "right", "wrong"),
    [
        (A_SIX, "11/36 ≈ 0.305556", "11/36|22/72|0.31|0.30555555555555547", "10/36|3055/10000"),
        (np.float64(A_SIX), "11/36 ≈ 0.305556", "11/36", "1/3"),
        (0.1 + 0.2, "3/10 = 0.3", "3/10|0.3|30%|0.30000000000000004", "0.31|0.300001"),
        (1 - 0.9, "1/10 = 0.1", "1/10|0.1", "0.09"),
        (sum([0.1] * 10), "1", "1|100%", "0.99"),
        (0.1 * 3 - 1, "-7/10 = -0.7", "-7/10|-$0.70", "7/10"),
        (0.1 + 0.2 - 0.3, "0", "0|$0.00", "0.01"),
        (1000 * 2.5, "2500", "2,500|2500", "2.5"),
        (1 - (5 / 6) ** 10, "≈ 0.838494", "50700551/60466176|0.84", "50700550/60466176"),
        (2**0.5, "≈ 1.41421", "1.41|1.4142135623730951|1.41421356", "1.42|99/70|665857/470832"),
        (math.pi, "≈ 3.14159", "3.14|3.1416", "22/7|355/113"),
        (0.5**50, "0", f"1/{2**50}|8.88e-16|0", "0.01|2e-15"),
        (0.8 * 20 - (1 - 0.8) * 80, "0", "0|$0", "0.01"),
        (0.5**70, "≈ 8.47033e-22", f"1/{2**70}", "0"),
        ((1 / 6) ** 20, "≈ 2.73511e-16", f"1/{6**20}", f"0|1/{6**19}"),
        (0.333, "333/1000 = 0.333", "0.333", "1/3"),
        (Fraction(3, 10), "3/10 = 0.3", "0.30000000000000004", "0.3000000001"),
        (Fraction(1, 10**12), "1/1000000000000 = 1e-12", "1e-12", "1/1000000000001"),
    ],
)
def test_a_key_is_shown_and_marked_as_it_was_meant(answer, key, right, wrong):
    exercise = asking(answer)
    expected = dict.fromkeys(right.split("|"), "right") | dict.fromkeys(wrong.split("|"), "wrong")
    assert key_words(exercise) == key
    assert {form: exercise.check(form).tone for form in expected} == expected


@given(st.integers(2, 20), st.integers(1, 19), st.integers(1, 12), st.integers(-9, 9))
def test_the_same_sum_in_fractions_is_right_and_its_neighbour_is_not(sides, faces, rolls, prize):
    misses = sides - min(faces, sides - 1)
    exact = prize * (1 - Fraction(misses, sides) ** rolls)
    exercise = asking(prize * (1 - (misses / sides) ** rolls))
    if abs(exact - prize) > 1e-11:  # any nearer, and a float cannot tell them apart
        assert exercise.check(exact).tone == "right"
        assert exercise.check(exact + Fraction(1, 10**10)).tone == "wrong"
    if exact.denominator < 50_000:
        assert key_words(exercise) == key_words(asking(exact))


@given(st.integers(1, 99), st.integers(1, 50))
def test_a_fair_bet_is_worth_nothing(percent, stake):
    chance = percent / 100
    key = chance * (100 - percent) * stake - (1 - chance) * percent * stake
    assert asking(key).check("0").tone == "right"


def test_no_root_or_logarithm_becomes_a_fraction():
    roots = [n**0.5 for n in range(2, 500) if math.isqrt(n) ** 2 != n]
    for number in [*roots, *map(math.log, range(2, 500)), *(math.exp(-n) for n in range(1, 60))]:
        assert key_words(asking(number)).startswith("≈"), number


@pytest.mark.parametrize(
    "answer",
    [
        [(5 / 6) ** 2, A_SIX],
        {0: (5 / 6) ** 2, 1: A_SIX},
        Distribution({0: (5 / 6) ** 2, 1: A_SIX}),
    ],
)
def test_rows_and_distributions_of_floats(answer):
    exercise = asking(answer, wrong={(0.1 * 7, 0.1 + 0.2): "Not tenths."})
    assert answer_kind(exercise).key == "25/36; 11/36"
    assert exercise.check("25/36; 11/36").tone == exercise.check(answer).tone == "right"
    assert "Not tenths." in exercise.check("7/10; 3/10").text
    assert mistakes(exercise)[0][0] in ("7/10; 3/10", "0: 7/10; 1: 3/10")


def test_a_true_long_fraction_in_a_distribution_stays():
    rare = Fraction(1, 6**20)
    exercise = asking(Distribution({"never": 1 - rare, "always": rare}))
    assert exercise.check([1 - rare, rare]).tone == "right"
    assert exercise.check([1, rare]).tone == "wrong"


def test_long_fractions_in_a_row_show_as_decimals_that_are_right():
    exercise = asking(Deck({"heart": 13, "x": 39}).count("heart", drawn=13))
    assert key_words(exercise).startswith("0: ≈ 0.0127909; 1: ≈ 0.0800619; 2: ≈ 0.205873;")
    assert exercise.check(answer_kind(exercise).key).tone == "right"


def test_a_float_in_wrong_gets_its_reply_and_one_that_is_right_is_found():
    exercise = asking("1/3", wrong={A_SIX: "That is for two rolls.", 0.25: "No."})
    assert exercise.check("11/36").text == "Not yet. That is for two rolls."
    assert [written for written, _ in mistakes(exercise)] == ["11/36", "0.25"]
    with pytest.raises(InputError, match="but it is right"):
        asking(A_SIX, wrong={"11/36": "?"})
    questions = {
        "collides": lambda rng: asking(Fraction(11, 36), wrong={A_SIX: "?"}),
        "tiny": asking([1, 0.5**55]),
        "sound": asking(A_SIX),
    }
    report = Lesson("quiz", questions).try_out(2)
    assert "A wrong answer is right" in report["collides"][0]
    assert "taken for 0" in report["tiny"][0]
    assert report["sound"] == []


def test_an_attempt_from_when_the_key_was_written_otherwise_still_counts():
    mark = " ".join(hashlib.sha256(text.encode()).hexdigest()[:4] for text in ("?", "≈ 0.305556"))
    assert is_as_asked(asking(A_SIX), mark)
