"""A small chain as rows of exact chances, and the changes that can be made to it."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import takewhile
from typing import Any

from tableodds import Chain
from tableodds.display.numbers import label_text
from tableodds.errors import InputError, TooLargeError, brief
from tableodds.probability.chances import read_chance
from tableodds.probability.typed_numbers import Typed
from tableodds.words import joined, say
from tableodds_widgets.core.diagram import MOST_STATES

MOST_DIGITS = 200  # of a row's common denominator, beyond which exact answers get slow
LONGEST_NAME = 60
UNCUT = 8  # letters that the matrix has room for
ChanceRow = tuple[Fraction, ...]


def names_of(states: Sequence[Hashable]) -> list[str]:
    """Return a name for each state. None reads like another, even where it is cut short.

    >>> names_of([1, "1"]), names_of(["customer of tier 1", "customer of tier 2"])
    (['1: 1', '2: 1'], ['…1', '…2'])
    """
    words = [label_text(state)[:LONGEST_NAME].split() or ["(blank)"] for state in states]
    shared = len([*takewhile(lambda each: len(set(each)) == 1, zip(*words, strict=False))])
    names = [joined(" ", each) for each in words]
    for tried in names, ["…" + joined(" ", each[shared:]) for each in words]:
        seen = {name if len(name) <= UNCUT else name[: UNCUT - 2] for name in tried}
        if len(seen - {"…"}) == len(tried) and (shared or tried is names):
            return tried
    return [f"{n}: {name}" for n, name in enumerate(names, start=1)]


@dataclass(frozen=True)
class Draft:
    states: tuple[Hashable, ...]
    rows: tuple[ChanceRow, ...]

    def __post_init__(self) -> None:
        for state, row in zip(self.states, self.rows, strict=True):
            if math.lcm(*(chance.denominator for chance in row)) > 10**MOST_DIGITS:
                raise TooLargeError(
                    say(
                        "The chances out of {state} need over {most_digits} digits, which is the "
                        "limit here. Use shorter fractions.",
                        brief(state),
                        MOST_DIGITS,
                    )
                )

    @classmethod
    def of(cls, chain: Chain) -> Draft:
        if not isinstance(chain, Chain):
            raise InputError(
                say(
                    "chain must be a Chain, not {chain}. Make one with Chain.from_matrix.",
                    brief(chain),
                )
            )
        if len(chain) > MOST_STATES:
            raise TooLargeError(
                f"This chain has {len(chain):,} states, and {MOST_STATES} can be drawn and "
                "changed. Ask it directly, with chain.after(steps, start), chain.stationary() or "
                "chain.wait(start, until=goal). GraphExplorer(chain) draws a part of it."
            )
        states: tuple[Any, ...] = chain.states
        if all(type(state) is int for state in states):  # a rule finds them in no useful order
            states = tuple(sorted(states))
        steps = (chain.after(1, {state: 1}) for state in states)
        return cls(states, tuple(tuple(row[to] for to in states) for row in steps))

    @cached_property
    def names(self) -> list[str]:
        return names_of(self.states)

    @cached_property
    def numbered(self) -> Chain:
        """The chain on 0, 1, 2, …, where no state can be mistaken for a list of states."""
        return Chain.from_matrix(self.rows)

    @cached_property
    def ends(self) -> list[int]:
        return [state for state, row in enumerate(self.rows) if row[state] == 1]

    def with_row(self, source: int, row: ChanceRow) -> Draft:
        return Draft(self.states, (*self.rows[:source], row, *self.rows[source + 1 :]))

    def with_state(self, name: str) -> Draft:
        """Add a state that nothing leads to, and that keeps whatever comes."""
        name, size = " ".join(name.split()), len(self.states)
        if size == MOST_STATES:
            raise TooLargeError(
                say("{most_states} states are the most that can be drawn.", MOST_STATES)
            )
        if not name:
            raise InputError("Type a name for the new state first.")
        if name in self.names or name in self.states:
            raise InputError(
                say("There is already a state called {name}. Choose another name.", name)
            )
        stays = (*[Fraction(0)] * size, Fraction(1))
        return Draft((*self.states, name), (*((*row, Fraction(0)) for row in self.rows), stays))

    def code(self) -> str:
        """Return Python that makes this chain."""
        cells = ([f'"{c}"' if c.denominator > 1 else str(c) for c in row] for row in self.rows)
        rows = "".join(f"        [{', '.join(row)}],\n" for row in cells)
        states = joined(", ", map(_written, self.states))
        return f"Chain.from_matrix(\n    [\n{rows}    ],\n    states=[{states}],\n)"


def _written(state: Hashable) -> str:
    if isinstance(state, tuple):  # a named tuple equals the plain one
        parts = joined(", ", map(_written, state))
        return f"({parts},)" if len(state) == 1 else f"({parts})"
    return repr(state)


def typed_chance(text: str) -> Fraction:
    chance = read_chance(Typed.read(text).value).value
    if chance > 1:
        raise InputError(
            say("A chance is at most 1, and {text} is more. Write it like 1/4 or 25%.", text)
        )
    return chance


def takers(row: ChanceRow, source: int, target: int) -> dict[int, Fraction]:
    """Return the states that share what one arrow leaves of a row, each with its weight."""
    if others := {to: chance for to, chance in enumerate(row) if chance and to != target}:
        return others
    if source != target:
        return {source: Fraction(1)}
    return {to: Fraction(1) for to in range(len(row)) if to != target}


def changed_row(row: ChanceRow, source: int, target: int, chance: Fraction) -> ChanceRow:
    """Give one arrow a chance. The others keep their proportions, and the row adds up to 1.

    >>> row = Fraction(1, 2), Fraction(1, 3), Fraction(1, 6)
    >>> print(*changed_row(row, 0, 0, Fraction(1, 4)))
    1/4 1/2 1/4
    """
    weights = takers(row, source, target)
    if not weights and chance != 1:
        raise InputError("With one state there is nowhere else to go. Add a state first.")
    scale = (1 - chance) / (sum(weights.values()) or 1)
    return tuple(chance if to == target else weights.get(to, 0) * scale for to in range(len(row)))
