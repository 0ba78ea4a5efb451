"""A design as a model. A step is a choice, a throw or both, and all that follows from them."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Any, NamedTuple

from tableodds.designs.design import (
    LUCKY,
    MOST_REPEATS,
    Design,
    Piece,
    Rule,
    Value,
    is_read_in_order,
    options_of,
)
from tableodds.designs.program import Order, Program
from tableodds.designs.values import Memory, worth
from tableodds.errors import TooLargeError
from tableodds.model.playing.luck import Look, Thrown
from tableodds.probability.deck import Deck
from tableodds.probability.distribution import from_weights, weights_of
from tableodds.words import say

MOST_ORDERS = 300  # in a step, so that a loop with no luck in it cannot hang
MOST_IN_ORDER, MOST_WAYS = 250, 10_000  # for one rule's throws to fall


class State(NamedTuple):
    at: int  # an order
    seat: int
    memory: tuple[Any, ...]


def look_of(piece: Piece) -> Look:
    sides = tuple((side.label, side.copies) for side in piece.sides)
    assert piece.kind not in ("counter", "track")
    return Look("cards" if piece.kind == "deck" else piece.kind, piece.name, sides)


def is_thrown_at_once(design: Design, rule: Rule) -> bool:
    """Many dice fall in far fewer ways once their order is set aside."""
    ways = len(options_of(design, rule)) ** rule.times
    return (
        rule.times > 1 and bool(ways > MOST_IN_ORDER) and not is_read_in_order(design, rule.result)
    )


@lru_cache(maxsize=256)
def _ways(
    look: Look, left: tuple[tuple[Value, int], ...], count: int, puts_back: bool
) -> dict[Thrown, int]:
    if comb(len(left) + count - 1, count) > MOST_WAYS:
        raise TooLargeError(
            say("{name} can fall in too many ways. Throw it fewer times.", look.name)
        )
    sizes = {place: size for place, (_, size) in enumerate(left)}
    if puts_back:
        hands = from_weights(sizes).pool(count)
    else:
        hands = Deck(sizes).hands(count).map(lambda hand: tuple(Counter(hand).elements()))
    return {
        Thrown(look, tuple(left[place][0] for place in hand)): weight
        for hand, weight in weights_of(hands).items()
    }


class Runner:
    """``hides`` is whether secrets are kept. In a duel, ``scores_all`` may be left off.

    With ``pools``, many throws are one draw. That is quicker to list, and slower to play.
    """

    def __init__(
        self,
        design: Design,
        *,
        hides: bool,
        scores_all: bool,
        pools: bool = True,
        prize: Fraction | None = None,
    ) -> None:
        self.design, self.program = design, Program(design)
        self._layout, self.hides = self.program.layout, hides and design.has_secrets
        self._scorers = range(design.players if scores_all else 1) if design.has_tokens else ()
        self._prize = design.prize if prize is None else prize
        self._pieces = {piece.id: piece for piece in design.pieces}
        self._looks = {p.id: look_of(p) for p in design.pieces if p.kind in LUCKY}
        self._weights = {piece.id: piece.weights for piece in design.pieces}
        givers = [order.rule for order in self.program.orders if order.rule.result]
        self._left_out = {rule.id: [*map(self._layout.term, rule.but_not)] for rule in givers}
        self._at_once = {rule.id for rule in givers if pools and is_thrown_at_once(design, rule)}
        self._in_order = {rule.id for rule in givers if is_read_in_order(design, rule.result)}
        self.start = State(0, 0, tuple(self._layout.start))
        self.stopped: set[str] = set()  # the counters that have been held at their ends
        self.on_step: Callable[[], None] = lambda: None

    def step(self, state: State, table: Any) -> Any:
        self.on_step()
        (at, seat, kept), orders = state, self.program.orders
        memory, has_thrown, chooser = list(kept), False, None
        for _ in range(MOST_ORDERS):
            does, rule, *_ = order = orders[at]
            if does == "luck":
                if has_thrown or chooser not in (None, seat):
                    break
                has_thrown = True
                self._throw(rule, memory, seat, table)
            elif does == "choose":
                if has_thrown or chooser is not None:
                    break
                chooser = seat
                table.lay_out(State(at, seat, tuple(memory)))
                self._choose(rule, memory, seat, table)
            elif does in ("win", "most", "end"):
                return self._end(order, State(at, seat, tuple(memory)), table)
            elif does == "show" and self.hides:
                table.reveal()
                at += 1
                break
            elif order.target:
                at, seat = self._after_a_jump(order, at, seat, memory)
                continue
            else:
                self._change(order, memory, seat, table)
            at += 1
        for place in self.program.unneeded[at]:
            memory[place] = ()
        return State(at, seat, tuple(memory))

    def _after_a_jump(self, order: Order, at: int, seat: int, memory: Memory) -> tuple[int, int]:
        """Return the next order, and whose turn it is."""
        jumps = True
        if order.does == "unless":
            jumps = not order.read(memory, seat)
        elif order.does == "count down":
            place = self._layout.places[order.rule.id]
            jumps, memory[place] = memory[place] == 0, max(memory[place] - 1, 0)
        elif order.does in ("next of each", "pass the turn"):
            seat = (seat + 1) % self.design.players
            jumps = order.does == "pass the turn" or seat != 0
        return order.target if jumps else at + 1, seat

    def _viewers(self, rule: Rule, turn: int) -> Any:
        if not self.hides or rule.seen_by == "all":
            return None
        return () if rule.seen_by == "none" else self._layout.seat(rule.seen_by, turn)

    def _allowed(self, rule: Rule, left: dict[Value, int], *now: Any) -> dict[Value, int]:
        """If "but not" would leave nothing, it does not count."""
        left_out = [read(*now) for read in self._left_out[rule.id]]
        there = {value: size for value, size in left.items() if size}
        return {value: size for value, size in there.items() if value not in left_out} or there

    def _throw(self, rule: Rule, memory: Memory, turn: int, table: Any) -> None:
        full, bag = self._weights[rule.piece], self._layout.bags.get(rule.piece)
        left = full if bag is None else dict(zip(full, memory[bag], strict=True))
        look, viewers, faces = self._looks[rule.piece], self._viewers(rule, turn), list[Value]()
        while len(faces) < rule.times:
            left = left if any(left.values()) else dict(full)
            allowed = self._allowed(rule, left, memory, turn)
            count = rule.times - len(faces) if rule.id in self._at_once else 1
            count = count if bag is None else min(count, sum(allowed.values()))
            ways = _ways(look, tuple(allowed.items()), count, bag is None)
            for face in table.draw(ways, viewers).faces:
                faces.append(face)
                if bag is not None:
                    left[face] -= 1
        if bag is not None:
            memory[bag] = tuple(left.values())
        kept = faces if rule.id in self._in_order else sorted(faces, key=str)
        memory[self._layout.places[rule.result]] = tuple(kept)

    def _choose(self, rule: Rule, memory: Memory, turn: int, table: Any) -> None:
        offered = dict.fromkeys(options_of(self.design, rule), 1)
        options = tuple(self._allowed(rule, offered, memory, turn))
        chosen = table.choose(options, self._layout.seat(rule.who, turn), self._viewers(rule, turn))
        memory[self._layout.places[rule.id]] = (chosen,)

    def _score(self, table: Any, seat: int, tokens: int | Fraction) -> None:
        if seat in self._scorers:
            table.score(tokens, seat)

    def _change(self, order: Order, memory: Memory, turn: int, table: Any) -> None:
        does, rule, read, _ = order
        layout, amount = self._layout, worth(read(memory, turn))
        if does == "begin":
            for seat in self._scorers:
                table.score(-self.design.price, seat)
        elif does == "pay":
            for who, sign in (rule.who, -1), (rule.to, 1):
                if who != "stall":
                    self._score(table, layout.seat(who, turn), sign * amount)
        elif does == "count from":
            memory[layout.places[rule.id]] = min(max(amount, 0), MOST_REPEATS)
        elif does == "refill" and rule.piece in layout.bags:
            memory[layout.bags[rule.piece]] = layout.start[layout.bags[rule.piece]]
        elif does == "move":
            place = layout.place(rule.piece, rule.who)(turn)
            memory[place] = _landing(self._pieces[rule.piece], memory[place] + amount, table)
        elif does in ("add", "take", "set"):
            place, counter = layout.place(rule.piece, rule.who)(turn), self._pieces[rule.piece]
            wanted = {"add": memory[place] + amount, "take": memory[place] - amount, "set": amount}
            memory[place] = max(-counter.most, min(wanted[does], counter.most))
            if memory[place] != wanted[does]:
                self.stopped.add(counter.id)

    def _end(self, order: Order, state: State, table: Any) -> Any:
        winners = [self._layout.seat(order.rule.who, state.seat)] if order.does == "win" else []
        if order.does == "most":
            first = self._layout.places[order.rule.piece]
            standings = state.memory[first : first + self.design.players]
            if standings.count(max(standings)) == 1:
                winners = [standings.index(max(standings))]
        if self.hides:
            table.reveal()
        for seat in winners:
            self._score(table, seat, self._prize)
        table.lay_out(state)
        return table.end(*winners)


def _landing(track: Piece, square: int, table: Any) -> int:
    square = (square - 1) % track.most + 1 if track.is_a_circle else max(0, min(square, track.most))
    end = {jump.start: jump.end for jump in track.jumps}.get(square, square)
    if end != square:
        table.say(say("Square {square} leads to square {end}.", square, end))
    return end
