"""Each rule as a sentence with blanks, for the studio to edit and for anybody to read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from tableodds.designs.blanks import Blank, Menus, Parts, filled, menu, more, removable, without
from tableodds.designs.design import Comparison, Design, Piece, Rule, Term, options_of, sides_of
from tableodds.designs.lacks import NEEDS, values_of
from tableodds.designs.limits import MOST_TERMS, MOST_TIMES
from tableodds.display.numbers import either, plural
from tableodds.words import capital, joined, say, small

OWN_LIST = "my own list"
_THROWS = {
    "die": "Roll {piece} {times} {but_not} {seen} {called}",
    "coin": "Toss {piece} {times} {but_not} {seen} {called}",
    "spinner": "Spin {piece} {times} {but_not} {seen} {called}",
    "bag": "Draw from {piece} {times} {but_not} {seen} {called}",
    "deck": "Draw from {piece} {times} {but_not} {seen} {called}",
}
_SENTENCES = {
    "luck": _THROWS["die"],
    "choose": "{who} chooses from {piece} {options} {but_not} {seen} {called}",
    "show": "Show the secrets",
    "refill": "Put everything back in {piece}",
    "add": "Add {amount} to {piece}",
    "take": "Take {amount} from {piece}",
    "set": "Set {piece} to {amount}",
    "move": "Move {who} along {piece} by {amount}",
    "if": "If {conditions}",
    "until": "Repeat these rules",
    "repeat": "Repeat {amount} times",
    "each": "For each player in turn",
    "turns": "Take turns until the game ends",
    "pay": "{who} pays {to} {amount} tokens",
    "win": "{who} wins",
    "most": "Whoever is highest on {piece} wins. A tie is no win",
    "end": "The game ends",
}
_COMPARED: dict[Comparison, str] = {
    "=": "is",
    "≠": "is not",
    ">": "is more than",
    "<": "is less than",
    "≥": "is at least",
    "≤": "is at most",
    "even": "is even",
    "odd": "is odd",
    "multiple": "is a multiple of",
}
_TIMES = [("once", 1), ("twice", 2), *((say("{n} times", n), n) for n in range(3, MOST_TIMES + 1))]


class Sentence:
    def __init__(self, design: Design, rule: Rule, in_turns: bool) -> None:
        self._design, self._rule, self._menus = design, rule, Menus(design, in_turns)
        self._piece = design.piece(rule.piece)

    def head(self) -> Parts:
        rule, menus, template = self._rule, self._menus, _SENTENCES[self._rule.kind]
        if rule.kind == "luck" and self._piece:
            template = _THROWS.get(self._piece.kind, template)
        elif rule.kind == "turns" and self._design.players == 1:
            template = "Repeat until the game ends"
        elif rule.kind == "pay" and rule.amount == [Term("1")]:
            template = "{who} pays {to} {amount} token"
        elif rule.kind == "pay" and any(term.of for term in rule.amount):
            template = "{who} pays {to} this many tokens: {amount}"
        times = menu(("times",), rule.times, _TIMES, "How many times")
        listed = Blank("text", ("options",), joined(", ", rule.options), "Things to choose from")
        return filled(
            template,
            piece=self._pieces(),
            times=[replace(times, is_said=rule.times > 1)],
            options=[] if self._piece else [listed],
            who=menus.who(("who",), rule.who, "Who", or_stall=rule.kind == "pay"),
            to=menus.who(("to",), rule.to, "Who is paid", or_stall=True),
            amount=menus.amount(("amount",), rule.amount) if rule.amount else [],
            conditions=self._conditions(),
            **(self._clauses() if rule.kind in ("luck", "choose") else {}),
        )

    def foot(self) -> Parts:
        """Return what follows the rules inside it."""
        is_until = self._rule.kind == "until"
        return filled("until {conditions}", conditions=self._conditions()) if is_until else []

    def _pieces(self) -> Parts:
        rule, kinds = self._rule, NEEDS.get(self._rule.kind, NEEDS["luck"])
        options = [(each.name, each.id) for each in self._design.pieces if each.kind in kinds]
        if rule.kind == "choose":
            blank = menu(
                ("piece",),
                self._piece.id if self._piece else "",
                [(OWN_LIST, ""), *options],
                "Which",
            )
            return [replace(blank, is_said=bool(self._piece))] if options else []
        blank = menu(("piece",), rule.piece, options, "Which piece")
        if rule.kind in ("add", "take", "set") and self._design.is_each_ones(self._piece):
            owner = self._menus.who(("who",), rule.who, "Whose")
            return filled("{piece} of {who}", piece=[blank], who=owner)
        return [blank]

    def _conditions(self) -> Parts:
        rule, menus, parts = self._rule, self._menus, Parts()
        for place, each in enumerate(rule.conditions):
            path = "conditions", place
            if place:
                word = menu(
                    ("needs_all",),
                    rule.needs_all,
                    [("and", True), ("or", False)],
                    say("Join {place}", place),
                )
                parts.append(removable(word, ("conditions",), without(rule.conditions, place)))
            compared = [(words, sign) for sign, words in _COMPARED.items()]
            parts += menus.amount((*path, "left"), each.left)
            parts.append(menu((*path, "comparison"), each.comparison, compared, "Compare"))
            if len(sides_of(each)) > 1:
                words = values_of(self._design, each.left) or ()
                parts += menus.amount((*path, "right"), each.right, words)
        if 0 < len(rule.conditions) < MOST_TERMS:
            parts.append(more("and / or", ("conditions",), [*rule.conditions, rule.conditions[-1]]))
        return parts

    def _clauses(self) -> dict[str, Parts]:
        return {"but_not": self._but_not(), "seen": self._seen(), "called": self._called()}

    def _but_not(self) -> Parts:
        rule, parts, values = self._rule, Parts(), options_of(self._design, self._rule)
        for place, term in enumerate(rule.but_not):
            rest = without(rule.but_not, place)
            parts.append("or" if place else "but not")
            parts += [
                removable(each, ("but_not",), rest)
                if isinstance(each, Blank) and each.options
                else each
                for each in self._menus.term(("but_not", place), term, values, is_plain=True)
            ]
        if values and len(rule.but_not) < MOST_TERMS:
            parts.append(more("but not…", ("but_not",), [*rule.but_not, Term(str(values[0]))]))
        return parts

    def _seen(self) -> Parts:
        rule, has_rivals = self._rule, self._design.players > 1
        if rule.seen_by == "all":
            can_hide = rule.kind == "luck" or has_rivals
            return [more("keep secret", ("seen_by",), "none")] if can_hide else []
        options: list[tuple[str, Any]] = [("in the open", "all"), ("in secret", "none")]
        if rule.kind == "luck" and has_rivals:
            options += [
                (say("for only {name} to see", name), who) for name, who in self._menus.people()
            ]
        return [menu(("seen_by",), self._menus.as_offered(rule.seen_by), options, "Who sees it")]

    def _called(self) -> Parts:
        if self._rule.called:
            box = Blank("text", ("called",), self._rule.called, "Its name")
            return filled("and call it {name}", name=[box])
        taken = {result.name for result in self._menus.results.values()}
        stem = self._piece.name[:20] if self._piece and self._rule.kind == "luck" else "choice"
        free = next(name for n in range(2, 99) if (name := f"{stem} {n}") not in taken)
        return [more("give it a name", ("called",), free)]


def plain(parts: Parts) -> str:
    said = (
        each if isinstance(each, str) else (each.shown_as or each.label) if each.is_said else ""
        for each in parts
    )
    return capital(joined(" ", filter(None, said)))


def rule_lines(design: Design) -> list[tuple[int, str]]:
    """Return each sentence, and how deep it lies."""

    def lines(rules: Sequence[Rule], depth: int, in_turns: bool) -> Iterator[tuple[int, str]]:
        for rule in rules:
            sentence, inside = (
                Sentence(design, rule, in_turns),
                in_turns or rule.kind in ("each", "turns"),
            )
            yield depth, plain(sentence.head()) + (":" if rule.rules or rule.otherwise else ".")
            yield from lines(rule.rules, depth + 1, inside)
            if rule.otherwise:
                yield depth, "Otherwise:"
                yield from lines(rule.otherwise, depth + 1, inside)
            if foot := sentence.foot():
                yield depth, say("… {rule}.", small(plain(foot)))

    return list(lines(design.rules, 0, False))


def piece_words(piece: Piece) -> str:
    """Return what a piece is, to follow its name."""
    weights, total = piece.weights, sum(piece.weights.values())
    if piece.kind == "counter":
        start = say("starts at {start}, and stops at {most}", piece.start, piece.most)
        return (
            say("a counter for each player, which {start}", start)
            if piece.for_each
            else say("a counter that {start}", start)
        )
    if piece.kind == "track":
        shape = (
            say("a circle of {most} squares", piece.most)
            if piece.is_a_circle
            else say("squares from 0 to {most}", piece.most)
        )
        jumps = [say("{start} leads to {end}", jump.start, jump.end) for jump in piece.jumps]
        return joined(
            "; ",
            [
                shape,
                *jumps,
                *(say("{label} on {square}", mark.label, mark.square) for mark in piece.marks),
            ],
        )
    if piece.kind == "spinner":
        return "a spinner with " + joined(
            ", ", (say("{name} ({share})", v, f"{n}/{total}") for v, n in weights.items())
        )
    if piece.kind in ("die", "coin"):
        faces = [
            s.label if s.copies == 1 else joined(" × ", (s.copies, s.label)) for s in piece.sides
        ]
        return say("a {kind} with {listed}", piece.kind, either(faces or ["nothing"], "and"))
    contents = joined(", ", (joined(" × ", (n, value)) for value, n in weights.items()))
    return say("a {kind} of {contents}; ", piece.kind, contents) + (
        "each goes back at once" if piece.puts_back else "none goes back"
    )


def terms_words(design: Design) -> str:
    price, prize = (joined(" ", (n, plural("token", n))) for n in (design.price, design.prize))
    cost = say("It costs {price} to play.", price) if design.price else "It is free to play."
    return (
        say("{cost} The winner gets {prize}.", cost, prize)
        if design.prize and design.has("win", "most")
        else cost
    )
