"""Read a played batch back as counts, summaries and deals with their moves."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from tableodds.games.game import Deal
from tableodds.games.run import TIE, UNFINISHED, Counts
from tableodds.lambs.play.summary import Summary, middle_choice
from tableodds.lambs.play.view import PLAY, RETIRE
from tableodds.lambs.rule_files.rule_file import BOARDS
from tableodds.lambs.simulating.batch import Batch
from tableodds.lambs.simulating.batch_scoring import Array


def _winners(batch: Batch) -> list[tuple[int, ...]]:
    won = (batch.scores == batch.scores.max(axis=0)) & batch.over
    return [tuple(seat for seat, wins in enumerate(game) if wins) for game in won.T.tolist()]


def _by_game(batch: Batch, log: list[tuple[Array, Array]], names: list[str]) -> list[list[str]]:
    """Sort a log of games and what happened in them into a list of names for each game."""
    lists: list[list[str]] = [[] for _ in range(batch.size)]
    for games, numbers in log:
        for game, number in zip(games.tolist(), numbers.tolist(), strict=True):
            lists[game].append(names[number])
    return lists


def counts(batch: Batch) -> Counts:
    ends = [
        seats[0] if len(seats) == 1 else TIE if seats else UNFINISHED for seats in _winners(batch)
    ]
    return Counts(Counter(zip(ends, batch.turns.tolist(), strict=True)))


def summaries(batch: Batch) -> Iterator[Summary]:
    names = [event.name for event in batch.rules.events]
    arrivals = [(games, np.full(len(games), board)) for games, board in batch.arrivals]
    retired = [(games[m >= BOARDS], m[m >= BOARDS] - BOARDS) for games, m in batch.moves]
    logs = _by_game(batch, arrivals, names), _by_game(batch, retired, names)
    for winners, events, taken in zip(_winners(batch), *logs, strict=True):
        yield Summary(winners, tuple(events), middle_choice(taken, batch.rules.players))


def records(batch: Batch) -> Iterator[tuple[Deal, list[str]]]:
    """Yield each game's deal and moves, from which the plain engine can rebuild it."""
    rules = batch.rules
    names = [f"{action} {event.name}" for action in (PLAY, RETIRE) for event in rules.events]
    piles = batch.deck.T.tolist(), batch.chips.T.tolist()
    for deck, chips, moves in zip(*piles, _by_game(batch, batch.moves, names), strict=True):
        cards = tuple(rules.cards[kind].name for kind in deck)
        yield {"cards": cards, "chips": tuple(map(str, chips))}, moves
