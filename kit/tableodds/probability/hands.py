"""A hand of cards as counts, and the counting of all the ways to deal hands."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb, prod

from tableodds.errors import unknown_name

Share = tuple[int, ...]  # how many cards of one kind go to each hand
Deal = tuple[tuple[Hashable, Share], ...]  # only the kinds that some hand holds

choose = lru_cache(maxsize=20_000)(comb)  # which is slow for thousands of cards


class Hand(Mapping[Hashable, int]):
    """How many cards of each kind a hand holds. A kind that it lacks counts 0.

    Iteration and ``in`` cover the kinds that it holds.
    """

    __slots__ = ("_counts", "_kinds")

    def __init__(self, kinds: Collection[Hashable], counts: dict[Hashable, int]) -> None:
        self._kinds = kinds
        self._counts = counts  # without zeros, so a small hand of a large deck is small

    def __getitem__(self, kind: Hashable) -> int:
        if kind not in self._kinds:
            raise unknown_name(kind, "a kind of card in this deck", self._kinds)
        return self._counts.get(kind, 0)

    def __iter__(self) -> Iterator[Hashable]:
        return iter(self._counts)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, kind: object) -> bool:
        return self[kind] > 0

    def __hash__(self) -> int:
        return hash(frozenset(zip(self, self._counts.values(), strict=True)))

    def __repr__(self) -> str:
        return f"Hand({dict(self)})"

    def __str__(self) -> str:
        return ", ".join(f"{count} {kind}" for kind, count in self.items()) or "no cards"


def shares(least: int, most: int, room: Share) -> Iterator[Share]:
    """Yield each way to share out from ``least`` to ``most`` cards."""
    space, *others = room
    for taken in range(max(least - sum(others), 0), min(space, most) + 1):
        for rest in shares(least - taken, most - taken, tuple(others)) if others else [()]:
            yield (taken, *rest)


def ways_to_fill(cards: int, room: Share) -> int:
    """Return in how many ways so many cards can fill the room left in each hand."""
    if sum(room) > cards:
        return 0
    return prod(choose(cards - sum(room[:i]), space) for i, space in enumerate(room))


def after(room: Share, share: Share) -> Share:
    return tuple(space - taken for space, taken in zip(room, share, strict=True))


def count_deals(copies: Sequence[int], others: int, sizes: Share, limit: int) -> int:
    """Return how many deals ``deals`` yields, or a number over ``limit`` if it is more."""
    rooms, left = {sizes: 1}, sum(copies) + others
    for count in copies:
        left -= count
        following: dict[Share, int] = {}
        found = 0
        for room, paths in rooms.items():
            for share in shares(sum(room) - left, count, room):
                rest = after(room, share)
                following[rest] = following.get(rest, 0) + paths
                found += paths
                if found > limit:  # every path has at least one ending
                    return found
        rooms = following
    return sum(rooms.values())


def deals(copies: Mapping[Hashable, int], others: int, sizes: Share) -> Iterator[tuple[Deal, int]]:
    """Yield each way to share out the kinds in ``copies``, and how many deals give it.

    ``others`` more cards, whose kinds do not matter, fill the rest of each hand.
    """
    kinds = [(kind, count) for kind, count in copies.items() if count]
    left = list(accumulate((count for _, count in reversed(kinds)), initial=others))[-2::-1]
    options: dict[tuple[int, Share], list[tuple[Deal, Share, int]]] = {}
    pending: list[tuple[int, Deal, Share, int]] = [(0, (), sizes, 1)]
    while pending:
        place, dealt, room, ways = pending.pop()
        if not any(room):
            yield dealt, ways
        elif place == len(kinds):
            yield dealt, ways * ways_to_fill(others, room)
        else:
            if (place, room) not in options:
                kind, count = kinds[place]
                options[place, room] = [
                    (
                        ((kind, share),) if any(share) else (),
                        after(room, share),
                        ways_to_fill(count, share),
                    )
                    for share in shares(sum(room) - left[place], count, room)
                ]
            pending += [
                (place + 1, dealt + more, rest, ways * n) for more, rest, n in options[place, room]
            ]
