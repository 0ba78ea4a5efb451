"""One seat's best reply to the others, and strategies that are all best replies to each other."""

from __future__ import annotations

from abc import abstractmethod
from functools import cached_property
from typing import Any

from tableodds.display.numbers import decimal_text, either, short_text
from tableodds.errors import InputError, NoAnswerError, brief
from tableodds.model.answers import showing
from tableodds.model.answers.fixed_game import FixedGame
from tableodds.model.answers.locating import Place
from tableodds.model.answers.showing import Spot
from tableodds.model.answers.solution import Solution
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import fixed
from tableodds.model.listing.graph import Aim, place_of
from tableodds.model.listing.reshaping import at_values
from tableodds.model.solving import routes
from tableodds.model.solving.evidence import check_no_evidence, given_the_evidence
from tableodds.model.solving.routes import Answers, Number


class Replying(Solution):
    """Its value is the replying seat's own."""

    __name__ = "best reply"

    def __init__(self, game: FixedGame, aim: Aim) -> None:
        self._seat, self._own_aim, self._given = aim.seat, game.source.own_aim(aim), game.given
        self._others = {seat: each for seat, each in enumerate(game.players) if seat != aim.seat}
        super().__init__(game.source, aim.goal, game.exact)

    @property
    def _aim(self) -> Aim:
        return self._own_aim

    def _not_its_own(self, state: Any, seat: int | None) -> InputError:
        return NoAnswerError(
            f"This is seat {self._seat}'s reply, and at {brief(state)} the choice is seat "
            f"{seat}'s. Seat it at {self._seat}, or ask for match.best_reply({seat})."
        )

    def cost(self, strategy: Any, seat: int = 0) -> Number:
        raise NoAnswerError(f"Seat that strategy in the match, and ask match.cost({self._seat}).")

    def _title(self) -> str:
        names = either([each.__name__ for each in self._others.values()] or ["nobody"], "and")
        whose = f"seat {self._seat}'s best reply to {names}" if self._others else "best play"
        return f"{self._source.name}: with {whose}, {self._headline()}."


class Reply(Replying):
    """The others are asked only where they can come, until it is asked about another state."""

    @cached_property
    def _found(self) -> dict[tuple[Source, bool, bool], Answers]:
        return {}

    def _solved(self, source: Source, exact: bool, everywhere: bool) -> Answers:
        if (source, exact, everywhere) not in self._found:
            graph = fixed(source, self._others, everywhere)
            for values in self._given:
                graph = at_values(graph, values, range(len(graph.keys) if everywhere else 1))
            check_no_evidence(graph)
            answers = routes.solve(given_the_evidence(graph), self._aim, exact, source.progress)
            self._found[source, exact, everywhere] = answers
        return self._found[source, exact, everywhere]

    def _spot(self, source: Source, place: Place, exact: bool) -> Spot:
        key = source.graph.keys[place.in_full(source)]
        for everywhere in False, True:
            if key in (answers := self._solved(source, exact, everywhere)).graph.index:
                return answers, answers.graph.index[key]
        raise NoAnswerError(f"The evidence rules {brief(place_of(key)[0])} out.")

    def _error(self, exact: bool) -> float:
        return max((a.error for key, a in self._found.items() if key[1] == exact), default=0.0)

    def _move(self, source: Source, place: Place) -> int:
        point = place.in_full(source)
        if (seat := source.graph.seats[point]) != self._seat:
            raise self._not_its_own(place_of(source.graph.keys[point])[0], seat)
        return super()._move(source, place)


class Settled(Solution):
    """Strategies from which no seat gains by changing alone."""

    @property
    def values(self) -> tuple[Number, ...]:
        """Each seat's own value, from the start."""
        return tuple(self._stake(seat)[1] for seat in range(self._source.players))

    @property
    @abstractmethod
    def gain(self) -> Number:
        """The most that any seat could still gain by changing alone. It is 0, or just rounding."""

    @abstractmethod
    def _stake(self, seat: int) -> tuple[Aim, Number]: ...

    def _title(self) -> str:
        return (
            f"{self._source.name}: with strategies that no seat would change, {self._headline()}."
        )

    def _about(self) -> list[str]:
        players = self._source.players
        owns = map(self._stake, range(players))
        told = dict.fromkeys(f"{showing.measure(a, players)}: {short_text(v)}." for a, v in owns)
        gain = decimal_text(self.gain * 1.1, 2)  # rounded up, so that it still holds
        return [
            " ".join(told),
            f"The most that any seat could gain by changing alone is {gain}. There may be other "
            "such strategies, with other values. Seats that join forces may do better.",
            *super()._about(),
        ]


class Equilibrium(Settled):
    def _stake(self, seat: int) -> tuple[Aim, Number]:
        answers = self._start()[0].of_seat(seat)
        return answers.aim, answers.value(0)

    @property
    def gain(self) -> Number:
        return self._start()[0].gain
