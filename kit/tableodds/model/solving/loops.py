"""Where play in a block can be kept, or forced to go: the questions that need no arithmetic."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from tableodds.markov.transitions.structure import blocks_from
from tableodds.model.solving.series import Move

Menu = Mapping[int, Sequence[Move]]  # the moves at each point


def _sources(menu: Menu) -> dict[int, list[tuple[int, Move]]]:
    sources: dict[int, list[tuple[int, Move]]] = {}
    for point, moves in menu.items():
        for move in moves:
            for target in move.row:
                sources.setdefault(target, []).append((point, move))
    return sources


def attracted(menu: Menu, goal: Collection[int], keen: Collection[int]) -> dict[int, Move]:
    """Return the other points from which those in ``keen`` can give the goal some chance.

    Each comes with a move that leads nearer, so that no loop is made of them.
    """
    sources, found, waiting = _sources(menu), dict[int, Move](), list(goal)
    risky: dict[int, set[int]] = {}
    for target in waiting:  # the list grows as we go
        for point, move in sources.get(target, ()):
            if point not in found and point not in goal:
                risky.setdefault(point, set()).add(move.action)
                if point in keen or len(risky[point]) == len(menu[point]):
                    found[point] = move
                    waiting.append(point)
    return found


def without(menu: Menu, points: Collection[int]) -> Menu:
    """Return the menu with these points gone, and every move that may lead to one."""
    gone = set(points)
    return {
        point: [move for move in moves if gone.isdisjoint(move.row)]
        for point, moves in menu.items()
        if point not in gone
    }


def lasting(menu: Menu) -> Menu:
    """Return the points and moves with which play can surely stay in the block for ever."""
    inside = {point: [move for move in moves if move.stays] for point, moves in menu.items()}
    reached = {target for moves in inside.values() for move in moves for target in move.row}
    out = {point for point in reached.union(inside) if not inside.get(point)}
    return without(inside, out.union(attracted(inside, out, ())))


def end_components(menu: Menu, size: int) -> Iterator[Menu]:
    """Yield the largest parts in which play can stay for ever, and use every move again."""
    waiting = [menu]
    while waiting:
        part = lasting(waiting.pop())
        rows: list[dict[int, int]] = [{}] * size
        for point, moves in part.items():
            rows[point] = {target: 1 for move in moves for target in move.row}
        blocks = blocks_from(rows, part)
        if len(blocks) == 1:
            yield part
        else:
            waiting += [{point: part[point] for point in block} for block in blocks]
