"""The pieces that the studio offers, and the games that it starts from. All are house games."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Any

from tableodds.designs.design import (
    Comparison,
    Condition,
    Design,
    Jump,
    Mark,
    Piece,
    PieceKind,
    Rule,
    RuleKind,
    Side,
    Term,
)

Amount = Term | list[Term] | int | str


def sides(labels: Iterable[object] | dict[Any, int]) -> list[Side]:
    sizes = labels.items() if isinstance(labels, dict) else ((each, 1) for each in labels)
    return [Side(str(label), copies) for label, copies in sizes]


def piece(kind: PieceKind, name: str, labels: Iterable[object] = (), **more: Any) -> Piece:
    return Piece("".join(filter(str.isalnum, name.lower()))[:12], kind, name, sides(labels), **more)


def amount(given: Amount) -> list[Term]:
    if isinstance(given, int | str):
        return [Term(str(given))]
    return given if isinstance(given, list) else [given]


def when(left: Amount, comparison: Comparison, right: Amount = 0) -> Condition:
    return Condition(amount(left), comparison, amount(right))


def rule(kind: RuleKind, piece: str = "", by: Amount | None = None, **more: Any) -> Rule:
    more = {"who": "stall", **more} if kind == "pay" else more
    return Rule(more.pop("id", ""), kind, piece, amount=[] if by is None else amount(by), **more)


def given(condition: Condition, *rules: Rule, **more: Any) -> Rule:
    return rule("if", conditions=[condition], rules=list(rules), **more)


def game(name: str, pieces: list[Piece], *rules: Rule, **terms: int) -> Design:
    numbers = count(1)

    def numbered(block: Iterable[Rule]) -> list[Rule]:
        return [
            replace(
                r,
                id=r.id or f"r{next(numbers)}",
                rules=numbered(r.rules),
                otherwise=numbered(r.otherwise),
            )
            for r in block
        ]

    return Design(name, pieces=pieces, rules=numbered(rules), **terms)


DIE, WIN, END = piece("die", "Die", range(1, 7)), rule("win"), rule("end")
PLAIN_PIECES = {
    "Die": DIE,
    "Coin": piece("coin", "Coin", ["heads", "tails"]),
    "Spinner": piece("spinner", "Spinner", {"red": 1, "blue": 1, "yellow": 2}),
    "Bag": piece("bag", "Bag", {"red": 3, "blue": 2}),
    "Deck": piece("deck", "Deck", dict.fromkeys(range(1, 14), 4)),
    "Counter": piece("counter", "Points"),
    "Track": piece("track", "Track", most=10),
}


@cache
def examples() -> dict[str, Design]:
    """Return them by the drawing that stands for each."""
    die, total, choice = Term(of="die"), Term(of="basket"), Term(of="choice")
    car, first, opened = (Term(of=name) for name in ("prize", "first", "opened"))
    good = Term(of="circle", reading="label")
    goods = [Mark(n, name) for n, name in enumerate(("berry", "fish", "berry", "Guff"), start=2)]
    return {
        "die": game(
            "The sum of two dice",
            [DIE],
            rule("luck", "die", times=2),
            given(when(die, "≥", 9), WIN),
            price=2,
            prize=6,
        ),
        "spinner": game(
            "A spinner with prizes",
            [piece("spinner", "Spinner", {0: 5, 2: 4, 5: 2, 12: 1})],
            rule("luck", "spinner"),
            rule("pay", by=Term(of="spinner")),
            price=3,
        ),
        "bag": game(
            "Two cards from a bag",
            [PLAIN_PIECES["Bag"]],
            rule("luck", "bag", times=2),
            given(
                when(Term(of="bag", reading="first"), "=", Term(of="bag", reading="second")), WIN
            ),
            price=2,
            prize=4,
        ),
        "door": game(
            "Three doors",
            [piece("deck", "Doors", "ABC", puts_back=True)],
            rule("luck", "doors", id="prize", called="prize door", seen_by="none"),
            rule("choose", "doors", id="first", called="first pick"),
            rule("luck", "doors", id="opened", called="empty door", but_not=[car, first]),
            rule("choose", "doors", id="last", called="last pick", but_not=[opened]),
            given(when(Term(of="last"), "=", car), WIN),
            price=3,
            prize=6,
        ),
        "bear": game(
            "Push your luck",
            [piece("die", "Die", ["bear", 1, 1, 2, 2, 3]), piece("counter", "Basket", most=20)],
            rule(
                "until",
                conditions=[when(choice, "=", "stop")],
                rules=[
                    rule("luck", "die"),
                    given(when(die, "=", "bear"), END),
                    rule("add", "basket", die),
                    rule("choose", id="choice", options=["roll again", "stop"]),
                ],
            ),
            rule("pay", by=total),
            price=4,
        ),
        "flag": game(
            "A race",
            [
                piece("die", "Die", [1, 2, 3]),
                piece("track", "Track", most=7, jumps=[Jump(2, 5), Jump(6, 1)]),
            ],
            rule(
                "turns",
                rules=[
                    rule("luck", "die"),
                    rule("move", "track", die),
                    given(when(Term(of="track"), "=", 7), WIN),
                ],
            ),
            players=2,
            price=2,
            prize=4,
        ),
        "martin": game(
            "A small goods circle",
            [
                piece("die", "Die", [1, 2]),
                piece("track", "Circle", most=5, is_a_circle=True, marks=goods),
            ],
            rule(
                "until",
                conditions=[when(good, "=", "Guff")],
                rules=[
                    rule("luck", "die"),
                    rule("move", "circle", die),
                    given(when(good, "=", "berry"), rule("pay", by=1)),
                ],
            ),
            price=2,
        ),
    }
