"""Boards and explorers. They give a scene and take actions, and hold no rule."""

from typing import TYPE_CHECKING

from tableodds.first_use import on_first_use

if TYPE_CHECKING:
    from tableodds_widgets.boards.frame.live_chain import LiveChain
    from tableodds_widgets.notebook.boards import Board, EventBoards, GoodsCircle, Village
    from tableodds_widgets.notebook.chains import ChainExplorer, GraphExplorer
    from tableodds_widgets.notebook.explorers import (
        CardFlips,
        DeckExplorer,
        HutExplorer,
        MartinsWalk,
        Sampler,
        TallyGrid,
    )
    from tableodds_widgets.notebook.fill_ins import GuessChart, OutcomeTable, Tree, TwoWayTable

__all__ = [
    "Board",
    "CardFlips",
    "ChainExplorer",
    "DeckExplorer",
    "EventBoards",
    "GoodsCircle",
    "GraphExplorer",
    "GuessChart",
    "HutExplorer",
    "LiveChain",
    "MartinsWalk",
    "OutcomeTable",
    "Sampler",
    "TallyGrid",
    "Tree",
    "TwoWayTable",
    "Village",
]

# These are the notebook's classes. They load on first use, since no other host has Jupyter.
_MODULES = {
    "boards.frame.live_chain": ("LiveChain",),
    "notebook.boards": ("Board", "EventBoards", "GoodsCircle", "Village"),
    "notebook.chains": ("ChainExplorer", "GraphExplorer"),
    "notebook.explorers": (
        "CardFlips",
        "DeckExplorer",
        "HutExplorer",
        "MartinsWalk",
        "Sampler",
        "TallyGrid",
    ),
    "notebook.fill_ins": ("GuessChart", "OutcomeTable", "Tree", "TwoWayTable"),
}
_PLACES = {name: f"{module}:{name}" for module, names in _MODULES.items() for name in names}

if not TYPE_CHECKING:  # or a type checker would accept any name at all
    __getattr__ = on_first_use(__name__, _PLACES)

    def __dir__() -> list[str]:
        return __all__
