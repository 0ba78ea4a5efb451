"""A game as data: its pieces, its rules and its prizes. Nothing in it is ever run as code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

PieceKind = Literal["die", "coin", "spinner", "bag", "deck", "counter", "track"]
RuleKind = Literal[
    "luck", "choose", "show", "refill", "add", "take", "set", "move",
    "if", "until", "repeat", "each", "turns", "pay", "win", "most", "end",
]  # fmt: skip
Reading = Literal[
    "", "highest", "lowest", "gap", "product", "alike", "kinds", "count",
    "first", "second", "third", "label",
]  # fmt: skip
Comparison = Literal["=", "≠", "<", ">", "≤", "≥", "even", "odd", "multiple"]
# "this" is whoever has the turn, which outside a round of turns is the first player.
Who = Literal["this", "next", "1", "2", "3", "4", "stall", "all", "none"]
Value = int | str

LUCKY: tuple[PieceKind, ...] = "die", "coin", "spinner", "bag", "deck"
LOOPS: tuple[RuleKind, ...] = "until", "repeat", "each", "turns"
ENDINGS: tuple[RuleKind, ...] = "win", "most", "end"
IN_ORDER: tuple[Reading, ...] = "first", "second", "third"
OF_WORDS: tuple[Reading, ...] = "alike", "kinds", "count"  # which need no numbers
MOST_REPEATS = 100


def value_of(label: str) -> Value:
    """
    >>> value_of("-3"), value_of("3 stars")
    (-3, '3 stars')
    """
    return int(label) if re.fullmatch(r"-?[0-9]{1,4}", label) else label


@dataclass(frozen=True)
class Side:
    """A face, a sector or a kind of card, with its copies or its size."""

    label: str
    copies: int = 1


@dataclass(frozen=True)
class Jump:
    start: int
    end: int


@dataclass(frozen=True)
class Mark:
    square: int
    label: str


@dataclass(frozen=True)
class Piece:
    id: str
    kind: PieceKind
    name: str
    sides: list[Side] = field(default_factory=list)
    puts_back: bool = False  # a bag or a deck does, straight after each draw
    start: int = 0
    most: int = 100  # a track's last square. A counter stops at this, and at its negative.
    for_each: bool = False  # whether every player has such a counter
    is_a_circle: bool = False
    jumps: list[Jump] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)

    @property
    def weights(self) -> dict[Value, int]:
        found: dict[Value, int] = {}
        for side in self.sides:
            found[value_of(side.label)] = found.get(value_of(side.label), 0) + side.copies
        return found

    @property
    def runs_down(self) -> bool:
        return self.kind in ("bag", "deck") and not self.puts_back


@dataclass(frozen=True)
class Term:
    """A number or a word in ``text``, or else a reading ``of`` a result, a counter or a track."""

    text: str = ""
    of: str = ""
    reading: Reading = ""  # by default a result's value or total, a counter's value, or a square
    who: Who = "this"
    what: list["Term"] = field(default_factory=list)  # the one thing that "count" counts
    sign: Literal["+", "−", "×"] = "+"  # which joins it to the term before


@dataclass(frozen=True)
class Condition:
    left: list[Term]
    comparison: Comparison
    right: list[Term]


@dataclass(frozen=True)
class Rule:
    """Each kind uses a few of the fields. ``sentences`` shows which."""

    id: str
    kind: RuleKind
    piece: str = ""
    times: int = 1
    seen_by: Who = "all"
    called: str = ""
    but_not: list[Term] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    who: Who = "this"
    to: Who = "this"
    amount: list[Term] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    needs_all: bool = True
    rules: list["Rule"] = field(default_factory=list)
    otherwise: list["Rule"] = field(default_factory=list)

    @property
    def result(self) -> str:
        """The id under which terms find what it gave: its own if it has a name, or its piece's."""
        if self.kind == "choose" or (self.kind == "luck" and self.called):
            return self.id
        return self.piece if self.kind == "luck" else ""

    @property
    def amounts(self) -> list[list[Term]]:
        sides = (side for each in self.conditions for side in sides_of(each))
        return [*filter(None, [self.amount]), *sides, *([term] for term in self.but_not)]

    @property
    def terms(self) -> list[Term]:
        return [each for amount in self.amounts for term in amount for each in (term, *term.what)]


def sides_of(condition: Condition) -> list[list[Term]]:
    is_alone = condition.comparison in ("even", "odd")
    return [condition.left] if is_alone else [condition.left, condition.right]


def every_rule(rules: Sequence[Rule]) -> Iterator[Rule]:
    """Yield them in the order in which they are read."""
    for rule in rules:
        yield rule
        yield from every_rule([*rule.rules, *rule.otherwise])


@dataclass(frozen=True)
class Design:
    """Each player pays the stall ``price`` to play, and a winner gets ``prize`` from it."""

    name: str = "My game"
    players: int = 1
    price: int = 0
    prize: int = 0
    pieces: list[Piece] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)

    def piece(self, key: str) -> Piece | None:
        return next((each for each in self.pieces if each.id == key), None)

    def is_each_ones(self, piece: Piece | None) -> bool:
        """Say whether there are several of a counter, or several pawns on a track."""
        if not piece or self.players == 1:
            return False
        return piece.kind == "track" or (piece.kind == "counter" and piece.for_each)

    def has(self, *kinds: RuleKind) -> bool:
        return any(rule.kind in kinds for rule in every_rule(self.rules))

    @property
    def has_tokens(self) -> bool:
        return bool(self.price or self.has("pay") or (self.prize and self.has("win", "most")))

    @property
    def has_secrets(self) -> bool:
        givers = (rule for rule in every_rule(self.rules) if rule.result)
        return any(rule.seen_by != "all" for rule in givers)

    @property
    def is_a_duel(self) -> bool:
        """Whether tokens pass only between two players, so that one's gain is the other's loss."""
        pays = (rule for rule in every_rule(self.rules) if rule.kind == "pay")
        has_stall = self.price or self.prize or any("stall" in (r.who, r.to) for r in pays)
        return self.players == 2 and not has_stall

    @property
    def goal(self) -> str:
        return "most" if self.has_tokens else "result" if self.players == 2 else "win"


@dataclass(frozen=True)
class Result:
    """What one or more rules give, for terms to read."""

    name: str
    values: list[Value]
    count: int  # the most that come at once


def options_of(design: Design, rule: Rule) -> list[Value]:
    piece = design.piece(rule.piece)
    return list(piece.weights if piece else dict.fromkeys(map(value_of, rule.options)))


def results_of(design: Design) -> dict[str, Result]:
    found: dict[str, Result] = {}
    for rule in (each for each in every_rule(design.rules) if each.result):
        piece, before = design.piece(rule.piece), found.get(rule.result)
        if rule.kind == "choose":
            found[rule.id] = Result(rule.called or "the choice", options_of(design, rule), 1)
        elif piece:
            count = max(rule.times, before.count if before else 0)
            found[rule.result] = Result(rule.called or piece.name, list(piece.weights), count)
    return found


def is_read_in_order(design: Design, result: str) -> bool:
    terms = (term for rule in every_rule(design.rules) for term in rule.terms)
    return any(term.of == result and term.reading in IN_ORDER for term in terms)
