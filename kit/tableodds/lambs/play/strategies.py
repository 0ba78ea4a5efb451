"""A sensible way to play the lamb game, under any rule file."""

import math
from dataclasses import dataclass
from functools import lru_cache
from operator import add

from tableodds.errors import InputError
from tableodds.lambs.play.rules import Event, Rules
from tableodds.lambs.play.scoring import effect_points
from tableodds.lambs.play.view import PLAY, RETIRE, Cards, View

SOFTNESS = 2.0  # a lead of this much in a trait makes the event about three-quarters won
POINTS_PER_LOST_CARD = 1.5
LATER_ARRIVALS = 1.0  # how many more times an event is expected, besides one this round
TIE = 1e-9  # moves whose merits are this close are equally good


def sensible(view: View) -> list[str]:
    """Take the best board once it is full. Until then, build up a good board or spoil one.

    A board's worth is the points of its cards' effects, plus how much its cards and its sheep
    pawn improve the outlook in each event, with more weight on events that are about to arrive.
    """
    if view.seat is None:
        raise InputError("A strategy needs a player's view. Give it game.view(game.player).")
    judge, rules = _Judge(view, view.seat), view.rules
    free = {board: cards for board, cards in enumerate(view.boards) if view.pawns[board] is None}
    worth = {board: judge.worth(board, cards) for board, cards in free.items()}
    richest = max(worth, key=worth.__getitem__)
    open_boards = [board for board, cards in free.items() if len(cards) < rules.places]
    if view.hand and richest in open_boards:
        rivals = rules.players - 1 - (len(view.boards) - len(free))
        plans = {}
        for board in open_boards:
            cards = free[board] + view.hand[:1]
            after = worth | {board: judge.worth(board, cards)}
            # A rival will snap up a full board, so count on the best of the others.
            if rivals and len(cards) == rules.places and len(after) > 1:
                given_away = after.pop(board)
                plans[board] = max(after.values()) - max(given_away - max(after.values()), 0) / 2
            else:
                plans[board] = max(after.values())
        if max(plans.values()) >= worth[richest]:
            return _best(PLAY, plans, view)
    return _best(RETIRE, worth, view)


@dataclass(frozen=True)
class Always:
    """Plays as ``sensible`` does, but when it retires it takes one board whenever that is free."""

    event: str

    def __call__(self, view: View) -> list[str]:
        moves, favourite = sensible(view), f"{RETIRE} {self.event}"
        return [favourite] if moves[0].startswith(RETIRE) and favourite in view.moves else moves


def _best(action: str, merits: dict[int, float], view: View) -> list[str]:
    top = max(merits.values()) - TIE
    return [f"{action} {view.rules.events[b].name}" for b, merit in merits.items() if merit >= top]


class _Judge:
    def __init__(self, view: View, seat: int) -> None:
        rules = view.rules
        self._view, self._seat, self._line = view, seat, view.lines[seat]
        self._stakes = mean_stakes(rules)
        self._losses = [loss_in(event, self._stakes) for event in rules.events]
        cleric = [rules.cleric_traits[event.name] for event in rules.events]
        totals = [list(map(add, cleric, _sums(rules, line)[0])) for line in view.lines]
        self._mine = totals.pop(seat)
        self._rivals = [(min(by_seat), max(by_seat)) for by_seat in zip(*totals, strict=True)]

    def worth(self, board: int, names: Cards) -> float:
        view, rules = self._view, self._view.rules
        (traits, steps), size = _sums(rules, names), len(self._line) + len(names)
        worth: float = effect_points(rules, self._seat, self._line, names, view.scores)[self._seat]
        for place, event in enumerate(rules.events):
            to_go = event.steps - view.certain_progress[place] - steps[place]
            soon = 1.0 if to_go <= 0 else 0.5**to_go
            total = self._mine[place] + traits[place]
            later = self._outlook(event, place, total, size)
            now = self._outlook(event, place, total + event.edge, size) if place == board else later
            worth += soon * now
            worth += (1 - soon + LATER_ARRIVALS) * later
        return worth

    def _outlook(self, event: Event, place: int, total: int, size: int) -> float:
        loss = self._losses[place]
        if event.rule == "most":
            least, most = self._rivals[place]
            return self._stakes * likely(total - most) - loss * likely(least - total)
        if event.rule == "enough":
            return (self._stakes + loss) * likely(total - event.per * size + 0.5)
        return self._stakes * total / event.per + loss * likely(total - event.per + 0.5)


@lru_cache(maxsize=2_000)  # lines and boards change little from turn to turn
def _sums(rules: Rules, names: Cards) -> tuple[list[int], list[int]]:
    """Return the cards' traits and their steps, for each board."""
    cards = [rules.card(name) for name in names]
    traits = [sum([card.traits[event.name] for card in cards]) for event in rules.events]
    steps = [sum([c.steps for c in cards if c.colour == event.name]) for event in rules.events]
    return traits, steps


def mean_stakes(rules: Rules) -> float:
    return sum(rules.chips) / len(rules.chips)


def loss_in(event: Event, stakes: float) -> float:
    return stakes * event.pays + POINTS_PER_LOST_CARD * event.cards_lost


def likely(lead: float) -> float:
    return (1 + math.tanh(lead / (2 * SOFTNESS))) / 2
