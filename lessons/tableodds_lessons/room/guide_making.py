"""Run a notebook as a student's page would, in a Python of its own, and print its ``Guide``."""

import re
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Any

from tableodds import Distribution, stone_age
from tableodds.errors import InputError
from tableodds.model.playing.game import ModelGame
from tableodds_lessons.course.catalogue import note_of
from tableodds_lessons.course.outline import PHASES, steps_of
from tableodds_lessons.questions.exercise import outcome_of
from tableodds_lessons.questions.question_set import PREDICTION
from tableodds_lessons.room.guides import GUIDE_TEXT, Experiment, Guess, Guide, GuideStep, Sketch
from tableodds_lessons.site.lesson_page import step_titles
from tableodds_lessons.site.notebooks import Notebook
from tableodds_lessons.steps.keeping import WidgetKeeper
from tableodds_lessons.steps.question_forms import LookBackForm
from tableodds_lessons.steps.watching import Watch
from tableodds_widgets.boards.frame.board import BoardWidget
from tableodds_widgets.explorers.card_flips import CardFlipsWidget
from tableodds_widgets.explorers.guess_chart import GuessChartWidget
from tableodds_widgets.explorers.martins_walk import MartinsWalkWidget
from tableodds_widgets.explorers.tally_grid import TallyGridWidget

LONGEST_WAIT, LARGEST_GROUP = 20, 20


def guide_of(notebook: Notebook) -> Guide:
    from tableodds_lessons.site.runner import Runner

    runner, (titles, places) = Runner(), step_titles(notebook)
    shown: list[list[Watch]] = [[] for _ in titles]
    for number, place in places.items():
        runner.run(number, notebook.code[number])
        shown[place] += runner.watches(number)
    everything = [watch for watches in shown for watch in watches]
    if not everything:
        raise InputError(f"{notebook.file} shows nothing through a Lesson, so it keeps no work.")
    page = everything[0].page
    page.open_all(True)
    looks_back = any(isinstance(watch.widget, LookBackForm) for watch in everything)
    code = "\n".join(notebook.code.values())
    steps = [
        _step(title, each, looks_back, code) for title, each in zip(titles, shown, strict=True)
    ]
    if notebook.lesson:
        for step, outline in zip(steps, steps_of(notebook.lesson), strict=True):
            step.asks = [
                [*pair] for pair in note_of(notebook.lesson).ask[PHASES.index(outline.phase)]
            ]
    return Guide(page.name, page.questions.edition, steps)


def _step(title: str, watches: list[Watch], looks_back: bool, code: str) -> GuideStep:
    step = GuideStep(title)
    grids = [watch.widget for watch in watches if isinstance(watch.widget, TallyGridWidget)]
    for watch in watches:
        widget, asked = watch.widget, watch.page.questions.prediction
        name = widget.keeper.name if widget and isinstance(widget.keeper, WidgetKeeper) else ""
        if watch.question == PREDICTION and asked:
            is_time = isinstance(widget, LookBackForm) or not looks_back
            is_of_100 = bool(asked.between and asked.between[1] == 100)
            outcome = outcome_of(asked) if is_time else ""
            step.guess = Guess(asked.question, [*map(str, asked.choices)], is_of_100, outcome)
        elif watch.question:
            step.questions.append(watch.question)
        elif name and isinstance(widget, GuessChartWidget):
            step.sketches.append(_sketch(name, widget))
        elif name and isinstance(widget, BoardWidget):
            game = widget.session.first.game
            is_set = re.search(rf"\bseed\s*=\s*{game.seed}\b", code)
            set_deal = str(game.seed) if is_set else ""
            step.experiments.append(replace(_games(name, game), set_deal=set_deal))
        elif name and isinstance(widget, CardFlipsWidget | MartinsWalkWidget):
            step.experiments += [*_tries(name, widget, grids)][:1]
    return step


def _sketch(name: str, chart: GuessChartWidget) -> Sketch:
    chart.draw([1] * len(chart.scene()["labels"]))
    chart.lock()
    chart.reveal()
    chart.redraw()
    scene = chart.scene()
    truth = scene["truth"]["shares"] if scene["truth"] else []
    return Sketch(name, scene["question"], scene["axis"], scene["labels"], truth, scene["is_shape"])


def _written(exact: Distribution[Any]) -> dict[str, str]:
    return {str(outcome): str(chance) for outcome, chance in exact.items()}


def _games(name: str, game: Any) -> Experiment:
    if (rules := game.rules).players > 1:
        return Experiment("winner", name, "Who won?", {}, "")
    if isinstance(game, ModelGame):
        return Experiment("turns", name, "How did it end?", {}, "")
    if isinstance(rules, stone_age.Rules) and rules.huts_to_win == 1:
        exact = _written(stone_age.hut_wait(rules).distribution(up_to=LONGEST_WAIT))
        model = "The exact chances are for a player who moves at random."
        return Experiment("turns", name, "How many turns did the hut take?", exact, model)
    return Experiment("turns", name, "How many turns did the game take?", {}, "")


def _tries(
    name: str, widget: CardFlipsWidget | MartinsWalkWidget, grids: list[TallyGridWidget]
) -> Iterator[Experiment]:
    """A grid in the same step tells how tries are grouped: in the way that gives its chances."""
    is_walk, one = isinstance(widget, MartinsWalkWidget), widget.chances
    for grid in grids:
        question, exact = grid.scene()["question"], _written(grid.exact)
        if not is_walk and _written(one) == exact:
            yield Experiment("hits", name, question, exact, "")
        each = one if is_walk else one.map(lambda hits: min(hits, 1))
        for group in range(1, LARGEST_GROUP + 1):
            if _written(each.repeat(group)) == exact:
                yield Experiment("steps" if is_walk else "tries", name, question, exact, "", group)
    if not is_walk:
        yield Experiment("hits", name, "How many hits did a try have?", _written(one), "")


if __name__ == "__main__":
    path, is_added = Path(sys.argv[1]), sys.argv[2] == "added"
    try:
        with redirect_stdout(sys.stderr):
            guide = guide_of(Notebook(path.name, path.read_bytes(), is_added=is_added))
    except InputError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(GUIDE_TEXT.to_bytes(guide))
