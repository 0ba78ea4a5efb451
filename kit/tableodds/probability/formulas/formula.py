"""A reduced ratio of polynomials in unknown chances.

A result's formula is true wherever all the chances that it rests on are above 0. Where one is 0,
play may no longer end, or evidence no longer be possible. There ``at`` asks the question again.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from markupsafe import Markup, escape

from tableodds.display.markup import panel, tag
from tableodds.display.maths import Maths
from tableodds.display.numbers import Symbolic, either, short_text
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, brief, unknown_name, whole_number
from tableodds.probability.chances import read_number
from tableodds.probability.formulas import ratios, writing
from tableodds.probability.formulas.ratios import Ratio

if TYPE_CHECKING:
    from tableodds.probability.formulas.roots import Roots

MOST_WRITTEN = 40  # terms
Values = Mapping[str, Any]  # each a fraction, or a polynomial formula


class _Sum(NamedTuple):
    """Arithmetic that was done on results, to be done again on their true values."""

    operation: Callable[..., Any]
    operands: tuple[Any, ...]


Truth = _Sum | Callable[[Values], Any] | None


def unknown(name: str) -> Formula:
    """Return a chance that is not yet given. Answers that depend on it are formulas.

    >>> p = unknown("p")
    >>> twice = 1 - (1 - p) ** 2
    >>> twice, twice.at(p="1/3"), twice.solve("3/4")
    (p (2 - p), Fraction(5, 9), [Fraction(1, 2)])
    """
    if not isinstance(name, str) or not (name.isidentifier() and name.isascii()):
        raise InputError(f"Name an unknown with letters from a to z, as in 'p', not {brief(name)}.")
    return Formula(ratios.variable(name))


class Formula(Symbolic, Shown):
    """A number that depends on unknowns. It takes ``+ - * /`` and whole powers."""

    def __init__(
        self, ratio: Ratio, chances: frozenset[Formula] = frozenset(), truth: Truth = None
    ) -> None:
        self._ratio, self._chances, self._truth = ratio, chances, truth

    @property
    def unknowns(self) -> tuple[str, ...]:
        """The names that ``at`` takes."""
        return ratios.names_of(self._ratio)

    def at(self, only: Any = None, /, **values: Any) -> Any:
        """Return the exact value, or with some unknowns left a formula in those.

        It is the true value even where the formula does not hold, as it may not at a chance of 0.
        """
        if only is not None and len(self.unknowns) == 1 and not values:
            values = {self.unknowns[0]: only}
        elif only is not None:
            values = {}
        return self._at(checked_values(values, self.unknowns))

    def _at(self, values: Values) -> Any:
        chances = {each: each._plainly_at(values) for each in self._chances}
        for chance, value in chances.items():
            if (size := _constant(value)) is not None and size < 0:
                raise InputError(
                    f"At {place_words(values)}, the chance {chance} would be {short_text(size)}. "
                    "Give values that keep every chance from 0 to 1."
                )
        if self._truth is not None and not all(chances.values()):
            return _true_value(self._truth, values)
        value = self._plainly_at(values)
        if isinstance(value, Formula):
            value._chances = frozenset(c for c in chances.values() if _constant(c) is None)
            value._truth = self._truth and partial(_at_both, self, values)
        return value

    def _plainly_at(self, values: Values) -> Any:
        try:
            if all(type(values.get(name)) is Fraction for name in self.unknowns):
                return ratios.value_at(self._ratio, values)
            given = {name: _ratio_of(value, ()) for name, value in values.items()}
            return Formula(ratios.substituted(self._ratio, given))
        except ZeroDivisionError:
            raise NoAnswerError(f"At {place_words(values)}, {self} divides by 0.") from None

    def solve(self, equals: Any, /, between: tuple[Any, Any] = (0, 1)) -> Roots:
        """Return every value of the one unknown at which this equals a number or another formula.

        They are rising. Each is a fraction, or if it is irrational the nearest float.
        """
        from tableodds.probability.formulas.roots import roots

        return roots(self, equals, between)

    def to_sympy(self) -> Any:
        """Return a SymPy expression, whose symbols have the unknowns' names."""
        return writing.for_sympy(self._ratio)

    def to_latex(self) -> str:
        """Return the whole formula for LaTeX's maths mode."""
        return self.maths().latex

    def plot(self, ax: Any = None) -> Any:
        """Draw the curve on a matplotlib axis, or on a new one, and return it."""
        from tableodds.display.plots import plot_curves
        from tableodds.probability.formulas.curve import curves_of

        if (curves := curves_of(self)) is None:
            raise NoAnswerError("A curve is over one unknown or two. Give the others with .at().")
        return plot_curves(ax, curves)

    def maths(self) -> Maths:
        return writing.written(self._ratio)

    def typeset(self) -> Markup:
        is_long = ratios.size(self._ratio) > MOST_WRITTEN
        return escape(self) if is_long else self.maths().html()

    def __repr__(self) -> str:
        is_long = ratios.size(self._ratio) > MOST_WRITTEN
        return writing.summary(self._ratio) if is_long else self.maths().text

    def _repr_html_(self) -> str:
        from tableodds.probability.formulas.curve import curves_of

        curves, is_long = curves_of(self), ratios.size(self._ratio) > MOST_WRITTEN
        line = tag("div", self.typeset(), style="contain:inline-size;width:100%")
        note = "It is too long to show. to_latex() and to_sympy() give it whole." if is_long else ""
        title = f"A formula in {either(self.unknowns, 'and')}"
        return panel(title, line, curves.html() if curves else Markup(), note=note)

    def _combined(self, other: Any, operation: Callable[..., Any], *, swap: bool = False) -> Any:
        if not isinstance(other, Formula | int | Fraction):
            if not isinstance(other, float):
                return NotImplemented
            other = read_number(other).value
        pair = ratios.alike(self._ratio, _ratio_of(other, self.unknowns))
        ratio = _OPERATIONS[operation](*(pair[::-1] if swap else pair))
        chances, has_truth = self._chances, self._truth is not None
        if isinstance(other, Formula):
            chances = chances if other._chances <= chances else chances | other._chances
            has_truth |= other._truth is not None
        if not has_truth and not (chances and operation is operator.truediv):
            return Formula(ratio, chances)
        operands = _truth_of(self), _truth_of(other)
        return Formula(ratio, chances, _Sum(operation, operands[::-1] if swap else operands))

    def __add__(self, other: Any) -> Any:
        return self._combined(other, operator.add)

    def __sub__(self, other: Any) -> Any:
        return self._combined(other, operator.sub)

    def __rsub__(self, other: Any) -> Any:
        return self._combined(other, operator.sub, swap=True)

    def __mul__(self, other: Any) -> Any:
        return self._combined(other, operator.mul)

    def __truediv__(self, other: Any) -> Any:
        return self._combined(other, operator.truediv)

    def __rtruediv__(self, other: Any) -> Any:
        return self._combined(other, operator.truediv, swap=True)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Any:
        return 0 - self

    def __pow__(self, exponent: int) -> Any:
        if isinstance(exponent, int) and exponent < 0:
            return 1 / self**-exponent
        exponent = whole_number(exponent, "The power of a formula")
        truth = self._truth and _Sum(operator.pow, (self._truth, exponent))
        return Formula(ratios.power(self._ratio, exponent), self._chances, truth)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Formula):
            return operator.eq(*ratios.alike(self._ratio, other._ratio)) is True
        value = ratios.as_constant(self._ratio)
        return value is not None and value == other

    @cached_property
    def _hash(self) -> int:
        """Equal formulas are equal at any one point, and a constant hashes as its fraction does."""
        point = {name: Fraction(hash(name) % 10**9, 10**9 + 7) for name in self.unknowns}
        return hash(ratios.value_at(self._ratio, point))

    def __hash__(self) -> int:
        return self._hash

    def __bool__(self) -> bool:
        return bool(self._ratio[0])

    def _needs_values(self, *_: object) -> NoReturn:
        example = ", ".join(f"{name}=0.5" for name in self.unknowns)
        raise NoAnswerError(
            f"That needs numbers, and it depends on the unknown {either(self.unknowns, 'and')}. "
            f"Give values first, as with .at({example})."
        )

    __float__ = __int__ = __abs__ = __round__ = _needs_values
    __lt__ = __le__ = __gt__ = __ge__ = _needs_values

    def __format__(self, form: str) -> str:
        return (
            self._needs_values() if form[-1:] in ("f", "e", "g", "%") else format(str(self), form)
        )

    def bit_length(self) -> int:
        return 64 * ratios.size(self._ratio)

    def __reduce__(self) -> tuple[Any, ...]:
        parts = self.unknowns, *map(ratios.terms, self._ratio)
        return _restored, (parts, tuple(self._chances), self._truth)

    def as_chance(self) -> Formula:
        if (value := ratios.as_constant(self._ratio)) is not None and value < 0:
            raise InputError(f"{self} is negative. A chance is 0 or more.")
        own = frozenset([Formula(self._ratio)] if value is None else [])
        return Formula(self._ratio, self._chances | own, self._truth)


