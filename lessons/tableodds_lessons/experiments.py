"""Ready-made games and simulations, which keep the lessons' code cells short."""

from fractions import Fraction
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Literal

from tableodds import Deck, Distribution, Tally, stone_age
from tableodds.errors import whole_number
from tableodds.games.simulation import Strategies
from tableodds.stone_age.game import HUT_NAMES
from tableodds.stone_age.play.rules import goods_cards
from tableodds.words import say
from tableodds_widgets.explorers.chance_scale import Happening, ScalePuzzle, ScaleWidget
from tableodds_widgets.explorers.long_runs import LongRunsWidget
from tableodds_widgets.explorers.rule_sliders import RuleLabWidget
from tableodds_widgets.notebook.chains import GraphExplorer
from tableodds_widgets.notebook.explorers import Sampler
from tableodds_widgets.notebook.surface import Surface

if TYPE_CHECKING:
    from tableodds import Model, lambs

__all__ = [
    "berry_lab",
    "berry_race",
    "berry_trip",
    "chance_scale",
    "games_beside",
    "goods_deck",
    "long_runs",
    "rule_lab",
    "safe_trips",
    "three_card_game",
    "whole_games",
]


def goods_deck() -> Deck:
    """Return the card game's 16 goods cards."""
    return Deck(goods_cards(stone_age.Rules(players=2)))


def three_card_game() -> stone_age.Game:
    """Return a game whose circle holds just the three goods of the first hut."""
    rules = stone_age.Rules(players=1, huts_to_win=1, circle=3, max_step=3, copies=1)
    goods = ["fish", "pot", "berry", "arrowhead", "tooth", "dog"]
    return stone_age.Game(rules, deal={"goods": goods, "huts": HUT_NAMES})


def whole_games(rules: stone_age.Rules, strategies: Strategies) -> Sampler:
    """Return buttons that play whole card games, and tally how they end."""
    play = partial(_endings_of, rules, strategies)
    return Sampler(play, outcomes=_endings(rules), axis="winner", sizes=(5, 100, 10_000))


def _endings(rules: stone_age.Rules) -> list[str]:
    return [*(say("Player {number}", seat + 1) for seat in range(rules.players)), "stuck"]


def _endings_of(rules: stone_age.Rules, strategies: Strategies, games: int, seed: int) -> Tally:
    run = stone_age.simulate(rules, strategies, games, seed, progress=False)
    return Tally(dict(zip(_endings(rules), [*run.wins, run.stuck], strict=True)))


def long_runs(flip: Distribution[Any], outcome: object) -> Surface[LongRunsWidget]:
    """Return a button that adds a line: an outcome's share so far, over a thousand flips."""
    return Surface(LongRunsWidget(flip, outcome))


def rule_lab() -> Surface[RuleLabWidget]:
    """Return sliders for the card game's rules, with simulated games under them."""
    return Surface(RuleLabWidget())


# Only one lesson needs Model, so the others do not wait for it to load.
def berry_trip() -> "Model":
    """Return one trip to pick berries, whose score is what comes home."""
    from tableodds_lessons.course.when_to_stop import games

    return games.trip()


def berry_race() -> "Model":
    """Return the race of two pickers to 21 berries, with a three-sided die."""
    from tableodds_lessons.course.when_to_stop import games

    return games.race()


def berry_lab() -> Surface[Any]:
    """Return a box in which to write a strategy for that race, and set it against the best."""
    from tableodds_lessons.course.when_to_stop import games
    from tableodds_lessons.steps.strategy_lab import StrategyLabWidget

    return Surface(StrategyLabWidget(games.challenge()))


def chance_scale() -> Surface[ScaleWidget]:
    """Return the line from 0 to 1, with five things about one flip to place on it."""
    flip = goods_deck().draw()
    happenings = [
        Happening("It is Guff", flip["dog"], "Just one card of the 16 is Guff."),
        Happening("It is a dragon", Fraction(0), "No card is a dragon, so that goes at 0."),
        Happening("It has a picture", Fraction(1), "Every card has one, so that goes at 1."),
        Happening("A coin lands heads", Fraction(1, 2), "That is one side of two: a half."),
        Happening("It is not a fish", 1 - flip["fish"], "Most of the cards are not fish."),
    ]
    return Surface(ScaleWidget(ScalePuzzle(happenings)))


def games_beside(model: Literal["simple model", "model with rounds"]) -> GraphExplorer:
    """Return which of the lamb game's boards scores next in simulated games, beside a model."""
    from tableodds import lambs

    rules = lambs.Rules(players=4, names="young")
    expected = (lambs.sequence_graph if model == "simple model" else lambs.round_graph)(rules)
    played = _lamb_games(rules)
    played.name, expected.name = "1,000 games", model.capitalize()
    return GraphExplorer(played, expected, leaving="Contest")


@cache
def _lamb_games(rules: "lambs.Rules") -> Any:
    from tableodds import lambs

    return lambs.arrival_graph(rules, games=1000, seed=1)


def safe_trips(limit: int) -> Fraction:
    """Return the chance of getting home, for a picker who goes once they have so many berries."""
    safe = [Fraction(1)] * 6  # from the limit up, and then from each smaller basket in turn
    for _ in range(whole_number(limit, "limit", 0, 1000)):
        safe.insert(0, sum(safe[1:6], Fraction(0)) / 6)
    return safe[0]
