"""What boards offer a player: the start screen, the guide, files, the ending, the replay."""

import re
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from driving import act, attempt, error, scene, upload
from tableodds import lambs, load_game, play_out, stone_age, village
from tableodds_lessons import Lesson
from tableodds_widgets import Board, EventBoards, GoodsCircle, Village
from tableodds_widgets.boards.event_boards.scene import preview
from tableodds_widgets.boards.event_boards.story import story_of
from tableodds_widgets.boards.frame.ending import turning_points
from tableodds_widgets.boards.frame.seats import Seats
from widgets.test_boards import every_board, first_move, in_the_page, start

OTTER, HERON = ({"kind": "person", "name": name} for name in ("Otter", "<b>Heron"))
COMPUTER = {"kind": "random", "name": ""}


@every_board
def test_every_variant_starts_for_every_number_of_players_and_survives_a_reload(
    kind, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)

    def page():
        Lesson("play", {}).show(board := kind(start_screen=True), keep="game")
        return board

    board = page()
    offer, rules = scene(board)["start"], set()
    for variant in offer["variants"]:
        for count in offer["counts"]:
            start(board, [OTTER, *[COMPUTER] * (count - 1)], variant["value"])
            first_move(board)
            again = page()
            assert (again.game, scene(again)["start"]) == (board.game, None)
            assert scene(again)["names"][:2] == ["Otter", "Computer 2"][:count]
            rules.add(board.game.rules)
    assert len(rules) == len(offer["variants"]) * len(offer["counts"]) >= 6


def test_a_boards_own_rules_and_strategy_are_on_offer():
    def longest(view):
        return view.moves[-1]

    rules = stone_age.Rules(max_step=6)
    board = GoodsCircle(stone_age.Game(rules, seed=3), seats=["person", longest], start_screen=True)
    start(board)
    board.play(1)
    assert (board.game.rules, board.game.seed, board.game.history) == (rules, 3, (1, 6))


def test_two_players_cannot_have_one_name():
    start(board := Village(), [OTTER, {"kind": "random", "name": " otter "}], how=attempt)
    assert "same name" in error(board)
    assert scene(board)["start"]


@every_board
def test_a_saved_game_comes_back_with_its_seats_and_also_opens_in_python(kind, tmp_path):
    start(board := kind(), [OTTER, HERON, COMPUTER])
    board.play(board.game.moves()[0])
    file = act(board, "save")
    (tmp_path / file["name"]).write_text(file["text"])
    assert load_game(tmp_path / file["name"]) == board.game

    other = kind()
    other.play(other.game.moves()[0])
    before = other.game
    act(other, "open", file=upload(file["name"], file["text"]))
    assert (other.game, scene(other)["names"]) == (board.game, ["Otter", "<b>Heron", "Computer 3"])
    act(other, "undo")
    assert other.game == before


def test_old_and_wrong_files_on_a_board(samples):
    board = GoodsCircle(seats=["person", "memory"])
    for name, names in (
        ("stone_age-game-v1", None),
        ("board-with-seats-v1", ["Otter", "Computer 2"]),
    ):
        act(board, "open", file=upload(name, (samples / f"{name}.json").read_bytes()))
        assert board.game == load_game(samples / f"{name}.json")
        assert names in (None, scene(board)["names"])
    game = board.game
    for name, words in ("lambs-game-v1", "another game"), ("hand-in-v1", "not a saved game"):
        attempt(board, "open", file=upload(name, (samples / f"{name}.json").read_bytes()))
        assert words in error(board)
        assert board.game == game


@pytest.mark.parametrize(
    ("kind", "variant", "rules"),
    [
        (GoodsCircle, "The whole game", {"goal", "move", "miss", "hit", "stack", "watch", "built"}),
        (EventBoards, "The whole game", {"goal", "traits", "play", "take", "line", "tracks"}),
        (Village, "With Martin", {"goal", "turn", "number", "picture", "good", "swap", "card"}),
    ],
)
def test_the_guide_tells_each_rule_once_and_the_computer_waits_for_it(kind, variant, rules):
    start(board := kind(), [OTTER, COMPUTER], variant, seed="1", guided=True)
    told = []
    for turn in range(2000):
        now = scene(board)
        if now.get("arrival"):
            act(board, "carry_on", left=now["arrivals_left"])
            continue
        if now["ending"]:
            break
        if now["guide"]["name"]:
            told.append(now["guide"]["name"])
        if now["guide"]["waits"]:
            assert not now["opponent"]
            act(board, "got_it", name=told[-1])
        elif now["opponent"]:
            act(board, "opponent")
        else:
            act(board, "move", move=now["moves"][turn * 7 % 11 % len(now["moves"])])
    assert len(set(told)) == len(told)
    assert rules <= set(told)
    assert "helped" not in board.result


@pytest.mark.parametrize(
    ("kind", "game"),
    [(GoodsCircle, stone_age), (EventBoards, lambs), (Village, village), (Board, stone_age)],
)
def test_a_replay_shows_each_moment_and_changes_nothing(kind, game):
    finished = play_out(game.Game(seed=2), "random", seed=2)
    board = kind(finished)
    ending, result = scene(board)["ending"], board.result
    assert f"Player {finished.winners[0] + 1}" in ending["title"]
    assert len(ending["standings"]) == len(finished.history) + 1
    if kind is not Board:
        last = ending["standings"][-1]
        assert last.index(max(last)) == finished.winners[0]
        assert ending["why"]
    for move in 0, 7:
        act(board, "replay", move=move)
        live = scene(kind(finished.replay()[move]))
        assert [scene(board)[key] for key in ("log", "played", "turn")] == [
            live["log"],
            move,
            live["turn"],
        ]
        assert (scene(board)["moves"], scene(board)["opponent"]) == ([], False)
        attempt(board, "move", move=finished.history[move])
    assert (board.game, board.result) == (finished, result)


