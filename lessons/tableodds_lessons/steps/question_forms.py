"""The forms on which a lesson asks its questions. Answers and hints stay in Python."""

import math
from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, Literal, TypedDict

from tableodds.display.typesetting import Formulas, formulas_in
from tableodds.errors import whole_number
from tableodds.words import joined, say
from tableodds_lessons.glossary.entries import terms_in
from tableodds_lessons.questions.answer_kinds import OneChoice
from tableodds_lessons.questions.answering import AnswerKind, Entry
from tableodds_lessons.questions.exercise import Exercise, Prediction, answer_kind, outcome_of
from tableodds_lessons.questions.number_answers import Number
from tableodds_lessons.questions.question_set import (
    LEVELS,
    PREDICTION,
    TICKET,
    Practice,
    practice_named,
)
from tableodds_lessons.questions.showing import html_of
from tableodds_lessons.steps.keeping import WidgetKeeper
from tableodds_lessons.work.marks import Mark
from tableodds_lessons.work.open_work import OpenWork
from tableodds_lessons.work.record import Answer
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.widget import Widget

LONGEST_TEXT = 1000
TRY_FIRST = "Have one try first. A wrong answer is a good start."
_ANY_NUMBER = Number(1000, places=0)  # a count, so that 2,500 is not 2.5
Kind = Literal["exercise", "prediction", "ticket"]


class Reply(TypedDict):
    tone: Literal["right", "wrong", "unclear", "hint"]
    text: str


class Asked(TypedDict):
    question: str
    choices: list[str]
    how: str  # to write the answer
    entry: Entry
    labels: list[str]
    picture: str


class QuestionScene(Asked):
    kind: Kind
    heading: str
    asks: bool
    reason_label: str
    answer: str
    reason: str
    locked: bool
    send_label: str
    help_label: str
    replies: list[Reply]
    kept: str  # shown while the boxes hold what was sent
    offers_more: bool
    is_practice: bool
    formulas: Formulas
    terms: Formulas


def _hint(text: str) -> Reply:
    return {"tone": "hint", "text": text}


class _Form(Widget[QuestionScene]):
    boxes: ClassVar = {"answer": LONGEST_TEXT, "reason": LONGEST_TEXT}
    checks_own_fit = True
    _kind: ClassVar[Kind] = "exercise"
    _reason_label: ClassVar[str] = ""
    _asks: ClassVar[bool] = True

    def __init__(self, open_work: OpenWork, name: str, heading: str) -> None:
        super().__init__()
        self._open, self._name, self._heading = open_work, name, heading
        self._nudge = ""  # about the last click, such as an answer that is no number
        self._queried = ""  # the answer about which a doubt was last raised
        if self._asks or self._reason_label:
            WidgetKeeper(open_work, f"form: {name}", self)
        open_work.follow((type(self), name), self.redraw)

    @action
    def send(self, answer: str, reason: str) -> None:
        self._nudge = ""
        self._nudge = self._receive(answer.strip()[:LONGEST_TEXT], reason.strip()[:LONGEST_TEXT])

    @action
    def help(self) -> None:
        self._nudge = ""
        self._nudge = self._help()

    @abstractmethod
    def _receive(self, typed: str, reason: str) -> str:
        """Record what was sent, or return advice on what it lacks."""

    def _help(self) -> str:
        return ""

    def is_tried(self, times: int | None) -> bool:
        return bool(self._open.work.answer(self._name).attempts)

    def _restore(self, snapshot: Snapshot) -> None:
        self._nudge = ""

    def _form(
        self,
        asked: Asked,
        answer: Answer,
        replies: Sequence[Reply],
        send_label: str,
        help_label: str = "",
        kept: str = "",
    ) -> QuestionScene:
        nudges: list[Reply] = [{"tone": "unclear", "text": self._nudge}] if self._nudge else []
        return {
            **asked,
            "kind": self._kind,
            "heading": self._heading,
            "asks": self._asks,
            "reason_label": self._reason_label,
            "answer": answer.last,
            "reason": answer.reason,
            "locked": not send_label,
            "send_label": send_label,
            "help_label": help_label,
            "replies": [*nudges, *replies],
            "kept": kept,
            "offers_more": False,
            "is_practice": False,
            "terms": terms_in(asked["question"]),
            "formulas": formulas_in(
                asked["question"], *map(str, asked["choices"]), *(each["text"] for each in replies)
            ),
        }

    def _asked(self) -> Asked:
        exercise = self._open.exercise(self._name)
        return _asking(exercise.question, exercise.choices, answer_kind(exercise), exercise.picture)

    def _objection(
        self, kind: AnswerKind, typed: str, reason: str, doubt: Callable[[str], str]
    ) -> str:
        """Return why an answer with a reason is not kept yet."""
        if objection := kind.lacks(typed) or self._first_doubt(typed, doubt):
            return objection
        return "" if reason else "Add a few words to say why. Any honest reason will do."

    def _first_doubt(self, typed: str, doubt: Callable[[str], str]) -> str:
        if typed == self._queried or not (query := doubt(typed)):
            return ""
        self._queried = typed
        return say("{query} Change it, or press the button again to keep it.", query)

    def __str__(self) -> str:
        scene = self.scene()
        return "\n  - ".join([f"{self._heading}: {scene['question']}", *scene["choices"]])


