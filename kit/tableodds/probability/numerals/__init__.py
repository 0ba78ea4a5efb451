"""Read numbers that are said in another language. Each language is a file beside this one.

Every one is read whatever a page's language, so an answer has one mark wherever it is marked.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path


@dataclass(frozen=True)
class Numerals:
    counts: dict[str, int]
    bottoms: dict[str, int] = field(default_factory=dict)
    phrases: dict[str, str] = field(default_factory=dict)
    between: list[str] = field(default_factory=list)
    endings: list[str] = field(default_factory=list)
    also_english: list[str] = field(default_factory=list)

    @cached_property
    def _values(self) -> dict[str, int]:
        counts = self.counts.items()
        tens = [(word, n) for word, n in counts if n in range(20, 100, 10)]
        ones = [(word, n) for word, n in counts if n in range(1, 10)]
        pairs = {a + y + b: m + n for a, m in tens for b, n in ones for y in self.between}
        return self.counts | pairs

    @cached_property
    def _word(self) -> str:
        return "|".join(sorted(self._values, key=len, reverse=True))

    def _in_digits(self, said: re.Match[str]) -> str:
        """A word adds to a rounder number before it. Any other begins a new number."""
        numbers = list[int]()
        for n in (self._values[word] for word in re.findall(self._word, said[0])):
            last = numbers[-1] if numbers else 0
            if n == 1000 and last:
                numbers[-1] *= n
            elif last and n and last % (1000 if n >= 100 else 100) == 0:
                numbers[-1] += n
            else:
                numbers.append(n)
        return " ".join(map(str, numbers))

    def in_english(self, text: str) -> str:
        english = "|".join(self.also_english) or "$^"
        if re.search(english, text) and self._read(rest := re.sub(english, "", text)) == rest:
            return text
        return self._read(text)

    def _read(self, text: str) -> str:
        for pattern, words in self.phrases.items():
            text = re.sub(rf"(?<![^\W\d])(?:{pattern})(?![^\W\d])", words, text)
        ending = "|".join(self.endings) or "$^"
        text = re.sub(rf"\b({self._word})(?={ending})", lambda it: f"_{self._values[it[1]]}_", text)
        text = re.sub(rf"\b(?:{self._word})(?: (?:{self._word}))*\b", self._in_digits, text)
        text = re.sub(
            rf"(?:(\d+) )?_(\d+)_(?:{ending})\b", lambda it: f"{it[1] or 1}/{it[2]}", text
        )
        for pattern, bottom in self.bottoms.items():
            text = re.sub(rf"\b(?:(\d+) )?(?:{pattern})\b", partial(_over, bottom), text)
        return text


def _over(bottom: int, said: re.Match[str]) -> str:
    return f"{said[1] or 1}/{bottom}"


def _without_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


@cache
def _languages() -> list[Numerals]:
    paths = sorted(Path(__file__).parent.glob("*.toml"))
    return [Numerals(**tomllib.loads(_without_accents(path.read_text("utf-8")))) for path in paths]


def readings_of(text: str) -> Iterator[str]:
    """Give lower-case text as it is, and then in English from each language that has words in it.

    >>> [*readings_of("tres de cada cuatro")]
    ['tres de cada cuatro', '3 of 4']
    """
    yield text
    if re.search(r"[^\W\d]", text):
        bare = _without_accents(text)
        yield from (it for each in _languages() if (it := each.in_english(bare)) != bare)
