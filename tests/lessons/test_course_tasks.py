"""The course's Python tasks: each solution by another way, and each usual mistake."""

import re
import subprocess
import sys
from fractions import Fraction
from importlib import import_module

import pytest

from tableodds import Chain, Deck, Distribution, stone_age, village
from tableodds.village.play.rules import SPACES, TOKENS
from tableodds_lessons.course.when_to_stop.questions import after_a_roll
from tableodds_lessons.questions.python_checking import run_checks, task_faults
from tableodds_lessons.questions.python_task import calls, function_name
from tableodds_lessons.questions.python_values import agree

LESSONS = "round_and_round hut stuck memory that_hand event_graph martin fair_game when_to_stop"
MODULES = [f"tableodds_lessons.course.{lesson}.coding" for lesson in LESSONS.split()]
TASKS = {
    name: each
    for module in MODULES
    for name, each in vars(import_module(module)).items()
    if name.isupper() and not name.startswith("_")
}


def exact(number):
    return Fraction(str(number))


def next_card(card, step):
    row = stone_age.walk_chain([step]).matrix()[card]
    return next(each for each in range(1, 10) if row[each])


def after_one_move(chances):
    moves, cards = stone_age.walk_chain([1, 2], circle=len(chances)).matrix(), len(chances)
    return [sum(c * moves[n][to + 1] for n, c in enumerate(chances, 1)) for to in range(cards)]


def mean_wait(chances):
    stages = [{n + 1: exact(c), n: 1 - exact(c)} for n, c in enumerate(chances)]
    return Chain.from_rule(0, [*stages, {}].__getitem__).wait(until=[len(chances)]).mean


def chance_of_none(wanted, cards, drawn):
    if not wanted:
        return 1
    return Deck({"hit": wanted, "miss": cards - wanted}).count("hit", drawn=drawn)[0]


def chance_given(cards, find, given):
    fitting = Distribution.uniform(range(len(cards))).given(lambda n: given in cards[n])
    return fitting.chance(lambda n: find in cards[n])


def count_ways(space, target):
    return [village.Rules().destination(SPACES[space], t) for t in TOKENS].count(SPACES[target])


def meets_brief(share, margin, stuck, turns):
    return max(abs(share - 50) + margin - 2.5, stuck, turns - 30) <= 0


def one_trip(rolls, limit):
    taken = next((rolls[:n] for n in range(len(rolls)) if sum(rolls[:n]) >= limit), rolls)
    return 0 if 1 in taken else sum(taken)


def verdict(difference, margin):
    return ["shorter", "longer"][difference > 0] if abs(difference) > margin else "cannot tell"


# Another way to the answer, and a change to the solution that makes the usual mistake.
WAYS = {
    "NEXT_CARD": (next_card, "> 9", ">= 9"),
    "ONE_MOVE": (after_one_move, "+=", "="),
    "PLAY_ONE": (
        lambda flips, needs: 1 + max(map(flips.index, needs)),
        "missing:\n            missing.remove(good)",
        "needs:\n            missing.pop()",
    ),
    "MEAN_WAIT": (mean_wait, "1 / chance", "chance"),
    "IS_STUCK": (lambda c, needs: set(c).isdisjoint([*needs, "dog"]), ' or card == "dog"', ""),
    "COUNT_STUCK": (lambda n, useful, k: chance_of_none(useful, n, k), "cards - useful", "useful"),
    "STRATEGY": (lambda chances: 1 + chances.index(max(chances)), " > ", " >= "),
    "INTERVAL": (lambda wins, n: (2 * wins - n) ** 2 > 4 * n, "abs", ""),
    "NO_MAGICIAN": (chance_of_none, "cards = cards - 1", ""),
    "GIVEN": (chance_given, "/ possible", "/ len(cards)"),
    "BEST_FED": (lambda g, e: max(g[e], key=g[e].get), "[event][target]", "[target][event]"),
    "TO_CHANCES": (
        lambda row: [Deck({0: int(2 * w), 1: int(2 * (sum(row) - w))}).draw()[0] for w in row],
        "sum(",
        "len(",
    ),
    "LANDING": (count_ways, " % 8", ""),
    "VERDICT": (verdict, "high < 0", "low < 0"),
    "RACE": (lambda tosses: tosses.index("H") % 2 + 1 if "H" in tosses else 0, "3 - player", "2"),
    "ONE_TRIP": (one_trip, ">=", ">"),
    "ANY_DIE": (
        lambda basket, sides: after_a_roll(basket, sides).mean > basket,
        "range(2",
        "range(1",
    ),
    "BRIEF": (meets_brief, " - margin", ""),
}
every_task = pytest.mark.parametrize("name", TASKS | WAYS)


def solved(task):
    exec(task.solution, names := {})
    return names


@every_task
def test_the_solution_agrees_with_another_way_and_with_the_questions_example(name):
    task = TASKS[name].answer
    function = solved(task)[function_name(task)]
    for arguments in calls(task):
        assert agree(WAYS[name][0](*arguments), function(*arguments)), arguments
    call, result = re.findall("`(.+?)`", TASKS[name].question.partition("For example")[2])
    assert agree(eval(result), eval(call, solved(task)))


@every_task
def test_the_starter_and_the_usual_mistake_run_and_show_a_wrong_result(name):
    task = TASKS[name].answer
    assert task_faults(task) == ()
    for code in task.starter, task.solution.replace(*WAYS[name][1:]):
        failed = run_checks(task, code).checks[-1]
        assert not failed.is_right
        assert failed.got not in ("", "None", failed.expected)
        assert "…" not in failed.call


@every_task
def test_copying_the_expected_results_takes_many_runs(name):
    task = TASKS[name].answer
    function = solved(task)[function_name(task)]
    results = [repr(function(*each)) for each in {repr(a): a for a in calls(task)}.values()]
    assert len(results) - max(map(results.count, results)) >= 10


def test_importing_the_tasks_loads_nothing_heavy():
    code = f"import sys, {', '.join(MODULES)}; print({{'numpy', 'flint'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
