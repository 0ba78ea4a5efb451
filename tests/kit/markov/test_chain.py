import math
from copy import deepcopy
from fractions import Fraction
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from checks import assert_mean_near, assert_share_near
from kit.markov.chain_examples import OZ, chains, grid, line, tangle
from tableodds import Chain, Distribution, InputError, NoAnswerError, Tally, TooLargeError
from tableodds.markov.solvers import exact
from tableodds.markov.transitions import links


@given(chains())
def test_classes_and_periods_match_networkx(chain):
    graph = chain.to_networkx()
    classes = {frozenset(group.states): group.closed for group in chain.classes()}
    closed = set(map(frozenset, nx.attracting_components(graph)))
    assert classes == {
        c: c in closed for c in map(frozenset, nx.strongly_connected_components(graph))
    }
    for members in closed:
        lengths = map(len, nx.simple_cycles(graph.subgraph(members)))
        assert chain.period(min(members)) == math.gcd(*lengths)


@given(chains())
def test_a_step_leaves_each_stationary_distribution_as_it_is(chain):
    closed = [set(group.states) for group in chain.classes() if group.closed]
    assert [set(each) for each in chain.stationaries()] == closed
    assert all(chain.after(1, start=each) == each for each in chain.stationaries())


@given(chains(), st.sampled_from([0, 1, 2, 5, 700]))
def test_steps_match_the_power_of_the_matrix(chain, steps):
    assert chain.after(steps, start=0) == {s: c for s, c in chain.matrix(steps)[0].items() if c}
    power = np.linalg.matrix_power(chain.to_scipy().toarray(), steps)
    assert np.array(chain.matrix(steps).to_lists(), float) == pytest.approx(power)


@given(chains(), st.data())
def test_a_wait_matches_its_own_curve(chain, data):
    goal = data.draw(st.sets(st.sampled_from(chain.states), min_size=1, max_size=2))
    wait, matrix = chain.wait(0, until=goal), chain.to_scipy().toarray()
    at, curve = np.eye(len(chain))[0], []
    for _ in range(6000):
        curve.append(at[list(goal)].sum())
        at[list(goal)] = 0
        at = at @ matrix
    assert float(wait.chance) == pytest.approx(sum(curve), abs=1e-7)
    assert [float(wait.exactly(n)) for n in range(9)] == pytest.approx(curve[:9])
    assert sum(wait.distribution(5).values()) == 1
    assert math.isinf(wait.mean) == math.isinf(wait.variance) == (wait.chance < 1)
    if wait.chance:
        steps, given_end = np.arange(6000), wait.given_it_ends()
        mean = np.average(steps, weights=curve)
        assert float(given_end.mean) == pytest.approx(mean, 1e-5)
        variance = np.average((steps - mean) ** 2, weights=curve)
        assert float(given_end.variance) == pytest.approx(variance, 1e-4, 1e-9)
        median = given_end.quantile("1/2")
        assert given_end.within(median) >= 0.5 > (given_end.within(median - 1) if median else 0)


@given(chains())
def test_ends_and_visits_match_waits(chain):
    closed = [group.states for group in chain.classes() if group.closed]
    for states in closed:
        name = states if len(states) > 1 else states[0]
        assert chain.ends_up(0)[name] == chain.wait(0, until=states).chance
    settled = [state for states in closed for state in states]
    if len(settled) < len(chain):
        for state, visits in chain.fundamental_matrix().items():
            assert sum(visits.values()) == chain.wait(state, until=settled).mean


@pytest.mark.parametrize("chain", [tangle(150, 1), tangle(120), grid(11), line(200, 2, 3)], ids=len)
def test_sparse_elimination_matches_a_dense_solve(chain, monkeypatch):
    def answers():
        wait = chain.wait(chain.states[0], until=[chain.states[-1]])
        return wait.mean, wait.variance, chain.stationary()

    sparse = answers()
    monkeypatch.setattr(exact, "SMALL_BLOCK", 10**6)
    assert answers() == sparse


def test_a_block_far_too_large_for_a_dense_solve_stays_exact():
    assert line(20_000).wait(until=[19_999]).mean == 20_000 * 19_999


