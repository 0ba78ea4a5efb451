"""Read a language's catalogue, and give the part of it that a page needs."""

import gettext
import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Self, TypedDict

from tableodds.errors import unknown_name
from tableodds.words import said_in, texts_in

HERE = Path(__file__).parent
GENDER, GENDERS, PARAGRAPH = "gender", ("masculine", "feminine", "neuter"), "text"
OWN = "own words"  # the home of a teacher's translations
# A lesson's games.py is played at the room's tables too.
_OF_A_LESSON = re.compile(r"course/(?!pages/)(\w+)/(?!games\.py)|course/pages/([\w-]+)")
Words = dict[str, str | list[str]]  # a list has the plural forms


class Part(TypedDict):
    """What ``core/words.ts`` reads."""

    plurals: list[int]
    genders: dict[str, int]
    words: Words


@dataclass(frozen=True)
class Catalogue:
    """``homes`` has the lessons and pages that use a message. With none, any page may."""

    code: str
    name: str  # in the language itself
    plurals: list[int]
    genders: dict[str, int]
    words: Words
    paragraphs: dict[str, str]  # in Markdown
    homes: dict[str, set[str]]

    def with_own(self, lessons: Iterable[Mapping[str, Mapping[str, str]]]) -> Self:
        """Add teachers' translations of their lessons, which they have by language."""
        own = {text: each for of in lessons for text, each in of.get(self.code, {}).items()}
        homes = {text: {OWN} for text in own}
        return replace(
            self, words=self.words | own, paragraphs=self.paragraphs | own, homes=self.homes | homes
        )

    def text(self, markdown: str) -> str:
        return re.sub(r"(?s)\S.*?(?=\s*\n\n|\s*\Z)", lambda it: self._paragraph(it[0]), markdown)

    def _paragraph(self, english: str) -> str:
        if heading := re.fullmatch(r"(#+ )(.+)", english):
            return heading[1] + str(self.words.get(heading[2], heading[2]))
        return self.paragraphs.get(english, english)

    def part(self, lessons: Collection[str] | None = ()) -> Part:
        """Return what every page needs, with what these lessons need, or with everything."""
        words = self.words if lessons is None else self._with_homes(False) | self.words_of(lessons)
        return {"plurals": self.plurals, "genders": self.genders, "words": words}

    def _with_homes(self, has_any: bool) -> Words:
        return {text: own for text, own in self.words.items() if bool(self.homes[text]) == has_any}

    def words_of(self, lessons: Collection[str] | None) -> Words:
        """Return what only these lessons need, or what any does."""
        used = self._with_homes(True).items()
        return {t: own for t, own in used if lessons is None or self.homes[t] & {*lessons}}

    def words_in(self, *shown: object) -> Words:
        """Return the lessons' words for just what is shown, since the rest give answers away."""
        parts = (part for made in said_in(*shown).values() for part in made.values())
        texts = {form for text in (*texts_in(shown), *parts) for form in (text, str.strip(text))}
        texts |= {text[:1].lower() + text[1:] for text in texts}
        return {text: self.words[text] for text in texts if self.homes.get(text)}


def as_file(data: Mapping[str, object]) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


@cache
def codes() -> list[str]:
    return sorted(path.stem for path in HERE.glob("*.po"))


def catalogues() -> list[Catalogue]:
    return [*map(catalogue, codes())]


def language_names() -> dict[str, str]:
    return {"en": "English"} | {each.code: each.name for each in catalogues()}


@cache
def catalogue(code: str) -> Catalogue:
    """A message that is missing, or marked as out of date, is left out, and so shows in English."""
    from babel.messages.pofile import read_po

    if code not in codes():
        raise unknown_name(code, "a language that tableodds has", codes())
    with (HERE / f"{code}.po").open("rb") as file:
        read = read_po(file, locale=code)
    form = gettext.c2py(read.plural_expr)
    name = read.locale.get_display_name() if read.locale else code
    made = Catalogue(code, str(name).capitalize(), [*map(form, range(200))], {}, {}, {}, {})
    for message in read:
        english = message.id if isinstance(message.id, str) else message.id[0]
        own = list(message.string or ()) if message.pluralizable else str(message.string)
        if not (english and own and all(own)) or message.fuzzy:
            continue
        if message.context == GENDER:
            made.genders[english.lower()] = GENDERS.index(str(own)) if own in GENDERS else 0
        elif message.context == PARAGRAPH:
            made.paragraphs[english] = str(own)
        else:
            homes = [_OF_A_LESSON.search(place) for place, _ in message.locations]
            made.homes[english] = {m[1] or m[2] for m in homes if m} if all(homes) else set()
            made.words[english] = own
    return made
