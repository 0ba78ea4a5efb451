"""The exact answer beside the rules, and the prices and prizes that would make a game fair."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, TypedDict

from markupsafe import Markup

from tableodds.designs import sample_space, showing
from tableodds.designs.design import Design
from tableodds.designs.limits import MOST_TOKENS
from tableodds.designs.odds import Odds
from tableodds.display.markup import tag
from tableodds.words import say

View = Literal["Working", "Table", "Tree", "Chain", "Best play"]

_VIEWS: dict[View, tuple[Callable[[Odds], Markup], str]] = {
    "Working": (showing.working, ""),
    "Table": (
        sample_space.outcomes_table,
        "There are too many outcomes to list. Try the tree or the chain.",
    ),
    "Tree": (sample_space.tree, "There is no tree to draw: it has no branch, or far too many."),
    "Chain": (sample_space.chain, "There are too many states to show, or a secret hides them."),
    "Best play": (showing.best_play_table, "No choice comes up in this game."),
}


class FairTerms(TypedDict):
    words: str
    price: int | None  # with the prize, if they are whole, so that a button can set them
    prize: int | None


class AnswerScene(TypedDict):
    verdict: str
    figures: str
    cautions: list[str]
    note: str
    fair: list[FairTerms]
    views: list[View]
    view: View
    html: str


def _offer(words: str, price: Fraction | int, prize: Fraction | int) -> FairTerms:
    can = all(each.denominator == 1 and 0 <= each <= MOST_TOKENS for each in (price, prize))
    return {
        "words": words,
        "price": int(price) if can else None,
        "prize": int(prize) if can else None,
    }


def fair_terms(odds: Odds) -> list[FairTerms]:
    design, price, prize = odds.design, odds.fair_price, odds.fair_prize
    if not design.has_tokens or odds.means[0] == 0 or design.is_a_duel:
        return []
    whom = " for Player 1" if len(set(odds.means)) > 1 else ""
    found = [
        _offer(
            say("A fair price{whom} is {size_text}.", whom, showing.size_text(price)),
            price,
            design.prize,
        )
    ]
    if price < 0:
        found = [_offer("No price is fair: a player loses even if it is free.", price, 0)]
    if prize is not None:
        found.append(
            _offer(
                say("Or a fair prize{whom} is {size_text}.", whom, showing.size_text(prize)),
                design.price,
                prize,
            )
        )
    chance = odds.chances[0]
    is_in_proportion = (
        design.prize and not design.has("pay") and 0 < chance.denominator <= MOST_TOKENS
    )
    if is_in_proportion and chance and all(each["price"] is None for each in found):
        words = say(
            "In whole tokens: a price of {numerator}, with a prize of {denominator}.",
            chance.numerator,
            chance.denominator,
        )
        found.append(_offer(words, chance.numerator, chance.denominator))
    return found


def answer_scene(odds: Odds, view: View | None) -> AnswerScene:
    """With no view, as while another tab is open, nothing is drawn."""
    views = [each for each in _VIEWS if each != "Best play" or odds.design.has("choose")]
    draw, otherwise = _VIEWS[shown := view if view in views else "Working"]
    return {
        "verdict": showing.verdict(odds),
        "figures": showing.figures(odds),
        "cautions": showing.stopped_counters(odds),
        "note": showing.best_play_note(odds),
        "fair": fair_terms(odds),
        "views": views,
        "view": shown,
        "html": (draw(odds) or tag("p", otherwise)) if view else "",
    }


def question_for(design: Design) -> str:
    who = "Player 1" if design.players > 1 else "a player"
    how = ", with best play" if design.has("choose") else ""
    if design.has_tokens:
        return say(
            "How many tokens can {who} expect to gain in one play{how}? Take off the price. A "
            "loss is negative.",
            who,
            how,
        )
    return say("What is the chance that {who} wins{how}?", who, how)


def set_beside(own: Fraction, text: str, odds: Odds) -> str:
    exact = odds.headline
    if own == exact:
        return say("You worked out {text}, and that is right.", text)
    if abs(own - exact) <= Fraction(1, 200):
        return say("You worked out {text}, which is the exact answer to two decimal places.", text)
    return say("You worked out {text}. Look through the working, to find where the two part.", text)