def test_sample_paths_follow_the_chain():
    assert OZ.sample_path(4, "nice", seed=1) == ["nice", "snow", "snow", "nice", "rain"]
    path = OZ.sample_path(20_000, "rain", seed=2)
    after_rain = [b for a, b in pairwise(path) if a == "rain"]
    assert_share_near(after_rain.count("snow"), len(after_rain), 1 / 4)
    waits = [len(OZ.sample_path(999, "nice", seed=n, until="rain")) - 1 for n in range(2000)]
    assert_mean_near(Tally(waits).mean, 8 / 3)


def test_a_start_may_be_spread_and_a_goal_may_be_a_test():
    start = Distribution({"nice": "1/2", "rain": "1/2"})
    assert OZ.wait(start, until=lambda state: state.startswith("r")).mean == Fraction(4, 3)


def test_the_ways_to_make_a_chain_agree():
    graph = OZ.to_networkx()
    assert Chain.from_edges(graph.edges(data="exact")) == OZ
    assert deepcopy(OZ).start is None
    assert Chain.from_matrix(OZ.to_scipy(), OZ.states) == OZ
    assert Chain.from_rule("rain", lambda state: OZ.after(1, state)) == OZ


def test_many_steps_of_a_small_chain():
    swap = Chain.from_edges([("a", "b", 1), ("b", "a", 1)])
    assert swap.after(10**15 + 1, "a") == {"b": 1}
    assert 1 - OZ.wait("rain", until="nice").within(5000) == Fraction(3, 4) ** 5000


ENDS = Chain.from_edges([("a", "b", 0.5), ("a", "c", 0.5), ("b", "b", 1), ("c", "c", 1)])


@pytest.mark.parametrize(
    ("ask", "error", "words"),
    [
        (lambda: OZ.stationary()["rian"], InputError, "Did you mean 'rain'"),
        (lambda: OZ.matrix()["rain"]["rian"], InputError, "Did you mean 'rain'"),
        (lambda: OZ.after(1), InputError, "start='rain'"),
        (lambda: OZ.after(-1, "rain"), InputError, "steps"),
        (lambda: OZ.wait("rain", until=[]), InputError, "no state"),
        (lambda: OZ.fundamental_matrix(), NoAnswerError, "closed class"),
        (lambda: OZ.wait("rain", until="nice").quantile(1), NoAnswerError, "less than 1"),
        (ENDS.stationary, NoAnswerError, r"stationaries\(\)"),
        (lambda: ENDS.period("a"), NoAnswerError, "never return"),
        (lambda: ENDS.wait("b", until="c").given_it_ends(), NoAnswerError, "never reach 'c'"),
        (lambda: Chain.from_edges([("a", "b", 1)]), InputError, "'b' has no way out.*loop"),
        (lambda: Chain.from_edges([("a", "b")]), InputError, "Edge 1"),
        (lambda: Chain.from_matrix([[1, 0], [1]]), InputError, "row of 1 has 1 entries"),
        (lambda: Chain.from_rule(0, lambda n: [n]), InputError, "for the state 0"),
        (lambda: Chain.from_rule(0, lambda n: {1: "1/2"}), InputError, "state 0 add up to 1/2"),
        (lambda: Chain.from_rule(0, lambda n: {n + 1: 1}, max_states=99), TooLargeError, "99"),
        (lambda: Chain.from_rule("", lambda s: {s + "x" * 99: 1}), TooLargeError, "500 MB"),
        (lambda: OZ.after(10**9, "rain"), TooLargeError, "approximate"),
        (lambda: OZ.matrix(10**9), TooLargeError, "limit"),
        (lambda: line(600).matrix(), TooLargeError, "500"),
        (lambda: tangle(6000).stationary(), TooLargeError, "1,500.*approximate"),
    ],
)
def test_errors_say_what_is_wrong(ask, error, words):
    with pytest.raises(error, match=words):
        ask()


def test_an_endless_rule_meets_the_usual_limit():
    with pytest.raises(TooLargeError, match=f"{links.MOST_STATES:,} states.*max_states"):
        Chain.from_rule(0, lambda n: {n + 1: 1})
