"""What a tree diagram needs of a model or a match."""

from tableodds.model.answers.match import Match
from tableodds.model.answers.stages import Stages
from tableodds.model.answers.strategies import Player
from tableodds.model.model import Model
from tableodds.model.playing.game import BestPlay


def stages_of(game: Model | Match) -> Stages:
    """A model is solved only if its tree comes to a choice."""
    if isinstance(game, Match):
        return Stages(game._source, game._game.players, game._game.given)
    source = game._source
    return Stages(source, [Player(BestPlay(source, source.usual_goal))] * source.players)
