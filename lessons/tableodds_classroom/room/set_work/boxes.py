"""The boxes in which an answer is given, as markup. Each is named by its place in the answer.

A lesson's tree or table judges each entry as it comes, and fills in the rest. These show nothing
that a sheet of paper would not.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from tableodds.display.markup import tag
from tableodds.display.typesetting import typeset
from tableodds.words import joined
from tableodds_classroom.paper.paper_puzzles import Cell, cells
from tableodds_lessons.questions.answering import AnswerKind
from tableodds_widgets.explorers.models import label
from tableodds_widgets.explorers.outcome_puzzle import OutcomePuzzle
from tableodds_widgets.explorers.puzzle import TAPPED, Blank, Puzzle
from tableodds_widgets.explorers.tree import ROOT
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle
from tableodds_widgets.explorers.two_way_puzzle import TwoWayPuzzle

LONGEST_ENTRY = 60
FILLING, TICKING, CONCLUDING = range(3)  # the parts of a picture, each of which earns a share


@dataclass(frozen=True)
class Box:
    """A picture's blank, as data."""

    name: str
    part: int
    shown: str  # its answer, which is empty for one that should not be ticked
    exact: str  # if that is a number
    is_chance: bool
    nudge: str
    mistakes: list[list[str]]

    @property
    def blank(self) -> Blank:
        read = Fraction if self.exact else str
        mistakes = [(read(wrong), reply) for wrong, reply in self.mistakes]
        answer = Fraction(self.exact) if self.exact else self.shown
        return Blank(self.name, answer, self.shown, self.nudge, mistakes, "", self.is_chance)


def _text_box(place: int, name: str) -> Markup:
    return Markup(
        '<input type="text" name="{}" aria-label="{}" maxlength="{}" autocomplete="off">'
    ).format(place, name, LONGEST_ENTRY)


def _tick(kind: str, place: int, value: str, words: str, name: str = "") -> Markup:
    box = Markup('<input type="{}" name="{}" value="{}" aria-label="{}">')
    shown = tag("span", typeset(words))
    return tag("label", box.format(kind, place, value, name or words), shown, class_="to-choice")


def plain_boxes(kind: AnswerKind, choices: Sequence[str]) -> Markup:
    if kind.entry == "one":
        parts = [_tick("radio", 0, each, each) for each in choices]
    elif kind.entry == "several":
        parts = [_tick("checkbox", n, each, each) for n, each in enumerate(choices)]
    else:
        names = enumerate(kind.labels or ["Your answer"])
        parts = [tag("label", name, _text_box(n, name), class_="to-entry") for n, name in names]
    return tag("div", *parts, class_="" if choices else "to-row")


class PictureBoxes:
    def __init__(self, puzzle: Puzzle) -> None:
        self.boxes: list[Box] = []
        if isinstance(puzzle, TreePuzzle):
            drawn, how = self._tree(puzzle)
        else:
            assert isinstance(puzzle, OutcomePuzzle | TwoWayPuzzle)
            drawn, how = self._table(puzzle)
        self.html = tag("p", how, class_="to-small") + drawn

    def _add(self, blank: Blank, part: int) -> int:
        exact = str(blank.answer) if isinstance(blank.answer, Fraction) else ""
        mistakes = [[str(wrong), reply] for wrong, reply in blank.mistakes]
        shown = "" if blank.answer is None else blank.shown
        self.boxes.append(
            Box(blank.name, part, shown, exact, blank.is_chance, blank.nudge, mistakes)
        )
        return len(self.boxes) - 1

    def _ending(self, chance: Blank | None) -> Markup:
        """Its name in a lesson may say which paths fit, or what is given."""
        if chance is None:
            return Markup()
        nudge = "Check the last box, which is the chance that the question asks for."
        last = Blank("Your answer", chance.answer, chance.shown, nudge, chance.mistakes, "", True)
        box = _text_box(self._add(last, CONCLUDING), last.name)
        return tag("label", last.name, box, class_="to-entry")

    def _tree(self, tree: TreePuzzle) -> tuple[Markup, str]:
        def fork(parent: int) -> Markup:
            onward = [n for n, each in enumerate(tree.branches) if each.parent == parent]
            return tag("ul", *map(branch, onward)) if onward else Markup()

        def branch(node: int) -> Markup:
            blank, name = tree.chances[node], label(tree.branches[node].path[-1])
            chance = tag("b", blank.shown)
            if not tree.filled:
                chance = _text_box(self._add(blank, FILLING), blank.name)
            end = tag("span", name)
            if tap := tree.taps.get(node):
                end = _tick("checkbox", self._add(tap, TICKING), TAPPED, name, tap.name)
            return tag("li", tag("div", chance, end), fork(node))

        drawn = tag("div", fork(ROOT), class_="to-fork")
        fitting = [tree.products[end] for end, tap in tree.taps.items() if tap.answer is not None]
        how = [
            tree.facts if tree.deck or not tree.filled else "",
            "" if tree.filled else "Give each branch its chance.",
            "Tick the end of every path that fits the question." if tree.taps else "",
        ]
        return drawn + self._ending(tree.sum or next(iter(fitting), None)), joined(" ", how).strip()

    def _table(self, table: OutcomePuzzle | TwoWayPuzzle) -> tuple[Markup, str]:
        def entry(cell: Cell) -> Markup:
            if not cell.blank:
                return tag("td", cell.text)
            place = self._add(cell.blank, FILLING)
            if not isinstance(table, OutcomePuzzle) or table.is_numeric:
                return tag("td", _text_box(place, cell.blank.name))
            options = (tag("option", each) for each in ["", *map(label, table.results)])
            return tag("td", tag("select", *options, name=place, aria_label=cell.blank.name))

        header, *body = cells(table, solved=False)
        rows = [tag("tr", *(tag("th", cell.text, scope="col") for cell in header))]
        rows += [tag("tr", tag("th", n.text, scope="row"), *map(entry, row)) for n, *row in body]
        how = "Fill in the empty boxes." if self.boxes else ""
        return tag("table", *rows, class_="to-blanks") + self._ending(table.chance), how
