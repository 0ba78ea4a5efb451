"""What the page shows of a chain to play with."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

from tableodds.display.numbers import Number, either, percent_text
from tableodds.words import say
from tableodds_widgets.core.diagram import Diagram, Edge, State, live_diagram, thickness
from tableodds_widgets.explorers.chain_answers import ChainWait, brief_chance, brief_fraction
from tableodds_widgets.explorers.chain_edits import ChanceRow, Draft, takers
from tableodds_widgets.explorers.chain_walkers import Walkers


class ChainBar(TypedDict):
    seen: float
    seen_text: str
    exact: float
    exact_text: str
    fraction: str  # if it is short


class ChainArrow(TypedDict):
    source: int
    target: int
    chance: float
    text: str
    rule: str  # what a change does to the rest of the row
    row: list[float]
    total: str


class ChainScene(TypedDict):
    shows: list[str]
    names: list[str]
    diagram: Diagram
    matrix: list[list[str]]
    walkers: int
    start: int
    steps: int
    can_step: bool
    moves: list[list[int]]
    news: str
    now: list[ChainBar]
    visits: list[ChainBar]
    chosen: ChainArrow | None
    goal: int
    any_end: str  # the menu's name for the goal -1, if it is on offer
    wait: ChainWait
    wait_before: str  # in the chain as it was given, if that differs
    long_run: str
    long_run_why: str
    is_changed: bool
    can_add: bool
    code: str


def bars(counts: list[int], exact: Sequence[Number]) -> list[ChainBar]:
    total = sum(counts)
    return [
        {
            "seen": count / (total or 1),
            "seen_text": _percent(Fraction(count, total)) if total else "–",
            "exact": float(chance),
            "exact_text": _percent(chance),
            "fraction": brief_fraction(chance) if 0 < chance < 1 else "",
        }
        for count, chance in zip(counts, exact, strict=True)
    ]


def _percent(share: Number) -> str:
    return percent_text(share).replace("under ", "<").replace("over ", ">")


def drawn(draft: Draft, walkers: Walkers) -> Diagram:
    states = [
        State(name, _note(here, walkers.count), colour)
        for colour, (name, here) in enumerate(zip(draft.names, walkers.now, strict=True))
    ]
    edges = [
        Edge(source, target, brief_chance(chance), thickness(float(chance) * 0.4) or 1, 0, source)
        for source, row in enumerate(draft.rows)
        for target, chance in enumerate(row)
        if chance
    ]
    size = len(states)
    return live_diagram(states, edges, 410, 200 if size < 3 else 260 if size < 8 else 300)


def _note(here: int, count: int) -> str:
    if count == 1:
        return ""
    percent = (200 * here + count) // (2 * count)
    return "<1%" if here and not percent else f"{min(percent, 99 + (here == count))}%"


def news(names: list[str], walkers: Walkers) -> str:
    if not walkers.steps:
        who = (
            "One walker waits"
            if walkers.count == 1
            else say("{count} walkers wait", f"{walkers.count:,}")
        )
        return say("{who} at {names}.", who, names[walkers.start])
    if walkers.count == 1 and walkers.moves:
        source, target = (names[end] for end in walkers.moves[0][:2])
        move = (
            say("stayed at {source}", source)
            if source == target
            else say("went from {source} to {target}", source, target)
        )
        return say("Step {steps}: the walker {move}.", f"{walkers.steps:,}", move)
    most = max(walkers.now)
    return say(
        "Step {steps}: {most} walkers are at {names}.",
        f"{walkers.steps:,}",
        f"{most:,}",
        names[walkers.now.index(most)],
    )


def arrow(draft: Draft, source: int, target: int, basis: ChanceRow) -> ChainArrow:
    row, name = draft.rows[source], draft.names[source]
    others = takers(basis, source, target)
    if not others:
        rule = "With one state, there is nowhere else to go."
    elif len(others) == 1:
        rule = say(
            "The rest goes to {name} → {listed}.", name, either(draft.names[to] for to in others)
        )
    elif any(basis[to] for to in others):
        rule = say("The other arrows from {name} share the rest, and keep their proportions.", name)
    else:
        rule = "The rest is shared equally among the other states."
    return {
        "source": source,
        "target": target,
        "chance": float(row[target]),
        "text": brief_chance(row[target]),
        "rule": rule,
        "row": list(map(float, row)),
        "total": f"{' + '.join(brief_chance(chance) for chance in row if chance)} = 1",
    }
