"""A model of the events that has rounds in it: what it assumes, and its chain."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import islice, product
from operator import add
from typing import NamedTuple

from tableodds.display.numbers import plural
from tableodds.errors import TooLargeError
from tableodds.games.game import replaced
from tableodds.lambs.play.rules import Rules, checked
from tableodds.markov.chain import Chain

LEFT_ON_BOARDS = 2  # cards that have left the deck, but that nobody has gained yet
RAREST_ROUND = Fraction(1, 100)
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
        pace = self._most_arrivals_a_round(most - Fraction(rivals, 2))
        # The chance of playing each round, up to twice as many as the chips should last.
        self.reach = list(islice(self._chances_of_rounds(), math.ceil(2 * len(rules.chips) / pace)))
        self.rounds = len(self.reach)
        # Counting chips multiplies the states, so it is done only where they may well run out.
        self.chips = len(rules.chips) if pace * sum(self.reach) > len(rules.chips) else None

    def _chances_of_rounds(self) -> Iterator[Fraction]:
        """Yield the chance that the deck can renew the hands for round 1, round 2 and so on."""
        spare = self.deck_size - self.rules.players * self.rules.hand - LEFT_ON_BOARDS
        gained, ways = Counter({0: 1}), 1
        while (chance := Fraction(gained.total(), ways)) >= RAREST_ROUND:
            yield chance
            before, gained, ways = gained, Counter(), ways * sum(self.cards.values())
            for (total, weight), (cards, share) in product(before.items(), self.cards.items()):
                if total + cards <= spare:
                    gained[total + cards] += weight * share

    def going_on(self, round: int) -> Fraction:
        """Return the chance that the deck allows another round after this one."""
        return self.reach[round] / self.reach[round - 1] if round < self.rounds else Fraction(0)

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
        full = f"{self.full_board} {plural('card', self.full_board)}"
        chips = "The chips never run out" if self.chips is None else "The last chip ends it too"
        return (
            f"Exact for a model, not for real play. In each round one player gains {full}, and "
            "each other player as many or one fewer, with even chances. Cards are drawn from the "
            f"full deck and put back. Then the {self.rules.pilgrim} walks, and events arrive in "
            "the order of the boards. Whatever the events do, a game lasts as many rounds as a "
            f"real deck would at that pace with {LEFT_ON_BOARDS} cards left on the boards, and "
            f"{self.rounds} at most. {chips}. The even chances and the cards left were fitted to "
            f"games between sensible players. {self.rules.basis()}"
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
    over: bool = False


def round_chain(rules: Rules | None = None) -> Chain:
    """Return a game's events as a chain in which one step is one round.

    A state has the ``round``, the events that ``arrived`` in it, their ``progress``, the
    ``chips``, and whether the game is ``over``, where the chain stays. ``round_graph`` states what
    it assumes.
    """
    model = RoundModel(checked(rules))
    model.check_size(model.cells**2 // 4, MOST_LINKS, "lambs.round_graph(rules)")
    gains = _steps_from_cards(model)

    @cache
    def next_round(round: int, progress: Progress, chips: int | None) -> Counter[RoundState]:
        walked, totals = _moved(model, progress, *model.pilgrim(round)), Counter[Progress]()
        for steps, weight in gains.items():
            totals[tuple(map(min, map(add, walked, steps), model.tracks))] += weight
        goes_on, ways = model.going_on(round).as_integer_ratio()
        states: Counter[RoundState] = Counter()
        for total, weight in totals.items():
            state = _after_arrivals(model.rules, round, total, chips)
            states[state] += weight * goes_on
            states[state._replace(over=True)] += weight * (ways - goes_on)
        return +states

    def step(state: RoundState) -> dict[RoundState, int]:
        return {} if state.over else next_round(state.round + 1, state.progress, state.chips)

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
        over=chips == len(came),
    )
