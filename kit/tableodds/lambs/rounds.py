"""A model of the events that has rounds in it: what it assumes, and its chain."""

from __future__ import annotations

import math
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from operator import add
from typing import NamedTuple

from tableodds.errors import TooLargeError
from tableodds.games.game import replaced
from tableodds.lambs.rules import Rules, checked
from tableodds.markov.chain import Chain

MOST_LINKS = 10**7
Progress = tuple[int, ...]


class RoundModel:
    """The numbers that the model takes from the rules. Chances are whole-number weights."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.tracks = tuple(event.steps for event in rules.events)
        self.cells = math.prod(steps + 1 for steps in self.tracks)
        self.draws: Counter[tuple[int, int]] = Counter()  # a board and its steps, by copies
        for card in rules.cards:
            self.draws[rules.board(card.colour), card.steps] += card.copies
        self.deck_size = self.draws.total()
        self.full_board, rivals = min(rules.places, rules.hand), rules.players - 1
        most = rules.players * self.full_board
        self.cards = {most - short: math.comb(rivals, short) for short in range(rivals + 1)}
        mean_cards = most - Fraction(rivals, 2)
        self.rounds = (self.deck_size - rules.players * rules.hand) // mean_cards + 1
        # Counting chips multiplies the states, so it is done only where they may well run out.
        pace = self._most_arrivals_a_round(mean_cards)
        self.chips = len(rules.chips) if pace * self.rounds > len(rules.chips) else None
        self.rounds = min(self.rounds, math.ceil(2 * len(rules.chips) / pace))

    def _most_arrivals_a_round(self, cards: Fraction) -> Fraction:
        """Return the mean if no step were wasted on an event that is already due."""
        steps = [Fraction(self.rules.pilgrim_steps, len(self.tracks))] * len(self.tracks)
        for (board, step), copies in self.draws.items():
            steps[board] += cards * step * copies / self.deck_size
        shares = (min(n / track, Fraction(1)) for n, track in zip(steps, self.tracks, strict=True))
        return sum(shares, Fraction(0))

    def pilgrim(self, round: int) -> tuple[int, int]:
        """Return the board that he walks to in a round, counted from 1, and his steps."""
        return round % len(self.tracks), self.rules.pilgrim_steps

    def weight_of(self, cards: int) -> int:
        """Return the weight of one run of so many draws, over a denominator shared by all runs."""
        scale: int = self.deck_size ** (max(self.cards) - cards)
        return self.cards.get(cards, 0) * scale

    def basis(self) -> str:
        chips = "the chips never run out" if self.chips is None else "sooner if the chips run out"
        full = f"{self.full_board} card{'s' * (self.full_board > 1)}"
        return (
            f"Exact for a model, not for real play. In each round one player gains {full}, and "
            "each other player as many or one fewer, with even chances; that rule of thumb was "
            "fitted to games between sensible players. Cards are drawn from the full deck and put "
            f"back. Then the {self.rules.pilgrim} walks, and events arrive in the order of the "
            f"boards. A game ends after round {self.rounds}, "
            f"{'and' if self.chips is None else 'or'} {chips}. {self.rules.basis()}"
        )

    def check_size(self, work: int, limit: int, other_way: str) -> None:
        if work * self.rounds * (self.chips or 1) > limit:
            raise TooLargeError(
                f"The model with rounds is too large for events of {self.tracks} steps and "
                f"{self.rounds} rounds. Shorten the steps or the deck, or use {other_way}."
            )


class RoundState(NamedTuple):
    """The table after so many rounds. ``chips`` is those left, or None where they are ample."""

    round: int
    arrived: tuple[str, ...]  # in that round, in order
    progress: Progress
    chips: int | None


def round_chain(rules: Rules | None = None) -> Chain:
    """Return a game's events as a chain in which one step is one round.

    A state has the ``round``, the events that ``arrived`` in it, their ``progress`` and the
    ``chips``. The chain stays where a game ends. ``round_graph`` states what it assumes.
    """
    model = RoundModel(checked(rules))
    model.check_size(model.cells**2 // 4, MOST_LINKS, "lambs.round_graph(rules)")
    gains = _steps_from_cards(model)

    @cache
    def next_round(round: int, progress: Progress, chips: int | None) -> Counter[RoundState]:
        walked, totals = _moved(model, progress, *model.pilgrim(round)), Counter[Progress]()
        for steps, weight in gains.items():
            totals[tuple(map(min, map(add, walked, steps), model.tracks))] += weight
        states: Counter[RoundState] = Counter()
        for total, weight in totals.items():
            states[_after_arrivals(model.rules, round, total, chips)] += weight
        return states

    def step(state: RoundState) -> dict[RoundState, int]:
        over = state.round == model.rounds or state.chips == 0
        return {} if over else next_round(state.round + 1, state.progress, state.chips)

    start = RoundState(0, (), (0,) * len(model.tracks), model.chips)
    return Chain.from_rule(start, step, normalise=True)


def _moved(model: RoundModel, progress: Progress, board: int, steps: int) -> Progress:
    return replaced(progress, board, min(progress[board] + steps, model.tracks[board]))


def _steps_from_cards(model: RoundModel) -> Counter[Progress]:
    """Weigh how far one round's cards may move the four events."""
    drawn, mixed = Counter({(0,) * len(model.tracks): 1}), Counter[Progress]()
    for cards in range(1, max(model.cards) + 1):
        before, drawn = drawn, Counter()
        for (progress, weight), (draw, copies) in product(before.items(), model.draws.items()):
            drawn[_moved(model, progress, *draw)] += weight * copies
        mixed += Counter({steps: n * model.weight_of(cards) for steps, n in drawn.items()})
    return mixed


def _after_arrivals(rules: Rules, round: int, progress: Progress, chips: int | None) -> RoundState:
    due = [board for board, event in enumerate(rules.events) if progress[board] == event.steps]
    came = due[:chips]
    return RoundState(
        round,
        tuple(rules.events[board].name for board in came),
        tuple(0 if board in came else steps for board, steps in enumerate(progress)),
        None if chips is None else chips - len(came),
    )
