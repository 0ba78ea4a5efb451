"""A few linear equations, and how they are solved by substitution, as a student would write it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from markupsafe import Markup

from tableodds.display import maths
from tableodds.display.markup import panel, tag
from tableodds.display.maths import Maths
from tableodds.display.numbers import Symbolic
from tableodds.display.shown import Shown
from tableodds.errors import TooLargeError
from tableodds.words import say

MOST_UNKNOWNS = 12


class Side(NamedTuple):
    """A number, plus some multiples of unknowns, which go by their places."""

    constant: Any
    multiples: Mapping[int, Any]


class Part(NamedTuple):
    heading: str
    lines: list[Maths]


def written(number: Any) -> Maths:
    found: Maths = number.maths() if isinstance(number, Symbolic) else maths.number(number)
    return found


def named(letter: str, state: str) -> Maths:
    return maths.row([maths.letter(letter), maths.bracketed(maths.words(state))], "")


def equation(*sides: Maths) -> Maths:
    different = [side for n, side in enumerate(sides) if not n or side != sides[n - 1]]
    return maths.row([part for side in different for part in (maths.sign("="), side)][1:])


def _term(size: Any, times: Maths | None = None) -> tuple[bool, Maths]:
    is_negative = written(size).text.startswith("-")
    size = -size if is_negative else size
    if times is None:
        return is_negative, written(size)
    return is_negative, times if size == 1 else maths.product([written(size), times])


def side_maths(side: Side, names: Mapping[int, Maths]) -> Maths:
    terms = [_term(size, names[place]) for place, size in side.multiples.items() if size]
    return maths.signed([_term(side.constant), *terms] if side.constant else terms)


def _put_in(side: Side, place: int, value: Side) -> Side:
    multiples = dict(side.multiples)
    times = multiples.pop(place)
    for other, size in value.multiples.items():
        multiples[other] = multiples.get(other, 0) + times * size
    kept = {other: size for other, size in multiples.items() if size}
    return Side(side.constant + times * value.constant, kept)


def with_numbers(side: Side, values: Mapping[int, Any]) -> Maths:
    def times(size: Any, value: Any) -> tuple[bool, Maths]:
        (is_negative, left), right = _term(size), maths.power(written(value), 1)
        return is_negative, right if size == 1 else maths.row(
            [maths.power(left, 1), maths.sign("×"), right]
        )

    terms = [times(size, values[place]) for place, size in side.multiples.items()]
    return maths.signed([_term(side.constant), *terms] if side.constant else terms)


def check_size(unknowns: int) -> None:
    if unknowns > MOST_UNKNOWNS:
        raise TooLargeError(
            f"Working is shown for up to {MOST_UNKNOWNS} equations, and this has {unknowns:,}. "
            "Start nearer to the end, or use smaller rules."
        )


class Solving:
    """Each unknown has one equation. They are solved from the last to the first, and back."""

    def __init__(self, names: Mapping[int, Maths], equations: Mapping[int, Side]) -> None:
        self._names, self._sides = names, dict(equations)
        self.values: dict[int, Any] = {}
        self.parts = [part for part in self._parts() if part.lines]

    def _line(self, place: int) -> Maths:
        return equation(self._names[place], side_maths(self._sides[place], self._names))

    def _parts(self) -> Iterator[Part]:
        left = list(self._sides)
        taken: list[int] = []
        while left:
            # One that is already a number comes first. Otherwise it is the one nearest the end.
            ready = (p for p in reversed(left) if self._sides[p].multiples.keys() <= {p})
            left.remove(place := next(ready, left[-1]))
            taken.append(place)
            name = self._names[place].text
            yield Part(say("Collect {name} on the left, and divide.", name), self._collect(place))
            users = [other for other in left if place in self._sides[other].multiples]
            for other in users:
                self._sides[other] = _put_in(self._sides[other], place, self._sides[place])
            where = "the others" if len(users) > 1 else "the other one" if len(left) == 1 else ""
            where = where or "the equation that has it"
            yield Part(say("Put {name} into {where}.", name, where), [*map(self._line, users)])
        yield Part("Work back.", [*self._back(taken[::-1])])

    def _collect(self, place: int) -> list[Maths]:
        constant, multiples = self._sides[place]
        if place not in multiples:
            return []
        rest = {other: size for other, size in multiples.items() if other != place}
        left = Fraction(1) - multiples[place]
        collected = equation(
            side_maths(Side(0, {place: left}), self._names),
            side_maths(Side(constant, rest), self._names),
        )
        self._sides[place] = Side(
            constant / left, {other: size / left for other, size in rest.items()}
        )
        return [collected, self._line(place)]

    def _back(self, places: Sequence[int]) -> Iterator[Maths]:
        for place in places:
            constant, multiples = side = self._sides[place]
            value = constant + sum(size * self.values[other] for other, size in multiples.items())
            self.values[place] = value
            if multiples:
                yield equation(self._names[place], with_numbers(side, self.values), written(value))


class Working(Shown):
    """Equations in parts, each under a sentence. ``value`` is the answer that they reach."""

    def __init__(self, title: str, parts: list[Part], value: Any) -> None:
        self._title, self._parts, self.value = title, parts, value

    def __repr__(self) -> str:
        lines = [self._title]
        for heading, equations in self._parts:
            lines += [heading, *(f"    {each.text}" for each in equations)]
        return "\n".join(lines)

    def to_latex(self) -> str:
        """Return it for LaTeX's maths mode."""
        lines = []
        for heading, equations in self._parts:
            lines += [maths.words(heading).latex, *(rf"\quad {each.latex}" for each in equations)]
        body = " \\\\\n".join(f"& {line}" for line in lines)
        return f"\\begin{{aligned}}\n{body}\n\\end{{aligned}}"

    def _repr_html_(self) -> str:
        def part(heading: str, equations: list[Maths]) -> Markup:
            lines = tag("div", *(each.html() for each in equations), style="margin:0 0 .5em 1.2em")
            return tag("div", heading) + lines

        parts = (part(*each) for each in self._parts)
        return panel(self._title, tag("div", *parts, style="contain:inline-size;width:100%"))
