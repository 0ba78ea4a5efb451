"""Say a page again in another language, where no script may run.

``core/words.ts`` does the same in a browser, and the tests hold both to one file of cases.
"""

import re
from html import escape, unescape

from tableodds.words import SMALL, Said, capital, said_in
from tableodds_classroom.languages.catalogue import Catalogue

_BLANK = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_TEXT = re.compile(r"(?s)<(style|code|math)\b.*?</\1>|(?<=>)([^<]+)")
_CARD = re.compile(r'(data-width="(\d+)" lengthAdjust="\w+")[^>]*>([^<]+)')
# Paper has no region. A point and a thin space are read rightly in all of them.
_THOUSANDS = re.compile(r"(?<=\d)(?<!\b0),(?=\d{3}\b)")


def _form_of(language: Catalogue, english: str) -> int:
    if not (count := re.match(r"[−-]?[\d,]*\d([./]\d+)?", english)):
        return language.genders.get(re.sub("^(an?|the) ", "", english.lower()), 0)
    whole = 2 if count[1] else int(re.sub(r"\D", "", count[0]))
    return language.plurals[whole if whole < 200 else 100 + whole % 100]


def _looked_up(language: Catalogue, english: str) -> str:
    text = english.strip()
    small = text[:1].lower() + text[1:]
    if (found := language.words.get(text)) is None and small in language.words:
        found = capital(_looked_up(language, small))
    return (
        english.replace(text, found if isinstance(found, str) else found[0]) if found else english
    )


def reworded(language: Catalogue, said: Said, english: str) -> str:
    if (made := said.get(english)) is None:
        text = english.strip()
        is_inside = text != english and text in said
        own = reworded(language, said, text) if is_inside else None
        return english.replace(text, own) if own else _looked_up(language, english)
    found = language.words.get(made[""])
    if found is None and re.search(r"[^\W\d_]{2}|^[Aa] |'s", _BLANK.sub("", made[""])):
        return _looked_up(language, english)

    def filled(blank: re.Match[str]) -> str:
        if blank[1] not in made:
            return blank[0]
        if blank.string.count("`", 0, blank.start()) % 2:  # code
            return made[blank[1]]
        if blank[2] is None:
            return reworded(language, said, made[blank[1]])
        return (blank[2].split("|") * 6)[_form_of(language, made[blank[1]])]

    chosen = found[_form_of(language, made.get("count", ""))] if type(found) is list else found
    own = _BLANK.sub(filled, str(chosen or made[""]))
    own = own.strip() if english == english.strip() else own
    if SMALL in made and english[:1].islower():
        return own[:1].lower() + own[1:]
    return re.sub(r"^[¿¡]?.", lambda it: it[0].upper(), own) if english[:1].isupper() else own


def _squeezed(label: re.Match[str]) -> str:
    fitted = f' textLength="{label[2]}"' if len(label[3]) > 7 else ""
    return f"{label[1]}{fitted}>{label[3]}"


def in_language(page: str, language: Catalogue) -> str:
    """The page must be newly made, since sentences are remembered only for a while."""
    said = said_in(page)

    def own(found: re.Match[str]) -> str:
        if found[1]:
            return found[0]
        return escape(_THOUSANDS.sub("\u202f", reworded(language, said, unescape(found[2]))), False)

    return _CARD.sub(_squeezed, _TEXT.sub(own, page)).replace(
        '<html lang="en"', f'<html lang="{language.code}"', 1
    )
