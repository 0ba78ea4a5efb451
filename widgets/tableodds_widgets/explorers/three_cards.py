"""Guff is under one of three cards. You pick, a host turns another, and you stay or switch."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Literal, TypedDict

from tableodds.errors import whole_number
from tableodds.files.shapes import fitting
from tableodds.probability.seeds import generator, pick
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.wording import letter
from tableodds_widgets.explorers.two_way_results import (
    BETWEEN,
    TwoWayResults,
    cells_of,
    shares_in_rows,
)

PLACES, SIMULATED = range(3), 1000
_CHOICES, _ENDS = ("Stayed", "Switched"), ("found Guff", "did not")


@dataclass
class _Game:
    id: str
    guff: int
    picked: int | None = None
    turned: int | None = None
    final: int | None = None


class HiddenCard(TypedDict):
    letter: str
    face: str
    tag: str
    press: str  # what a tap would do, if anything


class ThreeCardsScene(TypedDict):
    stage: Literal["pick", "choose", "over", "simulate"]
    cards: list[HiddenCard]
    news: str
    record: str


def turned_by_host(guff: int, picked: int, rng: Random, *, knows: bool) -> int:
    return pick([n for n in PLACES if n != picked and not (knows and n == guff)], rng)


class ThreeCardsWidget(TwoWayResults[ThreeCardsScene]):
    """A host who does not know may turn Guff up, and such a game does not count."""

    question, moral = "Who found Guff?", "Switching finds Guff in two games of three."
    cells = cells_of(dict.fromkeys(_CHOICES, _ENDS))
    _game: _Game

    def __init__(self, *, host_knows: bool = True, by_hand: bool = True) -> None:
        super().__init__("three cards", host_knows, by_hand)
        self._knows, self.by_hand = host_knows, by_hand
        self._restore({})

    @action
    def pick(self, place: int) -> None:
        game, place = self._game, whole_number(place, "place", 0, len(PLACES) - 1)
        if game.picked is None:
            game.picked = place
            game.turned = turned_by_host(game.guff, place, self._rng, knows=self._knows)
            game.final = place if game.turned == game.guff else None

    @action
    def choose(self, place: int) -> None:
        game, place = self._game, whole_number(place, "place", 0, len(PLACES) - 1)
        if game.picked is not None and game.final is None and place != game.turned:
            game.final = place
            self._note(game.id, _CHOICES[place != game.picked], _ENDS[place != game.guff])

    @action
    def again(self) -> None:
        if self._game.final is not None:
            self._game = self._deal()

    def _deal(self) -> _Game:
        return _Game(self._results.next_id(), pick(PLACES, self._rng))

    @action
    def simulate(self) -> None:
        rng = self._rng
        for choice in _CHOICES * SIMULATED:
            guff, picked = pick(PLACES, rng), pick(PLACES, rng)
            turned = turned_by_host(guff, picked, rng, knows=self._knows)
            final = picked if choice == _CHOICES[0] else sum(PLACES) - picked - turned
            self._simulated["" if turned == guff else choice + BETWEEN + _ENDS[final != guff]] += 1

    def is_tried(self, times: int | None) -> bool:
        return super().is_tried(times) if self.by_hand else bool(self._simulated)

    def _parts(self) -> dict[str, object]:
        return {"game": self._game, "simulated": dict(self._simulated), **super()._parts()}

    def _restore(self, snapshot: Snapshot) -> None:
        super()._restore(snapshot)
        self._rng = generator(None)
        self._game = fitting(_Game, snapshot.get("game")) or self._deal()
        self._simulated = +Counter(fitting(dict[str, int], snapshot.get("simulated")) or {})

    def _card(self, place: int) -> HiddenCard:
        game = self._game
        is_over, is_choosing = game.final is not None, game.picked is not None
        tags = {game.picked: "your pick", game.final: "your card", game.turned: "host's"}
        press = "Pick" if not is_choosing else "Stay" if place == game.picked else "Switch"
        is_up = is_over or place == game.turned
        return {
            "letter": letter(place),
            "face": ("dog" if place == game.guff else "tooth") if is_up else "",
            "tag": tags.get(place, ""),
            "press": "" if is_up else press,
        }

    def _news(self) -> str:
        game, total, void = self._game, self._simulated.total(), self._simulated[""]
        if not self.by_hand:
            spoilt = (
                say(" In {void} the host turned Guff up, so those do not count.", f"{void:,}")
                if void
                else ""
            )
            return say("Simulated games: {total}.{spoilt}", f"{total:,}", spoilt)
        if game.picked is None or game.turned is None:
            return "Guff is under one of these cards. Pick one."
        if game.final is None:
            return say(
                "The host turns over card {letter}: a tooth. Stay, or switch?", letter(game.turned)
            )
        if game.turned == game.guff:
            return "The host turned Guff up, so this game does not count."
        if game.final == game.guff:
            return "✓ You found Guff!"
        return say("✗ Not this time. Guff was under card {letter}.", letter(game.guff))

    def _scene(self) -> ThreeCardsScene:
        game, news = self._game, self._news()
        if not self.by_hand:
            record = shares_in_rows(self.cells, self._simulated)
            return {"stage": "simulate", "cards": [], "news": news, "record": record}
        return {
            "stage": "pick" if game.picked is None else "choose" if game.final is None else "over",
            "cards": [*map(self._card, PLACES)],
            "news": news,
            "record": self._record(),
        }

    def __str__(self) -> str:
        return f"Three cards and a host. {self._news()}"
