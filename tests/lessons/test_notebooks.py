"""nbval runs the notebooks. These tests hold what they show and say to the kit's answers."""

import math
import re
from fractions import Fraction
from itertools import combinations, product
from unittest.mock import patch

import nbformat
import pytest
from jupyter_client import KernelManager
from nbclient import NotebookClient

from checks import assert_mean_near, assert_share_near
from tableodds import Tally, lambs, play_out, stone_age, village
from tableodds.stone_age.rules import HUTS, wanted_by
from tableodds_lessons.course.a_miss import questions as a_miss
from tableodds_lessons.course.catalogue import (
    COURSE,
    NOTEBOOKS,
    note_of,
    notebook_paths,
    questions_of,
)
from tableodds_lessons.course.event_graph import questions as event_graph
from tableodds_lessons.course.guff import questions as guff
from tableodds_lessons.course.hut import questions as hut
from tableodds_lessons.course.one_flip import questions as one_flip
from tableodds_lessons.course.round_and_round import questions as round_and_round
from tableodds_lessons.course.stuck import questions as stuck
from tableodds_lessons.course.that_hand import questions as that_hand
from tableodds_lessons.course.two_moves import questions as two_moves
from tableodds_lessons.experiments import three_card_game
from tableodds_lessons.install.copying import WELCOME
from tableodds_widgets import TallyGrid

PATHS = notebook_paths()
NAMES = [name for name in PATHS if name[0].isdigit()]
PAGES = [name for name in PATHS if name not in NAMES]
LESSONS = [name for name in NAMES if name != WELCOME]
NO_SCIPY = "import sys; sys.modules.update(scipy=None, matplotlib=None)"
PRESS_EVERYTHING = """
import ipywidgets
from tableodds_widgets.notebook.surface import Surface, widget_of
for shown in list(ipywidgets.widgets.widget._instances.values()):
    if isinstance(shown, Surface):
        widget = widget_of(shown)
        for do in "compare", "show_odds", "more", "walk", "hint", "work_out":
            if hasattr(widget, do):
                slow = shown.scene.get("question")
                widget.act({"do": do, "on": True, "button": 0, "times": 10, "question": slow})
                assert not shown.error, shown.error
        if hasattr(widget, "_slow"):
            widget._slow.wait()
        assert not shown.scene.get("problem"), shown.scene["problem"]
ipywidgets.Widget.close_all()
%reset -f
"""
GUESS = 'lesson._page.record("prediction", "1")'
SHOWN = [
    ["Top of the stack", "call .play(move)"],
    ["3/16", "Question 7 of 7"],
    ["How many of your 8 flips"],
    ["first 1 (1/2)", "3/16"],
    ["miss (12/16), then miss (11/15)", "265/364"],
    ["tooth (6/9), then pot (3/8)"],
    ["1/9", "1/16  1/8"],
    ["361/364", "7.09664", "3/2"],
    ["3/364"],
    ["best    60.3%", "100 simulated games"],
    ["1712304/2869685"],
    ["31/14", "Contest → Party"],
    ["With Martin", "1/14"],
    ["50,000 simulated games"],
]


def cells(name, kind):
    notebook = nbformat.read(PATHS[name], 4)
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == kind)


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    """One kernel for all. That each lesson stands alone is for nbval and the site to show."""
    manager = KernelManager(kernel_name="python3")
    manager.start_kernel(cwd=tmp_path_factory.mktemp("lessons"))
    yield manager
    manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("name", NAMES)
def test_it_runs_without_scipy_or_matplotlib_and_shows_its_numbers(name, kernel):
    notebook, new = nbformat.read(PATHS[name], 4), nbformat.v4.new_code_cell
    guess = [new(GUESS)] * (name != WELCOME)
    notebook.cells = [new(NO_SCIPY), *notebook.cells[:3], *guess, *notebook.cells[3:]]
    notebook.cells.append(new(PRESS_EVERYTHING))
    client = NotebookClient(notebook, km=kernel, timeout=120, store_widget_state=False)
    client.execute()
    client.kc.stop_channels()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    shown = "\n".join(output.get("text") or output.data["text/plain"] for output in outputs)
    assert [text for text in SHOWN[NAMES.index(name)] if text not in shown] == []


@pytest.mark.parametrize("name", PATHS)
def test_it_is_stored_without_outputs(name):
    notebook = nbformat.read(PATHS[name], 4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)


@pytest.mark.parametrize("name", LESSONS)
def test_it_has_the_five_steps_and_asks_every_exercise_in_order(name):
    steps = re.findall(r"^## \d\. (\w+)", cells(name, "markdown"), re.MULTILINE)
    assert steps == ["Predict", "Play", "Simulate", "Calculate", "Explain"]
    code = cells(name, "code")
    lesson = re.search(r'start\("(\w+)"', code)[1]
    content, note = questions_of(lesson), note_of(lesson)
    assert (PATHS[name].parent.name, name) == (lesson, f"{NOTEBOOKS[lesson]}.ipynb")
    assert int((re.findall(r"edition=(\d+)", code) or [1])[0]) == content.edition
    assert re.findall(r'lesson\.ask\("(.+)"\)', code) == list(content.exercises)
    assert len(content.exercises) >= 6
    assert all(content.exercise(each, 0).hints for each in content.exercises)
    assert code.endswith("lesson.exit_ticket()\nlesson.hand_in()")
    assert cells(name, "markdown").startswith(f"# {note.title}\n")
    assert sum(note.minutes) == 45


def test_the_welcome_page_links_to_every_lesson_and_page():
    assert sorted(re.findall(r"\]\((.+?)\)", cells(WELCOME, "markdown"))) == LESSONS + PAGES


