"""What a step is given: the source of all its chance and all its choices."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeVar

from tableodds.display.numbers import Symbolic, either
from tableodds.errors import InputError, TooLargeError, brief, whole_number
from tableodds.model.scores import Score
from tableodds.model.words import words
from tableodds.probability.chances import Chance, read_number
from tableodds.probability.listed_code import MisuseError

T = TypeVar("T")
Path = tuple[Any, ...]  # a step so far: the result of each chance, and the place of each option
Seats = int | Iterable[int] | None

NOBODY = -1  # the seat of a call that is no choice
EVERYONE = -1  # as viewers, which are a bit for each seat
MOST_CALLS = 1000  # in one run of a step
MOST_BRANCHES = 1_000_000  # of one step


class Halt(BaseException):
    """Leaves a step in the middle. It is no ``Exception``, so that the step does not catch it."""


@dataclass(frozen=True, slots=True)
class End:
    """The end of a game, as ``table.end`` returns it and as a chain names it."""

    winners: tuple[int, ...]
    result: Hashable = None

    def __repr__(self) -> str:
        if self == RULED_OUT:
            return "ruled out"
        if self.result is not None:
            won = f"{End(self.winners)}, " if self.winners else ""
            return f"{won}result {words(self.result)}"
        if not self.winners:
            return "nobody wins"
        if len(self.winners) == 1:
            return f"seat {self.winners[0]} wins"
        return f"seats {either(self.winners, 'and')} win"


RULED_OUT = End((), Halt)  # where a play goes that the evidence is against


class Table(ABC):
    """A step gets all its chance and its choices here, any number of times and in any order.

    ``seen_by`` and ``to`` are a seat or a collection of seats, and by default everyone.
    """

    @abstractmethod
    def roll(self, sides: int, seen_by: Seats = None) -> int:
        """Return a number from 1 to ``sides``, each as likely as any other."""

    @abstractmethod
    def flip(self, chance: Chance, seen_by: Seats = None) -> bool:
        """Return ``True`` with this chance, and otherwise ``False``."""

    @abstractmethod
    def draw(self, weights: Mapping[T, Any], seen_by: Seats = None) -> T:
        """Return a key of a mapping of counts or of chances, a ``Deck`` or a ``Distribution``."""

    @abstractmethod
    def deal(self, deck: Iterable[T], count: int, seen_by: Seats = None) -> tuple[T, ...]:
        """Return so many cards of a ``Deck`` or a list, in order, with none put back."""

    @abstractmethod
    def choose(self, options: Iterable[T], seat: int | None = None, seen_by: Seats = None) -> T:
        """Return the option that a seat chooses. It always sees its own choice."""

    @abstractmethod
    def together(self, *options: Iterable[Any]) -> tuple[Any, ...]:
        """Return what each seat chooses from its own options, all at once. Then all see that."""

    @abstractmethod
    def show(self, value: Any, to: Seats = None) -> None:
        """Let some seats see a value, while a secret is open."""

    @abstractmethod
    def reveal(self) -> None:
        """Let every seat see all that was secret."""

    @abstractmethod
    def observe(self, condition: object) -> None:
        """Keep only the plays in which this is true here. Every answer is then given that."""

    @abstractmethod
    def play(self, part: Any, seat: int | None = None) -> Any:
        """Play a one-player ``Model``, and return its result. A seat chooses and scores in it."""

    @abstractmethod
    def score(self, points: Chance, seat: int = 0) -> None:
        """Add to a seat's score."""

    @abstractmethod
    def end_turn(self) -> None:
        """Say that a turn ends here. It changes only how turns are counted."""

    @abstractmethod
    def end(self, *winners: int, result: Hashable = None) -> End:
        """Return the end of the game, for the step to return. With no winners, nobody has won."""

    @abstractmethod
    def say(self, text: str, art: str = "") -> None:
        """Add a sentence, and one of our drawings, to a board's story. It changes no answer."""

    @abstractmethod
    def lay_out(self, state: Any) -> None:
        """Have a board show this state, in the middle of a step or at the end. Nor does this."""


