"""English that can be translated: a sentence that remembers its wording and its blanks.

Python knows no language but English, so answers, marks and stored work are alike for everybody.
A page is told how each sentence on it was made, and says it again from its own catalogue. A text
with no blanks needs nothing from here, since it is its own wording.
"""

import re
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from html import unescape
from typing import Any, Self

# For each sentence, its wording under "", and what stands in each of its blanks.
Said = dict[str, dict[str, str]]
MOST_RECENT, SMALL = 20_000, "_small"
_TEXT_IN_MARKUP = re.compile(r'>([^<]+)(?=<)|aria-label="([^"]+)"')
_LETTER = re.compile(r"[^\W\d]")
# Markup and stored text keep only the English, by which a recent sentence is found again.
_recent: OrderedDict[str, "Sentence"] = OrderedDict()


class Sentence(str):
    __slots__ = ("made",)
    made: dict[str, str]

    def __new__(cls, english: str, made: dict[str, str]) -> Self:
        sentence = super().__new__(cls, english)
        sentence.made = made
        if _LETTER.search(english):  # a bare number needs no words, and may be an answer
            _recent[english] = sentence
        if len(_recent) > MOST_RECENT:
            _recent.popitem(last=False)
        return sentence

    def __str__(self) -> str:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Sentence, (str.__str__(self), self.made)

    def strip(self, chars: str | None = None, /) -> str:
        """A sentence is never its own blank, or saying it again would not end."""
        text = super().strip(chars)
        inner = (each for name, each in self.made.items() if name and str.strip(each) == text)
        return next((each.strip() for each in inner), None) or Sentence(text, self.made)

    def __add__(self, other: str) -> str:
        return NotImplemented if hasattr(other, "__html__") else joined("", (self, other))

    def __radd__(self, other: str) -> str:
        return joined("", (other, self))


def worded(english: str, wording: str, blanks: Mapping[str, object]) -> str:
    """Return English that a catalogue has under another wording, as a plural is."""
    made = {name: str(each) for name, each in blanks.items()}
    whole = (each for each in made.values() if each == english)  # no sentence is its own blank
    return next(whole, None) or Sentence(english, {"": wording, **made})


@lru_cache(maxsize=4096)
def _blanks_in(wording: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"\{(\w+)\}", wording)))


def say(wording: str, /, *values: object, **blanks: object) -> str:
    """Return a sentence with its blanks filled in, by name or in the order that they first come.

    >>> said_in([say("You have {cards}.", say("{count} pots", count=3))])
    {'You have 3 pots.': {'': 'You have {cards}.', 'cards': '3 pots'},
     '3 pots': {'': '{count} pots', 'count': '3'}}
    """
    blanks = blanks or dict(zip(_blanks_in(wording), values, strict=True))
    return worded(wording.format(**blanks), wording, blanks)


def joined(between: str, parts: Iterable[object]) -> str:
    """Return ``between.join(parts)``, with each part still to be translated by itself."""
    blanks = {f"n{place}": each for place, each in enumerate(parts)}
    return say(between.join(f"{{{name}}}" for name in blanks), **blanks)


def one(good: str) -> str:
    return worded(f"{'an' if good[0] in 'aeiou' else 'a'} {good}", "a {good}", {"good": good})


def capital(text: str) -> str:
    """A page gives a translation the capital that its English has."""
    if (english := text[:1].upper() + text[1:]) == text:
        return text
    return Sentence(english, text.made) if isinstance(text, Sentence) else english


def small(text: str) -> str:
    made, english = getattr(text, "made", {"": text}), text[:1].lower() + text[1:]
    return text if english == text else Sentence(english, made | {SMALL: ""})


def in_a_rule(words: str) -> str:
    """Return words of the studio's rules, which elsewhere may mean something else."""
    sentence = str.__new__(Sentence, words)  # which is not to be found again by its English
    sentence.made = {"": f"{words} [in a rule]"}
    return sentence


def recall(said: Said) -> None:
    """Take in how sentences were made that have been stored."""
    for english, made in said.items():
        Sentence(english, made)


def is_said(english: str) -> bool:
    return english in _recent


def said_in(*shown: object) -> Said:
    """Return how each sentence was made that is in some scenes, texts or markup."""
    found, waiting = Said(), [*texts_in(shown)][::-1]
    while waiting:
        text = waiting.pop()
        sentence = text if isinstance(text, Sentence) else _recent.get(text)
        if sentence and text not in found and _LETTER.search(text):
            found[str.__str__(text)] = {n: str.__str__(each) for n, each in sentence.made.items()}
            waiting += (each for name, each in sentence.made.items() if name)
            with suppress(KeyError):
                _recent.move_to_end(text)
    return found


def texts_in(shown: object) -> Iterator[str]:
    if isinstance(shown, str):
        yield shown
        if shown[:1] == "<":
            texts = [unescape(a or b) for a, b in _TEXT_IN_MARKUP.findall(shown)]
            yield from (*texts, *map(str.strip, texts))
    elif isinstance(shown, dict | list | tuple):
        for each in shown.values() if isinstance(shown, dict) else shown:
            if not isinstance(each, int | float):
                yield from texts_in(each)
