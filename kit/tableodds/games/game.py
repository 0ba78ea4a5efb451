"""The protocol that every game follows."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from tableodds.display.markup import tag
from tableodds.display.shown import Shown
from tableodds.errors import IllegalMoveError, InputError, brief, listing, whole_number
from tableodds.files.text import FilePath
from tableodds.games import saving
from tableodds.games.rules import BaseRules
from tableodds.probability.seeds import checked_seed, shuffled

Deal = Mapping[str, tuple[str, ...]]  # each pile of the game by name, top card first
Strategy = Callable[[Any], Any]  # from a view to a move, or to a list of equally good moves
T = TypeVar("T")
RulesT = TypeVar("RulesT", bound=BaseRules)
MoveT = TypeVar("MoveT", int, str)
ViewT = TypeVar("ViewT", covariant=True)


def random(view: Any) -> Any:
    """Choose each legal move equally often."""
    return view.moves


def replaced(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    """Return a tuple with one item changed, as positions need for every move."""
    return (*items[:place], item, *items[place + 1 :])


class Position(Protocol[MoveT, ViewT]):
    """The whole truth at one moment of a game, hidden cards included. It never changes."""

    @property
    def player(self) -> int:
        """The seat whose turn it is."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won. It is empty during play, and when a game ends stuck."""

    @property
    def turns(self) -> int:
        """The turns taken so far by all seats together."""

    def moves(self) -> tuple[MoveT, ...]:
        """Return the legal moves. The game is over when there are none."""

    def after(self, move: MoveT) -> Position[MoveT, ViewT]:
        """Return the position after a legal move."""

    def view(self, seat: int | None) -> ViewT:
        """Return what a seat knows, or with ``None`` what an onlooker knows."""


class BaseGame(Shown, Generic[RulesT, MoveT, ViewT]):
    """A game as an immutable value: its rules, its deal and the moves played.

    A subclass names its piles and sets up the first position. Shuffling, checking moves, undo,
    replay and saving are the same for all.
    """

    name: ClassVar[str]
    rules_type: ClassVar[type[Any]]
    strategies: ClassVar[Mapping[str, Strategy]] = {"random": random}

    @staticmethod
    @abstractmethod
    def piles(rules: RulesT) -> Deal:
        """Return everything that is shuffled. Its order is part of what a seed means."""

    @staticmethod
    @abstractmethod
    def set_up(rules: RulesT, deal: Deal) -> Position[MoveT, ViewT]:
        """Return the position before the first move."""

    def __init__(
        self,
        rules: RulesT | None = None,
        seed: int | None = None,
        *,
        deal: Mapping[str, Sequence[str]] | None = None,
        moves: Iterable[MoveT] = (),
    ) -> None:
        self._rules: RulesT = self._checked_rules(rules)
        piles, self._by_chance = self.piles(self._rules), seed is None and deal is None
        if deal is None:
            self._seed: int | None = checked_seed(seed)
            rng = Random(self._seed)
            self._deal = {name: shuffled(pile, rng) for name, pile in piles.items()}
        elif seed is None:
            self._seed, self._deal = None, _checked_deal(deal, piles)
        else:
            raise InputError("A seed chooses the deal. Give either seed or deal, not both.")
        self._position: Position[MoveT, ViewT] = self.set_up(self._rules, self._deal)
        history: list[MoveT] = []
        for number, move in enumerate(moves, start=1):
            history.append(self._legal(move, f"Move {number}: "))
            self._position = self._position.after(history[-1])
        self._history: tuple[MoveT, ...] = tuple(history)

    @classmethod
    def _checked_rules(cls, rules: RulesT | None) -> RulesT:
        """Return the rules, or the usual ones for ``None``; refuse those of another game."""
        checked: RulesT = cls.rules_type() if rules is None else rules
        if not isinstance(checked, cls.rules_type):
            raise InputError(f"Give {cls.name}.Rules(players=2) or the like, not {brief(rules)}.")
        return checked

    @classmethod
    def _as_strategy(cls, strategy: Strategy) -> Strategy:
        """Return somebody's own strategy as a function of a view, which it mostly is already."""
        return strategy

    @property
    def rules(self) -> RulesT:
        return self._rules

    @property
    def seed(self) -> int | None:
        """The seed that made the deal, if one did."""
        return self._seed

    @property
    def deal(self) -> Deal:
        """The order of every pile at the start. Looking at it spoils the game."""
        return MappingProxyType(self._deal)

    @property
    def history(self) -> tuple[MoveT, ...]:
        """The moves played so far."""
        return self._history

    @property
    def player(self) -> int:
        """The seat whose turn it is, counted from 0."""
        return self._position.player

    @property
    def turns(self) -> int:
        """The turns taken so far by all seats together."""
        return self._position.turns

    @property
    def over(self) -> bool:
        return not self._position.moves()

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won. It is empty during play, and when a game ends stuck."""
        return self._position.winners

    def moves(self) -> tuple[MoveT, ...]:
        """Return the legal moves."""
        return self._position.moves()

    def view(self, seat: int | None = None) -> ViewT:
        """Return what a seat knows, or by default what an onlooker knows."""
        if seat is not None:
            seat = whole_number(seat, "seat", 0, self._rules.players - 1)
        return self._position.view(seat)

    def play(self, move: MoveT) -> Self:
        """Return the game after a move."""
        move, game = self._legal(move), copy(self)
        history: Any = (*self._history, move)
        game._position, game._history = self._position.after(move), history
        return game

    def _legal(self, move: MoveT, place: str = "") -> MoveT:
        legal = self._position.moves()
        if not legal:
            raise IllegalMoveError(f"{place}The game is over. Undo a move or start a new game.")
        if isinstance(move, bool) or not isinstance(move, Hashable) or move not in legal:
            raise IllegalMoveError(
                f"{place}{brief(move)} is not a legal move. The legal moves are {listing(legal)}."
            )
        return legal[legal.index(move)]

    def _saved_moves(self) -> list[MoveT]:
        return list(self._history)

    def undo(self, moves: int = 1) -> Self:
        """Return the game as it was so many moves ago."""
        if not self._history:
            raise InputError("No move has been played, so there is nothing to undo.")
        kept = len(self._history) - whole_number(moves, "moves", 0, len(self._history))
        game = type(self)(self._rules, deal=self._deal, moves=self._history[:kept])
        game._seed = self._seed
        return game

    def replay(self) -> list[Self]:
        """Return the game at every moment, from the deal to now."""
        games = [self.undo(len(self._history)) if self._history else self]
        for move in self._history:
            games.append(games[-1].play(move))
        return games

    def save(self, path: FilePath) -> None:
        """Write the game as JSON, for ``load_game``.

        If the file holds anything but an earlier moment of this game, that is first copied to a
        name such as ``game.old-1.json``, with a warning.
        """
        saving.write(path, saved_form(self))

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Return the game of this kind that ``save`` wrote."""
        return restored(cls, saving.SAVED_GAME.read(path), path)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BaseGame) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self.name, self._rules, tuple(self._deal.values()), self._history

    def __repr__(self) -> str:
        state = f"won by {self.winners}" if self.winners else "stuck"
        return (
            f"<{self.name}.Game for {self._rules.players} after {self.turns} turns, "
            f"{state if self.over else f'seat {self.player} to move'}>"
        )

    def __str__(self) -> str:
        return str(self.view())

    def _repr_html_(self) -> str:
        return tag("pre", str(self))


