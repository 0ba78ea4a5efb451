"""What a half-made game lacks, in words that say what to do next."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tableodds.designs.design import (
    ENDINGS,
    IN_ORDER,
    LOOPS,
    LUCKY,
    OF_WORDS,
    Condition,
    Design,
    PieceKind,
    Rule,
    RuleKind,
    Term,
    Value,
    Who,
    every_rule,
    options_of,
    results_of,
    sides_of,
    value_of,
)
from tableodds.words import say

NEEDS: dict[RuleKind, tuple[PieceKind, ...]] = {
    "luck": LUCKY,
    "refill": ("bag", "deck"),
    "add": ("counter",),
    "take": ("counter",),
    "set": ("counter",),
    "move": ("track",),
    "most": ("counter", "track"),
}
WITH_AN_AMOUNT = "add", "take", "set", "move", "repeat", "pay"
_AFTER_THE_END = "The game is over before it gets here. Move this rule up, or take it away."
_FILL_IN = "Tap the empty blank, and fill it in."


class Lack(NamedTuple):
    rule: str  # its id, or nothing for the game as a whole
    words: str


def values_of(design: Design, amount: Sequence[Term]) -> list[Value] | None:
    """Return all that a lone reading can be, where that is a list. Otherwise it is a number."""
    if len(amount) != 1 or not amount[0].of:
        return None
    (term,), piece = amount, design.piece(amount[0].of)
    if piece and term.reading == "label":
        return list(dict.fromkeys(value_of(mark.label) for mark in piece.marks))
    result = results_of(design).get(term.of)
    is_one = result and (term.reading in IN_ORDER or (not term.reading and result.count == 1))
    return result.values if result and is_one else None


def has_numbers(values: Sequence[Value]) -> bool:
    return any(type(each) is int for each in values)


def _near_numbers(values: Sequence[Value]) -> Iterator[str]:
    for each in values:
        if isinstance(each, str) and any(map(str.isdigit, each)):
            yield say(
                "“{each}” is a word, so it would count as 0. Change it to just the number.", each
            )


class _Check:
    def __init__(self, design: Design) -> None:
        self._design, self._results = design, results_of(design)

    def block(self, rules: Sequence[Rule], given: set[str], in_turns: bool) -> Iterator[Lack]:
        """``given`` grows by the results that may have come up by then."""
        for place, rule in enumerate(rules):
            if rule.kind in LOOPS:  # an earlier time round may have given them
                given |= {each.result for each in every_rule(rule.rules)}
            is_late = place and rules[place - 1].kind in (*ENDINGS, "turns")
            if words := _AFTER_THE_END if is_late else next(self._rule(rule, given, in_turns), ""):
                yield Lack(rule.id, words)
            given.add(rule.result)
            for inner in rule.rules, rule.otherwise:
                yield from self.block(inner, given, in_turns or rule.kind in ("each", "turns"))

    def _rule(self, rule: Rule, given: set[str], in_turns: bool) -> Iterator[str]:
        design, piece = self._design, self._design.piece(rule.piece)
        if rule.kind in NEEDS and not (piece and piece.kind in NEEDS[rule.kind]):
            yield "This rule needs a piece. Tap the blank to pick one, or add one above."
        if rule.kind == "luck" and piece and not piece.sides:
            yield say("{name} is empty. Tap it above, and put something in it.", piece.name)
        if rule.kind == "choose" and len(options_of(design, rule)) < 2:
            yield "Give two or more things to choose from, with commas between them."
        if rule.kind == "most" and piece and piece.kind == "counter" and not piece.for_each:
            yield say("Tap {name} above, and give each player one.", piece.name)
        yield from self._people(rule)
        if (rule.kind in WITH_AN_AMOUNT and not rule.amount) or not all(rule.amounts):
            yield _FILL_IN
        if rule.kind in ("if", "until") and not rule.conditions:
            yield _FILL_IN
        for term in rule.terms:
            yield from self._term(term, given)
        yield from self._sum(rule.amount)
        for condition in rule.conditions:
            yield from self._condition(condition)
        yield from self._inside(rule, in_turns)

    def _people(self, rule: Rule) -> Iterator[str]:
        named: list[Who] = [rule.who, rule.to, *(term.who for term in rule.terms)]
        for who in *named, rule.seen_by:
            if who.isdigit() and int(who) > self._design.players:
                yield say("The game has no Player {who}. Pick another, or have more players.", who)
        has_no_player = any(who in ("all", "none") for who in named)
        may_be_the_stall = [rule.who, rule.to] if rule.kind == "pay" else []
        if has_no_player or [*named, rule.seen_by].count("stall") > may_be_the_stall.count("stall"):
            yield "Pick which player this is about."
        if rule.kind == "pay" and rule.who == rule.to:
            yield "Nobody can pay themselves. Change who pays, or who is paid."

    def _inside(self, rule: Rule, in_turns: bool) -> Iterator[str]:
        if rule.kind in ("if", *LOOPS) and not (rule.rules or rule.otherwise):
            yield "Put a rule inside this one, to say what happens."
        if rule.kind in ("each", "turns") and in_turns:
            yield "The players are taking turns already. Move this rule out."
        if rule.kind == "turns" and not any(r.kind in ENDINGS for r in every_rule(rule.rules)):
            yield "This would go on for ever. Put an “If” inside it, with “Win” or “End”."

    def _term(self, term: Term, given: set[str]) -> Iterator[str]:
        piece, result = self._design.piece(term.of), self._results.get(term.of)
        is_countable = result and (term.reading in OF_WORDS or has_numbers(result.values))
        if term.text and not term.of:
            return
        if piece and piece.kind not in LUCKY:
            if term.reading not in (("", "label") if piece.kind == "track" else ("",)):
                yield _FILL_IN
        elif not result:
            yield (
                say("No rule uses {name} yet. Add one above this.", piece.name)
                if piece
                else _FILL_IN
            )
        elif term.of not in given:
            yield say("{name} has not come up yet. Move this rule further down.", result.name)
        elif term.reading == "label" or (term.reading == "count") != bool(term.what):
            yield _FILL_IN
        elif term.reading in IN_ORDER[result.count :]:
            yield say("{name} has no {reading} one. Pick again.", result.name, term.reading)
        elif term.reading == "count":
            yield from self._among(term.what, result.values, result.name)
        elif values_of(self._design, [term]) is None and not is_countable:
            yield say(
                "{name} has words, which cannot be added up. Try “the number of”.", result.name
            )
        elif values_of(self._design, [term]) is None and term.reading not in OF_WORDS:
            yield from _near_numbers(result.values)

    def _among(self, amount: Sequence[Term], values: Sequence[Value], name: str) -> Iterator[str]:
        if len(amount) == 1 and not amount[0].of:
            wanted = value_of(amount[0].text)
            if wanted not in values and (type(wanted) is str or not has_numbers(values)):
                yield say("{name} can never be {wanted}. Pick something else.", name, wanted)

    def _sum(self, amount: Sequence[Term]) -> Iterator[str]:
        for term in amount:
            values = values_of(self._design, [term]) if term.of else [value_of(term.text)]
            if values is not None and not has_numbers(values):
                yield "This needs a number, and has only words. Pick again."
            yield from _near_numbers(values or ())

    def _condition(self, condition: Condition) -> Iterator[str]:
        left, right = condition.left, condition.right
        if condition.comparison not in ("=", "≠") or len(left) + len(right) > 2:
            for side in sides_of(condition):
                yield from self._sum(side)
        elif left == right:
            yield (
                "Both sides are the same thing. To compare two throws, tap the rule of one, and "
                "give it a name."
            )
        elif left[0].of:
            values = values_of(self._design, left)
            yield from self._among(right, [0] if values is None else values, "That")


def lacks(design: Design) -> list[Lack]:
    """Return at most one thing for each rule. With none, the game can be played."""
    if not design.rules:
        return [Lack("", "Your game has no rules yet. Start with a piece, such as a die.")]
    found = list(_Check(design).block(design.rules, set(), False))
    if not design.has("win", "most", "pay"):
        found.append(Lack("", "Nobody can win yet. Add a rule: “If”, with “Win” inside, or “Pay”."))
    return found