Step = Callable[[Any, Table], Any]


def checked(read: Callable[..., T], call: str, *arguments: Any) -> T:
    try:
        return read(*arguments)
    except InputError as error:
        raise MisuseError(f"table.{call} was used wrongly. {error}") from None


def listed(options: Iterable[T]) -> Sequence[T]:
    """Return options in an order that is the same in every process, which a set's is not."""
    if type(options) is list and 0 < len(options) <= MOST_BRANCHES:
        return options
    if isinstance(options, tuple | list | range):
        found: Sequence[T] = options
    elif isinstance(options, set | frozenset):
        found = sorted(options, key=words)
    elif isinstance(options, Iterable):
        found = tuple(options)
    else:
        raise MisuseError(
            f"table.choose was given {brief(options)}. Give a list, such as ['roll', 'hold']."
        )
    if not found:
        raise MisuseError(
            "table.choose was given no options. Offer one such as 'pass', or return table.end() "
            "when no move is left."
        )
    if found[MOST_BRANCHES:]:
        raise too_many_branches()
    return found


def checked_seat(seat: int, players: int, call: str) -> int:
    try:
        return whole_number(seat, "seat", 0, players - 1)
    except InputError:
        fix = "Seats count from 0, and Model takes players= for more of them."
        if call == "choose" and isinstance(seat, str):
            fix = "Give the options as one list, such as ['roll', 'hold']."
        elif call not in ("choose", "end", "score", "play"):
            fix = f"It is seen by a seat, by a list of them, or with () by nobody. {fix}"
        raise MisuseError(
            f"table.{call} was given the seat {brief(seat)}, with players={players}. {fix}"
        ) from None


def chooser(seat: int | None, players: int) -> int:
    return 0 if seat is None else checked_seat(seat, players, "choose")


def viewers(seats: Seats, players: int, call: str, chooser: int = NOBODY) -> int:
    if seats is None:
        return EVERYONE
    bits = 0 if chooser == NOBODY else 1 << chooser
    for seat in seats if isinstance(seats, Iterable) and not isinstance(seats, str) else [seats]:
        bits |= 1 << checked_seat(seat, players, call)
    return EVERYONE if bits + 1 == 1 << players else bits


def checked_end(winners: tuple[int, ...], players: int, result: Any = None) -> End:
    try:
        hash(result)
    except TypeError:
        raise MisuseError(
            f"table.end was given the result {brief(result)}, which is not hashable. Use a tuple."
        ) from None
    return End(tuple(sorted({checked_seat(seat, players, "end") for seat in winners})), result)


def checked_evidence(condition: object) -> bool:
    is_a_chance = isinstance(condition, float | Fraction | Symbolic)
    if is_a_chance or callable(condition) or isinstance(condition, str | tuple | list):
        raise MisuseError(
            f"table.observe was given {brief(condition)}. Give what is true or false in this play, "
            "as in table.observe(total > 7). For a likelihood, observe table.flip(chance)."
        )
    return bool(condition)


def checked_score(points: Chance) -> Score:
    value = checked(read_number, "score", points).value
    return value.numerator if value.denominator == 1 else value


class OverflowingStepError(MisuseError, TooLargeError):
    """A step that cannot be listed."""


_ONE_ROUND = (
    "A step must have a last branch, so it cannot go on until something happens. Play one round "
    "of the loop and return a state, even the same one: the model repeats it for you."
)


def too_many_calls() -> InputError:
    return OverflowingStepError(
        f"The table was called over {MOST_CALLS:,} times, which is the limit. {_ONE_ROUND}"
    )


def too_many_branches() -> InputError:
    return OverflowingStepError(
        f"There are too many ways for it to go: the limit is {MOST_BRANCHES:,}. {_ONE_ROUND} "
        "Many dice are quicker as one draw, such as table.draw(dice(10, 6))."
    )


def end_not_returned() -> InputError:
    return MisuseError("table.end was called but not returned. Write return table.end(...).")
