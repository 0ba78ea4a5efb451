"""The checker takes every honest way of writing an answer, and no wrong digit."""

import math
from decimal import ROUND_DOWN, ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driving import act, replies, scene, send, upload
from lessons.test_work import FILE
from tableodds import InputError, die
from tableodds.probability.typed_numbers import Typed
from tableodds_lessons import Exercise, HandInReader, Lesson, Prediction
from tableodds_lessons.questions.exercise import answer_kind


def asking(answer, **more):
    return Exercise(question="?", answer=answer, **more)


@pytest.mark.parametrize(
    ("answer", "tone", "forms"),
    [
        (
            "5/8",
            "right",
            "62.5 percent|62.5 per cent|5 of 8|5 of the 8 cards|5 over 8|five eighths",
        ),
        (
            "5/8",
            "right",
            "10/16 = 5/8|5 ÷ 8|P = 5/8|P(2 hits) = 5/8|5/8 ≈ 0.63|Five in eight|2.5/4",
        ),
        ("5/8", "right", "a 5 in 8 chance|It is 5/8.|five-eighths|0.62|63%|62 1/2%|625/1,000|⅝"),
        ("5/8", "right", "5/8 (62.5%)|5/8 or 0.625|5/8?|5/8ths"),
        ("5/8", "unclear", "5/8 (37.5%)"),
        ("1/3", "right", "0.3r|0.33r"),
        ("5/8", "wrong", "0.629|0.621|62.9%|0.6251|three eighths|eight fifths|1.250/2"),
        ("5/8", "unclear", "5/8 = 3/8|3/8 = 5/8|1/2 = 0.625|5/8 or 3/8|5:3|5 to 3|62.5|= |5/0"),
        (
            "8/3",
            "right",
            "2 and 2/3|2.666...|2.6…|2.6 recurring|two and two thirds|2 2/3 turns|2.67",
        ),
        ("8/3", "wrong", "2.668|2 and 1/3|2.7...|infinite"),
        ("-3/2", "right", "–1.5|—3/2|− 1.5|minus one and a half|-1 1/2"),
        ("1/1296", "right", "1/1,296|1 in 1296|0.00077|0.0008|7.7e-4|0.077%"),
        ("1/1296", "wrong", "0|0.004|0.00|0%|0.000|7.9e-4"),
        ("1295/1296", "wrong", "1"),
        ("5/36", "right", "five thirty-sixths"),
        (2500, "right", "two thousand five hundred|2,500 games"),
        (math.inf, "right", "infinite|Infinity|∞|for ever"),
        (math.inf, "wrong", "1000000|0"),
    ],
)
def test_each_way_of_writing(answer, tone, forms):
    found = {form: asking(answer).check(form).tone for form in forms.split("|")}
    assert found == dict.fromkeys(found, tone)


def test_a_reply_says_how_an_answer_was_read_or_what_is_amiss():
    check = asking("5/8").check
    assert check("five eighths").text == "Yes! (Read as 5/8.)"
    assert check("62.4 percent").text.endswith("(Read as 0.624.)")
    assert check("5/8").text == "Yes!"
    assert "odds" in check("5:3").text
    assert "different numbers" in check("5/8 = 3/8").text
    assert "not 0" in asking("1/1296").check("0").text


@given(
    exact=st.fractions(0, 1, max_denominator=3000).filter(lambda each: 0 < each < 1),
    places=st.integers(2, 5),
    slip=st.integers(-3, 3),
)
def test_a_decimal_passes_just_if_rounding_or_cutting_off_gives_it(exact, places, slip):
    value, unit = Decimal(exact.numerator) / exact.denominator, Decimal(10) ** -places
    honest = {value.quantize(unit, how) for how in (ROUND_DOWN, ROUND_HALF_DOWN, ROUND_HALF_UP)}
    typed = value.quantize(unit) + slip * unit
    assert (asking(exact).check(f"{typed:f}").tone == "right") == (typed in honest - {0, 1})


@given(st.text("0123456789/.,%=-e ÷…:", max_size=14) | st.text(max_size=8))
def test_any_text_gets_a_verdict_and_what_was_read_reads_the_same_again(text):
    for answer in "5/8", 12, math.inf, [1, 2], die(2):
        assert asking(answer).check(text).tone in ("right", "wrong", "unclear")
    if asking("5/8").check(text).tone != "unclear":
        assert Typed.read(str(Typed.read(text))).value == Typed.read(text).value


TOTAL = asking(die(2) + die(2), wrong={("1/3", "1/3", "1/3"): "They are not alike."})
ANIMALS = {"choices": ["Otter", "Heron", "Vole"], "wrong": {"Heron": "It has feathers."}}


