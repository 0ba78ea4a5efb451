"""A listed game with secrets: each state's step is a tree of its calls, with who sees each."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tableodds.model.knowing import TELLINGS, Event, History, Known
from tableodds.model.scores import Score
from tableodds.model.table import EVERYONE, NOBODY, End, Path


class Node:
    """A call with a branch for each value. A "state", a "score" and an "end" have one value."""

    __slots__ = ("kind", "marks", "next", "seat", "values", "viewers", "weights")

    def __init__(
        self,
        kind: str,
        values: Sequence[Any],
        marks: Sequence[Hashable] = (),
        weights: tuple[int, ...] = (),
        seat: int = NOBODY,
        viewers: int = EVERYONE,
    ) -> None:
        self.kind, self.values, self.marks, self.weights = kind, values, marks, weights
        self.seat, self.viewers = seat, viewers
        self.next: list[Node] = []

    @property
    def opens_a_secret(self) -> bool:
        return self.viewers != EVERYONE and self.kind not in TELLINGS


@dataclass
class Tree:
    start: Node
    players: int
    most_plays: int  # through all its secrets together
    states: dict[Any, Node] = field(default_factory=dict)
    known_states: set[Node] = field(default_factory=set)  # which are met with no secret open
    ends: dict[End, Node] = field(default_factory=dict)
    calls: set[tuple[str, int]] = field(default_factory=set)  # each kind, with its viewers
    scores: set[Score] = field(default_factory=set)
    unknowns: set[Any] = field(default_factory=set)  # the chances that are formulas
    copies: dict[Node, Node] = field(default_factory=dict)  # of the tree that it was made from
    choosers: dict[Node, int] = field(default_factory=dict)  # whose choices have become chance
    has_sayings: bool = False

    def find(self, state: Any, path: Path) -> Node:
        """Return the call that comes next, after calls that all have seen."""
        node, steps = self.states[state].next[0], list(path[::-1])
        while steps or node.kind in TELLINGS:
            taken = 0 if node.kind in TELLINGS else steps.pop()
            node = node.next[node.marks.index(taken) if node.weights else taken]
        return node


class Moment(NamedTuple):
    """One way to have come to a node."""

    node: Node
    history: History

    @property
    def known(self) -> Known:
        """What the seat knows whose choice it is."""
        return self.history.known(self.node.seat, self.node.values)

    def after(self, place: int) -> Moment:
        node, history = self
        if node.kind == "state":
            history = history.next_step(node.values[0])
        elif node.kind != "score":
            value = node.values[place]
            history = history.after(
                Event(node.kind, value, node.seat, node.viewers, node.values, place)
            )
        return Moment(node.next[place], history)

    def onward(self) -> Iterator[Moment]:
        return map(self.after, range(len(self.node.next)))


def opening(state: Node) -> Moment:
    return Moment(state, History(state.values[0]))
