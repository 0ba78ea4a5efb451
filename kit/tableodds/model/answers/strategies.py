"""A strategy is a function of the state and the options. Fixing it takes a seat's choices away."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from copy import copy
from itertools import islice
from typing import Any

from tableodds.errors import InputError, brief, listing, unknown_name
from tableodds.model.answers.source import Source
from tableodds.model.knowing import Known
from tableodds.model.listing.graph import Graph, Ways, place_of
from tableodds.model.listing.kept_rules import KeptRules
from tableodds.model.listing.reach import reached
from tableodds.model.listing.reshaping import mixed, reshaped
from tableodds.model.listing.stray_chance import generators_in, random_state
from tableodds.model.listing.tree import Tree
from tableodds.model.listing.walking import place_among
from tableodds.model.spreads import draw_spread
from tableodds.model.table import NOBODY
from tableodds.probability.listed_code import listed_code

Strategy = Callable[..., Any]
Mix = dict[int, int]
ASKED_AGAIN = 200
_TO_MIX = "To mix options, return a list of them, or a dict of their weights."


class Planned(ABC):
    """A strategy that may know its move without running the step."""

    def _place(self, source: Source, point: int) -> int | None:
        return None

    @abstractmethod
    def _weights(self, known: Known) -> Mix | None: ...


class Player:
    """A checked strategy, which gives a weight to the place of each option that it may take."""

    def __init__(self, strategy: Strategy | str, *, keeps_its_rules: bool = False) -> None:
        if not callable(strategy) and strategy != "random":
            error = unknown_name(strategy, "a strategy", ["random"])
            raise InputError(f"{error} Or give a function of (state, options), or a solution.")
        self._strategy, self._values = strategy, tuple[Mapping[str, Any], ...]()
        self.rules = KeptRules(reached(strategy) if keeps_its_rules else [])
        self.__name__: str = getattr(strategy, "__name__", "random" if strategy == "random" else "")
        self.__name__ = self.__name__.replace("<lambda>", "") or "own strategy"
        self._arguments = _arguments(strategy, self.__name__) if callable(strategy) else 0

    def __call__(self, state: Any, options: tuple[Any, ...], seen: Any) -> dict[int, int]:
        if not callable(self._strategy):
            return dict.fromkeys(range(len(options)), 1)
        try:
            with self.rules.in_force():
                answer = self._strategy(*(state, options, seen)[: self._arguments])
        except Exception as error:
            error.add_note(
                f"This was in the strategy {self.__name__}, at {brief(state)}. While a secret is "
                f"open, that is the last state that all knew. Its seat has seen {brief(seen)}."
            )
            raise
        if (place := place_among(options, answer)) is not None:
            return {place: 1}
        weights: dict[int, int] = {}
        for option, weight in _mixture(answer):
            if (place := place_among(options, option)) is None:
                raise InputError(
                    f"The strategy {self.__name__} gave {brief(answer)} at {brief(state)}. Return "
                    f"one of the options: {listing(options)}. Weights for them are whole numbers, "
                    "or add up to 1."
                )
            weights[place] = weights.get(place, 0) + weight
        return with_values(weights, self._values)

    def given(self, values: Mapping[str, Any]) -> Player:
        """Return it with values for any unknowns in its weights."""
        player = copy(self)
        player._values = (*self._values, values)
        return player

    def generators(self) -> list[Any]:
        return generators_in(reached(self._strategy))

    def knowing(self, known: Known) -> Mix:
        planned = self._strategy._weights(known) if isinstance(self._strategy, Planned) else None
        return planned or self(known.state, known.options, known.seen)

    def at(self, source: Source, point: int) -> dict[int, int]:
        if isinstance(self._strategy, Planned):
            place = self._strategy._place(source, point)
            if place is not None:
                return {place: 1}
        elif not callable(self._strategy):
            return dict.fromkeys(range(len(source.graph.actions(point))), 1)
        return self(*source.choice(source.graph.keys[point]))


def with_values(weights: Mix, values: Sequence[Mapping[str, Any]]) -> Mix:
    for each in values:
        from tableodds.markov.formulas.values import weights_at

        weights = weights_at(weights, each)
    return weights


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
        return [Player(strategies, keeps_its_rules=True)] * players
    if len(strategies) != players:
        raise InputError(
            f"The model has players={players}, but {len(strategies)} strategies were given. "
            "Give one for each seat."
        )
    return [Player(strategy, keeps_its_rules=True) for strategy in strategies]


def fixed(source: Source, players: Mapping[int, Player], everywhere: bool = False) -> Graph:
    """Return the part of the game that these seats' strategies reach, with their choices made."""
    whole, unknowns = source.graph, set[Any]()

    def ask(point: int) -> tuple[Player, Any, Mix]:
        player = players[whole.seats[point]]
        return player, place_of(whole.keys[point])[0], player.at(source, point)

    def shape(point: int) -> tuple[int, list[Ways]]:
        if (seat := whole.seats[point]) not in players:
            return seat, [mixed(whole, point, {n: 1}) for n in range(len(whole.actions(point)))]
        mix = mix_at(point, point)
        unknowns.update(each for each in mix.values() if type(each) is not int)
        return NOBODY, [mixed(whole, point, mix)]

    with source.rules.resting(), _asking_once(players, ask) as mix_at:
        graph = reshaped(whole, shape, range(len(whole.keys) if everywhere else 1))
    graph.unknowns |= unknowns
    return graph


def fixed_secrets(tree: Tree, players: Mapping[int, Player]) -> Tree:
    """Do as ``fixed`` does. A strategy gets only what its seat knows."""
    from tableodds.model.hidden.fixing import fixed_tree

    def ask(known: Known) -> tuple[Player, Any, Mix]:
        player = players[known.seat or 0]
        return player, known.state, player.knowing(known)

    with _asking_once(players, ask) as mix_at:
        return fixed_tree(tree, players, lambda known: mix_at(known.key, known))


@contextmanager
def _asking_once(
    players: Mapping[int, Player], ask: Callable[[Any], tuple[Player, Any, Mix]]
) -> Iterator[Callable[[Hashable, Any], Mix]]:
    """Each choice is asked once. So then ask again, in another order, and watch for chance."""
    asked: dict[Hashable, tuple[Any, Mix]] = {}

    def mix_at(key: Hashable, choice: Any) -> Mix:
        if key not in asked:
            asked[key] = choice, ask(choice)[2]
        return asked[key][1]

    generators = [each for player in players.values() for each in player.generators()]
    before = random_state(generators)
    with listed_code(f"A strategy cannot do that. {_TO_MIX}"), ExitStack() as stack:
        for player in players.values():
            stack.enter_context(player.rules.resting())
        yield mix_at
    used_chance = random_state(generators) != before
    for choice, mix in list(islice(asked.values(), None if used_chance else ASKED_AGAIN))[::-1]:
        before = used_chance and random_state(generators)
        player, state, again = ask(choice)
        if again != mix or (used_chance and random_state(generators) != before):
            raise InputError(
                f"The strategy {player.__name__} uses random or remembers earlier calls, as at "
                f"{brief(state)}. Let it depend on its arguments alone. {_TO_MIX}"
            )
