"""Exact chances of finishing one hut alone, under random, memory and best play.

A state is what the player knows, and a turn has three stages: the stack's top card is shown, a
step is chosen, and the card there is turned over. Each stage is worked out for all states at
once, as arrays. Three things keep the states few. The circle is counted from Martin. The goods
still needed are interchangeable, so they are sorted. And with one card to go, all useful cards
are alike.

Values are whole numbers. A state's value is its chance times the number of orders in which its
unseen cards can be drawn, so drawing a card is a plain weighted sum.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from tableodds.errors import TooLargeError
from tableodds.stone_age.play.bits import BIT, DOG_BIT, UNSEEN, Array, byte_of, mask_of
from tableodds.stone_age.play.rules import GOODS, HUT_SIZE, KINDS, Rules
from tableodds.stone_age.play.view import View

# States are the columns of an array with these rows. A mask has one bit for each place, clockwise
# from Martin, and then one for each of the stack's top three cards. The rows of the dog and of
# the three goods hold the mask of where they are known to lie, and above it how many are unseen.
TO_TAKE, UNSEEN_CARDS, UNKNOWN, DOG_ROW = range(4)
GOOD_ROWS, USEFUL_ROWS, MASK_ROWS = slice(4, 7), slice(3, 7), slice(2, 7)

MOST_STATES = 2_500_000  # in one turn
MOST_WORK = 30_000_000  # states, added up over the turns


def encode(slots: Array, wanted: Array, to_take: Array, unseen: Array) -> Array:
    """Return states, given for each the cards by slot and the unseen cards by kind."""
    width = slots.shape[1]
    # NumPy's usual integer has only 32 bits in a browser.
    powers, unseen = 1 << np.arange(width, dtype=np.int64), unseen.astype(np.int64)
    known = np.where(slots & UNSEEN, 0, slots)
    rows = {
        kind: np.where(wanted & bit, (known == bit) @ powers | unseen[:, place] << width, 0)
        for place, (kind, bit) in enumerate(BIT.items())
    }
    goods = np.sort([rows[good] for good in GOODS], axis=0)[-HUT_SIZE:]
    head = [to_take, unseen.sum(axis=1), (known == 0) @ powers, rows[KINDS[-1]]]
    return _tidy(np.array([*head, *goods], dtype=np.int64), width - HUT_SIZE)


def states_of(views: Sequence[View]) -> Array:
    slots = [
        [*v.circle[v.martin :], *v.circle[: v.martin], *(*v.stack, None, None)[:HUT_SIZE]]
        for v in views
    ]
    return encode(
        np.array([[byte_of(card) for card in row] for row in slots]),
        np.array([mask_of(view.wanted) for view in views]),
        np.array([HUT_SIZE - len(view.hand) for view in views]),
        np.array([[view.unseen[kind] for kind in KINDS] for view in views]),
    )


def opening_state(rules: Rules) -> Array:
    """Return the state before the deal is looked at, when even the stack's top is unseen."""
    return encode(
        np.full((1, rules.circle + HUT_SIZE), UNSEEN),
        np.array([mask_of(GOODS[:HUT_SIZE]) | DOG_BIT]),
        np.array([HUT_SIZE]),
        np.array([[rules.copies] * len(GOODS) + [rules.dogs]]),
    )


def _tidy(states: Array, circle: int) -> Array:
    """Forget what can no longer matter, so that equal prospects become equal states."""
    to_take, width = states[TO_TAKE], circle + HUT_SIZE
    # The last card that the stack shows never enters the circle.
    states[UNKNOWN] &= (1 << circle + to_take) - 1
    states[USEFUL_ROWS] &= (1 << circle + to_take - 1) - 1 | -1 << width
    goods = states[GOOD_ROWS]
    states[DOG_ROW] += goods.sum(axis=0) * (to_take == 1)
    goods *= to_take > 1
    for low, high in (0, 1), (1, 2), (0, 1):
        goods[low], goods[high] = (
            np.minimum(goods[low], goods[high]),
            np.maximum(goods[low], goods[high]),
        )
    states[MASK_ROWS] *= to_take > 0
    return states


