"""How the lamb game explains itself: its rules and its guide."""

from collections.abc import Iterator

from tableodds import lambs
from tableodds.lambs.play.view import PLAY, RETIRE, View
from tableodds.words import say
from tableodds_widgets.boards.event_boards.cards import lamb
from tableodds_widgets.boards.frame.guide import Tip
from tableodds_widgets.boards.frame.seats import Seats
from tableodds_widgets.boards.frame.start_screen import Variant
from tableodds_widgets.core.wording import counted

SHORT_GAME_CHIPS = 5


def variants(own: lambs.Rules) -> dict[str, Variant]:
    """Both start from the board's own rule file."""

    def whole(players: int) -> lambs.Rules:
        return own.from_data(own.to_data() | {"players": players})

    def short(players: int) -> lambs.Rules:
        return whole(players).with_value("table.chips", SHORT_GAME_CHIPS)

    offered = {"The whole game": Variant("Until the deck or the chips run out.", whole)}
    if len(own.chips) > SHORT_GAME_CHIPS:
        offered["A short game"] = Variant(
            say("Until {short_game_chips} events have arrived.", SHORT_GAME_CHIPS), short
        )
    return offered


def help_lines(rules: lambs.Rules) -> list[str]:
    return [
        "Gather lambs whose traits win the four events. The most points wins.",
        say(
            "On your turn, play your first lamb to a board, which holds {places}. Or take a "
            "board: its lambs join your line, and you rest until the next round.",
            rules.places,
        ),
        "A lamb's effect happens as you take it. Point at any lamb to read it.",
        say(
            "When all have taken a board, each lamb taken moves the event of its colour nearer. "
            "The {pilgrim} walks to the next board, and moves that event too.",
            rules.pilgrim,
        ),
        "An event whose track is full arrives, and turns over a chip. Whoever scores gains the "
        "chip's number. Whoever took that board counts a bonus in its trait.",
        "The game ends when the deck cannot refill the hands, or the chips run out.",
        "The lambs' names, colours, traits and effects, the tracks and the scoring are house "
        "rules: ours, and not the rulebook's.",
        "Keyboard: Tab goes from group to group, the arrows go round a group, and Enter presses.",
    ]


def tips(view: View, seats: Seats) -> Iterator[Tip]:
    rules, first = view.rules, view.rules.events[0]
    yield Tip(
        "goal",
        "events",
        "Four events are on their way. When one arrives, it gives points to players with the "
        "right lambs. The most points wins.",
    )
    if view.log and (turn := view.log[-1]).action == RETIRE:
        who = seats.name(turn.player)
        if turn.cards:
            yield Tip(
                "line",
                f"seat-{turn.player}",
                say(
                    "The lambs that you take form your line, and their traits add up. Here are "
                    "{who}'s totals.",
                    who,
                ),
            )
        if special := next((c for c in turn.cards if lamb(rules, c)["effect"]), None):
            yield Tip(
                "effect",
                f"seat-{turn.player}",
                say(
                    "{who} took the {special}, which says “{effect}”. Point at any lamb, or tap "
                    "it, to read what it does.",
                    who,
                    special,
                    lamb(rules, special)["effect"],
                ),
            )
        if turn.pilgrim is None:
            event = rules.events[rules.board(turn.board)]
            yield Tip(
                "rest",
                f"board-{rules.board(turn.board)}",
                say(
                    "{who} now rests until everyone has taken a board, and counts {edge} extra "
                    "{trait} if {name} arrives this round.",
                    who,
                    event.edge,
                    event.trait,
                    event.name,
                ),
            )
        else:
            yield Tip(
                "tracks",
                "tracks",
                say(
                    "The round is over. Each lamb taken has moved the event of its colour nearer, "
                    "and so has the {pilgrim}. A full track makes an event arrive.",
                    rules.pilgrim,
                ),
            )
    if view.chips_left < len(rules.chips):
        yield Tip(
            "chips",
            "supply",
            "Each event uses up a chip, which says how many points it is worth. The game ends "
            "with the last chip, or when the deck cannot refill the hands.",
        )
    if view.seat != view.player or not view.moves:
        return
    yield Tip(
        "traits",
        "hand legend",
        say(
            "These are your lambs. The small pictures are their traits, and each event counts "
            "one: {name} counts {trait}.",
            first.name,
            first.trait,
        ),
    )
    if view.moves[0].startswith(PLAY):
        yield Tip(
            "play",
            "next plays",
            "You cannot keep a lamb from your hand: you offer it. Press Play here to put your "
            "first lamb on any board.",
            asks=True,
        )
    if most := max(map(len, view.boards)):
        yield Tip(
            "take",
            "takes",
            say(
                "Or take a board, with all its lambs: the fullest has {lambs}. You get one board "
                "a round, so wait for more, but not too long! Take shows what you would get.",
                counted(most, "lamb"),
            ),
            asks=True,
        )
