"""A model's game at a table, secrets included."""

import json
from random import Random

import pytest

from classroom_tables import ANN, BO, Classroom, MemoryShelf, Screen, play, seeded_deals  # noqa: F401
from secret_games import kuhn
from tableodds import InputError
from tableodds.designs.examples import examples
from tableodds.designs.limits import DESIGN_FILE
from tableodds_classroom.room.tables import menu
from tableodds_classroom.room.tables.hall import Hall


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("game", ["berries", "snakes", "noughts", "bluff"])
def test_it_is_played_to_its_end_across_a_restart(game, level):
    ann = (room := Classroom()).screen(ANN)
    assert (ann.open(game, level=level), ann.ask("start")) == ("", "")
    play([ann], until=lambda: ann.board.scene()["played"] == 3)
    again = (room := Classroom(room.shelf)).screen(ANN)
    assert again.board.scene() == ann.board.scene()
    play([again])
    assert [each.game for each in room.hall.finished()] == [menu.menu()[game].title]


def test_a_game_for_two_has_no_third_seat():
    assert "from 2 to 2" in Classroom().screen(ANN).open("noughts", seats=3)


def test_a_seat_is_sent_its_own_lamb_and_nothing_of_the_other():
    sent, deals = {}, set()
    for _ in range(30):
        screens = Classroom().seat("bluff", (ANN, BO), seats=2)
        screens[0].step(Random(0))
        hands = [each.board.scene()["tabletop"]["hands"] for each in screens]
        deals.add(lambs := tuple(hands[n][n]["cards"][0]["text"] for n in (0, 1)))
        for seat in 0, 1:
            sent.setdefault((seat, lambs[seat]), set()).add(json.dumps(screens[seat].board.scene()))
    assert (len(deals), {len(each) for each in sent.values()}) == (6, {1})


def test_a_stalls_game_stays_at_its_table_once_the_stall_has_gone():
    shelf, stalls = MemoryShelf(), {"stall-1": DESIGN_FILE.to_bytes(examples()["flag"]).decode()}
    ann = Screen(Hall(shelf, str, lambda _: True, lambda _: None, lambda: stalls), ANN)
    assert ann.ask("open_table", game="stall-1", variant="Usual rules", seats=2, level="easy") == ""
    assert ann.ask("start") == ""
    play([ann := Classroom(shelf).screen(ANN)])
    assert (ann.table["title"], ann.table["stage"]) == ("A race", "over")
    assert (ann.press("play_again"), ann.table["stage"]) == ("", "playing")


def test_a_package_adds_a_model(monkeypatch):
    def load(_group, name, _what, checked):
        return checked({"poker": kuhn(), "broken": None}[name])

    monkeypatch.setattr(menu, "plug_in_names", lambda _: ["broken", "poker"])
    monkeypatch.setattr(menu, "load_plug_in", load)
    offers = menu.menu.__wrapped__()
    assert (offers["poker"].counts, "broken" in offers) == ([2], False)
    with pytest.raises(InputError, match="must be a Model"):
        load("", "broken", "", menu._added)
