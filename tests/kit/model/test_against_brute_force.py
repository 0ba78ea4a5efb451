"""Both solvers give the value of trying every strategy, and their strategies achieve it."""

import math
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from model_brute_force import ENDS, any_undefined, as_model, guarantee, guarantees
from tableodds import NoAnswerError
from tableodds.model.solving import routes as solving

SCORES = {
    "none": [0],
    "gains": [0, 0, 0, 1, Fraction(5, 2)],
    "losses": [0, 0, 0, -1, -3],
    "mixed": [0, 0, 0, 0, 1, -1, 2, -3],
}


def random_game(rng, scores, most=4):
    """Sure links and few ends make for many loops and ties, which is where solvers go wrong."""
    size, seats = rng.randint(1, most), rng.choice([(0,), (0, 1), (0, 1)])
    targets = [*range(size)] * rng.randint(1, 2) + [*ENDS]

    def option():
        count = rng.choice([1, 1, 2, 3])
        return [(rng.randint(1, 3), rng.choice(scores), rng.choice(targets)) for _ in range(count)]

    return [(rng.choice(seats), [option() for _ in range(rng.randint(1, 3))]) for _ in range(size)]


def is_near(value, truth, error):
    return value == truth or (math.isfinite(value) and abs(Fraction(value) - truth) <= error)


def check(game, goal, monkeypatch):
    bounds = guarantees(game, goal)
    for floats_from, exact in (math.inf, True), (0, True), (0, False):
        monkeypatch.setattr(solving, "FLOATS_FROM", floats_from)
        model = as_model(game)
        try:
            best = model.solve(goal, exact=exact)
        except NoAnswerError:
            assert any_undefined(game, goal)
            continue
        undefined, truth = -math.inf, bounds[0]
        if bounds[0] != bounds[1]:  # a side can keep the score swinging, but never to its gain
            undefined, truth = math.inf, min(bounds, key=abs)
        assert best.error <= (0 if exact else 1e-9)
        assert is_near(best.value, truth, best.error)
        for seat in 0, 1:
            picks = {n: 0 for n, (owner, _) in enumerate(game) if owner == seat}
            for state in picks.keys() & model.states:
                try:
                    picks[state] = game[state][1].index(best.best(state))
                except NoAnswerError:  # only bad play gets there
                    assert any_undefined(game, goal)
                    break
            else:
                assert is_near(guarantee(game, goal, seat, picks, undefined), truth, best.error)


@pytest.mark.parametrize(
    ("goal", "scores"),
    [("win", "none"), *((g, s) for g in ("most", "least") for s in ("gains", "losses", "mixed"))],
)
@seed(17)
@settings(max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(rng=st.randoms(use_true_random=True))
def test_small_games(goal, scores, monkeypatch, rng):
    check(random_game(rng, SCORES[scores]), goal, monkeypatch)
