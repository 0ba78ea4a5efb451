"""How the goods circle explains itself: its rules, its guide, and why a game was won."""

from collections.abc import Iterator

from tableodds import stone_age
from tableodds.display.numbers import either
from tableodds.stone_age.play.rules import DOG, HUT_SIZE
from tableodds.stone_age.play.view import View, card_name
from tableodds_widgets.boards.frame.guide import Tip
from tableodds_widgets.boards.frame.seats import Seats
from tableodds_widgets.boards.frame.start_screen import Variant
from tableodds_widgets.core.wording import counted

VARIANTS = {
    "The whole game": Variant("First to three huts.", lambda n: stone_age.Rules(players=n)),
    "A quick game": Variant(
        "First to one hut.", lambda n: stone_age.Rules(players=n, huts_to_win=1)
    ),
    "A hard memory": Variant(
        "Twelve cards in the circle, and two huts.",
        lambda n: stone_age.Rules(players=n, circle=12, copies=4, huts_to_win=2),
    ),
}


def _goal(rules: stone_age.Rules) -> str:
    huts = counted(rules.huts_to_win, "hut")
    return f"Build {huts} first to win." if rules.players > 1 else f"Build {huts} to win."


def help_lines(rules: stone_age.Rules) -> list[str]:
    return [
        f"Each hut needs three goods. {_goal(rules)}",
        f"On your turn, move Martin 1 to {rules.max_step} cards clockwise, and turn over that "
        "card.",
        "Keep it if your hut needs it, or if it is Guff the dog, who counts as any good. "
        "The stack's top card fills the gap, face down.",
        "Any other card goes face down again as the next move starts. Try to remember it!",
        "The goods that each hut needs, and playing alone, are house rules: ours, and not the "
        "rulebook's.",
        "Keyboard: press a number to move, or go round the cards with the arrows and press Enter.",
    ]


def tips(view: View, seats: Seats) -> Iterator[Tip]:
    me = view.player if view.player in seats.people else next(iter(seats.people), 0)
    goods = either(map(card_name, view.huts[me]), "and")
    yield Tip("goal", f"seat-{me}", f"This is your hut. It needs {goods}. {_goal(view.rules)}")
    yield Tip(
        "circle",
        "cards",
        "The goods lie face down in this circle. Nobody knows where yours are, so you must look "
        "for them.",
    )
    if view.log:
        yield from _about_the_last_turn(view, seats)
    if view.player == me:
        reach = f"Martin the mammoth can walk 1 to {view.rules.max_step} cards clockwise."
        yield Tip(
            "move",
            "reach",
            f"{reach} Pick a card with a yellow number, and he turns it over.",
            asks=True,
        )


def _about_the_last_turn(view: View, seats: Seats) -> Iterator[Tip]:
    turn = view.log[-1]
    who, card = seats.name(turn.player), card_name(turn.card)
    if turn.refill is None:
        yield Tip(
            "miss",
            "martin-card",
            f"That is {card}, which {who} does not need. It goes face down again in the same "
            "place. Remember where!",
        )
    else:
        if turn.card == DOG:
            yield Tip(
                "guff",
                f"seat-{turn.player}",
                "Guff the dog! He is always worth taking, because he counts as any good.",
            )
        else:
            yield Tip(
                "hit",
                f"seat-{turn.player}",
                f"That is {card}, which {who} needs. It goes into the hut.",
            )
        yield Tip(
            "stack",
            "stack martin-card",
            f"The stack's top card fills the gap, face down. It was {card_name(turn.refill)}, so "
            "you know that card without flipping it.",
        )
    if turn.spent:
        yield Tip(
            "built",
            f"seat-{turn.player}",
            f"Three goods build a hut! The cards go under the stack, and {who} starts on a new "
            "one.",
        )
    if turn.player not in seats.people:
        yield Tip(
            "watch",
            "martin-card",
            "Everyone sees every flip. So watch the other turns: they may find your card for you.",
        )


def standing(view: View) -> list[int]:
    return [
        HUT_SIZE * len(built) + len(hand)
        for built, hand in zip(view.built, view.hands, strict=True)
    ]


def why(game: stone_age.Game, seats: Seats) -> list[str]:
    view, lines = game.view(), []
    if not game.winners:
        lines.append("No card left in the circle is of use to anyone who can reach it.")
    for seat in sorted(range(game.rules.players), key=lambda seat: -standing(view)[seat]):
        turns = [turn for turn in view.log if turn.player == seat]
        hits = sum(turn.taken for turn in turns)
        lines.append(
            f"{seats.name(seat)} built {len(view.built[seat])} of "
            f"{counted(game.rules.huts_to_win, 'hut')}, "
            f"and found a useful card in {hits} of {counted(len(turns), 'flip')}."
        )
    return lines
