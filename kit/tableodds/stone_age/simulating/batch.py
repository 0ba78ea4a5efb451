"""Whole games of the Stone Age card game, thousands at a time, in NumPy.

All games of a batch move in step, so the same seat moves in each. A game's cards lie in one row
of ``cells``: the circle, and then the stack, whose top (``head``) and bottom (``tail``) both
travel to the right.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from tableodds.games.run import STUCK, UNFINISHED, Counts, Ending
from tableodds.stone_age.game import HUT_NAMES, Game
from tableodds.stone_age.play.bits import (
    ANY_KIND,
    BIT,
    DOG_BIT,
    KIND_OF,
    UNSEEN,
    Array,
    byte_of,
    mask_of,
)
from tableodds.stone_age.play.position import places_of, undrawn_huts
from tableodds.stone_age.play.rules import HUT_SIZE, HUTS, Rules, goods_cards, wanted_by
from tableodds.stone_age.play.view import View

Chooser = Callable[["Batch", int], Array]  # the step that a seat takes in each live game

PLAYING, ENDED_STUCK = -1, -2
NEVER_SHOWN = -(10**7)
TURNS_BETWEEN_SWEEPS = 3
TURNS_BETWEEN_STUCK_CHECKS = 48
# The unseen cards of a game are counted in one number, a byte for each kind.
ONE_UNSEEN = np.zeros(2 * UNSEEN, np.int64)
ONE_UNSEEN[[bit | UNSEEN for bit in BIT.values()]] = [1 << 8 * place for place in range(len(BIT))]


def _shuffled(cards: Sequence[int], games: int, rng: np.random.Generator) -> Array:
    """Return a row for each game. Sorting on random high bits is quicker than shuffling rows."""
    keys = rng.integers(0, 2**64, (games, len(cards)), np.uint64)
    keys &= np.uint64(2**64 - 256)
    keys |= np.array(cards, np.uint64)
    keys.sort(axis=1)
    return keys.astype(np.uint8)


class Batch:
    """Games from fresh deals, or from deals that agree with a view."""

    def __init__(
        self, rules: Rules, view: View | None, games: int, rng: np.random.Generator
    ) -> None:
        self.rules, self.rng = rules, rng
        self.turn = len(view.log) if view else 0
        self.width = rules.cards + HUT_SIZE * rules.players * rules.huts_to_win
        self._deal_goods(view, games)
        self._deal_huts(view, games)
        self.winner = np.full(games, PLAYING, np.int8)
        # Only a take can end a game, so this is also the length of one that has ended.
        last = max((n for n, t in enumerate(view.log, 1) if t.taken), default=0) if view else 0
        self.last_take = np.full(games, last, np.int32)
        self.live: Array = np.arange(games)
        self.row: Array = self.live * self.width
        self.martin: Array = np.full(games, view.martin if view else 0, np.uint8)
        self.unseen: Array | None = None
        self.shown_at: Array | None = None
        self.steps: list[Array] | None = None

    def _deal_goods(self, view: View | None, games: int) -> None:
        layout = [*view.circle, *view.stack] if view else [None] * self.rules.cards
        pool = Counter(view.unseen).elements() if view else goods_cards(self.rules)
        self.grid = np.zeros((games, self.width), np.uint8)
        self.grid[:, : len(layout)] = [byte_of(card) for card in layout]
        gaps = [place for place, card in enumerate(layout) if card is None]
        self.goods = _shuffled([BIT[card] | UNSEEN for card in pool], games, self.rng)
        self.grid[:, gaps if view else slice(len(gaps))] = self.goods
        self.grid[:, self.rules.circle] &= ANY_KIND
        self.cells = self.grid.reshape(-1)
        self.head = np.arange(games) * self.width + self.rules.circle
        self.tail = self.head + len(layout) - self.rules.circle

    def _deal_huts(self, view: View | None, games: int) -> None:
        players = self.rules.players
        pile = undrawn_huts(view) if view else HUTS
        self.huts = _shuffled([mask_of(hut) | DOG_BIT for hut in pile], games, self.rng)
        self.next_hut = np.arange(games) * len(pile) + (0 if view else players)
        self.wanted = np.empty((players, games), np.uint8)
        self.hand = np.zeros((players, games), np.uint32)  # a byte for each card, the newest lowest
        self.built = np.zeros((players, games), np.uint8)
        if view is None:
            self.wanted[:] = self.huts[:, :players].T
            return
        for seat, (hut, hand) in enumerate(zip(view.huts, view.hands, strict=True)):
            self.wanted[seat] = mask_of(wanted_by(hut, hand))
            self.hand[seat] = int.from_bytes(bytes(BIT[card] for card in hand), "big")
            self.built[seat] = len(view.built[seat])

    def track_unseen(self) -> None:
        self.unseen = ONE_UNSEEN.take(self.grid[:, : self.rules.cards]).sum(axis=1)

    def track_when_shown(self, view: View | None) -> None:
        when = np.full(self.width, NEVER_SHOWN, np.int32)
        if view:
            for number, turn in enumerate(view.log):
                when[turn.place] = number
            spent = [number for number, turn in enumerate(view.log) for _ in turn.spent]
            spent, end = spent[-len(view.stack) :], len(view.circle) + len(view.stack)
            when[end - len(spent) : end] = spent
        self.shown_at = np.tile(when, len(self.live))

    def place_after(self, steps: Array | int) -> Array:
        circle, ahead = self.rules.circle, self.martin + steps
        # Bytes wrap round below 0, so the smaller of the two is the one on the circle.
        place: Array = (
            np.minimum(ahead, ahead - circle) if self.rules.max_step <= circle else ahead % circle
        )
        return place

    def play(self, choosers: Sequence[Chooser], max_turns: int) -> None:
        while self.turn < max_turns and len(self.live):
            seat = self.turn % self.rules.players
            self._move(seat, choosers[seat](self, seat))
            self.turn += 1
            if self.turn % TURNS_BETWEEN_STUCK_CHECKS == 0:
                self._end_stuck_games()
            if self.turn % TURNS_BETWEEN_SWEEPS == 0:
                self._sweep()
        self._end_stuck_games()

    def _move(self, seat: int, steps: Array) -> None:
        if self.steps is not None:
            self.steps.append(np.zeros(len(self.winner), np.uint8))
            self.steps[-1][self.live] = steps
        self.martin = self.place_after(steps)
        at = self.row + self.martin
        cards = self.cells.take(at)
        if self.unseen is not None:
            self.unseen[self.live] -= ONE_UNSEEN.take(cards)
            self.cells[at] = cards & ANY_KIND
        if self.shown_at is not None:
            self.shown_at[at] = self.turn
        hits = np.flatnonzero(cards & self.wanted[seat].take(self.live) != 0)
        self._take(seat, self.live.take(hits), at.take(hits), cards.take(hits) & ANY_KIND)

    def _take(self, seat: int, games: Array, at: Array, cards: Array) -> None:
        head = self.head.take(games)
        self.cells[at] = self.cells.take(head)
        head += 1
        self.head[games] = head
        self.last_take[games] = self.turn + 1
        wanted, hands = self.wanted[seat], self.hand[seat].take(games) << 8 | cards
        wanted[games] = wanted.take(games) & (~cards | DOG_BIT)
        self.hand[seat][games] = hands
        full = np.flatnonzero(hands >= 1 << 8 * (HUT_SIZE - 1))
        self._build(seat, games.take(full), hands.take(full))
        if self.unseen is not None:
            top = self.cells.take(head)
            self.unseen[games] -= ONE_UNSEEN.take(top)
            self.cells[head] = top & ANY_KIND

    def _build(self, seat: int, games: Array, hands: Array) -> None:
        tail = self.tail.take(games)
        for age in reversed(range(HUT_SIZE)):
            self.cells[tail] = (hands >> 8 * age).astype(np.uint8)
            if self.shown_at is not None:
                self.shown_at[tail] = self.turn
            tail += 1
        self.tail[games] = tail
        self.hand[seat][games] = 0
        built, next_hut = self.built[seat].take(games) + 1, self.next_hut.take(games)
        self.built[seat][games] = built
        self.next_hut[games] = next_hut + 1
        if self.huts.size:  # a winner draws past the end of the deck, and never uses that hut
            self.wanted[seat][games] = self.huts.reshape(-1).take(next_hut, mode="clip")
        self._end(games[built == self.rules.huts_to_win], seat)

    def _end(self, games: Array, result: int) -> None:
        self.winner[games] = result
        for wanted in self.wanted:  # so the game stands still until the next sweep
            wanted[games] = 0

    def _end_stuck_games(self) -> None:
        games = self.live[self.winner.take(self.live) == PLAYING]
        circles, hope = self.grid[games, : self.rules.circle], np.zeros(len(games), np.uint8)
        for seat, wanted in enumerate(self.wanted):
            reachable = circles[:, list(places_of(self.rules, seat))]
            hope |= np.bitwise_or.reduce(reachable, axis=1) & wanted.take(games)
        self._end(games[hope == 0], ENDED_STUCK)

    def _sweep(self) -> None:
        kept = np.flatnonzero(self.winner.take(self.live) == PLAYING)
        if len(kept) < len(self.live):
            self.live, self.row, self.martin = (
                a.take(kept) for a in (self.live, self.row, self.martin)
            )

    def lengths(self) -> Array:
        return np.where(self.winner == PLAYING, self.turn, self.last_take)

    def counts(self) -> Counts:
        endings: list[Ending] = [STUCK, UNFINISHED, *range(self.rules.players)]
        cells = np.bincount(self.lengths() * len(endings) + (self.winner - ENDED_STUCK)).tolist()
        found = {divmod(cell, len(endings)): count for cell, count in enumerate(cells) if count}
        return Counts(Counter({(endings[end], turns): n for (turns, end), n in found.items()}))

    def games(self) -> Iterator[Game]:
        """Yield the recorded games from fresh deals, each played again by the plain engine."""
        hut_names = {mask_of(name.split()) | DOG_BIT: name for name in HUT_NAMES}
        steps = np.array(self.steps).T
        for goods, huts, moves, length in zip(
            self.goods, self.huts, steps, self.lengths(), strict=True
        ):
            deal = {
                "goods": [KIND_OF[card & ANY_KIND] for card in goods.tolist()],
                "huts": [hut_names[hut] for hut in huts.tolist()],
            }
            yield Game(self.rules, deal=deal, moves=moves[:length].tolist())
