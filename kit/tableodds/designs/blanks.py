"""The blanks of a rule's sentence: what each shows, what it offers, and where that goes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from string import Formatter
from typing import Any, Literal

from tableodds.designs.design import (
    IN_ORDER,
    OF_WORDS,
    Design,
    Piece,
    Reading,
    Result,
    Term,
    Value,
    Who,
    results_of,
    value_of,
)
from tableodds.designs.lacks import has_numbers, values_of
from tableodds.designs.limits import MOST_TERMS
from tableodds.words import in_a_rule, say

Path = tuple[str | int, ...]  # from a rule to one of its parts
A_NUMBER, TAKE_AWAY, EMPTY = "a number", "take this away", "what?"
_FACES = "highest", "lowest", *IN_ORDER  # the readings that give one of the throws
_READ_AS: dict[Reading, str] = {
    "": "the total of {name}",
    "count": "the number of … in {name}",
    "first": "the first of {name}",
    "second": "the second of {name}",
    "third": "the third of {name}",
    "highest": "the highest of {name}",
    "lowest": "the lowest of {name}",
    "gap": "the gap in {name}",
    "product": "the product of {name}",
    "alike": "the most alike in {name}",
    "kinds": "how many different in {name}",
}


@dataclass(frozen=True)
class Blank:
    """A "more" is a button that adds to the sentence. A "swap" is a menu with no words."""

    kind: Literal["menu", "swap", "number", "text", "more"]
    path: Path
    label: str
    about: str  # for those who cannot see the sentence round it
    options: dict[str, tuple[Path, Any]] = field(default_factory=dict)  # what each puts where
    is_said: bool = True  # in the plain sentence
    shown_as: str = ""  # where that is not its label

    @property
    def key(self) -> str:
        return ".".join(map(str, (*self.path, self.kind, self.about)))


Parts = list[str | Blank]


def filled(template: str, **parts: Parts) -> Parts:
    found: Parts = []
    for text, name, *_ in Formatter().parse(template):
        found += [*([in_a_rule(text.strip())] if text.strip() else []), *parts.get(name or "", [])]
    return found


def menu(path: Path, now: Any, options: Sequence[tuple[str, Any]], about: str) -> Blank:
    labelled: dict[str, tuple[Path, Any]] = {}
    for label, value in options:
        while label in labelled:  # two pieces may have one name
            label += " again"
        labelled[label] = path, value
    shown = next((label for label, (_, value) in labelled.items() if value == now), EMPTY)
    return Blank("menu", path, shown, about, labelled)


def more(label: str, path: Path, value: Any) -> Blank:
    return Blank("more", path, label, label, {label: (path, value)}, is_said=False)


def without(items: Sequence[Any], place: int) -> list[Any]:
    return [*items[:place], *items[place + 1 :]]


def removable(blank: Blank, path: Path, rest: Any) -> Blank:
    return replace(blank, options={**blank.options, TAKE_AWAY: (path, rest)})


class Menus:
    """What the blanks of one rule can hold."""

    def __init__(self, design: Design, in_turns: bool) -> None:
        self.design, self._in_turns, self.results = design, in_turns, results_of(design)

    def people(self) -> list[tuple[str, Who]]:
        if self.design.players == 1:
            return [("the player", "this")]
        seats: list[Any] = [
            (say("Player {n}", n), str(n)) for n in range(1, self.design.players + 1)
        ]
        return (
            [("this player", "this"), ("the next player", "next"), *seats]
            if self._in_turns
            else seats
        )

    def as_offered(self, who: Who) -> Any:
        """Outside a round of turns, "this player" is the first."""
        if self.design.players == 1:
            return "this" if who in ("1", "next") else who
        return who if self._in_turns else {"this": "1", "next": "2"}.get(who, who)

    def who(self, path: Path, now: Who, about: str, *, or_stall: bool = False) -> Parts:
        options: list[tuple[str, Who]] = [("the stall", "stall")] if or_stall else []
        blank = menu(path, self.as_offered(now), options + self.people(), about)
        return [blank.label if len(blank.options) == 1 and blank.label != EMPTY else blank]

    def _readings(self, key: str, result: Result) -> Iterator[tuple[str, Term]]:
        if result.count == 1:
            yield result.name, Term(of=key)
            return
        for reading, words in _READ_AS.items():
            is_of_words = reading in (*OF_WORDS, *IN_ORDER)
            if (is_of_words or has_numbers(result.values)) and reading not in IN_ORDER[
                result.count :
            ]:
                what = [Term(str(each)) for each in result.values[:1] if reading == "count"]
                yield say(words, name=result.name), Term(of=key, reading=reading, what=what)

    def _kept(self, piece: Piece) -> Iterator[tuple[str, Term]]:
        is_owned = self.design.is_each_ones(piece)
        owners: list[tuple[str, Who]] = self.people() if is_owned else [("", "this")]
        for owner, who in owners:
            if piece.kind == "counter":
                yield (
                    say("{owner}'s {name}", owner, piece.name) if owner else piece.name,
                    Term(of=piece.id, who=who),
                )
                continue
            square = (
                say("{owner}'s square on {name}", owner, piece.name)
                if owner
                else say("the square on {name}", piece.name)
            )
            yield square, Term(of=piece.id, who=who)
            if piece.marks:
                yield (
                    say("what lies on {square}", square),
                    Term(of=piece.id, reading="label", who=who),
                )

    def sources(self) -> list[tuple[str, Term]]:
        found = [
            each for key, result in self.results.items() for each in self._readings(key, result)
        ]
        keepers = (piece for piece in self.design.pieces if piece.kind in ("counter", "track"))
        return found + [each for piece in keepers for each in self._kept(piece)]

    def term(
        self,
        path: Path,
        now: Term,
        words: Sequence[Value] = (),
        *,
        is_plain: bool = False,
        counted_in: str = "",
    ) -> Parts:
        """``words`` are those that it may be compared with."""
        sources = [
            (label, term)
            for label, term in self.sources()
            if not (is_plain and term.what) and (term.of != counted_in or term.reading in _FACES)
        ]
        named = [(each, Term(each)) for each in words if isinstance(each, str)]
        is_a_number = not now.of and type(value_of(now.text)) is int
        number = Term(now.text if is_a_number else "1")
        options = [
            (label, replace(term, sign=now.sign))
            for label, term in [*named, (A_NUMBER, number), *sources]
        ]
        who: Any = (
            self.as_offered(now.who)
            if self.design.is_each_ones(self.design.piece(now.of))
            else "this"
        )
        alike = next(
            (term.what for _, term in options if (term.of, term.reading) == (now.of, now.reading)),
            [],
        )
        blank = menu(path, replace(now, who=who, what=alike), options, "What")
        if is_a_number:
            return [
                Blank("number", (*path, "text"), now.text, "A number"),
                replace(blank, kind="swap", is_said=False),
            ]
        if now.text and blank.label == EMPTY:
            blank = replace(blank, label=now.text)
        if now.what and now.of in self.results and not is_plain:
            what = self.term(
                (*path, "what", 0),
                now.what[0],
                self.results[now.of].values,
                is_plain=True,
                counted_in=now.of,
            )
            among = replace(blank, shown_as=say("in {name}", self.results[now.of].name))
            return filled("the number of {what} {among}", what=what, among=[among])
        return [blank]

    def amount(self, path: Path, terms: Sequence[Term], words: Sequence[Value] = ()) -> Parts:
        parts: Parts = []
        for place, term in enumerate(terms):
            if place:
                sign = menu((*path, place, "sign"), term.sign, [(s, s) for s in "+−×"], "Sign")
                parts.append(removable(sign, path, without(terms, place)))
            parts += self.term((*path, place), term, words)
        is_a_word = any(type(value_of(t.text)) is str and t.text for t in terms) or (
            (values := values_of(self.design, terms)) is not None and not has_numbers(values)
        )
        if len(terms) < MOST_TERMS and not is_a_word:
            parts.append(more("+ − ×", path, [*terms, Term("1")]))
        return parts
