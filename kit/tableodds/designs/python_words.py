"""The names, terms and conditions of a design, in Python. A user's text is only ever quoted."""

import json
import keyword
import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import takewhile

from tableodds.designs.design import (
    IN_ORDER,
    Condition,
    Design,
    Rule,
    Term,
    Value,
    Who,
    every_rule,
    results_of,
    value_of,
)
from tableodds.designs.lacks import values_of

_TAKEN = (
    "table now stage seat step game state leader within worth take leaving_out alike many "
    "handful prod "
    "max min sum len range tuple set list map dict int str object type index count"
)
_SIGNS = {"=": "==", "≠": "!=", "<": "<", ">": ">", "≤": "<=", "≥": ">="}


def literal(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False)


class Words:
    def __init__(self, design: Design) -> None:
        self.design, self.results = design, results_of(design)
        self.helpers: set[str] = set()
        self._taken = _TAKEN.split()
        self.names = {key: self.fresh(result.name) for key, result in self.results.items()}
        self.constants = {p.id: self.fresh(p.name, str.upper) for p in design.pieces}
        tracks = [piece for piece in design.pieces if piece.kind == "track"]
        self.jumps = {each.id: self.fresh(f"{each.name} jumps", str.upper) for each in tracks}
        self.labels = {each.id: self.fresh(f"{each.name} labels", str.upper) for each in tracks}
        self.bags = {p.id: self.fresh(f"left in {p.name}") for p in design.pieces if p.runs_down}
        for piece in (p for p in design.pieces if p.kind in ("counter", "track")):
            self.names[piece.id] = self.fresh(piece.name)
        for rule in (each for each in every_rule(design.rules) if each.kind == "repeat"):
            self.names[rule.id] = self.fresh("times left")

    def fresh(self, words: str, case: Callable[[str], str] = str.lower) -> str:
        plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
        stem = "_".join(re.findall(r"[a-zA-Z0-9]+", plain.removeprefix("the ")))
        name = stem = case(stem if stem[:1].isalpha() else f"my_{stem or 'piece'}")
        number = 1
        while name in self._taken or keyword.iskeyword(name):
            number += 1
            name = f"{stem}_{number}"
        self._taken.append(name)
        return name

    def using(self, helper: str) -> str:
        self.helpers.add(helper)
        return helper

    def seat(self, who: Who) -> str:
        players = self.design.players
        if who.isdigit():
            return str(int(who) - 1)
        if players == 1 or not self.design.has("each", "turns"):
            return str(int(who == "next") % players)
        return f"(seat + 1) % {players}" if who == "next" else "seat"

    def is_each_ones(self, key: str) -> bool:
        return self.design.is_each_ones(self.design.piece(key))

    def owned(self, key: str, who: Who) -> str:
        return f"{self.names[key]}[{self.seat(who)}]" if self.is_each_ones(key) else self.names[key]

    def term(self, term: Term) -> str:
        if not term.of:
            return literal(value_of(term.text))
        if term.of in self.results:
            return self._reading(term)
        square = self.owned(term.of, term.who)
        return f"{self.labels[term.of]}.get({square}, 0)" if term.reading else square

    def is_a_tuple(self, key: str) -> bool:
        terms = (term for rule in every_rule(self.design.rules) for term in rule.terms)
        return self.results[key].count > 1 or any(t.of == key and t.reading for t in terms)

    def _reading(self, term: Term) -> str:
        name, result = self.names[term.of], self.results[term.of]
        if not self.is_a_tuple(term.of):
            return name
        rules = self.design.rules
        givers = [rule for rule in every_rule(rules) if rule.result == term.of]
        # It may be short or empty, unless the game begins by throwing all of it.
        opening = [*takewhile(lambda rule: rule.kind in ("luck", "choose"), rules)]
        is_whole = givers[0] in opening and all(r.times == result.count for r in givers)
        if term.reading in IN_ORDER or (not term.reading and result.count == 1):
            place = IN_ORDER.index(term.reading or "first")
            return f"{name}[{place}]" if is_whole else f"(*{name}, 0, 0, 0)[{place}]"
        if term.reading == "count":
            return f"{name}.count({self.term(term.what[0])})"
        if term.reading == "alike":
            return f"{self.using('alike')}({name})"
        if term.reading == "kinds":
            return f"len(set({name}))"
        has_words = any(type(each) is str for each in result.values)
        numbers = f"map({self.using('worth')}, {name})" if has_words else name
        high, low = (f"{f}({numbers}{'' if is_whole else ', default=0'})" for f in ("max", "min"))
        if term.reading == "product":
            return f"{self.using('prod')}({numbers})"
        readings = {"": f"sum({numbers})", "highest": high, "lowest": low}
        return readings.get(term.reading, f"({high} - {low})")

    def _number(self, term: Term) -> str:
        has_words = any(type(each) is str for each in values_of(self.design, [term]) or ())
        return f"{self.using('worth')}({self.term(term)})" if has_words else self.term(term)

    def number(self, amount: Sequence[Term], *, as_a_factor: bool = False) -> str:
        signs = {"+": "+", "−": "-", "×": "*"}
        rest = "".join(f" {signs[term.sign]} {self._number(term)}" for term in amount[1:])
        text = self._number(amount[0]) + rest
        return f"({text})" if rest and as_a_factor else text

    def _condition(self, condition: Condition) -> str:
        left, comparison, right = condition.left, condition.comparison, condition.right
        if comparison in ("=", "≠"):
            sides = [
                self.number(side) if side[1:] else self.term(side[0]) for side in (left, right)
            ]
            return f" {_SIGNS[comparison]} ".join(sides)
        if comparison in _SIGNS:
            return f"{self.number(left)} {_SIGNS[comparison]} {self.number(right)}"
        number = self.number(left, as_a_factor=True)
        if comparison != "multiple":
            return f"{number} % 2 == {int(comparison == 'odd')}"
        factor = self.number(right, as_a_factor=True)
        if factor.isdigit() and int(factor):
            return f"{number} % {factor} == 0"
        return f"({number} % {factor} if {factor} else {number}) == 0"

    def test(self, rule: Rule) -> str:
        return (" and " if rule.needs_all else " or ").join(map(self._condition, rule.conditions))
