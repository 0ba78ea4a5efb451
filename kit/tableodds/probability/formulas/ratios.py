"""The arithmetic of reduced ratios of polynomials, on FLINT's."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from flint import fmpq, fmpq_mpoly_ctx

from tableodds.errors import TooLargeError

MOST_TERMS, MOST_POWER = 200_000, 10_000
Polynomial = Any  # an ``fmpq_mpoly``
# A top and a bottom with no common factor. The bottom's leading coefficient is 1.
Ratio = tuple[Polynomial, Polynomial]


def names_of(ratio: Ratio) -> tuple[str, ...]:
    return tuple(ratio[0].context().names())


def constant(value: Fraction | int, names: Iterable[str]) -> Ratio:
    ring = fmpq_mpoly_ctx.get(tuple(names), "lex")
    return ring.constant(fmpq(value.numerator, value.denominator)), ring.constant(1)


def variable(name: str) -> Ratio:
    ring = fmpq_mpoly_ctx.get((name,), "lex")
    return ring.gen(0), ring.constant(1)


def among(ratio: Ratio, names: tuple[str, ...]) -> Ratio:
    """Return it over other unknowns, which are sorted and include all that it uses."""
    ring = fmpq_mpoly_ctx.get(names, "lex")
    if ratio[0].context() is ring:
        return ratio
    return ratio[0].project_to_context(ring), ratio[1].project_to_context(ring)


def alike(one: Ratio, other: Ratio) -> tuple[Ratio, Ratio]:
    if one[0].context() is other[0].context():
        return one, other
    names = tuple(sorted({*names_of(one), *names_of(other)}))
    return among(one, names), among(other, names)


def size(ratio: Ratio) -> int:
    return len(ratio[0]) + len(ratio[1])


def _checked(top: Polynomial, bottom: Polynomial) -> Ratio:
    if len(top) + len(bottom) > MOST_TERMS:
        raise too_long()
    return top, bottom


def too_long() -> TooLargeError:
    return TooLargeError(
        f"The formula would have over {MOST_TERMS:,} terms, or a power above {MOST_POWER:,}, which "
        "are the limits. Use fewer unknowns, or a smaller game."
    )


def _cancelled(top: Polynomial, bottom: Polynomial) -> Ratio:
    if bottom.is_one() or (common := top.gcd(bottom)).is_one():
        return top, bottom
    return top / common, bottom / common


def add(one: Ratio, other: Ratio) -> Ratio:
    """Only what the bottoms share can cancel (Knuth, section 4.5.1)."""
    (a, b), (c, d) = one, other
    if b == d:
        return _checked(*_cancelled(a + c, b))
    common = b.gcd(d)
    if common.is_one():
        return _checked(a * d + c * b, b * d)
    b, d = b / common, d / common
    top, left = _cancelled(a * d + c * b, common)
    return _checked(top, b * d * left)


def negative(ratio: Ratio) -> Ratio:
    return -ratio[0], ratio[1]


def multiply(one: Ratio, other: Ratio) -> Ratio:
    (a, d), (c, b) = _cancelled(one[0], other[1]), _cancelled(other[0], one[1])
    return _checked(a * c, b * d)


def inverse(ratio: Ratio) -> Ratio:
    top, bottom = ratio
    if top.is_zero():
        raise ZeroDivisionError("That divides by a formula which is 0.")
    return bottom / (leading := top.leading_coefficient()), top / leading


def power(ratio: Ratio, exponent: int) -> Ratio:
    degree = exponent * max(1, *(int(each.total_degree()) for each in ratio))
    used = sum(any(degrees) for degrees in zip(*(each.degrees() for each in ratio), strict=True))
    if degree > MOST_POWER or (size(ratio) > 2 and degree**used > 20 * MOST_TERMS):
        raise too_long()
    return _checked(ratio[0] ** exponent, ratio[1] ** exponent)


def substituted(ratio: Ratio, values: Mapping[str, Ratio]) -> Ratio:
    """The values are polynomials. A ``ZeroDivisionError`` says that they make the bottom 0."""
    own = {name: values.get(name) or variable(name) for name in names_of(ratio)}
    names = tuple(sorted({name for each in own.values() for name in names_of(each)}))
    parts = [among(each, names)[0] for each in own.values()]
    one = constant(1, names)[0]
    top, bottom = (each.compose(*parts, ctx=one.context()) for each in ratio)
    return multiply((top, one), inverse((bottom, one)))


def value_at(ratio: Ratio, values: Mapping[str, Fraction]) -> Fraction:
    point = [fmpq(values[name].numerator, values[name].denominator) for name in names_of(ratio)]
    return fraction(ratio[0](*point) / ratio[1](*point))


def fraction(value: Any) -> Fraction:
    return Fraction(int(value.p), int(value.q))


def as_constant(ratio: Ratio) -> Fraction | None:
    top, bottom = ratio
    if not (top.is_constant() and bottom.is_one()):
        return None
    return fraction(top.leading_coefficient()) if top else Fraction(0)


def terms(polynomial: Polynomial) -> list[tuple[tuple[int, ...], Fraction]]:
    """Return each term's powers and coefficient, from the lowest degree up."""
    found = ((tuple(map(int, powers)), fraction(size)) for powers, size in polynomial.terms())
    return sorted(found, key=lambda term: (sum(term[0]), [-power for power in term[0]]))


def from_terms(names: tuple[str, ...], *parts: list[tuple[tuple[int, ...], Fraction]]) -> Ratio:
    ring = fmpq_mpoly_ctx.get(names, "lex")
    top, bottom = (ring.from_dict({p: fmpq(*c.as_integer_ratio()) for p, c in t}) for t in parts)
    return top, bottom