def _distinct(states: Array) -> tuple[Array, Array]:
    """Return the different states, and for each given state its place among them."""
    key, span = np.zeros(states.shape[1], np.int64), 1
    for row in states:
        size = int(row.max(initial=0)) + 1
        if span * size >= 2**63:
            values, key = np.unique(key, return_inverse=True)
            key, span = key.astype(np.int64), len(values)
        key, span = key * size + row, span * size
    values, places = np.unique(key, return_inverse=True)
    example = np.empty(len(values), np.intp)
    example[places] = np.arange(len(places))
    return states[:, example], places.astype(np.int32)


class Draw(NamedTuple):
    """A stage of chance: the outcomes of each state lie together, from its place in ``starts``."""

    starts: Array
    outcomes: Array
    ways: Array

    def values(self, later: Array) -> Array:
        return np.add.reduceat(later[self.outcomes] * self.ways, self.starts)


class Stage(NamedTuple):
    """One turn. ``moves`` and ``hits`` have a row for each step and a column for each state."""

    show: Draw
    moves: Array
    hits: Array  # the cards, out of the unseen, that would be taken
    flip: Draw
    after: Array


def _draw(states: Array, slot: int, circle: int) -> tuple[Array, Array, Array]:
    """Turn up one slot in every state. Return the outcomes, where they start, and their ways."""
    width, bit = circle + HUT_SIZE, 1 << slot
    unknown = states[UNKNOWN] & bit > 0
    useful = (states[USEFUL_ROWS] >> width) * unknown
    useless = np.where(unknown, states[UNSEEN_CARDS] - useful.sum(axis=0), 1)
    ways = np.vstack([useless, useful]).T
    parent, kind = np.nonzero(ways)
    outcomes = states[:, parent]
    outcomes[UNKNOWN] &= ~bit
    outcomes[UNSEEN_CARDS] -= unknown[parent]
    found = np.flatnonzero(kind)
    outcomes[DOG_ROW - 1 + kind[found], found] += bit - (1 << width)
    starts = np.flatnonzero(np.diff(parent, prepend=-1))
    return outcomes, starts, ways[parent, kind].astype(np.int8)


def _rotated(states: Array, step: int, circle: int) -> Array:
    whole, step, moved = (1 << circle) - 1, step % circle, states.copy()
    ring = states[MASK_ROWS] & whole
    moved[MASK_ROWS] += (ring >> step | ring << circle - step) & whole
    moved[MASK_ROWS] -= ring
    return _tidy(moved, circle)


def _take(states: Array, circle: int) -> Array:
    """Where the card at Martin is useful, take it and fill the gap from the stack."""
    takers = np.flatnonzero((states[USEFUL_ROWS] & 1).any(axis=0))
    taken = states[:, takers]
    taken[GOOD_ROWS] *= ~taken[GOOD_ROWS] & 1  # other copies of that good are now useless
    masks, stack = taken[MASK_ROWS], 0b111 << circle
    refill, moved_up = masks >> circle & 1, (masks & stack) >> 1 & stack
    taken[MASK_ROWS] = masks & ~(stack | 1) | refill | moved_up
    taken[TO_TAKE] -= 1
    states[:, takers] = taken
    return _tidy(states, circle)


def _stage(states: Array, rules: Rules, turns_left: int) -> Stage:
    circle = rules.circle
    shown, starts, ways = _draw(states, circle, circle)
    choosing, places = _distinct(_tidy(shown, circle))
    show = Draw(starts, places, ways)
    moved, places = _distinct(np.hstack([_rotated(choosing, step, circle) for step in rules.steps]))
    moves = places.reshape(rules.max_step, -1)
    useful, unseen = moved[USEFUL_ROWS], np.maximum(moved[UNSEEN_CARDS], 1)
    unknown_hits = (useful >> circle + HUT_SIZE).sum(axis=0)
    hits = np.where(moved[UNKNOWN] & 1, unknown_hits, (useful & 1).any(axis=0) * unseen)
    flipped, starts, ways = _draw(moved, 0, circle)
    after = _take(flipped, circle)
    hopeless = after[TO_TAKE] >= turns_left
    after[MASK_ROWS] *= ~hopeless | (after[TO_TAKE] == 0)  # they all become one idle state
    after, places = _distinct(after)
    return Stage(show, moves, hits.astype(np.int8)[moves], Draw(starts, places, ways), after)


