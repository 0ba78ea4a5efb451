"""The goods circle's live odds, and the review of a finished game, in words."""

from typing import NotRequired, TypedDict

from tableodds import stone_age
from tableodds.display.numbers import either, plural
from tableodds.errors import TooLargeError
from tableodds.stone_age.odds.huts import EXACT_STRATEGIES
from tableodds.stone_age.odds.reviewing import ABOUT, verdict
from tableodds.stone_age.play.view import View
from tableodds.words import joined, say
from tableodds_widgets.boards.frame.seats import Seats
from tableodds_widgets.boards.goods_circle.chain import ModelGap, model_gap
from tableodds_widgets.boards.goods_circle.scene import GameReview, LuckReview, WinBar
from tableodds_widgets.core.background import Job
from tableodds_widgets.core.wording import chance_text


class NextCardOdds(TypedDict):
    chances: list[str]  # for each step from 1
    why: list[str]
    within: int
    strategy: str
    strategies: list[str]
    hut_heading: str
    basis: str


class SlowOdds(TypedDict):
    hut: NotRequired[list[str]]
    review: NotRequired[GameReview]
    bar: NotRequired[WinBar]
    luck: NotRequired[LuckReview]
    gap: NotRequired[ModelGap]


def next_card(view: View, within: int, strategy: str) -> NextCardOdds:
    reasons: dict[str, list[str]] = {}
    for step in view.moves:
        reasons.setdefault(view.why(step), []).append(str(step))
    return {
        "chances": [chance_text(view.chance_of_card(step)) for step in view.moves],
        "why": [
            say("Move {listed}: {reason}", either(steps), reason)
            for reason, steps in reasons.items()
        ],
        "within": within,
        "strategy": strategy,
        "strategies": list(EXACT_STRATEGIES),
        "hut_heading": say("The hut within {within} {turns}", within, plural("turn", within)),
        "basis": say(
            "Exact. The hut's chance is for that move, then {strategy} play with no rivals.",
            strategy,
        ),
    }


def live(view: View, within: int, strategy: str, has_chain: bool) -> Job[SlowOdds]:
    """Work out the odds, the quick ones first."""
    # These load only now, so that a page starts without them.
    from tableodds.stone_age.duel.bounds import can_bound
    from tableodds.stone_age.duel.sampling import who_wins
    from tableodds_widgets.boards.goods_circle.winning import estimated_bar, proven_bars

    answers: SlowOdds = {"gap": model_gap(view)} if has_chain else {}
    problem = None
    try:
        odds = stone_age.move_odds(view, within, strategy)
        answers["hut"] = [chance_text(chance) for chance in odds.hut.values()]
    except TooLargeError as error:
        problem = error  # which need not cost the player the bar
    yield answers.copy()
    if view.rules.players > 1:
        if can_bound(view):
            bars = proven_bars(view)
        else:
            bars = iter([estimated_bar((yield from who_wins(view)))])
        for bar in bars:
            yield {**answers, "bar": bar}
    if problem:
        raise problem


def beside_a_chain(view: View) -> Job[SlowOdds]:
    yield {"gap": model_gap(view)}


def looking_back(game: stone_age.Game, seats: Seats) -> Job[SlowOdds]:
    """One game is judged by one measure: the chance of winning, where that can be worked out."""
    from tableodds.stone_age.duel.luck import weighing
    from tableodds_widgets.boards.goods_circle.winning import luck_review, move_review

    if game.rules.players == 2:
        weighed = yield from weighing(game)
        yield {"luck": luck_review(weighed, seats), "review": move_review(weighed, seats)}
    else:
        yield _review(game, seats)


def _review(game: stone_age.Game, seats: Seats) -> SlowOdds:
    moves, summary = stone_age.review(game).moves, []
    for seat in range(game.rules.players):
        marks = [not mark.given_away for mark in moves if mark.seat == seat]
        summary.append(
            say(
                "{name} chose a best move in {marks} of {marks2} turns.",
                seats.name(seat),
                sum(marks),
                len(marks),
            )
        )
    return {
        "review": {
            "summary": joined(" ", ["Rivals aside:", *summary] if len(summary) > 1 else summary),
            "about": ABOUT,
            "header": ["Turn", "Player", "Move", "Chance lost", "Better"],
            "rows": [[str(m.turn), seats.name(m.seat), str(m.move), *verdict(m)] for m in moves],
        }
    }
