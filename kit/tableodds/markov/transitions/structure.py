"""Which states lead to which: the questions that need no arithmetic."""

import math
from collections.abc import Collection, Iterable, Sequence

from tableodds.markov.transitions.links import Weights

Block = list[int]


def blocks_from(
    rows: Sequence[Weights], starts: Iterable[int], stop: Iterable[int] = ()
) -> list[Block]:
    """Return the strongly connected blocks that ``starts`` reach without entering ``stop``.

    A block comes after every block that it leads to. This is Pearce's form of Tarjan's search,
    without recursion; networkx would take longer to build its graph than we take to solve.
    """
    done = len(rows) + 1
    rank = [0] * len(rows)
    for state in stop:
        rank[state] = done
    blocks: list[Block] = []
    waiting: list[int] = []
    for start in starts:
        if rank[start]:
            continue
        waiting.append(start)
        state, links, low = start, iter(rows[start]), 1
        rank[start] = 1
        path = []
        while True:
            for target in links:
                seen = rank[target]
                if not seen:
                    path.append((state, links, low))
                    waiting.append(target)
                    state, links = target, iter(rows[target])
                    rank[target] = low = len(waiting)
                    break
                if seen < low:
                    low = seen
            else:
                if low == rank[state]:
                    blocks.append(waiting[low - 1 :])
                    del waiting[low - 1 :]
                    for member in blocks[-1]:
                        rank[member] = done
                if not path:
                    break
                state, links, earlier = path.pop()
                if earlier < low:
                    low = earlier
    return blocks


def is_closed(rows: Sequence[Weights], block: Collection[int]) -> bool:
    members = set(block)
    return all(members.issuperset(rows[state]) for state in block)


def leading_to(rows: Sequence[Weights], blocks: Iterable[Block], goal: Iterable[int]) -> set[int]:
    """Return the goal, and the states in ``blocks`` (ordered as above) that can reach it."""
    found = set(goal)
    for block in blocks:
        if not all(found.isdisjoint(rows[state]) for state in block):
            found.update(block)
    return found


def period(rows: Sequence[Weights], block: Collection[int]) -> int:
    """Return the greatest common divisor of a block's cycle lengths, or 0 with no cycle."""
    members, order = set(block), [next(iter(block))]
    depth, divisor = {order[0]: 0}, 0
    for state in order:  # the list grows as we go
        for target in rows[state]:
            if target in depth:
                divisor = math.gcd(divisor, depth[state] + 1 - depth[target])
            elif target in members:
                depth[target] = depth[state] + 1
                order.append(target)
    return divisor


def reversed_rows(rows: Sequence[Weights], sources: Iterable[int]) -> list[Weights]:
    """Return the links out of ``sources``, each turned round."""
    columns: list[Weights] = [{} for _ in rows]
    for source in sources:
        for target, weight in rows[source].items():
            columns[target][source] = weight
    return columns
