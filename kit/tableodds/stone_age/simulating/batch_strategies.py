"""The built-in strategies for a whole batch of games at once."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from tableodds.games.game import Strategy, random
from tableodds.stone_age.play.bits import ANY_KIND, BIT, UNSEEN, Array
from tableodds.stone_age.play.rules import HUT_SIZE
from tableodds.stone_age.play.view import View
from tableodds.stone_age.simulating.batch import Batch, Chooser
from tableodds.stone_age.strategies import planning, rivalry
from tableodds.stone_age.strategies.built_in import PLANNED_TURNS, Forgetful, best, memory, rival

NO_CHANCE, SOME_CHANCE, CERTAIN = range(3)
# For each set of wanted kinds, the bytes of the unseen count that belong to them.
WANTED_BYTES = np.array(
    [sum(255 << 8 * k for k in range(len(BIT)) if mask >> k & 1) for mask in range(UNSEEN)]
)


def choosers(batch: Batch, seats: Sequence[Strategy], view: View | None) -> list[Chooser]:
    """Return each seat's chooser, and have the batch keep what they need to know."""
    if memory in seats or best in seats or rival in seats:
        batch.track_unseen()
    if any(isinstance(strategy, Forgetful) for strategy in seats):
        batch.track_when_shown(view)
    plain: dict[Strategy, Chooser] = {random: _random, memory: _memory, best: _best, rival: _rival}
    return [
        partial(_forgetful, recall=seat.recall) if isinstance(seat, Forgetful) else plain[seat]
        for seat in seats
    ]


def _random(batch: Batch, _seat: int) -> Array:
    return batch.rng.integers(1, batch.rules.max_step + 1, len(batch.live), np.uint8)


def _highest(scores: Array, rng: np.random.Generator) -> Array:
    """Return the step (row) with the highest score in each game, with ties broken evenly."""
    keys = rng.integers(0, 2**32, scores.shape, np.uint32) >> 2 & 0x3FFFFFF0
    keys |= scores.astype(np.uint32) << 30
    keys |= np.arange(1, len(scores) + 1, dtype=np.uint32)[:, None]
    steps: Array = keys.max(axis=0).astype(np.uint8) & 15
    return steps


def _cells_ahead(batch: Batch) -> Array:
    return batch.row + batch.place_after(np.array(batch.rules.steps, np.uint8)[:, None])


def _by_chance_of_card(
    batch: Batch, cards: Array, wanted: Array, unknown: Array, may_hit: Array, may_miss: Array
) -> Array:
    guess = may_hit * (CERTAIN - may_miss.view(np.uint8))
    known = (cards & wanted != 0) * np.uint8(CERTAIN)
    return _highest(unknown * guess + ~unknown * known, batch.rng)


def _memory(batch: Batch, seat: int) -> Array:
    assert batch.unseen is not None
    wanted, unseen = batch.wanted[seat].take(batch.live), batch.unseen.take(batch.live)
    helpful, cards = unseen & WANTED_BYTES.take(wanted), batch.cells.take(_cells_ahead(batch))
    return _by_chance_of_card(
        batch, cards, wanted, cards >= UNSEEN, helpful != 0, helpful != unseen
    )


def _forgetful(batch: Batch, seat: int, recall: int) -> Array:
    assert batch.shown_at is not None
    wanted, earliest = batch.wanted[seat].take(batch.live), batch.turn - recall
    # The forgotten cards, taken together, are just those that the player cannot account for.
    cells = batch.row + np.arange(batch.width)[:, None]
    face_down = (cells > batch.head.take(batch.live)) & (cells < batch.tail.take(batch.live))
    face_down[: batch.rules.circle] = True
    forgotten = batch.cells.take(cells) * (face_down & (batch.shown_at.take(cells) < earliest))
    kinds, ahead = np.bitwise_or.reduce(forgotten, axis=0) & ANY_KIND, _cells_ahead(batch)
    cards, unknown = batch.cells.take(ahead), batch.shown_at.take(ahead) < earliest
    return _by_chance_of_card(
        batch, cards, wanted, unknown, kinds & wanted != 0, kinds & ~wanted != 0
    )


def _unseen_by_kind(batch: Batch) -> Array:
    assert batch.unseen is not None
    return np.asarray(batch.unseen.take(batch.live)[:, None] >> 8 * np.arange(len(BIT)) & 255)


def _ring(batch: Batch) -> Array:
    """Return each game's circle as a column, clockwise from Martin."""
    circle = batch.rules.circle
    return batch.cells.take(batch.row + (batch.martin + np.arange(circle)[:, None]) % circle)


def _stack(batch: Batch, cards: int) -> Array:
    cells = batch.head.take(batch.live) + np.arange(cards)[:, None]
    return np.asarray(batch.cells.take(cells, mode="clip") * (cells < batch.tail.take(batch.live)))


def _to_take(hands: Array) -> Array:
    return np.asarray(HUT_SIZE - (hands > 0) - (hands > 255))


def _best(batch: Batch, seat: int) -> Array:
    wanted = batch.wanted[seat].take(batch.live)
    to_take = _to_take(batch.hand[seat].take(batch.live)) * (wanted > 0)
    slots = np.vstack([_ring(batch), _stack(batch, HUT_SIZE)]).T
    states = planning.encode(slots, wanted, to_take, _unseen_by_kind(batch))
    return _highest(planning.Plan(batch.rules, states, PLANNED_TURNS).best_moves(), batch.rng)


def _rival(batch: Batch, seat: int) -> Array:
    live = batch.live
    lines = rivalry.Lines(
        _ring(batch),
        _stack(batch, rivalry.MOST_TURNS),
        batch.wanted[:, live],
        _to_take(batch.hand[:, live]).astype(np.uint8),
        np.arange(len(live)),
    )
    unseen, waited = _unseen_by_kind(batch), batch.turn - batch.last_take.take(live)
    is_best = rivalry.best_steps(batch.rules, seat, lines, unseen, batch.built[:, live], waited)
    return _highest(is_best, batch.rng)
