"""The game of bluff, played by hand."""

from dataclasses import dataclass
from typing import TypedDict

from tableodds.probability.seeds import generator, pick
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Log, Snapshot
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.bluff_game import STRONG, WEAK, Rival, gain

ROUNDS_SHOWN = 14


@dataclass
class _Round:
    lamb: str
    raised: bool
    called: bool


class PastRound(TypedDict):
    lamb: str
    text: str
    gain: int


class BluffScene(TypedDict):
    lamb: str
    worth: str
    played: int
    total: int
    news: str
    thought: str
    past: list[PastRound]


def _told(played: _Round) -> str:
    if not played.raised:
        return say("You gave up with the {lamb}, and lost 1.", played.lamb)
    if not played.called:
        bluff = " The bluff worked!" if played.lamb == WEAK else ""
        return say(
            "You raised with the {lamb}. Your rival backed off, so you won 1.{bluff}",
            played.lamb,
            bluff,
        )
    if played.lamb == STRONG:
        return "You raised with the Knight. Your rival called, so you won 2."
    return "You raised with the Helper. Your rival called your bluff, so you lost 2."


def _thought(rival: Rival) -> str:
    helpers, pattern = len(rival.bluffs), rival.belief.pattern
    if not helpers:
        return "I do not know you yet. I see your lamb after every round."
    if pattern == 1:
        return "You keep bluffing." if rival.bluffs[-1] else "You keep giving up with the Helper."
    if pattern:
        return say("I see a pattern. You repeat yourself after every {pattern} Helpers.", pattern)
    return say("Helpers so far: {helpers}. You bluffed with {bluffs}.", helpers, sum(rival.bluffs))


class BluffWidget(Widget[BluffScene]):
    _lamb: str

    def __init__(self) -> None:
        super().__init__("bluff")
        self._restore({})

    @action
    def play(self, played: int, raises: bool) -> None:
        """A second click on the same round is ignored."""
        if played == len(self._rounds.entries):
            self._rounds.add(_Round(self._lamb, raises, self._rival.calls))
            self._rival.learn(self._lamb, raises)
            self._lamb = pick((STRONG, WEAK), self._rng)

    @action
    def clear(self) -> None:
        self._restore({})

    def is_tried(self, times: int | None) -> bool:
        return len(self._rounds.entries) >= (times or 1)

    def _parts(self) -> dict[str, object]:
        return {"lamb": self._lamb, **self._rounds.parts()}

    def _restore(self, snapshot: Snapshot) -> None:
        self._rng, self._rival = generator(None), Rival()
        self._rounds = Log("round", _Round, snapshot)
        for each in self._rounds.values():
            self._rival.learn(each.lamb, each.raised)
        kept = snapshot.get("lamb")
        self._lamb = str(kept) if kept in (STRONG, WEAK) else pick((STRONG, WEAK), self._rng)

    def _scene(self) -> BluffScene:
        past: list[PastRound] = [
            {"lamb": each.lamb, "text": _told(each), "gain": gain(**vars(each))}
            for each in self._rounds.values()
        ]
        return {
            "lamb": self._lamb,
            "worth": "It wins if you are called."
            if self._lamb == STRONG
            else "It loses if you are called.",
            "played": len(past),
            "total": sum(each["gain"] for each in past),
            "news": past[-1]["text"] if past else "You have each put in 1 token.",
            "thought": _thought(self._rival),
            "past": past[-ROUNDS_SHOWN:],
        }

    def __str__(self) -> str:
        return f"A game of bluff. Rounds played: {len(self._rounds.entries)}."
