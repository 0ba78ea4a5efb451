"""The blanks of a picture, and how entries in them are judged. No widget is needed to mark them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from tableodds.errors import InputError
from tableodds.probability.typed_numbers import Typed
from tableodds.words import joined, say

TAPPED = "yes"  # the entry for a blank that is tapped, and not typed in
MOST_PLACES = 30
Entries = Mapping[str, str]


class Judgement(NamedTuple):
    """An "unclear" entry is no try. A ``known`` reply is to one of the usual mistakes."""

    tone: Literal["right", "wrong", "unclear"]
    text: str
    known: bool = False


@dataclass(frozen=True)
class Blank:
    """One thing to type, pick or tap. With no ``answer``, it is one that should not be tapped."""

    name: str
    answer: Fraction | str | None
    shown: str = TAPPED  # the answer, as the picture writes it
    nudge: str = ""  # the reply to any other wrong entry
    mistakes: Sequence[tuple[Fraction | str, str]] = ()
    praise: str = ""
    is_chance: bool = False

    def judge(self, text: str) -> Judgement:
        if self.answer is not None and text == tidy(self.shown):
            return Judgement("right", self.praise)
        if isinstance(self.answer, Fraction):
            return self._judge_number(text, self.answer)
        return self._wrong(reply for mistake, reply in self.mistakes if mistake == text)

    def _judge_number(self, text: str, exact: Fraction) -> Judgement:
        try:
            typed = Typed.read(text, whole=exact >= 1000)
        except InputError:
            example = ", such as 3/8, 0.375 or 37.5%" if self.is_chance else ""
            return Judgement(
                "unclear", say("Work it out, and type just the number{example}.", example)
            )
        if _is_written(typed, exact):
            return Judgement("right", self.praise)
        replies = [r for m, r in self.mistakes if isinstance(m, Fraction) and _is_written(typed, m)]
        if not replies and typed.places and exact.denominator > 1 and typed.rounds_from(exact):
            return Judgement("unclear", "Close. Give more decimal places, or a fraction.")
        if not replies and self.is_chance and not 0 <= typed.value <= 1:
            return Judgement(
                "unclear", "A chance is from 0 to 1. Give a fraction, or add a % sign."
            )
        return self._wrong(replies)

    def _wrong(self, replies: Iterable[str]) -> Judgement:
        reply = next(iter(replies), "")
        return Judgement("wrong", reply or self.nudge, bool(reply))


def _is_written(typed: Typed, exact: Fraction) -> bool:
    """A decimal needs two telling digits, and each digit must be right. So 0 is never 1/1296."""
    places = next((n for n in range(2, MOST_PLACES) if abs(exact) * 10**n >= 10), MOST_PLACES)
    is_rounded = exact.denominator > 1 and (typed.places or 0) >= places
    return typed.value == exact or (is_rounded and typed.rounds_from(exact))


def tidy(text: str) -> str:
    """Return text without the sign that parts one entry from the next in a record."""
    return " ".join(text.replace(";", ",").split())


def record_of(entries: Entries) -> str:
    return joined("; ", (f"{name} = {text}" for name, text in entries.items()))


@dataclass(frozen=True)
class Step:
    """Once ``needed`` of its blanks are right, the point is made, and the rest fill themselves."""

    prompt: str
    blanks: Sequence[Blank]
    needed: int

    def count(self, entries: Entries) -> int:
        return sum(blank.name in entries for blank in self.blanks)


@dataclass
class Puzzle:
    """Steps to take in order. Each kind of picture adds its own, and keeps what it draws."""

    question: str
    steps: list[Step] = field(default_factory=list)
    conclusion: str = ""
    has_event: bool = False  # which only a question can put into words
    places: dict[str, tuple[int, Blank]] = field(default_factory=dict)  # each blank's step
    taken: set[str] = field(default_factory=set)  # the names of all blanks, asked or given

    def name(self, words: str) -> str:
        """Return a name for a new blank, which a teacher can read and no other blank has."""
        name = wanted = tidy(words.replace("=", "is"))
        while name in self.taken:
            name = (
                say("{wanted} ({taken})", wanted, len(self.taken)) if name == wanted else f"{name}'"
            )
        self.taken.add(name)
        return name

    def add(self, prompt: str, blanks: Sequence[Blank], most: int | None = None) -> None:
        answerable = sum(blank.answer is not None for blank in blanks)
        self.places |= {blank.name: (len(self.steps), blank) for blank in blanks}
        self.steps.append(Step(prompt, blanks, min(answerable, most or answerable)))

    def reached(self, entries: Entries) -> int:
        """Return how many steps these right entries finish."""
        unfinished = (n for n, step in enumerate(self.steps) if step.count(entries) < step.needed)
        return next(unfinished, len(self.steps))

    def key(self) -> str:
        """Return one record that is right."""
        entries: dict[str, str] = {}
        for step in self.steps:
            answerable = [blank for blank in step.blanks if blank.answer is not None]
            entries |= {blank.name: tidy(blank.shown) for blank in answerable[: step.needed]}
        return record_of(entries)

    def mark(self, record: str) -> Judgement:
        """Judge a record from its text alone: one wrong entry, or all those of finished work."""
        entries: dict[str, str] = {}
        for entry in record.split(";"):
            name, _, text = map(str.strip, entry.partition("="))
            if name not in self.places:
                return Judgement("unclear", "Fill in the picture to answer this one.")
            if (judgement := self.places[name][1].judge(text)).tone != "right":
                return judgement
            entries[name] = text
        if self.reached(entries) < len(self.steps):
            return Judgement("unclear", "Right so far, but the picture is not finished.")
        return Judgement("right", self.conclusion)
