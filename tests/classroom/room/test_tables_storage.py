"""Tables outlast a restart, a full disk and damage."""

import json
from copy import deepcopy
from random import Random

import pytest

from classroom_tables import ANN, BO, CY, DI, OUR_THREE, Classroom, play, seeded_deals  # noqa: F401
from tableodds import InputError


@pytest.mark.parametrize("game", OUR_THREE)
def test_a_restart_shows_each_student_what_they_saw_and_the_game_goes_on(game):
    room = Classroom()
    ann, bo = room.seat(game, variant=-1)
    room.screen(CY).open(game)
    play([ann, bo], until=lambda: ann.board.scene()["played"] == 5)
    again = Classroom(room.shelf)
    for student in ANN, BO, CY, DI:
        assert again.screen(student).scenes() == room.screen(student).scenes()
    assert again.hall.overview() == room.hall.overview()
    assert again.screen(ANN).step(Random(1)) or again.screen(BO).step(Random(1))
    assert again.hall.saved_games() != room.hall.saved_games()


def test_nothing_happens_that_the_shelf_cannot_store():
    room = Classroom()
    ann, bo = screens = room.seat("stone_age", variant=1)
    cy, rng = room.screen(CY), Random(1)
    while (scene := ann.board.scene())["turn"] is not None:
        before, room.shelf.is_full, room.told[:] = [s.scenes() for s in (ann, bo, cy)], True, []
        mover = screens[scene["turn"] % 2]
        refusals = {
            mover.press("opponent") if scene["opponent"] else mover.press("move", move=1),
            bo.ask("leave"),
            cy.open("village"),
        }
        assert refusals == {"The disk is full."}
        assert [screen.scenes() for screen in (ann, bo, cy)] == before
        assert room.told == room.hall.finished() == []
        room.shelf.is_full = False
        assert mover.step(rng)
    room.shelf.is_full = True
    assert ann.press("play_again") == "The disk is full."
    with pytest.raises(InputError, match="full"):
        room.hall.close_table(ann.table["id"])
    assert ann.board.scene()["ending"]


def test_the_first_version_of_the_format_opens(samples):
    room = Classroom({"t": (samples / "table-v1.json").read_bytes()})
    (row,) = room.hall.overview()
    assert row["seats"] == ["Ann & Cy", "Computer for Bo", "Computer"]
    assert room.screen(CY).board.scene()["played"] == 6
    play([room.screen(CY)])
    assert room.hall.finished()[0].students == (ANN, CY, BO)


def paths(data, depth):
    keys = data if isinstance(data, dict) else range(len(data[:2])) if type(data) is list else ()
    for key in keys if depth else ():
        yield (key,)
        yield from ((key, *rest) for rest in paths(data[key], depth - 1))


def spoilt(data):
    for *way, last in paths(data, depth=3):
        for value in None, -7, "x", [], {}:
            copy = part = deepcopy(data)
            for key in way:
                part = part[key]
            part[last] = value
            yield json.dumps(copy).encode()


@pytest.mark.parametrize("is_finished", [False, True])
def test_no_damage_to_one_table_takes_the_hall_down(samples, is_finished):
    room = Classroom({"t": (samples / "table-v1.json").read_bytes()})
    play([room.screen(ANN)], until=lambda: not is_finished)
    for content in b"", b"\xff", room.shelf["t"][:200], *spoilt(json.loads(room.shelf["t"])):
        again = Classroom({"t": content})
        again.hall.finished(), again.hall.saved_games(), again.screen(ANN).scenes()
        assert [row["id"] for row in again.hall.overview()] == ["t"]


def test_an_unreadable_table_is_kept_until_the_teacher_closes_it(samples):
    newer = (samples / "table-v1.json").read_bytes().replace(b'"version": 1', b'"version": 9')
    room = Classroom({"t": newer})
    assert "Upgrade tableodds" in room.hall.overview()[0]["state"]
    assert room.screen(ANN).open("lambs") == ""
    assert room.shelf["t"] == newer
    room.hall.close_table("t")
    assert "t" not in room.shelf
    assert len(room.hall.overview()) == 1
