from . import (
    classics as classics,
    designs as designs,
    lambs as lambs,
    pieces as pieces,
    stone_age as stone_age,
    village as village,
)
from .display.exports import latex as latex
from .errors import (
    IllegalMoveError as IllegalMoveError,
    InputError as InputError,
    NoAnswerError as NoAnswerError,
    TooLargeError as TooLargeError,
)
from .games.strategies import play_out as play_out
from .loading import load_game as load_game
from .markov.chain import Chain as Chain
from .markov.wait import Wait as Wait
from .model import Model as Model
from .model.sweeping import sweep as sweep
from .probability.deck import Deck as Deck
from .probability.distribution import Distribution as Distribution, dice as dice, die as die
from .probability.estimate import Estimate as Estimate
from .probability.formulas.formula import Formula as Formula, unknown as unknown
from .probability.tally import Tally as Tally
