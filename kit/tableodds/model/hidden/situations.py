"""Best play as a seat meets it: by what it knows, with what may lie behind that."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from tableodds.model.hidden.solver import SecretAnswers
from tableodds.model.knowing import History, Known
from tableodds.model.listing.tree import Moment, Node, Tree, opening
from tableodds.model.marks import marks_of
from tableodds.model.solving.routes import Number
from tableodds.model.table import NOBODY

MOST_LOOKED_AT = 50_000  # moments, for a table


class Way(NamedTuple):
    """A moment, with the chances and the choices that led to it since a secret was opened."""

    moment: Moment
    through: tuple[tuple[Moment, int], ...] = ()


def _may_lead_to(history: History, seat: int, seen: tuple[Hashable, ...]) -> bool:
    """A reveal that is still to come would show a seat all of this step."""
    whole = History(None, (*history.public, *history.since)[(history.later or (0, 0))[1] :])
    sights = (marks_of([each.value for each in h.events(seat)]) for h in (history, whole))
    return any(each == seen[: len(each)] for each in sights)


def ways_to(tree: Tree, state: Any, seat: int, seen: Sequence[Any]) -> Iterator[Way]:
    """Yield each way for a seat to have a choice, having seen just this since a state."""
    wanted, waiting = marks_of(seen), [Way(opening(tree.states[state]).after(0))]
    while waiting:
        moment, through = way = waiting.pop()
        node, history = moment
        if node.seat == seat and marks_of(moment.known.seen) == wanted:
            yield way
        if node.kind == "state" and not history.since:
            continue
        for place, later in enumerate(moment.onward()):
            is_known_later = history.later is not None and not later.history.since
            if not is_known_later and _may_lead_to(later.history, seat, wanted):
                steps = (*through, (moment, place)) if later.history.since else ()
                waiting.append(Way(later, steps))


def first_choices(tree: Tree, state: Any, *, goes_on: bool) -> Iterator[Moment]:
    """Yield one moment for each thing that a seat may know at a choice, the nearest first."""
    waiting, met, known = [opening(tree.states[state])], {tree.states[state]}, set[Hashable]()
    for moment in waiting:  # the list grows as we go
        if moment.node.seat != NOBODY and (key := moment.known.key) not in known:
            known.add(key)
            yield moment
        for later in moment.onward() if len(waiting) < MOST_LOOKED_AT else ():
            if later.node.kind == "state" and not later.history.since:
                if not goes_on or later.node in met:
                    continue
                met.add(later.node)
            waiting.append(later)


class Situations:
    def __init__(self, answers: SecretAnswers) -> None:
        self.answers, self.tree = answers, answers.tree
        self._worths: dict[tuple[Node, int], list[Any]] = {}

    def root(self, node: Node) -> Node:
        """Return a node of ``tree`` as ``answers`` has it."""
        return node

    def _place(self, known: Known) -> tuple[Node, int, range]:
        """A ``LookupError`` or a ``ValueError`` says that the game has no such choice."""
        answers = self.answers
        root = self.root(self.tree.find(known.state, known.path))
        side = answers.seats.index(known.seat)
        return root, side, answers.forms[root].sequences(side, known)

    def has(self, known: Known) -> bool:
        try:
            self._place(known)
        except (LookupError, ValueError):
            return False
        return True

    def can_play(self, known: Known) -> bool:
        return self.has(known)

    def mix(self, known: Known) -> list[Fraction]:
        """Return the chance of each option. Floats count as the fractions that they are."""
        root, side, sequences = self._place(known)
        plan = self.answers.plan(root, side)
        shares = [Fraction(self.answers.plain(plan[n])) for n in sequences]
        total = sum(shares)
        return [each / total for each in shares]

    def chances(self, known: Known, *, by_luck: bool = False) -> list[tuple[History, Fraction]]:
        """Return each history behind a choice, with the chance that luck and the rival bring it.

        The rival plays its best, or ``by_luck`` at random.
        """
        assert known.seat is not None
        found = []
        for moment, through in ways_to(self.tree, known.state, known.seat, known.seen):
            if moment.known.key == known.key:
                chance = Fraction(1)
                for before, place in through:
                    if before.node.weights:
                        chance *= Fraction(before.node.weights[place], sum(before.node.weights))
                    elif before.node.seat not in (NOBODY, known.seat) and chance:
                        even = Fraction(1, len(before.node.next))
                        chance *= even if by_luck else self.mix(before.known)[place]
                found += [(moment.history, chance)] if chance else []
        return found

    def values(self, known: Known, chance: Fraction) -> list[Number]:
        """Return each option's value against the rival's plan, given the chance of being here."""
        answers, (root, side, sequences) = self.answers, self._place(known)
        if (root, side) not in self._worths:
            their_plan = answers.plan(root, 1 - side)
            self._worths[root, side] = answers.duel(root).seen_from(side).worths(their_plan)
        worths, sign = self._worths[root, side], -1 if side else 1
        return [answers.shown(answers.plain(sign * worths[n]) / chance, root) for n in sequences]
