"""Give a student their own numbers, and fill a text's blanks with them."""

import keyword
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from random import Random

from tableodds import InputError
from tableodds.display.numbers import decimal_text
from tableodds.errors import brief
from tableodds.probability.seeds import pick
from tableodds.words import is_said, worded
from tableodds_lessons.manuscripts.manuscript import Question, Varying, Version
from tableodds_lessons.manuscripts.translations import BLANK, wording_of
from tableodds_lessons.written.arithmetic import FUNCTIONS, PLAIN, Numbers, count_of, value_of

KEY = "key"
MOST_DRAWS, MOST_VALUES, LONGEST_DECIMAL = 300, 100_000, 8


def as_written(value: Fraction, formula: str) -> str:
    """Only a division gives a fraction, so that 0.25 and 1/4 each stay as the teacher wrote.

    >>> as_written(Fraction(1, 4), "1/4"), as_written(Fraction(1, 4), "1 - 0.75")
    ('1/4', '0.25')
    """
    is_rounded = formula.strip().casefold().startswith("round")
    is_divided = bool(re.search("[/÷]", formula)) and not is_rounded
    if is_rough(value, formula):
        return decimal_text(value)
    if value.denominator == 1 or is_divided or 10**LONGEST_DECIMAL % value.denominator:
        return str(value).replace("-", "−")
    return f"{Decimal(value.numerator) / value.denominator:f}".replace("-", "−")


def is_rough(value: Fraction, formula: str) -> bool:
    return "sqrt" in formula.casefold() and value.denominator > 10**LONGEST_DECIMAL


def _unblanked(formula: str) -> str:
    whole = BLANK.fullmatch(formula.strip())
    return whole[1] if whole else BLANK.sub(r"(\1)", formula)


@dataclass(frozen=True)
class Own:
    """One student's. ``texts`` has each as it is shown, and a copied question's words too."""

    texts: Mapping[str, str] = field(default_factory=dict)
    version: Version = field(default_factory=lambda: Version(0))
    exact: Numbers = field(default_factory=dict)

    @cached_property
    def numbers(self) -> Numbers:
        found = {n: Fraction(text) for n, text in self.texts.items() if PLAIN.fullmatch(text)}
        return {**found, **self.exact}

    def with_key(self, text: str, value: Fraction | None = None) -> "Own":
        exact = self.exact if value is None else {**self.exact, KEY: value}
        return Own({**self.texts, KEY: text}, self.version, exact)

    def value(self, formula: str) -> Fraction:
        return value_of(_unblanked(formula), self.numbers)

    def count(self, formula: str, what: str, least: int, most: int) -> int:
        return count_of(_unblanked(formula), self.numbers, what, least, most)

    def shown(self, formula: str) -> str:
        name = formula.strip().casefold()
        return self.texts[name] if name in self.texts else as_written(self.value(formula), formula)

    def filled(self, text: str) -> str:
        """A copy of one of our sentences keeps our wording, and so our translations."""
        shown = BLANK.sub(lambda found: self.shown(found[1]), text.strip())
        if not BLANK.search(text) or is_said(shown):
            return shown
        values = {wording_of(it[0], text)[1:-1]: self.shown(it[1]) for it in BLANK.finditer(text)}
        return worded(shown, wording_of(text), values)


def _name_of(varying: Varying, taken: Mapping[str, str]) -> str:
    name = varying.name.strip().casefold()
    if not re.fullmatch(r"[^\W\d_]\w{0,19}", name):
        raise InputError(f"Name a number with one word, such as red, not {brief(varying.name)}.")
    if keyword.iskeyword(name) or name in (KEY, *FUNCTIONS, *taken):
        raise InputError(f"The name “{name}” is taken. Give that number another.")
    return name


def _drawn(question: Question, first: Own, seed: str) -> Own:
    """Each number has luck of its own, so adding one leaves the others as students had them."""
    own = first
    for each in question.numbers:
        name, ends = _name_of(each, own.texts), (each.least, each.most, each.step or "1")
        if not all(map(str.strip, ends)):
            raise InputError(f"Say from where to where “{name}” goes.")
        least, most, step = map(own.value, ends)
        if step <= 0 or not 0 <= (most - least) / step < MOST_VALUES:
            raise InputError(f"“{name}” cannot go from {least} to {most} in steps of {step}.")
        value = least + step * pick(range((most - least) // step + 1), Random(f"{seed} {name}"))
        text = as_written(value, "/" if "/" in ends[0] + ends[2] else "")
        own = Own({**own.texts, name: text}, own.version, {**own.exact, name: value})
    return own


def own_numbers(question: Question, rng: Random) -> Own:
    version = pick(question.versions or [Version(0)], rng)
    seed = rng.random()
    for draw in range(MOST_DRAWS):
        own = _drawn(question, Own(version.values, version), f"{seed} {draw}")
        if not question.only_if.strip() or own.value(question.only_if):
            return own
    raise InputError(f"No numbers were found for which {brief(question.only_if)} holds.")