@pytest.mark.parametrize(
    ("exercise", "given", "tone", "words"),
    [
        (TOTAL, "1/4; 0.5; 25%", "right", ""),
        (TOTAL, "1/4, 1/2, 1/4", "right", ""),
        (TOTAL, die(2) + die(2), "right", ""),
        (TOTAL, "0.33; 1/3; 1/3", "wrong", "not alike"),
        (TOTAL, "1/4; 1/4; 1/4", "wrong", "add up to 3/4"),
        (TOTAL, "1/2; 1/4; 1/4", "wrong", "Not yet. Look again at 2 and 3."),
        (TOTAL, "1/4; ; 1/4", "unclear", "all 3"),
        (TOTAL, "1/4; 50; 1/4", "unclear", "Box 3"),
        (asking([0, Fraction(3, 2), math.inf]), [0, 1.5, math.inf], "right", ""),
        (asking({"Otter", "Vole"}, **ANIMALS), "Vole\nOtter", "right", ""),
        (asking({"Otter", "Vole"}, **ANIMALS), ["Otter"], "wrong", "there is more"),
        (asking({"Otter", "Vole"}, **ANIMALS), ANIMALS["choices"], "wrong", "feathers"),
        (asking({"Otter", "Vole"}, **ANIMALS), "", "unclear", "Tick"),
    ],
)
def test_distributions_rows_and_several_choices_are_checked_and_marked_alike(
    exercise, given, tone, words
):
    lesson = Lesson("quiz", {"one": exercise})
    verdict = lesson.check("one", given)
    assert (verdict.tone, words in verdict.text) == (tone, True)
    if tone != "unclear":
        assert replies(lesson.ask("one")) == verdict.text
        act(reader := HandInReader(lesson), "read", files=[upload("x", FILE.read_bytes())])
        assert f"x)  {'✓' if tone == 'right' else '✗'}" in repr(reader)


def test_how_to_write_it_gives_no_infinite_mean_away():
    finite, infinite = (scene(Lesson("quiz", {"a": asking(n)}).ask("a")) for n in ("8/3", math.inf))
    assert finite == infinite


@pytest.mark.parametrize(
    ("typed", "words"), [("62.5", "mean 62.5%"), ("0.6", "exact"), ("0.1", "exact")]
)
def test_a_ticket_queries_an_unclear_answer_once_whether_or_not_it_is_near(typed, words):
    form = Lesson("quiz", {}, ticket=asking("5/8")).exit_ticket()
    assert words in send(form, typed, "Because")
    assert not FILE.exists()
    assert send(form, typed, "Because").startswith(f"Kept for your teacher: {typed}.")
    assert "read as 5/8" in send(form, "five eighths", "Because")


def test_a_guess_out_of_range_is_queried():
    guess = Prediction(question="Of 100?", outcome="", between=(0, 100))
    form = Lesson("quiz", {}, prediction=guess).predict()
    assert "from 0 to 100" in send(form, "625", "Because")
    assert "Locked in" in send(form, "62%", "Because")
    with pytest.raises(InputError, match="two numbers"):
        Prediction(question="?", outcome="", between=100)


def marbles(rng):
    red = 1 + int(rng.random() * 3)
    return Exercise(
        question=f"{red} of 4?", answer=Fraction(red, 4), wrong={"1/4": "No.", 2: "Two."}
    )


def test_a_wrong_answer_that_is_right_for_one_student_is_dropped_for_them():
    for seed in range(12):
        FILE.unlink(missing_ok=True)
        form = Lesson("quiz", {"one": marbles}, seed=seed).ask("one")
        assert send(form, "1/4") == (
            "Yes!" if scene(form)["question"] == "1 of 4?" else "Not yet. No."
        )
        assert "Two." in send(form, "2")


def test_trying_a_lesson_out_names_each_fault_and_a_seed_that_shows_it():
    counter = iter(range(10**6))
    questions = {
        "collides": marbles,
        "crashes": lambda rng: asking(Fraction(1, int(rng.random() * 20))),
        "wanders": lambda rng: asking(next(counter)),
        "sound": asking(1),
    }
    report = Lesson("quiz", questions).try_out(100)
    assert [len(report[name]) for name in questions] == [1, 1, 1, 0]
    assert "ZeroDivisionError" in report["crashes"][0]
    assert "100 of 100" in report["wanders"][0]
    seed = int(report["collides"][0].partition("such as ")[2].partition(":")[0])
    assert scene(Lesson("quiz", questions, seed=seed).ask("collides"))["question"] == "1 of 4?"


@pytest.mark.parametrize(
    ("key", "typed", "taken_as"),
    [
        (Fraction(8, 3), "2,667", "a decimal, and not as 2667."),
        (Fraction(1296), "1.296", "1296."),
        (Fraction(1296), "1,296", "1296."),
        (Fraction(8, 3), "2.667", ""),
        (Fraction(8, 3), "2,67", ""),
        (1296, "1.296", ""),
    ],
)
def test_a_number_that_regions_read_differently_is_queried_before_it_is_marked(
    key, typed, taken_as
):
    exercise = asking(key)
    assert answer_kind(exercise).two_ways(typed).partition("taken as ")[2] == taken_as
    assert exercise.check(typed).tone == "right"