def _asking(
    question: str,
    choices: Sequence[str] = (),
    kind: AnswerKind | None = None,
    picture: object = None,
) -> Asked:
    return {
        "question": question,
        "choices": list(choices),
        "how": kind.how if kind else "",
        "entry": kind.entry if kind else "one" if choices else "number",
        "labels": list(kind.labels) if kind else [],
        "picture": "" if picture is None else str(html_of(picture)),
    }


def help_so_far(exercise: Exercise, marked: Mark) -> tuple[list[str], str]:
    """Return the hints that have been shown, and the label of the button for more."""
    shown = exercise.hints if marked.saw_solution else exercise.hints[: marked.hints]
    hints = [
        say("Hint {number}: {hint}", number, hint) for number, hint in enumerate(shown, start=1)
    ]
    if marked.is_settled:
        return hints, ""
    return hints, "Hint" if marked.hints < len(exercise.hints) else "Show the solution"


def _solution(exercise: Exercise) -> str:
    """A solution explains a choice, but seldom repeats it."""
    key = answer_kind(exercise).key
    chosen = [say("“{choice}”", choice) for choice in key.splitlines() if exercise.choices]
    return joined(" ", [*chosen, exercise.solution]).strip() or key


class ExerciseForm(_Form):
    def __init__(self, open_work: OpenWork, name: str, heading: str) -> None:
        self._first = name  # the lesson's own, which practice may stand in for
        super().__init__(open_work, name, heading)

    def _receive(self, typed: str, reason: str) -> str:
        exercise = self._open.exercise(self._name)
        if doubt := self._first_doubt(typed, answer_kind(exercise).two_ways):
            return doubt
        verdict = exercise.check(typed)
        if verdict.tone == "unclear":
            return verdict.text
        self._open.record(self._name, typed)
        return ""

    def _help(self) -> str:
        return "" if self._open.take_help(self._name) else TRY_FIRST

    def is_tried(self, times: int | None) -> bool:
        return self._open.mark(self._first).is_settled

    @action
    def another(self, level: int) -> None:
        """Ask another like this, with numbers that this student has not had."""
        level = whole_number(level, "level", 0, len(LEVELS) - 1)
        if not self._open.exercise(self._first).more:
            return
        had = filter(None, map(practice_named, [*self._open.work.questions(), self._name]))
        number = max((each.number for each in had if each.of == self._first), default=0)
        self._turn_to(str(Practice(self._first, level, number + 1)))

    @action
    def back(self) -> None:
        self._turn_to(self._first)

    def _turn_to(self, name: str) -> None:
        self._name, self._nudge = name, ""
        self._typed.clear()

    def _parts(self) -> dict[str, object]:
        return {"practice": self._name} if self._name != self._first else {}

    def _restore(self, snapshot: Snapshot) -> None:
        super()._restore(snapshot)
        practice = practice_named(str(snapshot.get("practice")))
        fits = practice and practice.of == self._first and self._open.exercise(self._first).more
        self._name = str(practice) if fits else self._first

    def _scene(self) -> QuestionScene:
        scene, first = self._question(), self._first
        scene["offers_more"] = bool(
            self._open.exercise(first).more and self._open.answer(first).tries
        )
        if self._name != first and (practice := practice_named(self._name)):
            level = ("Easier", "Another like it", "Harder")[practice.level]
            scene["is_practice"], scene["heading"] = True, joined(" · ", (self._heading, level))
        return scene

    def _question(self) -> QuestionScene:
        exercise, answer = self._open.exercise(self._name), self._open.answer(self._name)
        replies: list[Reply] = []
        if answer.last and not self._nudge:
            tone, text = exercise.check(answer.last)
            replies.append({"tone": tone, "text": text})
            if tone == "right":
                return self._form(self._asked(), answer, replies, "Check")
        marked = self._open.mark(self._name)
        hints, more = help_so_far(exercise, marked)
        if marked.is_right and marked.counted:
            earlier = marked.counted.given.replace("\n", "; ")
            hints = [
                say("Your earlier answer, “{earlier}”, was right, and that still counts.", earlier)
            ]
        elif marked.saw_solution:
            hints.append(say("Solution: {solution}", _solution(exercise)))
        replies += map(_hint, hints)
        return self._form(self._asked(), answer, replies, "Check", more)


