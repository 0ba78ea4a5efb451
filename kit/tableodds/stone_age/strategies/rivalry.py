"""The ``rival`` strategy: look a few turns ahead at what every player can take.

Each line of steps is played out on the cards that are known, with the stack filling the gaps. An
unseen card counts as its chance of helping, and then as gone. A player's *lead* is the cards that
they gain, less the others' share, and each takes the step that makes their own lead largest. So a
card counts for more if the next player wants it too, and Martin is left out of reach of theirs.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tableodds.stone_age.play.bits import BIT, DOG_BIT, UNSEEN, Array, byte_of, mask_of
from tableodds.stone_age.play.rules import HUT_SIZE, Rules, wanted_by
from tableodds.stone_age.play.view import View

MOST_TURNS, MOST_LINES = 5, 1024
# What a card one turn later is worth, and what a hut and the win add. Tuned against ``memory``.
LATER, HUT, WIN = 0.6, 1.0, 3.0
PATIENCE = 12  # rounds with no card taken, after which it stops holding the others off
TIE = 1e-4
WANTS = (np.arange(UNSEEN)[:, None] & np.array([*BIT.values()]) > 0).astype(np.int64)


class Lines(NamedTuple):
    """The last axis of each array has an entry for each line of play in each game."""

    ring: Array  # clockwise from Martin; 0 is a card of no use
    stack: Array  # its first MOST_TURNS cards, with 0 past its end
    wanted: Array  # by seat
    to_take: Array  # by seat
    game: Array


def best_steps(
    rules: Rules, seat: int, lines: Lines, unseen: Array, built: Array, waited: Array
) -> Array:
    """Return which steps (rows) are best for the seat in each game (columns).

    Each game has a row of ``unseen`` cards by kind, a column of huts ``built`` by seat, and the
    turns ``waited`` since a card was taken.
    """
    turns = max(n for n in range(1, MOST_TURNS + 1) if rules.max_step**n <= MOST_LINES)
    # This wipes out what an unseen card is.
    ring, stack = (np.minimum(cards, UNSEEN) for cards in (lines.ring, lines.stack))
    lines = lines._replace(ring=ring, stack=stack)
    luck = unseen @ WANTS.T / np.maximum(unseen.sum(axis=1, keepdims=True), 1)
    search = _Search(rules.steps, luck.astype(np.float32), built + 1 == rules.huts_to_win)
    leads, is_stalled = search.leads(lines, seat, turns)[seat], waited >= PATIENCE * rules.players
    if is_stalled.any():
        leads = np.where(is_stalled, search.leads(lines, seat, 1)[seat], leads)
    return np.asarray(leads >= leads.max(axis=0) - TIE)


def best_steps_in(view: View) -> Array:
    def column(numbers: Iterable[int]) -> Array:
        return np.array([*numbers], np.uint8)[:, None]

    lines = Lines(
        column(map(byte_of, (*view.circle[view.martin :], *view.circle[: view.martin]))),
        column([*map(byte_of, view.stack), *[0] * MOST_TURNS][:MOST_TURNS]),
        column(map(mask_of, map(wanted_by, view.huts, view.hands))),
        column(HUT_SIZE - len(hand) for hand in view.hands),
        np.arange(1),
    )
    unseen, built = np.array([[view.unseen[kind] for kind in BIT]]), column(map(len, view.built))
    last_take = max((n for n, turn in enumerate(view.log, 1) if turn.taken), default=0)
    waited = np.array([len(view.log) - last_take])
    return best_steps(view.rules, view.seat, lines, unseen, built, waited)[:, 0]


class _Search(NamedTuple):
    steps: tuple[int, ...]
    luck: Array  # the chance that an unseen card helps, by game and set of wanted kinds
    is_last_hut: Array  # by seat and game

    def leads(self, lines: Lines, seat: int, turns: int) -> Array:
        """Return the leads by seat, by this seat's step and by line."""
        players, steps = len(lines.wanted), np.array(self.steps) % len(lines.ring)
        cards, wanted = lines.ring[steps], lines.wanted[seat]
        is_taken = cards & wanted > 0
        luck = self.luck.take(lines.game * UNSEEN + wanted)
        chance = is_taken + (cards == UNSEEN) * luck
        builds = lines.to_take[seat] == 1
        wins = builds & self.is_last_hut[seat].take(lines.game)
        gain = chance * (1 + np.float32(HUT) * builds + np.float32(WIN) * wins)
        shares = np.full((players, 1, 1), -1 / max(players - 1, 1), np.float32)
        shares[seat] = 1
        if turns == 1:
            return np.asarray(shares * gain)
        after = (seat + 1) % players
        later = self.leads(_after(lines, seat, steps, cards, is_taken), after, turns - 1)
        chosen = later[:, 0]
        for other in later.swapaxes(0, 1)[1:]:
            chosen = np.where(other[after] > chosen[after], other, chosen)
        goes_on = np.float32(LATER) * (1 - chance * wins)
        return np.asarray(shares * gain + goes_on * chosen.reshape(players, *gain.shape))


def _after(lines: Lines, seat: int, steps: Array, cards: Array, is_taken: Array) -> Lines:
    """Return the lines after the first step, then those after the second, and so on."""
    places, taken = len(lines.ring), is_taken.reshape(-1)
    ring = lines.ring[(np.arange(places)[:, None] + steps) % places].reshape(places, -1)
    stack, wanted, to_take, game = (np.tile(each, len(steps)) for each in lines[1:])
    ring[0] = np.where(taken, stack[0], ring[0] & UNSEEN - 1)
    to_take[seat] -= taken
    wanted[seat] &= ~(cards * is_taken).reshape(-1) | DOG_BIT
    wanted[seat] = np.where(to_take[seat] > 0, wanted[seat], DOG_BIT)  # the next hut is unknown
    to_take[seat] += (to_take[seat] == 0) * np.uint8(HUT_SIZE)
    return Lines(ring, np.where(taken, stack[1:], stack[:-1]), wanted, to_take, game)
