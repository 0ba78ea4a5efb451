"""All that a student's device is told of set work. Keys and marks wait here for their release."""

from fractions import Fraction
from typing import Literal, TypedDict

from tableodds.display.typesetting import Formulas, formulas_in
from tableodds.words import is_said, joined, recall, say
from tableodds_classroom.gradebook.scores import rounded
from tableodds_classroom.room.set_work import answering, scoring, times
from tableodds_classroom.room.set_work.answering import Answering
from tableodds_classroom.room.set_work.asked import Asked
from tableodds_classroom.room.set_work.assignments import Assignment, Kind
from tableodds_classroom.room.set_work.facts import ANY_ANSWER, Fact
from tableodds_classroom.room.set_work.ledger import Ledger
from tableodds_classroom.room.set_work.sitting import Sitting, Stage
from tableodds_lessons.steps.question_forms import Reply
from tableodds_widgets.core.wording import counted

Sign = Literal["", "done", "right", "part", "wrong"]


class Posed(TypedDict):
    """A question, with what is in its boxes."""

    place: int
    version: int
    question: str
    picture: str
    form: str
    how: str
    given: list[str]
    asks_why: bool
    reason: str
    formulas: Formulas


class Review(TypedDict):
    mark: str
    replies: list[Reply]
    key: str
    solved: list[str]  # what a picture's boxes should hold
    solution: str
    comment: str
    formulas: Formulas


class Tries(TypedDict):
    """How a homework question stands."""

    left: str
    replies: list[Reply]
    can_check: bool
    has_hint: bool
    has_solution: bool
    has_fresh: bool
    formulas: Formulas


class PaperScene(TypedDict):
    title: str
    kind: Kind
    stage: Stage
    rules: list[str]
    zone: str
    now: int
    time_left: int | None
    holds_for: int
    signs: list[Sign]
    outcome: str
    comment: str
    posed: Posed | None
    note: str
    tries: Tries | None
    review: Review | None


def marks_text(points: Fraction, out_of: int) -> str:
    return say("{points} of {out_of}", rounded(points), out_of)


def late_rule(work: Assignment) -> str:
    if work.due is None or work.kind == "paper":
        return ""
    if work.late is None:
        return "Late work is not taken."
    return (
        say("Late work loses {late}% of its marks.", work.late)
        if work.late
        else "Late work is taken."
    )


def _rules(sitting: Sitting) -> list[str]:
    work, due = sitting.work, times.in_words(sitting.due, sitting.work.zone)
    opens = times.in_words(work.opens, work.zone)
    rules = [say("It opens on {opens}.", opens)] if sitting.stage == "coming" else []
    rules += [say("It is due on {due}. {late_rule}", due, late_rule(work)).strip()] if due else []
    if work.kind == "test" and not sitting.clock and sitting.stage != "over":
        cut = max(
            work.minutes - (sitting.cut_off - max(sitting.now, work.opens)) // times.MINUTE, 0
        )
        rules += [
            say(
                "You have {minutes} for {questions}, in one sitting.",
                counted(sitting.minutes - cut, "minute"),
                counted(len(work.items), "question"),
            ),
            "The clock starts when you press Start, and runs even if you close this page.",
            "Your answers are saved as you type. Lessons and games are closed until you finish.",
        ]
    return rules


def _bare(asked: Asked) -> Posed:
    recall(asked.said)
    return {
        "place": 0,
        "version": 0,
        "question": asked.question,
        "picture": asked.picture,
        "form": asked.form,
        "how": asked.how,
        "given": [""] * asked.size,
        "asks_why": False,
        "reason": "",
        "formulas": formulas_in(asked.question),
    }


def example(asked: Asked) -> tuple[Posed, Review]:
    """Return a question with its key, and nobody's answer."""
    return _bare(asked), {
        "mark": "",
        "replies": [],
        "key": asked.key,
        "solved": [box.shown for box in asked.boxes],
        "solution": asked.solution,
        "comment": "",
        "formulas": formulas_in(asked.key, asked.solution, *(reply for _, reply in asked.wrong)),
    }


def posed(sitting: Sitting, asking: Fact, asked: Asked, answer: Fact | None) -> Posed:
    place = asking.place
    return {
        **_bare(asked),
        "place": place,
        "version": sitting.all("asked", place).index(asking) + 1,
        "given": list(answer.given) if answer else [""] * asked.size,
        "asks_why": sitting.work.items[place].asks_why,
        "reason": scoring.reason_at(sitting, place),
    }


def reviewed(ledger: Ledger, sitting: Sitting, place: int) -> tuple[Posed, Review]:
    """Return the asking that gave the mark, with its key. That is for the teacher until release."""
    marked, item = scoring.question_mark(sitting, place), sitting.work.items[place]
    answer = marked.counted
    asking = sitting.asked_before(answer) if answer else sitting.all("asked", place)[-1]
    asked, replies = ledger.asked(asking), list[Reply]()
    if scoring.is_accepted(sitting, place, ANY_ANSWER):
        replies.append({"tone": "right", "text": "Your teacher gave everybody this mark."})
    elif answer and scoring.share_of(sitting, answer) == 1:
        is_accepted = answer.points != 1
        words = "Your teacher accepted this answer." if is_accepted else "This answer is right."
        replies.append({"tone": "right", "text": words})
    elif item.has_answer:
        why = scoring.known_reply(answer) if answer else ""
        words = "Part of this is right." if marked.answer else "This answer is not right."
        replies.append(
            {"tone": "wrong", "text": joined(" ", (words, why)) if answer else "No answer."}
        )
    if marked.is_late and sitting.work.late:
        replies.append(
            {"tone": "hint", "text": say("It was late, and loses {late}%.", sitting.work.late)}
        )
    if marked.is_waiting:
        replies.append({"tone": "hint", "text": "The written part has not been marked yet."})
    comment = sitting.last("commented", place)
    return posed(sitting, asking, asked, answer), {
        **example(asked)[1],
        "mark": marks_text(marked.points, item.out_of),
        "replies": replies,
        "comment": comment.text if comment else "",
    }


