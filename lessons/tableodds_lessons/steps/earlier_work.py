"""Work on an earlier edition of a lesson. It can be read and handed in, but not added to."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict, get_args

from tableodds import InputError
from tableodds.files.shapes import fitting
from tableodds.games.saving import Saved
from tableodds.words import joined
from tableodds_lessons.questions.question_set import PREDICTION, QuestionSet
from tableodds_lessons.work.marks import mark
from tableodds_lessons.work.record import Work
from tableodds_lessons.work.storage import WorkFile
from tableodds_widgets.core.wording import counted
from tableodds_widgets.explorers.tally_log import TallyKind, TallyLog

Editions = Callable[[int], QuestionSet]
_MARKS = {
    "first": "✓ Right at once",
    "later": "✓ Right",
    "shown": "Right after the solution",
    "wrong": "Not right",
}


class EarlierAnswer(TypedDict):
    question: str
    given: list[str]
    reason: str
    helped_by: str
    mark: str
    counted: str  # the answer that has the mark, if a later one differs


class EarlierScene(TypedDict):
    edition: int
    names: str
    problem: str
    answers: list[EarlierAnswer]
    results: list[str]
    tallies: list[str]
    boards: list[int]  # how many moves each has


@dataclass
class _Board:
    game: Saved


@dataclass
class _Entry:
    counts: dict[str, int]


class EarlierWork:
    def __init__(self, lesson: str, edition: int, questions: Editions | None) -> None:
        self.file, self._edition, self._questions = WorkFile(lesson, edition), edition, questions

    def work(self) -> Work:
        if (work := self.file.load()) is None:
            raise InputError("That work is no longer here. Open its hand-in again.")
        return work

    def stored(self) -> Work | None:
        with suppress(InputError):
            return None if (work := self.work()).is_blank else work
        return None

    def boards(self) -> list[Saved]:
        parts = (part for parts in self.work().widgets.values() for part in parts.values())
        return [board.game for part in parts if (board := fitting(_Board, part.value))]

    def scene(self) -> EarlierScene | None:
        if not self.file.path.exists():
            return None
        try:
            work, boards, problem = self.work(), self.boards(), ""
        except InputError as error:
            work, boards, problem = Work.blank(""), [], str(error)
        if work.is_blank and not problem:
            return None
        return {
            "edition": self._edition,
            "names": joined(", ", work.names),
            "problem": problem,
            "answers": list(self._answers(work)),
            "results": [str(game.result) for game in sorted(work.games.values())],
            "tallies": list(_tallies(work)),
            "boards": [len(board.moves) for board in boards],
        }

    def _answers(self, work: Work) -> Iterator[EarlierAnswer]:
        asked = QuestionSet()
        with suppress(InputError):  # then the answers show under their names, with no marks
            asked = self._questions(self._edition) if self._questions else asked
        known = [PREDICTION, *asked.marked(), *asked.writing]
        for name in dict.fromkeys([*known, *work.questions()]):
            answer, question = work.answer(name), asked.writing.get(name, name)
            if not (answer.attempts or answer.helps):
                continue
            if name == PREDICTION and asked.prediction:
                question = asked.prediction.question
            elif name in asked.marked():
                seed = answer.attempts[-1].seed if answer.attempts else work.seed
                question = asked.exercise(name, seed).question
            marked = mark(asked, name, answer)
            given = marked.counted.given if marked.counted else answer.last
            hints = counted(answer.hints, "hint") if answer.hints else ""
            yield {
                "question": question,
                "given": [attempt.given for attempt in answer.attempts if attempt.given],
                "reason": answer.reason,
                "helped_by": "solution shown" if marked.saw_solution else hints,
                "mark": _MARKS.get(marked.state, ""),
                "counted": "" if given == answer.last else given,
            }


def _tallies(work: Work) -> Iterator[str]:
    for snapshot in map(work.snapshot, work.widgets):
        entries = filter(None, (fitting(_Entry, part) for part in snapshot.values()))
        log = TallyLog(snapshot, {outcome for entry in entries for outcome in entry.counts})
        for row in get_args(TallyKind):
            if counts := [f"{n} × “{outcome}”" for outcome, n in log.counts(row).items() if n]:
                yield joined(": ", (row, joined(", ", counts)))
