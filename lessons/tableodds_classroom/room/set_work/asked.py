"""One question with one student's numbers, as data. No later change to a lesson alters it."""

import hashlib
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from tableodds.files.formats import Format
from tableodds.files.shapes import plain
from tableodds.probability.chances import read_number
from tableodds.words import Said, recall, said_in, say
from tableodds_classroom.paper.answer_words import key_words, puzzle_of
from tableodds_classroom.room.set_work.boxes import TICKING, Box, PictureBoxes, plain_boxes
from tableodds_lessons.questions.answering import AnswerKind
from tableodds_lessons.questions.exercise import (
    Exercise,
    answer_kind,
    dropping_collisions,
    reply_to_mistake,
)
from tableodds_lessons.questions.number_answers import Number
from tableodds_lessons.questions.showing import html_of
from tableodds_widgets.explorers.puzzle import tidy

Entry = Literal["number", "one", "several", "row", "picture", "writing"]
Stored = int | float | str
KNOWN = "idea "  # before a wrong idea that students share, whatever their numbers
TOO_ROUGH = "rounded too far"


class Judged(NamedTuple):
    """An answer that is not ``is_clear`` is no try in homework, and is wrong in a test."""

    share: Fraction
    reply: str = ""
    idea: str = ""  # what all have in common who are wrong in this way
    is_clear: bool = True


@dataclass(frozen=True, kw_only=True)
class Asked:
    """Only the first four fields are for a student's device."""

    question: str
    picture: str = ""
    form: str = ""
    how: str = ""
    entry: Entry
    key: str = ""
    solution: str = ""
    hints: list[str] = field(default_factory=list)
    answer: list[Stored] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)  # of a distribution's boxes
    places: int = 2
    wrong: list[list[str]] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    said: Said = field(default_factory=dict, compare=False)  # of all its texts

    @property
    def version(self) -> str:
        """It is the same for students who have the same numbers."""
        whole = f"{self.question} {self.picture} {self.form} {self.key}"
        return hashlib.sha256(whole.encode(errors="replace")).hexdigest()[:12]

    @property
    def size(self) -> int:
        """The number of its boxes."""
        counts = {"picture": len(self.boxes), "several": len(self.choices)}
        return counts.get(self.entry, len(self.answer))

    @cached_property
    def exercise(self) -> Exercise:
        numbers = [*map(_thawed, self.answer)]
        answers: dict[str, object] = {
            "number": numbers[0],
            "one": self.answer[0],
            "several": self.answer,
            "row": dict(zip(self.labels, numbers, strict=True)) if self.labels else numbers,
        }
        with dropping_collisions():
            return Exercise(
                question=self.question,
                answer=answers[self.entry],
                choices=self.choices,
                places=self.places,
                wrong={self._mistake(text): reply for text, reply in self.wrong},
            )

    def _mistake(self, text: str) -> object:
        if self.entry == "row":
            return tuple(map(_thawed, text.split("; ")))
        return text if self.choices else _thawed(text)

    def _text(self, given: Sequence[str]) -> str:
        if self.entry == "row":
            return "; ".join(map(tidy, given))
        return "\n".join(filter(None, given))

    def doubt(self, given: Sequence[str]) -> str:
        """Return what is amiss in how an answer is written. It says nothing of right or wrong."""
        if self.choices or not any(given):
            return ""
        if self.boxes:
            texts = (text for box, text in zip(self.boxes, given, strict=True) if box.exact)
            return next(filter(None, map(Number(0, 0).lacks, filter(None, texts))), "")
        kind = answer_kind(self.exercise)
        return kind.lacks(self._text(given)) or kind.query(self._text(given))

    def two_ways(self, given: Sequence[str]) -> str:
        return answer_kind(self.exercise).two_ways(given[0]) if self.entry == "number" else ""

    def judge(self, given: Sequence[str]) -> Judged:
        if not any(given):
            return Judged(Fraction(0), "Give an answer first.", is_clear=False)
        recall(self.said)
        if self.boxes:
            return self._judge_picture(given)
        tone, reply = self.exercise.check(text := self._text(given))
        if tone == "right":
            return Judged(Fraction(1), "Yes!")
        kind = answer_kind(self.exercise)
        known = reply_to_mistake(self.exercise, text)
        if tone == "unclear" and not kind.lacks(text):
            known = TOO_ROUGH if self._is_rounded(kind, text) else None
        idea = _without_numbers(known) if known else f"{self.version} {_meaning(kind, text)}"
        return Judged(Fraction(0), reply, idea, tone != "unclear")

    def _is_rounded(self, kind: AnswerKind, text: str) -> bool:
        """Say whether it is the key but for its decimal places, or a missing % sign."""
        if not isinstance(kind, Number):
            return False
        rough = Number(self.exercise.answer, 1)
        return any(rough.judge(each).tone == "right" for each in (text, f"{text}%"))

    def _judge_picture(self, given: Sequence[str]) -> Judged:
        faults: list[tuple[Box, str, bool]] = []
        for box, text in zip(self.boxes, map(tidy, given), strict=True):
            if box.part == TICKING:
                reply = "Look again at which paths fit the question."
                faults += [(box, reply, True)] if bool(text) != bool(box.shown) else []
            elif not text:
                faults.append((box, "Fill in every box first.", False))
            elif (judged := box.blank.judge(text)).tone != "right":
                faults.append(
                    (box, say("“{box}”: {reply}", box.name, judged.text), judged.tone == "wrong")
                )
        if not faults:
            return Judged(Fraction(1), "Yes!")
        parts = {box.part for box in self.boxes}
        share = 1 - Fraction(len({box.part for box, _, _ in faults}), len(parts))
        _, reply, is_clear = min(faults, key=lambda fault: fault[2])
        idea = f"{self.version} {self.in_words(given)}"
        return Judged(share, say("Not yet. {reply}", reply) if is_clear else reply, idea, is_clear)

    def in_words(self, given: Sequence[str]) -> str:
        if not self.boxes:
            return self._text(given).replace("\n", "; ") if any(given) else ""
        pairs = zip(self.boxes, given, strict=True)
        return "; ".join(b.name if b.part == TICKING else f"{b.name}: {t}" for b, t in pairs if t)


