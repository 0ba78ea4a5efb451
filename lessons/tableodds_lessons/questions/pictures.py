"""An exercise whose answer is a picture to fill in, such as a tree."""

from tableodds import InputError
from tableodds_widgets.explorers.fill_in import fill_in_of
from tableodds_widgets.explorers.puzzle import Puzzle


def puzzle_of(answer: object) -> Puzzle | None:
    picture = fill_in_of(answer)
    return picture.puzzle if picture else None


def check_picture(question: str, puzzle: Puzzle, has_own_answers: bool) -> None:
    if has_own_answers:
        raise InputError(f"{question!r}: a picture has its own replies. Drop wrong and choices.")
    if not puzzle.steps:
        raise InputError(
            f"{question!r}: that picture leaves nothing to answer. Give it something to find, "
            "or leave filled out."
        )
