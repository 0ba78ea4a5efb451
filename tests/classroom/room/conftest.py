import pytest

from live_room import room_in, whole_course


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
