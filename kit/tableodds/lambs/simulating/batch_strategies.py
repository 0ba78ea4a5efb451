"""The built-in strategies, for a whole batch. Each marks the moves that the plain one lists.

``sensible`` breaks near ties by comparing floats, so every sum here runs in the order that it has
in ``strategies``, and the results agree to the last bit.
"""

from functools import partial

import numpy as np

from tableodds.games.game import Strategy, random
from tableodds.lambs.play.strategies import (
    LATER_ARRIVALS,
    TIE,
    Always,
    likely,
    loss_in,
    mean_stakes,
)
from tableodds.lambs.rule_files.rule_file import BOARDS
from tableodds.lambs.simulating.batch import Batch, Chooser
from tableodds.lambs.simulating.batch_scoring import Array, after_effects

SURE_LEAD = 100  # from here on, likely() is exactly 0 or 1
_LIKELY = np.array([likely(lead) for lead in range(-SURE_LEAD, SURE_LEAD + 1)])
_LIKELY_IF_TIES_WIN = np.array([likely(lead + 0.5) for lead in range(-SURE_LEAD, SURE_LEAD + 1)])
_EACH_BOARD = np.arange(BOARDS)[:, None]


def chooser(strategy: Strategy) -> Chooser:
    if isinstance(strategy, Always):
        return partial(_always, strategy.event)
    return Batch.legal if strategy is random else _sensible


def _always(event: str, batch: Batch, games: Array) -> Array:
    good, favourite = _sensible(batch, games), BOARDS + batch.rules.board(event)
    insists = good[BOARDS:].any(axis=0) & batch.legal(games)[favourite]
    good[:, insists] = False
    good[favourite, insists] = True
    return good


def _sensible(batch: Batch, games: Array) -> Array:
    legal, filled = batch.legal(games), batch.filled.take(games, axis=1)
    playable, free = legal[:BOARDS], legal[BOARDS:]
    cards = batch.boards.take(games, axis=2)
    places = np.arange(len(cards))[:, None, None]
    with_card = np.where(places == filled, batch.next_card(games), cards)
    worth, raised = np.where(free, _worth(batch, games, np.stack([cards, with_card], 1)), -np.inf)

    others = np.stack([np.delete(worth, board, axis=0).max(axis=0) for board in range(BOARDS)])
    # A rival who is still in will snap up a full board. There is then another one free.
    given_away = (batch.retired[games] < batch.rules.players - 1) & (filled == len(cards) - 1)
    with np.errstate(invalid="ignore"):  # on boards that are taken, which the mask then drops
        spoilt = others - np.maximum(raised - others, 0) / 2
    plans = np.where(playable, np.where(given_away, spoilt, np.maximum(raised, others)), -np.inf)

    best_plan, best_board = plans.max(axis=0), worth.max(axis=0)
    plays = playable[worth.argmax(axis=0), np.arange(len(games))] & (best_plan >= best_board)
    return np.concatenate(
        [plays & (plans >= best_plan - TIE), ~plays & (worth >= best_board - TIE)]
    )


def _worth(batch: Batch, games: Array, cards: Array) -> Array:
    """Return what taking each board is worth, given cards by place, layout, board and game."""
    rules, kinds, seats = batch.rules, batch.kinds, batch.seats_from_player(games)
    scores = np.broadcast_to(
        batch.scores[seats, games][:, None, None], (len(seats), *cards[0].shape)
    )
    after = after_effects(rules, kinds, cards, batch.held[cards, seats[0], games], scores)
    worth: Array = (after[0] - scores[0]).astype(np.float64)
    size = batch.sizes[seats[0], games] + (cards != kinds.gap).sum(axis=0)
    for board, event in enumerate(rules.events):
        steps = batch.progress[board, games] + kinds.steps[board].take(cards).sum(axis=0)
        soon = (0.5 ** np.arange(event.steps + 1)).take(event.steps - steps, mode="clip")
        totals = batch.totals[board][seats, games]
        total = totals[0] + kinds.traits[board].take(cards).sum(axis=0)
        outlook = partial(_outlook, batch, board, totals[1:], size)
        worth += soon * outlook(total + event.edge * (board == _EACH_BOARD))
        worth += (1 - soon + LATER_ARRIVALS) * outlook(total)
    return worth


def _outlook(batch: Batch, board: int, rivals: Array, size: Array, total: Array) -> Array:
    event, stakes = batch.rules.events[board], mean_stakes(batch.rules)
    loss = loss_in(event, stakes)
    if event.rule == "most":
        wins = _look_up(_LIKELY, total - rivals.max(axis=0))
        return stakes * wins - loss * _look_up(_LIKELY, rivals.min(axis=0) - total)
    if event.rule == "enough":
        return (stakes + loss) * _look_up(_LIKELY_IF_TIES_WIN, total - event.per * size)
    return stakes * total / event.per + loss * _look_up(_LIKELY_IF_TIES_WIN, total - event.per)


def _look_up(chances: Array, lead: Array) -> Array:
    return chances.take(lead + SURE_LEAD, mode="clip")
