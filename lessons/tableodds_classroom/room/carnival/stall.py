"""One stall: what its owners offered, where it stands with the teacher, and what it has taken."""

from bisect import bisect_left
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeVar

from markupsafe import Markup

from tableodds import Model
from tableodds.designs.design import Design
from tableodds.designs.limits import parsed
from tableodds.designs.models import model_to_play
from tableodds.designs.sentences import piece_words, rule_lines, terms_words
from tableodds.display.markup import tag
from tableodds.files.formats import Format
from tableodds.probability.chances import read_number
from tableodds.words import Said, recall, said_in, say
from tableodds_classroom.room.carnival.appraisal import Appraisal

T = TypeVar("T")
Standing = Literal["checking", "refused", "waiting", "open", "sent back", "replaced"]

PICTURES = (
    "tent balloon die coin spinner bag cards door flag bear basket points martin dog berry fish "
    "hut magician juggler knight drummer singer baker sheep"
)
GENEROUS_PRIZE = 3  # times the price


@dataclass(frozen=True)
class Offered:
    name: str
    picture: str
    prediction: str  # of the takings in a play, as it was typed
    design: str  # as the studio's file, which has a version of its own
    standing: Standing = "checking"
    note: str = ""  # from the teacher
    was_approved: bool = False  # so that its owners have seen the exact answer


def _format(kind: type[T], name: str) -> Format[T]:
    advice = "Have its owner offer it again."
    return Format(
        kind=kind,
        label=say("tableodds {name}", name),
        called=say("a {name}", name),
        advice=advice,
        most_megabytes=20,
    )


STALL_FILE = _format(Offered, "stall")
APPRAISAL_FILE = _format(Appraisal, "stall's odds")


def rules_html(design: Design) -> Markup:
    pieces = (
        tag("li", tag("b", each.name), say(" is {piece_words}.", piece_words(each)))
        for each in design.pieces
    )
    rules = (
        tag("li", words, style=f"margin-left:{1.3 * depth:g}em")
        for depth, words in rule_lines(design)
    )
    others = "You are Player 1. The computer plays the others, as well as it can." * (
        design.players > 1
    )
    plain = "list-style:none;margin:.3em 0;padding:0"
    return (
        tag("p", terms_words(design), " ", others)
        + tag("ul", *pieces, style=plain)
        + tag("ol", *rules, style=plain)
    )


@dataclass
class Report:
    explanation: str = ""
    is_handed_in: bool = False


@dataclass(eq=False)
class Stall:
    id: int
    offered: Offered
    design: Design
    appraisal: Appraisal | None
    owners: dict[int, Report] = field(default_factory=dict)
    takings: list[int] = field(default_factory=list)  # in each play, in the order of their ends

    @classmethod
    def read(cls, number: int, content: bytes, odds: bytes | None) -> "Stall":
        offered = STALL_FILE.parse(content, "A stall")
        design = parsed(offered.design.encode(), "A stall's game")
        return cls(number, offered, design, APPRAISAL_FILE.parse(odds, "Odds") if odds else None)

    @cached_property
    def model(self) -> Model:
        return model_to_play(self.design, self.odds.habits)

    @cached_property
    def _rules(self) -> tuple[Markup, Said]:
        return (html := rules_html(self.design)), said_in(html)

    @property
    def rules(self) -> Markup:
        html, said = self._rules
        recall(said)  # a busy room forgets how its older sentences were made
        return html

    @property
    def note(self) -> str:
        if self.odds.problem:
            recall(self.odds.said)
        return self.odds.problem or self.offered.note

    @property
    def is_open(self) -> bool:
        return self.offered.standing == "open"

    @property
    def odds(self) -> Appraisal:
        return self.appraisal or Appraisal()

    @property
    def expected(self) -> Fraction:
        return Fraction(self.odds.takings)

    @property
    def predicted(self) -> Fraction:
        return read_number(self.offered.prediction).value

    def band(self, plays: int) -> tuple[float, float]:
        """Between the counts of plays that were worked out, it runs straight."""
        rows = self.odds.band
        place = min(max(bisect_left(rows, [plays]), 1), len(rows) - 1)
        (before, *start), (after, *end) = rows[place - 1], rows[place]
        low, high = (
            a + (b - a) * (plays - before) / (after - before)
            for a, b in zip(start, end, strict=True)
        )
        return low, high

    def verdict(self) -> tuple[str, str]:
        """Return what the stall really is, and for one that only looked generous, why it did."""
        price, odds = self.design.price, self.odds
        if self.expected <= 0:
            return "Really generous" if self.expected else "Fair", ""
        if sum(self.takings) < 0:
            return "Only looked generous", "Its visitors were lucky."
        if odds.chance_of_gain > 0.5:
            return "Only looked generous", "Most plays gain a little."
        if 0 < odds.chance_of_gain < 0.5 and odds.best_gain + price >= GENEROUS_PRIZE * price:
            return "Only looked generous", "Most plays miss its big prize."
        return "Favours the stall", ""
