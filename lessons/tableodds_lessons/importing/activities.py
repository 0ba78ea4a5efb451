"""Say what each step has students do, from the widgets that a run of its code has shown."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from tableodds import Distribution, stone_age
from tableodds.model.playing.game import ModelGame
from tableodds_lessons.plans.activities import Activities, Experiment, Guess, Sketch
from tableodds_lessons.questions.exercise import outcome_of
from tableodds_lessons.questions.question_set import PREDICTION
from tableodds_lessons.steps.keeping import WidgetKeeper
from tableodds_lessons.steps.question_forms import LookBackForm
from tableodds_lessons.steps.watching import Watch
from tableodds_widgets.boards.frame.board import BoardWidget
from tableodds_widgets.explorers.card_flips import CardFlipsWidget
from tableodds_widgets.explorers.guess_chart import GuessChartWidget
from tableodds_widgets.explorers.martins_walk import MartinsWalkWidget
from tableodds_widgets.explorers.tally_grid import TallyGridWidget
from tableodds_widgets.explorers.throws import ThrowsWidget
from tableodds_widgets.explorers.two_way_results import TwoWayResults

LONGEST_WAIT, LARGEST_GROUP = 20, 20


def activities_in(steps: list[list[Watch]], constants: Collection[object]) -> list[Activities]:
    """A game whose seed is among the code's ``constants`` deals the same to everybody."""
    looks_back = any(isinstance(each.widget, LookBackForm) for step in steps for each in step)
    return [_step(watches, looks_back, constants) for watches in steps]


def _step(watches: list[Watch], looks_back: bool, constants: Collection[object]) -> Activities:
    step = Activities()
    grids = [watch.widget for watch in watches if isinstance(watch.widget, TallyGridWidget)]
    for watch in watches:
        widget, asked = watch.widget, watch.open_work.questions.prediction
        name = widget.keeper.name if widget and isinstance(widget.keeper, WidgetKeeper) else ""
        if watch.question == PREDICTION and asked:
            step.looks_back = isinstance(widget, LookBackForm)
            is_of_100 = bool(asked.between and asked.between[1] == 100)
            outcome = outcome_of(asked) if step.looks_back or not looks_back else ""
            step.guess = Guess(asked.question, [*map(str, asked.choices)], is_of_100, outcome)
        elif watch.question:
            step.questions.append(watch.question)
        elif name and isinstance(widget, GuessChartWidget):
            step.sketches.append(_sketch(name, widget))
        elif name and isinstance(widget, BoardWidget):
            game = widget.session.first.game
            set_deal = str(game.seed) if game.seed is not None and game.seed in constants else ""
            step.experiments.append(replace(_games(name, game), set_deal=set_deal))
        elif name and isinstance(widget, ThrowsWidget):
            question = widget.question or "What did the class get?"
            step.experiments.append(
                Experiment("throws", name, question, _written(widget.chances), "")
            )
        elif name and isinstance(widget, TwoWayResults) and widget.by_hand:
            about, cells = (name, widget.question), list(widget.cells)
            step.experiments.append(Experiment("two-way", *about, {}, widget.moral, cells=cells))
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
        if not is_walk and all(
            exact.get(str(n)) == str(each[0] ** (n - 1) * each[1]) for n in (1, 2)
        ):
            yield Experiment("waits", name, question, exact, "")
        for group in range(1, LARGEST_GROUP + 1):
            if _written(each.repeat(group)) == exact:
                yield Experiment("steps" if is_walk else "tries", name, question, exact, "", group)
    if isinstance(widget, CardFlipsWidget) and widget.flips == 1:
        named = one.map(lambda hits: "hit" if hits else "miss")
        yield Experiment("flips", name, "Was a flip a hit or a miss?", _written(named), "")
    elif isinstance(widget, CardFlipsWidget):
        question = f"How many hits were there in {widget.flips} flips?"
        yield Experiment("hits", name, question, _written(one), "")
