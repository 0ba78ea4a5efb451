"""How the goods circle explains itself: its rules, its guide, and why a game was won."""

from collections.abc import Iterator

from tableodds import stone_age
from tableodds.display.numbers import either
from tableodds.stone_age.play.rules import DOG, HUT_SIZE
from tableodds.stone_age.play.view import View, card_name
from tableodds.words import say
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
    return (
        say("Build {huts} first to win.", huts)
        if rules.players > 1
        else say("Build {huts} to win.", huts)
    )


def help_lines(rules: stone_age.Rules) -> list[str]:
    return [
        say("Each hut needs three goods. {goal}", _goal(rules)),
        say(
            "On your turn, move Martin 1 to {max_step} cards clockwise, and turn over that card.",
            rules.max_step,
        ),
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
    yield Tip(
        "goal",
        f"seat-{me}",
        say("This is your hut. It needs {goods}. {goal}", goods, _goal(view.rules)),
    )
    yield Tip(
        "circle",
        "cards",
        "The goods lie face down in this circle. Nobody knows where yours are, so you must look "
        "for them.",
    )
    if view.log:
        yield from _about_the_last_turn(view, seats)
    if view.player == me:
        reach = say(
            "Martin the mammoth can walk 1 to {max_step} cards clockwise.", view.rules.max_step
        )
        yield Tip(
            "move",
            "reach",
            say("{reach} Pick a card with a yellow number, and he turns it over.", reach),
            asks=True,
        )


def _about_the_last_turn(view: View, seats: Seats) -> Iterator[Tip]:
    turn = view.log[-1]
    who, card = seats.name(turn.player), card_name(turn.card)
    if turn.refill is None:
        yield Tip(
            "miss",
            "martin-card",
            say(
                "That is {card}, which {who} does not need. It goes face down again in the same "
                "place. Remember where!",
                card,
                who,
            ),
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
                say("That is {card}, which {who} needs. It goes into the hut.", card, who),
            )
        yield Tip(
            "stack",
            "stack martin-card",
            say(
                "The stack's top card fills the gap, face down. It was {card}, so you know that "
                "card without flipping it.",
                card_name(turn.refill),
            ),
        )
    if turn.spent:
        yield Tip(
            "built",
            f"seat-{turn.player}",
            say(
                "Three goods build a hut! The cards go under the stack, and {who} starts on a new "
                "one.",
                who,
            ),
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
            say(
                "{name} built {built} of {huts}, and found a useful card in {hits} of {flips}.",
                seats.name(seat),
                len(view.built[seat]),
                counted(game.rules.huts_to_win, "hut"),
                hits,
                counted(len(turns), "flip"),
            )
        )
    return lines
