"""A term's entry as markup, and the links that open it. ``steps/terms.ts`` does the opening."""

import re
from collections.abc import Callable
from functools import cache
from unicodedata import normalize

from markupsafe import Markup

from tableodds.display.markup import tag
from tableodds.display.typesetting import Formulas
from tableodds_lessons.glossary.terms import TERMS

LINK = "#term-"  # in Markdown, a term is a link such as [outcomes](#term-outcome)
_LINKED = re.compile(rf'<a href="{LINK}([\w-]+)">(.*?)</a>')


@cache
def entry(term: str) -> Markup:
    name, meaning, example, drawing, _ = TERMS[term]
    figure = tag("figure", drawing(example), tag("figcaption", example))
    return tag("h2", name) + tag("p", meaning) + figure


def in_alphabet(named: Callable[[str], str] = str) -> list[str]:
    """``named`` gives a term's name in another language. An accent does not move a word far."""
    return sorted(TERMS, key=lambda term: normalize("NFD", named(TERMS[term].name)).casefold())


def _link(term: str, words: str) -> Markup:
    return tag("a", words, tag("template", entry(term)), href=LINK + term)


def with_entries(html: str) -> str:
    """Put into each link to a term the entry that it opens. An unknown one becomes its words."""

    def filled(found: re.Match[str]) -> str:
        return _link(found[1], Markup(found[2])) if found[1] in TERMS else found[2]

    return _LINKED.sub(filled, html)


def terms_in(text: str) -> Formulas:
    """Return what a view's ``Typeset`` needs in order to link the terms in a question."""
    patterns = ((term, each.spotted) for term, each in TERMS.items() if each.spotted)
    found = ((t, m[0]) for t, p in patterns for m in re.finditer(rf"(?<!\w)(?:{p})(?!\w)", text))
    return {words: str(_link(term, words)) for term, words in found}
