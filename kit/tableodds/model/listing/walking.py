"""Run a step along one path, and note all that happens on the way."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tableodds.model import table as calls
from tableodds.model.knowing import CHOICES, Event
from tableodds.model.listing.parts import InPart, Part, with_secrets
from tableodds.model.listing.replaying import Replaying
from tableodds.model.listing.watching import blaming
from tableodds.model.marks import as_it_is_now, check_as_shown, mark, marks_of
from tableodds.model.scores import Score, for_seat
from tableodds.model.spreads import Spread
from tableodds.model.table import EVERYONE, NOBODY, RULED_OUT, End, Halt, Path, Seats, Step
from tableodds.probability.chances import Chance
from tableodds.probability.deck import Deck


class Call(NamedTuple):
    """A call for chance, with its weights, or a choice, with its seat."""

    kind: str
    values: Sequence[Any]
    weights: tuple[int, ...]
    seat: int
    viewers: int
    part: Any = None  # the model, if the values are its results
    form: str = ""  # what a draw is made from


Pick = Callable[["Walk", Call], int | None]


class Walk(Replaying):
    """One run of a step. ``pick`` gives the place of each call's result, or ``None`` to stop there.

    Afterwards either ``waiting`` is the call that it stopped at, or ``result`` is what it returned.
    With ``enters_parts`` it makes a part's calls too, and otherwise picks the part's result.
    """

    def __init__(
        self, step: Step, players: int, state: Any, pick: Pick, enters_parts: bool = False
    ) -> None:
        super().__init__(players)
        self._pick, self._enters_parts = pick, enters_parts
        self._lenders: list[int] = []  # the seat that plays each part that has been entered
        self._own_score: Score = 0  # of the innermost step
        self._drawn_from: object = None
        self.scored_in_parts: Score = 0
        self.path: Path = ()
        self.seen: tuple[Any, ...] = ()  # in a game with no secrets
        self.events: list[Event] = []
        self.waiting: Call | None = None
        self.result: Any = None
        with blaming(lambda: state):
            try:
                self.result = step(state, self)
            except Halt:
                self.result = RULED_OUT if self._is_ruled_out else None
                return
            finally:
                check_as_shown(self._shown)
            if self._ended and type(self.result) is not End:
                raise calls.end_not_returned()

    @property
    def points(self) -> Score:
        return self._score

    def _ask(self, call: Call) -> int:
        if len(self.path) >= calls.MOST_CALLS:
            raise calls.too_many_calls()
        place = self._pick(self, call)
        if place is None:
            self.waiting = call
            raise Halt
        value = call.values[place]
        self.path += (place if call.kind in CHOICES else value,)
        self.seen += (value,) if call.kind != "together" else ()
        about = call.values, place, call.weights, call.form
        self.events.append(Event(call.kind, value, call.seat, call.viewers, *about))
        return place

    def draw(self, weights: Mapping[Any, Any], seen_by: Seats = None) -> Any:
        self._drawn_from = weights
        return super().draw(weights, seen_by)

    def _chance(self, kind: str, spread: Spread, seen_by: Seats) -> Any:
        viewers = calls.viewers(seen_by, self._players, kind)
        form, self._drawn_from = _form_of(self._drawn_from), None
        return spread.values[self._ask(Call(kind, *spread, NOBODY, viewers, form=form))]

    def _choice(self, kind: str, options: Sequence[Any], seat: int | None, seen_by: Seats) -> int:
        seat = calls.chooser(seat, self._players)
        viewers = calls.viewers(seen_by, self._players, kind, seat)
        seat = self._lenders[0] if self._lenders else seat
        return self._ask(Call(kind, as_it_is_now(tuple(options)), (), seat, viewers))

    def _play(self, model: Any, part: Part, seat: int | None) -> Any:
        if not self._enters_parts:
            return part.results[self._ask(Call("play", part.results, (), NOBODY, EVERYONE, model))]
        if any(event.viewers != EVERYONE for event in self.events):
            raise with_secrets()
        self._lenders.append(seat or 0)
        state, depth, ended = part.source.start, len(self._lenders), self._ended
        with part.source.rules.in_force():
            for _ in range(calls.MOST_CALLS):
                self.events.append(Event("part", InPart(model, state), place=depth))
                self._decks = None, []
                outside, self._own_score = self._own_score, 0
                state = part.source.step(state, self)
                self.scored_in_parts += self._own_score
                self._own_score = outside
                if type(state) is End:
                    break
            else:
                raise calls.too_many_calls()
        self._lenders.pop()
        self._ended = ended
        self.events.append(Event("result", state.result, place=depth))
        return state.result

    def _tell(self, kind: str, value: Any, to: Seats) -> None:
        if kind == "show":
            marks = marks_of([value])
            self._shown.append(([value := as_it_is_now(value)], marks))
        self.seen += (value,) if kind != "reveal" else ()
        self.events.append(Event(kind, value, NOBODY, calls.viewers(to, self._players, kind)))

    def score(self, points: Chance, seat: int = 0) -> None:
        amount, seat = calls.checked_score(points), calls.checked_seat(seat, self._players, "score")
        seat = self._lenders[0] if self._lenders else seat
        self._score += for_seat(amount, seat)
        self._own_score += for_seat(amount, seat)
        self.events.append(Event("score", amount, seat))

    def end_turn(self) -> None:
        pass

    def say(self, text: str, art: str = "") -> None:
        self.events.append(Event("say", str(text), form=str(art)))

    def lay_out(self, state: Any) -> None:
        if not self._lenders:  # a part's states are not the board's
            self.events.append(Event("lay_out", as_it_is_now(state)))


def _form_of(weights: object) -> str:
    if isinstance(weights, Deck):
        return "cards"
    are_counts = isinstance(weights, dict) and all(type(n) is int for n in weights.values())
    return "bag" if are_counts else "spinner"


def along(path: Path) -> Pick:
    """Return the ``pick`` that follows a path, and stops at the next call."""

    def pick(walk: Walk, call: Call) -> int | None:
        if len(walk.path) >= len(path):
            return None
        taken = path[len(walk.path)]
        if call.kind in CHOICES:
            return int(taken)
        is_there = taken in call.values  # unless each run makes its own
        return call.values.index(taken) if is_there else marks_of(call.values).index(mark(taken))

    return pick


def place_among(values: Sequence[Any], wanted: Any) -> int | None:
    """Return where a value is. Of two equal ones, such as 1 and ``True``, its own type wins."""
    is_a_mix = isinstance(wanted, Mapping)  # a Distribution refuses to be compared with a result
    alike_in_kind = (n for n, value in enumerate(values) if isinstance(value, Mapping) == is_a_mix)
    equal = [place for place in alike_in_kind if values[place] is wanted or values[place] == wanted]
    if isinstance(wanted, bool):  # most likely a test that was returned in place of an option
        equal = [place for place in equal if type(values[place]) is not int]
    alike = (place for place in equal if repr(values[place]) == repr(wanted))
    return next(alike, equal[0]) if len(equal) > 1 else equal[0] if equal else None
