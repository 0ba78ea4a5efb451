"""Exact odds from the start or from any position."""

from dataclasses import dataclass
from fractions import Fraction

from tableodds.display.markup import panel, table, text_table
from tableodds.display.numbers import percent_text, short_text
from tableodds.display.shown import Shown
from tableodds.errors import InputError, unknown_name, whole_number
from tableodds.markov.base import MOST_STEPS
from tableodds.stone_age.game import Game
from tableodds.stone_age.odds.chains import hut_wait
from tableodds.stone_age.play.rules import Rules
from tableodds.stone_age.play.view import View, check_in_play
from tableodds.stone_age.strategies.built_in import PLANNED_TURNS
from tableodds.words import say

EXACT_STRATEGIES = ("random", "memory", "best")


def _check_strategy(strategy: str) -> None:
    if strategy in ("forgetful", "rival") or callable(strategy):
        raise InputError(
            "Exact odds are known for 'random', 'memory' and 'best'. Estimate any other strategy "
            "with stone_age.simulate or stone_age.simulate_from."
        )
    if strategy not in EXACT_STRATEGIES:
        raise unknown_name(strategy, "a strategy", EXACT_STRATEGIES)


def chance_of_hut(
    rules: Rules | View | None = None, within: int = PLANNED_TURNS, strategy: str = "best"
) -> Fraction:
    """Return the chance that one player, playing alone, builds a hut within so many turns.

    Give rules to start from the deal, or a view to play on from there.

    >>> chance_of_hut(Rules(players=2), within=5, strategy="best")
    Fraction(24147, 40040)
    """
    _check_strategy(strategy)
    within = whole_number(within, "within", most=MOST_STEPS)
    if not isinstance(rules, View) and strategy == "random" and within > PLANNED_TURNS:
        return hut_wait(rules).within(within)  # the chain is smaller, as it forgets the refills
    from tableodds.stone_age.strategies import planning

    if isinstance(rules, View):
        check_in_play(rules)
        states = planning.states_of([rules])
        rules = rules.rules
    else:
        rules = Game._checked_rules(rules)
        states = planning.opening_state(rules)
    return planning.Plan(rules, states, within).chance(strategy) if within else Fraction(0)


@dataclass(frozen=True)
class MoveOdds(Shown):
    """For each move: the chance of a ``card`` now, and of the ``hut`` within so many turns.

    The hut's chance is for making that move and then playing on alone under ``strategy``.
    """

    within: int
    strategy: str
    card: dict[int, Fraction]
    hut: dict[int, Fraction]

    def _table(self) -> tuple[list[str], list[list[str]]]:
        header = [
            "Move",
            "A card now",
            say("The hut in {within} turns, alone ({strategy})", self.within, self.strategy),
        ]
        rows = [[str(step), _both(self.card[step]), _both(self.hut[step])] for step in self.card]
        return header, rows

    def __str__(self) -> str:
        return text_table(*self._table())

    def _repr_html_(self) -> str:
        return panel("Exact odds for each move", table(*self._table()))


def _both(chance: Fraction) -> str:
    return say("{chance} ({chance2})", short_text(chance), percent_text(chance))


def move_odds(view: View, within: int = PLANNED_TURNS, strategy: str = "best") -> MoveOdds:
    """Return the exact odds of each move, for the seat that the view belongs to."""
    check_in_play(view)
    _check_strategy(strategy)
    from tableodds.stone_age.strategies import planning

    within = whole_number(within, "within", 1, MOST_STEPS)
    plan = planning.Plan(view.rules, planning.states_of([view]), within)
    cards = {step: view.chance_of_card(step) for step in view.moves}
    huts = dict(zip(view.moves, plan.move_chances(strategy, within)[0], strict=True))
    return MoveOdds(within, strategy, cards, huts)
