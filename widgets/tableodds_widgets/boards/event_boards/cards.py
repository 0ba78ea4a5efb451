"""A lamb's card and an event's rule, in pictures and in words that a child can use."""

from functools import cache
from typing import TypedDict

from tableodds import lambs
from tableodds.display.numbers import either
from tableodds.lambs.play.rules import Card, Event
from tableodds.words import joined, say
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
        "points": ("+" + points, say("Take it, and gain {points}.", points)),
        "team": (
            say("Team +{amount}", card.amount),
            say(
                "Take it, and gain {points} for each {name} that you already have.",
                points,
                card.name,
            ),
        ),
        "steal": (
            say("Steals {amount}", card.amount),
            say("Take it, and steal {points} from the richest rival.", points),
        ),
        "hasten": ("In a hurry", ""),
        "loyal": ("Loyal", "No event can take it from you."),
    }.get(card.effect, ("", ""))


def lamb(rules: lambs.Rules, name: str) -> Lamb:
    card = rules.card(name)
    traits = [card.traits[event.name] for event in rules.events]
    spoken = either(
        [joined(" ", (n, e.trait)) for e, n in zip(rules.events, traits, strict=True) if n]
        or ["no traits"],
        "and",
    )
    short, sentence = _effect(card)
    moves = say(
        "When it is taken, {colour} comes {steps} nearer.", card.colour, counted(card.steps, "step")
    )
    return {
        "name": name,
        "art": _our_drawings().get(name, "lamb"),
        "colour": rules.board(card.colour),
        "traits": traits,
        "effect": short,
        "label": joined(
            " ", filter(None, [say("{name}: {spoken}.", name, spoken), sentence, moves])
        ),
    }


def rule_text(event: Event) -> str:
    if event.rule == "most":
        scores, costs = say("The most {trait} scores", event.trait), _costs(event, "pays", "loses")
        return say("{scores}, and the least {costs}.", scores, costs) if costs else scores + "."
    scores, costs = (
        say("Score for every {per} {trait}", event.per, event.trait),
        _costs(event, "pay", "lose"),
    )
    if event.rule == "enough":
        scores = say("Score with {per} {trait} for each lamb", event.per, event.trait)
    return say("{scores}, or else {costs}.", scores, costs) if costs else scores + "."


def _costs(event: Event, pay: str, lose: str) -> str:
    costs = [pay] if event.pays else []
    if event.cards_lost:
        costs.append(joined(" ", (lose, counted(event.cards_lost, "lamb"))))
    return either(costs, "and") if costs else ""
