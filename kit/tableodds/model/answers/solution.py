"""Best play in a model."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from tableodds.display.sheet import Sheet
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, brief, listing, whole_number
from tableodds.model.answers import knowledge, showing
from tableodds.model.answers.best_map import Axis, BestMap, best_map
from tableodds.model.answers.fixed_game import FixedGame
from tableodds.model.answers.locating import Place, next_choices, place_before
from tableodds.model.answers.showing import Spot
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import Planned, Strategy, seated
from tableodds.model.knowing import Known
from tableodds.model.listing.graph import Aim
from tableodds.model.listing.parts import InPart, part_of
from tableodds.model.solving.routes import Number, gap

if TYPE_CHECKING:
    from tableodds.markov.showing.working import Working

PUT_OFF = "The game is large, so this is shown in floats. Ask for value, and wait for the fraction."


class Solution(Planned, Shown):
    """The value of every state, and a strategy for each seat that achieves it.

    Give the solution itself wherever a strategy is wanted. A value is a ``Fraction``, or with
    ``exact=False`` a float. An infinite mean is ``math.inf`` or ``-math.inf``.
    """

    __name__ = "best"

    def __init__(self, source: Source, goal: str, exact: bool) -> None:
        self._source, self._goal, self._exact = source, goal, exact
        is_put_off = source.is_slow and not source.is_a_free_for_all(goal)
        self._shows_fractions = exact and not is_put_off
        self._shown_value = self._at(source.start, self._shows_fractions)

    @cached_property
    def value(self) -> Number:
        """Seat 0's chance of winning, its result or its mean total score, from the start."""
        return self.at(self._source.start)

    @property
    def knowledge(self) -> str:
        """What each seat saw, in one line."""
        return knowledge.what_was_seen(self._source.secrets, self._source.players)

    @property
    def error(self) -> float:
        """A proven bound on how far any value is from the truth. It is 0 for an exact solution."""
        return self._error(self._exact)

    def _error(self, exact: bool) -> float:
        return self._source.error(self._goal, exact)

    @property
    def _aim(self) -> Aim:
        return Aim(self._goal)

    def _spot(self, source: Source, place: Place, exact: bool) -> Spot:
        answers = source.answers(self._goal, exact, place.point >= len(source.outline.keys))
        return (
            (answers, place.point)
            if place.inner is None
            else answers.inside(place.point, place.inner)
        )

    def _spot_of(self, state: Any, exact: bool) -> Spot:
        source = self._source.holding(state)
        return self._spot(source, Place(source.outline.index[state]), exact)

    def _at(self, state: Any, exact: bool) -> Number:
        answers, point = self._spot_of(state, exact)
        return answers.value(point)

    def at(self, state: Hashable) -> Number:
        """Return the value from another state, still for seat 0."""
        return self._at(state, self._exact)

    def _move(self, source: Source, place: Place) -> int:
        """Return the place of a best option. Floats often prove which it is."""
        answers, point = self._spot(source, place, self._shows_fractions)
        if self._exact and not self._shows_fractions:
            graph = answers.graph
            if len({(graph.kinds[a], *graph.reached(a)) for a in answers.ties(point)}) > 1:
                answers, point = self._spot(source, place, True)
        return answers.action(point) - answers.graph.first_action[point]

    def best(self, state: Hashable, seen: Iterable[Any] = (), *, seat: int | None = None) -> Any:
        """Return one best option at a state's first choice, or a ``Distribution`` if it must mix.

        For a later choice, ``seen`` lists what the seat has seen since that state, in order. With
        secrets, ``seat`` tells two seats apart that have seen the same.
        """
        source, seen, found = self._source.holding(state), checked_seen(seen), []
        for place in next_choices(source, state, seen):
            found.append(source.choice(place.key(source))[1][self._move(source, place)])
            if found[-1] != found[0]:
                raise _depends(source, state, place)
        if not found:
            raise _no_choice(state, seen)
        return found[0]

    def why(
        self, state: Hashable, seen: Iterable[Any] = (), *, seat: int | None = None
    ) -> Sheet[Any, Number]:
        """Return the value of each option, with best play after it. It shows where each leads.

        Where there is no choice, it gives the value of each state that chance may lead to.
        """
        source, seen = self._source.holding(state), checked_seen(seen)
        places = next_choices(source, state, seen)
        if len(places) > 1:
            raise _depends(source, state, places[0])
        if not (place := places[0] if places else place_before(source, state, seen)):
            raise _no_choice(state, seen)
        return self._sheet(lambda exact: showing.reasons(source, *self._spot(source, place, exact)))

    def _sheet(self, make: Callable[[bool], Sheet[Any, Number]]) -> Sheet[Any, Number]:
        sheet = make(self._shows_fractions)
        if self._exact and not self._shows_fractions:
            sheet._answers = showing.Later(sheet._answers, partial(make, True))
        return sheet

    def table(self, states: Iterable[Hashable] | None = None) -> Sheet[Any, Number]:
        """Return the values of some states, shown with their best moves. By default, the first."""
        if states is None:
            listed, note = showing.first_states(self._start()[0])
        else:
            listed, note = checked_states(states), ""

        def make(exact: bool) -> Sheet[Any, Number]:
            spots = [self._spot_of(state, exact) for state in listed]
            return showing.some_states(self._source, listed, spots, self._aim, note)

        return self._sheet(make)

    def _start(self) -> Spot:
        return self._spot_of(self._source.start, self._shows_fractions)

    def map(
        self,
        across: Axis | None = None,
        up: Axis | None = None,
        *,
        where: Callable[[Any], bool] | None = None,
    ) -> BestMap:
        """Return a picture of the best move in each state that ``where`` accepts.

        An axis is a place in the state's tuple, a field's name, or a function of the state. By
        default they are the first two parts of the state, or the whole of a plain one.
        """
        return best_map(self._source, self._start()[0], across, up, where)

    def working(self) -> Working:
        """Return a small game's equations, how they are solved, and the check of each choice."""
        from tableodds.model.answers.working import best_working

        return best_working(self._source, lambda: self._spot_of(self._source.start, True)[0])

    def cost(self, strategy: Strategy | str, seat: int = 0) -> Number:
        """Return how much a seat loses by a strategy, while any rival plays as this solution."""
        seats: list[Any] = [self] * self._source.players
        seat = whole_number(seat, "seat", 0, len(seats) - 1)
        seats[seat], (aim, value) = strategy, self._stake(seat)
        return gap(
            value, FixedGame(self._source, seated(seats, len(seats)), self._exact).value(aim)
        )

    def _stake(self, seat: int) -> tuple[Aim, Number]:
        """Return what a seat goes by, and its value."""
        return self._aim, self.value

    def __call__(self, state: Hashable, options: Sequence[Any], seen: Iterable[Any] = ()) -> Any:
        """A part's solution makes that part's choices in any game that plays it."""
        seen = checked_seen(seen)
        for place, each in enumerate(seen):
            if type(each) is InPart and part_of(each.part).source is self._source:
                return self.best(each.state, seen[place + 1 :])
        return self.best(state, seen)

    def _weights(self, known: Known) -> dict[int, int] | None:
        return None

    def _place(self, source: Source, point: int) -> int | None:
        return self._move(source, Place(point)) if source is self._source else None

    def __repr__(self) -> str:
        return f"<Solution of {self._source.name}: {self._headline()}>"

    def _headline(self) -> str:
        error = None if self._shows_fractions else self._error(False)
        return showing.headline(self._source, self._aim, self._shown_value, error)

    def _title(self) -> str:
        return f"{self._source.name}: with best play, {self._headline()}."

    def _about(self) -> list[str]:
        return [self.knowledge, *[PUT_OFF] * (self._exact and not self._shows_fractions)]

    def __str__(self) -> str:
        return "\n".join([self._title(), *self._about(), *str(self.table()).splitlines()[1:]])

    def _repr_html_(self) -> str:
        return showing.solution_html(self._title(), self._about(), self._shown_value, self.table())


def _depends(source: Source, state: Any, place: Place) -> InputError:
    return NoAnswerError(
        f"The choice in the step from {brief(state)} depends on the chance that comes before "
        f"it. Say what came up, as in seen={brief(list(source.choice(place.key(source))[2]))}."
    )


def _no_choice(state: Any, seen: Sequence[Any]) -> InputError:
    after = f" after {listing(seen)}" if seen else ""
    return NoAnswerError(
        f"Nobody has a choice in the step from {brief(state)}{after}. Use at(state) for its value."
    )


def checked_seen(seen: Any) -> Sequence[Any]:
    if not isinstance(seen, list | tuple):
        raise InputError(f"Give seen as a list, such as seen=[6], not {brief(seen)}.")
    return seen


def checked_states(states: Any) -> list[Any]:
    if not isinstance(states, Iterable):
        raise InputError(f"Give a list of states, not {brief(states)}.")
    return list(states)
