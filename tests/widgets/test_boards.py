"""The boards' Python halves. Messages stand in for the page."""

import json
import threading
from itertools import count

import pytest

from driving import act, attempt, error, scene, surface
from tableodds import InputError, lambs, play_out, stone_age, village
from tableodds_widgets import EventBoards, GoodsCircle, Village
from tableodds_widgets.core.background import SlowAnswer
from tableodds_widgets.core.wording import chance_text

BOARDS = [GoodsCircle, EventBoards, Village]
every_board = pytest.mark.parametrize("kind", BOARDS)


def work_out(board):
    act(board, "work_out", question=scene(board)["question"])
    board._widget._slow.wait()


def first_move(board):
    act(board, "move", move=scene(board)["moves"][0])


def start(board, sitters=None, variant=None, seed="", guided=False, how=act):
    act(board, "choose", on=True)
    offer = scene(board)["start"]
    sitters, variant = sitters or offer["sitters"], variant or offer["variant"]
    how(board, "start", sitters=sitters, variant=variant, seed=seed, guided=guided)


def in_the_page(board):
    """Return all that is synced to the page."""
    state = surface(board).get_state()
    return json.dumps({key: value for key, value in state.items() if key != "layout"}) + repr(board)


def against_random(kind, **options):
    return kind(kind._game_type(seed=1), seats=["person", "random"], **options)


@every_board
def test_a_whole_game_through_messages(kind):
    board = against_random(kind, odds=True)
    for turn in range(3000):
        now = scene(board)
        if now.get("arrival"):
            act(board, "carry_on", left=now["arrivals_left"])
        elif now["ending"]:
            break
        elif now["opponent"]:
            act(board, "opponent")
        else:
            act(board, "move", move=now["moves"][turn * 7 % 11 % len(now["moves"])])
    assert board.game.over
    assert "win" in now["prompt"]


@every_board
def test_a_late_or_doubled_click_is_ignored(kind):
    board = against_random(kind)
    now = scene(board)
    for _ in range(2):
        act(board, "move", move=now["moves"][0], moment=now["moment"])
    assert len(board.game.history) == 1


@every_board
def test_undo_takes_back_the_opponents_reply_too_and_the_reply_stays_the_same(kind):
    board = against_random(kind)
    start, move = board.game, board.game.moves()[1]
    board.play(move)
    played = board.game
    act(board, "undo")
    assert board.game == start
    board.play(move)
    assert board.game == played


@every_board
def test_a_new_game_from_a_seed_can_be_undone(kind):
    board = against_random(kind)
    first_move(board)
    before = board.game
    start(board, seed=" 7 ")
    assert board.game == kind._game_type(seed=7)
    act(board, "undo")
    assert board.game == before


@every_board
def test_an_error_shows_on_the_board_and_keeps_the_game(kind):
    board = kind(kind._game_type(seed=1), seats=[lambda view: 1 / 0, "person"])
    game = board.game
    attempt(board, "opponent")
    assert "ZeroDivisionError" in error(board)
    start(board, seed="seven", how=attempt)
    assert "not a whole number" in error(board)
    assert board.game == game


@every_board
def test_bad_arguments_are_named(kind):
    with pytest.raises(InputError, match="list of 2 seats"):
        kind(seats=["person"])
    with pytest.raises(InputError, match="Game"):
        kind("a game")


@pytest.mark.parametrize("odds", [False, True])
def test_the_goods_circle_sends_the_same_page_whatever_the_hidden_cards(odds):
    game = stone_age.Game(seed=1, moves=[1, 2])
    goods = list(game.deal["goods"])
    goods[4:9], goods[12:] = goods[8:3:-1], goods[:11:-1]
    twin = stone_age.Game(deal={**game.deal, "goods": goods}, moves=[1, 2])
    assert twin != game
    boards = [GoodsCircle(each, odds=odds) for each in (game, twin)]
    for board in boards:
        work_out(board)
        act(board, "hint")
    assert in_the_page(boards[0]) == in_the_page(boards[1])


def test_remembered_cards_and_odds_come_only_with_the_switch():
    board = GoodsCircle(stone_age.Game(seed=1, moves=[1, 2, 3]))
    assert not any("remembered" in card or "chance" in card for card in scene(board)["cards"])
    act(board, "show_odds", on=True)
    view = board.game.view()
    cards = scene(board)["cards"]
    assert cards[1]["remembered"] == view.circle[1]
    assert cards[view.place_after(1)]["chance"] == str(view.chance_of_card(1))
    act(board, "look_ahead", within=3, strategy="random")
    work_out(board)
    assert scene(board)["answer"]["hut"][0].startswith(
        chance_text(stone_age.move_odds(view, 3, "random").hut[1])
    )
    assert scene(board)["answer"]["bar"]["kind"] == "estimate"


def test_odds_that_are_too_large_do_not_stop_the_game():
    board = GoodsCircle(
        stone_age.Game(stone_age.Rules(copies=10, circle=30, max_step=12)), odds=True
    )
    work_out(board)
    assert "at most" in scene(board)["problem"]
    first_move(board)
    assert board.game.turns == 1


def test_a_finished_game_is_reviewed():
    board = GoodsCircle(play_out(stone_age.Game(seed=3), ["best", "random"], seed=1))
    work_out(board)
    assert len(scene(board)["answer"]["review"]["rows"]) == board.game.turns


def test_a_hand_reaches_a_shared_screen_only_while_its_owner_looks():
    game = lambs.Game(seed=1)
    board, other_deal = EventBoards(game, odds=True), EventBoards(lambs.Game(seed=2), odds=True)
    assert in_the_page(board) == in_the_page(other_deal)
    act(board, "look")
    hand = [card["name"] for card in scene(board)["hand"]]
    assert hand == list(game.with_names("young").view(0).hand)
    first_move(board)
    assert (scene(board)["hand"], board.game.history) == (None, ("play Worship",))


def test_the_event_boards_use_young_names_unless_asked():
    assert "Starvation" not in json.dumps(scene(EventBoards()))
    assert "Starvation" in json.dumps(scene(EventBoards(names="printed")))


def test_slow_work_does_not_block_and_only_the_newest_waits():
    started, release, done = threading.Event(), threading.Event(), []
    slow = SlowAnswer(lambda: None)
    slow.start("first", (started.set() or release.wait(30) for _ in count()))
    started.wait(30)
    for number in range(3):
        slow.start(f"question {number}", (done.append(n) or n for n in [number]))
    assert (done, slow.to("question 2")) == ([], (None, ""))
    release.set()
    slow.wait()
    assert (done, slow.to("question 2"), slow.to("first")) == ([2], (2, ""), (None, ""))


@pytest.mark.parametrize("odds", [False, True])
def test_the_village_sends_the_same_page_whatever_is_hidden(odds):
    game = village.Game(village.Rules(martin=True), seed=1, moves=["turn 1"])
    piles = {name: [pile[0], *pile[:0:-1]] for name, pile in game.deal.items()}
    piles["huts"] = [*game.deal["huts"][:3], *game.deal["huts"][:2:-1]]
    twin = village.Game(game.rules, deal=piles, moves=game.history)
    assert in_the_page(Village(game, odds=odds)) == in_the_page(Village(twin, odds=odds))
