"""How often each event follows each, in a whole game of the model with rounds.

Listing the chain's links would take seconds. Moving all its states' weights one card at a time,
as an array with an axis for each event, is far quicker. The arrays hold Python's integers, so the
answer is still exact.
"""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tableodds.lambs.odds.rounds import RoundModel

MOST_WORK = 3 * 10**6
Grid = NDArray[Any]  # a weight for each progress of the four events; an axis ends at "due"
Grids = dict[tuple[str, int | None], Grid]  # by the event that came last, and the chips left


def flows(model: RoundModel) -> Counter[tuple[str, str]]:
    """Return the mean number of times in a game that one event follows another."""
    model.check_size(model.cells * max(model.cards), MOST_WORK, "lambs.arrival_graph(rules)")
    start = np.zeros([steps + 1 for steps in model.tracks], object)
    start.flat[0] = 1
    grids: Grids = {("", model.chips): start}
    scale = sum(model.cards.values()) * model.deck_size ** max(model.cards)
    pairs: Counter[tuple[str, str]] = Counter()
    for round in range(1, model.rounds + 1):
        unit = model.reach[round - 1] / scale**round
        grids = {
            key: _moved(_after_cards(model, grid), *model.pilgrim(round))
            for key, grid in grids.items()
        }
        for board, event in enumerate(model.rules.events):
            for (last, _), grid in grids.items():
                pairs[last, event.name] += _along(grid, board)[-1].sum() * unit
            grids = _after_arrival(grids, board, event.name)
    return pairs


def _along(grid: Grid, board: int) -> Grid:
    """Return a view whose first axis is one event's progress."""
    return grid.swapaxes(0, board)


def _moved(grid: Grid, board: int, steps: int) -> Grid:
    moved = np.zeros_like(grid)
    old, new = _along(grid, board), _along(moved, board)
    short = max(len(old) - 1 - steps, 0)  # from so many places it is still not due
    new[steps : steps + short], new[-1] = old[:short], old[short:].sum(axis=0)
    return moved


def _after_cards(model: RoundModel, grid: Grid) -> Grid:
    mixed = np.zeros_like(grid)
    for cards in range(1, max(model.cards) + 1):
        grid = np.sum([copies * _moved(grid, *draw) for draw, copies in model.draws.items()], 0)
        if cards in model.cards:
            mixed += grid * model.weight_of(cards)
    return mixed


def _after_arrival(grids: Grids, board: int, event: str) -> Grids:
    after: Grids = {}
    for (last, chips), grid in grids.items():
        waiting, came = grid.copy(), np.zeros_like(grid)
        _along(came, board)[0], _along(waiting, board)[-1] = _along(grid, board)[-1], 0
        for key, part in ((last, chips), waiting), ((event, chips and chips - 1), came):
            if key[1] != 0 and part.any():  # with the last chip, the game is over
                after[key] = after.get(key, 0) + part
    return after