class PredictionForm(_Form):
    _kind, _reason_label = "prediction", "Why do you think so?"

    def __init__(self, open_work: OpenWork, prediction: Prediction) -> None:
        self._prediction = prediction
        super().__init__(open_work, PREDICTION, "Predict")

    def _receive(self, typed: str, reason: str) -> str:
        choices = self._prediction.choices
        kind = OneChoice(choices[0], choices) if choices else _ANY_NUMBER
        missing = self._objection(kind, typed, reason, self._out_of_range)
        if not missing and not self._open.has_predicted:
            self._open.record(PREDICTION, typed, reason)
        return missing

    def _out_of_range(self, typed: str) -> str:
        between, choices = self._prediction.between, self._prediction.choices
        if choices or not between or not (number := _ANY_NUMBER.read(typed)):
            return ""
        least, most = between
        # Of a hundred people, "60%" is 60.
        value = number.value * (100 if most == 100 and typed.endswith("%") else 1)
        span = (
            say("{least} or more", f"{least:,g}")
            if most == math.inf
            else say("from {least} to {most}", f"{least:,g}", f"{most:,g}")
        )
        return "" if least <= value <= most else say("It has to be {span}.", span)

    def _scene(self) -> QuestionScene:
        asked = _asking(
            self._prediction.question, self._prediction.choices, None, self._prediction.picture
        )
        guess = self._open.work.answer(PREDICTION).as_first_given()
        if guess.last:
            return self._form(
                asked, guess, [_hint("Locked in. We will come back to it at the end.")], ""
            )
        return self._form(asked, guess, [], "Lock in my guess")


class LookBackForm(_Form):
    _kind, _asks = "prediction", False

    def __init__(self, open_work: OpenWork, prediction: Prediction) -> None:
        self._prediction, self._compared = prediction, False
        super().__init__(open_work, PREDICTION, "Look back")
        WidgetKeeper(open_work, "form: look back", self)

    def _receive(self, typed: str, reason: str) -> str:
        self._compared = self._open.has_predicted or self._open.is_all_open
        return "" if self._compared else "Lock in your guess at the start of the lesson first."

    def is_tried(self, times: int | None) -> bool:
        return self._compared

    def _parts(self) -> dict[str, object]:
        return {"compared": self._compared}

    def _restore(self, snapshot: Snapshot) -> None:
        super()._restore(snapshot)
        self._compared = snapshot.get("compared") is True

    def _scene(self) -> QuestionScene:
        asked = _asking(self._prediction.question, picture=self._prediction.picture)
        guess = self._open.work.answer(PREDICTION).as_first_given()
        if self._compared and (guess.last or self._open.is_all_open):
            said = (
                [_hint(say("You said “{last}”, because: “{reason}”", guess.last, guess.reason))]
                if guess.last
                else []
            )
            return self._form(asked, guess, [*said, _hint(outcome_of(self._prediction))], "")
        return self._form(asked, guess, [], "Compare with my guess")


class TicketForm(_Form):
    _kind, _reason_label = "ticket", "How do you know?"

    def __init__(self, open_work: OpenWork) -> None:
        super().__init__(open_work, TICKET, "Exit ticket")

    def _receive(self, typed: str, reason: str) -> str:
        kind = answer_kind(self._open.exercise(TICKET))
        if not (missing := self._objection(kind, typed, reason, kind.query)):
            self._open.record(TICKET, typed, reason)
        return missing

    def _scene(self) -> QuestionScene:
        answer = self._open.answer(TICKET)
        reading = answer_kind(self._open.exercise(TICKET)).reading(answer.last)
        said = answer.last.replace("\n", "; ") + (
            say(", read as {reading}", reading) if reading else ""
        )
        kept = (
            say("Kept for your teacher: {said}. This one is not marked here.", said)
            if answer.last
            else ""
        )
        return self._form(self._asked(), answer, [], "Keep my answer", kept=kept)


class WritingForm(_Form):
    _kind, _reason_label, _asks = "ticket", "Your answer", False

    def _receive(self, typed: str, reason: str) -> str:
        if reason:
            self._open.record(self._name, "", reason)
        return "" if reason else "Write something first."

    def _scene(self) -> QuestionScene:
        asked, answer = (
            _asking(self._open.questions.writing[self._name]),
            self._open.work.answer(self._name),
        )
        kept = "Kept for your teacher." if answer.reason else ""
        return self._form(asked, answer, [], "Keep my answer", kept=kept)