_OPERATIONS: dict[Callable[..., Any], Callable[[Ratio, Ratio], Ratio]] = {
    operator.add: ratios.add,
    operator.sub: lambda one, other: ratios.add(one, ratios.negative(other)),
    operator.mul: ratios.multiply,
    operator.truediv: lambda one, other: ratios.multiply(one, ratios.inverse(other)),
}


def _restored(parts: tuple[Any, ...], chances: Iterable[Formula], truth: Truth) -> Formula:
    return Formula(ratios.from_terms(*parts), frozenset(chances), truth)


def _ratio_of(value: Formula | Fraction | int, names: Iterable[str]) -> Ratio:
    return value._ratio if isinstance(value, Formula) else ratios.constant(value, names)


def _constant(value: Any) -> Fraction | None:
    return ratios.as_constant(value._ratio) if isinstance(value, Formula) else Fraction(value)


def _truth_of(value: Any) -> Any:
    return (value._truth or value._plainly_at) if isinstance(value, Formula) else value


def _at_both(formula: Formula, first: Values, then: Values) -> Any:
    return formula._at({**then, **{name: value_at(each, then) for name, each in first.items()}})


def _true_value(truth: Any, values: Values) -> Any:
    """A sum of thousands of results is too deep for recursion."""
    found: dict[int, Any] = {}
    waiting = [truth]
    while waiting:
        if id(part := waiting.pop()) in found:
            continue
        if not isinstance(part, _Sum):
            found[id(part)] = part(values) if callable(part) else part
        elif missing := [each for each in part.operands if id(each) not in found]:
            waiting += [part, *missing]
        else:
            found[id(part)] = _redone(part, [found[id(each)] for each in part.operands], values)
    return found[id(truth)]


