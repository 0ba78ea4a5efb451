"""A moment of a design's game in words, and best play as a few sentences."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import groupby
from typing import Any

from tableodds.designs.design import every_rule
from tableodds.designs.habits import Decision
from tableodds.designs.odds import Odds
from tableodds.designs.running import Runner, State
from tableodds.display.numbers import either
from tableodds.model.answers.knowledge import mix_words
from tableodds.model.playing.luck import Thrown
from tableodds.model.table import Halt

MOST_ROWS = 12
Facts = dict[str, Any]


def facts_of(runner: Runner, state: State) -> Facts:
    design, layout, found = runner.design, runner.program.layout, Facts()
    if design.players > 1:
        found["turn"] = f"Player {state.seat + 1}"
    for key, result in layout.results.items():
        faces = state.memory[layout.places[key]]
        found |= (
            {result.name: faces[0] if len(faces) == 1 else either(faces, "and")} if faces else {}
        )
    for piece in design.pieces:
        if piece.id in layout.bags:
            left = zip(piece.weights, state.memory[layout.bags[piece.id]], strict=True)
            found[f"left in {piece.name}"] = ", ".join(f"{n} × {kind}" for kind, n in left if n)
        elif piece.kind in ("counter", "track"):
            is_owned = design.players > 1 and (piece.for_each or piece.kind == "track")
            for seat in range(design.players if is_owned else 1):
                name = f"Player {seat + 1}'s {piece.name}" if is_owned else piece.name
                found[name] = state.memory[layout.places[piece.id] + seat]
    repeats = [rule for rule in every_rule(design.rules) if rule.kind == "repeat"]
    for number, rule in enumerate(repeats, start=1):
        found[f"repeats left{f' ({number})' * (number > 1)}"] = state.memory[layout.places[rule.id]]
    return found


def differing(situations: Sequence[Facts]) -> list[Facts]:
    """Leave out whatever is the same in them all."""
    names = dict.fromkeys(name for each in situations for name in each)
    kept = [name for name in names if len({each.get(name) for each in situations}) > 1]
    return [{name: each[name] for name in kept if name in each} for each in situations]


def fact_words(facts: Facts) -> str:
    return "; ".join(f"{name}: {value}" for name, value in facts.items())


class _UpToTheChoice:
    """A table that notes how things stand when the step comes to its choice, and stops there."""

    def __init__(self, state: State) -> None:
        self.state = state

    def lay_out(self, state: State) -> None:
        self.state = state
        raise Halt

    def draw(self, *_: object) -> None:
        raise Halt

    def say(self, *_: object) -> None:
        pass

    score = reveal = say


def _known(runner: Runner, decision: Decision) -> Facts:
    table = _UpToTheChoice(decision.state)
    with suppress(Halt):
        runner.step(decision.state, table)
    facts = facts_of(runner, table.state)
    sights = (
        f"{v.look.name} {v}" if type(v) is Thrown else f"a choice of {v}" for v in decision.seen
    )
    facts.pop("turn", None)
    return facts | ({"seen": ", then ".join(sights)} if decision.seen else {})


def _rows(runner: Runner, decisions: Sequence[Decision]) -> Iterator[tuple[str, str]]:
    """Where one number is all that differs, its runs are told as one."""
    situations = differing([_known(runner, each) for each in decisions])
    plays = [
        mix_words(map(str, each.options), (Fraction(n, sum(each.weights)) for n in each.weights))
        for each in decisions
    ]
    names = {name for each in situations for name in each}
    numbers = [each.get(name) for name in names for each in situations]
    if len(set(plays)) == 1 and (runner.design.players == 1 or not decisions[1:]):
        yield (
            "Always"
            if decisions[1:]
            else fact_words(_known(runner, decisions[0])) or "At the start",
            plays[0],
        )
    elif len(names) == 1 and all(type(each) is int for each in numbers):
        for play, run in groupby(sorted(zip(numbers, plays, strict=True)), lambda row: row[1]):
            low, *_, high = [number for number, _ in run] * 2
            yield f"{min(names)}: {low if low == high else f'{low} to {high}'}", play
    else:
        yield from (
            (fact_words(each) or "At the start", p)
            for each, p in zip(situations, plays, strict=True)
        )


def best_play(odds: Odds) -> tuple[list[tuple[str, str]], int]:
    """Return the first few situations that best play comes to, with its move, and how many more."""
    groups: dict[tuple[int, int], list[Decision]] = {}
    for each in odds.decisions:
        groups.setdefault((each.seat, len(each.seen) or each.state.at), []).append(each)
    rows = [
        (f"Player {seat + 1} · {when}" if odds.design.players > 1 else when, play)
        for (seat, _), decisions in sorted(groups.items())
        for when, play in _rows(odds.runner, decisions)
    ]
    rows = list(dict.fromkeys(rows))
    return rows[:MOST_ROWS], max(len(rows) - MOST_ROWS, 0)
