"""Trees and tables to fill in, as still pictures: with blanks for students, and solved for keys."""

from typing import NamedTuple

from markupsafe import Markup

from tableodds.display.markup import picture, tag
from tableodds.display.numbers import label_text
from tableodds.words import say
from tableodds_widgets.explorers.models import Share, label, product, total
from tableodds_widgets.explorers.outcome_puzzle import OutcomePuzzle
from tableodds_widgets.explorers.puzzle import Blank, Puzzle
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle
from tableodds_widgets.explorers.two_way_puzzle import TwoWayPuzzle

BOX, FORK, LETTER = 52, 36, 8.5  # widths in a tree, in pixels


class Cell(NamedTuple):
    text: str
    fits: bool = False  # the question
    blank: Blank | None = None  # if it is left to be filled in


def last_blank(puzzle: Puzzle) -> Blank:
    return next(blank for blank in puzzle.steps[-1].blanks[::-1] if blank.answer is not None)


def _fitting(tree: TreePuzzle) -> list[int]:
    return [end for end, tap in tree.taps.items() if tap.answer is not None]


def final_chance(puzzle: Puzzle) -> str:
    """Return the chance that the picture leads up to, if it asks for one."""
    if isinstance(puzzle, TreePuzzle):
        shares = [product(puzzle.branches[end].shares) for end in _fitting(puzzle)]
        return total(shares).in_full() if shares else ""
    assert isinstance(puzzle, OutcomePuzzle | TwoWayPuzzle)
    if puzzle.chance is None:
        return ""
    return " = ".join(dict.fromkeys([puzzle.chance.shown, str(puzzle.chance.answer)]))


def instructions(puzzle: Puzzle) -> str:
    if isinstance(puzzle, TreePuzzle):
        fill = "Write each branch's chance in its box. " if not puzzle.filled else ""
        beside = ", and write its chance beside it" if puzzle.stages > 1 else ""
        return fill + (say("Tick each path that fits{beside}.", beside) if puzzle.has_event else "")
    has_gaps = any(not cell.text for row in cells(puzzle, solved=False)[1:] for cell in row)
    ring = "Ring the boxes that fit." if puzzle.has_event else "Ring what is still possible."
    return ("Fill in the empty boxes. " if has_gaps else "") + (
        ring if final_chance(puzzle) else ""
    )


def cells(puzzle: Puzzle, *, solved: bool) -> list[list[Cell]]:
    """Return a table's rows, headings first. A tree gives a row for each path, always solved."""
    if isinstance(puzzle, OutcomePuzzle):
        return _outcomes(puzzle, solved)
    if isinstance(puzzle, TwoWayPuzzle):
        return _two_ways(puzzle, solved)
    assert isinstance(puzzle, TreePuzzle)
    rows, fitting = [[Cell("Path"), Cell("Its branches"), Cell("Its chance")]], _fitting(puzzle)
    for end, branch in puzzle.ends.items():
        texts = branch.words, " × ".join(map(str, branch.shares)), puzzle.products[end].shown
        rows.append([Cell(text, end in fitting) for text in texts])
    return rows


def _shown(puzzle: Puzzle, blank: Blank, solved: bool) -> str:
    return blank.shown if solved or blank.name not in puzzle.places else ""


def _cell(puzzle: Puzzle, blank: Blank, solved: bool, fits: bool = False) -> Cell:
    text = _shown(puzzle, blank, solved)
    return Cell(text, fits, None if text else blank)


def _outcomes(table: OutcomePuzzle, solved: bool) -> list[list[Cell]]:
    def heading(outcome: object, share: Share) -> Cell:
        return Cell(label_text(outcome) + (f" ({share})" if not table.is_even else ""))

    fits = {n for n, tap in enumerate(table.taps) if solved and tap.answer is not None}
    boxes = [_cell(table, fill, solved, n in fits) for n, fill in enumerate(table.fills)]
    corner, width = (
        Cell(say("{names} ↓ {names2} →", table.names[0], table.names[1])),
        len(table.columns),
    )
    return [
        [corner, *(heading(*column) for column in table.columns.items())],
        *(
            [heading(*row), *boxes[n * width : (n + 1) * width]]
            for n, row in enumerate(table.rows.items())
        ),
    ]


