"""A strategy is a function of the state and the options. Fixing it takes a seat's choices away."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from tableodds.errors import InputError, brief, listing, unknown_name
from tableodds.model.answers.source import Source
from tableodds.model.listing.graph import NOBODY, Graph, place_of
from tableodds.model.listing.stray_chance import generators_of, random_state
from tableodds.model.listing.walking import place_among
from tableodds.model.table import Score, draw_spread

Strategy = Callable[..., Any]
ASKED_AGAIN = 200


class Planned(ABC):
    """A strategy that may know its move at a point without running the step."""

    @abstractmethod
    def _place(self, source: Source, point: int) -> int | None: ...


class Player:
    """A checked strategy, which gives a weight to the place of each option that it may take."""

    def __init__(self, strategy: Strategy | str) -> None:
        if not callable(strategy) and strategy != "random":
            error = unknown_name(strategy, "a strategy", ["random"])
            raise InputError(f"{error} Or give a function of (state, options), or a solution.")
        self._strategy = strategy
        self.__name__: str = getattr(strategy, "__name__", "random" if strategy == "random" else "")
        self.__name__ = self.__name__.replace("<lambda>", "") or "own strategy"
        self._arguments = _arguments(strategy, self.__name__) if callable(strategy) else 0

    def __call__(self, state: Any, options: tuple[Any, ...], seen: Any) -> dict[int, int]:
        if not callable(self._strategy):
            return dict.fromkeys(range(len(options)), 1)
        try:
            answer = self._strategy(*(state, options, seen)[: self._arguments])
        except Exception as error:
            error.add_note(f"This was in the strategy {self.__name__}, at {brief(state)}.")
            raise
        if (place := place_among(options, answer)) is not None:
            return {place: 1}
        weights: dict[int, int] = {}
        for option, weight in _mixture(answer):
            if (place := place_among(options, option)) is None:
                raise InputError(
                    f"The strategy {self.__name__} gave {brief(answer)} at {brief(state)}. Return "
                    f"one of the options: {listing(options)}."
                )
            weights[place] = weights.get(place, 0) + weight
        return weights

    def generators(self) -> list[Any]:
        return generators_of(self._strategy)

    def at(self, source: Source, point: int) -> dict[int, int]:
        if isinstance(self._strategy, Planned):
            place = self._strategy._place(source, point)
            if place is not None:
                return {place: 1}
        elif not callable(self._strategy):
            return dict.fromkeys(range(len(source.graph.actions(point))), 1)
        return self(*source.choice(source.graph.keys[point]))


def _mixture(answer: Any) -> Iterable[tuple[Any, int]]:
    if isinstance(answer, Mapping):
        try:
            return zip(*draw_spread(answer), strict=True)
        except InputError:
            return [(answer, 1)]
    if isinstance(answer, list | tuple | set | frozenset | range) and answer:
        return [(option, 1) for option in answer]
    return [(answer, 1)]


def _arguments(strategy: Strategy, name: str) -> int:
    """Return 3 for a strategy that asks what has been seen in the step, and otherwise 2."""
    import inspect

    try:
        signature = inspect.signature(strategy)
    except (TypeError, ValueError):
        return 2
    for count in (3, 2) if list(signature.parameters)[2:3] == ["seen"] else (2, 3):
        try:
            signature.bind(*range(count))
        except TypeError:
            continue
        return count
    raise InputError(
        f"The strategy {name} takes {signature}. Write it with (state, options), or with "
        "(state, options, seen) to get the rolls and choices so far in the step."
    )


def seated(strategies: Any, players: int) -> list[Player]:
    """Return one player for each seat. A single strategy is used for all."""
    if isinstance(strategies, str) or not isinstance(strategies, Sequence):
        return [Player(strategies)] * players
    if len(strategies) != players:
        raise InputError(
            f"The model has players={players}, but {len(strategies)} strategies were given. "
            "Give one for each seat."
        )
    return [Player(strategy) for strategy in strategies]


def fixed(source: Source, players: Mapping[int, Player]) -> Graph:
    """Return the part of the game that these seats' strategies reach, with their choices made."""
    whole, graph = source.graph, Graph()
    graph.number(whole.keys[0])
    points, numbers, asked = [0], {0: 0}, dict[int, dict[int, int]]()
    generators = [each for player in players.values() for each in player.generators()]
    before = random_state(generators)
    for point in points:  # the list grows as we go
        seat, actions = whole.seats[point], whole.actions(point)
        if point in whole.ends:
            graph.close_end(whole.ends[point])
            continue
        mixes = [players[seat].at(source, point)] if seat in players else None
        if mixes:
            asked[point] = mixes[0]
        for mix in mixes or [{place: 1} for place in range(len(actions))]:
            ways: dict[tuple[int, Score, int], int] = {}
            for place, share in mix.items():
                total = whole.total(actions[place])
                for target, weight, score in whole.links(actions[place]):
                    if target not in numbers:
                        numbers[target] = graph.number(whole.keys[target])
                        points.append(target)
                    way = numbers[target], score, total
                    ways[way] = ways.get(way, 0) + share * weight
            graph.add_action(ways)
        graph.close_point(NOBODY if mixes else seat)
    _check_steady(source, players, asked, generators, random_state(generators) != before)
    return graph


def _check_steady(
    source: Source,
    players: Mapping[int, Player],
    asked: Mapping[int, dict[int, int]],
    generators: list[Any],
    used_chance: bool,
) -> None:
    """Each state was asked once. So ask again, in another order, and watch for chance."""
    for point in list(islice(asked, None if used_chance else ASKED_AGAIN))[::-1]:
        player, before = (
            players[source.graph.seats[point]],
            used_chance and random_state(generators),
        )
        is_same = player.at(source, point) == asked[point]
        if not is_same or (used_chance and random_state(generators) != before):
            raise InputError(
                f"The strategy {player.__name__} uses random or remembers earlier calls, as at "
                f"{brief(place_of(source.graph.keys[point])[0])}. Let it depend on the state "
                "alone. "
                "To mix options, return a list of them, or a dict of their weights."
            )
