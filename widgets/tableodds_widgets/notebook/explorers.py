"""The explorers, as ipywidgets."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from tableodds import Deck, Distribution, Tally, lambs, stone_age
from tableodds.display.numbers import Number
from tableodds.lambs.play.rules import Names
from tableodds_widgets.explorers.card_flips import CardFlipsWidget
from tableodds_widgets.explorers.deck_graph import DeckGraphWidget
from tableodds_widgets.explorers.martins_walk import MartinsWalkWidget
from tableodds_widgets.explorers.rule_sliders import HutWaitWidget
from tableodds_widgets.explorers.sampler import Experiment, SamplerWidget
from tableodds_widgets.explorers.tally_grid import TallyGridWidget
from tableodds_widgets.notebook.surface import Surface


class CardFlips(Surface[CardFlipsWidget]):
    """Face-down cards. A try is so many ``flips``, and counts the ``wanted`` cards among them.

    >>> table = CardFlips(Deck({"pot": 3, "tooth": 6}), wanted=["pot"], flips=2, seed=1)
    >>> table.flip(0), table.flip(1), table.tally.total
    ('tooth', 'tooth', 1)
    """

    def __init__(
        self, cards: Deck, wanted: Iterable[Hashable], *, flips: int = 1, seed: int | None = None
    ) -> None:
        super().__init__(CardFlipsWidget(cards, wanted, flips, seed))

    @property
    def tally(self) -> Tally:
        """How many wanted cards each finished try found."""
        return self._widget.tally

    def flip(self, place: int) -> Hashable:
        """Turn over a card, counted from 0, and return it. After a finished try, shuffle first."""
        with self._widget.changing():
            self._widget.flip(place)
            return self._widget.card(place)


class Sampler(Surface[SamplerWidget]):
    """A growing tally of an experiment, which a switch sets beside the exact chances.

    The experiment is a ``Distribution`` to draw from, or a function of ``(tries, seed)`` that
    returns a ``Tally``. With ``compare=False`` there is no switch, for chances still to be found.

    >>> from tableodds import die
    >>> rolls = Sampler(die(6), unit="roll")
    >>> rolls.run(100)
    >>> rolls.tally.total
    100
    """

    def __init__(
        self,
        experiment: Distribution[Any] | Experiment,
        exact: Mapping[Any, Number] | None = None,
        *,
        unit: str = "game",
        axis: str = "",
        outcomes: Sequence[Hashable] = (),
        sizes: Sequence[int] = (1, 10, 100, 10_000),
        seed: int | None = None,
        compare: bool = True,
    ) -> None:
        super().__init__(
            SamplerWidget(
                experiment,
                exact,
                unit=unit,
                axis=axis,
                outcomes=outcomes,
                sizes=sizes,
                seed=seed,
                compare=compare,
            )
        )

    @property
    def tally(self) -> Tally:
        """The results so far."""
        return self._widget.tally

    def run(self, tries: int) -> None:
        """Run the experiment so many more times."""
        with self._widget.changing():
            self._widget.run(tries)


class TallyGrid(Surface[TallyGridWidget]):
    """Tap or paste what each pair got, and set it beside the ``exact`` distribution.

    A student who works alone can fill it with a class that is labelled as simulated.

    >>> from tableodds import die
    >>> grid = TallyGrid(die(4))
    >>> grid.paste("1 4 4")
    >>> grid.tally.counts
    {1: 1, 4: 2}
    """

    def __init__(
        self,
        exact: Distribution[Any],
        *,
        question: str = "What did each pair get?",
        outcomes: Iterable[Hashable] = (),
    ) -> None:
        super().__init__(TallyGridWidget(exact, question, outcomes))

    @property
    def tally(self) -> Tally:
        """The class's results. A simulated class is never among them."""
        return self._widget.row("results")

    @property
    def predictions(self) -> Tally:
        return self._widget.row("predictions")

    def paste(self, text: str) -> None:
        """Add results from a list, a column of a spreadsheet, or a frequency table."""
        with self._widget.changing():
            self._widget.add_text(text)


class MartinsWalk(Surface[MartinsWalkWidget]):
    """Martin moves at random round the circle, and each card counts his landings.

    >>> walk = MartinsWalk(steps=[3], seed=1)
    >>> walk.move(6)
    >>> walk.tally.counts
    {1: 2, 4: 2, 7: 2}
    """

    def __init__(
        self, steps: Iterable[int] = (1, 2, 3, 4), *, circle: int = 9, seed: int | None = None
    ) -> None:
        super().__init__(MartinsWalkWidget(steps, circle, seed))

    @property
    def tally(self) -> Tally:
        """How often Martin has landed on each card."""
        return self._widget.tally

    def move(self, times: int = 1) -> None:
        """Move Martin at random so many times."""
        with self._widget.changing():
            self._widget.move(times)


class HutExplorer(Surface[HutWaitWidget]):
    """The exact wait for one hut beside simulated games, under rules that sliders change."""

    def __init__(self, rules: stone_age.Rules | None = None) -> None:
        super().__init__(HutWaitWidget(rules))

    @property
    def rules(self) -> stone_age.Rules:
        """The rules that the sliders show, for one player and one hut."""
        return self._widget.rules


class DeckExplorer(Surface[DeckGraphWidget]):
    """The deck graph, with each card's copies and colour to change and each edge to look into.

    It shows the names for young classes unless ``names="printed"``.
    """

    def __init__(self, rules: lambs.Rules | None = None, *, names: Names = "young") -> None:
        super().__init__(DeckGraphWidget(rules, names))

    @property
    def rules(self) -> lambs.Rules:
        """The rules with your changes, ready for a game or for ``lambs.balance``."""
        return self._widget.rules
