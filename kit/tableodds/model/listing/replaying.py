"""The table's calls, for all who run a step. Each takes its answer from a path while that lasts.

This is where a large model spends its time, so the common cases are written out in full.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from inspect import GEN_CREATED, getgeneratorstate
from typing import Any, TypeVar

from tableodds.model import table as calls
from tableodds.model.listing.parts import Part, part_of, with_secrets
from tableodds.model.listing.slips import Habits
from tableodds.model.scores import TURNS, Score, for_seat
from tableodds.model.spreads import Spread, deal_spread, draw_spread, flip_spread, roll_spread
from tableodds.model.table import End, Halt, Seats, Table
from tableodds.probability.chances import Chance
from tableodds.probability.deck import Deck
from tableodds.probability.listed_code import MisuseError

T = TypeVar("T")


class Replaying(Table):
    def __init__(self, players: int) -> None:
        self._players, self.habits = players, Habits()
        self._replay: Iterator[Any] = iter(())
        self._score: Score = 0
        self._new_turn: Any = None
        self._ended = self._drew = self._is_ruled_out = self._is_elsewhere = False
        self._is_eventful = False  # with the score, all there is to see after an ordinary run
        self._shown: list[tuple[Any, Any]] = []  # values, with their marks at the time
        self._ends: dict[tuple[int, ...], End] = {}
        self._decks: tuple[object, list[tuple[object, int]]] = None, []  # a run, and its decks

    @abstractmethod
    def _chance(self, kind: str, spread: Spread, seen_by: Seats) -> Any:
        """Return the result of a call that the path does not reach."""

    @abstractmethod
    def _choice(self, kind: str, options: Sequence[Any], seat: int | None, seen_by: Seats) -> int:
        """Likewise return the place of an option."""

    @abstractmethod
    def _tell(self, kind: str, value: Any, to: Seats) -> None: ...

    def _play(self, model: Any, part: Part, seat: int | None) -> Any:
        """Return the result of a part that is more than a draw."""
        raise with_secrets()

    def _here(self) -> Hashable:
        """Return what is being listed."""
        return None

    def current_run(self) -> object:
        """Return something that is another object in each run of the step."""
        return object() if self._is_elsewhere else self._replay

    def roll(self, sides: int, seen_by: Seats = None) -> int:
        for face in self._replay:
            return face  # type: ignore[no-any-return]
        return self._chance("roll", roll_spread(sides), seen_by)  # type: ignore[no-any-return]

    def flip(self, chance: Chance, seen_by: Seats = None) -> bool:
        for side in self._replay:
            return side  # type: ignore[no-any-return]
        return self._chance("flip", flip_spread(chance), seen_by)  # type: ignore[no-any-return]

    def draw(self, weights: Mapping[T, Any], seen_by: Seats = None) -> T:
        if type(weights) is Deck:
            self._take_from(weights)
        for card in self._replay:
            return card  # type: ignore[no-any-return]
        if type(weights) is Deck:
            self.habits.draws(weights, self._here())
        return self._chance("draw", draw_spread(weights), seen_by)  # type: ignore[no-any-return]

    def deal(self, deck: Iterable[T], count: int, seen_by: Seats = None) -> tuple[T, ...]:
        self._take_from(deck)
        for cards in self._replay:
            return cards  # type: ignore[no-any-return]
        spread = deal_spread(deck, count)
        if type(deck) is Deck:
            self.habits.draws(deck, self._here())
        return self._chance("deal", spread, seen_by)  # type: ignore[no-any-return]

    def _take_from(self, deck: Any) -> None:
        if self._decks[0] is not self._replay:
            self._decks = self._replay, []
        size = len(deck) if type(deck) is list else 0  # the step may have taken cards out of it
        if type(deck) is dict:
            size = hash(str(deck))
        for other, other_size in self._decks[1]:
            if other is deck and other_size == size:
                raise MisuseError(
                    "It takes cards twice from one deck, which still has the first. Take them all "
                    "with table.deal(deck, 2), or go on with deck.without([card]). If the card "
                    "goes back, write table.draw(deck.draw())."
                )
        self._decks[1].append((deck, size))
        self._drew = self._is_eventful = True

    def choose(self, options: Iterable[T], seat: int | None = None, seen_by: Seats = None) -> T:
        # The option comes from this run's own list, since the step may go on to change it.
        for place in self._replay:
            if type(options) is list or type(options) is tuple:
                return options[place]  # type: ignore[no-any-return]
            return calls.listed(options)[place]  # type: ignore[no-any-return]
        found: Sequence[T] = (
            options if type(options) is tuple and options else calls.listed(options)
        )
        return found[self._choice("choose", found, seat, seen_by)]

    def together(self, *options: Iterable[Any]) -> tuple[Any, ...]:
        if len(options) != self._players:
            raise MisuseError(
                f"table.together takes a list of options for each seat, and got {len(options)} "
                f"with players={self._players}."
            )
        picks: list[Any] = []
        for each in options:
            found = each if type(each) is tuple and each else calls.listed(each)
            place = next(self._replay, None)
            picks.append(
                found[self._choice("together", found, len(picks), ()) if place is None else place]
            )
        self._tell("meet", chosen := tuple(picks), None)
        return chosen

    def show(self, value: Any, to: Seats = None) -> None:
        self._tell("show", value, to)

    def reveal(self) -> None:
        self._decks, self.habits.reshuffles = (None, []), True
        self._tell("reveal", None, None)

    def observe(self, condition: object) -> None:
        self.habits.observes = True
        if condition is not True and not calls.checked_evidence(condition):
            self._is_ruled_out = self._is_eventful = True
            raise Halt

    def play(self, part: Any, seat: int | None = None) -> Any:
        for result in self._replay:
            return result
        self._is_elsewhere = True  # the part has a deadline of its own while it is listed
        try:
            listed = part_of(part)
        except RecursionError:
            raise MisuseError(
                "Its parts play parts without end. Let a part's step return a state."
            ) from None
        finally:
            self._is_elsewhere = False
        if seat is not None:
            seat = calls.checked_seat(seat, self._players, "play")
        if listed.spread:
            return self._chance("draw", listed.spread, None)
        return self._play(part, listed, seat)

    def score(self, points: Chance, seat: int = 0) -> None:
        self.habits.has_scores = True
        if type(points) is int and seat == 0:
            self._score += points
        else:
            seat = calls.checked_seat(seat, self._players, "score")
            self._score += for_seat(calls.checked_score(points), seat)
            self.habits.scorers.add(seat)

    def end_turn(self) -> None:
        self._score += for_seat(int(not self._ended), TURNS)
        self.habits.ends_turns, is_its_run = True, self._decks[0] is self._replay
        # Every call for chance or a choice looks here first, so this shows if the turn has begun.
        self._replay = self._new_turn = (each for each in self._replay)
        self._decks = (self._replay, self._decks[1]) if is_its_run else self._decks

    def end(self, *winners: int, result: Hashable = None) -> End:
        self._ended = self._is_eventful = True
        if (
            (new := self._new_turn)
            and getgeneratorstate(new) == GEN_CREATED
            and new is self._replay
        ):
            self._score, self._new_turn = self._score + for_seat(-1, TURNS), None
        if result is not None:
            return calls.checked_end(winners, self._players, result)
        is_plain = not winners or (len(winners) == 1 and type(winners[0]) is int)
        if not is_plain or (end := self._ends.get(winners)) is None:
            end = calls.checked_end(winners, self._players)
            self._ends[end.winners] = end
        return end

    def say(self, text: str, art: str = "") -> None:
        pass

    def lay_out(self, state: Any) -> None:
        pass
