"""What a simulation found."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from tableodds.display.markup import panel, table, text_table
from tableodds.display.shown import Shown
from tableodds.errors import InputError, brief, unknown_name, whole_number
from tableodds.first_use import optional
from tableodds.probability.estimate import Estimate, estimate_share
from tableodds.probability.observed import counts_html
from tableodds.probability.tally import Tally
from tableodds.words import say

TIE, STUCK, UNFINISHED = "tie", "stuck", "unfinished"
Ending = int | str  # the seat that won alone, or one of those three words


@dataclass
class Counts:
    """Running counts of games by their ending and their turns, and of what was measured."""

    games: Counter[tuple[Ending, int]] = field(default_factory=Counter)
    measured: Counter[Hashable] = field(default_factory=Counter)

    def add(self, other: Counts) -> None:
        self.games.update(other.games)
        self.measured.update(other.measured)

    def add_measure(self, value: Hashable) -> None:
        try:
            self.measured[value] += 1
        except TypeError:
            raise InputError(
                f"measure gave {brief(value)}, which cannot be counted. "
                "Return a number, a word, True or False, or a tuple."
            ) from None


@dataclass(frozen=True)
class Run(Shown):
    """Counts of games: won alone by each seat, shared, stuck, and cut off at ``max_turns``.

    ``turns`` tallies the lengths of all of them, and ``measured`` what ``measure`` returned.
    """

    strategies: tuple[str, ...]
    seed: int
    wins: tuple[int, ...]
    ties: int
    stuck: int
    unfinished: int
    turns: Tally
    measured: Tally
    basis: str
    _lengths: dict[Ending, Tally] = field(repr=False, compare=False)

    @property
    def games(self) -> int:
        return self.turns.total

    def share(self, seat: int) -> Estimate:
        """Estimate the chance that a seat wins alone."""
        seat = whole_number(seat, "seat", 0, len(self.wins) - 1)
        return estimate_share(self.wins[seat], self.games)

    def turns_when(self, ending: Ending) -> Tally:
        """Return the lengths of the games that a seat won, or "tie", "stuck" or "unfinished"."""
        if ending not in self._lengths:
            raise unknown_name(ending, "a way for these games to end", self._lengths)
        return self._lengths[ending]

    def to_pandas(self) -> Any:
        """Return a ``DataFrame`` with a row for each way to end: a seat, or one of three words."""
        from tableodds.display.exports import labels_for_pandas

        rows = []
        for ending, turns in self._lengths.items():
            share = estimate_share(turns.total, self.games)
            name = self.strategies[ending] if isinstance(ending, int) else None
            mean = turns.mean.value if turns.total else math.nan
            rows.append([name, turns.total, share.value, share.low, share.high, mean])
        columns = ["strategy", "games", "share", "low", "high", "mean_turns"]
        return optional("pandas").DataFrame(
            rows, labels_for_pandas(self._lengths, "ending"), columns
        )

    def plot(self, ax: Any = None) -> Any:
        """Draw each ending's share with its interval, and return the matplotlib axis."""
        from tableodds.display.plots import plot_shares

        shares = {name: estimate_share(n, self.games) for name, n in self._endings().items()}
        ends = [(each.low, each.value, each.high) for each in shares.values()]
        return plot_shares(ax, list(shares), ends, self._heading())

    def _endings(self) -> dict[str, int]:
        counts = {
            say("Player {number} (seat {i}, {name}) wins", i + 1, i, name): self.wins[i]
            for i, name in enumerate(self.strategies)
        }
        others = {"Shared win": self.ties, "Stuck": self.stuck, "Cut off": self.unfinished}
        return counts | {name: count for name, count in others.items() if count or name == "Stuck"}

    def _rows(self) -> list[list[str]]:
        rows = [
            [name, f"{count:,}", estimate_share(count, self.games)._brief()]
            for name, count in self._endings().items()
        ]
        length = "Mean turns, at least" if self.unfinished else "Mean turns"
        return [*rows, [length, "", self.turns.mean._brief()]]

    def _heading(self) -> str:
        return say("{games} simulated games, seed {seed}", f"{self.games:,}", self.seed)

    def __str__(self) -> str:
        grid = text_table(["", "games", "estimate (95% interval)"], self._rows())
        measured = f"Measured:\n{self.measured}" if self.measured.total else ""
        return "\n".join(filter(None, [self._heading(), grid, measured, self.basis]))

    def _repr_html_(self) -> str:
        parts = [table(["Result", "Games", "Estimate (95% interval)"], self._rows())]
        if self.measured.total:
            parts.append(counts_html(self.measured.counts, "Measured"))
        return panel(self._heading(), *parts, note=self.basis)


def to_run(counts: Counts, strategies: tuple[str, ...], seed: int, basis: str) -> Run:
    seats = range(len(strategies))
    lengths: dict[Ending, Tally] = {
        ending: Tally({turns: n for (end, turns), n in counts.games.items() if end == ending})
        for ending in [*seats, TIE, STUCK, UNFINISHED]
    }
    wins = tuple(lengths[seat].total for seat in seats)
    others = lengths[TIE].total, lengths[STUCK].total, lengths[UNFINISHED].total
    turns = sum(lengths.values(), Tally())
    return Run(strategies, seed, wins, *others, turns, Tally(counts.measured), basis, lengths)