GameT = TypeVar("GameT", bound=BaseGame[Any, Any, Any])


def saved_form(game: BaseGame[Any, Any, Any]) -> saving.Saved:
    deal = {name: list(pile) for name, pile in game.deal.items()}
    return saving.Saved(game.name, game.rules.to_data(), game.seed, deal, game._saved_moves())


def restored(kind: type[GameT], saved: saving.Saved, path: FilePath) -> GameT:
    """Return a saved game, with every move checked."""
    if saved.game != kind.name:
        raise InputError(
            f"{path} holds a game of {brief(saved.game)}, not {kind.name!r}. Use load_game."
        )
    try:
        game = kind(kind.rules_type.from_data(saved.rules), deal=saved.deal, moves=saved.moves)
        if saved.seed is not None and kind(game.rules, saved.seed).deal != game.deal:
            raise InputError("Its seed does not give its deal.")
    except InputError as error:
        raise saving.SAVED_GAME.damaged(path, str(error)) from None
    game._seed = saved.seed
    return game


def was_dealt_by_chance(game: BaseGame[Any, Any, Any]) -> bool:
    """Say whether the code that made this game would make another deal if it ran again."""
    return game._by_chance


def _checked_deal(deal: Mapping[str, Sequence[str]], piles: Deal) -> dict[str, tuple[str, ...]]:
    if not isinstance(deal, Mapping) or set(deal) != set(piles):
        raise InputError(f"A deal is a dict with the piles {listing(piles)}.")
    for name, expected in piles.items():
        pile = deal[name]
        if not isinstance(pile, list | tuple) or not all(isinstance(card, str) for card in pile):
            raise InputError(f"The pile {name!r} must be a list of names, not {brief(pile)}.")
        missing, extra = Counter(expected) - Counter(pile), Counter(pile) - Counter(expected)
        if missing or extra:
            raise InputError(
                f"The pile {name!r} does not fit the rules. Missing: "
                f"{listing(missing.elements())}. Too many: {listing(extra.elements())}."
            )
    return {name: tuple(deal[name]) for name in piles}
