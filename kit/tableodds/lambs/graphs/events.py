"""The event boards as networkx graphs. networkx is imported on first use, as it is slow to load."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import pairwise, product
from typing import TYPE_CHECKING, Any, NamedTuple

from tableodds.display.numbers import fraction_text
from tableodds.errors import InputError, TooLargeError, brief, whole_number
from tableodds.games.run import Run
from tableodds.games.simulation import Strategies
from tableodds.lambs.game import Game, simulate
from tableodds.lambs.odds.rounds import RoundModel
from tableodds.lambs.play.rules import Rules, checked
from tableodds.lambs.play.summary import arrivals, summary
from tableodds.lambs.play.view import PLAY, View
from tableodds.markov.chain import Chain
from tableodds.probability.distribution import weights_of
from tableodds.words import say

if TYPE_CHECKING:
    import networkx

    from tableodds.lambs.graphs.event_graph import EventGraph

MOST_TRACK_STATES = 1_300
SEQUENCE_MODEL = (
    "The model draws cards one at a time from the full deck, putting each back, and each moves "
    "its event at once. It has no Pilgrim, no rounds, no choices and no end."
)
Pair = tuple[str, str]


def _graph(rules: Rules, weights: dict[Pair, Any], **about: str) -> EventGraph:
    from tableodds.lambs.graphs.event_graph import event_graph

    return event_graph([event.name for event in rules.events], weights, **about)


def _pairs(rules: Rules) -> list[Pair]:
    return [(a.name, b.name) for a, b in product(rules.events, repeat=2)]


def _deck_basis(rules: Rules) -> str:
    return rules.basis("copies", "leave", "colour", "traits", "trait")


def _copies_by_colour(rules: Rules) -> Counter[str]:
    return Counter(card.colour for card in rules.cards for _ in range(card.copies))


def deck_graph(rules: Rules | None = None) -> EventGraph:
    """Return how well the cards that hasten one event prepare their owner for each event.

    The edge from A to B is the mean, over every copy of the cards of A's colour, of the trait
    that counts in B. A colour with no cards has no outgoing edges.

    >>> deck_graph(Rules(players=4))["Starvation"]["Raid"]["exact"]
    '31/14'
    """
    rules = checked(rules)
    copies = _copies_by_colour(rules)
    weights = {
        (a, b): Fraction(
            sum(c.copies * c.traits[b] for c in rules.cards if c.colour == a), copies[a]
        )
        for a, b in _pairs(rules)
        if copies[a]
    }
    meaning = (
        "An arrow from A to B is the exact mean, over the cards of A's colour, "
        "of the trait that counts in B."
    )
    return _graph(rules, weights, name="Deck graph", meaning=meaning, basis=_deck_basis(rules))


def card_graph(rules: Rules | None = None) -> networkx.DiGraph[str]:
    """Return the graph of events and cards that lies beneath the deck graph.

    An event points to each card of its colour, weighted by that card's share of the colour. A
    card points to each event, weighted by its trait. Multiplying along the two-step paths from
    A to B and adding gives the deck graph's edge. A node's ``kind`` is "event" or "card".
    """
    import networkx

    rules = checked(rules)
    copies = _copies_by_colour(rules)
    graph: networkx.DiGraph[str] = networkx.DiGraph(
        name="Cards and events", basis=_deck_basis(rules)
    )
    graph.add_nodes_from((event.name for event in rules.events), kind="event")
    for card in rules.cards:
        graph.add_node(card.name, kind="card", copies=card.copies)
        weights = {(card.name, event): Fraction(trait) for event, trait in card.traits.items()}
        weights[card.colour, card.name] = Fraction(card.copies, copies[card.colour])
        for (source, target), weight in weights.items():
            graph.add_edge(source, target, weight=float(weight), exact=fraction_text(weight))
    return graph


class EventState(NamedTuple):
    """The event that arrived last ("" before any has), and how far each has moved since its own."""

    last: str
    progress: tuple[int, ...]


def event_chain(rules: Rules | None = None) -> Chain:
    """Return the four events' progress as a chain in which one step is one card drawn.

    Cards are drawn from the full deck and put back. There is no Pilgrim and there are no rounds.
    """
    rules = checked(rules)
    size = sum(card.copies for card in rules.cards)

    def draw(state: EventState) -> dict[EventState, Fraction]:
        chances: defaultdict[EventState, Fraction] = defaultdict(Fraction)
        for card in rules.cards:
            chances[_after_card(rules, state, card.name)[0]] += Fraction(card.copies, size)
        return chances

    return Chain.from_rule(EventState("", (0,) * len(rules.events)), draw)


def _after_card(rules: Rules, state: EventState, name: str) -> tuple[EventState, bool]:
    card, progress = rules.card(name), list(state.progress)
    board = rules.board(card.colour)
    arrives = progress[board] + card.steps >= rules.events[board].steps
    progress[board] = 0 if arrives else progress[board] + card.steps
    return EventState(card.colour if arrives else state.last, tuple(progress)), arrives


def sequence_graph(rules: Rules | None = None) -> EventGraph:
    """Return the long-run chance that the event after A is B, exact for ``event_chain``."""
    rules = checked(rules)
    states = math.prod(event.steps for event in rules.events)
    if states > MOST_TRACK_STATES:
        raise TooLargeError(
            f"The events' steps multiply to {states:,}, and the limit for the exact sequence "
            f"graph is {MOST_TRACK_STATES:,}. Shorten them, or use "
            "lambs.event_chain(rules).approximate()."
        )
    flows: Counter[Pair] = Counter()
    for state, weight in weights_of(event_chain(rules).stationary()).items():
        for card in rules.cards:
            if _after_card(rules, state, card.name)[1]:
                flows[state.last, card.colour] += weight * card.copies
    meaning = "An arrow from A to B is the long-run chance that B is the next event after A. "
    meaning += SEQUENCE_MODEL
    return _graph(
        rules, row_shares(rules, flows), name="Sequence graph", meaning=meaning, basis=rules.basis()
    )


def round_graph(rules: Rules | None = None) -> EventGraph:
    """Return how often the event after A is B within a game, exact for ``round_chain``.

    The edge is the mean number of times that B follows A, over the mean number of times that any
    event does. The graph's ``basis`` states what the model assumes.

    >>> round(round_graph(Rules(players=4))["Raid"]["Worship"]["weight"], 2)
    0.64
    """
    from tableodds.lambs.odds.round_flows import flows

    model = RoundModel(checked(rules))
    weights = row_shares(model.rules, flows(model))
    meaning = "An arrow from A to B is the share of the events next after A that are B."
    return _graph(model.rules, weights, name="Round graph", meaning=meaning, basis=model.basis())


def row_shares(rules: Rules, counts: Counter[Pair]) -> dict[Pair, Fraction]:
    totals = {a.name: sum(counts[a.name, b.name] for b in rules.events) for a in rules.events}
    return {(a, b): Fraction(counts[a, b], totals[a]) for a, b in _pairs(rules) if totals[a]}


def _played(source: Game | View) -> View:
    if not isinstance(source, Game | View):
        raise InputError(f"Give a lambs.Game, or lambs.Rules to simulate, not {brief(source)}.")
    return source if isinstance(source, View) else source.view()


def _where(run: Run) -> str:
    return say("{games} simulated games, seed {seed}", f"{run.games:,}", run.seed)


def _summed(run: Run, pairs_in: Callable[[Any], Iterable[Pair]]) -> Counter[Pair]:
    counts: Counter[Pair] = Counter()
    for measured, games in run.measured.counts.items():
        for pair in pairs_in(measured):
            counts[pair] += games
    return counts


def _placements(game: Game | View) -> tuple[Pair, ...]:
    log = _played(game).log
    plays = (turn for turn in log if turn.action == PLAY)
    return tuple((turn.board, game.rules.card(turn.cards[0]).colour) for turn in plays)


def played_graph(
    source: Game | View | Rules,
    strategies: Strategies = "sensible",
    games: int = 200,
    seed: int | None = None,
) -> EventGraph:
    """Return how many cards placed on A hastened B: in a game, or in simulated games of rules."""
    if isinstance(source, Rules):
        run = simulate(source, strategies, games, seed, measure=_placements)
        rules, counts, where = source, _summed(run, tuple), _where(run)
    else:
        rules, counts, where = _played(source).rules, Counter(_placements(source)), "one game"
    meaning = say(
        "An arrow from A to B counts the cards of B's colour placed on A, observed in {where}.",
        where,
    )
    weights = {pair: counts[pair] for pair in _pairs(rules)}
    return _graph(rules, weights, name="Played graph", meaning=meaning, basis=rules.basis())


def successions(run: Run) -> Counter[Pair]:
    """Count how often each event followed each, in a run that measured ``summary``."""
    return _summed(run, lambda game: pairwise(game.events))


def arrival_graph(
    source: Game | View | Rules,
    strategies: Strategies = "sensible",
    games: int = 1000,
    seed: int | None = None,
) -> EventGraph:
    """Return how often the event after A was B: in a game, or in simulated games of rules.

    This is the data for ``sequence_graph`` and ``round_graph``. Each edge also has its ``count``.
    """
    if isinstance(source, Rules):
        run = simulate(source, strategies, games, seed, measure=summary)
        rules, counts, where = source, successions(run), _where(run)
    else:
        view = _played(source)
        rules, counts, where = view.rules, Counter(pairwise(arrivals(view))), "one game"
    meaning = say(
        "An arrow from A to B is the share of the events next after A that were B, observed in "
        "{where}. It estimates the chance.",
        where,
    )
    weights = row_shares(rules, counts)
    graph = _graph(rules, weights, name="Arrival graph", meaning=meaning, basis=rules.basis())
    for pair in weights:
        graph.edges[pair]["count"] = counts[pair]
    return graph


def removal_graph(rules: Rules | None, card: str, copies: int | None = None) -> EventGraph:
    """Return how the deck graph's weights change if a card leaves: all its copies, or so many.

    >>> removal_graph(Rules(players=4), "Grave Robber")["Starvation"]["Raid"]["exact"]
    '51/154'
    """
    rules = checked(rules)
    have = rules.card(card).copies
    gone = have if copies is None else whole_number(copies, "copies", 0, have)
    before, after = deck_graph(rules), deck_graph(rules.with_card(card, copies=have - gone))
    changes = {
        (a, b): Fraction(edge["exact"]) - Fraction(before[a][b]["exact"])
        for a, b, edge in after.edges(data=True)
    }
    meaning = "An arrow is the exact change in the deck graph's weight. A dashed one is a fall."
    name = say("Without {gone} of {card}", gone, card)
    return _graph(rules, changes, name=name, meaning=meaning, basis=_deck_basis(rules))