@given(st.lists(st.lists(st.integers(0, 5), min_size=2, max_size=2), min_size=1, max_size=12))
def test_a_turning_point_is_where_it_says(standings):
    for point in turning_points(standings, "AB"):
        move, seat = point["move"], point["seat"]
        leads = [each[seat] > each[1 - seat] for each in standings[move:]]
        if "gains" in point["text"]:
            gains = [b[s] - a[s] for a, b in pairwise(standings) for s in (0, 1)]
            assert standings[move][seat] - standings[move - 1][seat] == max(gains)
        else:
            assert leads[0]
            assert all(leads) == ("for good" in point["text"])


LAMB_GAMES = st.builds(
    lambda players, seed: play_out(
        lambs.Game(lambs.Rules(players=players), seed),
        ["random", *["sensible"] * (players - 1)],
        seed=seed,
    ),
    st.integers(2, 4),
    st.integers(0, 10**6),
)


@settings(max_examples=12)
@given(LAMB_GAMES)
def test_the_lamb_log_accounts_for_every_point(game):
    """Add up what the sentences say, and compare with the engine's scores."""
    points = [0] * game.rules.players
    for line in story_of(game.view(), Seats.at(game, None)).log:
        for verb, count, victim in re.findall(
            r"(brings|steals|gains|pays) (\d+) points?(?: from Player (\d))?", line["text"]
        ):
            points[line["seat"]] += int(count) * (-1 if verb == "pays" else 1)
            if victim:
                points[int(victim) - 1] -= int(count)
    assert tuple(points) == game.view().scores


@settings(max_examples=6)
@given(LAMB_GAMES)
@example(play_out(lambs.Game(lambs.Rules().with_value("table.chips", 5), 0), "sensible", seed=0))
@example(play_out(lambs.Game(seed=7), "sensible", seed=7))
def test_a_preview_says_what_taking_the_board_then_does(game):
    for moment in game.replay()[:-1]:
        view, seat = moment.view(), moment.player
        for place, event in enumerate(game.rules.events):
            if view.pawns[place] is not None:
                continue
            said, after = (
                preview(view, Seats.at(game, None), place),
                moment.play(f"retire {event.name}").view(),
            )
            turn = after.log[-1]
            assert said["points"]["after"] == view.scores[seat] + turn.points[seat]
            if turn.pilgrim is None:
                assert [each["after"] for each in said["events"]] == list(after.certain_progress)
                assert [each["after"] for each in said["traits"]] == [
                    after.total(seat, e.name) for e in game.rules.events
                ]
            else:
                coming = [
                    e.name
                    for e, each in zip(game.rules.events, said["events"], strict=True)
                    if each["arrives"]
                ]
                assert coming == [arrival.event for arrival in turn.arrivals]
                for arrival in turn.arrivals:
                    note = said["events"][game.rules.board(arrival.event)]["note"]
                    assert re.search(rf"count {arrival.totals[seat]}\b|take lambs first", note)


def test_events_are_walked_through_again_after_an_undo():
    whole = play_out(lambs.Game(seed=1), "sensible", seed=1)
    board = EventBoards(whole.replay()[16])
    for event in "Contest", "Party", "Party":
        act(board, "look")
        act(board, "move", move=f"retire {event}")
        assert scene(board)["arrivals_left"] == 2
        for left in 2, 1:
            act(board, "carry_on", left=left)
        act(board, "undo")
        assert scene(board)["arrivals_left"] == 0


def test_no_hand_lies_behind_the_start_screen():
    board = EventBoards(lambs.Game(seed=1), seats=["person", "random"], start_screen=True)
    assert scene(board)["hand"] is None


def test_a_game_handed_to_the_computer_can_be_had_back_after_a_new_deal():
    board = GoodsCircle(stone_age.Game(seed=1), seats=["person", "random"])
    first_move(board)
    played = board.game
    act(board, "reseat", sitters=[COMPUTER, COMPUTER])
    act(board, "play_again")
    act(board, "undo")
    assert board.game == played


def test_a_hand_is_asked_for_again_after_an_undo_and_after_a_change_of_seat():
    board = EventBoards(lambs.Game(seed=1))
    act(board, "look")
    first_move(board)
    act(board, "look")
    act(board, "undo")
    assert scene(board)["hand"] is None
    act(board, "look")
    for sitters in [OTTER, COMPUTER], [COMPUTER, OTTER]:
        act(board, "reseat", sitters=sitters)
        assert scene(board)["hand"] is None
    act(board, "opponent")
    assert (scene(board)["hand"], scene(board)["may_look"]) == (None, 1)
    act(board, "look")
    first_move(board)
    assert len(scene(board)["hand"]) == 4, "alone at the screen, one need not ask at every turn"
    act(board, "undo")
    assert scene(board)["hand"] is None


def test_the_guide_and_the_previews_give_away_no_hidden_card():
    game = lambs.Game(seed=1)
    cards = game.deal["cards"]
    twin = lambs.Game(deal={"cards": cards[:5] + cards[:4:-1], "chips": game.deal["chips"][::-1]})
    boards = [EventBoards(each, seats=["person", "random"]) for each in (game, twin)]
    for board in boards:
        act(board, "teach", on=True)
    assert scene(boards[0])["boards"][0]["preview"]
    assert in_the_page(boards[0]) == in_the_page(boards[1])