def _tries_left(sitting: Sitting, place: int, choices: int) -> str:
    if scoring.is_settled(sitting, place):
        earned = scoring.question_mark(sitting, place).answer
        if earned == 1:
            return "You have the mark. Any more is practice."
        return say("Your mark for this one is {earned}. Any more is practice.", rounded(earned))
    used = len(sitting.all("tried", place))
    left, worth = scoring.tries_allowed(sitting, place) - used, scoring.worth(choices, used)
    words = "1 try left." if left == 1 else say("{left} tries left.", left)
    if worth < 1:
        return say("{words} A right answer now earns {worth} of the mark.", words, worth)
    return (
        say("{words} Each wrong choice lowers the mark.", words) if choices and left > 1 else words
    )


def _tries(sitting: Sitting, place: int, asked: Asked) -> Tries:
    hints = asked.hints[: len(sitting.on_these_numbers("hinted", place))]
    replies = list[Reply]()
    for last in answering.checks(sitting, place)[-1:]:
        if scoring.share_of(sitting, last) == 1:
            replies.append({"tone": "right", "text": "Yes!"})
            continue
        if not is_said(last.text):
            asked.judge(last.given)  # only its English was stored, and this says it afresh
        replies.append({"tone": "wrong", "text": last.text})
    replies += [
        {"tone": "hint", "text": say("Hint {n}: {h}", n, h)} for n, h in enumerate(hints, start=1)
    ]
    if sitting.on_these_numbers("saw solution", place):
        replies.append(
            {"tone": "hint", "text": say("Solution: {key}. {solution}", asked.key, asked.solution)}
        )
    is_open = bool(asked.size) and not answering.is_closed(sitting, place)
    return {
        "left": _tries_left(sitting, place, len(asked.choices)) if asked.size else "",
        "replies": replies,
        "can_check": is_open,
        "has_hint": is_open and len(hints) < len(asked.hints),
        "has_solution": answering.offers_solution(sitting, place),
        "has_fresh": answering.offers_fresh(sitting, place),
        "formulas": formulas_in(*(each["text"] for each in replies)),
    }


def _sign(sitting: Sitting, place: int) -> Sign:
    item, is_released = sitting.work.items[place], sitting.is_released
    if not (is_released or scoring.is_done(sitting, place)):
        return ""
    if not is_released and (sitting.work.kind == "test" or not item.has_answer):
        return "done"
    marked = scoring.question_mark(sitting, place)
    share = marked.points / item.out_of if is_released else marked.answer
    return "right" if share == 1 else "part" if share else "wrong"


def outcome(standing: scoring.Standing, work: Assignment) -> str:
    """Return how a student's work stands, in a few words that they may read."""
    if standing.state == "excused":
        return "You are excused"
    if standing.is_released and standing.state != "missing":
        mark = marks_text(standing.points, work.out_of)
        if standing.state == "to mark":
            return "Not marked yet" if work.kind == "paper" else say("{mark} so far", mark)
        return say("Your mark: {mark}", mark)
    if standing.is_in_a_test:
        return "Your clock is running" if standing.stage == "open" else "Paused"
    if standing.state in ("not begun", "missing"):
        return "Missing" if standing.state == "missing" else ""
    if work.kind == "test" or standing.done == len(work.items):
        return "✓ Handed in"
    return say("{done} of {items} done", standing.done, len(work.items))


def paper_scene(at: Answering, place: int, *, is_whole: bool) -> PaperScene:
    """Unless it ``is_whole``, it leaves out the question, which the page has."""
    work, shown, tries, review, note = at.task.work, None, None, None, at.note
    is_on_paper = not at.sitting.began and (work.kind != "homework" or at.sitting.is_released)
    has_questions = (at.sitting.stage == "open" or at.sitting.is_released) and not is_on_paper
    if at.sitting.is_released and has_questions and not at.sitting.last("saw marks"):
        at.did("saw marks")
    if place in range(len(work.items)) and has_questions:
        asking = at.asked(place)
        if at.sitting.is_released:
            shown, review = reviewed(at.ledger, at.sitting, place)
        else:
            asked, saved = at.ledger.asked(asking), at.sitting.on_these_numbers("saved", place)
            shown = posed(at.sitting, asking, asked, saved[-1] if saved else None)
            if work.kind == "test":
                note = asked.doubt(shown["given"])
            else:
                tries = _tries(at.sitting, place, asked)
                note = note or asked.two_ways(shown["given"])
    sitting, comment = at.sitting, at.sitting.last("commented")
    return {
        "title": work.title,
        "kind": work.kind,
        "stage": sitting.stage,
        "rules": [] if sitting.is_released or sitting.clock else _rules(sitting),
        "zone": work.zone,
        "now": sitting.now,
        "time_left": sitting.time_left,
        "holds_for": sitting.holds_until - sitting.now,
        "signs": [_sign(sitting, n) for n in range(len(work.items))] if has_questions else [],
        "outcome": outcome(at.ledger.standing(at.task, sitting.student), work),
        "comment": comment.text if comment and sitting.is_released else "",
        "posed": shown if is_whole else None,
        "note": note,
        "tries": tries,
        "review": review,
    }
