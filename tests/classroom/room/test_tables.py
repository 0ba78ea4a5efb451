"""Sitting down, playing, dropping out and coming back."""

import pytest

from classroom_tables import ANN, BO, CY, DI, ED, OUR_THREE, Classroom, play, seeded_deals  # noqa: F401
from tableodds import load_game
from tableodds_classroom.room.tables import floor, table
from tableodds_classroom.room.tables.menu import menu

QUICK = 1  # the goods circle's variant with one hut


@pytest.fixture
def room():
    return Classroom()


def names(screen):
    return [seat["name"] for seat in screen.table["seats"]]


def finish(room, students=(ANN, BO)):
    play(screens := room.seat("stone_age", students, variant=QUICK))
    return screens


@pytest.mark.parametrize(
    ("game", "variant"),
    [(game, n) for game in OUR_THREE for n in range(len(menu()[game].variants))],
)
def test_two_students_and_a_computer_finish_every_game_on_offer(room, game, variant, tmp_path):
    ann, bo = screens = room.seat(game, variant=variant)
    play(screens)
    ((name, content),) = room.hall.saved_games().items()
    (tmp_path / name).write_bytes(content)
    saved, (result,) = load_game(tmp_path / name), room.hall.finished()
    assert saved.over
    assert result[2:6] == (3, (ANN, BO), saved.turns, saved.winners)
    assert (result.game == menu()[game].title) == (variant == 0)
    assert ann.board.scene()["ending"] == bo.board.scene()["ending"] is not None


def test_a_pair_has_one_seat_and_a_full_or_started_table_takes_nobody(room):
    pair, cy, di = room.screen(ANN, BO), room.screen(CY), room.screen(DI)
    pair.open("village")
    (listed,) = cy.lobby.scene()["tables"]
    cy.ask("sit", table=listed["id"])
    assert names(cy) == ["Ann & Bo", "Cy"]
    assert di.lobby.scene()["tables"] == []
    assert "Table 1 is full" in di.ask("sit", table=listed["id"])
    assert "Leave it first" in room.screen(BO).open("lambs")
    cy.ask("leave")
    pair.ask("start")
    assert "has started without you" in cy.ask("sit", table=listed["id"])
    room.screen(BO).ask("leave")
    assert room.screen(ANN).board.scene()["moves"]
    assert room.screen(BO).board is None


def test_the_lobby_hides_a_waiting_table_whose_students_are_all_away(room):
    room.screen(ANN).open("lambs")
    bo = room.screen(BO)
    assert len(bo.lobby.scene()["tables"]) == 1
    room.drop(ANN)
    assert bo.lobby.scene()["tables"] == []


def test_each_screen_says_whose_turn_it_is_and_who_is_away(room):
    ann, bo = room.seat("lambs")
    assert ann.board.scene()["prompt"].startswith("Ann, your turn")
    assert bo.board.scene()["prompt"] == "It is Ann’s turn."
    room.names[ANN] = "Annabel"
    room.drop(ANN)
    scene = bo.board.scene()
    assert scene["prompt"] == "It is Annabel’s turn, but Annabel is away."
    assert [player["plays"] for player in scene["players"]] == ["away", "you", ""]
    assert room.hall.overview()[0]["seats"] == ["Annabel (away)", "Bo", "Computer"]


def test_a_computer_moves_once_however_many_pages_ask(room):
    ann, bo = screens = room.seat("stone_age", seats=4)
    play(screens, until=lambda: ann.board.scene()["opponent"])
    moment, room.told[:] = ann.board.scene()["moment"], []
    for screen in bo, ann, bo:
        assert screen.press("opponent", moment=moment) == ""
    assert room.game(ann).player == 3
    assert room.told == [{ANN, BO}]


def test_an_event_stays_on_a_slow_readers_screen_while_the_others_play_on(room):
    ann, bo = screens = room.seat("lambs")
    play(screens, until=lambda: ann.board.scene()["arrival"])
    arrival, played = ann.board.scene()["arrival"], ann.board.scene()["played"]
    while (scene := ann.board.scene())["played"] == played:
        if scene["moves"]:
            ann.press("move", move=scene["moves"][0])
        play([bo], until=lambda: bo.board.scene()["played"] > played)
    assert ann.board.scene()["arrival"] == arrival
    assert room.screen(ANN).board.scene()["arrival"] is None


def test_a_computer_stands_in_only_for_somebody_who_is_away_until_they_take_over(room):
    ann, bo = room.seat("stone_age", seats=2)
    assert "Ann is here" in bo.ask("stand_in", seat=0)
    room.drop(ANN)
    assert bo.ask("stand_in", seat=0) == ""
    assert bo.board.scene()["prompt"] == "A computer is playing for Ann…"
    play([bo], until=lambda: bo.board.scene()["played"] == 2)
    assert "Take your seat back" in ann.press("move", move=1)
    assert ann.ask("take_back") == ann.press("move", move=1) == ""
    assert room.game(ann).turns == 3


