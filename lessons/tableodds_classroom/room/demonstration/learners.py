"""Simulated students, who work through a notebook as a page would run it.

A lesson keeps its work in the folder where it runs, so this is a program of its own. It reads the
notebook, and prints what each student has done.
"""

import json
import math
import sys
from contextlib import redirect_stdout
from random import Random

from tableodds_classroom.room.demonstration.cast import LEARNERS, Learner
from tableodds_lessons.importing.outline import outlined
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.questions.exercise import Exercise, answer_kind
from tableodds_lessons.questions.python_checking import run_checks
from tableodds_lessons.questions.python_task import PythonTask
from tableodds_lessons.questions.question_set import PREDICTION, TICKET
from tableodds_lessons.steps.runner import Runner
from tableodds_lessons.steps.watching import Watch
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.boards.frame.board import BoardWidget
from tableodds_widgets.explorers.card_flips import CardFlipsWidget
from tableodds_widgets.explorers.fill_in import FillIn
from tableodds_widgets.explorers.guess_chart import TALLEST, GuessChartWidget
from tableodds_widgets.explorers.martins_walk import MartinsWalkWidget
from tableodds_widgets.explorers.secret_deck import FLIPS, WANTED, SecretDeckWidget
from tableodds_widgets.explorers.three_cards import ThreeCardsWidget
from tableodds_widgets.explorers.throws import ThrowsWidget

REASONS = (
    "I counted the ways that it can happen.",
    "It either happens or it does not.",
    "It felt like that when we played.",
    "It is a guess, somewhere in the middle.",
)
MOST_MOVES, MOST_TRIES = 200, 3


def _reason(rng: Random) -> str:
    return f"(Simulated) {rng.choice(REASONS)}"


def _guess(work: OpenWork, rng: Random) -> None:
    if (asked := work.questions.prediction) and not work.has_predicted:
        least, most = asked.between or (1, 12)
        least = least if math.isfinite(least) else min(most, 12) - 11
        number = round(rng.triangular(least, most if math.isfinite(most) else least + 11))
        work.record(PREDICTION, str(rng.choice(asked.choices or [number])), _reason(rng))


def _wrong_answers(exercise: Exercise) -> list[str]:
    """Those that the lesson expects come first, and the first of them is the commonest."""
    if isinstance(task := exercise.answer, PythonTask):
        return [f"{task.starter}\n# Simulated: try {n}" for n in range(1, MOST_TRIES + 1)]
    meant = [*map(answer_kind(exercise).as_meant, exercise.wrong), *exercise.choices, "1/2", "1"]
    return [each for each in dict.fromkeys(meant) if exercise.check(each).tone == "wrong"]


def _answer(work: OpenWork, name: str, skill: float, rng: Random) -> bool:
    """With no skill they ask for no help either. Return whether they are left stuck."""
    if name in work.questions.writing:
        work.record(name, _reason(rng))
        return False
    exercise = work.exercise(name)
    task = exercise.answer if isinstance(exercise.answer, PythonTask) else None
    right, wrong = task.solution if task else answer_kind(exercise).key, _wrong_answers(exercise)
    for number in range(1 if name == TICKET else MOST_TRIES):
        is_right = not wrong or rng.random() < skill
        given = right if is_right else wrong[(MOST_TRIES - 1 - number) % len(wrong)]
        given = rng.choice(wrong[:2]) if skill and not is_right else given
        reason = _reason(rng) if name == TICKET else ""
        work.record(name, given, reason, run_checks(task, given).run if task else None)
        if is_right or name == TICKET:
            return False
    while skill and not work.mark(name).is_settled and work.take_help(name):
        pass
    return not skill


def _go_through(watch: Watch, rng: Random) -> None:
    """These have stages, which must be taken in order."""
    match watch.widget:
        case FillIn() as picture:
            while not picture.is_finished:
                picture.act({"do": "show_one"})
        case SecretDeckWidget() as deck:
            for _ in range(4):
                deck.act({"do": "flip", "times": FLIPS})
                deck.act({"do": "simulate"})
                pots = deck.scene()["flips"].count(WANTED)
                deck.act({"do": "decide", "is_rigged": pots >= rng.randint(7, 10)})
                deck.act({"do": "another"})
        case ThreeCardsWidget() as three:
            for _ in range(30):  # some of these taps are on the card that the host has turned
                three.act({"do": "tap", "place": rng.randrange(3)})
                three.act({"do": "again"})


def _play(watch: Watch, rng: Random) -> None:
    match watch.widget:
        case CardFlipsWidget() as cards:
            for _ in range(10):
                cards.act({"do": "flip", "place": rng.randrange(len(cards.scene()["cards"]))})
        case MartinsWalkWidget() as walk:
            for _ in range(10):
                walk.act({"do": "walk", "times": 1})
        case ThrowsWidget() as thing:
            for _ in range(10):
                thing.act({"do": "throw"})
        case GuessChartWidget() as chart:
            heights = [rng.randint(TALLEST // 4, TALLEST) for _ in chart.scene()["labels"]]
            chart.act({"do": "draw", "heights": heights})
            chart.act({"do": "lock"})
        case BoardWidget() as board:
            with board.moving_on() as session:
                while not (game := session.now.game).over and len(game.history) < MOST_MOVES:
                    if session.now.seats.opponent_moves(game):
                        session.play_opponent()
                    else:
                        session.play(rng.choice(list(game.moves())))


def work_of(learner: Learner, plan: Plan) -> tuple[str, int]:
    """Return their work as a file's text, and the step that they have reached."""
    rng, runner, work = Random(learner.name), Runner(), None
    last = round(learner.pace * (len(plan.steps) - 1))
    for number, step in enumerate(plan.steps):
        cells = [code for code in step.code if not code.is_for_projector]
        for code in cells:
            runner.run(code.number, code.source)
        watches = [watch for code in cells for watch in runner.watches(code.number)]
        is_there, is_stuck = number >= last, False
        if is_there and not learner.is_stuck and number < len(plan.steps) - 1:
            break
        for watch in watches:
            work = work or watch.open_work
            if watch.question == PREDICTION:
                _guess(work, rng)
            elif watch.question:
                skill = 0 if is_there and learner.is_stuck else learner.skill
                is_stuck |= _answer(watch.open_work, watch.question, skill, rng)
            else:
                _play(watch, rng)
                _go_through(watch, rng)
        if is_stuck:
            break
    if not work:
        return "", number
    work.sign([learner.name])
    text = WORK_FILE.to_bytes(work.work).decode()
    work.open(None)  # for the next of them, as at a shared computer
    return text, number


def main() -> None:
    plan = outlined("", sys.stdin.buffer.read())
    with redirect_stdout(sys.stderr):
        done = {learner.name: work_of(learner, plan) for learner in LEARNERS}
    print(json.dumps(done))
