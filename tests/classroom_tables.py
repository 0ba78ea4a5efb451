"""A hall on a shelf in memory, and students who press its buttons."""

from random import Random

import pytest

from tableodds import InputError
from tableodds.games.game import restored
from tableodds.loading import installed_game
from tableodds_classroom.room.tables.hall import Hall
from tableodds_classroom.room.tables.menu import menu
from tableodds_classroom.room.tables.table import TABLE_FILE

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
ANN, BO, CY, DI, ED = range(5)
OUR_THREE = "stone_age", "village", "lambs"


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """It holds for each module that imports it."""
    monkeypatch.setattr("tableodds_classroom.room.tables.table.randbits", Random(1).getrandbits)


class MemoryShelf(dict):
    is_full = False

    def load(self):
        return dict(self)

    def save(self, table, content):
        if self.is_full:
            raise InputError("The disk is full.")
        self[table] = content

    def delete(self, table):
        del self[table]


class Screen:
    def __init__(self, hall, *students):
        self.visit = hall.visit(students)

    @property
    def lobby(self):
        return self.visit.widgets()["lobby"]

    @property
    def board(self):
        return next((w for name, w in self.visit.widgets().items() if name != "lobby"), None)

    @property
    def table(self):
        own = self.lobby.scene()["own"]
        return own and own["table"]

    def scenes(self):
        return [widget.scene() for widget in self.visit.widgets().values()]

    def ask(self, do, **arguments):
        """Act in the lobby, by default about one's own table, and return any refusal."""
        self.lobby.act({"do": do, "table": self.table and self.table["id"], **arguments})
        return self.lobby.error

    def press(self, do, **arguments):
        """Act on the board, and return any refusal."""
        board = self.board
        board.act({"do": do, "moment": board.scene()["moment"], **arguments})
        return board.error

    def open(self, game, seats=2, variant=0, level="hard"):
        variant = list(menu()[game].variants)[variant]
        return self.ask("open_table", game=game, variant=variant, seats=seats, level=level)

    def step(self, rng):
        """Do what this page could do next, and say whether there was anything."""
        scene = self.board.scene()
        if scene.get("arrival"):
            assert self.press("carry_on", left=scene["arrivals_left"]) == ""
        elif scene["moves"]:
            assert self.press("move", move=rng.choice(scene["moves"])) == ""
        elif scene["opponent"]:
            assert self.press("opponent") == ""
        else:
            return False
        return True


class Classroom:
    def __init__(self, stored=()):
        self.shelf, self.away, self.told = MemoryShelf(stored), set(), []
        self.names = dict(enumerate(NAMES))
        self.hall = Hall(
            self.shelf, self.names.__getitem__, lambda who: who not in self.away, self.told.append
        )

    def screen(self, *students):
        return Screen(self.hall, *students)

    def seat(self, game, students=(ANN, BO), seats=3, variant=0):
        """Start a game, and return its students' screens."""
        first, *others = screens = [self.screen(student) for student in students]
        assert first.open(game, seats, variant) == ""
        assert [other.ask("sit", table=first.table["id"]) for other in others] == [""] * len(others)
        assert first.ask("start") == ""
        return screens

    def drop(self, student):
        self.away.add(student)
        self.hall.refresh()

    def game(self, screen):
        """Return the game as it is stored, hidden cards and all."""
        saved = TABLE_FILE.parse(self.shelf[screen.table["id"]], "table").saved
        return restored(installed_game(saved.game).kind, saved, "table")


def play(screens, until=lambda: False, seed=0):
    """Play on until something holds, or nobody can do any more."""
    rng = Random(seed)
    while not until() and any(screen.step(rng) for screen in screens):
        pass
