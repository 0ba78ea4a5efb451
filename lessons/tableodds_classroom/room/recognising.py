"""Tell which students of a class list are in the class already: by identifier, then by name."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from tableodds_classroom.lists.class_lists import Member, told_apart
from tableodds_classroom.lists.identifiers import agreements, lasting, personal, short_form
from tableodds_classroom.room.roster import Pupil
from tableodds_lessons.work.names import as_spelt, differ_in_accents, name_key

SURE_LENGTH = 5  # a shorter number may be a place in the register, and given out again


def recognise(members: Sequence[Member], pupils: Sequence[Pupil]) -> dict[int, Pupil]:
    """Return the pupil that each member is, by the member's place, for those who are here."""
    return _Lists(members, pupils).pairs()


def clashing_headings(members: Sequence[Member], pupils: Sequence[Pupil]) -> set[str]:
    """Return those under which the class has numbers already, and this list has others."""
    lists, clashing = _Lists(members, pupils), set()
    known = lists.pairs()
    held = {pupil: personal(pupil.member.identifiers) for pupil in pupils}
    for place, member in enumerate(members):
        for heading, number in personal(member.identifiers).items():
            # Of those who have a number there, the student alone may have this one, and must.
            if heading in lists.unreliable and any(
                (old[heading] == number) != (pupil == known.get(place))
                for pupil, old in held.items()
                if heading in old
            ):
                clashing.add(heading)
    return clashing


def as_members(pupils: Sequence[Pupil]) -> dict[int, Member]:
    """Return each pupil under the room's name, with what else tells them from a namesake."""
    members = {}
    for pupil, member in zip(pupils, told_apart([p.member for p in pupils]), strict=True):
        told_by = "" if f"({short_form(member.told_by)})" in pupil.name else member.told_by
        members[pupil.id] = replace(member, name=pupil.name, told_by=told_by)
    return members


class _Lists:
    def __init__(self, members: Sequence[Member], pupils: Sequence[Pupil]) -> None:
        self._given = [member.name for member in members]
        self._keys = list(map(name_key, self._given))
        self._new = [personal(member.identifiers) for member in members]
        # If two have the same row, the one who has joined is meant.
        self._free = sorted(pupils, key=lambda pupil: (not pupil.is_claimed, pupil.id))
        self._old = {pupil: personal(pupil.member.identifiers) for pupil in pupils}
        self._names = {p: {name_key(p.name), name_key(p.member.name)} for p in pupils}
        self._found: dict[int, Pupil] = {}
        self.unreliable = self._unreliable_headings()
        for heading in self.unreliable:
            for identifiers in self._new:
                identifiers.pop(heading, None)
        times = Counter(pair for each in self._new for pair in each.items())
        # Only these may overrule a name. Twins may share an address, and anybody a row's number.
        self._sure = [
            {key: value for key, value in each.items() if times[key, value] == 1}
            for each in map(lasting, self._new)
        ]

    def _unreliable_headings(self) -> set[str]:
        """Return those that number the rows, or that another system uses for other numbers."""
        headings = {heading for each in self._new for heading in each}
        running = [str(number) for number in range(1, len(self._new) + 1)]
        unreliable = {h for h in headings if [each.get(h) for each in self._new] == running}
        agreed, differed, times = Counter[str](), Counter[str](), Counter(self._keys)
        for key, new in zip(self._keys, self._new, strict=True):
            named = [self._old[pupil] for pupil in self._free if key in self._names[pupil]]
            if len(named) == times[key] == 1:
                agreed.update(h for h in new if named[0].get(h) == new[h])
                differed.update(h for h in new if named[0].get(h, new[h]) != new[h])
        return unreliable | {h for h in differed if differed[h] > max(agreed[h], 1)}

    def pairs(self) -> dict[int, Pupil]:
        self._take(self._has_name_and_identifier)
        self._take(self._has_identifier)
        for fits in self._is_spelt_so, self._fits_loosely:
            namesakes = defaultdict(list)
            for place, name in enumerate(self._given):
                if place not in self._found:
                    namesakes[as_spelt(name)].append(place)
            for places in namesakes.values():
                self._take_by_name(places, fits)
        return self._found

    def _has_name_and_identifier(self, place: int, pupil: Pupil) -> bool:
        if self._keys[place] not in self._names[pupil]:
            return False
        old = self._old[pupil]
        return any(agreements(self._sure[place], old) or agreements(self._new[place], old))

    def _has_identifier(self, place: int, pupil: Pupil) -> bool:
        """Under another name, something more must show that it has not gone to a newcomer."""
        old = self._old[pupil]
        shared = {key: value for key, value in self._sure[place].items() if key in old}
        agreed = agreements(shared, old)
        if not agreed or not agreed[0]:
            return False
        shares_a_word = any({*self._keys[place]} & {*name} for name in self._names[pupil])
        is_long = max(map(len, shared.values())) >= SURE_LENGTH
        return shares_a_word or sum(agreed) > 1 or (all(agreed) and is_long)

    def _is_spelt_so(self, place: int, pupil: Pupil) -> bool:
        return as_spelt(self._given[place]) in map(as_spelt, (pupil.name, pupil.member.name))

    def _fits_loosely(self, place: int, pupil: Pupil) -> bool:
        """A name with no accents may fit two that have them, and is then neither's."""
        fitting = {
            as_spelt(name)
            for other, name in enumerate(self._given)
            if other not in self._found
            and self._keys[other] in self._names[pupil]
            and not differ_in_accents(name, pupil.member.name)
        }
        return fitting == {as_spelt(self._given[place])}

    def _take(self, fits: Callable[[int, Pupil], bool]) -> None:
        for place in range(len(self._keys)):
            if place not in self._found:
                self._pair(place, next((p for p in self._free if fits(place, p)), None))

    def _pair(self, place: int, pupil: Pupil | None) -> None:
        if pupil:
            self._found[place] = pupil
            self._free.remove(pupil)

    def _take_by_name(self, places: list[int], fits: Callable[[int, Pupil], bool]) -> None:
        """Namesakes are taken in their order, unless that would guess who gets an identifier."""
        named = [
            pupil
            for pupil in sorted(self._free, key=lambda pupil: pupil.id)
            if self._keys[places[0]] in self._names[pupil]
            and fits(places[0], pupil)
            and all(all(agreements(self._sure[place], self._old[pupil])) for place in places)
        ]
        if len(named) == len(places) or not any(self._sure[place] for place in places):
            for place, pupil in zip(places, named, strict=False):
                self._pair(place, pupil)
