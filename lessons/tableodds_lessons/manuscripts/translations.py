"""A teacher's translations, as a catalogue has its messages."""

import re
from collections.abc import Iterator

from tableodds_lessons.manuscripts.manuscript import Draft, DraftStep, Translation

BLANK = re.compile(r"\[\[([^\[\]]*)\]\]")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)+")


def _formula(blank: str) -> str:
    return "".join(blank.casefold().split())


def blanks_in(text: str) -> dict[str, str]:
    """Return the name that each formula has in the text's wording."""
    return {
        each: f"_{n}" for n, each in enumerate(dict.fromkeys(map(_formula, BLANK.findall(text))))
    }


def wording_of(text: str, original: str = "") -> str:
    """Return a text with named blanks.

    >>> wording_of("[[b]] de [[a + b]]", original="Of [[a+b]], [[b]]")
    '{_1} de {_0}'
    """
    names = blanks_in(original or text)
    return BLANK.sub(lambda found: f"{{{names[_formula(found[1])]}}}", text.strip())


def fits(translation: Translation) -> bool:
    return blanks_in(translation.text).keys() == blanks_in(translation.of).keys()


def _own(translation: Translation) -> str:
    """A page rewrites numbers for its reader's region, so it needs them as the original has them.

    >>> _own(Translation("", "1,500 beads, and 0.125", "0,125 y 1.500 cuentas"))
    '0.125 y 1,500 cuentas'
    """
    theirs = _NUMBER.findall(translation.of)
    swapped = {it.translate(str.maketrans(".,", ",.")): it for it in theirs}
    swapped |= {it: it for it in theirs}
    return _NUMBER.sub(lambda found: swapped.get(found[0], found[0]), translation.text)


def translations_in(step: DraftStep) -> Iterator[tuple[str, Translation]]:
    for holder in step.translations, *(block.translations for block in step.blocks):
        yield from (
            (code, it) for code, listed in holder.items() for it in listed if it.text.strip()
        )


def messages_of(draft: Draft) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for step in (each for each in draft.steps if not each.is_hidden):
        for code, each in (pair for pair in translations_in(step) if fits(pair[1])):
            found.setdefault(code, {})[wording_of(each.of)] = wording_of(_own(each), each.of)
    return found
