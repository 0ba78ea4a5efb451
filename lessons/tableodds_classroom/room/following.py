"""Follow a class through a lesson: who is where, who is stuck, and what they have wrong."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypedDict

from tableodds.display.typesetting import Formulas, formulas_in
from tableodds_classroom.room.records import Place, Records
from tableodds_classroom.room.roster import Pupil
from tableodds_lessons.plans.note import PHASES
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.questions.exercise import reply_to_mistake
from tableodds_lessons.questions.question_set import PREDICTION, TICKET
from tableodds_lessons.work.marks import mark
from tableodds_lessons.work.record import Answer, Help, Work

TRIES_WHEN_STUCK, MINUTES_WHEN_STUCK, MOST_IDEAS, LONGEST_SHOWN = 3, 4, 5, 60
StepState = Literal["", "done", "first", "later", "shown", "wrong"]
_WORST_FIRST: tuple[StepState, ...] = "wrong", "shown", "later", "first"


class StudentRow(TypedDict):
    id: int
    name: str
    is_here: bool
    elsewhere: str  # the page that they have open, if it is not this lesson
    step: int | None
    states: list[StepState]
    stuck: str
    tries: int


class Idea(TypedDict):
    step: int
    question: str
    answer: str
    reply: str
    names: list[str]  # who hold it now
    past: int  # how many did, and have since moved on from it
    asks: list[list[str]]
    formulas: Formulas


class AnswerRow(TypedDict):
    label: str
    question: str
    given: list[str]
    reason: str
    hints: int
    state: str
    is_code: bool
    formulas: Formulas


class Seen(NamedTuple):
    """One student in one lesson. ``page`` is what they have open, and None if they are away."""

    pupil: Pupil
    piece: int | None
    place: Place | None
    page: str | None
    quiet_minutes: int


class _Mistake(NamedTuple):
    idea: tuple[str, str]  # the question, and what all who hold it have in common
    answer: str
    reply: str
    is_now: bool


class _Standing(NamedTuple):
    """How one question stands."""

    facts: tuple[int, set[Help]]  # its help, and how many attempts, which are only ever added to
    state: str
    tries: int
    mistakes: tuple[_Mistake, ...]


class _Progress(NamedTuple):
    questions: dict[str, _Standing]
    steps: dict[int, StepState]  # the worst of each one's questions
    tries: int


def _mistake(question: str, answer: str, reply: str, is_now: bool) -> _Mistake:
    """One idea may get replies that differ in their numbers, as the students' questions do."""
    return _Mistake((question, re.sub(r"\d+", "", reply) or answer), answer, reply, is_now)


def _short(text: str) -> str:
    text = text.replace("\n", "; ")
    return text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…"


