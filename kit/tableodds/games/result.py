"""How a game ended, as data. Its few words are made from that, and are never read back."""

from dataclasses import dataclass, field
from typing import Literal

from tableodds.display.numbers import Number, decimal_text, either, fraction_text, is_short
from tableodds.reading.tallies.results import HELPED
from tableodds.words import joined, say

Kind = Literal["turns", "stuck", "score", "won", "lost", "winners", "unknown"]


@dataclass(frozen=True)
class Result:
    """``kind`` says what a tally takes from it.

    >>> print(Result("turns", turns=7, winners=[0], helped=True))
    7 turns won by Player 1 (helped)
    """

    kind: Kind
    turns: int = 0
    score: str = ""  # a number, written as a fraction or a decimal
    is_rounded: bool = False
    winners: list[int] = field(default_factory=list)  # seats, if the game has several
    helped: bool = False
    other_rules: bool = False  # than the board was set up with
    old_words: str = ""  # of a result that was stored as words, if the rest does not give them

    def __str__(self) -> str:
        winners = either(
            [say("Player {number}", seat + 1) for seat in self.winners] or ["nobody"], "and"
        )
        match self.kind:
            case "turns" if len(self.winners) == 1:
                words = [say("{turns} turns won by {winners}", self.turns, winners)]
            case "turns":
                words = [say("{turns} turns", self.turns)]
            case "score":
                words = [
                    say("score ≈ {score}", self.score)
                    if self.is_rounded
                    else say("score {score}", self.score)
                ]
            case "winners":
                words = [say("won by {winners}", winners)]
            case _:
                words = [self.kind]
        if self.helped:
            words.append(HELPED)
        if self.other_rules:
            words.append("(other rules)")
        return self.old_words or joined(" ", words)


def scored(score: Number) -> Result:
    if isinstance(score, float) or not is_short(score):
        return Result("score", score=decimal_text(score), is_rounded=True)
    return Result("score", score=fraction_text(score))
