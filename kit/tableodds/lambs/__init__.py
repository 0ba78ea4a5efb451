"""A card game of lambs and four event boards. Its boards are networkx graphs.

Our copy of its rules breaks off midway, so much of it is house rules. Every result says so.
"""

from tableodds.lambs.balancing.comparing import compare_balance
from tableodds.lambs.balancing.verdicts import balance
from tableodds.lambs.game import Game, simulate
from tableodds.lambs.graphs.events import (
    arrival_graph,
    card_graph,
    deck_graph,
    event_chain,
    played_graph,
    removal_graph,
    round_graph,
    sequence_graph,
)
from tableodds.lambs.graphs.questions import drivers, loops, round_gap, sequence_gap
from tableodds.lambs.odds.cards import event_chances, next_card, rival_hand, trait_total
from tableodds.lambs.odds.rounds import round_chain
from tableodds.lambs.play.rules import Rules, deck
from tableodds.lambs.play.view import View

__all__ = [
    "Game",
    "Rules",
    "View",
    "arrival_graph",
    "balance",
    "card_graph",
    "compare_balance",
    "deck",
    "deck_graph",
    "drivers",
    "event_chain",
    "event_chances",
    "loops",
    "next_card",
    "played_graph",
    "removal_graph",
    "rival_hand",
    "round_chain",
    "round_gap",
    "round_graph",
    "sequence_gap",
    "sequence_graph",
    "simulate",
    "trait_total",
]
