"""Who builds the first hut, when two random movers share the circle."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal, overload

from tableodds.display.shown import noted
from tableodds.errors import InputError, brief, unknown_name
from tableodds.probability.approximate import ApproximateDistribution
from tableodds.probability.distribution import Distribution
from tableodds.stone_age.game import Game
from tableodds.stone_age.play.rules import GOODS, HUT_SIZE, Rules

Huts = Sequence[Sequence[str]]


@overload
def race(rules: Rules, huts: Huts, exact: Literal[True] = True) -> Distribution[Any]: ...
@overload
def race(rules: Rules, huts: Huts, exact: bool) -> Mapping[Any, Fraction | float]: ...
def race(rules: Rules, huts: Huts, exact: bool = True) -> Mapping[Any, Fraction | float]:
    """Return the chance that seat 0 builds first, that seat 1 does, and of "stuck".

    Exact answers are for small circles. ``exact=False`` solves the same model in floating
    point, to within 1e-9, and reaches the rulebook's circle of nine.

    >>> huts = [["berry", "fish", "pot"], ["berry", "fish", "tooth"]]
    >>> round(race(Rules(players=2, circle=5), huts, exact=False)[0], 9)
    0.496515297
    """
    from tableodds.stone_age.racing.solver import solve_race

    rules, pair = checked_race(rules, huts)
    chances = solve_race(rules, pair, exact)
    result = Distribution(chances) if exact else ApproximateDistribution(chances)
    return noted(result, "Both players move at random. The outcome is the seat that builds first.")


def checked_race(rules: Rules, huts: Huts | None) -> tuple[Rules, list[frozenset[str]]]:
    rules = Game._checked_rules(rules)
    if rules.players != 2:
        raise InputError(
            f"The race is for two players, not {rules.players}. Use Rules(players=2), or "
            "simulate with huts_to_win=1."
        )
    return rules, list(_checked_huts(huts))


def _checked_huts(huts: Huts | None) -> Iterator[frozenset[str]]:
    if isinstance(huts, str) or not isinstance(huts, Sequence) or len(huts) != 2:
        raise InputError(f"Give two huts, each a list of three goods, not {brief(huts)}.")
    for seat, hut in enumerate(huts):
        goods = list(hut) if isinstance(hut, list | tuple | set | frozenset) else []
        for good in goods:
            if good not in GOODS:
                raise unknown_name(good, "a good", GOODS)
        if not len(goods) == len(set(goods)) == HUT_SIZE:
            raise InputError(f"The hut of seat {seat} is {brief(hut)}. List three different goods.")
        yield frozenset(goods)
