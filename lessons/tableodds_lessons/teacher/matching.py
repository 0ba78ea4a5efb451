"""Match the names that students typed to a class list, and never guess between two."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tableodds.display.numbers import either
from tableodds_lessons.teacher.class_lists import Member
from tableodds_lessons.work.names import Words, name_key, spellings

MOST_OFFERED, MOST_COMPARED = 3, 20_000


class Match(NamedTuple):
    typed: str
    fits: tuple[Member, ...]

    @property
    def member(self) -> Member | None:
        return self.fits[0] if len(self.fits) == 1 else None

    @property
    def name(self) -> str:
        return self.member.name if self.member else self.typed


class Matcher:
    def __init__(self, members: Sequence[Member]) -> None:
        self.members = members
        self._by_word: defaultdict[str, list[tuple[Words, int]]] = defaultdict(list)
        for place, member in enumerate(members):
            for name in filter(None, (member.name, member.also_called)):
                for words in spellings(name):
                    for word in words:
                        self._by_word[word].append((words, place))
        self._fits = cache(self._find)

    def matches(self, names: Sequence[str]) -> list[Match]:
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
        return list({match.member or match.typed: match for match in found}.values())

    def _find(self, typed: str) -> tuple[Member, ...]:
        """Return who has just that name, or else such a name, or else a name with it in."""
        within, same = set[int](), set[int]()
        for words in spellings(typed):
            for theirs, place in min((self._by_word.get(word, []) for word in words), key=len):
                within |= {place} if words <= theirs else set()
                same |= {place} if words == theirs else set()
        exact = {place for place in same if _plain(self.members[place].name) == _plain(typed)}
        return tuple(self.members[place] for place in sorted(exact or same or within))


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def offers(unmatched: Iterable[Match], missing: Sequence[Member]) -> list[str]:
    """Return a sentence for each name that fits several students, or is near a missing one's."""
    sentences = []
    for count, (typed, fits) in enumerate(dict.fromkeys(unmatched)):
        if fits:
            names = either(
                [*map(_told_apart, fits[:MOST_OFFERED]), *["others"] * (len(fits) > MOST_OFFERED)]
            )
            sentences.append(f"“{typed}” could be {names}, so it is matched to nobody.")
        elif count * len(missing) < MOST_COMPARED and (near := _near(typed, missing)):
            sentences.append(f"“{typed}” is not matched. Is it {either(near)}?")
    return sentences


def _told_apart(member: Member) -> str:
    first = next(filter(None, member.identifiers.values()), "")
    return f"{member.name} ({first})" if first else member.name


def _near(typed: str, members: Sequence[Member]) -> list[str]:
    """Return the names that are spelt much alike, as a whole or in one of their words."""
    owners = defaultdict(list)
    for member in members:
        key = name_key(member.name)
        for part in {" ".join(key), *key}:
            owners[part].append(member.name)
    key = name_key(typed)
    for parts in [" ".join(key)], [word for word in key if len(word) > 2]:
        if close := [c for part in parts for c in get_close_matches(part, owners, cutoff=0.75)]:
            return list(dict.fromkeys(name for c in close for name in owners[c]))[:MOST_OFFERED]
    return []
