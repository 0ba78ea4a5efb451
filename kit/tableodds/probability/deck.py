"""A shuffled deck, and exact questions about cards drawn from it without putting any back."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from tableodds.display.markup import panel, text_table
from tableodds.display.numbers import label_text, percent_text, short_text
from tableodds.display.shown import Shown, noted
from tableodds.errors import (
    InputError,
    TooLargeError,
    brief,
    count_text,
    unknown_name,
    whole_number,
)
from tableodds.probability.chances import Chance, read_number
from tableodds.probability.distribution import Distribution, check_function, from_weights, gather
from tableodds.probability.hands import Hand, Share, choose, count_deals, deals, ways_to_fill
from tableodds.probability.limits import product_cost
from tableodds.probability.outcomes import numbers_table
from tableodds.probability.seeds import generator, shuffled

Cards = Mapping[Any, int] | Iterable[Hashable]

MOST_CARDS = 10_000
MOST_CASES = 1_000_000
MOST_HELD = 20_000_000  # cases, times the kinds of card that each holds
BITS_PER_KIND = 100  # a case's weight of this length costs what one more kind does
MOST_ROW_WORK = 500_000_000  # rows of cards, times their length squared
MOST_SUM_STEPS = 30_000_000
MOST_HANDS = 10


class Deck(Mapping[Any, int], Shown):
    """A well-shuffled deck: a mapping from each kind of card to its number of copies.

    >>> deck = Deck({"wanted": 3, "other": 6})
    >>> deck.count("wanted", drawn=2)
    Distribution({0: 5/12, 1: 1/2, 2: 1/12})

    A list of cards makes a deck too.
    """

    def __init__(self, cards: Cards) -> None:
        self._copies = _counted(cards)
        if self.size > MOST_CARDS:
            raise TooLargeError(
                f"A deck holds at most {MOST_CARDS:,} cards, not {count_text(self.size)}. "
                "For so many, treat the draws as independent with "
                "Distribution(cards, normalise=True)."
            )

    def __getitem__(self, kind: Hashable) -> int:
        if kind not in self._copies:
            raise unknown_name(kind, "a kind of card in this deck", self._copies)
        return self._copies[kind]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._copies)

    def __len__(self) -> int:
        return len(self._copies)

    def __contains__(self, kind: object) -> bool:
        return kind in self._copies

    def __hash__(self) -> int:
        return hash(frozenset(self._copies.items()))

    def __eq__(self, other: object) -> bool:
        return self._copies == other._copies if type(other) is Deck else super().__eq__(other)

    def get(self, kind: Hashable, default: Any = None) -> Any:
        return self._copies.get(kind, default)

    @property
    def size(self) -> int:
        """The number of cards, all copies counted."""
        return sum(self._copies.values())

    def without(self, seen: Cards) -> Deck:
        """Return the deck that is left once some cards have been seen.

        >>> Deck({"wanted": 3, "other": 6}).without(["other"]).draw()["wanted"]
        Fraction(3, 8)
        """
        left = dict(self._copies)
        for kind, count in _counted([seen] if isinstance(seen, str) else seen).items():
            if count > self[kind]:
                raise InputError(
                    f"The deck has {self[kind]} of {brief(kind)}, so {brief(count)} cannot have "
                    "been seen. Check the cards seen."
                )
            left[kind] -= count
        return noted(Deck(left), self._note)

    def map(self, function: Callable[[Any], Hashable]) -> Deck:
        """Return the same cards, sorted into the kinds that ``function`` gives them."""
        check_function(function, "lambda card: card[0]")
        copies: Counter[Hashable] = Counter()
        for kind, count in self._copies.items():
            copies[function(kind)] += count
        return Deck(copies)

    def draw(self) -> Distribution[Any]:
        """Return the distribution of the top card."""
        self._sizes(1)
        return self._result(self._copies)

    def count(self, kinds: Hashable | Iterable[Hashable], *, drawn: int) -> Distribution[int]:
        """Return the distribution of how many of the cards drawn are of a kind, or of several."""
        wanted, (size,) = self._copies_of(kinds), self._sizes(whole_number(drawn, "drawn"))
        others = self.size - wanted
        return self._result(
            {
                hits: math.comb(wanted, hits) * math.comb(others, size - hits)
                for hits in range(min(wanted, size) + 1)
            }
        )

    def draws_until(
        self, kinds: Hashable | Iterable[Hashable], *, count: int = 1
    ) -> Distribution[int]:
        """Return the distribution of how many cards it takes to find ``count`` of some kinds."""
        wanted = self._copies_of(kinds)
        if whole_number(count, "count", 1) > wanted:
            raise InputError(f"The deck has {wanted} such cards, so {brief(count)} never turn up.")
        size = self.size
        return self._result(
            {
                last: math.comb(last - 1, count - 1) * math.comb(size - last, wanted - count)
                for last in range(count, size + 1)
            }
        )

    def total(self, values: Mapping[Any, Chance], *, drawn: int) -> Distribution[Any]:
        """Return the distribution of the sum of the cards' values. Other kinds count 0."""
        (size,) = self._sizes(whole_number(drawn, "drawn"))
        if not isinstance(values, Mapping):
            raise InputError(f"Give values as a dict from kind to number, not {brief(values)}.")
        worth: Counter[Fraction] = Counter()
        for kind, value in values.items():
            worth[read_number(value).value] += self[kind]
        worth[Fraction(0)] += self.size - worth.total()
        scale = math.lcm(*(value.denominator for value in worth))
        ways = _ways_to_total({int(v * scale): n for v, n in worth.items() if n}, size)
        if scale == 1:
            return from_weights(ways)
        return from_weights({Fraction(total, scale): n for total, n in ways.items()})

    def chance(self, event: Callable[..., object], *, drawn: int | Sequence[int]) -> Fraction:
        """Return the chance that ``event(hand)`` is true. See ``measure`` for several hands."""
        check_function(event, "lambda hand: hand['Witch'] >= 2")
        return self.measure(lambda *hands: bool(event(*hands)), drawn=drawn)[True]

    def measure(
        self,
        function: Callable[..., Hashable],
        *,
        drawn: int | Sequence[int],
    ) -> Distribution[Any]:
        """Return the distribution of ``function(hand)``.

        With several sizes in ``drawn``, the hands are dealt in turn and ``function`` gets one
        argument for each. Only the kinds that it looks at are told apart, which keeps
        questions about large hands quick.

        >>> deck = Deck({"ace": 4, "other": 48})
        >>> deck.measure(lambda mine, yours: mine["ace"] - yours["ace"], drawn=[1, 1])[1]
        Fraction(16, 221)
        """
        check_function(function, "lambda hand: hand['Witch']")
        sizes = self._sizes(drawn)
        watched: list[Hashable] = []
        while True:
            try:
                return gather((function(*h), n) for h, n in self._deals(watched, sizes, _Peek))
            except _Unwatched as miss:
                watched = list(self) if miss.args == () else [*watched, *miss.args]

    def hands(self, drawn: int | Sequence[int]) -> Distribution[Any]:
        """Return the distribution of a hand, or of a tuple of hands for several sizes."""
        dealt = self._deals(list(self), self._sizes(drawn), lambda _, *rest: Hand(*rest))
        several = isinstance(drawn, Sequence)
        return self._result({hands if several else hands[0]: ways for hands, ways in dealt})

    def ordered_hands(self, drawn: int) -> Distribution[tuple[Hashable, ...]]:
        """Return the distribution of the first cards, as tuples in the order drawn."""
        (size,) = self._sizes(whole_number(drawn, "drawn"))
        limit = min(MOST_CASES, MOST_ROW_WORK // max(size, 1) ** 2)
        _check_cases(_count_orders(list(self._copies.values()), size), limit)
        rows: dict[tuple[Hashable, ...], int] = {(): 1}
        for _ in range(size):
            rows = {
                (*row, kind): ways * left
                for row, ways in rows.items()
                for kind, copies in self._copies.items()
                if (left := copies - row.count(kind))
            }
        return self._result(rows)

    def shuffled(self, *, seed: int | None = None) -> tuple[Hashable, ...]:
        """Return all the cards in a random order. A seed repeats it."""
        return shuffled(Counter(self._copies).elements(), generator(seed))

    def _result(self, weights: Mapping[Any, int]) -> Distribution[Any]:
        # Only answers that use nothing but the copies can rest on what the deck rests on.
        return noted(from_weights(weights), self._note)

    def _copies_of(self, kinds: Hashable | Iterable[Hashable]) -> int:
        if isinstance(kinds, Hashable) and kinds in self._copies:
            return self._copies[kinds]
        if isinstance(kinds, Iterable) and not isinstance(kinds, str):
            return sum(self[kind] for kind in set(kinds))
        return self[kinds]

    def _sizes(self, drawn: int | Sequence[int]) -> Share:
        listed = drawn if isinstance(drawn, Sequence) and not isinstance(drawn, str) else [drawn]
        whole_number(len(listed), "The number of hands", 1, MOST_HANDS)
        sizes = tuple(whole_number(size, "drawn") for size in listed)
        if sum(sizes) > self.size:
            raise InputError(
                f"The deck has {self.size} cards, so {count_text(sum(sizes))} cannot be drawn."
            )
        return sizes

    def _deals(
        self, kinds: list[Hashable], sizes: Share, make: Callable[..., Hand]
    ) -> Iterator[tuple[tuple[Hand, ...], int]]:
        copies = {kind: self._copies[kind] for kind in kinds}
        others = self.size - sum(copies.values())
        held = min(len(kinds), sum(sizes)) * len(sizes)
        bits = ways_to_fill(self.size, sizes).bit_length()
        limit = min(MOST_CASES, MOST_HELD // (held + bits // BITS_PER_KIND or 1))
        _check_cases(count_deals(list(copies.values()), others, sizes, limit), limit)
        seats = range(len(sizes))
        for dealt, ways in deals(copies, others, sizes):
            counts = [{kind: share[n] for kind, share in dealt if share[n]} for n in seats]
            yield tuple([make(self, copies, each) for each in counts]), ways

    def __repr__(self) -> str:
        return f"Deck({self._copies})"

    def _rows(self) -> list[list[str]]:
        shares = {kind: Fraction(n, self.size or 1) for kind, n in self._copies.items()}
        return [
            [label_text(kind), str(self[kind]), short_text(share), percent_text(share)]
            for kind, share in shares.items()
        ]

    def __str__(self) -> str:
        header = ["card", "copies", "chance on top", "percent"]
        return f"{text_table(header, self._rows())}\n{self._note}".strip()

    def _repr_html_(self) -> str:
        header = ["Card", "Copies", "Chance on top", "Percent"]
        return panel(
            f"A deck of {self.size} cards", numbers_table(header, self._rows()), note=self._note
        )


class _Unwatched(BaseException):
    """A function looked at a kind that is not yet told apart, or (with no args) at them all.

    It is no ``Exception``, so that the user's own ``except`` clauses let it through.
    """


class _Peek(Hand):
    """A hand in which only some kinds have been counted."""

    __slots__ = ("_deck",)

    def __init__(
        self, deck: Deck, kinds: Collection[Hashable], counts: dict[Hashable, int]
    ) -> None:
        self._deck, self._kinds, self._counts = deck, kinds, counts

    def __getitem__(self, kind: Hashable) -> int:
        if kind in self._kinds:
            return self._counts.get(kind, 0)
        if self._deck[kind]:
            raise _Unwatched(kind)
        return 0

    def __iter__(self) -> Iterator[Hashable]:
        if len(self._kinds) < len(self._deck):
            raise _Unwatched
        return super().__iter__()


def _counted(cards: Cards) -> dict[Hashable, int]:
    if isinstance(cards, Mapping):
        return {k: whole_number(n, f"The copies of {brief(k)}") for k, n in cards.items()}
    with suppress(TypeError):
        if not isinstance(cards, str):
            return dict(Counter(iter(cards)))
    raise InputError(
        f"Give cards as {{'Witch': 5, 'Farmer': 5}} or as a list of names, not {brief(cards)}."
    )


def _check_cases(cases: int, limit: int) -> None:
    if cases > limit:
        size = " for hands of this size" if limit < MOST_CASES else ""
        raise TooLargeError(
            f"That question has more than {limit:,} cases, which is the limit{size}. Merge kinds "
            "with deck.map, use deck.count or deck.total, or estimate with deck.shuffled."
        )


def _count_orders(copies: Sequence[int], size: int) -> int:
    """Return the number of different rows of cards, or a number over the limit if it is more."""
    rows = [1] + [0] * size
    for count in copies:
        for length in range(size, 0, -1):
            rows[length] += sum(
                math.comb(length, taken) * rows[length - taken]
                for taken in range(1, min(count, length) + 1)
                if rows[length - taken]
            )
            if rows[length] > MOST_CASES:  # a longer row has at least as many
                return rows[length]
    return rows[size]


def _ways_to_total(copies: Mapping[int, int], size: int) -> dict[int, int]:
    """Return how many hands have each sum, given the number of cards of each value."""
    by_cards: dict[int, dict[int, int]] = {0: {0: 1}}
    left, steps = sum(copies.values()), 0
    bits = math.comb(left, size).bit_length()
    for value, count in sorted(copies.items(), key=lambda item: item[1]):
        left -= count
        takes = {n: range(max(0, size - n - left), min(count, size - n) + 1) for n in by_cards}
        steps += sum(len(takes[held]) * len(totals) for held, totals in by_cards.items())
        if steps * product_cost(bits, bits // 4) > MOST_SUM_STEPS:
            raise TooLargeError(
                f"That sum takes more than {MOST_SUM_STEPS:,} short steps, which is the limit. "
                "Round the values so that fewer differ, or estimate with deck.shuffled."
            )
        following: dict[int, dict[int, int]] = defaultdict(dict)
        for held, totals in by_cards.items():
            for taken in takes[held]:
                choices, shift = choose(count, taken), value * taken
                into = following[held + taken]
                for total, ways in totals.items():
                    into[total + shift] = into.get(total + shift, 0) + ways * choices
        by_cards = following
    return by_cards[size]
