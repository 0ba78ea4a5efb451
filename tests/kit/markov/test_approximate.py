"""Floating point is right to its promise, or refuses. The exact solver is the judge."""

import math
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings

from kit.markov.chain_examples import OZ, chains, grid, line, tangle
from tableodds import Chain, NoAnswerError, TooLargeError
from tableodds.markov.solvers import floating


def distance(rough, exact):
    return sum(abs(rough[state] - float(exact[state])) for state in {*rough, *exact})


def comparisons(chain):
    """Yield a function for each question, which asserts that the two answers agree."""
    rough, start, goal = chain.approximate(), chain.states[0], [chain.states[-1]]

    def spread(ask):
        assert distance(ask(rough), ask(chain)) < 1e-9

    def number(ask, rel=1e-9, tiny=0):
        answer = ask(rough.wait(start, until=goal))
        exact = ask(chain.wait(start, until=goal))
        assert answer == exact or abs(Fraction(answer) - exact) <= exact * Fraction(rel) + Fraction(
            tiny
        )

    yield lambda: spread(lambda c: c.stationaries()[0])
    yield lambda: spread(lambda c: c.ends_up(start))
    yield lambda: spread(lambda c: c.after(7, start))
    yield lambda: spread(lambda c: c.wait(start, until=goal).distribution(6))
    yield lambda: number(lambda wait: wait.chance)
    yield lambda: number(lambda wait: wait.mean)
    if chain.wait(start, until=goal).chance:
        yield lambda: number(lambda wait: wait.given_it_ends().mean)
        yield lambda: number(lambda wait: wait.given_it_ends().variance, 1e-6, 1e-9)


@settings(max_examples=150)
@given(chains(weights=(1, 3, 10**9, 10**17)))
def test_ill_conditioned_chains_are_answered(chain):
    for compare in comparisons(chain):
        compare()


def test_chains_beyond_the_range_of_floats_are_mostly_answered_and_never_wrongly():
    answered, refused = Counter(), Counter()

    @settings(max_examples=150)
    @given(chains(weights=(1, 10**100, 10**200, 10**330)))
    def check(chain):
        for question, compare in enumerate(comparisons(chain)):
            try:
                compare()
                answered[question] += 1
            except NoAnswerError:
                refused[question] += 1

    check()
    assert refused, "no chain was hard enough"
    assert all(answered[question] > 2 * refused[question] for question in range(8))


@pytest.mark.parametrize("chain", [tangle(300), grid(18), line(400, 3, 2)], ids=len)
@pytest.mark.parametrize("method", ["elimination", "factors", "krylov"])
def test_each_method_agrees_with_the_exact_answer(chain, method, monkeypatch):
    if method != "elimination":
        monkeypatch.setattr(floating, "_eliminate", lambda *_: None)
        monkeypatch.setattr(floating, "WIDEST_BAND_TO_FACTOR", 10**6 if method == "factors" else 0)
    for compare in comparisons(chain):
        compare()


def test_the_checked_solver_refuses_what_it_cannot_resolve(monkeypatch):
    monkeypatch.setattr(floating, "_eliminate", lambda *_: None)
    with pytest.raises(NoAnswerError, match="exact chain"):
        _ = line(80, 1, 2).approximate().wait(until=[79]).mean


def test_a_mean_too_large_for_a_float_is_refused():
    with pytest.raises(NoAnswerError, match="cannot vouch"):
        _ = line(2000, 1, 2).approximate().wait(until=[1999]).mean


def test_several_hundred_thousand_states():
    size = 200_000
    walk = line(size).approximate()
    assert walk.wait(until=[size - 1]).mean == pytest.approx(size * (size - 1), 1e-9)
    assert walk.stationary()[7] == pytest.approx(1 / size, 1e-9)


def test_a_long_run_whose_rare_states_underflow():
    balls = 3000
    urn = Chain.from_rule(0, lambda n: {n + 1: balls - n, n - 1: n}, normalise=True)
    middle = math.comb(balls, balls // 2) / 2**balls
    assert urn.approximate().stationary()[balls // 2] == pytest.approx(middle, 1e-9)


def test_a_tiny_leak_adds_up_over_very_many_steps():
    leaky = Chain.from_matrix([[1.0, 1e-17], [0, 1]]).approximate()
    assert leaky.after(10**17, 0)[0] == pytest.approx(1 / math.e, 1e-9)
    assert leaky.wait(0, until=[1]).within(10**17) == pytest.approx(1 - 1 / math.e, 1e-9)


def test_answers_say_that_they_are_not_exact():
    for answer in OZ.approximate().stationary(), OZ.approximate().wait("nice", until="rain"):
        assert "not exact" in str(answer)
        assert "not exact" in answer._repr_html_()


def test_too_many_steps_are_refused():
    with pytest.raises(TooLargeError, match="limit"):
        line(2000).approximate().after(10**9)
