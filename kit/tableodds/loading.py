"""Find an installed game by its name, and open a saved game of any kind."""

from functools import partial
from typing import Any, NamedTuple

from tableodds.errors import InputError
from tableodds.files.text import FilePath
from tableodds.games.game import BaseGame, restored
from tableodds.games.saving import MODEL_PREFIX, SAVED_GAME
from tableodds.games.simulation import AnyGame, Simulate, simulator
from tableodds.plug_ins import load_plug_in

GAMES = "tableodds.games"  # the group of entry points


class InstalledGame(NamedTuple):
    kind: type[AnyGame]
    simulate: Simulate


def installed_game(name: str, what: str = "an installed game") -> InstalledGame:
    return load_plug_in(GAMES, name, what, partial(_game_in, name))


def _game_in(name: str, module: Any) -> InstalledGame:
    kind = getattr(module, "Game", None)
    if not (isinstance(kind, type) and issubclass(kind, BaseGame) and kind.name == name):
        raise TypeError(f"it must be a module whose Game is a BaseGame with the name {name!r}")
    return InstalledGame(kind, getattr(module, "simulate", None) or simulator(kind))


def load_game(path: FilePath) -> AnyGame:
    """Return the game that ``game.save(path)`` wrote. A damaged file is refused with the reason."""
    saved = SAVED_GAME.read(path)
    if saved.game.startswith(MODEL_PREFIX):
        raise InputError(f"{path} holds a game of a Model, and no code. Open it with model.load.")
    return restored(installed_game(saved.game, f"a game that {path} can hold").kind, saved, path)
