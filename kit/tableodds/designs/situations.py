"""A moment of a design's game in words, and best play as a few sentences."""

from collections.abc import Sequence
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
from tableodds.words import joined, say

MOST_ROWS, ALWAYS = 12, "whenever it comes up"
Facts = dict[str, Any]


def facts_of(runner: Runner, state: State) -> Facts:
    design, layout, found = runner.design, runner.program.layout, Facts()
    if design.players > 1:
        found["turn"] = say("Player {number}", state.seat + 1)
    for key, result in layout.results.items():
        faces = state.memory[layout.places[key]]
        found |= (
            {result.name: faces[0] if len(faces) == 1 else either(faces, "and")} if faces else {}
        )
    for piece in design.pieces:
        if piece.id in layout.bags:
            left = zip(piece.weights, state.memory[layout.bags[piece.id]], strict=True)
            found[f"left in {piece.name}"] = joined(
                ", ", (f"{n} × {kind}" for kind, n in left if n)
            )
        elif piece.kind in ("counter", "track"):
            is_owned = design.is_each_ones(piece)
            for seat in range(design.players if is_owned else 1):
                name = (
                    say("Player {number}'s {name}", seat + 1, piece.name)
                    if is_owned
                    else piece.name
                )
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
    return joined("; ", (joined(": ", (name, value)) for name, value in facts.items()))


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


def _at_the_choice(runner: Runner, decision: Decision) -> State:
    """Beside a secret, it stays at the last state that all knew."""
    table = _UpToTheChoice(decision.state)
    with suppress(Halt):
        runner.step(decision.state, table)
    return table.state


def _known(runner: Runner, decision: Decision) -> Facts:
    facts = facts_of(runner, _at_the_choice(runner, decision))
    facts.pop("turn", None)
    sights = (
        joined(" ", (v.look.name, v)) if type(v) is Thrown else say("a choice of {v}", v)
        for v in decision.seen
    )
    return facts | ({"seen": ", then ".join(sights)} if decision.seen else {})


def _rows(runner: Runner, decisions: Sequence[Decision]) -> dict[str, str]:
    """Where one number is all that differs, its runs are told as one."""
    known = [_known(runner, each) for each in decisions]
    situations = differing(known) if known[1:] else known
    plays = [
        mix_words(map(str, each.options), (Fraction(n, sum(each.weights)) for n in each.weights))
        for each in decisions
    ]
    names = {name for each in situations for name in each}
    numbers = [each.get(name) for name in names for each in situations]
    is_steady = runner.design.players == 1 and len(set(plays)) == 1 and not decisions[0].seen
    if is_steady or not names:
        return {ALWAYS: plays[-1]}
    if len(names) > 1 or any(type(each) is not int for each in numbers):
        return dict(zip(map(fact_words, situations), plays, strict=True))
    rows, by_number = {}, dict(zip(numbers, plays, strict=True))
    for play, run in groupby(sorted(by_number.items()), lambda row: row[1]):
        low, *_, high = [number for number, _ in run] * 2
        rows[f"{min(names)}: {low if low == high else f'{low} to {high}'}"] = play
    return rows


def _which_choice(runner: Runner, decision: Decision) -> str:
    """Return nothing where there is only one, or where what has been seen says which."""
    choices = [rule.id for rule in every_rule(runner.design.rules) if rule.kind == "choose"]
    rule = runner.program.orders[_at_the_choice(runner, decision).at].rule
    if decision.seen or len(choices) == 1 or rule.id not in choices:
        return ""
    return rule.called or say("choice {number}", choices.index(rule.id) + 1)


def best_play(odds: Odds) -> tuple[list[tuple[str, str]], int]:
    """Return the first few situations that best play comes to, with its move, and how many more."""
    groups: dict[tuple[str, str, int], list[Decision]] = {}
    for each in odds.decisions:
        who = say("Player {number}", each.seat + 1) if odds.design.players > 1 else ""
        groups.setdefault((who, _which_choice(odds.runner, each), len(each.seen)), []).append(each)
    rows = [
        (joined(" · ", filter(None, [who, which, when])), play)
        for who, which, seen in sorted(groups, key=lambda group: (group[0], group[2]))
        for when, play in _rows(odds.runner, groups[who, which, seen]).items()
    ]
    return rows[:MOST_ROWS], max(len(rows) - MOST_ROWS, 0)
