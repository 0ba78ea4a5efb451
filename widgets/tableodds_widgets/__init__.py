"""Boards and explorers. They give a scene and take actions, and hold no rule."""

from typing import TYPE_CHECKING

from tableodds.first_use import on_first_use

if TYPE_CHECKING:
    from tableodds_widgets.boards.frame.live_chain import LiveChain
    from tableodds_widgets.notebook.boards import Board, EventBoards, GoodsCircle, Village
    from tableodds_widgets.notebook.explorers import (
        CardFlips,
        DeckExplorer,
        HutExplorer,
        MartinsWalk,
        Sampler,
        TallyGrid,
    )

__all__ = [
    "Board",
    "CardFlips",
    "DeckExplorer",
    "EventBoards",
    "GoodsCircle",
    "HutExplorer",
    "LiveChain",
    "MartinsWalk",
    "Sampler",
    "TallyGrid",
    "Village",
]

# These are the notebook's classes. They load on first use, since no other host has Jupyter.
_BOARDS = ("Board", "EventBoards", "GoodsCircle", "Village")
_PLACES = {n: f"notebook.{'boards' if n in _BOARDS else 'explorers'}:{n}" for n in __all__}
_PLACES["LiveChain"] = "boards.frame.live_chain:LiveChain"

if not TYPE_CHECKING:  # or a type checker would accept any name at all
    __getattr__ = on_first_use(__name__, _PLACES)

    def __dir__() -> list[str]:
        return __all__
