"""Follow a solo game in ``hut_chain``, and say why that model's odds are not the table's."""

from collections.abc import Hashable
from fractions import Fraction
from typing import TypedDict

from tableodds import InputError, stone_age
from tableodds.display.numbers import either, percent_text
from tableodds.stone_age.odds.chains import BUILT, STUCK, HutState
from tableodds.stone_age.play.rules import DOG
from tableodds.stone_age.play.view import View, card_name
from tableodds.stone_age.strategies.built_in import PLANNED_TURNS
from tableodds.words import say
from tableodds_widgets.boards.frame.live_chain import LiveChain
from tableodds_widgets.core.wording import counted, letter

SOLO = stone_age.Rules(players=1, huts_to_win=1)
ABOUT = "one player, who moves at random and never looks at the stack."


class ModelGap(TypedDict):
    rows: list[list[str]]
    reasons: list[str]


def hut_state(view: View) -> HutState | str:
    """Return what the model keeps of a view. It takes a refilled place to be unseen."""
    if view.built[view.seat]:
        return BUILT
    is_useless = {turn.place: not turn.taken for turn in view.log}
    places = len(view.circle)
    ring = "".join("?x"[is_useless.get((view.martin + n) % places, False)] for n in range(places))
    dogs = view.hand.count(DOG)
    return HutState(len(view.hand) - dogs, dogs, ring) if "?" in ring else STUCK


def _group(state: HutState | str) -> str:
    return state if isinstance(state, str) else say("{number} held", state.goods + state.dogs)


class HutChain(LiveChain):
    def __init__(self, rules: stone_age.Rules) -> None:
        if (rules.players, rules.huts_to_win) != (1, 1):
            raise InputError(
                "This chain models one player and one hut. Give a game of "
                "stone_age.Rules(players=1, huts_to_win=1), or a LiveChain of your own."
            )
        chain = stone_age.hut_chain(rules)
        super().__init__(
            chain, hut_state, until=[BUILT], within=PLANNED_TURNS, group=_group, about=ABOUT
        )

    def _places(self) -> list[complex]:
        """The way to the hut is a line, and getting stuck is a way off it."""
        line = [name for name in self._names if name != STUCK]
        return [line.index(name) if name in line else len(line) - 1 + 1j for name in self._names]

    def _describe(self, state: Hashable) -> str:
        if not isinstance(state, HutState):
            return (
                "The hut is built." if state == BUILT else "Every card has been seen to be useless."
            )
        held, useless = state.goods + state.dogs, state.circle.count("x")
        return say(
            "You hold {cards}, and have seen {ones} in the circle.",
            counted(held, "card"),
            counted(useless, "useless one"),
        )


def model_gap(view: View) -> ModelGap:
    """Set the model's chance beside the table's, adding one piece of knowledge at a time."""
    wait = stone_age.hut_chain(view.rules).wait(start=hut_state(view), until=[BUILT])
    chances: dict[str, Fraction] = {
        "The model": wait.within(PLANNED_TURNS),
        "Moving at random, knowing the table": stone_age.chance_of_hut(
            view, PLANNED_TURNS, "random"
        ),
        "Choosing the best moves": stone_age.chance_of_hut(view, PLANNED_TURNS, "best"),
    }
    latest = {turn.place: turn.refill for turn in view.log}
    refills = [
        say("card {letter} is {card}", letter(place), card_name(card))
        for place, card in latest.items()
        if card
    ]
    known = either(
        [say("the stack's top card is {card}", card_name(str(view.stack[0]))), *refills], "and"
    )
    return {
        "rows": [[name, percent_text(chance)] for name, chance in chances.items()],
        "reasons": [
            say(
                "You know more: {known}. The model counts {which} as unseen.",
                known,
                "these" if refills else "it",
            ),
            "You can choose. The model steps at random, even on to a card that it knows is "
            "useless.",
        ],
    }
