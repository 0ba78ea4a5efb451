"""Each change that the studio can make to a design. All return a new one."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from tableodds.designs.blanks import Blank, Menus, Path
from tableodds.designs.design import (
    LOOPS,
    Condition,
    Design,
    Piece,
    Rule,
    RuleKind,
    Term,
    every_rule,
    results_of,
    value_of,
)
from tableodds.designs.examples import PLAIN_PIECES
from tableodds.designs.lacks import NEEDS, WITH_AN_AMOUNT, has_numbers, values_of
from tableodds.designs.sentences import Sentence
from tableodds.errors import InputError
from tableodds.words import say

GONE = "That has changed since. Look again, and try once more."
_FIRST_PIECE = {"luck": "Die", "refill": "Bag", "move": "Track"}


def _free_id(design: Design) -> Iterator[str]:
    """A term may still name what has been taken away, and must not come to mean something new."""
    rules = list(every_rule(design.rules))
    taken = {each.id for each in design.pieces} | {key for r in rules for key in (r.id, r.piece)}
    taken |= {term.of for rule in rules for term in rule.terms}
    return (key for number in count(1) if (key := f"k{number}") not in taken)


def _blocks(rules: list[Rule], change: Callable[[list[Rule]], list[Rule]]) -> list[Rule]:
    return change(
        [
            replace(r, rules=_blocks(r.rules, change), otherwise=_blocks(r.otherwise, change))
            for r in rules
        ]
    )


def _with_each(design: Design, change: Callable[[Rule], list[Rule]]) -> Design:
    return replace(
        design, rules=_blocks(design.rules, lambda b: [new for r in b for new in change(r)])
    )


def _found(design: Design, key: str) -> Rule:
    for rule in (each for each in every_rule(design.rules) if each.id == key):
        return rule
    raise InputError(GONE)


def is_in_turns(design: Design, key: str) -> bool:
    rounds = (rule for rule in every_rule(design.rules) if rule.kind in ("each", "turns"))
    return any(inner.id == key for rule in rounds for inner in every_rule(rule.rules))


def _put(whole: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return [_put(each, rest, value) if n == step else each for n, each in enumerate(whole)]
    return replace(whole, **{step: _put(getattr(whole, step), rest, value)})


def _with_terms(design: Design, change: Callable[[Term], Term]) -> Design:
    def all_of(terms: Sequence[Term]) -> list[Term]:
        return [change(replace(term, what=all_of(term.what))) for term in terms]

    def changed(rule: Rule) -> list[Rule]:
        tests = [replace(c, left=all_of(c.left), right=all_of(c.right)) for c in rule.conditions]
        return [
            replace(
                rule, amount=all_of(rule.amount), but_not=all_of(rule.but_not), conditions=tests
            )
        ]

    return _with_each(design, changed)


def _to_compare_with(design: Design, left: list[Term]) -> list[Term]:
    values = values_of(design, left)
    return [Term(str(values[-1] if has_numbers(values) else values[0]) if values else "1")]


def _tidied(design: Design, rule: Rule, path: Path) -> Rule:
    """One change often calls for a second, which a child should not have to find."""
    if path[0] == "conditions" and path[2:3] == ("left",) and isinstance(path[1], int):
        condition = rule.conditions[path[1]]
        values, (first, *_) = values_of(design, condition.left) or [0], condition.right or [Term()]
        wanted = value_of(first.text)
        if (
            not first.of
            and wanted not in values
            and (type(wanted) is str or not has_numbers(values))
        ):
            right = _to_compare_with(design, condition.left)
            rule = _put(rule, path[:2], replace(condition, right=right))
    if rule.kind == "pay" and path in (("who",), ("to",)):
        menus = Menus(design, is_in_turns(design, rule.id))
        if menus.as_offered(rule.who) == menus.as_offered(rule.to):
            other = "to" if path == ("who",) else "who"
            rule = _put(rule, (other,), "this" if rule.who == "stall" else "stall")
    return rule


def _typed(blank: Blank, given: str) -> Any:
    text = " ".join(given.split())
    if blank.path == ("options",):
        return [each.strip() for each in text.split(",") if each.strip()]
    if blank.kind == "number" and not re.fullmatch(r"-?[0-9]{1,4}", text := text.replace("−", "-")):
        raise InputError("Give a whole number from −9999 to 9999.")
    return text


def with_blank_filled(design: Design, key: str, blank: str, given: str) -> Design:
    rule = _found(design, key)
    sentence = Sentence(design, rule, is_in_turns(design, key))
    blanks = {b.key: b for b in (*sentence.head(), *sentence.foot()) if isinstance(b, Blank)}
    if blank not in blanks or (blanks[blank].options and given not in blanks[blank].options):
        raise InputError(GONE)
    path, value = blanks[blank].options.get(given) or (
        blanks[blank].path,
        _typed(blanks[blank], given),
    )
    new = _tidied(design, _put(rule, path, value), path)
    design = _with_each(design, lambda each: [new if each.id == key else each])
    return _following(design, rule, new)


def _following(design: Design, old: Rule, new: Rule) -> Design:
    """Terms that read a rule go on reading it, when its name, its piece or its times change."""
    results = results_of(design)
    if old.result and old.result not in results and new.result in results:
        design = _with_terms(
            design, lambda t: replace(t, of=new.result) if t.of == old.result else t
        )
    if old.times == new.times or new.result not in results:
        return design
    result = results[new.result]

    def fitted(term: Term) -> Term:
        if term.of == new.result and result.count == 1:
            return replace(term, reading="", what=[]) if term.reading != "count" else term
        is_a_word = term.of == new.result and not term.reading and not has_numbers(result.values)
        return replace(term, reading="first") if is_a_word else term

    return _with_terms(design, fitted)


def _with_new_piece(design: Design, model: Piece) -> tuple[Design, Piece]:
    names = {piece.name for piece in design.pieces}
    numbered = (f"{model.name} {n}" if n > 1 else model.name for n in count(1))
    name = next(each for each in numbered if each not in names)
    piece = replace(model, id=next(_free_id(design)), name=name)
    piece = replace(piece, for_each=piece.kind == "counter" and design.players > 1)
    return replace(design, pieces=[*design.pieces, piece]), piece


def with_piece(design: Design, model: Piece) -> tuple[Design, str]:
    """One that is thrown comes with its rule, while the game does nothing but throw."""
    design, piece = _with_new_piece(design, model)
    if piece.sides and all(rule.kind == "luck" for rule in design.rules):
        design = replace(
            design, rules=[*design.rules, Rule(next(_free_id(design)), "luck", piece.id)]
        )
    return design, piece.id


def _label(typed: str) -> str:
    return re.sub(r"^\+(?=[0-9]+$)", "", " ".join(typed.split()).replace("−", "-"))


def with_piece_changed(design: Design, new: Piece) -> Design:
    """A label that is reworded is reworded in the rules too."""
    if not (old := design.piece(new.id)) or old.kind != new.kind:
        raise InputError(GONE)
    sides = [replace(side, label=_label(side.label)) for side in new.sides]
    new = replace(new, name=" ".join(new.name.split()), sides=sides)
    if new.kind == "track":  # what lies off a shortened track goes with it
        squares = range(int(new.is_a_circle), new.most + 1)
        if (old.most, old.is_a_circle) != (new.most, new.is_a_circle):
            jumps = [j for j in new.jumps if j.start in squares and j.end in squares]
            new = replace(new, jumps=jumps, marks=[m for m in new.marks if m.square in squares])
    changed = replace(design, pieces=[new if each is old else each for each in design.pieces])
    before, after = ([e.label for e in (*p.sides, *p.marks)] for p in (old, new))  # type: ignore[attr-defined]
    left = {
        label
        for p in changed.pieces
        for label in (*(s.label for s in p.sides), *(m.label for m in p.marks))
    }
    pairs = zip(before, after, strict=False) if len(before) == len(after) else ()
    reworded = {a: b for a, b in pairs if a not in left and type(value_of(a)) is str}
    return _with_terms(changed, lambda term: replace(term, text=reworded.get(term.text, term.text)))


def without_piece(design: Design, key: str) -> Design:
    """The rules that throw it go too. Any others say that they need a piece."""
    design = replace(design, pieces=[each for each in design.pieces if each.id != key])
    return _with_each(
        design, lambda rule: [] if (rule.kind, rule.piece) == ("luck", key) else [rule]
    )


def _latest(design: Design, key: str, *, needs_a_number: bool) -> list[Term]:
    """Return the last thing to have come up, or been counted, by the end of a rule."""
    rules = list(every_rule(design.rules))
    last = max(n for n, rule in enumerate(rules) if rule in every_rule([_found(design, key)]))
    sources = [term for _, term in Menus(design, is_in_turns(design, key)).sources()]
    for rule in reversed(rules[: last + 1]):
        kept = rule.piece if rule.kind in ("add", "take", "set", "move") and rule.id != key else ""
        for term in (each for each in sources if each.of == (rule.result or kept)):
            values = values_of(design, [term])
            if not (needs_a_number and values is not None and not has_numbers(values)):
                return [term]
    return [Term("1")] if needs_a_number else [Term()]


def _filled_in(design: Design, rule: Rule) -> Rule:
    if rule.kind in WITH_AN_AMOUNT:
        amount = (
            [Term("3")] if rule.kind == "repeat" else _latest(design, rule.id, needs_a_number=True)
        )
        rule = replace(rule, amount=amount, who="stall" if rule.kind == "pay" else "this")
    if rule.kind in ("if", "until"):
        left = _latest(design, rule.id, needs_a_number=False)
        rule = replace(rule, conditions=[Condition(left, "=", _to_compare_with(design, left))])
    if rule.kind == "choose":
        called = say(
            "choice {number}", sum(each.kind == "choose" for each in every_rule(design.rules))
        )
        rule = replace(
            rule, options=["left", "right"], called="" if called == "choice 1" else called
        )
    return rule


def with_rule(
    design: Design, kind: RuleKind, inside: str, otherwise: bool, *, in_secret: bool = False
) -> tuple[Design, str]:
    """Add a rule at the end of a block, with any piece that it needs, and its blanks guessed."""
    thrown = {rule.piece for rule in every_rule(design.rules) if rule.kind == "luck"}
    fitting = [each for each in design.pieces if each.kind in NEEDS.get(kind, ())]
    piece = min(reversed(fitting), key=lambda each: each.id in thrown, default=None)
    if kind in NEEDS and not piece:
        design, piece = _with_new_piece(design, PLAIN_PIECES[_FIRST_PIECE.get(kind, "Counter")])
    new = Rule(
        next(_free_id(design)),
        kind,
        piece.id if piece else "",
        seen_by="none" if in_secret else "all",
    )
    if inside:
        holder, block = _found(design, inside), "otherwise" if otherwise else "rules"
        if holder.kind != "if" and (otherwise or holder.kind not in LOOPS):
            raise InputError(GONE)
        grown = _put(holder, (block,), [*getattr(holder, block), new])
        design = _with_each(design, lambda each: [grown if each.id == inside else each])
    else:
        design = replace(design, rules=[*design.rules, new])
    placed = design

    def guessed(rule: Rule) -> list[Rule]:
        # "Repeat until" had nothing to look at, until something inside it came up.
        was_blank = rule.id == inside and rule.kind == "until" and Term() in rule.terms
        return [_filled_in(placed, rule) if rule.id == new.id or was_blank else rule]

    return _with_each(design, guessed), new.id


def without_rule(design: Design, key: str) -> Design:
    return _with_each(design, lambda rule: [] if rule.id == key else [rule])


def with_copy(design: Design, key: str) -> Design:
    ids = _free_id(design)
    copies = _blocks([_found(design, key)], lambda b: [replace(r, id=next(ids)) for r in b])
    return _with_each(design, lambda rule: [rule, *copies] if rule.id == key else [rule])


def with_rule_moved(design: Design, key: str, by: int) -> Design:
    """Move a rule one line up or down, which takes it into a block or out of one."""
    moved, lines = _found(design, key), list[Any]()

    def lay(rules: Sequence[Rule]) -> None:
        for rule in rules:
            lines.append(rule)
            if rule.id != key and rule.kind in ("if", *LOOPS):
                lay(rule.rules)
                lines.extend(["otherwise"] * bool(rule.otherwise))
                lay(rule.otherwise)
                lines.append("end")

    def gathered(rest: Iterator[Any]) -> tuple[list[Rule], object]:
        rules: list[Rule] = []
        while isinstance(line := next(rest, "end"), Rule):
            if line.id != key and line.kind in ("if", *LOOPS):
                inside, ending = gathered(rest)
                line = replace(
                    line, rules=inside, otherwise=gathered(rest)[0] if ending == "otherwise" else []
                )
            rules.append(line)
        return rules, line

    lay(design.rules)
    place = lines.index(moved)
    lines.insert(max(place + (1 if by > 0 else -1), 0), lines.pop(place))
    return replace(design, rules=gathered(iter(lines))[0])
