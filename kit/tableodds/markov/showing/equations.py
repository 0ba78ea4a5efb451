"""The equations of a chain's questions, one for each state."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any

from tableodds.display import maths
from tableodds.display.maths import Maths
from tableodds.display.numbers import either, label_text, ratio
from tableodds.markov.showing.working import (
    Part,
    Side,
    Solving,
    Working,
    check_size,
    equation,
    named,
    side_maths,
    written,
)
from tableodds.markov.transitions.links import Links, Weights
from tableodds.words import say


def _names(letter: str, links: Links, states: Collection[int]) -> dict[int, Maths]:
    check_size(len(states))
    return {state: named(letter, label_text(links.states[state])) for state in states}


def _lines(names: Mapping[int, Maths], sides: Mapping[int, Side]) -> list[Maths]:
    return [equation(names[state], side_maths(side, names)) for state, side in sides.items()]


def _chances(weights: Weights) -> dict[int, Any]:
    return {state: ratio(weight, sum(weights.values())) for state, weight in weights.items()}


def wait_working(
    links: Links, start: Weights, goal: Collection[int], passing: Collection[int], unit: str
) -> Working:
    """With a ``unit`` it finds the mean wait, and with none the chance of the goal."""
    letter, aim = "E" if unit else "P", either(label_text(links.states[s]) for s in sorted(goal))
    passing = sorted(passing, key=lambda state: (state not in start, state))
    names = _names(letter, links, passing)

    def side(chances: Mapping[int, Any], steps: int) -> Side:
        arriving = sum((chance for state, chance in chances.items() if state in goal), Fraction())
        onward = {state: chance for state, chance in chances.items() if state in names}
        return Side(Fraction(steps) if unit else arriving, onward)

    sides = {state: side(_chances(links.rows[state]), 1) for state in passing}
    solving, first = Solving(names, sides), side(_chances(start), 0)
    value = first.constant + sum(size * solving.values[s] for s, size in first.multiples.items())
    if unit:
        title = say("The mean number of {unit} until {aim}", unit, aim)
        why = say(
            "E(state) is the mean from there: 1, plus the mean from the next. At {aim} it is 0.",
            aim,
        )
    else:
        title = say("The chance of reaching {aim}", aim)
        why = say(
            "P(state) is the chance from there. It is 1 at {aim}, and 0 if that cannot come.", aim
        )
    answer = Part("So from the start:", [equation(side_maths(first, names), written(value))])
    return Working(title, [Part(why, _lines(names, sides)), *solving.parts, answer], value)


def long_run_working(links: Links, closed: Sequence[int]) -> Working:
    names, (first, *others) = _names("S", links, closed), closed
    rows = {state: _chances(links.rows[state]) for state in closed}
    sides = {j: Side(Fraction(), {i: rows[i][j] for i in closed if j in rows[i]}) for j in closed}
    whole = Side(Fraction(1), dict.fromkeys(others, Fraction(-1)))
    solving = Solving(names, {**sides, first: whole})
    total = equation(maths.signed((False, name) for name in names.values()), maths.number(1))
    parts = [
        Part(
            "S(state) is its share of the long run. That is all that flows into it in one step.",
            _lines(names, sides),
        ),
        Part(
            "The first follows from the rest. In its place, the shares add up to 1.",
            [total, *_lines(names, {first: whole})][: 2 if others else 1],
        ),
        *solving.parts,
        Part("So:", [equation(names[s], written(solving.values[s])) for s in closed]),
    ]
    shares = {links.states[state]: solving.values[state] for state in closed}
    return Working("The long-run shares", parts, shares)
