"""Results as pandas objects, as SVG files and as LaTeX."""

import math
import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from tableodds.display.numbers import Number, decimal_text, fraction_text, label_text
from tableodds.errors import InputError, NoAnswerError, brief
from tableodds.first_use import optional

_LATEX_SIGNS = {sign: f"\\{sign}" for sign in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "≈": r"$\approx$",
    "×": r"$\times$",
}


def labels_for_pandas(labels: Iterable[Hashable], name: str) -> Any:
    """A tuple is one label, and not a row of several."""
    return optional("pandas").Index(list(labels), name=name, tupleize_cols=False)


def as_float(value: Number) -> float:
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def series_of(values: Mapping[Any, Number], label: str, name: str, exact: bool) -> Any:
    entries = [value if exact else as_float(value) for value in values.values()]
    index, kind = labels_for_pandas(values, label), object if exact else float
    return optional("pandas").Series(entries, index=index, name=name, dtype=kind)


def svg_in(html: str) -> bytes:
    """Return a display's first drawing as a file of its own, which needs no page's styles."""
    if not (found := re.search(r"<svg .*?</svg>", html, re.DOTALL)):
        raise NoAnswerError(
            "This result shows no chart, or is too large for one. Where it has .plot(), use "
            '.plot().figure.savefig("chart.svg").'
        )

    def fixed(element: re.Match[str]) -> str:
        plain = re.sub(r"var\(--[\w-]+, (?:var\(--[\w-]+, )?(#\w+)\)+", r"\1", element[0])
        return plain.replace("currentColor", "#222").replace(":inherit", ":sans-serif")

    drawing = re.sub(r"<[^>]+>", fixed, found[0])
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", "", drawing).encode(errors="replace")


def latex(value: object) -> str:
    r"""Return a number, or a result that has ``to_latex``, as LaTeX, for use in maths mode.

    It needs amsmath. A fraction keeps all its digits.

    >>> print(latex(Fraction(-8, 3)))
    -\frac{8}{3}
    """
    if isinstance(value, Rational):
        top, _, bottom = fraction_text(
            abs(Fraction(int(value.numerator), int(value.denominator)))
        ).partition("/")
        size = rf"\frac{{{top}}}{{{bottom}}}" if bottom else top
        return f"-{size}" if value < 0 else size
    if isinstance(value, Real) and not math.isnan(number := float(value)):
        if math.isinf(number):
            return r"-\infty" if number < 0 else r"\infty"
        return re.sub(r"e\+?(-?\d+)", r" \\times 10^{\1}", decimal_text(number, 12))
    if hasattr(value, "to_latex"):
        return str(value.to_latex())
    raise InputError(
        f"Give a number, a formula, a chain, a distribution or a table, not {brief(value)}."
    )


def latex_name(label: Hashable) -> str:
    if isinstance(label, Rational) and not isinstance(label, bool):
        return latex(label)
    return (
        rf"\text{{{''.join(_LATEX_SIGNS.get(c, c) for c in ' '.join(label_text(label).split()))}}}"
    )


def latex_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    body = " \\\\[4pt]\n".join(" & ".join(row) for row in rows)
    columns = f"c|{'c' * (len(header) - 1)}"
    return (
        f"\\begin{{array}}{{{columns}}}\n{' & '.join(header)} \\\\ \\hline\n{body}\n\\end{{array}}"
    )
