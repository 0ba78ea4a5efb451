"""A seat learns no hidden card, and moves for no other seat, whatever its page sends."""

from random import Random

import pytest

from classroom_tables import ANN, BO, Classroom, play, seeded_deals  # noqa: F401
from tableodds import InputError, play_out
from tableodds.games.game import saved_form
from tableodds_classroom.room.tables.menu import menu
from tableodds_classroom.room.tables.table import TABLE_FILE, Place, Record, Result
from tableodds_widgets.core.actions import actions_of

VARIANTS = {"stone_age": "A quick game", "village": "Quick, with Martin", "lambs": "A short game"}
every_game = pytest.mark.parametrize("name", VARIANTS)


def room_with(game):
    """Ann and Bo play a computer, from this moment of a game."""
    places = [Place([ANN], [ANN]), Place([BO], [BO]), Place()]
    result = Result(game.turns, list(game.winners), 0) if game.over else None
    record = Record(1, game.name, VARIANTS[game.name], "hard", places, "", saved_form(game), result)
    return Classroom({"t": TABLE_FILE.to_bytes(record)})


def whole_game(name, seed):
    offer = menu()[name]
    game = offer.kind(3)(offer.variants[VARIANTS[name]].rules(3), seed)
    return play_out(game, offer.computers["hard"], seed=seed)


def redealt(game, seat, rng):
    """Return the game with cards swapped wherever the seat has never seen a difference."""
    seen = [moment.view(seat) for moment in game.replay()]
    for name in [*game.deal] * 20:
        pile = list(game.deal[name])
        if len(pile) < 2:
            continue
        a, b = rng.sample(range(len(pile)), 2)
        pile[a], pile[b] = pile[b], pile[a]
        try:
            other = type(game)(game.rules, deal={**game.deal, name: pile}, moves=game.history)
        except InputError:
            continue
        if other.view(seat) == seen[-1] and [m.view(seat) for m in other.replay()] == seen:
            game = other
    return game


def all_that_is_sent(game, student):
    screen = room_with(game).screen(student)
    sent = [screen.scenes()]
    asks = [("teach", {"on": True}), ("move", {"move": "?"}), ("carry_on", {"left": 1})]
    asks += [("replay", {"move": move}) for move in (0, len(game.history) // 2, None)]
    for do, arguments in asks:
        sent += [screen.press(do, **arguments), screen.scenes()]
    return sent


@every_game
@pytest.mark.parametrize("seed", range(2))
def test_nothing_sent_to_a_seat_changes_with_the_cards_hidden_from_it(name, seed):
    rng, whole, seat = Random(seed), whole_game(name, seed), seed % 2
    moves = len(whole.history)
    for undone in moves, moves - 1, rng.randrange(1, moves), 0:
        game = whole.undo(undone)
        other = redealt(game, seat, rng)
        assert other.deal != game.deal
        assert all_that_is_sent(other, seat) == all_that_is_sent(game, seat)


def test_each_seat_of_the_lamb_game_sees_its_own_hand_on_every_turn():
    room = Classroom()
    screens = room.seat("lambs", variant=1)

    def check():
        game = room.game(screens[0])
        for seat, screen in enumerate(screens):
            assert (
                tuple(card["name"] for card in screen.board.scene()["hand"]) == game.view(seat).hand
            )

    play(screens, until=check)
    assert room.game(screens[0]).rules.names == "young"


@every_game
def test_no_action_moves_for_another_seat_or_hands_out_the_game(name):
    game = next(moment for moment in whole_game(name, 1).replay() if moment.player == 1)
    room = room_with(game)
    ann, bo, stored = room.screen(ANN), room.screen(BO), dict(room.shelf)
    sitters = [{"kind": "random"}, {"kind": "person"}, {"kind": "random"}]
    arguments = {
        "moment": ann.board.scene()["moment"],
        "move": game.moves()[0],
        "sitters": sitters,
        "variant": VARIANTS[name],
        "seed": "1",
        "guided": False,
        "on": True,
        "kind": "events",
        "within": 10,
        "strategy": "best",
    }
    before, refused = (ann.scenes(), bo.scenes()), set()
    for do in actions_of(type(ann.board)).keys() - {"teach"}:
        assert ann.board.act({"do": do, **arguments}) is None
        refused |= {do} if "shared table" in ann.board.error else set()
    assert (ann.scenes(), bo.scenes()) == before
    assert room.shelf == stored
    assert refused >= {"save", "open", "undo", "start", "choose", "reseat", "show_odds"}
    assert ann.press("move", move=game.moves()[0]) == "It is not your turn."
    assert bo.press("move", move=game.moves()[0]) == ""


def test_a_stranger_can_do_nothing_to_a_table():
    room = room_with(whole_game("lambs", 1).undo(5))
    room.drop(ANN)
    stranger, stored = room.screen(4), dict(room.shelf)
    for do in "sit", "start", "leave", "stand_in", "take_back":
        assert stranger.ask(do, table="t", seat=0)
    assert (room.shelf, stranger.board) == (stored, None)


def test_a_page_cannot_pile_up_names_of_tips():
    ann, _ = Classroom().seat("village")
    ann.press("teach", on=True)
    ann.press("got_it", name="x" * 50)
    assert ann.board.scene()["guide"]["number"] == 1
    ann.press("got_it", name="goal")
    assert ann.board.scene()["guide"]["number"] == 2
