"""A design's rules as a flat list of orders, so that play can stop at any of them and go on."""

from collections.abc import Sequence
from typing import NamedTuple

from tableodds.designs.design import ENDINGS, Design, Rule
from tableodds.designs.values import Layout, Reader

_CLOSED_BY = {"until": "unless", "each": "next of each", "turns": "pass the turn"}


class Order(NamedTuple):
    does: str  # a kind of rule, or a part of an if or a loop
    rule: Rule
    read: Reader  # its amount or its test
    target: int = 0  # the order that it may jump to


class Program:
    def __init__(self, design: Design) -> None:
        self.design, self.layout = design, Layout(design)
        self.orders: list[Order] = []
        self._put("begin", Rule("", "end"))
        self._block(design.rules)
        self._put("end", Rule("", "end"))
        self.unneeded = self._unneeded()

    def _put(self, does: str, rule: Rule, target: int = 0) -> int:
        read = self.layout.test(rule) if does == "unless" else self.layout.amount(rule.amount)
        self.orders.append(Order(does, rule, read, target))
        return len(self.orders) - 1

    def _land(self, jump: int) -> None:
        self.orders[jump] = self.orders[jump]._replace(target=len(self.orders))

    def _block(self, rules: Sequence[Rule]) -> None:
        for rule in rules:
            top = len(self.orders)
            if rule.kind == "if":
                self._put("unless", rule)
                self._block(rule.rules)
                over = self._put("jump", rule)
                self._land(top)
                self._block(rule.otherwise)
                self._land(over)
            elif rule.kind == "repeat":
                self.layout.add(rule.id, 0)
                self._put("count from", rule)
                self._put("count down", rule)
                self._block(rule.rules)
                self._put("jump", rule, top + 1)
                self._land(top + 1)
            elif rule.kind in _CLOSED_BY:
                self._block(rule.rules)
                self._put(_CLOSED_BY[rule.kind], rule, top)
            else:
                self._put(rule.kind, rule)

    def _following(self, place: int) -> list[int]:
        order = self.orders[place]
        if order.does in ENDINGS:
            return []
        if order.does in ("jump", "pass the turn"):
            return [order.target]
        return [place + 1, order.target] if order.target else [place + 1]

    def _unneeded(self) -> list[list[int]]:
        """Return, for each order, the results that nothing reads from there on.

        Play forgets those, or a game would have a state for every way of getting somewhere.
        """
        results = set(self.layout.results)
        reads = [
            set() if order.does in ("jump", "count down") else {t.of for t in order.rule.terms}
            for order in self.orders
        ]
        needed: list[set[str]] = [set() for _ in self.orders]
        before: list[set[str]] = []
        while needed != before:
            before = list(needed)
            for place in reversed(range(len(needed))):
                later = set[str]().union(*(needed[n] for n in self._following(place)))
                needed[place] = (later - {self.orders[place].rule.result}) | reads[place]
        return [[self.layout.places[key] for key in results - each] for each in needed]
