"""The work that is open on one page, and everything on that page that follows it."""

from collections.abc import Callable
from dataclasses import replace

from tableodds import InputError
from tableodds_lessons.questions.exercise import Exercise, mark_of_asking
from tableodds_lessons.questions.python_running import is_in_a_box
from tableodds_lessons.questions.question_set import PREDICTION, QuestionSet
from tableodds_lessons.questions.recorded import Run
from tableodds_lessons.work.marks import Mark, mark
from tableodds_lessons.work.names import are_strangers
from tableodds_lessons.work.record import Answer, Work, new_work_id
from tableodds_lessons.work.storage import WorkFile


def _check_caller() -> None:
    if is_in_a_box():
        raise InputError("A Python box cannot open or change the work on a lesson.")


class OpenWork:
    def __init__(self, name: str, questions: QuestionSet, seed: int | None = None) -> None:
        _check_caller()
        self.name, self.questions, self._given_seed = name, questions, seed
        self.file, self.problem = WorkFile(name, questions.edition), ""
        self.openings = 0  # how often other work has taken the place of this page's
        self.is_all_open = False
        self._followers: dict[object, Callable[[], None]] = {}
        try:
            self._begin(self.file.load())
        except InputError as error:
            self._begin(None)
            self.problem = f"Earlier work could not be opened, and is kept as it is. {error}"

    def _begin(self, work: Work | None) -> None:
        self.work = work or Work.blank(self.name, self.questions.edition, self._given_seed)
        # A question keeps its numbers while it is on the page, whatever a merge brings.
        self._seed = self.work.seed
        self._seeds = {each.question: each.seed for each in sorted(self.work.attempts.values())}
        self._exercises: dict[str, Exercise] = {}
        self._judges: dict[tuple[str, str], Exercise | None] = {}

    @property
    def has_predicted(self) -> bool:
        return self.questions.prediction is None or bool(self.work.answer(PREDICTION).last)

    def open_all(self, on: bool) -> None:
        """Let a teacher see results with no guess. That is not kept with the work."""
        self.is_all_open = on
        self._tell_followers()

    def exercise(self, name: str) -> Exercise:
        """Return an exercise, or the ticket, with this student's numbers.

        Whoever has answered a question that was then replaced keeps the one that they answered.
        """
        tried = self.work.answer(name).attempts if self.questions.earlier else ()
        return (tried and self._judge(name, tried[-1].asked)) or self._newest(name)

    def _newest(self, name: str) -> Exercise:
        if name not in self._exercises:
            self._exercises[name] = self.questions.exercise(name, self._seed_of(name))
        return self._exercises[name]

    def _judge(self, name: str, asked: str) -> Exercise | None:
        if (name, asked) not in self._judges:
            judge = self.questions.judge_of(name, self._seed_of(name), asked, self._newest(name))
            self._judges[name, asked] = judge
        return self._judges[name, asked]

    def _seed_of(self, name: str) -> int:
        return self._seeds.get(name, self._seed)

    def answer(self, name: str) -> Answer:
        """Return what was done on an exercise as this page asks it."""
        whole, shown = self.work.answer(name), mark_of_asking(self.exercise(name))
        judged = ((each, self._judge(name, each.asked)) for each in whole.attempts)
        own = (each for each, judge in judged if judge and mark_of_asking(judge) == shown)
        return whole._replace(attempts=tuple(own))

    def mark(self, name: str) -> Mark:
        made = {self._seed_of(name): self._newest(name)}
        return mark(self.questions, name, self.work.answer(name), made)

    def record(self, name: str, given: str, reason: str = "", run: Run | None = None) -> None:
        is_marked = name != PREDICTION and name not in self.questions.writing
        asked = mark_of_asking(self.exercise(name)) if is_marked else ""
        seed = self._seed_of(name)
        self.update(
            lambda work: work.with_attempt(
                name, given, reason=reason, run=run, seed=seed, asked=asked
            )
        )

    def take_help(self, name: str) -> bool:
        """Show the next hint, and last the solution. Return False if that needs a try first."""
        exercise, marked, seed = self.exercise(name), self.mark(name), self._seed_of(name)
        if marked.is_settled:  # as another tab has made it since
            return True
        is_hint, asked = marked.hints < len(exercise.hints), mark_of_asking(exercise)
        if not is_hint and not self.answer(name).tries:
            return False
        self.update(
            lambda work: work.with_help(
                name, "hint" if is_hint else "solution", marked.hints + 1, seed=seed, asked=asked
            )
        )
        return True

    def follow(self, key: object, update: Callable[[], None]) -> None:
        """Call ``update`` now and after each change. A rerun cell replaces its earlier self."""
        self._followers[key] = update
        update()

    def catch_up(self) -> None:
        """Take in what another tab has saved."""
        before, self.work = self.work, self.file.catch_up(self.work)
        if self.work is not before:
            self._tell_followers()

    def update(self, change: Callable[[Work], Work]) -> None:
        """Change the work, and save it. If saving fails, the change still shows on the page."""
        _check_caller()
        self.work = self.file.catch_up(self.work)
        # Only those that have been made, since making one may load a large package.
        hints = {name: len(exercise.hints) for name, exercise in self._exercises.items()}
        self.work = change(self.work.with_counts_settled(hints))
        try:
            self.work = self.file.save(self.work)
        finally:
            self._tell_followers()

    def sign(self, names: list[str]) -> None:
        """Under a stranger's name the work gets a new id, so that it never merges into theirs."""
        if not are_strangers(self.work.names, names):
            return self.update(lambda work: work.with_names(names))
        before = self.work
        self.work = replace(before, id=new_work_id()).with_names(names)
        try:
            self.work = self.file.switch_to(self.work, renamed_from=before)
        finally:
            self._tell_followers()
        return None

    def open(self, work: Work | None) -> None:
        """Open other work, or none. What was open stays as a copy, or is merged if it is one."""
        if work is not None:
            self._check_belongs(work)
        if not self.work.is_blank:  # fails, and so keeps the work on the page, if it is not safe
            self.work = self.file.save(self.work)
        blank = Work.blank(self.name, self.questions.edition, self._given_seed)
        self._begin(self.file.switch_to(work or blank))
        self.openings, self.problem = self.openings + 1, ""
        self._tell_followers()

    def _check_belongs(self, work: Work) -> None:
        if work.lesson != self.name:
            raise InputError(
                f"That file is work on the lesson {work.lesson!r}, and this is {self.name!r}. "
                "Open it in its own lesson."
            )
        if work.edition != self.questions.edition:
            raise InputError(
                f"That file answers edition {work.edition} of this lesson, and this is edition "
                f"{self.questions.edition}. Get the lesson's newest notebook, and open it there."
            )

    def _tell_followers(self) -> None:
        for update in list(self._followers.values()):
            update()
