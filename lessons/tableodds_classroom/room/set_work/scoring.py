"""The one rule that turns the facts of set work into marks."""

from fractions import Fraction
from typing import Literal, NamedTuple

from tableodds_classroom.room.set_work.asked import KNOWN
from tableodds_classroom.room.set_work.facts import ANY_ANSWER, Fact
from tableodds_classroom.room.set_work.sitting import Sitting, Stage

State = Literal["not begun", "begun", "to mark", "marked", "missing", "excused"]


class QuestionMark(NamedTuple):
    answer: Fraction  # before anything is taken off for lateness
    points: Fraction
    counted: Fact | None  # the answer that gives the mark
    is_waiting: bool  # for the teacher to read its reason
    is_done: bool
    is_late: bool


ZERO, ONE = Fraction(0), Fraction(1)
_UNOPENED = QuestionMark(ZERO, ZERO, None, is_waiting=False, is_done=False, is_late=False)


class Standing(NamedTuple):
    """All that a list or a gradebook needs of one student's work."""

    state: State
    stage: Stage
    points: Fraction
    marks: tuple[Fraction, ...]  # by question, unless the teacher gave just a total
    done: int
    to_mark: int
    is_late: bool
    is_changed: bool  # by the teacher
    is_in_a_test: bool
    is_released: bool
    due: int | None
    holds_until: int

    @property
    def counts(self) -> bool:
        return self.state in ("marked", "missing")


def tries_allowed(sitting: Sitting, place: int) -> int:
    """The last of a question's choices is no try, since it is all that is left."""
    choices = asked.number if (asked := sitting.last("asked", place)) else 0
    return min(sitting.work.tries, max(choices - 1, 1)) if choices else sitting.work.tries


def worth(choices: int, tries_before: int) -> Fraction:
    """Each wrong choice takes an equal share of the mark, so that the last would earn nothing.

    >>> [str(worth(4, tries)) for tries in range(4)], worth(0, 2)
    (['1', '2/3', '1/3', '0'], Fraction(1, 1))
    """
    return max(1 - Fraction(tries_before, choices - 1), ZERO) if choices > 1 else ONE


def is_accepted(sitting: Sitting, place: int, idea: str) -> bool:
    rulings = [each.number for each in sitting.all("accepted", place) if each.idea == idea]
    return bool(rulings and rulings[-1])


def share_of(sitting: Sitting, answer: Fact) -> Fraction:
    return ONE if is_accepted(sitting, answer.place, answer.idea) else answer.points or ZERO


def known_reply(answer: Fact) -> str:
    """Return what is said of a wrong idea that the question knows."""
    return answer.text.removeprefix("Not yet. ") if answer.idea.startswith(KNOWN) else ""


def answers_to(sitting: Sitting, place: int) -> list[Fact]:
    """Return those that can count. In homework, what is left unchecked is the next try."""
    typed = [each for each in sitting.on_these_numbers("saved", place) if any(each.given)]
    if sitting.work.kind == "test":
        return typed
    tried = sitting.all("tried", place)
    if is_settled(sitting, place) or sitting.on_these_numbers("saw solution", place):
        return tried
    checked = [each.given for each in sitting.on_these_numbers("tried", place)]
    return [*tried, *(each for each in typed if each.given not in checked)]


def is_settled(sitting: Sitting, place: int) -> bool:
    """Say whether a homework question's mark is final, so that more tries are only practice."""
    tried = sitting.all("tried", place)
    is_right = any(share_of(sitting, each) == 1 for each in tried)
    return is_right or len(tried) >= tries_allowed(sitting, place)


def reason_at(sitting: Sitting, place: int) -> str:
    return wrote.text if (wrote := sitting.last("wrote", place)) else ""


def reason_mark(sitting: Sitting, place: int) -> Fraction | None:
    """A reason that has been changed since it was marked waits to be read again."""
    reason, marked = reason_at(sitting, place), sitting.last("marked", place)
    if not reason:
        return ZERO
    return marked.points if marked and marked.given == (reason,) else None


def is_done(sitting: Sitting, place: int) -> bool:
    item, is_test = sitting.work.items[place], sitting.work.kind == "test"
    is_answered = bool(answers_to(sitting, place)) and (is_test or is_settled(sitting, place))
    has_reason = bool(reason_at(sitting, place))
    return (is_answered or not item.has_answer) and (has_reason or not item.asks_why)


def _is_late(sitting: Sitting, fact: Fact | None) -> bool:
    """A test is late if it was started late."""
    fact = fact and (sitting.last("started") if sitting.work.kind == "test" else fact)
    return fact is not None and sitting.is_late(fact.at)


def question_mark(sitting: Sitting, place: int) -> QuestionMark:
    def kept(fact: Fact | None) -> Fraction:
        return Fraction(100 - (sitting.work.late or 0), 100) if _is_late(sitting, fact) else ONE

    is_free = bool(sitting.last("accepted", place)) and is_accepted(sitting, place, ANY_ANSWER)
    if not (sitting.last("asked", place) or sitting.last("overridden", place) or is_free):
        return _UNOPENED
    answers = answers_to(sitting, place)
    shares = [
        (share_of(sitting, each) * worth(sitting.asked_before(each).number, number), each)
        for number, each in enumerate(answers)
    ]
    answer, counted = max(
        reversed(shares), key=lambda pair: pair[0] * kept(pair[1]), default=(ZERO, None)
    )
    reason, wrote = reason_mark(sitting, place), sitting.last("wrote", place)
    # A reason's last mark stands while new words wait, or they would take a bad mark away.
    marked = sitting.last("marked", place) if reason_at(sitting, place) else None
    points = ONE if is_free and sitting.began else answer * kept(counted)
    points += (marked.points or 0) * kept(wrote) if marked else 0
    if (own := sitting.override(place)) is not None:
        points, reason = own, ZERO
    is_late = _is_late(sitting, counted) or _is_late(sitting, wrote)
    return QuestionMark(answer, points, counted, reason is None, is_done(sitting, place), is_late)


def _state(sitting: Sitting, marks: list[QuestionMark], is_changed: bool) -> State:
    if sitting.number("excused"):
        return "excused"
    if sitting.override() is not None:
        return "marked"
    if sitting.work.kind == "paper":
        return "to mark"
    is_past = sitting.stage == "over" or sitting.is_late(sitting.now)
    has_work = any(each.counted or reason_at(sitting, n) for n, each in enumerate(marks))
    if not (has_work or sitting.clock or is_changed):
        return "missing" if is_past else "not begun"
    is_all_done = is_past or all(each.is_done for each in marks) or not has_work
    if sitting.is_in_a_test or not (sitting.clock or is_all_done):
        return "begun"
    unread = (each.is_waiting and not sitting.last("marked", n) for n, each in enumerate(marks))
    return "to mark" if any(unread) else "marked"


def standing(sitting: Sitting) -> Standing:
    places, total = range(len(sitting.work.items)), sitting.override()
    marks = [question_mark(sitting, place) for place in places]
    is_changed = sitting.is_overridden
    points = tuple(each.points for each in marks)
    return Standing(
        state=_state(sitting, marks, is_changed),
        stage=sitting.stage,
        points=sum(points, ZERO) if total is None else total,
        marks=points if total is None else (),
        done=sum(each.is_done for each in marks),
        to_mark=sum(each.is_waiting for each in marks) if total is None else 0,
        is_late=any(each.is_late for each in marks),
        is_changed=is_changed and sitting.work.kind != "paper",
        is_in_a_test=sitting.is_in_a_test,
        is_released=sitting.is_released,
        due=sitting.due,
        holds_until=sitting.holds_until,
    )
