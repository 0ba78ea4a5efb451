"""Best replies in a game with secrets, and a search for strategies that are all best replies."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any

from tableodds.errors import NoAnswerError, brief
from tableodds.model.answers.fixed_game import FixedGame
from tableodds.model.answers.replies import Replying, Settled
from tableodds.model.answers.secret_solution import SecretSolution
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import Player, fixed_secrets
from tableodds.model.hidden.situations import Situations
from tableodds.model.hidden.solver import SecretAnswers
from tableodds.model.knowing import Known
from tableodds.model.listing.graph import Aim
from tableodds.model.listing.tree import Node
from tableodds.model.listing.watching import Progress
from tableodds.model.solving.balanced import not_found
from tableodds.model.solving.routes import Number, gap

MOST_REPLIES = 30  # for each seat


class Against(Situations):
    """One seat's situations, while the others keep to their strategies. It may be given one too."""

    def __init__(
        self, source: Source, aim: Aim, players: Mapping[int, Player], exact: bool
    ) -> None:
        others = {seat: player for seat, player in players.items() if seat != aim.seat}
        alone, seats = fixed_secrets(source.tree, others), (aim.seat, source.players)
        super().__init__(SecretAnswers(alone, aim, seats, exact, source.progress))
        self.tree, self.players = source.tree, players

    def root(self, node: Node) -> Node:
        return self.answers.tree.copies.get(node, node)

    def can_play(self, known: Known) -> bool:
        return True

    def mix(self, known: Known) -> list[Fraction]:
        """Where the others never let play come, any move is as good as another."""
        if known.seat in self.players:
            weights = self.players[known.seat or 0].knowing(known)
        elif self.has(known):
            return super().mix(known)
        else:
            weights = dict.fromkeys(range(len(known.options)), 1)
        total = sum(weights.values())
        return [Fraction(weights.get(place, 0), total) for place in range(len(known.options))]


class _OnlyFromTheStart(SecretSolution):
    _against = "The values are against the others' strategies."
    _by_luck = "These chances are for rivals who move at random, as theirs never lead here."

    def _check_it_comes(self, state: Any) -> None:
        if self._source.holding(state) is not self._source:
            raise NoAnswerError(
                f"Play never comes to {brief(state)}. Make a Model that starts there."
            )


class SecretReply(Replying, _OnlyFromTheStart):
    @cached_property
    def _own(self) -> Against:
        return Against(self._source, self._aim, self._others, self._exact)

    def _situations(self, state: Any, seat: int | None = None) -> Situations:
        self._check_it_comes(state)
        return self._own

    def _has(self, known: Known) -> bool:
        return known.seat == self._seat

    def _weights(self, known: Known) -> dict[int, int] | None:
        if not self._has(known):
            raise self._not_its_own(known.state, known.seat)
        return super()._weights(known)

    def _error(self, exact: bool) -> float:
        return self._own.answers.error


class SecretEquilibrium(Settled, _OnlyFromTheStart):
    """All begin at random. Then each in turn takes its best reply, if that gains."""

    def __init__(self, source: Source, goal: str, exact: bool) -> None:
        least: Number = float("inf")
        game = FixedGame(source, [Player("random")] * source.players, exact)
        with Progress("Trying best replies", source.progress, " replies") as bar:
            for turn in range(MOST_REPLIES * source.players):
                seats = range(source.players)
                replies = [SecretReply(game, Aim(goal, n)) for n in seats]
                self._values = [(each._aim, game.value(each._aim)) for each in replies]
                gains = [
                    gap(r.value, own) for r, (_, own) in zip(replies, self._values, strict=True)
                ]
                self._slack = game.error + max(each.error for each in replies)
                keen = [seat for seat in seats if gains[seat] > self._slack]
                if not keen:
                    break
                seat, players = min(keen, key=lambda n: (n - turn) % len(seats)), [*game.players]
                players[seat], least = Player(replies[seat]), min(least, max(gains))
                game = FixedGame(source, players, exact)
                bar.reach(turn)
            else:
                raise not_found(least)
        self._most = max(gains) + self._slack if self._slack else max(gains)
        self._sides = [each._own for each in replies]
        for side in self._sides:
            side.players = dict(enumerate(game.players))
        super().__init__(source, goal, exact)

    def _situations(self, state: Any, seat: int | None = None) -> Situations:
        self._check_it_comes(state)
        return self._sides[seat or 0]

    def _has(self, known: Known) -> bool:
        return True

    def _stake(self, seat: int) -> tuple[Aim, Number]:
        return self._values[seat]

    @property
    def gain(self) -> Number:
        return self._most

    def _error(self, exact: bool) -> float:
        return self._slack
