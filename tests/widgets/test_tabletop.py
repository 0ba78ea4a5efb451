"""A model's luck and pieces, as a board gets them."""

import json
from fractions import Fraction

import pytest

from driving import scene
from tableodds import Deck, InputError, Model, classics, die, pieces
from tableodds_lessons.course.when_to_stop import games as berries
from tableodds_widgets import Board
from tableodds_widgets.notebook.surface import widget_of


def tabletop(board):
    return scene(board)["tabletop"]


@pytest.mark.parametrize(
    ("call", "form", "button", "told"),
    [
        (lambda t: t.roll(6), "die", "Roll the die", "The die shows {}."),
        (lambda t: t.flip("1/2"), "coin", "Toss the coin", "The coin shows {}."),
        (lambda t: t.flip("1/3"), "spinner", "Spin", "The spinner stops at {}."),
        (lambda t: t.draw(die([1, 1, 2])), "spinner", "Spin", "The spinner stops at {}."),
        (lambda t: t.draw({"red": 2, "blue": 1}), "bag", "Draw from the bag", "The draw is {}."),
        (lambda t: t.draw(Deck([1, 2])), "cards", "Turn a card", "The draw is {}."),
        (lambda t: t.deal([1, 2], 1), "cards", "Turn a card", "The deal is {}."),
    ],
)
def test_each_call_is_seen_and_told(call, form, button, told):
    board = Board(Model(lambda _, table: table.end(result=call(table)), None).game(seed=1))
    assert (tabletop(board)["coming"]["form"], tabletop(board)["buttons"][0]["label"]) == (
        form,
        button,
    )
    board.play("go on")
    (thrown,) = tabletop(board)["luck"]
    assert (thrown["form"], scene(board)["news"]) == (form, told.format(thrown["face"]["text"]))


def test_the_bear_leaves_the_basket_empty():
    board = Board(berries.trip().game(seed=3, goal="most"))
    while not board.game.over:
        board.play("pick")
    shown = tabletop(board)
    assert (shown["counters"][0]["value"], shown["sayings"][0]["art"]) == ("0", "bear")
    assert len(board.game.history) > 1
    assert not shown["is_out_of_date"]


def test_an_ending_that_lays_nothing_out_says_so():
    board = Board(Model(lambda _, table: table.end(0), 5).game())
    board.play("go on")
    assert tabletop(board)["is_out_of_date"]


def test_a_grids_cells_are_its_moves_and_the_last_mark_shows():
    board = Board(classics.noughts_and_crosses().game())
    for cell in 0, 3, 1, 4, 2:
        assert not tabletop(board)["buttons"]
        board.play(tabletop(board)["grids"][0]["cells"][cell]["move"])
    cells = tabletop(board)["grids"][0]["cells"]
    assert [cell["text"] for cell in cells] == [*"XXXOO", "", "", "", ""]
    assert (board.game.winners, any(cell["move"] for cell in cells)) == ((0,), False)


def test_a_step_with_no_choice_is_its_seats():
    board = Board(classics.snakes_and_ladders(2).game(seed=1), seats=["person", "random"])
    board.play("go on")
    assert [line["seat"] for line in scene(board)["log"]] == [0, 1]
    assert tabletop(board)["tracks"][0]["places"] == list(board.game.state.squares)


def test_the_classics_have_their_known_values():
    assert classics.noughts_and_crosses().match().chance(0) == Fraction(737, 1260)
    # Two lone racers tie so often, and then the first wins.
    alone = classics.snakes_and_ladders(1).match().length
    ties = sum((alone.within(n) - alone.within(n - 1)) ** 2 for n in range(1, 150))
    assert classics.snakes_and_ladders(2).match(exact=False).chance(0) == pytest.approx(
        (1 + ties) / 2
    )


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (lambda t: t.draw({1: 1, 2: 5}), lambda t: t.roll(2)),
        (lambda t: t.flip("1/2"), lambda t: t.draw({True: 1, False: 1})),
        (lambda t: t.show(("a", "b")), lambda t: t.draw({("a", "b"): 1})),
    ],
)
def test_beside_a_secret_neither_the_call_nor_its_chances_are_told(one, other):
    def step(_, table):
        secret = table.flip("1/2", seen_by=())
        (one if secret else other)(table)
        table.lay_out(secret)
        table.choose("ab")
        return table.end()

    model, by_sight = Model(step, None), {}
    for seed in range(30):
        game = model.game(seed)
        by_sight.setdefault(game.view(0).seen, set()).add(json.dumps(scene(Board(game))))
    assert {len(each) for each in by_sight.values()} == {1}


def test_a_secret_is_told_of_and_lies_face_down_until_it_is_revealed():
    def step(_, table):
        table.roll(6, seen_by=())
        table.choose("ab")
        table.reveal()
        return table.end()

    board = Board(Model(step, None).game(seed=1))
    assert scene(board)["news"] == "A die is rolled in secret."
    board.play("a")
    (thrown,) = tabletop(board)["earlier"] + tabletop(board)["luck"]
    assert scene(board)["news"].endswith(f"The secret was {thrown['face']['text']}.")


def test_a_seat_may_have_several_pawns_and_a_deck_is_laid_out_whole():
    def drawn(_, seat=None):
        return [
            pieces.Track(9, [1, 2, 3], seats=[0, 0, 1]),
            pieces.Hand(seat, Deck({"a": 2, "b": 1})),
        ]

    shown = tabletop(
        Board(
            Model(lambda _, table: table.end(), 0, 2, pieces=drawn).game(),
            seats=["person", "random"],
        )
    )
    assert shown["tracks"][0]["words"].startswith(
        "Player 1 is on square 1. Player 1 is on square 2."
    )
    assert (shown["hands"][0]["name"], len(shown["hands"][0]["cards"])) == ("0", 3)


@pytest.mark.parametrize(
    ("words", "drawn"),
    [
        ("Return a list of Counter", lambda _: ["text"]),
        ("A square of the track", lambda _: [pieces.Track(3, 9)]),
        ("takes seats= for its pawns", lambda _: [pieces.Track(3, [0, 0])]),
        ("as a dict", lambda _: [pieces.Track(3, 0, jumps=[1, 2])]),
        ("as a list", lambda _: [pieces.Hand("h", "king")]),
        ("not as rows", lambda _: [pieces.Grid([["X"], ["O"]], 1)]),
        ("one of our drawings", lambda _: [pieces.Counter("c", 1, art="dragon")]),
        ("can take seen and seat", lambda _, player: []),
        ("one move for each cell", lambda _: [pieces.Grid("ab", 2, moves=[1])]),
    ],
)
def test_bad_pieces_are_named(words, drawn):
    with pytest.raises(InputError, match=words):
        widget_of(Board(Model(lambda _, table: table.end(), None, pieces=drawn).game())).scene()
