"""Every value of an unknown, within a range, at which a formula has a given value."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any

from flint import ctx, fmpq, fmpq_poly

from tableodds.display.markup import panel, tag
from tableodds.display.numbers import either, number_text, short_text
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, TooLargeError, brief
from tableodds.probability.chances import read_number
from tableodds.probability.formulas import ratios
from tableodds.probability.formulas.formula import Formula
from tableodds.probability.formulas.ratios import Polynomial

MOST_DEGREE, BITS = 1000, 200


class Roots(list[Fraction | float], Shown):
    """A list of values, which shows what they are the values of."""

    _name = _title = ""

    def _lines(self) -> list[str]:
        return [
            f"{self._name} ≈ {root!r} (irrational)"
            if isinstance(root, float)
            else f"{self._name} = {number_text(root)}".replace("= ≈", "≈")
            for root in self
        ] or ["There is none."]

    def __str__(self) -> str:
        return "\n".join([self._title, *self._lines()])

    def _repr_html_(self) -> str:
        return panel(self._title, tag("div", *(tag("div", line) for line in self._lines())))


def roots(formula: Formula, equals: Any, between: tuple[Any, Any]) -> Roots:
    target: Any = equals if isinstance(equals, Formula) else read_number(equals).value
    gap, (low, high) = formula - target, _range(between)
    if len(gap.unknowns) > 1:
        raise NoAnswerError(
            f"It has the unknowns {either(gap.unknowns, 'and')}. Give all but one a value, as in "
            f".at({gap.unknowns[-1]}=0.5).solve(...)."
        )
    (name,), top = gap.unknowns, gap._ratio[0]
    if not top:
        raise NoAnswerError(f"The formula is {short_text(target)} whatever {name} is.")
    # Where a chance is 0 the formula may be wrong either way, so those places are tried too.
    edges = [each._ratio[0] for each in gap._chances]
    tried: set[tuple[Fraction, bool]] = {
        (x, is_exact) for each in (top, *edges) for x, is_exact in _real(each) if is_exact
    }
    tried |= set(_real(top))
    found = Roots()
    for place, is_exact in sorted(each for each in tried if low <= each[0] <= high):
        with suppress(InputError):  # a chance is negative there, or there is no answer
            if gap.at(**{name: place}) == 0 or not is_exact:
                found.append(place if is_exact else float(place))
    span = f"from {short_text(low)} to {short_text(high)}"
    found._name, found._title = name, f"Every {name} {span} that gives {short_text(target)}"
    return found


def _range(between: Any) -> tuple[Fraction, Fraction]:
    if isinstance(between, tuple | list) and len(between) == 2:
        low, high = (read_number(each).value for each in between)
        if low <= high:
            return low, high
    raise InputError(f"Give between as (lowest, highest), such as (0, 10), not {brief(between)}.")


def _real(polynomial: Polynomial) -> Iterator[tuple[Fraction, bool]]:
    """Yield each real root, with whether it is exact. FLINT proves which roots are real."""
    sizes = {sum(powers): size for powers, size in polynomial.terms()}
    if (degree := int(max(sizes))) > MOST_DEGREE:
        raise TooLargeError(
            f"Roots are found up to degree {MOST_DEGREE:,}, and this has {degree:,}. Use plot()."
        )
    for factor, _ in fmpq_poly([sizes.get(n, 0) for n in range(degree + 1)]).factor()[1]:
        if factor.degree() == 1:
            yield ratios.fraction(-fmpq(factor[0]) / factor[1]), True
            continue
        with ctx.workprec(BITS):
            every: Any = factor.complex_roots()
            real = [root.real.mid().man_exp() for root, _ in every if root.imag == 0]
        yield from ((int(size) * Fraction(2) ** int(power), False) for size, power in real)
