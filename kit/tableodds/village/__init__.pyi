from .game import Game as Game, simulate as simulate
from .odds.chains import (
    site_wait as site_wait,
    space_shares as space_shares,
    token_chain as token_chain,
)
from .odds.comparing import compare_martin as compare_martin
from .play.rules import SPACES as SPACES, Rules as Rules
from .play.view import View as View
