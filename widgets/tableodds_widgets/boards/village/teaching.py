"""How the village explains itself: its rules, its guide, and why a game was won."""

from collections.abc import Iterator

from tableodds import village
from tableodds.village.play.holdings import fewest_lacking
from tableodds.village.play.rules import LARGEST_COST
from tableodds.village.play.view import View
from tableodds.words import say
from tableodds_widgets.boards.frame.guide import Tip
from tableodds_widgets.boards.frame.seats import Seats
from tableodds_widgets.boards.frame.start_screen import Variant
from tableodds_widgets.core.wording import counted

VARIANTS = {
    "The board game": Variant("First to three huts.", lambda n: village.Rules(players=n)),
    "With Martin": Variant(
        "Ride the mammoth, and pay with cards too.", lambda n: village.Rules(players=n, martin=True)
    ),
    "A quick game": Variant("First to one hut.", lambda n: village.Rules(players=n, huts_to_win=1)),
    "Quick, with Martin": Variant(
        "One hut, with the mammoth.", lambda n: village.Rules(players=n, martin=True, huts_to_win=1)
    ),
}
RIDE = "Land on Martin's space, and you may ride with him to any goods space instead."
CARD = "Reach the construction site unable to build, and you draw a card. It counts as its good."
SWAP = "After any visit to the construction site, all tokens turn face down, and two swap places."
TRADE = "At the trading post you may swap your goods for those there, one for one."
DOG = "A dog counts as any good. If both dogs are taken, you get one from another player."


def help_lines(rules: village.Rules) -> list[str]:
    return [
        say(
            "Collect goods, and pay them for a hut at the construction site. Build {huts} first "
            "to win.",
            counted(rules.huts_to_win, "hut"),
        ),
        "On your turn, turn over a forest token. Walk that many spaces clockwise, or go to the "
        "space that it shows.",
        say("A goods space gives you its good. {dog}", DOG),
        TRADE,
        SWAP,
        *([RIDE, CARD] if rules.martin else []),
        "The board game's rules are as reviews report them. The huts' costs and the details of "
        "trading are house rules: our own.",
        "Keyboard: go round the tokens or the choices with the arrows, and press Enter.",
    ]


def tips(view: View, seats: Seats) -> Iterator[Tip]:
    goal = say("Build {huts} first to win.", counted(view.rules.huts_to_win, "hut"))
    yield Tip(
        "goal",
        "huts",
        say("These huts are for sale. Each costs the goods that it shows. {goal}", goal),
    )
    yield Tip(
        "spaces",
        "spaces",
        "You collect goods by walking round this ring. The space that you land on gives you its "
        "good.",
    )
    results = dict(view.log[-1].results) if view.log else {}
    mover = f"seat-{view.log[-1].player}" if view.log else ""
    if token := results.get("token"):
        if token.isdigit():
            yield Tip(
                "number",
                "last-token",
                say(
                    "A number is how many spaces you walk clockwise. This one was a {token}.", token
                ),
            )
        else:
            yield Tip(
                "picture",
                "last-token",
                "A picture takes you straight to that space. Remember where this token lies: it "
                "will turn face down again.",
            )
    for happened, part, text in [
        (
            "good",
            mover,
            "A good! It waits here until it is paid for a hut. Ticks on the huts show what you "
            "have.",
        ),
        ("dog", mover, DOG),
        ("card", mover, CARD),
        ("swap", "forest", say("{swap} Watch which two!", SWAP)),
    ]:
        if happened in results:
            yield Tip(happened, part, text)
    if view.moves and view.player in seats.people:
        verb = view.moves[0].partition(" ")[0]
        part, text = {
            "turn": (
                "forest",
                "Hidden tokens in the forest say where you go. Pick one, and turn it over.",
            ),
            "ride": ("choices", say("{ride} Choose a good, or stay.", RIDE)),
            "trade": ("choices", say("{trade} Choose a swap, or press Done.", TRADE)),
            "build": (
                "choices",
                "You are at the construction site with enough to pay. Choose a hut!",
            ),
            "pay": (
                "choices",
                "You can pay in more than one way. Keep a dog if you can: it fits any hut.",
            ),
        }[verb]
        yield Tip(verb, part, text, asks=True)


def standing(view: View) -> list[int]:
    """A hut counts one more than its goods, so that paying for it is a step forwards."""
    return [
        (LARGEST_COST + 1) * len(built)
        + (LARGEST_COST - fewest_lacking(held, view.huts) if view.huts and any(held) else 0)
        for built, held in zip(view.built, view.holdings, strict=True)
    ]


def why(game: village.Game, seats: Seats) -> list[str]:
    view, lines = game.view(), []
    for seat in sorted(range(game.rules.players), key=lambda seat: -len(view.built[seat])):
        results = [what for entry in view.log if entry.player == seat for what, _ in entry.results]
        gains = sum(what in ("good", "dog", "card") for what in results)
        lines.append(
            say(
                "{name} built {built} of {huts}, and gained something in {gains} of {turns}.",
                seats.name(seat),
                len(view.built[seat]),
                counted(game.rules.huts_to_win, "hut"),
                gains,
                counted(results.count("token"), "turn"),
            )
        )
    return lines
