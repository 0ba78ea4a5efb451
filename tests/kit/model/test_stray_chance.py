"""Slips that would otherwise give a wrong number that looks exact."""

import random
from itertools import count

import numpy as np
import pytest

from tableodds import InputError, Model, TooLargeError


def dare(total, table):
    if total > 9 or table.choose(("roll", "stop")) == "stop":
        table.score(total)
        return table.end()
    return total + table.roll(2)


@pytest.mark.parametrize("make", [np.random.default_rng, np.random.RandomState, random.Random])
@pytest.mark.parametrize("seed", range(3))
def test_a_step_with_a_generator_of_its_own_is_refused(make, seed):
    rng = make(seed)

    def is_lucky():
        return rng.random() < 0.999

    with pytest.raises(InputError, match="uses random"):
        Model(lambda _, table: table.end(0) if is_lucky() else table.end(), 0).solve()


def test_a_generator_that_is_made_in_the_step_needs_a_seed():
    for luck in (
        lambda: random.Random().random(),
        lambda: np.random.default_rng().random(),
        lambda: random.SystemRandom().random(),
    ):
        with pytest.raises(InputError, match="uses random"):
            Model(lambda _, t, luck=luck: t.end(0) if luck() < 0.999 else t.end(), 0).solve()
    seeded = Model(lambda _, t: t.end(0) if random.Random(1).random() < 2 else t.end(), 0)
    assert seeded.solve().value == 1


def test_a_strategy_that_uses_random_or_counts_is_refused():
    calls, model = count(), Model(dare, 0)
    for strategy in (
        lambda _, options: options[random.random() < 1e-9],
        lambda _, options: options[next(calls) % 4 == 3],
    ):
        with pytest.raises(InputError, match="return a list of them"):
            _ = model.match(strategy).score
    assert model.match(lambda _, options: list(options)).score == model.match("random").score


def test_scores_that_double_for_ever_stop_at_a_limit():
    def petersburg(tosses, table):
        if table.flip("1/2"):
            table.score(2**tosses)
            return table.end()
        return tosses + 1

    with pytest.raises(TooLargeError, match="digits in one score"):
        Model(petersburg, 0).solve("most")


def test_a_forgotten_goal_and_forgotten_brackets_are_pointed_out():
    with pytest.raises(InputError, match="'most' or 'least'"):
        Model(dare, 0).solve()
    with pytest.raises(InputError, match="no brackets"):
        Model(lambda _, table: table.end, 0).solve()
