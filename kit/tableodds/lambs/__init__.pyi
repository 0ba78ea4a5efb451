from .balancing.comparing import compare_balance as compare_balance
from .balancing.verdicts import balance as balance
from .game import Game as Game, simulate as simulate
from .graphs.events import (
    arrival_graph as arrival_graph,
    card_graph as card_graph,
    deck_graph as deck_graph,
    event_chain as event_chain,
    played_graph as played_graph,
    removal_graph as removal_graph,
    round_graph as round_graph,
    sequence_graph as sequence_graph,
)
from .graphs.questions import (
    drivers as drivers,
    loops as loops,
    round_gap as round_gap,
    sequence_gap as sequence_gap,
)
from .odds.cards import (
    event_chances as event_chances,
    next_card as next_card,
    rival_hand as rival_hand,
    trait_total as trait_total,
)
from .odds.rounds import round_chain as round_chain
from .play.rules import Rules as Rules, deck as deck
from .play.view import View as View
