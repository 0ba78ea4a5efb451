"""What two players on their last huts know, as one integer, and what can follow from it.

A state has three bits for each *slot*: the places clockwise from Martin, and then the stack from
its top. A slot holds 0 if its card is unseen, and otherwise 1 more than the card's group. Above
the slots is the number of the phase, in which the player to move is always seat 0. So states that
differ only by a turn of the circle, by who is who, or by the names of goods are the same state.

In a *choice* the player is about to move Martin. In a *landing* he has moved, and the card
beside him is about to be shown.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, permutations, product
from typing import NamedTuple

import numpy as np

from tableodds.stone_age.duel.start import Start
from tableodds.stone_age.play.bits import Array
from tableodds.stone_age.play.rules import DOG, HUT_SIZE, KINDS
from tableodds.stone_age.racing.phases import ALWAYS, ONCE, Group, Phase, after_take, phase_of

STACK_SLOTS = 2 * HUT_SIZE - 1  # the top now, and after each card that ends no game
LOST, WON = -1, -2  # for the player to move
DIGITS = 8

# Four slots are looked up at once. NumPy's usual integer has only 32 bits in a browser.
_SHIFTS = np.arange(0, 12, 3, dtype=np.int64)
_SLOTS = np.arange(4096, dtype=np.int64)[:, None] >> _SHIFTS & 7
_COUNTS = np.where(_SLOTS > 0, 1 << 8 * _SLOTS, 0).sum(axis=1)  # a byte for each digit
_EVERY_BYTE = 0x0001010101010101


class Glance(NamedTuple):
    """Out of ``cards`` ways, how many surely win now, and how many let the rival win next."""

    wins: Array
    losses: Array
    cards: Array
    guess: Array  # at the mover's chance. It steers the search, and no bound rests on it.


class States:
    """The states that can follow from a start."""

    def __init__(self, start: Start) -> None:
        rules, seats = start.rules, (start.player, 1 - start.player)
        needs, to_take = [start.needs[s] for s in seats], tuple(start.to_take[s] for s in seats)
        cards = start.unseen + Counter(filter(None, (*start.circle, *start.stack)))
        self.steps, self._circle = rules.steps, rules.circle
        self._top, self._width = 3 * rules.circle, 3 * (rules.circle + STACK_SLOTS)
        wants = {k: tuple(ALWAYS if k == DOG else ONCE * (k in n) for n in needs) for k in KINDS}
        first, places = phase_of(to_take, [Group(wants[kind], cards[kind]) for kind in KINDS])
        self._digits = dict(zip(KINDS, _renaming(places)[1:], strict=False))
        self._tabulate(first)

    def _tabulate(self, first: Phase) -> None:
        phases, numbers, renamings = [first], {first: 0}, dict[tuple[int, ...], int]()
        turns, twins = [], []
        for phase in phases:  # which grows
            row = [(LOST, 0)] * DIGITS
            for group, (wants, _) in enumerate(phase.groups):
                if not (wants[0] and phase.to_take[0] == 1):
                    after, renaming = _after_turn(phase, group)
                    if after not in numbers:
                        numbers[after] = len(phases)
                        phases.append(after)
                    row[group + 1] = numbers[after], renamings.setdefault(renaming, len(renamings))
            turns.append(row)
            twins.append([renamings.setdefault(each, len(renamings)) for each in _swaps(phase)])
        self._next, self._renaming = np.array(turns, np.int64).reshape(-1, 2).T
        most = max(map(len, twins))
        self._swaps = np.array([row + [-1] * (most - len(row)) for row in twins], np.int64).T
        names = np.array([*renamings, _renaming([])], np.int16)
        self._renamed = (names[:, _SLOTS] << _SHIFTS).sum(axis=2).astype(np.int16).reshape(-1)
        self._to_take = np.array([phase.to_take for phase in phases], np.int8).T
        self._cards = _by_digit([[group.cards for group in p.groups] for p in phases], 8)
        wanted = [[[bool(g.wants[seat]) for g in p.groups] for p in phases] for seat in (0, 1)]
        self._wanted = [_by_digit(rows, 1).astype(np.uint8) for rows in wanted]
        self._wanted_bytes = [_by_digit(rows, 8) * 255 for rows in wanted]

    def first(self, layouts: Sequence[Sequence[str | None]]) -> Array:
        """Return the choices in the first phase that have these cards in their slots."""
        keys = [sum(self._digits[k] << 3 * n for n, k in enumerate(row) if k) for row in layouts]
        return self._standard(np.array(keys, np.int64))

    def landings(self, choices: Array) -> Array:
        """Return the landing after each step, those of one choice together."""
        whole = (1 << self._top) - 1
        ring, rest = choices & whole, choices & ~whole
        bits = [3 * (step % self._circle) for step in self.steps]
        moved = [rest | ring >> n | (ring & (1 << n) - 1) << self._top - n for n in bits]
        landings = np.stack(moved, axis=1).reshape(-1)
        phases = _index(landings >> self._width)
        may_help = (self._wanted[0].take(phases) | 1) >> (landings.astype(np.uint8) & 7) & 1 > 0
        may_win = may_help & (self._to_take[0].take(phases) == 1)
        is_lost = self._in_reach(landings) & self._wanted[1].take(phases) > 0
        is_lost &= self._may_reply(phases) & ~may_win
        return self._standard(np.where(is_lost, LOST, landings))

    def _may_reply(self, phases: Array) -> Array:
        """Say whether any useful card in reach after a landing would win the game for the rival."""
        # If a step can go right round, the card that the rival counts on may be taken first.
        return np.asarray((self._to_take[1].take(phases) == 1) & (len(self.steps) < self._circle))

    def outcomes(self, landings: Array) -> tuple[Array, Array, Array]:
        """Return the rival's choices after some landings: from which, what, and in how many ways.

        Those of one landing lie together. A choice whose result is plain is ``LOST`` or ``WON``.
        """
        parents, shown, ways = self._show(landings, 0, np.ones(len(landings), bool))
        phases, digits = _index(shown >> self._width), _index(shown & 7)
        turns = phases * DIGITS + digits
        slots = shown & (1 << self._width) - 1
        ring, stack = slots & (1 << self._top) - 8, slots >> self._top
        is_taken = self._wanted[0].take(phases) >> digits & 1 > 0
        slots = np.where(is_taken, ring | stack & 7 | stack >> 3 << self._top, slots)
        phases = self._next.take(turns)
        goes_on = phases != LOST
        after = self._rename(slots, self._renaming.take(turns)) | phases * goes_on << self._width
        is_won = self._to_take[0].take(_index(phases)) == 1
        is_won &= self._in_reach(after) & self._wanted[0].take(_index(phases)) > 0
        after = np.where(goes_on, np.where(is_won, WON, after), LOST)
        sources, after, top_ways = self._show(after, self._top, after >= 0)
        # An outcome that shows no new top card stands for all that could have come there.
        is_drawn = is_taken & (stack >> 3 & 7 == 0) & goes_on & ~is_won
        left = np.maximum(_total(self._unseen(shown)), 1)
        ways = (ways * np.where(is_drawn, 1, left)).take(sources) * top_ways
        return parents.take(sources), self._standard(after), ways

    def _show(self, states: Array, bit: int, wanted: Array) -> tuple[Array, Array, Array]:
        """Turn up one slot, where that is wanted and it is unseen."""
        hidden = np.flatnonzero(wanted & (states >> bit & 7 == 0))
        packed = np.ones(len(states), "<i8")  # a byte for each digit, and digit 0 changes nothing
        packed[hidden] = self._unseen(states.take(hidden))
        ways = packed.view(np.uint8)
        cells = np.flatnonzero(ways).astype(np.int64)
        parents = (cells >> 3).astype(np.intp)
        return parents, states.take(parents) | (cells & 7) << bit, ways[cells].astype(np.int16)

    def _unseen(self, states: Array) -> Array:
        unseen: Array = self._cards.take(_index(states >> self._width))
        slots = states & (1 << self._width) - 1
        for bit in range(0, self._width, 12):
            unseen -= _COUNTS.take(_index(slots >> bit & 4095))
        return unseen

    def _rename(self, slots: Array, renamings: Array) -> Array:
        renamed, rows = np.zeros_like(slots), renamings << 12
        for bit in range(0, self._width, 12):
            part = self._renamed.take(_index(rows | slots >> bit & 4095))
            renamed |= part.astype(np.int64) << bit
        return renamed

    def _standard(self, states: Array) -> Array:
        """Of the states that swapping interchangeable goods gives, keep the lowest."""
        some = np.flatnonzero(states >= 0)
        given = states.take(some)
        for swaps in self._swaps:
            renamings = swaps.take(_index(given >> self._width))
            kept = np.flatnonzero(renamings >= 0)
            some, given = some.take(kept), given.take(kept)
            slots = given & (1 << self._width) - 1
            swapped = given - slots | self._rename(slots, renamings.take(kept))
            states[some] = np.minimum(states.take(some), swapped)
        return states

    def _in_reach(self, states: Array) -> Array:
        """Return a bit for each digit that the next step can reach."""
        found = np.zeros(len(states), np.uint8)
        for step in self.steps:
            found |= 1 << ((states >> 3 * (step % self._circle)).astype(np.uint8) & 7)
        return found

    def at_a_glance(self, states: Array, are_landings: bool) -> Glance:
        phases, unseen = _index(states >> self._width), self._unseen(states)
        cards, reach = np.maximum(_total(unseen), 1), self._in_reach(states)
        mine, theirs = self._to_take[0].take(phases), self._to_take[1].take(phases)

        def hits(seat: int, digits: Array) -> Array:
            known = digits & self._wanted[seat].take(phases) > 0
            helpful = _total(unseen & self._wanted_bytes[seat].take(phases))
            return np.where(known, cards, helpful * (digits & 1))

        now = hits(0, 1 << (states.astype(np.uint8) & 7) if are_landings else reach)
        wins, chance = now * (mine == 1), now / cards.astype(np.float32)
        if not are_landings:
            return Glance(wins, np.zeros_like(wins), cards, _lead(mine - chance, theirs - 0.4))
        replies = hits(1, reach)
        losses = np.maximum(replies - wins, 0) * self._may_reply(phases)
        rival = theirs - replies / cards.astype(np.float32)
        miss, hit = (1 - _lead(rival, mine - taken - 0.4) for taken in (0, 1))
        guess = miss + chance * (np.where(mine == 1, 1, hit) - miss)
        return Glance(wins, losses, cards, guess)


def _lead(mine: Array, theirs: Array) -> Array:
    """Guess a chance from the cards that each player still needs."""
    mine, theirs = np.maximum(mine, 0.01) ** 2, np.maximum(theirs + 0.15, 0.01) ** 2
    return np.asarray(theirs / (mine + theirs))


def _index(numbers: Array) -> Array:
    return numbers.astype(np.intp, copy=False)


def _total(counts: Array) -> Array:
    """Add up the bytes of digits 1 to 6, which the product gathers in the last of them."""
    return np.asarray(counts * _EVERY_BYTE >> 48 & 255, np.int16)


def _by_digit(rows: Sequence[Sequence[int]], bits: int) -> Array:
    packed = [sum(n << bits * digit for digit, n in enumerate(row, start=1)) for row in rows]
    return np.array(packed, np.int64)


def _renaming(places: Sequence[int | None]) -> tuple[int, ...]:
    digits = [0, *(0 if place is None else place + 1 for place in places)]
    return (*digits, *[0] * (DIGITS - len(digits)))


def _after_turn(phase: Phase, group: int) -> tuple[Phase, tuple[int, ...]]:
    """Return the phase as the rival sees it once a card has been shown, and the new digits."""
    places: Sequence[int | None] = range(len(phase.groups))
    if phase.groups[group].wants[0]:
        phase, places = after_take(phase, 0, group)
    after, moved = phase_of(phase.to_take[::-1], [Group(w[::-1], n) for w, n in phase.groups])
    return after, _renaming([None if place is None else moved[place] for place in places])


def _swaps(phase: Phase) -> list[tuple[int, ...]]:
    """Return every way to swap groups that are alike, except leaving them as they are."""
    alike = groupby(range(len(phase.groups)), phase.groups.__getitem__)
    orders = product(*[list(permutations(places)) for _, places in alike])
    return [_renaming([place for part in order for place in part]) for order in orders][1:]
