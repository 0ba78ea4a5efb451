"""The rules of play of the board game, with and without Martin.

A turn starts with a token, and may go on through further choices of the same player. Trading
goes one swap at a time and paying one good at a time, which keeps each list of moves short.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, TypeVar

from tableodds.games.game import Deal, replaced
from tableodds.stone_age.play.rules import DOG, GOODS, Hut
from tableodds.village.play.holdings import Holdings, card_in, needs, ways_to_pay, without
from tableodds.village.play.rules import DOGS, POST, SITE, STACKS, TOKENS, Rules, in_order
from tableodds.village.play.view import Entry, View

T = TypeVar("T")
Step = Literal["token", "ride", "trade", "build", "pay", "over"]
STAY, DONE = "stay", "done"
TURNS = tuple(f"turn {place}" for place in range(1, len(TOKENS) + 1))


@dataclass(frozen=True)
class Position:
    rules: Rules
    tokens: tuple[str, ...]
    swaps: tuple[str, ...]
    stacks: tuple[tuple[Hut, ...], ...]
    deck: tuple[str, ...]
    unseen_cards: int  # at the top of the deck; the spent ones under them are known
    supply: tuple[str, ...]
    figures: tuple[str, ...]
    holdings: tuple[Holdings, ...]
    built: tuple[tuple[Hut, ...], ...]
    martin: str | None
    post: tuple[str, ...] = GOODS
    seen: frozenset[str] = frozenset()
    face_up: frozenset[int] = frozenset()
    step: Step = "token"
    traded: tuple[tuple[str, str], ...] = ()  # on this visit: given, received
    owed: Hut = ()
    player: int = 0
    turns: int = 0
    log: tuple[Entry, ...] = ()

    def _replace(self, **changes: Any) -> Position:
        return _filled(Position, self.__dict__ | changes)

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.player,) if self.step == "over" else ()

    @property
    def held(self) -> Holdings:
        return self.holdings[self.player]

    def moves(self) -> tuple[str, ...]:
        match self.step:
            case "token":
                return _turns_left(self.face_up)
            case "ride":  # riding to the space that he is on would be the same as staying
                return (*(f"ride to {good}" for good in GOODS if good != self.martin), STAY)
            case "trade":
                return (*(f"trade {give} for {get}" for give, get in self._trades()), DONE)
            case "build":
                return (*(f"build {' '.join(hut)}" for hut in self._affordable()), DONE)
            case "pay":
                return tuple(f"pay {item}" for item in ways_to_pay(self.held, self.owed))
        return ()

    def view(self, seat: int | None) -> View:
        fields = {
            "rules": self.rules,
            "seat": self.player if seat is None else seat,
            "player": self.player,
            "figures": self.figures,
            "martin": self.martin,
            "tokens": tuple([token if token in self.seen else None for token in self.tokens]),
            "face_up": self.face_up,
            "supply": self.supply,
            "post": self.post,
            "holdings": self.holdings,
            "huts": tuple([stack[0] for stack in self.stacks if stack]),
            "built": self.built,
            "deck": (None,) * self.unseen_cards + self.deck[self.unseen_cards :],
            "owed": self.owed,
            "log": self.log,
            "moves": self.moves(),
        }
        return _filled(View, fields)

    def after(self, move: str) -> Position:
        verb, _, rest = move.partition(" ")
        if verb == "turn":
            return self._turn_token(move, int(rest))
        now = self._replace(log=(*self.log, Entry(self.player, move)))
        match verb:
            case "ride":
                good = rest.removeprefix("to ")
                return now._ride(good)._act()
            case "stay":
                return now._act()
            case "trade":
                return now._trade(*rest.split(" for "))
            case "build":
                return now._start_building(tuple(rest.split()))
            case "pay":
                return now._pay(rest)._go_on_paying()
        return now._end_turn()

    def _noting(self, what: str, value: Any, **changes: Any) -> Position:
        """Log a result and make its changes together, since copying a position is the main cost."""
        player, move, results = self.log[-1]
        entry = Entry(player, move, (*results, (what, value)))
        return self._replace(log=(*self.log[:-1], entry), **changes)

    def _holding(self, held: Holdings) -> tuple[Holdings, ...]:
        return replaced(self.holdings, self.player, held)

    def _ride(self, good: str) -> Position:
        walk, figures = (self.figures[self.player], good), replaced(self.figures, self.player, good)
        return self._noting("walk", walk, figures=figures, martin=good)

    def _turn_token(self, move: str, place: int) -> Position:
        token, here = self.tokens[place - 1], self.figures[self.player]
        space = self.rules.destination(here, token)
        moved = self._replace(
            seen=self.seen | {token},
            face_up=self.face_up | {place},
            figures=replaced(self.figures, self.player, space),
            log=(*self.log, Entry(self.player, move, (("token", token), ("walk", (here, space))))),
        )
        return moved._replace(step="ride") if space == self.martin else moved._act()

    def _act(self) -> Position:
        space = self.figures[self.player]
        if space == POST:
            return self._offer_trades()
        if space == SITE:
            return self._replace(step="build") if self._affordable() else self._draw()._end_turn()
        return (self._take_dog() if space == DOG else self._take_good(space))._end_turn()

    def _take_good(self, good: str) -> Position:
        if good not in self.supply:
            return self._noting("none left", good)
        holdings = self._holding(self.held.with_good(good))
        return self._noting("good", good, supply=without(self.supply, good), holdings=holdings)

    def _take_dog(self) -> Position:
        gained = self._holding(self.held._replace(dogs=self.held.dogs + 1))
        if sum(held.dogs for held in self.holdings) < DOGS:
            return self._noting("dog", None, holdings=gained)
        for offset in range(1, self.rules.players):
            seat = (self.player + offset) % self.rules.players
            if self.holdings[seat].dogs:
                holdings = replaced(gained, seat, self.holdings[seat].spending(DOG))
                return self._noting("dog", seat, holdings=holdings)
        return self._noting("none left", DOG)

    def _trades(self) -> list[tuple[str, str]]:
        # Handing back what was just traded leads nowhere new, and would let a turn go on for ever.
        given, received = {give for give, _ in self.traded}, {get for _, get in self.traded}
        gives = [good for good in dict.fromkeys(self.held.goods) if good not in received]
        gets = [good for good in dict.fromkeys(self.post) if good not in given]
        return [(give, get) for give in gives for get in gets if give != get]

    def _offer_trades(self) -> Position:
        return self._replace(step="trade") if self._trades() else self._end_turn()

    def _trade(self, give: str, get: str) -> Position:
        post, traded = in_order((*without(self.post, get), give)), (*self.traded, (give, get))
        holdings = self._holding(self.held.spending(give).with_good(get))
        swapped = self._noting("trade", (give, get), post=post, traded=traded, holdings=holdings)
        return swapped._offer_trades()

    def _affordable(self) -> list[Hut]:
        tops = dict.fromkeys(stack[0] for stack in self.stacks if stack)
        return [hut for hut in tops if not needs(self.held, hut).lacking]

    def _draw(self) -> Position:
        if not self.deck:
            return self
        card, unseen = self.deck[0], max(self.unseen_cards - 1, 0)
        holdings = self._holding(self.held.with_card(card))
        return self._noting(
            "card", card, deck=self.deck[1:], unseen_cards=unseen, holdings=holdings
        )

    def _start_building(self, hut: Hut) -> Position:
        place = [stack[:1] for stack in self.stacks].index((hut,))
        building = self._noting(
            "built",
            hut,
            stacks=replaced(self.stacks, place, self.stacks[place][1:]),
            built=replaced(self.built, self.player, (*self.built[self.player], hut)),
            owed=hut,
        )
        return building._go_on_paying()

    def _pay(self, item: str) -> Position:
        changes = {"holdings": self._holding(self.held.spending(item)), "owed": self.owed[1:]}
        if card := card_in(item):
            changes["deck"] = (*self.deck, card)
        elif item != DOG:
            changes["supply"] = in_order((*self.supply, item))
        return self._noting("paid", item, **changes)

    def _go_on_paying(self) -> Position:
        """Pay wherever there is only one way, and ask where there are more."""
        if not self.owed:
            return self._end_turn()
        ways = ways_to_pay(self.held, self.owed)
        return self._replace(step="pay") if len(ways) > 1 else self._pay(ways[0])._go_on_paying()

    def _end_turn(self) -> Position:
        if len(self.built[self.player]) == self.rules.huts_to_win:
            return self._replace(turns=self.turns + 1, traded=(), step="over")
        ended = self._hide_tokens() if self.figures[self.player] == SITE else self
        player = (self.player + 1) % self.rules.players
        return ended._replace(turns=self.turns + 1, traded=(), step="token", player=player)

    def _hide_tokens(self) -> Position:
        a, b = map(int, self.swaps[0].split())
        tokens = replaced(
            replaced(self.tokens, a - 1, self.tokens[b - 1]), b - 1, self.tokens[a - 1]
        )
        swaps = self.swaps[1:] + self.swaps[:1]
        return self._noting("swap", (a, b), tokens=tokens, swaps=swaps, face_up=frozenset())


def _filled(kind: type[T], fields: dict[str, Any]) -> T:
    """Make a frozen dataclass in one step. Its own way, field by field, is slow for every move."""
    made = object.__new__(kind)
    object.__setattr__(made, "__dict__", fields)
    return made


@lru_cache(maxsize=2_000)
def _turns_left(face_up: frozenset[int]) -> tuple[str, ...]:
    return tuple([move for place, move in enumerate(TURNS, 1) if place not in face_up])


def set_up(rules: Rules, deal: Deal) -> Position:
    huts = tuple(tuple(name.split()) for name in deal["huts"])
    return Position(
        rules=rules,
        tokens=deal["tokens"],
        swaps=deal["swaps"],
        stacks=tuple(huts[first::STACKS] for first in range(STACKS)),
        deck=deal["cards"],
        unseen_cards=len(deal["cards"]),
        supply=in_order(GOODS * (rules.copies - 1)),
        figures=(SITE,) * rules.players,
        holdings=(Holdings(),) * rules.players,
        built=((),) * rules.players,
        martin=POST if rules.martin else None,
    )
