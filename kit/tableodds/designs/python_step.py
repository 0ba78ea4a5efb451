"""Write a design as a step that a person might have written, with the same odds.

A step cannot loop without end. So a loop that may, or that would have very many branches, becomes
a stage, and the state says which stage comes next.
"""

import math
import re
from collections.abc import Sequence

from tableodds.designs.design import (
    ENDINGS,
    MOST_REPEATS,
    Design,
    Rule,
    every_rule,
    options_of,
    value_of,
)
from tableodds.designs.models import whole
from tableodds.designs.python_rules import HELPERS, RuleWriter, constants, is_dealt_once
from tableodds.designs.python_words import Words, literal

MOST_BRANCHES = 3000  # of a stage
_STATE = "\0"  # stands for the state's fields, which are known only at the end


def _indented(lines: Sequence[str]) -> list[str]:
    return [f"    {line}" for line in lines or ["pass"]]


def _go_to(stage: str) -> list[str]:
    return [f'return Now("{stage}"{_STATE})']


class _Step:
    def __init__(self, design: Design) -> None:
        self._design, self.words = design, Words(design)
        self.rules = RuleWriter(self.words)
        self.stages: dict[str, list[str]] = {}
        self.carried: dict[str, None] = {}  # the results and counts that a later stage reads
        # Even a score of 0 makes a seat go for its own.
        is_each_for_itself = design.has_tokens and design.has("choose") and design.players > 1
        seats = range(design.players if design.price or is_each_for_itself else 0)
        paying = [line for n in seats for line in self.rules.score(str(-design.price), str(n))]
        self.stages["start"] = []
        self.stages["start"] = paying + self._block(design.rules, ["return table.end()"], set())

    def _times(self, rule: Rule) -> float:
        if rule.kind == "each":
            return self._design.players
        is_fixed = rule.kind == "repeat" and not (rule.amount[1:] or rule.amount[0].of)
        return (
            max(0, min(int(value_of(rule.amount[0].text)), MOST_REPEATS)) if is_fixed else math.inf
        )

    def _branches(self, rule: Rule) -> float:
        """Return the logarithm of the most ways for it to go."""
        if rule.result:
            return math.log(len(options_of(self._design, rule))) * rule.times
        inner = max(sum(map(self._branches, block)) for block in (rule.rules, rule.otherwise))
        if rule.kind == "if" or not rule.rules:
            return inner
        return max(inner, 0.05) * self._times(rule) if self._times(rule) else inner

    def _stage(self, kind: str) -> str:
        number = 1 + sum(name.rstrip(" 0123456789") == kind for name in self.stages)
        self.stages[name := f"{kind} {number}" if number > 1 else kind] = []
        return name

    def _read(self, rule: Rule, known: set[str]) -> None:
        self.carried |= {
            t.of: None for t in rule.terms if t.of in self.words.results.keys() - known
        }

    def _block(
        self, rules: Sequence[Rule], then: list[str], known: set[str], spent: float = 0
    ) -> list[str]:
        """Return the rules and what follows. ``known`` gets the results that they surely give."""
        lines: list[str] = []
        for place, rule in enumerate(rules):
            size, rest, most = self._branches(rule), rules[place + 1 :], math.log(MOST_BRANCHES)
            if rule.rules + rule.otherwise and size > most:
                return lines + self._staged(rule, rest, then, known)
            if then and spent and size and spent + size > most:
                stage = self._stage("next")
                self.stages[stage] = self._block(rules[place:], then, set())
                known.clear()
                return lines + _go_to(stage)
            lines += self._in_line(rule, known)
            spent += size
            if rule.kind in ENDINGS:
                return lines
        return lines + then

    def _in_line(self, rule: Rule, known: set[str]) -> list[str]:
        self._read(rule, known)
        known.add(rule.result)
        if rule.kind not in ("if", "repeat", "each"):
            return self.rules.lines(rule)
        body = _indented(self._block(rule.rules, [], set(known)))
        if rule.kind == "repeat":
            return [f"for _ in range({self._times(rule)}):", *body]
        if rule.kind == "each":
            return [f"for seat in range({self._design.players}):", *body, "seat = 0"]
        otherwise = self._block(rule.otherwise, [], set(known))
        return [f"if {self.words.test(rule)}:", *body] + ["else:", *_indented(otherwise)] * bool(
            otherwise
        )

    def _staged(
        self, rule: Rule, rest: Sequence[Rule], then: list[str], known: set[str]
    ) -> list[str]:
        words, players = self.words, self._design.players
        self._read(rule, known if rule.kind != "until" else self._given_by(rule.rules))
        known.clear()
        stage = (
            "" if rule.kind == "if" else self._stage("turn" if rule.kind == "turns" else "round")
        )
        if rest:
            after = self._stage("afterwards")
            self.stages[after], then = self._block(rest, then, set()), _go_to(after)
        if rule.kind == "if":
            branches = [self._block(block, then, set()) for block in (rule.rules, rule.otherwise)]
            return [f"if {words.test(rule)}:", *_indented(branches[0]), *branches[1]]
        again, before, opening = _go_to(stage), list[str](), list[str]()
        if rule.kind == "until":
            closing = [f"if {words.test(rule)}:", *_indented(then), *again]
        elif rule.kind == "repeat":
            left, self.carried[rule.id] = words.names[rule.id], None
            before = [f"{left} = max(0, min({words.number(rule.amount)}, {MOST_REPEATS}))"]
            opening, closing = [f"if {left} == 0:", *_indented(then), f"{left} -= 1"], again
        else:
            closing = [f"seat = (seat + 1) % {players}"] * (players > 1)
            closing += ["if seat == 0:", *_indented(then)] * (rule.kind == "each") + again
        self.stages[stage] = opening + self._block(rule.rules, closing, set())
        return before + again

    def _given_by(self, rules: Sequence[Rule]) -> set[str]:
        """Return the results that a loop's last test can count on, if its body is one stage."""
        is_one_stage = sum(map(self._branches, rules)) <= math.log(MOST_BRANCHES)
        return {rule.result for rule in rules} if is_one_stage else set()

    def variables(self) -> list[tuple[str, str, str]]:
        """Return the name, the type and the first value of all that the rules keep."""
        design, words = self._design, self.words
        found = [("seat", "int", "0")] if design.has("each", "turns") else []
        used = {
            key for r in every_rule(design.rules) for key in (r.piece, *(t.of for t in r.terms))
        }
        for piece in (each for each in design.pieces if each.id in used):
            start = int(piece.is_a_circle) if piece.kind == "track" else piece.start
            if words.is_each_ones(piece.id):
                found.append((words.names[piece.id], "list", str((start,) * design.players)))
            elif piece.kind in ("counter", "track"):
                found.append((words.names[piece.id], "int", str(start)))
            elif piece.runs_down and not is_dealt_once(design, piece):
                found.append((words.bags[piece.id], "Deck", f"Deck({words.constants[piece.id]})"))
        for key in self.carried:
            is_a_tuple = key in words.results and words.is_a_tuple(key)
            found.append((words.names[key], *(("tuple", "()") if is_a_tuple else ("object", "0"))))
        return found


