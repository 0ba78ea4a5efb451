"""A small chain as a diagram."""

from fractions import Fraction
from itertools import cycle

from markupsafe import Markup

from tableodds.display.diagram import Arrow, Node, diagram
from tableodds.display.numbers import Symbolic, decimal_text, label_text, ratio, short_text
from tableodds.display.tokens import SERIES
from tableodds.markov.transitions.links import Links
from tableodds.markov.transitions.structure import Block

MOST_LABELLED_ARROWS = 18


def drawn(links: Links, closed: list[Block]) -> Markup:
    about = "The chain as a diagram. The matrix gives its chances."
    return diagram(*diagram_parts(links, closed), about)


def diagram_parts(links: Links, closed: list[Block]) -> tuple[list[Node], list[Arrow]]:
    chances = {
        (source, target): ratio(weight, links.totals[source])
        for source, row in enumerate(links.rows)
        for target, weight in row.items()
    }
    labelled, colours = len(chances) <= MOST_LABELLED_ARROWS, _class_colours(closed)
    arrows = [
        Arrow(
            *ends,
            _arrow_label(chance) if labelled else "",
            1.5 if isinstance(chance, Symbolic) else 0.6 + 1.8 * float(chance),
            colours.get(ends[0], "currentColor"),
        )
        for ends, chance in chances.items()
    ]
    return [Node(label_text(state)) for state in links.states], arrows


def _class_colours(closed: list[Block]) -> dict[int, str]:
    """Tell closed classes apart, where several would tangle."""
    cycles = [block for block in closed if len(block) > 1]
    pairs = zip(cycles, cycle(SERIES)) if len(cycles) > 1 else ()
    return {state: colour for block, colour in pairs for state in block}


def _arrow_label(chance: Fraction) -> str:
    if isinstance(chance, Symbolic) or chance.denominator < 1000:
        return short_text(chance)
    return f"≈{decimal_text(chance, 2)}"