def test_one_who_leaves_can_return_to_their_own_seat_until_the_last_has_gone(room):
    ann, bo = room.seat("lambs")
    hand, key, old_board = ann.board.scene()["hand"], ann.table["id"], ann.board
    ann.ask("leave")
    assert bo.board.scene()["opponent"]
    old_board.act({"do": "opponent", "moment": "0"})
    assert old_board.error == "You no longer sit at this table."
    assert ann.ask("sit", table=key) == ""
    assert ann.board.scene()["hand"] == hand
    ann.ask("leave")
    bo.ask("leave")
    assert (room.shelf, room.hall.overview()) == ({}, [])


def test_playing_again_leaves_the_ending_to_the_others_and_keeps_the_result(room):
    ann, bo = finish(room)
    assert ann.press("play_again") == ""
    assert bo.board.scene()["ending"]
    assert bo.lobby.scene()["own"]["waiting_again"] == ["Ann"]
    bo.press("play_again")
    assert names(ann) == names(bo) == ["Ann", "Bo", ""]
    bo.ask("start")
    assert "Finish this game first" in ann.press("play_again")
    play([ann, bo])
    room.hall.close_table(ann.table["id"])
    assert ann.table is None
    first, second = Classroom(room.shelf).hall.finished()
    assert first.id != second.id
    assert first.students == second.students == (ANN, BO)


def test_one_who_played_against_computers_is_dealt_in_again_at_once(room):
    (ann,) = finish(room, [ANN])
    deal = room.game(ann).deal
    ann.press("play_again")
    assert ann.board.scene()["played"] == 0
    assert room.game(ann).deal != deal


def test_merged_and_removed_students_give_up_their_seats_and_results(room):
    for screen in finish(room, [ANN, BO]):
        screen.ask("leave")
    ann, bo, _ = room.seat("lambs", [ANN, BO, CY])
    (ed,) = room.seat("village", [ED])
    hand = ann.board.scene()["hand"]
    room.hall.replace_student(ANN, DI)
    di = room.screen(DI)
    assert (ann.board, di.board.scene()["hand"]) == (None, hand)
    room.hall.replace_student(CY, DI)
    assert names(di) == ["Di", "Bo", ""]
    room.hall.replace_student(DI, ED)
    assert ed.table["title"] == "The village"
    assert room.hall.overview()[0]["seats"] == ["Ed (left)", "Bo", "Computer"]
    room.hall.replace_student(ED, None)
    assert bo.board.scene()["opponent"]
    again = Classroom(room.shelf).hall
    assert [row["seats"] for row in again.overview()] == [["Computer", "Bo", "Computer"]]
    assert again.finished()[0].students == (BO,)


@pytest.mark.parametrize(
    "change",
    [{"game": "chess"}, {"variant": ""}, {"seats": 1}, {"seats": 10**9}, {"level": "best"}],
)
def test_only_what_is_on_offer_opens_a_table(room, change):
    sound = {"game": "stone_age", "variant": "A quick game", "seats": 2, "level": "easy"}
    assert room.screen(ANN).ask("open_table", **sound | change)
    assert room.shelf == {}
    assert room.screen(ANN).ask("open_table", **sound) == ""


def test_tables_moves_and_results_have_limits(room, monkeypatch):
    monkeypatch.setattr(floor, "MOST_RESULTS", 2)
    keys = []
    for _ in range(3):
        (ann,) = finish(room, [ANN])
        keys.append(ann.table["id"])
        ann.ask("leave")
    assert [game.id for game in room.hall.finished()] == list(room.shelf) == keys[1:]

    monkeypatch.setattr(floor, "MOST_TABLES", 1)
    monkeypatch.setattr(table, "MOST_MOVES", 1)
    ann, bo = room.seat("stone_age")
    assert "at most 1 tables" in room.screen(CY).open("lambs")
    assert ann.press("move", move=1) == ""
    assert "at most 1 moves" in bo.press("move", move=1)


def test_the_others_can_go_on_without_a_player_who_does_not_move(room, monkeypatch):
    screens = room.seat("stone_age", seats=2, variant=QUICK)
    idle = room.game(screens[0]).player
    other = screens[1 - idle]
    room.hall.look_for_idlers()
    assert "is here" in other.ask("stand_in", seat=idle)
    monkeypatch.setattr(floor, "IDLE_AFTER", 0)
    room.hall.look_for_idlers()
    assert "is here" in screens[idle].ask("stand_in", seat=1 - idle)
    assert not other.ask("stand_in", seat=idle)
    play([other])
    assert room.hall.finished()
