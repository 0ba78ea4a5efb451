"""Each rule that holds no others, in Python, and the constants and helpers that they use."""

from collections.abc import Iterator

from tableodds.designs.design import (
    LOOPS,
    LUCKY,
    Design,
    Piece,
    Rule,
    every_rule,
    options_of,
    value_of,
)
from tableodds.designs.python_words import Words, literal
from tableodds.designs.running import is_thrown_at_once

HELPERS = {
    "worth": '''def worth(face):
    """In a sum, a word counts as nothing."""
    return face if type(face) is int else 0''',
    "alike": """def alike(faces):
    return max(map(faces.count, faces), default=0)""",
    "within": """def within(number, top):
    return max(-top, min(number, top))""",
    "many": '''def many(sizes, count):
    """Return the chances of so many throws, whatever their order."""
    faces, places = list(sizes), Deck(dict(enumerate(sizes.values()))).draw()
    return places.pool(count).map(lambda throws: tuple(faces[n] for n in throws))''',
    "handful": '''def handful(sizes, count):
    """Return the chances of so many cards, with none put back, whatever their order."""
    hands = Deck(sizes).hands(count)
    return hands.map(lambda hand: tuple(kind for kind in hand for _ in range(hand[kind])))''',
    "leaving_out": '''def leaving_out(sizes, unwanted):
    """If that would leave nothing, nothing is left out."""
    there = {face: size for face, size in sizes.items() if size}
    return {face: size for face, size in there.items() if face not in unwanted} or there''',
    "take": '''def take(table, left, full, count, but_not=(), seen_by=None):
    """Return what is drawn, and what is then left. An empty bag is filled again."""
    drawn = []
    for _ in range(count):
        left = left if left.size else Deck(full)
        drawn.append(table.draw(leaving_out(left, but_not), seen_by))
        left = left.without(drawn[-1:])
    return tuple(drawn), left''',
}


def _mapping(pairs: dict[int, int] | dict[int, int | str] | dict[int | str, int]) -> str:
    return "{" + ", ".join(f"{literal(a)}: {literal(b)}" for a, b in pairs.items()) + "}"


def _is_a_plain_die(piece: Piece) -> bool:
    return piece.kind == "die" and piece.weights == dict.fromkeys(range(1, len(piece.sides) + 1), 1)


def constants(words: Words) -> Iterator[str]:
    for piece in words.design.pieces:
        name = words.constants[piece.id]
        if piece.kind in LUCKY:
            yield f"{name} = {_mapping(piece.weights)}"
        elif piece.kind == "track":
            labels = {mark.square: value_of(mark.label) for mark in piece.marks}
            yield f"{words.jumps[piece.id]} = {_mapping({j.start: j.end for j in piece.jumps})}"
            yield f"{words.labels[piece.id]} = {_mapping(labels)}"


def is_dealt_once(design: Design, bag: Piece) -> bool:
    """Whether one rule takes from it, once, so that what is left does not matter."""
    rules = list(every_rule(design.rules))
    uses = [rule for rule in rules if rule.piece == bag.id and rule.kind in ("luck", "refill")]
    repeated = [each for rule in rules if rule.kind in LOOPS for each in every_rule(rule.rules)]
    if len(uses) != 1 or uses[0] in repeated or uses[0].kind != "luck":
        return False
    return not uses[0].but_not and uses[0].times <= sum(bag.weights.values())


