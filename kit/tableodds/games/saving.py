"""The file format of a saved game."""

import warnings
from dataclasses import dataclass, replace
from typing import Any

from tableodds.errors import InputError
from tableodds.files.formats import Format
from tableodds.files.shapes import plain
from tableodds.files.text import FilePath, as_path
from tableodds.files.writing import keep_copy, write_whole

MODEL_PREFIX = "model-"  # of the name under which a Model's game is saved


@dataclass(frozen=True)
class Saved:
    game: str
    rules: dict[str, Any]
    seed: int | None
    deal: dict[str, Any]  # the game itself checks its piles and its moves, and says more
    moves: list[Any]


SAVED_GAME = Format(
    kind=Saved,
    label="tableodds game",
    called="a saved game",
    advice="Give a file as game.save wrote it.",
    most_megabytes=2,
)


def write(path: FilePath, saved: Saved) -> None:
    file, content = as_path(path), SAVED_GAME.to_bytes(saved)
    if file.is_file() and file.stat().st_size and not _continues(saved, file):
        warnings.warn(f"What {file} held is kept as {keep_copy(file)}.", stacklevel=3)
    write_whole(file, content)


def _continues(saved: Saved, path: FilePath) -> bool:
    """Say whether the file holds an earlier moment of the same game, so that nothing is lost."""
    try:
        old = SAVED_GAME.read(path)
    except InputError:
        return False
    return plain(replace(saved, moves=saved.moves[: len(old.moves)])) == plain(old)
