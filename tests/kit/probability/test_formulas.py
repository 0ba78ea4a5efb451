"""Formulas agree with SymPy, and with the same question asked in numbers, at 0 and 1 too."""

import math
import pickle
from fractions import Fraction
from random import Random

import pytest
import sympy
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tableodds import Chain, Distribution, InputError, NoAnswerError, TooLargeError, latex, unknown

p, q = unknown("p"), unknown("q")
EDGES = st.sampled_from([0, 1, Fraction(1, 2), Fraction(2, 7)])


def expression(rng, p, q, depth=3):
    if not depth:
        return rng.choice([p, q, 1 - p, p + 2, q * 3])
    one, other = expression(rng, p, q, depth - 1), expression(rng, p, q, depth - 1)
    return rng.choice([one + other, one - other, one * other, one / (other**2 + 1)])


@seed(1)
@settings(max_examples=25, deadline=None)
@given(st.integers(0, 10**6))
def test_arithmetic_and_every_written_form_agree_with_sympy(number):

    ours = expression(Random(number), p, q, 2)
    theirs = expression(Random(number), *sympy.symbols("p q"), 2)
    assert sympy.cancel(ours.to_sympy() - theirs) == 0
    assert sympy.gcd(*sympy.fraction(ours.to_sympy())).is_number
    rules = sympy.parsing.sympy_parser.T[:]
    assert sympy.cancel(sympy.parse_expr(ours.maths().text, transformations=rules) - theirs) == 0
    assert pickle.loads(pickle.dumps(ours)) == ours


def test_it_is_written_as_people_write_it():
    deuce = p**2 / (p**2 + (1 - p) ** 2)
    assert str(deuce) == "p^2 / (1 - 2 p + 2 p^2)"
    assert latex(deuce) == r"\frac{p^{2}}{1 - 2\,p + 2\,p^{2}}"
    assert "<mfrac>" in deuce._repr_html_()
    assert "<polyline" in deuce._repr_html_()


def test_every_root_in_range_is_found():
    bump = p * (1 - p)
    assert bump.solve("3/16") == [Fraction(1, 4), Fraction(3, 4)]
    assert bump.solve("1/4") == [Fraction(1, 2)]
    assert bump.solve(1) == []
    assert (p**2).solve("1/2") == [math.sqrt(0.5)]
    assert (p**2).solve(4, between=(-5, 5)) == [-2, 2]
    with pytest.raises(NoAnswerError, match="all but one"):
        (p * q).solve(0.5)


def test_a_distribution_takes_unknowns():
    hit = Distribution({1: p, 0: 1 - p})
    assert hit.repeat(3)[2] == 3 * p**2 * (1 - p)
    assert hit.repeat(3).variance == 3 * p * (1 - p)
    assert hit.repeat(2).at(p="1/3") == Distribution({0: "4/9", 1: "4/9", 2: "1/9"})
    both = hit.repeat(2).given(lambda total: total > 0)[2]
    assert both == p / (2 - p)
    with pytest.raises(NoAnswerError, match="cannot happen"):
        both.at(p=0)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: Distribution({1: p, 0: q}), "add up to p \\+ q, not 1"),
        (lambda: Distribution({1: p, 0: 1 - p})[1].at(p=2), "chance 1 - p would be -1"),
        (lambda: p.at(x=1), "unknown here"),
        (lambda: p > 0.5, "Give values first"),
        (lambda: float(p), "Give values first"),
        (lambda: unknown("a b"), "letters"),
        (lambda: (1 + p + q) ** 9000, "limits"),
    ],
)
def test_mistakes_name_the_fix(ask, words):
    with pytest.raises(InputError, match=words):
        ask()


def chain_of(shape, p, q):
    chances = [(p, 1 - p), (q, 1 - q), (p * q, 1 - p * q), (Fraction(1, 3), Fraction(2, 3))]
    edges = [
        (state, target % len(shape), chance)
        for state, (kind, *targets) in enumerate(shape)
        for target, chance in zip(targets, chances[kind], strict=True)
    ]
    return Chain.from_edges([("in", 0, p * q), ("in", 0, 1 - p * q), *edges])


def value(answer, **values):
    if hasattr(answer, "unknowns"):
        return answer.at(**{name: values[name] for name in answer.unknowns})
    return answer


@seed(2)
@settings(max_examples=150, deadline=None)
@given(st.lists(st.tuples(*[st.integers(0, 3)] * 3), min_size=2, max_size=4), EDGES, EDGES)
def test_a_chains_formulas_give_what_its_numbers_do(shape, x, y):
    shape = [(0, *shape[0][1:]), (1, *shape[1][1:]), *shape[2:]]
    general, plain = chain_of(shape, p, q), chain_of(shape, x, y)
    ours, theirs = (chain.wait("in", until=[1]) for chain in (general, plain))
    assert value(ours.chance, p=x, q=y) == theirs.chance
    assert value(ours.within(3), p=x, q=y) == theirs.within(3)
    assert value(general.after(3, "in")[0], p=x, q=y) == plain.after(3, "in")[0]
    assert value(ours.mean, p=x, q=y) == theirs.mean
    assert value(ours.variance, p=x, q=y) == theirs.variance
    if 0 < x < 1 and 0 < y < 1:
        assert [value(run[0], p=x, q=y) for run in general.stationaries()] == [
            run[0] for run in plain.stationaries()
        ]
        assert ours.working().value == (ours.mean if ours.chance == 1 else ours.chance)


def test_where_the_formula_does_not_hold_the_true_value_is_given():
    wait = Chain.from_edges([("no", "yes", p), ("no", "no", 1 - p), ("yes", "yes", 1)])
    wait = wait.wait("no", until=["yes"])
    assert (wait.chance, wait.mean) == (1, 1 / p)
    assert (wait.chance.at(p=0), wait.mean.at(p=0)) == (0, math.inf)
    assert wait.chance.solve(0) == [0]
    with pytest.raises(TooLargeError, match="values with .at"):
        wait.within(10**6)
