from .duel.bounds import win_bounds as win_bounds
from .duel.luck import luck_and_skill as luck_and_skill
from .duel.model import race_model as race_model
from .game import Game as Game
from .odds.chains import hut_chain as hut_chain, hut_wait as hut_wait, walk_chain as walk_chain
from .odds.huts import chance_of_hut as chance_of_hut, move_odds as move_odds
from .odds.reviewing import review as review
from .play.rules import GOODS as GOODS, Rules as Rules
from .play.view import View as View
from .racing.first_hut import race as race
from .simulating.simulation import simulate as simulate, simulate_from as simulate_from
from .strategies.built_in import best_moves as best_moves, forgetful as forgetful
