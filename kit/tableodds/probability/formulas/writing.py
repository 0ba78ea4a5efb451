"""Write a ratio of polynomials as people do: in factors, with whole numbers, and 1 - p."""

import math
from fractions import Fraction
from typing import Any

from tableodds.display import maths
from tableodds.display.maths import Maths
from tableodds.first_use import optional
from tableodds.probability.formulas import ratios
from tableodds.probability.formulas.ratios import Polynomial, Ratio

MOST_FACTORED = 300  # terms
Terms = list[tuple[tuple[int, ...], Fraction]]
Factors = list[tuple[Terms, int]]


def _factored(polynomial: Polynomial) -> tuple[Fraction, Factors]:
    """Each factor has whole coefficients, of which the lowest is positive."""
    scale, found = Fraction(1), [(polynomial, 1)]
    if len(polynomial) <= MOST_FACTORED:
        unit, found = polynomial.factor()
        scale = ratios.fraction(unit)
    factors: Factors = []
    for factor, exponent in found:
        powers, sizes = zip(*ratios.terms(factor), strict=True)
        common = Fraction(
            math.gcd(*(each.numerator for each in sizes)),
            math.lcm(*(each.denominator for each in sizes)),
        )
        common = common if sizes[0] > 0 else -common
        scale *= common ** int(exponent)
        factors.append(([*zip(powers, (n / common for n in sizes), strict=True)], int(exponent)))
    return scale, sorted(factors, key=lambda each: (len(each[0]), sum(each[0][-1][0])))


def _sum(terms: Terms, names: tuple[str, ...]) -> Maths:
    def term(powers: tuple[int, ...], size: Fraction) -> Maths:
        letters = [maths.power(maths.letter(n), p) for n, p in zip(names, powers, strict=True) if p]
        return maths.product(letters if size == 1 else [maths.number(size), *letters])

    return maths.signed((size < 0, term(powers, abs(size))) for powers, size in terms)


def _parts(polynomial: Polynomial, names: tuple[str, ...]) -> tuple[Fraction, list[Maths]]:
    scale, factors = _factored(polynomial)
    letters = [each for each in factors if len(each[0]) == 1]
    if len(polynomial) < sum(len(terms) for terms, _ in factors[len(letters) :]):
        # Nobody writes 1 - p^6 in its four factors.
        rest = (
            ratios.terms(polynomial / polynomial.term_content())
            if letters
            else ratios.terms(polynomial)
        )
        factors = [*letters, ([(powers, size / scale) for powers, size in rest], 1)]
    sums = ((_sum(terms, names), exponent) for terms, exponent in factors)
    return scale, [
        each if exponent == 1 else maths.power(each, exponent) for each, exponent in sums
    ]


def written(ratio: Ratio) -> Maths:
    if (value := ratios.as_constant(ratio)) is not None:
        return maths.number(value)
    (above, top), (below, bottom) = (_parts(each, ratios.names_of(ratio)) for each in ratio)
    scale = above / below
    for size, factors in (abs(scale.numerator), top), (scale.denominator, bottom):
        if size > 1:
            factors.insert(0, maths.number(size))
    whole = maths.over(maths.product(top), maths.product(bottom)) if bottom else maths.product(top)
    return maths.signed([(scale < 0, whole)])


def summary(ratio: Ratio) -> str:
    """Return what stands for a formula that is too long to read."""
    top, bottom = (int(each.total_degree()) for each in ratio)
    what = f"a ratio of degree {top} over {bottom}" if bottom else f"a polynomial of degree {top}"
    return f"{what} in {', '.join(ratios.names_of(ratio))}, with {ratios.size(ratio):,} terms"


def for_sympy(ratio: Ratio) -> Any:
    sympy = optional("sympy")
    symbols = [sympy.Symbol(name) for name in ratios.names_of(ratio)]
    top, bottom = (
        sympy.Poly.from_dict({p: sympy.Rational(c) for p, c in ratios.terms(each)}, *symbols)
        for each in ratio
    )
    return top.as_expr() / bottom.as_expr()
