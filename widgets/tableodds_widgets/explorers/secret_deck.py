"""A deck that may be rigged: flip it, simulate honest ones, and give a verdict."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, TypedDict

from tableodds import Deck
from tableodds.files.shapes import fitting
from tableodds.probability.seeds import generator, pick
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.explorers.columns import Columns
from tableodds_widgets.explorers.two_way_results import TwoWayResults, cells_of

FLIPS, SIMULATED, WANTED = 20, 1000, "pot"
HONEST = Deck({"berry": 4, "fish": 4, "tooth": 4, "pot": 4})
RIGGED = Deck({"berry": 3, "fish": 3, "tooth": 2, "pot": 8})
_ROWS = {"Honest decks": ("cleared", "wrongly accused"), "Rigged decks": ("caught", "missed")}


@dataclass
class _Case:
    id: str
    is_rigged: bool
    flips: list[str]
    honest_hits: list[int]  # how many simulated decks had 0 hits, 1 hit, and so on
    accused: bool | None = None


class SecretDeckScene(TypedDict):
    stage: Literal["flip", "simulate", "decide", "done"]
    flips: list[str]
    places: int
    wanted: str
    news: str
    chart: Columns | None
    inside: list[str]  # empty until the verdict is given
    record: str


def _cards(deck: Deck) -> list[str]:
    return [str(kind) for kind, copies in deck.items() for _ in range(copies)]


class SecretDeckWidget(TwoWayResults[SecretDeckScene]):
    question, cells = "How did the class's verdicts turn out?", cells_of(_ROWS)
    moral = (
        "Accusing an honest deck is a Type I error, and missing a rigged one is a Type II error. "
        "Asking for stronger evidence makes the first rarer, and the second more common."
    )

    def __init__(self) -> None:
        super().__init__(HONEST, RIGGED, FLIPS)
        self._restore({})

    @property
    def _stage(self) -> Literal["flip", "simulate", "decide", "done"]:
        case = self._case
        if len(case.flips) < FLIPS:
            return "flip"
        return "simulate" if not case.honest_hits else "decide" if case.accused is None else "done"

    @action
    def flip(self, times: int) -> None:
        cards = _cards(RIGGED if self._case.is_rigged else HONEST)
        for _ in range(min(times, FLIPS - len(self._case.flips))):
            self._case.flips.append(pick(cards, self._rng))

    @action
    def simulate(self) -> None:
        if self._stage == "simulate":
            chance, luck = HONEST[WANTED] / HONEST.size, self._rng.random
            hits = Counter(sum(luck() < chance for _ in range(FLIPS)) for _ in range(SIMULATED))
            self._case.honest_hits = [hits[count] for count in range(FLIPS + 1)]

    @action
    def decide(self, is_rigged: bool) -> None:
        if self._stage == "decide":
            self._case.accused = is_rigged
            row, columns = list(_ROWS.items())[self._case.is_rigged]
            self._note(self._case.id, row, columns[is_rigged != self._case.is_rigged])

    @action
    def another(self) -> None:
        if self._stage == "done":
            self._case = self._new_case()

    def _new_case(self) -> _Case:
        return _Case(self._results.next_id(), pick((False, True), self._rng), [], [])

    def _parts(self) -> dict[str, object]:
        return {"case": self._case, **super()._parts()}

    def _restore(self, snapshot: Snapshot) -> None:
        super()._restore(snapshot)
        self._rng = generator(None)
        self._case = fitting(_Case, snapshot.get("case")) or self._new_case()

    def _news(self) -> str:
        case, hits = self._case, self._case.flips.count(WANTED)
        if self._stage == "flip":
            return say("Flips: {flips} of {flips2}. Pots: {hits}.", len(case.flips), FLIPS, hits)
        if self._stage == "simulate":
            return say(
                "Pots: {hits} in {flips} flips. How often does an honest deck give so many?",
                hits,
                FLIPS,
            )
        if self._stage == "decide":
            return say(
                "Of {simulated} honest decks, {honest_hits} gave {hits} or more pots. What is "
                "your verdict?",
                f"{SIMULATED:,}",
                f"{sum(case.honest_hits[hits:]):,}",
                hits,
            )
        return {
            (False, False): "✓ It was honest, as you said.",
            (True, True): "✓ It was rigged, and you caught it.",
            (False, True): "✗ It was honest. You accused a deck that was only lucky.",
            (True, False): "✗ It was rigged, and it got away.",
        }[case.is_rigged, bool(case.accused)]

    def _scene(self) -> SecretDeckScene:
        case, hits = self._case, self._case.flips.count(WANTED)
        chart: Columns = {
            "heights": [*case.honest_hits],
            "lit": [count >= hits for count in range(FLIPS + 1)],
            "curve": [],
            "axis": say("Pots from an honest deck. Blue is {hits} or more.", hits),
            "about": say(
                "How many pots each of {simulated} simulated honest decks gave.", f"{SIMULATED:,}"
            ),
        }
        deck = RIGGED if case.is_rigged else HONEST
        return {
            "stage": self._stage,
            "flips": case.flips,
            "places": FLIPS,
            "wanted": WANTED,
            "news": self._news(),
            "chart": chart if self._stage == "decide" else None,
            "inside": _cards(deck) if self._stage == "done" else [],
            "record": self._record(),
        }

    def __str__(self) -> str:
        return f"A secret deck. {self._news()}"
