"""Where a game in play keeps its numbers, and how terms and conditions read them."""

import math
import operator
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from tableodds.designs.design import Condition, Design, Rule, Term, Value, Who, results_of, value_of

Memory = list[Any]
Reader = Callable[[Memory, int], Any]  # from the memory and the seat whose turn it is


def worth(value: object) -> int:
    """In a sum, a word counts as nothing."""
    return value if type(value) is int else 0


def _at(place: int) -> Callable[[Sequence[Value]], Value]:
    return lambda faces: faces[place] if place < len(faces) else 0


_READINGS: dict[str, Callable[[Sequence[Value]], Value]] = {
    "": lambda faces: sum(map(worth, faces)),
    "highest": lambda faces: max(map(worth, faces), default=0),
    "lowest": lambda faces: min(map(worth, faces), default=0),
    "gap": lambda faces: max(map(worth, faces), default=0) - min(map(worth, faces), default=0),
    "product": lambda faces: math.prod(map(worth, faces)),
    "alike": lambda faces: max(Counter(faces).values(), default=0),
    "kinds": lambda faces: len(set(faces)),
    "first": _at(0),
    "second": _at(1),
    "third": _at(2),
}
_BY_SIZE: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
    "even": lambda number, _: number % 2 == 0,
    "odd": lambda number, _: number % 2 == 1,
    "multiple": lambda number, of: number % of == 0 if of else number == 0,
}


class Layout:
    """Gives each result, counter, pawn, bag and count of repeats a place in the memory."""

    def __init__(self, design: Design) -> None:
        self.design, self.results = design, results_of(design)
        self.start: Memory = []
        self.places: dict[str, int] = {}  # by id. Those of each player follow one another.
        self.bags: dict[str, int] = {}
        for key in self.results:
            self.add(key, ())
        for piece in design.pieces:
            if piece.kind == "track":
                self.add(piece.id, int(piece.is_a_circle), design.players)
            elif piece.kind == "counter":
                self.add(piece.id, piece.start, design.players if piece.for_each else 1)
            elif piece.runs_down:
                self.bags[piece.id] = len(self.start)
                self.start.append(tuple(piece.weights.values()))

    def add(self, key: str, start: object, copies: int = 1) -> None:
        self.places[key] = len(self.start)
        self.start += [start] * copies

    def seat(self, who: Who, turn: int) -> int:
        if who.isdigit():
            return int(who) - 1
        return (turn + 1) % self.design.players if who == "next" else turn

    def place(self, key: str, who: Who) -> Callable[[int], int]:
        """Return where a player's counter or pawn is, given whose turn it is."""
        piece, first = self.design.piece(key), self.places[key]
        if self.design.is_each_ones(piece):
            return [first + self.seat(who, turn) for turn in range(self.design.players)].__getitem__
        return lambda _: first

    def term(self, term: Term) -> Reader:
        if not term.of:
            value = value_of(term.text)
            return lambda *_: value
        if term.of in self.results:
            return self._result(term, self.places[term.of])
        place, piece = self.place(term.of, term.who), self.design.piece(term.of)
        if piece and term.reading == "label":
            labels = {mark.square: value_of(mark.label) for mark in piece.marks}
            return lambda memory, turn: labels.get(memory[place(turn)], 0)
        return lambda memory, turn: memory[place(turn)]

    def _result(self, term: Term, place: int) -> Reader:
        if term.reading == "count":
            what = self.term(term.what[0])
            return lambda memory, turn: memory[place].count(what(memory, turn))
        is_one = not term.reading and self.results[term.of].count == 1
        read = _READINGS["first" if is_one else term.reading]
        return lambda memory, _: read(memory[place])

    def amount(self, terms: Sequence[Term]) -> Reader:
        """Multiplying comes before adding, as at school. A lone term may be a word."""
        if len(terms) == 1:
            return self.term(terms[0])
        groups: list[tuple[int, list[Reader]]] = []
        for term in terms:
            if groups and term.sign == "×":
                groups[-1][1].append(self.term(term))
            else:
                groups.append((-1 if groups and term.sign == "−" else 1, [self.term(term)]))
        return lambda memory, turn: sum(
            sign * math.prod([worth(read(memory, turn)) for read in factors])
            for sign, factors in groups
        )

    def _condition(self, condition: Condition) -> Reader:
        is_alone = condition.comparison in ("even", "odd")
        left, right = self.amount(condition.left), self.amount([] if is_alone else condition.right)
        if by_size := _BY_SIZE.get(condition.comparison):
            return lambda *now: by_size(worth(left(*now)), worth(right(*now)))
        wants_the_same = condition.comparison == "="
        return lambda *now: (left(*now) == right(*now)) == wants_the_same

    def test(self, rule: Rule) -> Reader:
        parts, join = [*map(self._condition, rule.conditions)], all if rule.needs_all else any
        return parts[0] if len(parts) == 1 else lambda *now: join(part(*now) for part in parts)