def _two_ways(table: TwoWayPuzzle, solved: bool) -> list[list[Cell]]:
    down, across = table.groups[: table.height], table.groups[table.height :]
    known = table.groups[table.asked[0]].cells if solved and table.asked else frozenset()
    boxes = [_cell(table, cell, solved, n in known) for n, cell in enumerate(table.cells)]
    totals = [_cell(table, each, solved) for each in table.totals]
    corner = Cell(
        say("{names} ↓ {names2} →", table.names[0], table.names[1]) if any(table.names) else ""
    )
    return [
        [corner, *(Cell(group.label) for group in across), Cell("Total")],
        *(
            [Cell(group.label), *(boxes[cell] for cell in sorted(group.cells)), totals[n]]
            for n, group in enumerate(down)
        ),
        [Cell("Total"), *totals[table.height :], Cell(table.count_text(table.size))],
    ]


def drawn(puzzle: Puzzle, *, solved: bool) -> Markup:
    if isinstance(puzzle, TreePuzzle):
        return _tree(puzzle, solved)
    header, *body = cells(puzzle, solved=solved)
    rows = [tag("tr", *(tag("th", cell.text) for cell in header))]
    for name, *row in body:
        boxes = (tag("td", cell.text, class_="fits" if cell.fits else "") for cell in row)
        rows.append(tag("tr", tag("th", name.text), *boxes))
    return tag("table", *rows, class_="ruled boxed")


def _heights(tree: TreePuzzle, gap: int) -> dict[int, float]:
    """Space the ends evenly, and put each fork level with the middle of its branches."""
    heights = {end: gap * (n + 0.5) for n, end in enumerate(tree.ends)}
    for node in range(len(tree.branches) - 1, -2, -1):
        if onward := [heights[n] for n, b in enumerate(tree.branches) if b.parent == node]:
            heights[node] = (onward[0] + onward[-1]) / 2
    return heights


def _box(text: str, x: float, y: float, width: float, height: float) -> Markup:
    size = {"width": width, "height": height, "rx": 3}
    frame = tag("rect", x=x, y=y - height / 2, **size, fill="none", stroke="currentColor")
    return frame + tag("text", text, x=x + width / 2, y=y + 4.5, text_anchor="middle")


def _tree(tree: TreePuzzle, solved: bool) -> Markup:
    gap = 38 if len(tree.ends) <= 4 else 32
    word = LETTER * max(len(label(branch.path[-1])) for branch in tree.branches) + 12
    stage, heights, shapes = FORK + BOX + word, _heights(tree, gap), []
    for node, branch in enumerate(tree.branches):
        x, y = 2 + stage * (len(branch.path) - 1), heights[node]
        ends = {"x1": x, "y1": heights[branch.parent], "x2": x + FORK, "y2": y}
        shapes += [
            tag("line", **ends, stroke="currentColor"),
            _box(_shown(tree, tree.chances[node], solved), x + FORK, y, BOX, gap - 4),
            tag("text", label(branch.path[-1]), x=x + FORK + BOX + 5, y=y + 4.5),
        ]
    right = stage * tree.stages + 8
    for end, tap in tree.taps.items():
        is_shown, y = solved and tap.answer is not None, heights[end]
        shapes.append(_box("✓" if is_shown else "", right, y, 14, 14))
        if tree.stages > 1:
            shapes.append(
                _box(tree.products[end].shown if is_shown else "", right + 22, y, BOX + 16, gap - 4)
            )
    width, words = (
        right + (BOX + 40) * tree.has_event,
        say("A tree of {ends} paths.", len(tree.ends)),
    )
    return picture(width, gap * len(tree.ends), words, *shapes)
