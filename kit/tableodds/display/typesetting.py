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
# What Python makes of \frac, \times and their kin, in a string that does not begin with r.
_EATEN = (
    r"\f(?=rac|orall)|\t(?=imes|ext|heta|frac|ilde|au\b|o\b)|\n(?=eq\b|e\b|ot|u\b)|\r(?=ight|ho\b)"
    r"|[\a\x08\v](?=[a-z])"
)
_MEANT = dict(zip("\a\b\f\n\r\t\v", "abfnrtv", strict=True))
FORMULA = (
    r"\$\$(?:(?!\n *\n)[^$\\]|\\[\s\S])+\$\$"
    # A price stays text: one whose sign follows its digits, or that goes on in words...
    r"|(?<!\d)\$(?![ \xa0]|\d[^$\\\n]* [A-Za-z]{2})"
    # ...or whose next sign begins another.
    r"(?:[^$\\\n]|\\.|\n(?=eq\b|e\b|ot|u\b))+(?<![\s(-])\$(?!\.?\d)"
)
SPECIAL = re.compile(rf"(\\\$|{FORMULA})")
# A macro could swell without end, and the rest could make a link or restyle the page.
_REFUSED = re.compile(r"\\(def|newcommand|newenvironment|DeclareMathOperator|href|style|class)\b")
_REWRITTEN = {
    r"(?<!\\)%": r"\\%",  # which would begin a comment
    r"\{aligned\}": "{align*}",
}
_TEXT_OR_THOUSANDS = re.compile(r"(\\text\w*\{[^}]*\})|(?<=\d),(?=\d{3}\b)")
_KEPT = (
    "accent accentunder columnalign display displaystyle fence form largeop linethickness lspace "
    "mathcolor mathvariant maxsize minsize movablelimits rspace scriptlevel stretchy width"
)
_PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3, "mover": 2, "munder": 2}
_PRIMES = "\u2032\u2033\u2034"
_SCROLLS = "max-width:100%;overflow:auto hidden;padding:.1em"
_BOXED = "border:1px solid;padding:.15em"
_STRUCK = (
    "background:linear-gradient(to top left,#0000 46%,currentColor 48% 52%,#0000 54%);"
    "print-color-adjust:exact"
)


def on_one_line(formula: str) -> str:
    """Return it as it was meant, with nothing that Markdown would take for a table or a list."""
    meant = re.sub(_EATEN, lambda found: "\\" + _MEANT[found[0]], formula)
    return re.sub(r"(?<!\\)\|", r"\\vert{}", " ".join(meant.split()))


def _text(element: "Element") -> str:
    text = unescape(element.text or "")
    if element.tag == "mi" and (text == "&" or (text.startswith("\\") and text[1:])):
        raise InputError(f"{text} is not known here.")
    return re.sub(r"\\([%$&#_])", r"\1", text)


def _markup(element: "Element") -> Markup:
    """The library's own writer lets a formula's text through as markup."""
    if len(element) != _PARTS.get(element.tag, len(element)):
        raise InputError("A part of it is missing.")
    kept = {name: unescape(value) for name, value in element.items() if name in _KEPT.split()}
    parts = [*map(_markup, element)]
    if element.tag == "menclose":  # which Chromium does not draw
        return tag("mrow", *parts, style=_BOXED if element.get("notation") == "box" else _STRUCK)
    # Many devices have no font for maths, and would draw a prime as a speck and crowd a fraction.
    if element.tag == "msup" and not _words(element[1]).strip(_PRIMES):
        return tag("mrow", *parts)
    if element.tag == "mfrac":
        parts = [tag("mrow", each, style="padding:.12em") for each in parts]
    return tag(element.tag, _text(element), *parts, **kept)


def _words(element: "Element") -> str:
    parts, text = [*map(_words, element)], _text(element)
    if element.tag in ("mfrac", "msup") and parts[1].strip(_PRIMES):
        if element.get("linethickness") == "0":
            return " choose ".join(parts)
        sign = "/" if element.tag == "mfrac" else "^"
        return sign.join(each if each.isalnum() or not each[1:] else f"({each})" for each in parts)
    if element.tag == "msqrt":
        return f"√({''.join(parts)})"
    return f" {text} " if text and text in "=+−×<>≤≥∩∪" else text + "".join(parts)


def _read(formula: str) -> tuple[Markup, str]:
    """Return a formula, given with its dollar signs, as MathML and as plain text."""
    from latex2mathml.converter import convert_to_element

    is_apart = formula.startswith("$$")
    latex = on_one_line(formula[2:-2] if is_apart else formula[1:-1]).replace(r"\vert{}", "|")
    try:
        if len(latex) > LONGEST:
            raise InputError(f"It has over {LONGEST} letters.")
        if refused := _REFUSED.search(latex):
            raise InputError(f"{refused[0]} cannot be used here.")
        for typed, meant in _REWRITTEN.items():
            latex = re.sub(typed, meant, latex)
        latex = _TEXT_OR_THOUSANDS.sub(lambda m: m[1] or r"\text{,}", latex)  # with no gap after
        (row,) = convert_to_element(latex)
        inner, words = _markup(row), _words(row)
    except Exception as error:  # the library's errors share no base
        why = error if isinstance(error, InputError) else "Check its braces, and each ^ and _."
        raise InputError(f"The formula {brief(formula)} cannot be typeset. {why}") from None
    apart = {"display": "block", "tabindex": 0} if is_apart else {}
    # Fractions keep their full size in a line of text, or a child could not read them.
    return tag("math", inner, displaystyle="true", style=_SCROLLS, **apart), words


@lru_cache(maxsize=2000)
def _both(special: str) -> tuple[Markup, str]:
    """A formula with a fault shows as it was typed."""
    try:
        return (Markup("$"), "$") if special == r"\$" else _read(special)
    except InputError:
        return escape(special), special


def typeset(text: str) -> Markup:
    """Return text as markup, in which only its formulas are anything but text.

    >>> print(typeset("A sock costs $2 and a <pair> $3, so $2^n$"))
    A sock costs $2 and a &lt;pair&gt; $3, so <math ...<msup><mn>2</mn><mi>n</mi></msup>...</math>
    """
    parts = enumerate(SPECIAL.split(text))
    return Markup().join(_both(part)[0] if place % 2 else part for place, part in parts)


def in_words(text: str) -> str:
    r"""Return text for where there can be no markup, such as a title.

    >>> in_words(r"Is $P(A|B) = \frac{n+1}{2^n}$?")
    'Is P(A|B) = (n + 1)/(2^n)?'
    """
    return SPECIAL.sub(lambda found: _both(found[0])[1], text)


def formulas_in(*texts: str) -> Formulas:
    """Return what a view's ``Typeset`` needs in order to show these texts."""
    return {each: str(_both(each)[0]) for text in texts for each in SPECIAL.findall(text)}


def faults_in(*texts: str) -> Iterator[str]:
    for formula in (each for each in formulas_in(*texts) if each != r"\$"):
        try:
            _read(formula)
        except InputError as error:
            yield str(error)
