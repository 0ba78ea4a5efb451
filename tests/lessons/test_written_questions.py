"""Questions and activities that are made from the editor's forms."""

import math
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product
from random import Random
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manuscripts import CHOICE, RED, SPINNER
from tableodds import InputError
from tableodds.designs.examples import examples
from tableodds.files.shapes import plain
from tableodds_lessons import written
from tableodds_lessons.manuscripts import manuscript as forms
from tableodds_lessons.manuscripts.manuscript import Event, Grid, Luck, Part, Question, Varying
from tableodds_lessons.questions.exercise import answer_kind
from tableodds_lessons.written import luck
from tableodds_lessons.written.activities import made
from tableodds_lessons.written.arithmetic import value_of
from tableodds_lessons.written.numbers import Own, own_numbers
from tableodds_lessons.written.questions import question_of
from tableodds_widgets.notebook.surface import widget_of


def asked(question, seed=0):
    return question_of(question)(Random(seed))


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("= Red ÷ (red + 5)", "3/8"),
        ("2red + 3(red − 1)(2)", "18"),
        ("0.1 + 0.2", "3/10"),
        ("-red^2 + red²", "0"),
        ("12.5% × 80", "10"),
        ("choose(5, 2) / red!", "5/3"),
        ("orders(5, 2) * (1/2)^-1", "40"),
        ("round(2.5) + round(0.125, 2) + round(-0.5)", "213/100"),
        ("sqrt(9/16)", "3/4"),
        ("red ≠ 3 or 1 < red ≤ 3", "1"),
        ("red = 4", "0"),
        ("red!/(red-2)! + red% + (red + 1)%", "607/100"),
    ],
)
def test_formulas_are_read_as_teachers_type_them(formula, value):
    assert value_of(formula, {"red": Fraction(3)}) == Fraction(value)


@pytest.mark.parametrize(
    ("formula", "said"),
    [
        ("__import__('os')", "no function"),
        ("red.numerator", "Check its brackets"),
        ("'1' * 9", "Check its brackets"),
        ("[1][0]", "Check its brackets"),
        ("(lambda: 1)()", "Check its brackets"),
        ("9^9^9", "whole numbers up to 200"),
        ("(9^200)^200", "too large"),
        ("1/(red - 3)", "divides by 0"),
        ("rde", "no number called “rde”. It has: 'red'"),
        ("0,5", "with a point"),
        ("1e999", "cannot be worked out"),
        ("(" * 140 + "1", "Check its brackets"),
    ],
)
def test_nothing_but_arithmetic_is_worked_out(formula, said):
    with pytest.raises(InputError, match=said):
        value_of(formula, {"red": Fraction(3)})


SUMS = st.recursive(
    st.integers(0, 99).map(lambda n: (str(n), Fraction(n))),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+−×÷"), inner)
        .filter(lambda each: each[1] != "÷" or each[2][1])
        .map(
            lambda each: (
                f"({each[0][0]} {each[1]} {each[2][0]})",
                {"+": Fraction.__add__, "−": Fraction.__sub__, "×": Fraction.__mul__}.get(
                    each[1], Fraction.__truediv__
                )(each[0][1], each[2][1]),
            )
        )
    ),
    max_leaves=10,
)


@given(SUMS)
def test_any_sum_is_exact(sum_and_value):
    assert value_of(sum_and_value[0], {}) == sum_and_value[1]


@given(st.text("0123456789red +-*/^()!%.,=<", max_size=14))
def test_any_text_gives_a_number_or_advice(text):
    try:
        assert isinstance(value_of(text, {"red": Fraction(3)}), Fraction)
    except InputError as error:
        assert "cannot be worked out" in str(error)  # noqa: PT017


READINGS = {
    "count": lambda throws, labels: sum(map(labels.__contains__, throws)),
    "total": lambda throws, _: sum(throws),
    "highest": lambda throws, _: sorted(throws)[-1],
    "lowest": lambda throws, _: sorted(throws)[0],
    "gap": lambda throws, _: max(a - b for a in throws for b in throws),
    "product": lambda throws, _: math.prod(throws),
    "all": lambda throws, labels: set(throws) <= set(labels),
    "order": lambda throws, labels: list(throws) == labels,
    "same": lambda throws, _: throws.count(throws[0]) == len(throws),
}
TESTS = {"=": "{} == {}", "≠": "{} != {}", "<": "{} < {}", "≥": "{} >= {}", "odd": "{} % 2"}


