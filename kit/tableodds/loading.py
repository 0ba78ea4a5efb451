"""Open a saved game of any kind."""

from typing import Any

from tableodds import lambs, stone_age, village
from tableodds.errors import InputError, unknown_name
from tableodds.files.text import FilePath
from tableodds.games.game import BaseGame, restored
from tableodds.games.saving import SAVED_GAME
from tableodds.model.playing.game import PREFIX

GAMES: dict[str, type[BaseGame[Any, Any, Any]]] = {
    game.name: game for game in (stone_age.Game, lambs.Game, village.Game)
}


def load_game(path: FilePath) -> BaseGame[Any, Any, Any]:
    """Return the game that ``game.save(path)`` wrote. A damaged file is refused with the reason."""
    saved = SAVED_GAME.read(path)
    if saved.game.startswith(PREFIX):
        raise InputError(f"{path} holds a game of a Model, and no code. Open it with model.load.")
    if saved.game not in GAMES:
        raise unknown_name(saved.game, f"a game that {path} can hold", GAMES)
    return restored(GAMES[saved.game], saved, path)
