"""Rewards, visits, passage times, mixing and races, each reached another way too."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tableodds import Chain, InputError, NoAnswerError, TooLargeError, die, stone_age

OZ = Chain.from_matrix([[2, 1, 1], [1, 0, 1], [1, 1, 2]], ["rain", "nice", "snow"], normalise=True)
ROW = st.lists(st.sampled_from([0, 0, 1, 2, 5]), min_size=4, max_size=4).filter(any)
CHAINS = st.lists(ROW, min_size=4, max_size=4).map(
    lambda rows: Chain.from_matrix(rows, normalise=True)
)
STATE = st.integers(0, 3)
JUMPS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100, 16: 6, 47: 26}
JUMPS |= {49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


def test_the_land_of_oz_as_grinstead_and_snell_give_it():
    times = [[0, 4, Fraction(10, 3)], [Fraction(8, 3), 0, Fraction(8, 3)], [Fraction(10, 3), 4, 0]]
    assert OZ.mean_passage_times().to_lists() == times
    assert list(OZ.mean_return_times().values()) == [Fraction(5, 2), 5, Fraction(5, 2)]
    assert (OZ.is_regular, OZ.is_reversible, OZ.is_absorbing) == (True, True, False)
    assert OZ.path_chance(["nice", "rain", "snow"]) == Fraction(1, 8)


@given(CHAINS, STATE)
def test_passage_times_and_visits_add_up_to_waits(chain, start):
    times = chain.mean_passage_times()
    for goal in range(4):
        mean = chain.wait(start, until=goal).mean
        assert times[start][goal] == mean == sum(chain.mean_visits(start, until=goal).values())
        assert chain.total_reward(lambda _: 1, start, until=goal) == mean
    onward = chain.wait(chain.after(1, start), until=start).mean
    assert chain.mean_return_times()[start] == 1 + onward
    assert times._repr_html_().count("infinite") == sum(r.count(math.inf) for r in times.to_lists())


@given(CHAINS, st.lists(st.integers(-3, 3), min_size=3, max_size=3))
def test_a_reward_solves_its_first_step_equations(chain, rewards):
    assume(all(chain.wait(state, until=3).chance == 1 for state in range(3)))
    values = np.linalg.solve(np.eye(3) - np.array(chain)[:3, :3], rewards)
    assert chain.total_reward(dict(enumerate(rewards)), 0, until=3) == pytest.approx(values[0])


def test_rewards_where_the_chain_may_never_arrive():
    ruin = Chain.from_rule(1, lambda n: {n + 1: "1/2", n - 1: "1/2"} if 0 < n < 3 else {})
    assert ruin.total_reward({1: 3, 2: "-1/2"}, until=3) == 4 - Fraction(1, 3)
    assert ruin.mean_visits()[1] == ruin.fundamental_matrix()[1][1]
    assert ruin.total_reward({0: -1}, until=3) == -math.inf
    with pytest.raises(NoAnswerError, match="not defined"):
        ruin.total_reward({0: -1, 3: 1})
    with pytest.raises(InputError, match="not a state"):
        ruin.total_reward({9: 1})


@given(CHAINS, st.integers(0, 6))
def test_the_distance_from_the_long_run_and_the_way_back(chain, steps):
    assume(chain.is_regular)
    matrix, long_run = np.array(chain), np.array(chain.stationary())
    gaps = abs(np.linalg.matrix_power(matrix, steps) - long_run).sum(axis=1) / 2
    assert chain.distance(steps, 2) == pytest.approx(gaps[2], abs=1e-12)
    for each in chain, chain.approximate():
        assert each.distance(steps) == pytest.approx(gaps.max(), abs=1e-9)
    mixed = chain.mixing_time("1%")
    assert chain.distance(mixed) <= Fraction(1, 100) < chain.distance(mixed - 1)
    flows = long_run[:, None] * matrix
    assert np.array(chain.reversed()) == pytest.approx(flows.T / long_run[:, None])
    assert chain.is_reversible == np.allclose(flows, flows.T)


def test_a_periodic_chain_never_mixes():
    with pytest.raises(NoAnswerError, match="period 2"):
        Chain.from_matrix([[0, 1], [1, 0]]).mixing_time()


@given(CHAINS, CHAINS, STATE, STATE)
def test_a_race_is_the_chain_of_both(one, other, start, other_start):
    def step(state):
        if isinstance(state, str):
            return {}
        if 0 in state:
            return {"tie" if state == (0, 0) else "second" if state[0] else "first": 1}
        return one.after(1, state[0]).combine(other.after(1, state[1]), lambda *both: both)

    ends = dict(Chain.from_rule((start, other_start), step).ends_up())
    wait, rival = one.wait(start, until=0), other.wait(other_start, until=0)
    race, rough = wait.race(rival), one.approximate().wait(start, until=0).race(rival)
    assert [race[word] for word in ("first", "tie", "second")] == [
        ends.get(word, 0) for word in ("first", "tie", "second")
    ]
    assert np.array(rough) == pytest.approx(np.array(race), abs=1e-9)
    if wait.chance:
        sure = wait.given_it_ends().race(rival)
        assert sure["tie"] * wait.chance == race["tie"]
        assert sure["first"] == rival.race(wait.given_it_ends())["second"]


def test_snakes_and_ladders_for_two():
    def turn(square):
        lands = die(6).map(lambda roll: square + roll if square + roll <= 100 else square)
        return lands.map(lambda to: JUMPS.get(to, to)) if square < 100 else {}

    board = Chain.from_rule(0, turn)
    wait, rough = board.wait(until=100), board.approximate().wait(until=100)
    race = wait.race(wait)
    assert race["first"] == race["second"]
    assert race["tie"] == pytest.approx(sum(c * c for c in rough.distribution(900).values()))
    for way in min, lambda a, b: a <= b:
        with pytest.raises(InputError, match="wait.race"):
            wait.distribution(30).combine(wait.distribution(30), way)


def test_a_race_that_is_too_large_names_the_way():
    wait = stone_age.hut_wait(stone_age.Rules(players=1))
    with pytest.raises(TooLargeError, match="exact=False"):
        wait.race(wait)
