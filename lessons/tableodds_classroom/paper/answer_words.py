"""Write an exercise's key and its likely mistakes for a teacher to read."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from tableodds.display.numbers import decimal_text
from tableodds.words import joined, say
from tableodds_classroom.paper.paper_puzzles import final_chance, last_blank
from tableodds_lessons.questions.exercise import Exercise, answer_kind
from tableodds_widgets.explorers.fill_in import fill_in_of
from tableodds_widgets.explorers.puzzle import Puzzle


def puzzle_of(exercise: Exercise) -> Puzzle | None:
    picture = fill_in_of(exercise.answer)
    return picture.puzzle if picture else None


def _labelled(exercise: Exercise, values: Iterable[object]) -> str:
    pairs = zip(answer_kind(exercise).labels, values, strict=True)
    return joined("; ", (joined(": ", (label, value)) for label, value in pairs))


def key_words(exercise: Exercise) -> str:
    kind = answer_kind(exercise)
    if puzzle := puzzle_of(exercise):
        return final_chance(puzzle) or "As filled in"
    if isinstance(exercise.answer, Mapping):
        return _labelled(exercise, kind.key.split("; "))
    return kind.key.replace("\n", "; ")


def mistakes(exercise: Exercise) -> list[tuple[str, str]]:
    """Return each likely wrong answer, with the reply that it gets."""
    if puzzle := puzzle_of(exercise):
        return _slips(puzzle)
    return [(_written(exercise, wrong), reply) for wrong, reply in exercise.wrong.items()]


def _written(exercise: Exercise, wrong: object) -> str:
    kind = answer_kind(exercise)
    if kind.entry == "several":
        return say("Ticks “{wrong}”", wrong)
    if kind.entry == "row" and isinstance(exercise.answer, Mapping):
        return _labelled(exercise, kind.as_meant(wrong).split("; "))
    meant = kind.as_meant(wrong)
    if isinstance(wrong, Fraction) and "/" in meant and wrong.denominator > 12:
        return f"{meant} ({decimal_text(wrong, 3)})"  # since few students would reduce it
    return meant


def _slips(puzzle: Puzzle) -> list[tuple[str, str]]:
    """Return those of the last blank, where the picture's idea is put to use."""
    blank, found = last_blank(puzzle), dict[str, str]()
    for wrong, reply in blank.mistakes:
        if wrong != blank.answer and reply not in found.values():
            found.setdefault(say("{wrong} for “{name}”", wrong, blank.name), reply)
    return list(found.items()) or [(say("A slip in “{name}”", blank.name), blank.nudge)]
