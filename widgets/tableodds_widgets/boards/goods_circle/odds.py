"""The goods circle's live odds, and the review of a finished game, in words."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from tableodds import stone_age
from tableodds.display.numbers import either
from tableodds.probability.estimate import with_interval
from tableodds.stone_age.odds import EXACT_STRATEGIES
from tableodds.stone_age.reviewing import ABOUT, verdict
from tableodds.stone_age.view import View
from tableodds_widgets.boards.frame.seats import Seats
from tableodds_widgets.boards.goods_circle.chain import ModelGap
from tableodds_widgets.core.wording import chance_text

GAMES_FOR_AN_ESTIMATE = 10_000


class NextCardOdds(TypedDict):
    chances: list[str]  # for each step from 1
    why: list[str]
    within: int
    strategy: str
    strategies: list[str]
    hut_heading: str
    basis: str
    has_rivals: bool


class GameReview(TypedDict):
    summary: str
    about: str
    header: list[str]
    rows: list[list[str]]


class SlowOdds(TypedDict):
    hut: NotRequired[list[str]]
    wins: NotRequired[str]
    review: NotRequired[GameReview]
    gap: NotRequired[ModelGap]


def next_card(view: View, within: int, strategy: str) -> NextCardOdds:
    reasons: dict[str, list[str]] = {}
    for step in view.moves:
        reasons.setdefault(view.why(step), []).append(str(step))
    return {
        "chances": [chance_text(view.chance_of_card(step)) for step in view.moves],
        "why": [f"Move {either(steps)}: {reason}" for reason, steps in reasons.items()],
        "within": within,
        "strategy": strategy,
        "strategies": list(EXACT_STRATEGIES),
        "hut_heading": f"The hut within {within} turn{'s' * (within > 1)}",
        "basis": f"Exact. The hut's chance is for that move, then {strategy} play with no rivals.",
        "has_rivals": view.rules.players > 1,
    }


def longer_odds(view: View, seats: Seats, within: int, strategy: str) -> SlowOdds:
    odds = stone_age.move_odds(view, within, strategy)
    answers: SlowOdds = {"hut": [chance_text(chance) for chance in odds.hut.values()]}
    if view.rules.players > 1:
        run = stone_age.simulate_from(view, "memory", GAMES_FOR_AN_ESTIMATE, seed=0, progress=False)
        shares = [f"{seats.name(s)} {with_interval(run.share(s))}" for s in range(len(run.wins))]
        answers["wins"] = (
            f"Who wins if all play by memory? {'; '.join(shares)}. "
            f"Estimated from {run.games:,} simulated games, with 95% intervals."
        )
    return answers


def together(odds: Callable[[], SlowOdds] | None, gap: Callable[[], ModelGap] | None) -> SlowOdds:
    answers: SlowOdds = odds() if odds else {}
    return {**answers, "gap": gap()} if gap else answers


def review(game: stone_age.Game, seats: Seats) -> SlowOdds:
    moves, summary = stone_age.review(game).moves, []
    for seat in range(game.rules.players):
        marks = [not mark.given_away for mark in moves if mark.seat == seat]
        summary.append(
            f"{seats.name(seat)} chose a best move in {sum(marks)} of {len(marks)} turns."
        )
    return {
        "review": {
            "summary": " ".join(summary),
            "about": ABOUT,
            "header": ["Turn", "Player", "Move", "Chance lost", "Better"],
            "rows": [[str(m.turn), seats.name(m.seat), str(m.move), *verdict(m)] for m in moves],
        }
    }
