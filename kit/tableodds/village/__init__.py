"""The My First Stone Age board game, alone or combined with the card game."""

from tableodds.village.game import Game, simulate
from tableodds.village.odds.chains import site_wait, space_shares, token_chain
from tableodds.village.odds.comparing import compare_martin
from tableodds.village.play.rules import SPACES, Rules
from tableodds.village.play.view import View

__all__ = [
    "SPACES",
    "Game",
    "Rules",
    "View",
    "compare_martin",
    "simulate",
    "site_wait",
    "space_shares",
    "token_chain",
]
