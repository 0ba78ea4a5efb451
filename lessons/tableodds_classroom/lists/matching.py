"""Match the names that students typed to a class list, and never guess between two."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tableodds.display.numbers import either
from tableodds.files.text import without_invisibles
from tableodds_classroom.lists.class_lists import Member
from tableodds_classroom.lists.identifiers import personal, short_form
from tableodds_lessons.work.names import Words, name_key, spellings

MOST_OFFERED, MOST_COMPARED = 3, 20_000
# How a download of submissions names each file: with Canvas's ID, or Moodle's participant.
_SENDERS = {
    "id": re.compile(r"(?:^|[/\\])[^_/\\]+_(?:late_)?(\d+)_\d+_", re.IGNORECASE),
    "identifier": re.compile(r"_(\d+)_assignsubmission_"),
}


class Match(NamedTuple):
    typed: str
    fits: tuple[Member, ...]

    @property
    def member(self) -> Member | None:
        return self.fits[0] if len(self.fits) == 1 else None

    @property
    def name(self) -> str:
        return self.member.label if self.member else self.typed


class Matcher:
    def __init__(self, members: Sequence[Member]) -> None:
        self.members = members
        self._by_word: defaultdict[str, list[tuple[Words, int]]] = defaultdict(list)
        for place, member in enumerate(members):
            for name in filter(None, (member.name, member.also_called)):
                for words in spellings(name):
                    for word in words:
                        self._by_word[word].append((words, place))
        self._by_identifier: defaultdict[str, set[int]] = defaultdict(set)
        self._by_short_form: defaultdict[str, set[int]] = defaultdict(set)  # as a room shows them
        for place, member in enumerate(members):
            for value in personal(member.identifiers).values():
                self._by_identifier[value].add(place)
                self._by_short_form[short_form(value)].add(place)
        self._fits = cache(self._find)

    def matches(self, names: Sequence[str], file: str = "") -> list[Match]:
        """Return who signed a hand-in. The form parts names at commas, even in "Otter, Oda"."""
        found = [Match(name, self._fits(name)) for name in names]
        for first, second in pairwise(found.copy()):
            both = f"{first.typed} {second.typed}"
            whole = Match(f"{first.typed}, {second.typed}", self._fits(both))
            if whole.fits and first in found and second in found:
                # If each half also fits somebody else, they may be one student or two.
                others = [[m for m in half.fits if m not in whole.fits] for half in (first, second)]
                if all(others):
                    whole = whole._replace(fits=(*whole.fits, *others[0], *others[1]))
                found[found.index(first)] = whole
                found.remove(second)
        found = [_narrowed(match, file) for match in found]
        return list({match.member or match.typed: match for match in found}.values())

    def _find(self, typed: str) -> tuple[Member, ...]:
        """An identifier beside a name, as in "Sam Elk (11)", says who of that name is meant."""
        words = re.findall(r"[^\s(),]+", _plain(typed))
        for word in words:
            name = " ".join(other for other in words if other != word)
            places = self._by_identifier.get(word, set())
            if not name and len(places) == 1 and not word.isalnum():  # an address alone
                return (self.members[min(places)],)
            if name and f"({word})" in _plain(typed):
                places = places or self._by_short_form.get(word, set())
            owners = [self.members[place] for place in places]
            if name and len(named := [m for m in owners if m in self._named(name)]) == 1:
                return (named[0],)
        return self._named(typed)

    def _named(self, typed: str) -> tuple[Member, ...]:
        """Return who has just that name, or else such a name, or else a name with it in."""
        within, same = set[int](), set[int]()
        for words in spellings(typed):
            for theirs, place in min((self._by_word.get(word, []) for word in words), key=len):
                within |= {place} if words <= theirs else set()
                same |= {place} if words == theirs else set()
        exact = {place for place in same if _plain(self.members[place].name) == _plain(typed)}
        return tuple(self.members[place] for place in sorted(exact or same or within))


def _narrowed(match: Match, file: str) -> Match:
    """Of several whom a name fits, take the one who sent the file to the school's system."""
    senders = [
        member
        for member in match.fits
        for heading, pattern in _SENDERS.items()
        if personal(member.identifiers).get(heading, "").rpartition(" ")[2] in pattern.findall(file)
    ]
    return match._replace(fits=tuple(senders)) if len(senders) == 1 else match


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", without_invisibles(name)).casefold()


def offers(unmatched: Iterable[Match], missing: Sequence[Member]) -> list[str]:
    """Return a sentence for each name that fits several students, or is near a missing one's."""
    sentences = []
    for count, (typed, fits) in enumerate(dict.fromkeys(unmatched)):
        if fits:
            labels = [member.label for member in fits[:MOST_OFFERED]]
            names = either([*labels, "others"] if len(fits) > MOST_OFFERED else labels)
            sentences.append(f"“{typed}” could be {names}, so it is matched to nobody.")
        elif count * len(missing) < MOST_COMPARED and (near := _near(typed, missing)):
            sentences.append(f"“{typed}” is not matched. Is it {either(near)}?")
    return sentences


def _near(typed: str, members: Sequence[Member]) -> list[str]:
    """Return the names that are spelt much alike, as a whole or in one of their words."""
    owners = defaultdict(list)
    for member in members:
        key = name_key(member.name)
        for part in {" ".join(key), *key}:
            owners[part].append(member.label)
    key = name_key(typed)
    for parts in [" ".join(key)], [word for word in key if len(word) > 2]:
        if close := [c for part in parts for c in get_close_matches(part, owners, cutoff=0.75)]:
            return list(dict.fromkeys(name for c in close for name in owners[c]))[:MOST_OFFERED]
    return []
