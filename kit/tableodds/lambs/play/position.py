"""The rules of play of the lamb game."""

from __future__ import annotations

from typing import NamedTuple

from tableodds.games.game import Deal, replaced
from tableodds.lambs.play.rules import Rules
from tableodds.lambs.play.scoring import arrive, effect_points
from tableodds.lambs.play.view import PLAY, RETIRE, Arrival, Cards, Turn, View


class Position(NamedTuple):
    rules: Rules
    deck: Cards
    chips: tuple[int, ...]
    hands: tuple[Cards, ...]
    lines: tuple[Cards, ...]
    scores: tuple[int, ...]
    boards: tuple[Cards, ...] = ((), (), (), ())
    pawns: tuple[int | None, ...] = (None, None, None, None)
    progress: tuple[int, ...] = (0, 0, 0, 0)
    retired: tuple[Turn, ...] = ()  # this round, in order
    discards: Cards = ()
    pilgrim: int = 0
    start: int = 0
    player: int = 0
    round: int = 1
    log: tuple[Turn, ...] = ()
    over: bool = False

    @property
    def turns(self) -> int:
        return len(self.log)

    @property
    def winners(self) -> tuple[int, ...]:
        top = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if self.over and score == top)

    def moves(self) -> tuple[str, ...]:
        if self.over:
            return ()
        boards = zip(self.rules.events, self.boards, self.pawns, strict=True)
        free = [(event.name, len(cards)) for event, cards, holder in boards if holder is None]
        room = self.rules.places if self.hands[self.player] else 0
        plays = [f"{PLAY} {name}" for name, cards in free if cards < room]
        return (*plays, *[f"{RETIRE} {name}" for name, _ in free])

    def view(self, seat: int | None) -> View:
        return View(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            player=self.player,
            start=self.start,
            round=self.round,
            boards=self.boards,
            pawns=self.pawns,
            progress=self.progress,
            pilgrim=self.pilgrim,
            lines=self.lines,
            discards=self.discards,
            scores=self.scores,
            bank=self.rules.points - sum(self.scores),
            deck_size=len(self.deck),
            chips_left=len(self.chips),
            log=self.log,
            moves=self.moves(),
        )

    def after(self, move: str) -> Position:
        action, event = move.split(" ", 1)
        moved = self._play(event) if action == PLAY else self._retire(event)
        for offset in range(1, self.rules.players + 1):
            seat = (self.player + offset) % self.rules.players
            if seat not in moved.pawns:
                return moved._replace(player=seat)
        return moved._move_events()._next_round()

    def _play(self, event: str) -> Position:
        board, hand = self.rules.board(event), self.hands[self.player]
        return self._replace(
            hands=replaced(self.hands, self.player, hand[1:]),
            boards=replaced(self.boards, board, self.boards[board] + hand[:1]),
            log=(*self.log, Turn(self.player, PLAY, event, hand[:1])),
        )

    def _retire(self, event: str) -> Position:
        seat, board = self.player, self.rules.board(event)
        gained, line = self.boards[board], self.lines[seat]
        points = effect_points(self.rules, seat, line, gained, self.scores)
        turn = Turn(seat, RETIRE, event, gained, points)
        return self._replace(
            boards=replaced(self.boards, board, ()),
            pawns=replaced(self.pawns, board, seat),
            lines=replaced(self.lines, seat, line + gained),
            scores=_added(self.scores, points),
            retired=(*self.retired, turn),
            log=(*self.log, turn),
        )

    def _move_events(self) -> Position:
        rules, steps = self.rules, list(self.progress)
        for card in (rules.card(name) for turn in self.retired for name in turn.cards):
            steps[rules.board(card.colour)] += card.steps
        pilgrim = (self.pilgrim + 1) % len(steps)
        steps[pilgrim] += rules.pilgrim_steps
        position, arrivals = self, []
        for board, event in enumerate(rules.events):
            if steps[board] >= event.steps and position.chips:
                table = position.lines, position.scores, self.pawns[board], self.start
                arrivals.append(arrive(rules, event, position.chips[0], *table))
                position, steps[board] = position._after_event(arrivals[-1]), 0
        last = self.log[-1]._replace(pilgrim=rules.events[pilgrim].name, arrivals=tuple(arrivals))
        return position._replace(progress=tuple(steps), pilgrim=pilgrim, log=(*self.log[:-1], last))

    def _after_event(self, arrival: Arrival) -> Position:
        lines = [list(line) for line in self.lines]
        for line, lost in zip(lines, arrival.lost, strict=True):
            for card in lost:
                line.remove(card)
        return self._replace(
            chips=self.chips[1:],
            scores=_added(self.scores, arrival.points),
            lines=tuple(map(tuple, lines)),
            discards=sum(arrival.lost, self.discards),
        )

    def _next_round(self) -> Position:
        rules = self.rules
        cleared = self._replace(pawns=(None,) * len(self.pawns), retired=())
        if not self.chips or sum(rules.hand - len(hand) for hand in self.hands) > len(self.deck):
            return cleared._replace(over=True)
        start = {
            "left": (self.start + 1) % rules.players,
            "first out": self.retired[0].player,
            "last out": self.retired[-1].player,
        }[rules.next_start]
        return cleared._replace(start=start, player=start, round=self.round + 1)._renewed()

    def _renewed(self) -> Position:
        hands, deck = list(self.hands), self.deck
        for offset in range(self.rules.players):
            seat = (self.start + offset) % self.rules.players
            short = self.rules.hand - len(hands[seat])
            hands[seat], deck = hands[seat] + deck[:short], deck[short:]
        return self._replace(hands=tuple(hands), deck=deck)


def set_up(rules: Rules, deal: Deal) -> Position:
    nothing = ((),) * rules.players
    chips = tuple(map(int, deal["chips"]))
    return Position(rules, deal["cards"], chips, nothing, nothing, (0,) * rules.players)._renewed()


def _added(scores: tuple[int, ...], changes: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(score + change for score, change in zip(scores, changes, strict=True))