def _without_numbers(reply: str) -> str:
    """One idea may get replies that differ in their numbers, as the students' questions do."""
    return KNOWN + re.sub(r"\d+", "", reply)


def _meaning(kind: AnswerKind, text: str) -> str:
    """2/4 and 0.5 are one answer."""
    typed = kind.read(text) if isinstance(kind, Number) and not kind.lacks(text) else None
    return str(typed.value) if typed else text


def _stored(number: object) -> Stored:
    """A whole number is asked for in another way than a fraction, and a float has noise."""
    if number == math.inf:
        return "inf"
    return number if isinstance(number, int | float) else str(read_number(number).value)


def _thawed(number: Stored) -> object:
    return math.inf if number == "inf" else number


def frozen(exercise: Exercise) -> Asked:
    kind, answer, puzzle = answer_kind(exercise), exercise.answer, puzzle_of(exercise)
    assert kind.entry != "code"
    drawn = PictureBoxes(puzzle) if puzzle else None
    stored: list[Stored] = []
    if exercise.choices:
        stored = [*kind.key.split("\n")] if kind.entry == "several" else [kind.key]
    elif not drawn:
        numbers = [*answer.values()] if isinstance(answer, Mapping) else answer
        stored = [*map(_stored, numbers if isinstance(numbers, list | tuple) else [numbers])]
    asked = Asked(
        question=exercise.question,
        picture="" if exercise.picture is None else str(html_of(exercise.picture)),
        form=str(drawn.html if drawn else plain_boxes(kind, exercise.choices)),
        how=kind.how,
        entry=kind.entry,
        key=key_words(exercise),
        solution=exercise.solution,
        hints=list(exercise.hints),
        answer=stored,
        choices=list(exercise.choices),
        labels=list(kind.labels) if isinstance(answer, Mapping) else [],
        places=exercise.places,
        wrong=[[kind.as_text(wrong), reply] for wrong, reply in exercise.wrong.items()],
        boxes=drawn.boxes if drawn else [],
    )
    return replace(asked, said=said_in(plain(asked)))


ASKED_FILE = Format(
    kind=Asked,
    label="tableodds question",
    called="a question",
    advice="Give it a smaller picture.",
    most_megabytes=5,
)
