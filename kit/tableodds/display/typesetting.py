"""Find the formulas in an author's text, and turn their LaTeX into MathML."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import unescape
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from tableodds.display.markup import tag
from tableodds.errors import InputError, brief

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

Formulas = dict[str, str]  # markup, by the text that stands for it
LONGEST = 500
# Pandoc's rule, by which prices stay text: no space just inside the signs, and no digit after.
FORMULA = r"\$\$(?:[^$\\]|\\[\s\S])+\$\$|\$(?!\s)(?:[^$\\\n]|\\.)+(?<!\s)\$(?!\d)"
SPECIAL = re.compile(rf"(\\\$|{FORMULA})")
# A macro could swell without end, and the rest could make a link or restyle the page.
_REFUSED = re.compile(r"\\(def|newcommand|newenvironment|DeclareMathOperator|href|style|class)\b")
_KEPT = (
    "accent accentunder columnalign display displaystyle fence form largeop linethickness lspace "
    "mathcolor mathvariant maxsize minsize movablelimits rspace scriptlevel stretchy width"
)
_SCROLLS = "max-width:100%;overflow:auto hidden;padding:.1em"
_PRIMES = "\u2032\u2033\u2034"
_PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3, "mover": 2, "munder": 2}


def _markup(element: "Element") -> Markup:
    """The library's own writer lets a formula's text through as markup."""
    text = unescape(element.text or "")
    if element.tag == "mi" and text.startswith("\\") and text[1:]:
        raise InputError(f"{text} is no command of LaTeX.")
    if len(element) != _PARTS.get(element.tag, len(element)):
        raise InputError("A part of it is missing.")
    kept = {name: unescape(value) for name, value in element.items() if name in _KEPT.split()}
    parts = [*map(_markup, element)]
    # Many devices have no font for maths, and would draw a prime as a speck and crowd a fraction.
    if element.tag == "msup" and set(unescape("".join(element[1].itertext()))) <= set(_PRIMES):
        return tag("mrow", *parts)
    if element.tag == "mfrac":
        parts = [tag("mrow", each, style="padding:.12em") for each in parts]
    return tag(element.tag, text, *parts, **kept)


def mathml(formula: str) -> Markup:
    r"""Return a formula, given with its dollar signs, or say what is wrong with it.

    >>> print(mathml("$2^n$"))
    <math displaystyle="true" ...><mrow><msup><mn>2</mn><mi>n</mi></msup></mrow></math>
    """
    from latex2mathml.converter import convert_to_element

    is_apart = formula.startswith("$$")
    latex = formula[2:-2] if is_apart else formula[1:-1]
    try:
        if len(latex) > LONGEST:
            raise InputError(f"It has over {LONGEST} letters.")
        if refused := _REFUSED.search(latex):
            raise InputError(f"{refused[0]} cannot be used here.")
        # To LaTeX a % begins a comment, and nobody who writes of chances means that.
        (row,) = convert_to_element(re.sub(r"(?<!\\)%", r"\\%", latex))
        inner = _markup(row)
    except Exception as error:  # the library's errors share no base
        why = error if isinstance(error, InputError) else "Check its braces, and each ^ and _."
        raise InputError(f"The formula {brief(formula)} cannot be typeset. {why}") from None
    apart = {"display": "block"} if is_apart else {}
    # Fractions keep their full size in a line of text, or a child could not read them.
    return tag("math", inner, displaystyle="true", style=_SCROLLS, **apart)


@lru_cache(maxsize=2000)
def shown(special: str) -> Markup:
    """A formula with a fault shows as it was typed."""
    try:
        return Markup("$") if special == r"\$" else mathml(special)
    except InputError:
        return escape(special)


def typeset(text: str) -> Markup:
    """Return text as markup, in which only its formulas are anything but text.

    >>> print(typeset("A sock costs $2 and a <pair> $3."))
    A sock costs $2 and a &lt;pair&gt; $3.
    """
    parts = enumerate(SPECIAL.split(text))
    return Markup().join(shown(part) if place % 2 else part for place, part in parts)


def formulas_in(*texts: str) -> Formulas:
    """Return what a view's ``Typeset`` needs in order to show these texts."""
    return {each: str(shown(each)) for text in texts for each in SPECIAL.findall(text)}


def faults_in(*texts: str) -> Iterator[str]:
    for formula in (each for each in formulas_in(*texts) if each != r"\$"):
        try:
            mathml(formula)
        except InputError as error:
            yield str(error)
