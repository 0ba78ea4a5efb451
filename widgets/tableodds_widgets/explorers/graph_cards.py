"""The cards behind an arrow of the lamb game's deck graph or played graph."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial
from typing import TypedDict

from tableodds import lambs
from tableodds.errors import InputError
from tableodds.lambs.play.view import PLAY, View
from tableodds.words import joined, say
from tableodds_widgets.core.wording import counted
from tableodds_widgets.explorers.graph_reading import Weighted, read_graph


class CardsBehind(TypedDict):
    title: str
    header: list[str]
    rows: list[list[str]]


def deck_cards(rules: lambs.Rules, source: Hashable, target: Hashable) -> CardsBehind:
    event = next(event for event in rules.events if event.name == target)
    cards = [card for card in rules.cards if card.colour == source]
    traits = [card.traits[event.name] for card in cards]
    rows = [[c.name, c.copies, n, c.copies * n] for c, n in zip(cards, traits, strict=True)]
    points = sum(c.copies * n for c, n in zip(cards, traits, strict=True))
    title = say(
        "{points} {trait} on {number} cards",
        points,
        event.trait,
        sum(card.copies for card in cards),
    )
    return {
        "title": title
        if cards
        else say("No card has the colour {source}, so no arrow leaves it.", source),
        "header": ["Card", "Copies", event.trait, joined(" × ", ("Copies", event.trait))],
        "rows": [list(map(str, row)) for row in rows],
    }


def played_cards(view: View, source: Hashable, target: Hashable) -> CardsBehind:
    placed = (turn.cards[0] for turn in view.log if turn.action == PLAY and turn.board == source)
    times = Counter(card for card in placed if view.rules.card(card).colour == target)
    return {
        "title": say(
            "{cards} placed on {source} hastened {target}",
            counted(times.total(), "card"),
            source,
            target,
        ),
        "header": ["Card", "Times"],
        "rows": [[card, str(number)] for card, number in times.most_common()],
    }


def cards_behind(cards: object, graph: Weighted) -> Callable[[Hashable, Hashable], CardsBehind]:
    """Return what explains the graph's arrows, once sure that these cards did make that graph."""
    cards = cards.view() if isinstance(cards, lambs.Game) else cards
    if isinstance(cards, lambs.Rules | View):
        if isinstance(cards, View):
            made, explain = lambs.played_graph(cards), partial(played_cards, cards)
        else:
            made, explain = lambs.deck_graph(cards), partial(deck_cards, cards)
        own = read_graph(made, "cards", "")
        if (own.weights, set(own.nodes)) == (graph.weights, set(graph.nodes)):
            return explain
    raise InputError(
        "cards must be what the graph was made from: the rules of lambs.deck_graph(rules), or the "
        "game of lambs.played_graph(game). For any other graph, leave cards out."
    )
