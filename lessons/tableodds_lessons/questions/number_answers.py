"""Answers that are a number, or several in a row."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from tableodds import InputError
from tableodds.display.numbers import LONGEST_SHORT_FRACTION, either, label_text, number_text
from tableodds.errors import brief, whole_number
from tableodds.probability.chances import ROUNDING_SLACK, read_number
from tableodds.probability.numerals import readings_of
from tableodds.probability.thousands import may_be_thousands
from tableodds.probability.typed_numbers import Typed
from tableodds.probability.typed_signs import MixedUpError, unbracketed
from tableodds.words import joined, say, small
from tableodds_lessons.questions.answering import RIGHT, WRONG, AnswerKind
from tableodds_lessons.questions.number_keys import Key, without_noise
from tableodds_widgets.core.wording import counted
from tableodds_widgets.explorers.puzzle import Judgement

_read_text = lru_cache(16)(Typed.read)  # an answer is held against each of the known mistakes
MOST_IN_A_ROW = 24
_FOR_EVER = re.compile(r"\+?(∞|inf|infinite(ly long)?|infinity|for ?ever|endless|never ends)\.?")


def _key_of(answer: object) -> Key | None:
    """Return ``None`` for an infinite answer."""
    if isinstance(answer, Key):
        return answer
    return None if answer == math.inf else Key.of(answer)


class Number(AnswerKind):
    entry = "number"

    def __init__(self, answer: object, places: int) -> None:
        self._places, self._is_count = places, isinstance(answer, int)
        self._key = key = _key_of(answer)
        self._exact = key.value if key else None
        self.key, self.short_key = (key.text, key.short) if key else ("infinite", "infinite")
        self._is_chance = self._exact is not None and not self._is_count and 0 <= self._exact <= 1
        self._is_large = not -1000 < (self._exact or 0) < 1000
        decimal = say("a decimal to {places}", counted(places, "place"))
        self.how = (
            say("A fraction, {decimal}, or a percentage.", decimal)
            if self._is_chance
            else say("A fraction, or {decimal}.", decimal)
        )
        if self._is_count:
            self.how = "A whole number."

    def read(self, given: object) -> Typed | None:
        """Return ``None`` for an infinite answer."""
        if any(map(_FOR_EVER.fullmatch, readings_of(str(given).strip().casefold()))):
            return None
        if isinstance(given, str):
            return _read_text(given.lstrip("± "), whole=self._is_large)
        return Typed.read(given, whole=self._is_large)

    def _is(self, typed: Typed | None, key: Key | None) -> bool:
        if typed is None or key is None:
            return typed is None and key is None
        return key.takes(typed, self._places)

    def as_meant(self, mistake: object) -> str:
        key = _key_of(mistake)
        if key is None:
            return "infinite"
        is_plain = not isinstance(mistake, float) or len(str(mistake)) <= LONGEST_SHORT_FRACTION
        return str(mistake) if is_plain else key.short

    def judge(self, given: object) -> Judgement:
        try:
            typed, exact = self.read(given), self._exact
        except InputError as error:
            return Judgement("unclear", self._why_unread(error))
        if self._is(typed, self._key):
            return RIGHT
        if typed is None or exact is None:
            return WRONG
        if typed.value == 0 and self._is_chance and typed.rounds_from(exact):
            return Judgement("wrong", "It can happen, so its chance is not 0. Give a fraction.")
        if typed.places and typed.rounds_from(exact):
            more = f"{self._places}" if typed.places < self._places else "more"
            return Judgement(
                "unclear", say("Close. Give {more} decimal places, or a fraction.", more)
            )
        if self._is_count and 0 < abs(typed.value - exact) <= exact / 30:
            return Judgement("wrong", "You are close. Work out the exact whole number.")
        if self._is_chance and typed.places is not None and 1 < typed.value <= 100:
            return Judgement("unclear", "Give a number from 0 to 1, or add a % sign.")
        return WRONG

    def _why_unread(self, error: InputError) -> str:
        is_worded = isinstance(error, MixedUpError)
        return (
            str(error)
            if is_worded
            else say("Work it out, and type just the number. {how}", self.how)
        )

    def lacks(self, given: str) -> str:
        try:
            self.read(given)
        except InputError as error:
            return str(error) if isinstance(error, MixedUpError) else "Type one number in the box."
        return ""

    def two_ways(self, given: str) -> str:
        """A count has no decimals, and a chance no thousands, so neither can be misread."""
        if self._is_count or self._is_chance or not may_be_thousands(given):
            return ""
        whole = given[:-4] + given[-3:]
        if self._is_large:
            return say("That can be read in two ways. It will be taken as {whole}.", whole)
        decimal = "That can be read in two ways. It will be taken as a decimal, and not as {whole}."
        return say(decimal, whole) if "," in given else ""

    def query(self, given: str) -> str:
        if (typed := self.read(given)) is None:
            return ""
        if doubt := self.two_ways(given):
            return doubt
        if self._is_chance and not 0 <= typed.value <= 1:
            lacks_sign = typed.places is not None and 1 < typed.value <= 100
            return "A chance is from 0 to 1." + (
                say(" Do you mean {typed}%?", typed) if lacks_sign else ""
            )
        if self._is_count and typed.value.denominator > 1:
            return "This asks for a whole number."
        if typed.places and typed.places < self._places:
            return say(
                "Is {typed} exact? If it is rounded, give {places} decimal places.",
                typed,
                self._places,
            )
        return ""

    def reading(self, given: object) -> str:
        try:
            typed = self.read(given)
        except InputError:
            return ""
        with suppress(InputError):
            if typed and read_number(given).value == typed.value:
                return ""
        return str(typed or "")

    def is_mistake(self, mistake: object, given: object) -> bool:
        with suppress(InputError):
            return self._is(self.read(given), _key_of(mistake))
        return False

    def check_mistake(self, mistake: object) -> None:
        Number(mistake, self._places)


class NumberRow(AnswerKind):
    """Numbers in order, or a distribution's chances. A form sends them with ";" between."""

    entry = "row"

    def __init__(self, answer: Sequence[object] | Mapping[object, object], places: int) -> None:
        whole_number(len(answer), "The number of numbers in an answer", 1, MOST_IN_A_ROW)
        self._outcomes = list(answer) if isinstance(answer, Mapping) else []
        self.labels = [*map(label_text, self._outcomes or range(1, len(answer) + 1))]
        values = self._parts(answer)
        keys = [_key_of(value) for value in values]
        finite = [key for key in keys if key]
        gap = abs(sum((key.value for key in finite), Fraction(-1)))
        self._is_distribution = bool(self._outcomes) and keys == finite and gap <= ROUNDING_SLACK
        # One way of writing for all, since a box that asked for a whole number would show a 0.
        if all(isinstance(value, int) for value in values):
            self._is_distribution = False
        elif self._is_distribution:
            values = [*without_noise(finite)]
        else:
            values = [key or math.inf for key in keys]
        self._numbers = [Number(value, places) for value in values]
        self.key = joined("; ", (number.short_key for number in self._numbers))
        how = max((number.how for number in self._numbers), key=len)
        self.how = say("In each box: {how}", small(how))

    def _parts(self, given: object) -> list[object]:
        if isinstance(given, Mapping):
            return [given.get(outcome, 0) for outcome in self._outcomes]
        if isinstance(given, list | tuple):
            return list(given)
        text = unbracketed(str(given))
        return list(re.split(";" if ";" in text else r", |,(?=\d+/)|(?<=/\d),", text))

    def as_text(self, given: object) -> str:
        return joined("; ", (str(part).strip() for part in self._parts(given)))

    def as_meant(self, mistake: object) -> str:
        pairs = zip(self._numbers, self._parts(mistake), strict=True)
        return joined("; ", (number.as_meant(part).strip() for number, part in pairs))

    def lacks(self, given: str) -> str:
        parts = [str(part) for part in self._parts(given)]
        if len(parts) != len(self._numbers) or not all(map(str.strip, parts)):
            return say("Give all {numbers} numbers.", len(self._numbers))
        return self._first(Number.lacks, given)

    def _first(self, doubt: Callable[[Number, str], str], given: str) -> str:
        boxes = zip(self.labels, self._numbers, self._parts(given), strict=True)
        doubts = ((label, doubt(number, str(part))) for label, number, part in boxes)
        return next((say("Box {label}: {text}", label, text) for label, text in doubts if text), "")

    def judge(self, given: object) -> Judgement:
        if lacking := self.lacks(self.as_text(given)):
            return Judgement("unclear", lacking)
        parts = self._parts(given)
        each = {
            label: n.judge(p) for label, n, p in zip(self.labels, self._numbers, parts, strict=True)
        }
        for label, judged in each.items():
            if judged.tone == "unclear":
                return Judgement("unclear", say("Box {label}: {text}", label, judged.text))
        if not (wrong := [label for label, judged in each.items() if judged.tone == "wrong"]):
            return RIGHT
        return Judgement(
            "wrong",
            say(
                "{about_the_total}Look again at {listed}.",
                self._about_the_total(parts),
                either(wrong, "and"),
            ),
        )

    def _about_the_total(self, parts: Sequence[object]) -> str:
        typed = [number.read(part) for number, part in zip(self._numbers, parts, strict=True)]
        total = sum((each.value for each in typed if each), Fraction(0))
        slack = sum(Fraction(1, 10**each.places) for each in typed if each and each.places)
        is_off = self._is_distribution and abs(total - 1) > slack
        return (
            say("Your chances add up to {number_text}, and should make 1. ", number_text(total))
            if is_off
            else ""
        )

    def query(self, given: str) -> str:
        return self._first(Number.query, given)

    def is_mistake(self, mistake: object, given: object) -> bool:
        mistaken, parts = self._parts(mistake), self._parts(given)
        triples = zip(self._numbers, mistaken, parts, strict=False)
        return len(parts) == len(mistaken) and all(n.is_mistake(m, p) for n, m, p in triples)

    def check_mistake(self, mistake: object) -> None:
        if len(parts := self._parts(mistake)) != len(self._numbers):
            raise InputError(
                say(
                    "{mistake} is in wrong, so it needs {numbers} numbers.",
                    brief(mistake),
                    len(self._numbers),
                )
            )
        for number, part in zip(self._numbers, parts, strict=True):
            number.check_mistake(part)