def _functions(step: _Step) -> tuple[list[str], str]:
    """Return the state's class, if it needs one, and the step. Then the first state."""
    kept = step.variables()
    if len(step.stages) == 1:
        starts = [
            f"{name} = {f'[{start[1:-1]}]' if kind == 'list' else start}"
            for name, kind, start in kept
        ]
        return [
            "\n".join(["def step(state, table):", *_indented(starts + step.stages["start"])])
        ], "None"
    fields = [f"{name}: {kind.replace('list', 'tuple')} = {start}" for name, kind, start in kept]
    names = "".join(f", tuple({n})" if kind == "list" else f", {n}" for n, kind, _ in kept)
    body = [
        f"{', '.join(['stage', *(name for name, *_ in kept)])} = now"
        if kept
        else "stage = now.stage"
    ]
    body += [f"{name} = list({name})" for name, kind, _ in kept if kind == "list"]
    for stage, lines in step.stages.items():
        body += [f'if stage == "{stage}":', *_indented(lines)]
    state = ["class Now(NamedTuple):", *_indented(['stage: str = "start"', *fields])]
    function = "\n".join(["def step(now, table):", *_indented(body)]).replace(_STATE, names)
    return ["\n".join(state), function], "Now()"


def python_of(design: Design) -> str:
    """Return code that makes the game as ``game``, and ends by showing its odds."""
    step = _Step(whole(design))
    functions, start = _functions(step)
    helpers = [HELPERS[name] for name in HELPERS if name in step.words.helpers]
    code = "\n\n\n".join([*helpers, *step.rules.worked_out, *functions])
    names = [line for line in constants(step.words) if re.search(rf"\b{line.split()[0]}\b", code)]
    standard = ["from math import prod"] * ("prod" in step.words.helpers)
    standard += ["from typing import NamedTuple"] * (start != "None")
    ours = f"from tableodds import {'Deck, ' * ('Deck(' in code)}Model"
    head = "\n\n".join(filter(None, ["\n".join(standard), ours, "\n".join(names)]))
    how = f'players={design.players}, goal="{design.goal}", name={literal(design.name)}'
    asking = "game.match(game.solve())" if design.has("choose") else "game.match()"
    return f"{head}\n\n\n{code}\n\n\ngame = Model(step, start={start}, {how})\n{asking}\n"
