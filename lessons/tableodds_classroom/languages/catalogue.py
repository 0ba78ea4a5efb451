"""Read a language's catalogue, and give the part of it that a page needs."""

import gettext
import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tableodds.errors import unknown_name

HERE = Path(__file__).parent
GENDER, GENDERS = "gender", ("masculine", "feminine", "neuter")
_OF_A_LESSON = re.compile(r"course/(?!pages/)(\w+)/(?!note)|course/pages/([\w-]+)")
Wording = str | list[str]  # a list has the plural forms


@dataclass(frozen=True)
class Catalogue:
    """``homes`` has the lessons and pages that use a message. With none, any page may."""

    code: str
    name: str  # in the language itself
    plurals: list[int]
    genders: dict[str, int]
    words: dict[str, Wording]
    cells: dict[str, str]  # the Markdown of the notebooks
    homes: dict[str, set[str]]

    def text(self, english: str) -> str:
        found = self.cells.get(english.strip()) or self.words.get(english)
        return found if isinstance(found, str) else english

    def headings(self) -> Iterator[tuple[str, str]]:
        """A step's title is also shown apart from its text."""
        for pair in self.cells.items():
            english, own = (re.match(r"##? (.+)", each) for each in pair)
            if english and own:
                yield english[1], own[1]

    def shared(self) -> bytes:
        """Return what every page needs, as ``core/words.ts`` reads it."""
        firsts = {cell.partition("\n")[0] for cell in self.cells if cell.startswith("# ")}
        titles = {english: own for english, own in self.headings() if f"# {english}" in firsts}
        words = {text: own for text, own in self.words.items() if not self.homes[text]}
        return as_file({"plurals": self.plurals, "genders": self.genders, "words": titles | words})

    def words_of(self, lessons: Collection[str] | None) -> dict[str, Wording]:
        """Return what only these lessons need, or what any does."""
        homes = ((text, self.homes[text]) for text in self.words)
        used = (t for t, own in homes if own and (lessons is None or not own.isdisjoint(lessons)))
        return {text: self.words[text] for text in used}


def as_file(data: Mapping[str, object]) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def codes() -> list[str]:
    return sorted(path.stem for path in HERE.glob("*.po"))


@cache
def catalogue(code: str) -> Catalogue:
    """A message that is missing, or marked as out of date, is left out, and so shows in English."""
    from babel.messages.pofile import read_po

    if code not in codes():
        raise unknown_name(code, "a language that tableodds has", ["en", *codes()])
    with (HERE / f"{code}.po").open("rb") as file:
        read = read_po(file, locale=code)
    form = gettext.c2py(read.plural_expr)
    name = read.locale.get_display_name() if read.locale else code
    made = Catalogue(code, str(name).capitalize(), [*map(form, range(200))], {}, {}, {}, {})
    for message in read:
        english = message.id if isinstance(message.id, str) else message.id[0]
        own: Wording = list(message.string or ()) if message.pluralizable else str(message.string)
        if not (english and own and all(own)) or message.fuzzy:
            continue
        places = [place for place, _ in message.locations]
        homes = [_OF_A_LESSON.search(place) for place in places]
        made.homes[english] = {m[1] or m[2] for m in homes if m} if all(homes) else set()
        if message.context == GENDER:
            made.genders[english.lower()] = GENDERS.index(str(own))
        elif all(place.endswith(".ipynb") for place in places) and message.context == "text":
            made.cells[english] = str(own)
        else:
            made.words[english] = own
    return made
