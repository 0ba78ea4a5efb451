"""Exact means along a chain: visits, rewards and passage times."""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from flint import fmpq, fmpq_mat

from tableodds.errors import InputError, NoAnswerError, TooLargeError, brief
from tableodds.markov.solvers.exact import ONE, System, long_run, to_fraction
from tableodds.markov.transitions.links import Links, Weights
from tableodds.markov.transitions.structure import blocks_from, is_closed, leading_to, reversed_rows
from tableodds.probability.chances import read_number

Mean = Fraction | float  # a float only where it is infinite
MOST_PASSAGE_STATES, MOST_PASSAGE_SIZE = 150, 400_000  # the second is states times bits


def mean_visits(links: Links, start: Weights, goal: frozenset[int]) -> dict[int, Mean]:
    """Return the mean steps taken from each state before the goal. A closed class has no end."""
    rows, blocks = links.rows, blocks_from(links.rows, start, goal)
    passing = [block for block in blocks if not is_closed(rows, block)]
    columns = reversed_rows(rows, (state for block in passing for state in block))
    source = {state: fmpq(weight, sum(start.values())) for state, weight in start.items()}
    flow = System(columns, links.totals, passing[::-1]).solve({}, source)
    visits: dict[int, Mean] = {state: math.inf for block in blocks for state in block}
    return visits | {state: to_fraction(each * links.totals[state]) for state, each in flow.items()}


def total_reward(
    links: Links, visits: Mapping[int, Mean], reward: Mapping[Any, Any] | Callable[[Any], Any]
) -> Mean:
    if not (callable(reward) or hasattr(reward, "items")):
        raise InputError(f"Give the reward as a dict by state, or a function, not {brief(reward)}.")
    given = {} if callable(reward) else {links.number(s): each for s, each in reward.items()}
    total, endless = Fraction(0), dict[bool, Any]()
    for number, count in visits.items():
        state = links.states[number]
        written = reward(state) if callable(reward) else given.get(number, 0)
        try:
            value = read_number(int(written) if type(written).__name__ == "bool" else written).value
        except InputError as error:
            raise InputError(f"The reward of {brief(state)}: {error}") from None
        if not isinstance(count, float):
            total += count * value
        elif value:
            endless[value > 0] = state
    if len(endless) == 2:
        raise NoAnswerError(
            f"The chain may go on for ever, gaining in {brief(endless[True])} and losing in "
            f"{brief(endless[False])}, so the total is not defined. Put such states in until."
        )
    return (math.inf if True in endless else -math.inf) if endless else total


def passage_times(links: Links, is_irreducible: bool) -> list[list[Mean]]:
    size, bits = len(links.states), sum(total.bit_length() for total in links.totals)
    if size > MOST_PASSAGE_STATES or size * bits > MOST_PASSAGE_SIZE:
        raise TooLargeError(
            f"The table of passage times takes up to {MOST_PASSAGE_STATES} states, and fewer with "
            "long fractions. Use wait(start, until=goal).mean for one entry."
        )
    if is_irreducible:
        return _by_one_inverse(links)
    return [list(row) for row in zip(*(_times_to(links, end) for end in range(size)), strict=True)]


def _by_one_inverse(links: Links) -> list[list[Mean]]:
    """With any G = (I - P + 1 u)⁻¹ whose u adds up to 1, m[i][j] = (G[j][j] - G[i][j]) / π[j]."""
    states, weights = range(len(links.states)), long_run(links, range(len(links.states)))
    entries = [
        [(i == j) + (j == 0) - fmpq(links.rows[i].get(j, 0), links.totals[i]) for j in states]
        for i in states
    ]
    inverse, whole = fmpq_mat(entries).inv().tolist(), sum(weights.values())
    returns = [fmpq(whole, weights[j]) for j in states]
    return [
        [to_fraction((inverse[j][j] - inverse[i][j]) * returns[j]) for j in states] for i in states
    ]


def _times_to(links: Links, end: int) -> Sequence[Mean]:
    rows, states = links.rows, range(len(links.states))
    blocks = blocks_from(rows, states, [end])
    lost = frozenset(states) - leading_to(rows, blocks, frozenset([end]))
    unsure = leading_to(rows, blocks, lost)
    sure = [block for block in blocks if block[0] not in unsure]
    source = {state: ONE * links.totals[state] for block in sure for state in block}
    times = System(rows, links.totals, sure).solve({}, source)
    return [
        to_fraction(times[s]) if s in times else Fraction(0) if s == end else math.inf
        for s in states
    ]