def grids(notebook):
    """Run a notebook as far as its last tally grid, and return what each grid asks."""
    code = [cell.source for cell in nbformat.read(notebook, 4).cells if cell.cell_type == "code"]
    last = max((n for n, source in enumerate(code) if "TallyGrid(" in source), default=-1)
    with patch("tableodds_widgets.TallyGrid", wraps=TallyGrid) as made:
        exec("\n".join(code[: last + 1]), {})
    return made.call_args_list


def test_the_teachers_tally_page_has_the_lessons_grids():
    in_lessons = [grid for name in LESSONS for grid in grids(PATHS[name])]
    assert grids(COURSE.with_name("teacher") / "tally.ipynb") == in_lessons != []


def card_row(name):
    card = event_graph.RULES.card(name)
    return f"| {' | '.join(map(str, [name, card.copies, *card.traits.values()]))} |"


def two_way_row(colours):
    counts = [sum(that_hand.KINDS[winter, food] for winter in colours) for food in (True, False)]
    return f"| {counts[0]} | {counts[1]} | {sum(counts)} |"


@pytest.mark.parametrize(("name", "chance"), [(3, 1 - guff.FOUR), (9, 1 - that_hand.HAS_ONE)])
def test_the_long_products_in_the_prose(name, chance):
    written = re.search(r"(\d+/\d+ × ){3,}\d+/\d+", cells(LESSONS[name], "markdown"))[0]
    assert math.prod(map(Fraction, written.split(" × "))) == chance


def test_the_pigeonhole_proof_against_every_pair_of_hands():
    huts = set(HUTS)
    players = [
        (hut, held) for hut in huts for n in range(3) for held in combinations([*hut, "dog"], n)
    ]
    outside = []
    for pair in product(players, repeat=2):
        wanted = set().union(*(wanted_by(*player) for player in pair))
        held = [card for _, hand in pair for card in hand if card not in wanted]
        outside.append(len(held) + sum(one_flip.DECK[kind] for kind in wanted))
    assert min(outside) == stuck.TWO_STUCK > stuck.OUTSIDE
    chances = [stone_age.hut_wait(stone_age.Rules(players=1, circle=n)).chance for n in (10, 11)]
    assert (chances[0] < 1, chances[1], stuck.TICKET.answer) == (True, 1, 11)


def test_martin_shortens_a_game_by_less_than_a_quarter():
    changes = village.compare_martin(games=200, seed=1)
    sharp, aimless = (changes[f"Turns in a game, {how}"] for how in ("with memory", "at random"))
    assert aimless.difference.value < sharp.difference.value < 0
    assert all(-c.difference.low < c.without.value / 4 for c in (sharp, aimless))


def test_the_design_brief_needs_a_change_and_can_be_met():
    def meets(rules):
        run = stone_age.simulate(rules, "forgetful", 50_000, seed=1)
        return run.share(0).high < 0.525 and not run.stuck and run.turns.mean.high <= 70

    assert not meets(stone_age.Rules())
    assert meets(stone_age.Rules(dogs=0))


def test_the_numbers_in_the_prose():
    never, solo = 1 - hut.REAL.chance, stone_age.Rules(players=1)
    helpful = f"{one_flip.HELPFUL} of the {solo.cards}"
    claims = {
        LESSONS[0]: [f"{helpful} help, and the chance is {one_flip.CHANCE}"],
        LESSONS[1]: [f"{helpful} cards help, and a flip helps with chance {one_flip.CHANCE}"],
        LESSONS[2]: [f"the {len(two_moves.PAIRS)} pairs"],
        LESSONS[3]: [f"One flip has chance {guff.ONE}"],
        LESSONS[4]: [f"start with a chance of {a_miss.FRESH}"],
        LESSONS[7]: [
            f"{never.numerator} games in {never.denominator} get stuck",
            f"at least {stuck.TWO_STUCK} cards outside",
            f"there are only ever {stuck.OUTSIDE}",
        ],
        LESSONS[9]: [two_way_row([True]), two_way_row([False]), two_way_row([True, False])],
        LESSONS[5]: [
            f"Every arrow has chance {round_and_round.WALK.matrix()[1][2]}",
            f"**period** {round_and_round.THREES.period(1)}",
        ],
        LESSONS[6]: [
            f"{len(stone_age.hut_chain(solo)):,} states",
            f"In {never.numerator} games out of {never.denominator}",
            f"about {float(hut.MEAN):.1f} turns",
            f"{helpful} cards help",
        ],
        LESSONS[10]: [card_row(c.name) for c in event_graph.RULES.cards if c.colour == "Winter"],
    }
    for name, phrases in claims.items():
        assert [phrase for phrase in phrases if phrase not in cells(name, "markdown")] == []
    loops = lambs.loops(lambs.deck_graph(event_graph.RULES))
    assert loops["Winter", "Contest", "Party"] > 1


def test_the_three_card_board_is_the_three_card_chain():
    turns = Tally(play_out(three_card_game(), "random", seed=seed).turns for seed in range(1500))
    assert hut.SMALL.mean == Fraction(11, 2)
    assert_mean_near(turns.mean, hut.SMALL.mean)
    assert_share_near(turns.counts[3], turns.total, hut.SMALL.within(3))


def test_a_real_first_flip_has_the_lessons_chance():
    rules = stone_age.Rules(players=1)
    run = stone_age.simulate(rules, "random", 5000, 1, max_turns=1, measure=first_flip_helps)
    assert_share_near(run.measured.counts[True], run.games, one_flip.CHANCE)


def first_flip_helps(game):
    return bool(game.view().hand)
