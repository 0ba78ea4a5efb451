"""The pictures that a student fills in or draws on, as ipywidgets."""

import operator
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from tableodds import Tally
from tableodds_widgets.explorers.fill_in import Holder
from tableodds_widgets.explorers.guess_chart import GuessChartWidget
from tableodds_widgets.explorers.outcome_puzzle import OutcomePuzzle
from tableodds_widgets.explorers.outcome_table import OutcomeTableWidget
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_branches import Source
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle
from tableodds_widgets.explorers.two_way_puzzle import TwoWayPuzzle
from tableodds_widgets.explorers.two_way_table import TwoWayTableWidget
from tableodds_widgets.notebook.surface import Surface


class Tree(Surface[TreeWidget], Holder):
    """A tree to grow and label, whose chosen paths multiply and add.

    ``source`` is a ``Deck``, whose cards go back only with ``replace``; a ``Distribution``; or a
    ``Chain``, from ``start``. Each has two ``stages`` by default. It may also be a function from
    the path so far, a tuple, to the next stage's chances, or to ``None`` at an end.

    A ``Model`` has a stage for each call of its table, with best play at a choice, and comes
    labelled. For other play, give a match.

    With ``event``, a test of a whole path, the student finds its paths and its chance. With
    ``filled``, the branches come labelled.

    >>> from tableodds import Deck
    >>> Tree(Deck({"red": 1, "blue": 2}), filled=True)
    A tree of 3 paths
    1/3 red
        2/2 blue
    2/3 blue
        1/2 red
        1/2 blue
    """

    def __init__(
        self,
        source: Source,
        stages: int | None = None,
        *,
        replace: bool = False,
        start: object = None,
        event: Callable[[Any], object] | None = None,
        question: str = "",
        filled: bool | None = None,
    ) -> None:
        puzzle = TreePuzzle(
            source,
            stages,
            replace=replace,
            start=start,
            event=event,
            question=question,
            filled=filled,
        )
        super().__init__(TreeWidget(puzzle))


class OutcomeTable(Surface[OutcomeTableWidget], Holder):
    """A box for each pair of independent outcomes, as large as its chance, that gather into bars.

    ``first`` and ``second`` are each a ``Distribution`` or a ``Deck``, and a box holds what
    ``combine`` makes of the two. With ``event``, a test of that result, the student shades its
    boxes and finds its chance. With ``filled``, the boxes come filled in.
    """

    def __init__(
        self,
        first: Mapping[Any, Any],
        second: Mapping[Any, Any],
        combine: Callable[[Any, Any], Hashable] = operator.add,
        *,
        event: Callable[[Any], object] | None = None,
        names: Sequence[str] = ("First", "Second"),
        question: str = "",
        filled: bool = False,
    ) -> None:
        puzzle = OutcomePuzzle(
            first, second, combine, event=event, names=names, question=question, filled=filled
        )
        super().__init__(OutcomeTableWidget(puzzle))


class TwoWayTable(Surface[TwoWayTableWidget], Holder):
    """A ``Deck`` or a ``Distribution``, sorted two ways. Choosing a heading drops the rest.

    ``rows`` and ``columns`` each give an outcome its heading. Where one gives true or false, the
    headings come from ``names``, or else from the function's name. With the headings ``find`` and
    ``given``, the student finds P(find | given). With ``filled``, the table has no gaps.
    """

    def __init__(
        self,
        source: Mapping[Any, Any],
        rows: Callable[[Any], Hashable],
        columns: Callable[[Any], Hashable],
        *,
        find: Hashable = None,
        given: Hashable = None,
        names: Sequence[str] | None = None,
        question: str = "",
        filled: bool = False,
    ) -> None:
        puzzle = TwoWayPuzzle(
            source,
            rows,
            columns,
            find=find,
            given=given,
            names=names,
            question=question,
            filled=filled,
        )
        super().__init__(TwoWayTableWidget(puzzle))


class GuessChart(Surface[GuessChartWidget]):
    """Draw a guess and lock it in. Only then do the data and the truth reach the page.

    For a ``Distribution`` or a ``Deck``, the bars share 100%, and the data are simulated unless
    ``data`` gives real ones. In a plain dict, each value is a chance by itself, as on a curve.
    """

    def __init__(
        self,
        truth: Mapping[Any, Any],
        data: Tally | None = None,
        *,
        question: str = "",
        axis: str = "",
        seed: int | None = None,
    ) -> None:
        super().__init__(GuessChartWidget(truth, data, question, axis, seed))

    @property
    def guess(self) -> dict[Hashable, Fraction] | None:
        """The chance guessed for each outcome, or ``None`` until it is locked in."""
        return self._widget.guess
