import pytest

from live_room import room_in, whole_course
from tableodds_classroom.room.set_work import times


@pytest.fixture(scope="session")
def course():
    """Shared, so that each lesson's plan is tried once."""
    return whole_course()


@pytest.fixture
def room(tmp_path, course):
    with room_in(tmp_path, course) as client:
        yield client


@pytest.fixture
def desk(room):
    return room.new_class()


@pytest.fixture
def wait(monkeypatch):
    """Stops the room's clock, and gives what moves it on by so many minutes."""
    clock = [times.now()]
    monkeypatch.setattr(times, "now", lambda: clock[0])

    def wait(minutes):
        clock[0] += round(minutes * times.MINUTE)

    return wait