@given(st.data())
def test_a_picked_event_has_the_chance_that_listing_every_throw_gives(data):
    counts = data.draw(st.lists(st.integers(0, 3), min_size=1, max_size=3).filter(any))
    faces = [face for face, count in enumerate(counts, start=1) for _ in range(count)]
    times, puts_back = data.draw(st.integers(1, min(3, len(faces)))), data.draw(st.booleans())
    measure, comparison = (data.draw(st.sampled_from([*each])) for each in (READINGS, TESTS))
    labels = [data.draw(st.integers(1, len(counts))) for _ in range(times)]
    number, is_denied = data.draw(st.integers(0, 5)), data.draw(st.booleans())

    def holds(throws):
        value = READINGS[measure](throws, labels)
        is_so = value if type(value) is bool else eval(TESTS[comparison].format(value, number))
        return bool(is_so) != is_denied

    every = [*(product(faces, repeat=times) if puts_back else permutations(faces, times))]
    parts = [Part(str(face), str(count)) for face, count in enumerate(counts, start=1)]
    bag = Luck("bag", parts, times=str(times), puts_back=puts_back)
    event = Event(measure, [*map(str, labels)], comparison, str(number), is_denied)
    chance = asked(Question(text="?", luck=bag, event=event)).answer
    assert chance == Fraction(sum(map(holds, every)), len(every))


def test_each_student_has_numbers_whose_key_hints_and_replies_fit():
    seen = Counter()
    for seed in range(300):
        exercise = asked(RED, seed)
        red, blue = (int(word) for word in exercise.question.split() if word.isdigit())
        seen[red, blue] += 1
        assert (
            exercise.check(f"{red}/{red + blue}").text == f"Yes! It is {Fraction(red, red + blue)}."
        )
        assert exercise.check(f"{red}/{blue}").text == f"Not yet. Compare {red} with all the parts."
        assert exercise.hints == [f"There are {red + blue} parts."]
    assert set(seen) == set(product(range(2, 7), range(7, 10)))


def test_a_new_number_leaves_the_others_as_they_were_and_a_condition_holds():
    more = replace(RED, numbers=[Varying("green", "0.1", "0.5", "0.1"), *RED.numbers])
    for seed in range(30):
        after = own_numbers(more, Random(seed)).texts
        assert own_numbers(RED, Random(seed)).texts.items() < after.items()
        assert after["green"] in ("0.1", "0.2", "0.3", "0.4", "0.5")
        own = own_numbers(replace(RED, only_if="2red > blue"), Random(seed)).numbers
        assert 2 * own["red"] > own["blue"]


def test_how_to_write_the_answer_is_no_clue_to_it():
    question = Question(text="?", key="n / 2", numbers=[Varying("n", "4", "5")])
    assert len({answer_kind(asked(question, seed)).how for seed in range(20)}) == 1
    assert answer_kind(asked(replace(question, key="n × 2"))).how == "A whole number."


def test_several_right_choices_are_ticked():
    both = replace(CHOICE, choices=[replace(each, is_right=True) for each in CHOICE.choices])
    assert [answer_kind(asked(each)).entry for each in (CHOICE, both)] == ["one", "several"]


GRID = Grid(["walk", "bus"], ["late", "on time"], [["2", "14"], ["6", "8"]], "bus", "late")


@pytest.mark.parametrize(
    ("form", "chance"),
    [
        ({"kind": "tree", "luck": Luck("bag", SPINNER.parts, "6", "2", False)}, "13/28"),
        ({"kind": "table", "luck": Luck("die"), "second": Luck("die", sides="4")}, "1/6"),
        ({"kind": "two-way", "grid": GRID}, "3/4"),
    ],
)
def test_trees_and_tables_end_on_their_events_chance(form, chance):
    puzzle = asked(Question(text="?", event=Event("same"), **form)).answer.puzzle
    assert puzzle.steps[-1].blanks[-1].answer == Fraction(chance)


@pytest.mark.parametrize("kind", sorted(set(get_args(forms.ActivityKind)) - {"ours", "look back"}))
def test_every_activity_can_be_set_up(kind):
    chain = Grid(["a", "b"], ["a", "b"], [["1/2", "0.5"], ["1", ""]])
    design = {"format": "tableodds design", "version": 1, **plain(examples()["spinner"])}
    grid = GRID if kind == "two-way" else chain
    form = forms.Activity(kind, SPINNER, None, Event("all", ["red"]), grid, "Red?", design=design)
    assert widget_of(made(form)).scene()


def test_throws_by_hand_follow_their_chances_and_come_back():
    form = forms.Activity("throws", replace(SPINNER, times="2"), event=Event("count", ["red"]))
    widget, again = widget_of(made(form)), widget_of(made(form))
    widget._rng = Random(1)
    for _ in range(400):
        widget.act({"do": "throw"})
    again.restore(widget.snapshot())
    counts = {result: int(count) for result, count in again.scene()["counts"]}
    assert counts == pytest.approx(
        {"0": 400 * 25 / 64, "1": 400 * 30 / 64, "2": 400 * 9 / 64}, abs=25
    )


def test_mistakes_name_their_fix():
    with pytest.raises(InputError, match="Did you mean 'hints'"):
        written.question(text="?", hint=["Count."])
    with pytest.raises(InputError, match="“green”, which is not among"):
        luck.chance_of(luck.thing_of(SPINNER, Own()), Event("all", ["green"]), Own())
    with pytest.raises(InputError, match="too many ways"):
        luck.measures(luck.thing_of(Luck("die", sides="20", times="9"), Own()), Event("total"))
