"""A piece of maths in three forms at once: plain text, LaTeX and MathML."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from tableodds.display.exports import latex_name
from tableodds.display.markup import tag
from tableodds.display.numbers import fraction_text

_SIGNS = {"-": ("-", "−"), "×": (r"\times", "×"), "≈": (r"\approx", "≈")}


class Maths(NamedTuple):
    text: str
    latex: str
    mathml: Markup
    is_a_sum: bool = False  # so that it needs brackets as a factor

    def html(self) -> Markup:
        """A long line scrolls by itself, by keyboard too."""
        style = "overflow:auto hidden;padding:.25em .1em;max-width:100%;font-size:1.15em"
        line = tag("math", self.mathml, displaystyle="true")
        return tag("div", line, style=style, tabindex=0)


def number(value: Fraction | int) -> Maths:
    if value < 0:
        return signed([(True, number(-value))])
    if value.denominator > 1:
        return over(number(value.numerator), number(value.denominator))
    digits = fraction_text(value)
    return Maths(digits, digits, tag("mn", digits))


def letter(name: str) -> Maths:
    latex = name if len(name) == 1 and name.isascii() else latex_name(name)
    return Maths(name, latex, tag("mi", name))


def words(text: str, *, is_apart: bool = False) -> Maths:
    gap = "\u00a0" * is_apart
    return Maths(text, r"\ " * is_apart + latex_name(text), tag("mtext", gap + text))


def sign(text: str) -> Maths:
    latex, shown = _SIGNS.get(text, (text, text))
    return Maths(text, latex, tag("mo", shown))


def row(parts: Iterable[Maths], gap: str = " ") -> Maths:
    texts, latexes, mathmls, _ = zip(*parts, strict=True)
    return Maths(gap.join(texts), " ".join(latexes), tag("mrow", *mathmls))


def bracketed(inner: Maths) -> Maths:
    stretchy = "true" if "<mfrac>" in inner.mathml else "false"
    left, right = (tag("mo", each, stretchy=stretchy) for each in "()")
    mathml = tag("mrow", left, inner.mathml, right)
    return Maths(f"({inner.text})", rf"\left({inner.latex}\right)", mathml)


def power(base: Maths, exponent: int) -> Maths:
    base = bracketed(base) if base.is_a_sum else base
    if exponent == 1:
        return base
    mathml = tag("msup", base.mathml, tag("mn", exponent))
    return Maths(f"{base.text}^{exponent}", f"{base.latex}^{{{exponent}}}", mathml)


def product(factors: list[Maths]) -> Maths:
    """
    >>> product([number(3), letter("p"), signed([(False, number(1)), (True, letter("q"))])]).text
    '3 p (1 - q)'
    """
    if len(factors) <= 1:
        return factors[0] if factors else number(1)
    texts, latexes, mathmls, _ = zip(*(power(each, 1) for each in factors), strict=True)
    texts = tuple(t if "/" not in t or t.replace("/", "").isdigit() else f"({t})" for t in texts)
    thin = tag("mspace", width=".15em")
    return Maths(" ".join(texts), r"\,".join(latexes), tag("mrow", thin.join(mathmls)))


def over(top: Maths, bottom: Maths) -> Maths:
    above = f"({top.text})" if top.is_a_sum else top.text
    is_one_piece = " " not in bottom.text or _is_in_brackets(bottom.text)
    below = bottom.text if is_one_piece else f"({bottom.text})"
    slash = " / " if " " in above + below else "/"
    latex = rf"\frac{{{top.latex}}}{{{bottom.latex}}}"
    return Maths(above + slash + below, latex, tag("mfrac", top.mathml, bottom.mathml))


def _is_in_brackets(text: str) -> bool:
    return text.startswith("(") and text.count("(") == 1 and " " not in text.partition(")")[2]


def signed(terms: Iterable[tuple[bool, Maths]]) -> Maths:
    """Return a sum. Each term comes with whether it is taken away."""
    parts: list[Maths] = []
    for is_negative, term in terms:
        term = bracketed(term) if is_negative and term.is_a_sum else term
        if parts:
            parts += [sign("-" if is_negative else "+"), term]
        else:
            parts.append(
                row([sign("-"), term], "")._replace(is_a_sum=True) if is_negative else term
            )
    if len(parts) <= 1:
        return parts[0] if parts else number(0)
    return row(parts)._replace(is_a_sum=True)
