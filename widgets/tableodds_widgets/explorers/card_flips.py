"""A few face-down cards to flip, shuffle and flip again."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import TypedDict

from tableodds import Deck, Distribution, Tally
from tableodds.errors import whole_number
from tableodds.files.shapes import fitting
from tableodds.probability.seeds import shuffled
from tableodds.words import joined, say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Log, Snapshot, generator_after
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.core.wording import counted, good_name, letter

MOST_CARDS, TRIES_SHOWN = 60, 40


class FlipCard(TypedDict):
    letter: str
    face: str | None
    hit: bool


class CardFlipsScene(TypedDict):
    cards: list[FlipCard]
    news: str
    wanted: str
    tries: list[list[bool]]
    count: str


@dataclass
class _Spread:
    order: list[int]  # each card's place in the unshuffled pile
    up: list[int]


class CardFlipsWidget(Widget[CardFlipsScene]):
    counts_waits = False  # then a task ends only on a hit, or long waits would be left out

    def __init__(
        self, cards: Deck, wanted: Iterable[Hashable], flips: int = 1, seed: int | None = None
    ) -> None:
        whole_number(cards.size, "The number of cards", 1, MOST_CARDS)
        self._pile, self._wanted = cards.shuffled(seed=0), [k for k in wanted if cards[k] >= 0]
        self.flips, self._seed = whole_number(flips, "flips", 1, cards.size), seed
        super().__init__(self._pile, set(self._wanted), flips, seed)
        self._restore({})

    @property
    def tally(self) -> Tally:
        return Tally(map(sum, self._tries.values()))

    @property
    def chances(self) -> Distribution[int]:
        """Of the hits in one try."""
        return Deck(Counter(self._pile)).count(self._wanted, drawn=self.flips)

    def card(self, place: int) -> Hashable:
        return self._pile[self._spread.order[place]]

    @action
    def flip(self, place: int) -> None:
        place = whole_number(place, "place", 0, len(self._pile) - 1)
        if len(self._spread.up) == self.flips:
            self._shuffle()
        if place not in (up := self._spread.up):
            up.append(place)
            if len(up) == self.flips:
                self._tries.add([self.card(each) in self._wanted for each in up])

    @action
    def clear(self) -> None:
        self._tries.entries.clear()
        self._shuffle()

    def _shuffle(self) -> None:
        self._spread = _Spread(list(shuffled(range(len(self._pile)), self._rng)), [])

    def is_tried(self, times: int | None) -> bool:
        return self.tally.total >= (times or 1) and (
            not self.counts_waits or any(self._tries.values()[-1])
        )

    def _parts(self) -> dict[str, object]:
        return {"spread": self._spread, **self._tries.parts()}

    def _restore(self, snapshot: Snapshot) -> None:
        self._rng = generator_after(self._seed, snapshot)
        self._tries = Log("try", list[bool], snapshot)
        self._shuffle()
        kept, places = fitting(_Spread, snapshot.get("spread")), list(range(len(self._pile)))
        if kept and sorted(kept.order) == places and len(kept.up) <= self.flips:
            self._spread = _Spread(kept.order, [p for p in dict.fromkeys(kept.up) if p in places])

    def _scene(self) -> CardFlipsScene:
        up, tries = self._spread.up, self._tries.values()
        return {
            "cards": [
                {
                    "letter": letter(place),
                    "face": str(self.card(place)) if place in up else None,
                    "hit": place in up and self.card(place) in self._wanted,
                }
                for place in range(len(self._pile))
            ],
            "news": self._news(),
            "wanted": joined(", ", (good_name(str(kind)) for kind in self._wanted)),
            "tries": tries[-TRIES_SHOWN:],
            "count": self._count([*map(any, tries)]) if tries else "",
        }

    def _count(self, hits: list[bool]) -> str:
        if not self.counts_waits:
            found = "Hits" if self.flips == 1 else "With at least one hit"
            return say("Tries: {tries}. {found}: {hits}.", len(hits), found, sum(hits))
        ends = [0, *(place for place, is_hit in enumerate(hits, start=1) if is_hit)]
        waits = ", ".join(str(b - a) for a, b in pairwise(ends)) or "–"
        wording = "Flips: {flips}. Your waits: {waits}. Misses since then: {misses}."
        return say(wording, len(hits), waits, len(hits) - ends[-1])

    def _news(self) -> str:
        up = self._spread.up
        left = self.flips - len(up)
        prompt = say("Flip {which}.", counted(left, "more card" if up else "card"))
        if not up:
            return prompt
        last = self.card(up[-1])
        news = say(
            "You flipped: {last}, a {which}.",
            good_name(str(last)),
            "hit" if last in self._wanted else "miss",
        )
        return joined(" ", (news, prompt if left else "Click any card to shuffle and try again."))

    def __str__(self) -> str:
        return f"{len(self._pile)} face-down cards. Call .flip(place), and look at .tally."
