"""The sequence form of the play from one call that all know of, until no secret is open.

A sequence is a seat's own choices so far, and is numbered by the last of them. Number 0 is none.
See von Stengel, Efficient Computation of Behavior Strategies, 1996.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from tableodds.errors import TooLargeError
from tableodds.model import scores
from tableodds.model.knowing import TELLINGS, Chose, Known
from tableodds.model.listing.tree import Node, Tree
from tableodds.model.marks import marks_of
from tableodds.model.scores import Score

Choice = tuple[int, int, int]  # the sequence before it, its own first one, and the next choice's
Side = list[Choice]  # each comes after the choice that leads to it
Share = tuple[int, int]  # a chance, as its top and its bottom
Outcome = tuple[Share, Score, Node]
Seats = tuple[int, int]  # of the two sides. One that nobody takes is past the last seat.


class Form:
    """Each play has a row for side 0's sequence, a column for side 1's, and an outcome's number."""

    __slots__ = ("_offers", "_sights", "columns", "outcomes", "results", "rows", "sides")

    def __init__(self) -> None:
        self.sides: tuple[Side, Side] = [], []
        self.rows: list[int] = []
        self.columns: list[int] = []
        self.results: list[int] = []
        self.outcomes: list[Outcome] = []
        # A side's knowledge is numbered too: by its sequence, or after a sight from -1 down.
        self._sights: tuple[dict[Hashable, int], dict[Hashable, int]] = {}, {}
        self._offers: tuple[dict[Hashable, int], dict[Hashable, int]] = {}, {}

    def sequences(self, side: int, known: Known) -> range:
        """Return those of a choice. A ``KeyError`` says that the game has none like it."""
        knowledge, offers = 0, self._offers[side]
        for each in known.memory:
            if isinstance(each, Chose):
                knowledge = offers[knowledge, each.options] + each.place
            else:
                knowledge = self._sights[side][knowledge, each.mark]
        first = offers[knowledge, marks_of(known.options)]
        return range(first, first + len(known.options))

    def _offer(self, side: int, parent: int, knowledge: int, node: Node) -> int:
        choices = self.sides[side]
        first = self._offers[side][knowledge, node.marks] = choices[-1][2] if choices else 1
        choices.append((parent, first, first + len(node.marks)))
        return first

    def unroll(self, root: Node, seats: Seats, room: int) -> None:  # noqa: C901
        """The hot loop, so it is in one piece. With no secret, it stops after the root's call."""
        last_call = "meet" if root.kind == "together" else "reveal"
        is_public, outcomes = not root.opens_a_secret, dict[Outcome, int]()
        waiting: list[tuple[Any, ...]] = [(root, 0, 0, 0, 0, (1, 1), 0)]
        rows, columns, results, (seat_0, seat_1) = self.rows, self.columns, self.results, seats
        (offers_0, offers_1), (sights_0, sights_1) = self._offers, self._sights
        while waiting and len(rows) <= room:
            node, row, column, knows_0, knows_1, share, score = waiting.pop()
            seat, marks, chance, total = node.seat, node.marks, share, 0
            if seat == seat_0:
                row = (offers_0.get((knows_0, marks)) or self._offer(0, row, knows_0, node)) - 1
            elif seat == seat_1:
                column = offers_1.get((knows_1, marks)) or self._offer(1, column, knows_1, node)
                column -= 1
            else:
                total = sum(node.weights)
            now_0, now_1 = knows_0, knows_1
            for place, child in enumerate(node.next):
                if seat == seat_0:
                    now_0 = row = row + 1
                elif seat == seat_1:
                    now_1 = column = column + 1
                elif total:
                    chance = share[0] * node.weights[place], share[1] * total
                points, is_over = score, is_public
                while (kind := child.kind) != "end":  # go past all that tells nobody anything
                    if kind == "score":
                        points += child.values[0]
                    elif kind == last_call:
                        is_over = True
                    elif kind not in TELLINGS if is_over else kind != "state":
                        break
                    child = child.next[0]
                if is_over or kind == "end":
                    rows.append(row)
                    columns.append(column)
                    results.append(outcomes.setdefault((chance, points, child), len(outcomes)))
                    continue
                if seat != seat_0 and node.viewers >> seat_0 & 1:
                    now_0 = sights_0.setdefault((knows_0, marks[place]), ~len(sights_0))
                if seat != seat_1 and node.viewers >> seat_1 & 1:
                    now_1 = sights_1.setdefault((knows_1, marks[place]), ~len(sights_1))
                waiting.append((child, row, column, now_0, now_1, chance, points))
        self.outcomes = list(outcomes)


def forms_of(tree: Tree, seats: Seats, scorer: int) -> dict[Node, Form]:
    """Return one for each call and each state that is met with no secret open."""
    forms, room = {tree.start: Form()}, tree.most_plays
    waiting = [tree.start]
    is_shared_out = bool(scorer) or not all(map(scores.is_plain, tree.scores))
    for root in waiting:  # the list grows as we go
        form = forms[root]
        form.unroll(root, seats, room)
        if is_shared_out:
            form.outcomes = [(a, scores.share(score, scorer), b) for a, score, b in form.outcomes]
        if root.opens_a_secret and (room := room - len(form.rows)) < 0:
            raise too_many_plays(tree)
        for _, _, onward in form.outcomes:
            if onward not in forms:
                forms[onward] = Form()
                waiting.append(onward)
    return forms


def too_many_plays(tree: Tree) -> TooLargeError:
    return TooLargeError(
        f"There are over {tree.most_plays:,} ways to play through the secrets, which is the limit. "
        "Call table.reveal() as soon as nothing secret matters any more, use fewer kinds of card, "
        "or raise max_states."
    )
