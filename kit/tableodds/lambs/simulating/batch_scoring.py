"""How cards and events move points, as in ``scoring``, for many games at once.

Games run along the last axis of every array, and a card is its number in ``rules.cards``.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tableodds.lambs.play.rules import Event, Rules

Array = NDArray[Any]
Whole = np.intp  # what ``take`` needs for its indices, in a browser's 32 bits too
NOBODY = -1


class Kinds:
    """What each kind of card does. The last kind, ``gap``, does nothing and fills empty places."""

    def __init__(self, rules: Rules) -> None:
        cards, events = rules.cards, [event.name for event in rules.events]

        def row(values: list[int]) -> Array:
            return np.array([*values, 0], Whole)

        def amounts(effect: str) -> Array:
            return row([card.amount * (card.effect == effect) for card in cards])

        self.gap = len(cards)
        self.points, self.team, self.steal = amounts("points"), amounts("team"), amounts("steal")
        self.at_risk = row([card.effect != "loyal" for card in cards]) > 0
        self.traits = np.stack([row([card.traits[e] for card in cards]) for e in events])
        self.steps = np.stack([row([c.steps * (c.colour == e) for c in cards]) for e in events])


def after_effects(rules: Rules, kinds: Kinds, cards: Array, twins: Array, scores: Array) -> Array:
    """Return the scores after gaining ``cards``, whose first axis is the place on the board.

    ``scores`` start with the gainer's and go on to the left. ``twins`` says how many of each
    card's kind were in the line before.
    """
    after = scores.copy()
    for place, card in enumerate(cards):
        alike = twins[place] + (cards[:place] == card).sum(axis=0)
        due = kinds.points.take(card) + kinds.team.take(card) * alike
        after[0] += np.minimum(due, rules.points - after.sum(axis=0))
        most = after[1:].max(axis=0)
        taken = np.minimum(kinds.steal.take(card), most)
        after[0] += taken
        for rival in after[1:]:  # in a tie, the nearest to the left pays it all
            paid = taken * (rival == most)
            rival -= paid
            taken -= paid
    return after


def event_results(event: Event, totals: Array, sizes: Array) -> Array:
    """Return how many times each seat gains the stakes, or -1 for a loser."""
    if event.rule == "most":
        return np.where(totals == totals.max(axis=0), 1, -1 * (totals == totals.min(axis=0)))
    if event.rule == "enough":
        return np.where(totals >= event.per * sizes, 1, -1)
    return np.where(totals >= event.per, totals // event.per, -1)


def after_event(
    rules: Rules, event: Event, stakes: Array, results: Array, scores: Array, start: Array
) -> Array:
    """Return the scores after an event. The bank may run dry, so ``start`` is paid first."""
    after: Array = scores - np.minimum(stakes, scores) * ((results < 0) & event.pays)
    games = np.arange(len(start))
    for offset in range(rules.players):
        seat = (start + offset) % rules.players
        due = stakes * np.maximum(results[seat, games], 0)
        after[seat, games] += np.minimum(due, rules.points - after.sum(axis=0))
    return after