class Plan:
    """Every way that so many turns can go from some states, ready to be valued."""

    def __init__(self, rules: Rules, states: Array, turns: int) -> None:
        check_size(rules, turns)
        self._rules, self._unseen = rules, states[UNSEEN_CARDS]
        self._stages: list[Stage] = []
        before = None
        for turns_left in range(turns, 0, -1):
            # Once the states repeat from turn to turn, so does the stage.
            repeats = before is not None and np.array_equal(before, states)
            stage = self._stages[-1] if repeats else _stage(states, rules, turns_left)
            self._stages.append(stage)
            before, states = states, stage.after
        self._fewest_unseen = int(states[UNSEEN_CARDS].min())

    def _orders(self, unseen: int) -> int:
        return math.perm(unseen, unseen - self._fewest_unseen)

    def _shares(self, strategy: str) -> int:
        """Return the factor by which a turn's even choice among moves scales the values."""
        steps = self._rules.steps
        return {"best": 1, "random": len(steps), "memory": math.lcm(*steps)}[strategy]

    def _move_values(self, strategy: str, turns: int) -> Array:
        """Return the value of each first move, for each state in which a move is chosen."""
        shares, most = self._shares(strategy), int(self._unseen.max())
        fits = self._orders(most) * shares**turns < 2**63
        orders = [self._orders(max(n, self._fewest_unseen)) for n in range(most + 1)]
        last = self._stages[turns - 1].after
        values = np.array(orders, np.int64 if fits else object)[last[UNSEEN_CARDS]]
        values *= last[TO_TAKE] == 0
        for stage in self._stages[turns - 1 : 0 : -1]:
            by_move = stage.flip.values(values)[stage.moves]
            values = stage.show.values(_chosen(by_move, stage.hits, strategy, shares))
        first = self._stages[0]
        return first.flip.values(values).take(first.moves)

    def chance(self, strategy: str) -> Fraction:
        """Return the chance of the hut from the first state."""
        first, turns, shares = self._stages[0], len(self._stages), self._shares(strategy)
        chosen = _chosen(self._move_values(strategy, turns), first.hits, strategy, shares)
        scale = self._orders(int(self._unseen[0])) * shares**turns
        return Fraction(int(first.show.values(chosen)[0]), scale)

    def move_chances(self, strategy: str, turns: int) -> list[list[Fraction]]:
        """Return, for each state whose top card shows, the chance of the hut after each move."""
        places = self._stages[0].show.outcomes
        scale = self._shares(strategy) ** (turns - 1)
        by_state = self._move_values(strategy, turns)[:, places].T
        return [
            [Fraction(int(value), self._orders(int(unseen)) * scale) for value in values]
            for values, unseen in zip(by_state, self._unseen, strict=True)
        ]

    def best_moves(self) -> Array:
        """Return which steps (rows) are best in each state (columns) whose top card shows."""
        first = self._stages[0]
        kept = np.ones(first.moves.shape, bool)
        merits = [self._move_values("best", turns) for turns in range(len(self._stages), 0, -1)]
        for merit in [*merits, first.hits]:
            kept &= merit == np.where(kept, merit, -1).max(axis=0)
        by_state: Array = kept[:, first.show.outcomes]
        return by_state


def _chosen(by_move: Array, hits: Array, strategy: str, shares: int) -> Array:
    if strategy == "best":
        chosen = by_move.max(axis=0)
    elif strategy == "random":
        chosen = by_move.sum(axis=0)
    else:
        tied = hits == hits.max(axis=0)
        chosen = np.where(tied, by_move, 0).sum(axis=0) * (shares // tied.sum(axis=0))
    return np.asarray(chosen)


def _states_after(rules: Rules, turns: int) -> int:
    """Estimate the states from above: which places were seen, and where two refills lie."""
    circle = rules.circle
    seen = sum(math.comb(circle, count) for count in range(min(turns, circle) + 1))
    paths: int = rules.max_step ** min(turns, 64)
    return min(seen, paths * circle) * (8 + min(turns, circle) ** 2 // 2)


def check_size(rules: Rules, turns: int) -> None:
    work = 0
    for turn in range(1, turns + 1):
        states = _states_after(rules, turn)
        work += states + 10_000
        if states > MOST_STATES or work > MOST_WORK:
            raise TooLargeError(
                f"Under these rules an exact plan reaches at most {turn - 1} turns, not {turns:,}. "
                "Ask about fewer turns or a smaller circle, or estimate with stone_age.simulate."
            )
