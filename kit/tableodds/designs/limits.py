"""How large a design may be, and its file. docs/formats.md states these."""

import re
from collections.abc import Sequence, Sized

from tableodds.designs.design import Design, Piece, Rule, every_rule, value_of
from tableodds.errors import InputError, TooLargeError, brief, whole_number
from tableodds.files.formats import Format
from tableodds.files.text import FilePath, read_bytes
from tableodds.words import say

MOST_PLAYERS, MOST_PIECES, MOST_RULES, DEEPEST = 4, 12, 60, 5
MOST_SIDES, MOST_COPIES, MOST_TIMES, MOST_TERMS, MOST_JUMPS = 24, 1000, 10, 6, 20
MOST_TOKENS, MOST_COUNTED, LONGEST_TRACK = 1000, 9999, 100
LONGEST_NAME, LONGEST_LABEL = 30, 16

DESIGN_FILE = Format(
    kind=Design,
    label="tableodds design",
    called="a game from the studio",
    advice="Choose a file that the studio's Save made.",
    most_megabytes=1,
)


def _few(items: Sized, most: int, what: str) -> None:
    if len(items) > most:
        raise TooLargeError(
            say("There is room for {most} {what}, and no more. Take one away first.", most, what)
        )


def _words(text: str, most: int, what: str, least: int = 1) -> None:
    if not (least <= len(text.strip()) and len(text) <= most and text.isprintable()):
        raise InputError(
            say(
                "{what} needs {max} to {most} letters, not {text}.",
                what,
                max(least, 1),
                most,
                brief(text),
            )
        )


def _label(text: str, what: str) -> None:
    """Such a number would pass for a word, and so count as nothing."""
    _words(text, LONGEST_LABEL, what)
    if re.fullmatch(r"[-+−]?[\d.,/ ]*\d[\d.,/ ]*", text) and type(value_of(text)) is not int:
        raise InputError(
            say("{what} is a word, or a whole number up to 9999, not {text}.", what, brief(text))
        )


def _check_piece(piece: Piece) -> None:
    _words(piece.name, LONGEST_NAME, "A piece's name")
    _few(piece.sides, MOST_SIDES, say("kinds in {name}", piece.name))
    for side in piece.sides:
        _label(side.label, say("Each label of {name}", piece.name))
        whole_number(
            side.copies,
            say("The number of {label} in {name}", side.label, piece.name),
            1,
            MOST_COPIES,
        )
    is_a_track = piece.kind == "track"
    top = say("The {which} of {name}", "length" if is_a_track else "top", piece.name)
    whole_number(piece.most, top, 1 + is_a_track, LONGEST_TRACK if is_a_track else MOST_COUNTED)
    whole_number(piece.start, say("The start of {name}", piece.name), -piece.most, piece.most)
    _few(piece.jumps, MOST_JUMPS, "jumps")
    _few(piece.marks, MOST_JUMPS, "labels")
    ends = [square for jump in piece.jumps for square in (jump.start, jump.end)]
    for square in *ends, *(mark.square for mark in piece.marks):
        whole_number(
            square, say("A square of {name}", piece.name), int(piece.is_a_circle), piece.most
        )
    for mark in piece.marks:
        _label(mark.label, say("Each label of {name}", piece.name))


def _check_rules(rules: Sequence[Rule], depth: int) -> None:
    if rules and depth > DEEPEST:
        raise TooLargeError(
            say("Rules go inside one another up to {deepest} deep, and no deeper.", DEEPEST)
        )
    for rule in rules:
        whole_number(rule.times, "The number of times", 1, MOST_TIMES)
        _words(rule.called, LONGEST_NAME, "A name", least=0)
        _few(rule.options, MOST_SIDES, "things to choose from")
        for option in rule.options:
            _label(option, "Each thing to choose from")
        lists: list[Sized] = [rule.conditions, rule.but_not, *rule.amounts]
        for parts in lists:
            _few(parts, MOST_TERMS, "parts in one place")
        for term in rule.terms:
            _words(term.text, LONGEST_LABEL, "A word", least=0)
            if term.what[1:] or any(each.what for each in term.what):
                raise InputError("“The number of” counts one plain thing.")
        _check_rules([*rule.rules, *rule.otherwise], depth + 1)


def checked(design: Design) -> Design:
    """Refuse what is over a limit. A design that is only half made passes."""
    _words(design.name, LONGEST_NAME, "The game's name")
    whole_number(design.players, "The number of players", 1, MOST_PLAYERS)
    whole_number(design.price, "The price", 0, MOST_TOKENS)
    whole_number(design.prize, "The prize", 0, MOST_TOKENS)
    _few(design.pieces, MOST_PIECES, "pieces")
    for piece in design.pieces:
        _check_piece(piece)
        if sum(each.name == piece.name for each in design.pieces) > 1:
            raise InputError(
                say("Two pieces are called {name}. Give one another name.", piece.name)
            )
    _check_rules(design.rules, 1)
    _few(rules := list(every_rule(design.rules)), MOST_RULES, "rules")
    ids = [piece.id for piece in design.pieces] + [rule.id for rule in rules]
    if len(set(ids)) < len(ids) or not all(each.isalnum() and len(each) <= 12 for each in ids):
        raise InputError("Each piece and rule needs an id of its own, of up to 12 letters.")
    return design


def parsed(content: bytes, name: FilePath) -> Design:
    try:
        design = DESIGN_FILE.parse(content, name)
    except RecursionError:
        raise DESIGN_FILE.damaged(name, "Its rules lie too deep inside one another.") from None
    try:
        return checked(design)
    except InputError as error:
        raise DESIGN_FILE.damaged(name, str(error)) from None


def load_design(path: FilePath) -> Design:
    """Return the design that the studio's Save wrote."""
    return parsed(read_bytes(path, DESIGN_FILE.most_megabytes), path)
