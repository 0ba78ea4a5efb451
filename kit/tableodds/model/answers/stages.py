"""A game as a tree diagram draws it, with a stage for each call of the table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

from tableodds.errors import NoAnswerError, TooLargeError
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import Player, with_values
from tableodds.model.knowing import ASIDES, History
from tableodds.model.listing.walking import Call, Walk, place_among
from tableodds.model.scores import Score, share
from tableodds.model.table import NOBODY, RULED_OUT, End
from tableodds.probability.distribution import Distribution, gather

MOST_EMPTY_STEPS = 1000


@dataclass(frozen=True)
class Stages:
    source: Source
    players: list[Player]
    given: Sequence[Mapping[str, Any]] = ()  # values for its unknowns

    def _played(self, path: tuple[Any, ...]) -> tuple[Call | End, History, Score]:
        left, history, state = [*path][::-1], History(self.source.start), self.source.start
        score: Score = 0

        def pick(_: Walk, call: Call) -> int | None:
            return place_among(call.values, left.pop()) if left else None

        for _ in range(MOST_EMPTY_STEPS):
            walk = self.source.walk(state, pick, enters_parts=True)
            seen = (event for event in walk.events if event.kind not in ASIDES)
            history, score = reduce(History.after, seen, history), score + walk.points
            if walk.waiting or type(walk.result) is End:
                return walk.waiting or walk.result, history, score
            state, history = walk.result, history.next_step(walk.result)
        raise TooLargeError("Play goes on and on with no chance and no choice, so it has no tree.")

    def __call__(self, path: tuple[Any, ...]) -> Distribution[Any] | None:
        """Return the chances of the next call's values. A strategy gives those of a choice."""
        call, history, _ = self._played(path)
        if isinstance(call, End):
            return None
        weights = with_values(dict(enumerate(call.weights)), self.given if call.weights else ())
        if call.seat != NOBODY:
            weights = self.players[call.seat].knowing(history.known(call.seat, call.values))
        if any(type(weight) is not int for weight in weights.values()):
            raise NoAnswerError("A tree needs numbers. Give it model.match().at(...).")
        return gather((call.values[place], weight) for place, weight in weights.items())

    def chooser(self, path: tuple[Any, ...]) -> str:
        """Return the words before a path's last value, if that was a choice."""
        call, _, _ = self._played(path[:-1])
        if isinstance(call, End) or call.seat == NOBODY:
            return ""
        return f"seat {call.seat} picks " if self.source.players > 1 else "pick "

    def ending(self, path: tuple[Any, ...]) -> str:
        """Return how a path ends, or nothing if play goes on."""
        end, _, score = self._played(path)
        if not isinstance(end, End) or end == RULED_OUT:
            return repr(end) if isinstance(end, End) else ""
        told = [repr(end)] if end.winners or end.result is not None else []
        if self.source.players == 1:
            told = [each.replace("seat 0 wins", "a win") for each in told]
        points = [str(share(score, seat)) for seat in range(self.source.players)]
        told += [
            f"score {', '.join(points if any(p != '0' for p in points[1:]) else points[:1])}"
        ] * bool(score)
        return ", ".join(told) or ("no win" if self.source.players == 1 else repr(end))
