"""Whole lamb games, hundreds at a time, in NumPy.

All games of a batch go through each round together, so the Pilgrim is on the same board in each.
Games run along the last axis of every array, and ``games`` is always an array of their numbers.
Moves 0 to 3 play a card to a board, and moves 4 to 7 retire with one.
"""

from collections.abc import Callable, Sequence

import numpy as np

from tableodds.lambs.play.rules import Rules
from tableodds.lambs.rule_files.rule_file import BOARDS
from tableodds.lambs.simulating.batch_scoring import (
    NOBODY,
    Array,
    Kinds,
    Whole,
    after_effects,
    after_event,
    event_results,
)

Chooser = Callable[["Batch", Array], Array]  # a mask of the equally good moves in each game


def _shuffled(pile: Array, size: int, rng: np.random.Generator) -> Array:
    return pile[rng.random((size, len(pile))).argsort(axis=1).T]


class Batch:
    """So many games from fresh deals."""

    def __init__(self, rules: Rules, size: int, rng: np.random.Generator) -> None:
        self.rules, self.kinds, self.rng, self.size = rules, Kinds(rules), rng, size
        players, gap = rules.players, self.kinds.gap

        def table(*shape: int, value: int = 0) -> Array:
            return np.full((*shape, size), value, Whole)

        copies = [card.copies for card in rules.cards]
        self.deck = _shuffled(np.arange(gap, dtype=Whole).repeat(copies), size, rng)
        self.chips = _shuffled(np.array(rules.chips, Whole), size, rng)
        self.drawn, self.chips_used = table(), table()
        self.hands = table(rules.hand + 1, players, value=gap)  # an empty hand shows a gap
        self.played = table(players, value=rules.hand)  # from each hand, since it was renewed
        self.boards, self.filled = table(rules.places, BOARDS, value=gap), table(BOARDS)
        self.pawns, self.progress = table(BOARDS, value=NOBODY), table(BOARDS)
        # The lines lie in one row, in the order of gaining, which tells whose cards are oldest.
        room = len(self.deck) + rules.places
        self.gained, self.owner = table(room, value=gap), table(room, value=NOBODY)
        self.gains, self.held, self.sizes = table(), table(gap + 1, players), table(players)
        cleric = np.array([rules.cleric_traits[event.name] for event in rules.events], Whole)
        self.totals = table(BOARDS, players) + cleric[:, None, None]
        self.scores, self.start, self.player = table(players), table(), table()
        self.retired, self.first_out, self.turns = table(), table(), table()
        self.over = np.zeros(size, np.bool_)
        self.moves: list[tuple[Array, Array]] = []  # the games that moved, and their moves
        self.arrivals: list[tuple[Array, int]] = []  # the games in which a board's event came

    def play(self, seats: Sequence[Chooser], max_turns: int) -> None:
        games, pilgrim = np.arange(self.size), 0
        while len(games):
            self._renew(games)
            # His step comes at the round's end, but it is certain, and so players count on it.
            pilgrim = (pilgrim + 1) % BOARDS
            self.progress[pilgrim, games] += self.rules.pilgrim_steps
            playing = games
            while len(playing := playing[self.turns[playing] < max_turns]):
                playing = self._turn(playing, self._choose(seats, playing))
            games = games[self.retired[games] == self.rules.players]
            for board in range(BOARDS):
                self._arrive(games, board)
            games = self._next_round(games)

    def seats_from_player(self, games: Array) -> Array:
        """Return the seat to move, and then the others, going to the left."""
        offsets = np.arange(self.rules.players)[:, None]
        seats: Array = (self.player[games] + offsets) % self.rules.players
        return seats

    def next_card(self, games: Array) -> Array:
        seat = self.player[games]
        cards: Array = self.hands[self.played[seat, games], seat, games]
        return cards

    def legal(self, games: Array) -> Array:
        free = self.pawns.take(games, axis=1) == NOBODY
        room = self.filled.take(games, axis=1) < self.rules.places
        return np.concatenate([free & room & (self.next_card(games) != self.kinds.gap), free])

    def _choose(self, seats: Sequence[Chooser], games: Array) -> Array:
        good = np.zeros((2 * BOARDS, len(games)), np.bool_)
        for chooser in dict.fromkeys(seats):
            theirs = np.array([seat is chooser for seat in seats])[self.player[games]]
            if theirs.any():
                good[:, theirs] = chooser(self, games[theirs])
        running = good.cumsum(axis=0)
        moves: Array = (running <= self.rng.random(len(games)) * running[-1]).sum(axis=0)
        return moves

    def _turn(self, games: Array, moves: Array) -> Array:
        """Make a move in each game, and return those whose round goes on."""
        self.moves.append((games, moves))
        self.turns[games] += 1
        plays = moves < BOARDS
        self._play(games[plays], moves[plays])
        self._retire(games[~plays], moves[~plays] - BOARDS)
        games = games[self.retired[games] < self.rules.players]
        seats = (self.seats_from_player(games) + 1) % self.rules.players
        out = (seats == self.pawns.take(games, axis=1)[:, None]).any(axis=0)
        self.player[games] = seats[out.argmin(axis=0), np.arange(len(games))]
        return games

    def _play(self, games: Array, board: Array) -> None:
        self.boards[self.filled[board, games], board, games] = self.next_card(games)
        self.filled[board, games] += 1
        self.played[self.player[games], games] += 1

    def _retire(self, games: Array, board: Array) -> None:
        seats, cards = self.seats_from_player(games), self.boards[:, board, games]
        seat, kinds = seats[0], self.kinds
        self.scores[seats, games] = after_effects(
            self.rules, kinds, cards, self.held[cards, seat, games], self.scores[seats, games]
        )
        self.progress[:, games] += kinds.steps.take(cards, axis=1).sum(axis=1)
        ends = self.gains[games] + np.arange(len(cards))[:, None]
        self.gained[ends, games], self.owner[ends, games] = cards, seat
        self.gains[games] += self.filled[board, games]
        for card in cards:
            self._count(games, seat, card, 1)
        self.boards[:, board, games], self.filled[board, games] = kinds.gap, 0
        self.pawns[board, games] = seat
        self.first_out[games] = np.where(self.retired[games], self.first_out[games], seat)
        self.retired[games] += 1

    def _count(self, games: Array, seat: Array | int, card: Array, change: int) -> None:
        """Keep a line's sums up to date as a card joins it or leaves it."""
        self.held[card, seat, games] += change
        self.sizes[seat, games] += change * (card != self.kinds.gap)
        self.totals[:, seat, games] += change * self.kinds.traits.take(card, axis=1)

    def _arrive(self, games: Array, board: int) -> None:
        rules, event = self.rules, self.rules.events[board]
        due = self.progress[board, games] >= event.steps
        games = games[due & (self.chips_used[games] < len(rules.chips))]
        holder = self.pawns[board, games] == np.arange(rules.players)[:, None]
        totals = self.totals[board][:, games] + event.edge * holder
        results = event_results(event, totals, self.sizes[:, games])
        stakes = self.chips[self.chips_used[games], games]
        self.scores[:, games] = after_event(
            rules, event, stakes, results, self.scores[:, games], self.start[games]
        )
        for seat in range(rules.players):
            self._discard(games[results[seat] < 0], seat, event.cards_lost)
        self.progress[board, games] = 0
        self.chips_used[games] += 1
        self.arrivals.append((games, board))

    def _discard(self, games: Array, seat: int, cards: int) -> None:
        for _ in range(cards):
            at_risk = (self.owner[:, games] == seat) & self.kinds.at_risk[self.gained[:, games]]
            any_left = at_risk.any(axis=0)
            games, oldest = games[any_left], at_risk.argmax(axis=0)[any_left]
            self.owner[oldest, games] = NOBODY
            self._count(games, seat, self.gained[oldest, games], -1)

    def _next_round(self, games: Array) -> Array:
        """End the games that cannot go on, and return the others."""
        rules = self.rules
        needed = self.drawn[games] + self.played[:, games].sum(axis=0)
        self.over[games] = (needed > len(self.deck)) | (self.chips_used[games] == len(rules.chips))
        games = games[~self.over[games]]
        start = {
            "left": (self.start + 1) % rules.players,
            "first out": self.first_out,
            "last out": self.player,
        }[rules.next_start][games]
        self.start[games], self.player[games] = start, start
        self.pawns[:, games], self.retired[games] = NOBODY, 0
        return games

    def _renew(self, games: Array) -> None:
        hand = self.rules.hand
        for seat in self.seats_from_player(games):
            short = self.played[seat, games]
            source = np.arange(hand)[:, None] + short  # past the hand's end is the deck's top
            kept = self.hands[np.minimum(source, hand), seat, games]
            fresh = self.deck[self.drawn[games] + np.maximum(source - hand, -1), games]
            self.hands[:hand, seat, games] = np.where(source < hand, kept, fresh)
            self.drawn[games] += short
            self.played[seat, games] = 0
