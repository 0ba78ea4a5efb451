"""Put a view of the goods circle into the words and pictures that the board shows."""

from typing import NotRequired, TypedDict

from tableodds import stone_age
from tableodds.display.numbers import either
from tableodds.stone_age.play.rules import DOG
from tableodds.stone_age.play.view import Turn, View, card_name
from tableodds.words import joined, say
from tableodds_widgets.boards.frame.pieces import Hut, Player, player
from tableodds_widgets.boards.frame.seats import Seats
from tableodds_widgets.core.wording import letter


class CircleCard(TypedDict):
    letter: str
    label: str
    tip: str
    steps: list[int]
    shown: str | None
    remembered: NotRequired[str]
    chance: NotRequired[str]


class HutBuilder(Player):
    hut: Hut
    dogs: int
    built: int
    to_build: int


class LastFlip(TypedDict):
    seat: int
    step: int
    card: str
    refill: str | None
    built: bool


class WinShare(TypedDict):
    text: str
    low: float  # in percent


class WinBar(TypedDict):
    kind: str
    label: str
    basis: str
    shares: list[WinShare]  # by seat
    rest: str  # what the part of the bar that is nobody's stands for


class CostlyMove(TypedDict):
    move: int
    seat: int
    text: str
    detail: str


class Pull(TypedDict):
    """An arrow along the first seat's chance of winning, in percent."""

    name: str
    start: int
    end: int


class LuckReview(TypedDict):
    verdict: str
    pulls: list[Pull]
    header: list[str]
    rows: list[list[str]]
    costly: list[CostlyMove]
    about: str


class GameReview(TypedDict):
    summary: str
    about: str
    header: list[str]
    rows: list[list[str]]


def turn_text(turn: Turn, seats: Seats) -> str:
    start = say(
        "{name} moves {step} to card {letter}",
        seats.name(turn.player),
        turn.step,
        letter(turn.place),
    )
    if turn.refill is None:
        return say("{start}: {card}, not needed.", start, card_name(turn.card))
    built = " That builds a hut!" if turn.spent else ""
    taken, refill = card_name(turn.card), card_name(turn.refill)
    return say(
        "{start} and takes {taken}.{built} The gap is filled by {refill}.",
        start,
        taken,
        built,
        refill,
    )


def _tip(place: int, shown: str | None, steps: list[int]) -> str:
    what = (
        say("is {card}, until the next move hides it", card_name(shown))
        if shown
        else "is face down"
    )
    reach = (
        say("Move Martin {steps} to turn it over.", steps[0])
        if steps
        else "Martin cannot reach it this turn."
    )
    return say("Card {letter} {what}. {reach}", letter(place), what, reach)


def cards(view: View, remembering: bool) -> list[CircleCard]:
    last = view.log[-1] if view.log else None
    result = []
    for place, known in enumerate(view.circle):
        steps = [step for step in view.moves if view.place_after(step) == place]
        shown = last.card if last and last.place == place and not last.taken else None
        card: CircleCard = {
            "letter": letter(place),
            "label": "",
            "tip": _tip(place, shown, steps),
            "steps": steps,
            "shown": shown,
        }
        words = [
            say("Card {letter}", letter(place)),
            say("showing {card}", card_name(shown)) if shown else "face down",
        ]
        if remembering and known and not shown:
            card["remembered"] = known
            words.append(say("remembered as {card}", card_name(known)))
        if steps:
            words.append(say("move {listed}", either(steps)))
        if remembering and steps:
            card["chance"] = str(view.chance_of_card(steps[0]))
            words.append(say("chance {chance}", card["chance"]))
        if place == view.martin:
            words.append("Martin is here")
        card["label"] = joined(", ", words)
        result.append(card)
    return result


def players(game: stone_age.Game, seats: Seats) -> list[HutBuilder]:
    view, result = game.view(), list[HutBuilder]()
    for seat, (hut, hand) in enumerate(zip(view.huts, view.hands, strict=True)):
        held = hut if seat in game.winners else hand
        needs = joined(", ", (good for good in hut if good not in held)) or "nothing"
        result.append(
            {
                **player(game, seats, seat),
                "hut": {
                    "slots": [{"kind": good, "held": good in held} for good in hut],
                    "label": say(
                        "Hut of {listed}. Still needs: {needs}.", joined(", ", hut), needs
                    ),
                },
                "dogs": hand.count(DOG),
                "built": len(view.built[seat]),
                "to_build": view.rules.huts_to_win,
            }
        )
    return result


def last_flip(view: View) -> LastFlip | None:
    if not view.log:
        return None
    seat, step, _, card, refill, spent = view.log[-1]
    return {"seat": seat, "step": step, "card": card, "refill": refill, "built": bool(spent)}
