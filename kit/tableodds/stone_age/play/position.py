"""The rules of play of the Stone Age card game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from math import gcd
from typing import NamedTuple

from tableodds.games.game import Deal, replaced
from tableodds.stone_age.play.rules import HUT_SIZE, HUTS, Hut, Rules, wanted_by
from tableodds.stone_age.play.view import Turn, View


class Position(NamedTuple):
    """The table. ``known`` and ``known_stack`` repeat the cards, with ``None`` for unseen ones."""

    rules: Rules
    circle: tuple[str, ...]
    stack: tuple[str, ...]
    hut_deck: tuple[Hut, ...]
    known: tuple[str | None, ...]
    known_stack: tuple[str | None, ...]
    huts: tuple[Hut, ...]
    hands: tuple[tuple[str, ...], ...]
    built: tuple[tuple[Hut, ...], ...]
    log: tuple[Turn, ...] = ()
    martin: int = 0
    winners: tuple[int, ...] = ()
    stuck: bool = False

    @property
    def turns(self) -> int:
        return len(self.log)

    @property
    def player(self) -> int:
        return len(self.log) % self.rules.players

    def moves(self) -> tuple[int, ...]:
        return () if self.winners or self.stuck else self.rules.steps

    def view(self, seat: int | None) -> View:
        return View(
            rules=self.rules,
            seat=self.player if seat is None else seat,
            player=self.player,
            martin=self.martin,
            circle=self.known,
            stack=(self.stack[0], *self.known_stack[1:]),
            huts=self.huts,
            hands=self.hands,
            built=self.built,
            log=self.log,
            moves=self.moves(),
        )

    def after(self, move: int) -> Position:
        player, place = self.player, (self.martin + move) % len(self.circle)
        card = self.circle[place]
        if card not in wanted_by(self.huts[player], self.hands[player]):
            log = (*self.log, Turn(player, move, place, card))
            return self._replace(martin=place, known=replaced(self.known, place, card), log=log)
        refill, hand = self.stack[0], (*self.hands[player], card)
        spent = hand if len(hand) == HUT_SIZE else ()
        taken = self._replace(
            martin=place,
            circle=replaced(self.circle, place, refill),
            known=replaced(self.known, place, refill),
            stack=self.stack[1:] + spent,
            known_stack=self.known_stack[1:] + spent,
            hands=replaced(self.hands, player, () if spent else hand),
            log=(*self.log, Turn(player, move, place, card, refill, spent)),
        )
        return (taken._build(player) if spent else taken)._checked_for_stuck()

    def _build(self, player: int) -> Position:
        built = replaced(self.built, player, (*self.built[player], self.huts[player]))
        if len(built[player]) == self.rules.huts_to_win:
            return self._replace(built=built, winners=(player,))
        huts = replaced(self.huts, player, self.hut_deck[0])
        return self._replace(built=built, huts=huts, hut_deck=self.hut_deck[1:])

    def _checked_for_stuck(self) -> Position:
        for seat, (hut, hand) in enumerate(zip(self.huts, self.hands, strict=True)):
            reachable = (self.circle[place] for place in places_of(self.rules, seat))
            if self.winners or not wanted_by(hut, hand).isdisjoint(reachable):
                return self
        return self._replace(stuck=True)


def places_of(rules: Rules, seat: int) -> Iterable[int]:
    """Return the places that a seat can ever turn over: all, unless every step is a single one."""
    stride = gcd(rules.players, rules.circle) if rules.max_step == 1 else 1
    return range((seat + 1) % stride, rules.circle, stride)


def undrawn_huts(view: View) -> tuple[Hut, ...]:
    """Return the huts of the face-down deck, in no telling order."""
    drawn = Counter([*view.huts, *(hut for built in view.built for hut in built)])
    return tuple((Counter(HUTS) - drawn).elements())


def set_up(rules: Rules, deal: Deal) -> Position:
    goods, huts = deal["goods"], tuple(tuple(name.split()) for name in deal["huts"])
    position = Position(
        rules=rules,
        circle=goods[: rules.circle],
        stack=goods[rules.circle :],
        hut_deck=huts[rules.players :],
        known=(None,) * rules.circle,
        known_stack=(None,) * (len(goods) - rules.circle),
        huts=huts[: rules.players],
        hands=((),) * rules.players,
        built=((),) * rules.players,
    )
    return position._checked_for_stuck()
