"""Check by simulation that a set of rules makes a fair and lively game."""

from __future__ import annotations

from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from tableodds.display.numbers import either
from tableodds.display.sheet import Sheet
from tableodds.lambs.balancing.aims import Trials, Verdict, aims_by_topic
from tableodds.lambs.balancing.blame import Blame, find_blame
from tableodds.lambs.play.rules import Rules, checked
from tableodds.probability.estimate import Estimate
from tableodds.words import joined, say

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Finding(NamedTuple):
    """An estimate, and whether the whole of its interval meets the aim."""

    estimate: Estimate
    aim: str
    holds: bool


class Balance(Sheet[str, Finding]):
    """A finding for each aim. ``verdicts`` has "holds", "fails" or "NOT SHOWN" for each.

    ``blame`` has an entry for each aim whose failure was traced to a card.
    """

    def __init__(self, rules: Rules, trials: Trials) -> None:
        topics = aims_by_topic(rules)
        findings: dict[str, Finding] = {}
        self.verdicts: dict[str, Verdict] = {}
        for aim in chain(*topics):
            estimate = trials.estimate(rules, aim)
            self.verdicts[aim.name] = verdict = aim.verdict(estimate)
            findings[aim.name] = Finding(estimate, aim.text, verdict == "holds")
        self.blame: dict[str, Blame] = {}
        for topic in topics:
            self.blame |= find_blame(rules, topic, trials)
        rows = [
            [name, f.estimate._brief(), f.aim, self.verdicts[name]] for name, f in findings.items()
        ]
        header = ["Measure", "Estimate (95% interval)", "Aim", "Verdict"]
        note = "\n".join(
            [
                *self._conclusions(),
                say("Seat 0 moves first. {trials} {basis}", trials, rules.basis()),
            ]
        )
        super().__init__(
            say("Balance with {players} players", rules.players), findings, header, rows, note
        )

    def _conclusions(self) -> list[str]:
        lines = []
        for cards in dict.fromkeys(blame.cards for blame in self.blame.values()):
            evidence = [
                joined(", ", (name, blame.estimate._brief()))
                for name, blame in self.blame.items()
                if blame.cards == cards
            ]
            verb, place = ("is", "its place") if len(cards) == 1 else ("are", "their place")
            lines.append(
                say(
                    "{listed} {verb} to blame. With other cards in {place}: {listed2}. Replacing "
                    "any other one card does not mend that.",
                    either(cards, "and"),
                    verb,
                    place,
                    joined("; ", evidence),
                )
            )
        failing = [name for name, verdict in self.verdicts.items() if verdict == "fails"]
        if unexplained := [name for name in failing if name not in self.blame]:
            lines.append(
                say(
                    "No card is shown to be to blame for: {listed}. Look at the rules of the "
                    "table and the events, and at the cards' colours.",
                    joined("; ", unexplained),
                )
            )
        if "NOT SHOWN" in self.verdicts.values():
            lines.append("NOT SHOWN means that the interval crosses the aim. Play more games.")
        return lines


def balance(
    rules: Rules | None = None,
    games: int = 2000,
    seed: int | None = None,
    *,
    executor: Executor | None = None,
    progress: bool = True,
) -> Balance:
    """Test the rules against five aims: skill, fair seats, lively events, no best board, length.

    ``games`` are played between sensible players. The five other trials play a quarter as many.
    An aim holds if its whole interval meets it, and fails if none of it does. A card is to blame
    if it is unusual, and putting other cards in its place mends the aim as no other swap does.
    """
    return Balance(checked(rules), Trials(games, seed, executor=executor, progress=progress))
