"""A duel's linear program in plain Python: for a small one, and for fractions.

A line is a sum of unknowns. My sequences go by their numbers, and number 0 is always 1. What a
sequence of the rival's costs it, over its best, goes by the negative of its number.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from flint import fmpq, fmpq_mat

from tableodds.model.hidden.duels import Duel, Plan, reach, size_of

Line = dict[Any, Any]
Reached = list[Any]
# A vanishing amount is added to each row, to settle ties in a way that does not go round.
NUDGE = 0.5
MOST_WORK = 5_000_000  # terms that are added
LEAST_PIVOT, NOISE = 1e-10, 1e-13


def _add(line: Line, other: Line, times: Any, noise: float = 0) -> None:
    for unknown, amount in other.items():
        total = line.get(unknown, 0) + amount * times
        if abs(total) > noise:
            line[unknown] = total
        else:
            line.pop(unknown, None)


def _sequences(duel: Duel, options: Iterable[Sequence[int]], one: Any) -> dict[int, Line]:
    """At each choice, the first of the options takes what the others leave."""
    lines: dict[int, Line] = {0: {0: one}}
    for (parent, _, _), each in zip(duel.mine, options, strict=True):
        if parent in lines:
            lines[each[0]] = lines[parent] | dict.fromkeys(each[1:], -one)
            for other in each[1:]:
                lines[other] = {other: one}
    return lines


def _payoffs(duel: Duel, sequences: dict[int, Line]) -> list[Line]:
    lines: list[Line] = [{} for _ in range(size_of(duel.theirs))]
    for row, column, payoff in zip(duel.rows, duel.columns, duel.payoffs, strict=True):
        if payoff and row in sequences:
            line = lines[column]
            for unknown, sign in sequences[row].items():
                line[unknown] = line.get(unknown, 0) + sign * payoff
    return lines


def first_corner(duel: Duel, one: Any) -> tuple[dict[int, Line], Line]:
    """I take the first option everywhere, and the rival has its best reply."""
    sequences = _sequences(duel, [range(first, last) for _, first, last in duel.mine], one)
    lines = _payoffs(duel, sequences)
    rows = {first: sequences[first] for _, first, _ in duel.mine}
    for parent, first, last in reversed(duel.theirs):
        sums = [line.get(0, 0) for line in lines[first:last]]
        best = first + sums.index(min(sums))
        (value := lines[best])[-best] = -one
        for other in range(first, last):
            if other != best:
                _add(rows.setdefault(-other, lines[other]), value, -1)
        _add(lines[parent], value, 1)
    for number, row in enumerate(rows.values()):
        row[NUDGE] = one * (1000 + number * 7919 % 997) / 1000
    return rows, lines[0]


def simplex(duel: Duel, number: Any) -> tuple[Reached, Reached] | None:
    """Return how often each side plays each sequence, or ``None`` if that is out of reach."""
    rows, goal = first_corner(duel, number(1))
    least, noise = (LEAST_PIVOT, NOISE) if number is float else (0, 0)
    work = 0
    while rising := [(gain, n) for n, gain in goal.items() if gain > noise and n and n != NUDGE]:
        entering = max(rising)[1]
        touched = [(name, row) for name, row in rows.items() if entering in row]
        limits = [
            (max(row.get(0, 0), 0) / -row[entering], row.get(NUDGE, 0) / -row[entering], name)
            for name, row in touched
            if row[entering] < -least
        ]
        if not limits or work > MOST_WORK:
            return None
        pivot = rows.pop(leaving := min(limits)[2])
        scale = -1 / pivot.pop(entering)
        line = rows[entering] = {n: amount * scale for n, amount in pivot.items()}
        line[leaving] = -scale
        for row in (goal, *(row for name, row in touched if name != leaving)):
            _add(row, line, row.pop(entering), noise)
        work += len(line) * len(touched) + len(rows)
    mine = [rows[n].get(0, 0) if n in rows else 0 for n in range(size_of(duel.mine))]
    return mine, [-goal.get(-n, 0) for n in range(size_of(duel.theirs))]


def made_exact(duel: Duel, rough: Duel, plan: Plan, tie: float) -> Reached | None:
    """Return exact chances that keep the ties which a plan in floats leaves to the rival."""
    played, worths = reach(duel.mine, plan), rough.seen_from(1).worths(plan)
    options = [[n for n in range(first, last) if played[n]] for _, first, last in duel.mine]
    sequences = _sequences(duel, options, fmpq(1))
    lines, equations = _payoffs(duel, sequences), set[frozenset[tuple[int, fmpq]]]()
    tied, is_best = [], {0}
    for parent, first, last in duel.theirs:
        if parent in is_best:
            least = max(worths[first:last]) - tie
            tied.append((parent, [n for n in range(first, last) if worths[n] >= least]))
            is_best.update(tied[-1][1])
    for parent, (best, *others) in reversed(tied):
        for other in others:
            _add(lines[other], lines[best], -1)
            equations.add(frozenset(each for each in lines[other].items() if each[1]))
        _add(lines[parent], lines[best], 1)
    guesses = {
        n: Fraction(played[n]).limit_denominator(10**9) for each in options for n in each[1:]
    }
    found = _solved(
        [*map(dict, equations)], {n: fmpq(*guesses[n].as_integer_ratio()) for n in guesses}
    )
    if found is None:
        return None
    exact = (sequences.get(n, {}) for n in range(len(played)))
    return [sum(found[n] * sign for n, sign in line.items()) for line in exact]


def _solved(equations: list[Line], guesses: Line) -> Line | None:
    """Each line is 0. The unknowns that this leaves open keep their guesses."""
    names, found = [*{n for line in equations for n in line if n}, 0], {**guesses, 0: fmpq(1)}
    matrix, places = fmpq_mat(len(equations), len(names)), {n: at for at, n in enumerate(names)}
    for row, line in enumerate(equations):
        for name, amount in line.items():
            matrix[row, places[name]] = amount
    reduced, rank = matrix.rref()
    for row in range(rank):
        (name, _), *rest = ((n, reduced[row, at]) for n, at in places.items() if reduced[row, at])
        if name == 0:
            return None
        found[name] = -sum(amount * found[n] for n, amount in rest) + fmpq()
    return found
