"""A lamb's card and an event's rule, in pictures and in words that a child can use."""

from functools import cache
from typing import TypedDict

from tableodds import lambs
from tableodds.display.numbers import either
from tableodds.lambs.play.rules import Card, Event
from tableodds_widgets.core.wording import counted


class Lamb(TypedDict):
    name: str
    art: str
    colour: int
    traits: list[int]
    effect: str
    label: str


@cache
def _our_drawings() -> dict[str, str]:
    """Return each of our lambs' drawings, under its printed name and its young one."""
    printed, young = (lambs.Rules(players=4, names=names).cards for names in ("printed", "young"))
    return {
        name: b.name.lower()
        for a, b in zip(printed, young, strict=True)
        for name in (a.name, b.name)
    }


def _effect(card: Card) -> tuple[str, str]:
    """Return an effect as it is printed on the card, and in a sentence."""
    points = counted(card.amount, "point")
    return {
        "points": (f"+{points}", f"Take it, and gain {points}."),
        "team": (
            f"Team +{card.amount}",
            f"Take it, and gain {points} for each {card.name} that you already have.",
        ),
        "steal": (f"Steals {card.amount}", f"Take it, and steal {points} from the richest rival."),
        "hasten": ("In a hurry", ""),
        "loyal": ("Loyal", "No event can take it from you."),
    }.get(card.effect, ("", ""))


def lamb(rules: lambs.Rules, name: str) -> Lamb:
    card = rules.card(name)
    traits = [card.traits[event.name] for event in rules.events]
    spoken = either(
        [f"{n} {e.trait}" for e, n in zip(rules.events, traits, strict=True) if n] or ["no traits"],
        "and",
    )
    short, sentence = _effect(card)
    moves = f"When it is taken, {card.colour} comes {counted(card.steps, 'step')} nearer."
    return {
        "name": name,
        "art": _our_drawings().get(name, "lamb"),
        "colour": rules.board(card.colour),
        "traits": traits,
        "effect": short,
        "label": " ".join(filter(None, [f"{name}: {spoken}.", sentence, moves])),
    }


def rule_text(event: Event) -> str:
    if event.rule == "most":
        scores, costs = f"The most {event.trait} scores", _costs(event, "pays", "loses")
        return f"{scores}, and the least {costs}." if costs else f"{scores}."
    scores, costs = f"Score for every {event.per} {event.trait}", _costs(event, "pay", "lose")
    if event.rule == "enough":
        scores = f"Score with {event.per} {event.trait} for each lamb"
    return f"{scores}, or else {costs}." if costs else f"{scores}."


def _costs(event: Event, pay: str, lose: str) -> str:
    costs = [pay] if event.pays else []
    if event.cards_lost:
        costs.append(f"{lose} {counted(event.cards_lost, 'lamb')}")
    return " and ".join(costs)
