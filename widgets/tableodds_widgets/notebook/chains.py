"""The explorers of a user's own chain or graph, as ipywidgets."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Any

from tableodds import Chain, lambs
from tableodds_widgets.explorers.chain_play import PARTS, ChainWidget
from tableodds_widgets.explorers.graph_compare import GraphWidget
from tableodds_widgets.notebook.surface import Surface

if TYPE_CHECKING:
    import networkx


class ChainExplorer(Surface[ChainWidget]):
    """Release walkers on a chain of up to 12 states, change it, and see its wait and long run.

    Walkers begin at ``start``, and the wait is for the state ``until``. The page can change both.
    Beside the diagram it ``shows`` any of "now", "visits", "matrix" and "editor".

    >>> weather = Chain.from_matrix([["3/4", "1/4"], ["1/2", "1/2"]], states=["dry", "wet"])
    >>> ChainExplorer(weather, start="wet", until="dry").chain == weather
    True
    """

    def __init__(
        self,
        chain: Chain,
        *,
        start: Hashable = None,
        until: Hashable = None,
        seed: int | None = None,
        shows: Sequence[str] = PARTS,
        walkers: int = 1,
    ) -> None:
        super().__init__(ChainWidget(chain, start, until, seed, shows, walkers))

    @property
    def chain(self) -> Chain:
        """The chain with your changes, exactly."""
        return self._widget.chain


class GraphExplorer(Surface[GraphWidget]):
    """A weighted graph or a chain, whose arrows thicken beside those that are ``expected``.

    Choosing an arrow shows its numbers and attributes. To see the cards behind it instead, give as
    ``cards`` the rules of a ``lambs.deck_graph`` or the game of a ``lambs.played_graph``.
    With ``leaving``, it shows the arrows of one node at a time, and starts with that one.
    """

    def __init__(
        self,
        graph: networkx.Graph[Any] | Chain,
        expected: networkx.Graph[Any] | Chain | None = None,
        *,
        cards: lambs.Rules | lambs.Game | None = None,
        leaving: Hashable = None,
    ) -> None:
        super().__init__(GraphWidget(graph, expected, cards, leaving))
