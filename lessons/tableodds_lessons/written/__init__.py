"""Make questions and activities of what the editor's forms hold. Its notebooks call these."""

from tableodds.errors import unknown_name
from tableodds.files.shapes import shaped
from tableodds_lessons.manuscripts.manuscript import Activity, Question
from tableodds_lessons.questions import question_set
from tableodds_lessons.questions.exercise import Prediction
from tableodds_lessons.written.questions import prediction_of, question_of

__all__ = ["activity", "guess", "question"]


def question(**fields: object) -> question_set.Question:
    """Return an exercise for a ``Lesson``, with numbers for each student if it has ranges."""
    return question_of(shaped(Question, _known(Question, fields)))


def guess(**fields: object) -> Prediction:
    return prediction_of(shaped(Question, _known(Question, fields)))


def activity(**fields: object) -> object:
    """Return a board or an explorer for ``Lesson.show``."""
    from tableodds_lessons.written.activities import made

    return made(shaped(Activity, _known(Activity, fields)))


def _known(kind: type[Question | Activity], fields: dict[str, object]) -> dict[str, object]:
    for name in fields.keys() - kind.__dataclass_fields__:
        raise unknown_name(name, "a setting", kind.__dataclass_fields__)
    return {name: each for name, each in fields.items() if each is not None}