class Following:
    def __init__(self, plan: Plan, records: Records) -> None:
        self._link, self._plan, self._questions, self._records = (
            plan.link,
            plan,
            plan.questions,
            records,
        )
        self._steps = {q: n for n, step in enumerate(plan.steps) for q in step.activities.questions}
        self._marked = [name for name in self._questions.marked() if name in self._steps]

    def label(self, name: str) -> str:
        numbers = {each: n for n, each in enumerate(self._questions.exercises, start=1)}
        return f"Question {numbers[name]}" if name in numbers else name.capitalize()

    def _progress(self, piece: int | None) -> _Progress:
        if piece is None:
            return _Progress({}, {}, 0)
        key = f"progress {self._link}"
        return self._records.reading(
            piece, key, lambda work: self._read(work, self._records.outdated_reading(piece, key))
        )

    def _read(self, work: Work, before: _Progress | None) -> _Progress:
        """Only the answers that have changed are marked again."""
        counts = Counter(attempt.question for attempt in work.attempts.values())
        questions = dict(before.questions) if before else {}
        for name in self._marked:
            facts = counts[name], {each for each in work.helps.values() if each.question == name}
            if name not in questions or questions[name].facts != facts:
                questions[name] = self._standing(name, work.answer(name))
        steps = {
            self._steps[name]: state
            for state in reversed(_WORST_FIRST)
            for name, each in questions.items()
            if each.state == state
        }
        return _Progress(questions, steps, len(work.attempts))

    def _standing(self, name: str, answer: Answer) -> _Standing:
        """One who has been right holds no wrong idea now, whatever they have tried since."""
        marked, mistakes, reply = mark(self._questions, name, answer), [], ""
        if marked.state == "wrong" and marked.is_code:
            mistakes.append(_mistake(name, "Code that fails", "", is_now=True))
        elif marked.state == "wrong":
            asked = self._questions.exercise(name, answer.attempts[-1].seed)
            reply = reply_to_mistake(asked, answer.last) or ""
            mistakes.append(_mistake(name, answer.last, reply, is_now=True))
        if marked.mistake and marked.mistake != reply:
            mistakes.append(_mistake(name, answer.first, marked.mistake, is_now=False))
        facts = len(answer.attempts), set(answer.helps)
        return _Standing(facts, marked.state, answer.tries, tuple(mistakes))

    def row(self, seen: Seen, elsewhere: str, is_held: bool) -> StudentRow:
        progress, place = self._progress(seen.piece), seen.place or Place("", [])
        step, done = self._plan.step_at(place.step), set(map(self._plan.step_at, place.done))
        states: list[StepState] = [
            "done" if n in done else "" for n in range(len(self._plan.steps))
        ]
        for number, state in progress.steps.items():
            states[number] = state
        return {
            "id": seen.pupil.id,
            "name": seen.pupil.name,
            "is_here": seen.page is not None,
            "elsewhere": elsewhere,
            "step": step,
            "states": states,
            "stuck": self._why_stuck(seen, step, states, is_held) if step is not None else "",
            "tries": progress.tries,
        }

    def _why_stuck(self, seen: Seen, step: int, states: list[StepState], is_held: bool) -> str:
        if seen.page != self._link:
            return ""
        for name, each in self._progress(seen.piece).questions.items():
            is_here = self._steps[name] == step and name != TICKET
            if is_here and each.state == "wrong" and each.tries >= TRIES_WHEN_STUCK:
                return f"{each.tries} tries at {self.label(name).lower()}"
        is_quiet = seen.quiet_minutes >= MINUTES_WHEN_STUCK and states[step] in ("", "wrong")
        is_over = step == len(states) - 1  # in a room, there is nothing to hand in
        if is_quiet and not (is_held or is_over):
            return f"nothing for {seen.quiet_minutes} minutes"
        return ""

    def ideas(self, everybody: Sequence[Seen]) -> list[Idea]:
        held, names = defaultdict(list), defaultdict(list)
        for seen in everybody:
            for standing in self._progress(seen.piece).questions.values():
                for mistake in standing.mistakes:
                    held[mistake.idea].append(mistake)
                    if mistake.is_now:
                        names[mistake.idea].append(seen.pupil.name)
        worth_it = [idea for idea, each in held.items() if each[0].reply or len(names[idea]) > 1]
        worth_it.sort(key=lambda idea: (-len(names[idea]), -len(held[idea])))
        return [self._idea(held[idea], names[idea]) for idea in worth_it[:MOST_IDEAS]]

    def _idea(self, held: list[_Mistake], names: list[str]) -> Idea:
        answer, reply = Counter((each.answer, each.reply) for each in held).most_common(1)[0][0]
        question, _ = held[0].idea
        step = self._steps[question]
        note, phase = self._plan.note, self._plan.steps[step].phase
        return {
            "step": step,
            "question": self.label(question),
            "answer": _short(answer),
            "reply": reply,
            "names": names,
            "formulas": formulas_in(reply),
            "past": len(held) - len(names),
            "asks": [[*pair] for pair in note.ask[PHASES.index(phase)]] if note else [],
        }

    def answers(self, piece: int) -> list[AnswerRow]:
        key = f"answers {self._link}"
        return self._records.reading(piece, key, lambda work: list(self._answers(work)))

    def _answers(self, work: Work) -> Iterator[AnswerRow]:
        asked = self._questions
        for name in PREDICTION, *self._steps:
            if not (answer := work.answer(name)).attempts:
                continue
            marked = mark(asked, name, answer) if name in self._marked else None
            counted = (marked and marked.counted) or answer.attempts[-1]
            question = asked.writing.get(name)
            if marked:
                now = asked.exercise(name, counted.seed)
                question = (asked.judge_of(name, counted.seed, counted.asked, now) or now).question
            question = question or (asked.prediction.question if asked.prediction else "")
            is_code = bool(marked and marked.is_code)
            tried = [counted] if is_code else sorted({counted, *answer.attempts[-10:]})
            yield {
                "label": self.label(name),
                "question": question,
                "formulas": formulas_in(question),
                "given": [a.given if is_code else _short(a.given) for a in tried if a.given],
                "reason": counted.remark,
                "hints": answer.hints,
                "state": marked.state if marked else "",
                "is_code": is_code,
            }