class RuleWriter:
    def __init__(self, words: Words) -> None:
        self._words, self._design = words, words.design
        self.worked_out: list[str] = []  # constants that the helpers make
        design = words.design
        self.hides = design.has_secrets and design.has("choose")
        # Where a secret may decide which piece is thrown, those who see the throw learn from it.
        is_nested = any(each.result for rule in design.rules for each in [*every_rule([rule])][1:])
        self._names_pieces = self.hides and is_nested

    def lines(self, rule: Rule) -> list[str]:
        words, piece = self._words, self._design.piece(rule.piece)
        if rule.kind == "choose":
            return [self._choice(rule)]
        if rule.kind == "show":
            return ["table.reveal()"] if self.hides else []
        if rule.kind == "pay":
            paid = words.number(rule.amount), f"-{words.number(rule.amount, as_a_factor=True)}"
            sides = zip((rule.to, rule.who), paid, strict=True)
            return [
                line
                for who, tokens in sides
                if who != "stall"
                for line in self.score(tokens, words.seat(who))
            ]
        if rule.kind in ("win", "most", "end"):
            return self.ending(rule)
        assert piece
        if rule.kind == "luck":
            return self._throw(rule, piece)
        if rule.kind == "refill":
            full = f"Deck({words.constants[piece.id]})"
            return [f"{words.bags[piece.id]} = {full}"] if piece.runs_down else []
        return self._move(rule, piece) if rule.kind == "move" else [self._count(rule, piece)]

    def score(self, tokens: str, seat: str) -> list[str]:
        if seat == "0":
            return [f"table.score({tokens})"]
        if not self._design.is_a_duel:
            return [f"table.score({tokens}, seat={seat})"]
        return [] if seat == "1" else [f"table.score({tokens} if {seat} == 0 else 0)"]

    def ending(self, rule: Rule) -> list[str]:
        design, words = self._design, self._words
        lines, seat = list[str](), words.seat(rule.who)
        if rule.kind == "end":
            return ["return table.end()"]
        if rule.kind == "most" and design.players > 1:
            name, seat = words.names[rule.piece], "leader"
            lines += [f"if {name}.count(max({name})) > 1:", "    return table.end()"]
            lines += [f"leader = {name}.index(max({name}))"]
        lines += self.score(str(design.prize), seat) if design.prize else []
        return [*lines, f"return table.end({seat})"]

    def _seen_by(self, rule: Rule, keyword: str = "seen_by") -> str:
        if not self.hides or rule.seen_by == "all":
            return ""
        return f", {keyword}={'()' if rule.seen_by == 'none' else self._words.seat(rule.seen_by)}"

    def _unwanted(self, rule: Rule) -> str:
        return f"[{', '.join(map(self._words.term, rule.but_not))}]"

    def _choice(self, rule: Rule) -> str:
        words = self._words
        options = f"[{', '.join(map(literal, options_of(self._design, rule)))}]"
        if rule.but_not:
            sizes = f"dict.fromkeys({options}, 1)"
            options = f"list({words.using('leaving_out')}({sizes}, {self._unwanted(rule)}))"
        seat = f", seat={words.seat(rule.who)}" if self._design.players > 1 else ""
        call = f"table.choose({options}{seat}{self._seen_by(rule)})"
        return f"{words.names[rule.id]} = {f'({call},)' if words.is_a_tuple(rule.id) else call}"

    def _throw(self, rule: Rule, piece: Piece) -> list[str]:
        words, seen_by = self._words, self._seen_by(rule)
        name, sizes = words.names[rule.result], words.constants[piece.id]
        is_a_tuple, at_once = words.is_a_tuple(rule.result), is_thrown_at_once(self._design, rule)
        is_named = self._names_pieces and rule.seen_by != "none"
        lines = [f"table.show({literal(piece.name)}{self._seen_by(rule, 'to')})"] * is_named
        if piece.runs_down and not is_dealt_once(self._design, piece):
            left, but_not = words.bags[piece.id], f", {self._unwanted(rule)}" * bool(rule.but_not)
            words.using("leaving_out")
            call = f"{words.using('take')}(table, {left}, {sizes}, {rule.times}{but_not}{seen_by})"
            return [*lines, f"{name if is_a_tuple else f'({name},)'}, {left} = {call}"]
        if rule.but_not:
            sizes = f"{words.using('leaving_out')}({sizes}, {self._unwanted(rule)})"
        call = f"table.draw({sizes}{seen_by})"
        if _is_a_plain_die(piece) and not rule.but_not:
            call = f"table.roll({len(piece.sides)}{seen_by})"
        if at_once:
            call = f"table.draw({self._all_at_once(rule, piece, sizes)}{seen_by})"
        elif piece.runs_down and is_a_tuple:
            call = f"table.deal(Deck({sizes}), {rule.times}{seen_by})"
        elif rule.times > 1:
            call = f"tuple({call} for _ in range({rule.times}))"
        elif is_a_tuple:
            call = f"({call},)"
        return [*lines, f"{name} = {call}"]

    def _all_at_once(self, rule: Rule, piece: Piece, sizes: str) -> str:
        if piece.runs_down:
            chances = f"{self._words.using('handful')}({sizes}, {rule.times})"
        else:
            chances = f"{self._words.using('many')}({sizes}, {rule.times})"
        if rule.but_not:
            return chances
        name = self._words.fresh(f"{piece.name} {rule.times} times", str.upper)
        self.worked_out.append(f"{name} = {chances}")
        return name

    def _move(self, rule: Rule, track: Piece) -> list[str]:
        words = self._words
        pawn, steps = words.owned(track.id, rule.who), words.number(rule.amount)
        if track.is_a_circle:
            lines = [f"{pawn} = ({pawn} + {steps} - 1) % {track.most} + 1"]
        else:
            lines = [f"{pawn} = max(0, min({pawn} + {steps}, {track.most}))"]
        jump = f"{pawn} = {words.jumps[track.id]}.get({pawn}, {pawn})"
        return [*lines, jump] if track.jumps else lines

    def _count(self, rule: Rule, counter: Piece) -> str:
        words = self._words
        name, amount = words.owned(counter.id, rule.who), words.number(rule.amount)
        if rule.kind == "set" and amount.isdigit():
            return f"{name} = {min(int(amount), counter.most)}"
        taken = words.number(rule.amount, as_a_factor=True)
        wanted = {"add": f"{name} + {amount}", "take": f"{name} - {taken}", "set": amount}
        return f"{name} = {words.using('within')}({wanted[rule.kind]}, {counter.most})"