def _redone(part: _Sum, operands: list[Any], values: Values) -> Any:
    try:
        result = part.operation(*operands)
    except ZeroDivisionError:
        raise NoAnswerError(
            f"At {place_words(values)} this divides by 0, so it has no value. Where it is a chance "
            "given something, that thing cannot happen there."
        ) from None
    if isinstance(result, float) and math.isnan(result):
        raise NoAnswerError(f"At {place_words(values)} a mean is infinite, so this has no value.")
    return Fraction(result) if isinstance(result, float) and not math.isinf(result) else result


def value_at(number: Any, values: Values) -> Any:
    """Return a formula's value. Any other number is its own."""
    return number._at(values) if isinstance(number, Formula) else number


def checked_values(values: Values, names: Iterable[str]) -> Values:
    names, found = tuple(names), dict[str, Any]()
    if not values:
        raise InputError(f"Give a value to {either(names)}, as in at({names[0]}=0.5).")
    for name, value in values.items():
        if name not in names:
            raise unknown_name(name, "an unknown here", names)
        if isinstance(value, Formula) and not value._ratio[1].is_one():
            raise InputError(f"Give {name} a number or a polynomial, such as 1 - p, not {value}.")
        found[name] = value if isinstance(value, Formula) else read_number(value).value
    return found


def place_words(values: Values) -> str:
    return either((f"{name} = {short_text(value)}" for name, value in values.items()), "and")
