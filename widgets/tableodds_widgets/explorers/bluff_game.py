"""A tiny game of bluff, and a rival who learns how you play it.

Each player stakes a token, and you get a secret lamb: the Knight or the Helper. You give up, or
raise by a token. The rival backs off, or calls with a token, and then only the Knight wins.
"""

from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import NamedTuple

STRONG, WEAK = "Knight", "Helper"
LONGEST_PATTERN, LEAST_EVIDENCE = 6, 5
# Above this share of bluffs, calling does better for the rival than backing off.
TIPPING_POINT = Fraction(1, 3)
Habit = Callable[[int, Random], bool]  # whether to bluff, given how many Helpers came before


class Belief(NamedTuple):
    """The chance that you would bluff now, and the length of any pattern that tells the rival."""

    chance: Fraction
    pattern: int = 0


class Rival:
    """It sees your lamb after each round, and never before it has chosen."""

    def __init__(self) -> None:
        self.bluffs: list[bool] = []  # one for each Helper that you have had
        self._count = 0
        self.belief = Belief(Fraction(1, 2))

    @property
    def calls(self) -> bool:
        return self.belief.chance > TIPPING_POINT

    def learn(self, lamb: str, raised: bool) -> None:
        if lamb == WEAK:
            self.bluffs.append(raised)
            self._count += raised
            self.belief = self._pattern() or Belief(Fraction(self._count, len(self.bluffs)))

    def _pattern(self) -> Belief | None:
        """Take the pattern that reaches furthest back: a run of one choice may be part of it."""
        recent = self.bluffs[-4 * LONGEST_PATTERN :][::-1]

        def reach(length: int) -> int:
            pairs = enumerate(zip(recent, recent[length:], strict=False))
            return next((n for n, (a, b) in pairs if a != b), max(len(recent) - length, 0))

        length = max(range(1, LONGEST_PATTERN + 1), key=reach)
        if reach(length) < max(length, LEAST_EVIDENCE):
            return None
        return Belief(Fraction(recent[length - 1]), length)


def gain(lamb: str, raised: bool, called: bool) -> int:
    if not raised:
        return -1
    return (2 if lamb == STRONG else -2) if called else 1


def mean_gain(habit: Habit, rounds: int, rng: Random) -> Fraction:
    """Play a new rival, always raising with the Knight."""
    rival, total = Rival(), 0
    for _ in range(rounds):
        lamb = STRONG if rng.random() < 0.5 else WEAK
        raised = lamb == STRONG or habit(len(rival.bluffs), rng)
        total += gain(lamb, raised, rival.calls)
        rival.learn(lamb, raised)
    return Fraction(total, rounds)
