"""Choose how to race some waits."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from tableodds.display.numbers import ratio
from tableodds.errors import InputError, TooLargeError
from tableodds.markov.chain import Chain
from tableodds.markov.solvers import contests
from tableodds.markov.solvers.contests import DONE, LOST, Track
from tableodds.markov.transitions.links import Weights, has_unknowns
from tableodds.markov.wait import BaseWait, Wait
from tableodds.probability.approximate import ApproximateDistribution
from tableodds.probability.distribution import Distribution, from_weights, weights_of

LEFT_OVER = 1e-10


def race(waits: Sequence[BaseWait[Any]], in_turn: bool, exact: bool | None) -> Any:
    if exact is not None:
        return _race(waits, in_turn, exact)
    try:
        return _race(waits, in_turn, exact=all(isinstance(each, Wait) for each in waits))
    except TooLargeError:
        if len(waits) == 2 or any(map(_is_symbolic, waits)):
            raise
        return _race(waits, in_turn, exact=False)


def _race(waits: Sequence[BaseWait[Any]], in_turn: bool, exact: bool) -> Any:
    known = contests.outcomes(len(waits), in_turn)
    if not exact:
        return ApproximateDistribution(_in_floats(waits, in_turn), known)
    exact_waits = [each for each in waits if isinstance(each, Wait)]
    if len(exact_waits) < len(waits):
        raise InputError("An exact race needs exact waits, and one is in floating point.")
    if any(map(_is_symbolic, exact_waits)):
        from tableodds.probability.formulas.results import Basis

        rows = (row for each in waits for row in (each._start, *each._links.rows))
        basis, again = (
            Basis.of(w for row in rows for w in row.values()),
            partial(_at, waits, in_turn),
        )
        return basis.distribution(_jointly(exact_waits, in_turn), again, known)
    chances = (
        _two(*exact_waits, in_turn=in_turn) if len(waits) == 2 else _jointly(exact_waits, in_turn)
    )
    return from_weights(weights_of(Distribution(chances)), known)


def _is_symbolic(wait: BaseWait[Any]) -> bool:
    return wait._links.has_unknowns or has_unknowns(wait._start)


def _at(waits: Sequence[Any], in_turn: bool, values: Mapping[str, Any]) -> Any:
    return race([w._at(values) if _is_symbolic(w) else w for w in waits], in_turn, exact=True)


def _two(mine: Wait, other: Wait, *, in_turn: bool) -> dict[Hashable, Fraction]:
    from tableodds.markov.solvers import racing

    one, two = (
        racing.Runner(w._links, w._start, w._goal, sorted(w._hopeful - w._goal))
        for w in (mine, other)
    )
    racing.check_size(one, two)
    steps, lost = range(1, len(two.passing) + 1), 1 - other.chance
    series = [other.exactly(n) for n in steps], [other.chance - other.within(n) for n in steps]
    tie, first = map(mine._scaled, racing.weighted_sums(one, two, series))
    tie += mine.exactly(0) * other.exactly(0)
    first += mine.exactly(0) * (other.chance - other.exactly(0)) + mine.chance * lost
    never = (1 - mine.chance) * lost
    second = 1 - first - tie - never
    chances = (first + tie, second, never) if in_turn else (first, tie, second, never)
    return dict(zip(contests.outcomes(2, in_turn), chances, strict=True))


def _track(wait: Wait) -> Track:
    hopes = wait._hopes() if wait._is_given else None

    def chances(weights: Weights) -> dict[int, Any]:
        sums = defaultdict[int, Any](int)
        for state, weight in weights.items():
            place = DONE if state in wait._goal else state if state in wait._hopeful else LOST
            sums[place] += weight if hopes is None else weight * hopes.get(state, 0)
        return {place: ratio(each, sum(sums.values())) for place, each in sums.items() if each}

    passing = wait._hopeful - wait._goal
    return Track(chances(wait._start), {s: chances(wait._links.rows[s]) for s in passing})


def _jointly(waits: Sequence[Wait], in_turn: bool) -> dict[Hashable, Any]:
    from tableodds.markov.solvers.elimination import TooLargeToSolveError

    chain = Chain.from_rule((), contests.joint_rule([*map(_track, waits)], in_turn))
    try:
        ends = {end.outcome: chance for end, chance in chain.ends_up().items()}
    except TooLargeToSolveError as error:
        raise TooLargeToSolveError(error.reason, contests.IN_FLOATS) from None
    return {outcome: ends.get(outcome, 0) for outcome in contests.outcomes(len(waits), in_turn)}


def _rough(wait: BaseWait[Any]) -> BaseWait[Any]:
    if not isinstance(wait, Wait):
        return wait
    start = from_weights({wait._links.states[state]: w for state, w in wait._start.items()})
    goal = [wait._links.states[state] for state in wait._goal]
    rough = Chain(wait._links).approximate().wait(start, until=goal.__contains__)
    return rough.given_it_ends() if wait._is_given else rough


def _in_floats(waits: Sequence[BaseWait[Any]], in_turn: bool) -> dict[Hashable, float]:
    """Add up steps until the order of those that end later still cannot matter."""
    rough, steps = {wait: _rough(wait) for wait in waits}, 64
    while True:
        each = {wait: own.distribution(steps) for wait, own in rough.items()}
        later = [float(each[wait]["later"]) for wait in waits]
        if sum(a * b for n, a in enumerate(later) for b in later[:n]) < LEFT_OVER:
            lengths = *range(steps + 1), "later", "never"
            return contests.by_steps([[each[w][n] for n in lengths] for w in waits], in_turn)
        steps *= 4
