"""The games of the later lessons, and what those lessons claim, reached another way."""

import json
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import pytest

from course_plans import plan_of
from tableodds import Chain, Deck, Model, die
from tableodds_classroom.room.charts import results_chart
from tableodds_classroom.room.contributions import results_of
from tableodds_lessons import experiments, little_games
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.course.next_week.questions import HOLIDAY
from tableodds_lessons.work.record import Work
from tableodds_widgets import CardFlips
from tableodds_widgets.explorers import secret_deck, three_cards
from tableodds_widgets.explorers.bluff_game import mean_gain
from tableodds_widgets.explorers.bluff_habits import BY_A_DIE, FIXED_HABITS
from tableodds_widgets.notebook.surface import widget_of


def answer(lesson, name):
    return questions_of(lesson).exercise(name, 0).answer


def act(widget, do, **more):
    widget.act({"do": do, **more})
    assert not widget.error
    return widget.scene()


def again(widget, made):
    (twin := widget_of(made)).restore(json.loads(json.dumps(widget.snapshot())))
    return twin


@pytest.fixture
def seeded(monkeypatch):
    luck = Random(1)
    for module in secret_deck, three_cards:
        monkeypatch.setattr(module, "generator", lambda seed: luck)


def test_the_matrix_lesson_agrees_with_the_solver():
    chain = Chain.from_matrix([[*row.values()] for row in HOLIDAY.values()], states=[*HOLIDAY])
    assert answer("next_week", "stays") == dict(chain.stationary())
    assert answer("next_week", "square") == chain.after(2, start="lake")["meadow"]
    herd = die(["meadow", "forest"]).then(lambda place: chain.after(1, start=place))
    assert answer("next_week", "herd") == dict(herd)
    assert [round(100 * chain.after(7, start=s)["lake"]) for s in ("meadow", "forest")] == [40, 40]


def test_hands_and_paths_agree_with_a_list_of_them():
    hands = list(combinations(range(8), 3))
    assert answer("orders_and_hands", "hands") == len(hands)
    assert answer("orders_and_hands", "medals") == len(list(permutations(range(8), 3)))
    both = sum({0, 1} <= set(hand) for hand in hands)
    assert answer("orders_and_hands", "friends") == Fraction(both, len(hands))
    paths = [n for n in range(2**10) if n.bit_count() == 2]
    assert answer("ten_flips", "paths") == len(paths)
    assert answer("ten_flips", "two hits") == Fraction(len(paths) * 3**8, 4**10)
    assert answer("ten_flips", "spread")["Variance"] == die([0, 2, 3, 4, 6]).variance


def test_the_best_bluff_is_what_the_solver_finds():
    def step(state, table):
        is_strong = table.roll(2, seen_by=[0]) == 1
        if table.choose(["raise", "give up"], seat=0) == "give up":
            table.score(-1)
        elif table.choose(["call", "back off"], seat=1) == "back off":
            table.score(1)
        else:
            table.score(2 if is_strong else -2)
        return table.end()

    assert Model(step, start=None, players=2, goal="most").solve().value == Fraction(1, 3)
    assert answer("bluffing", "best") == Fraction(1, 3)


def test_the_rival_learns_every_pattern_and_cannot_learn_a_die():
    patterns = [
        lambda n, rng, c=cycle: c[n % len(c)] == "x" for cycle in ("x.x..", "xx....", "x.....")
    ]
    for habit in *FIXED_HABITS.values(), *patterns:
        assert abs(mean_gain(habit, 20_000, Random(0))) < 0.035
    gains = [mean_gain(habit, 20_000, Random(0)) for habit in BY_A_DIE.values()]
    assert gains == pytest.approx([1 / 6, 1 / 3, 1 / 6, 1 / 12], abs=0.045)


def test_a_round_of_bluff_counts_once_and_a_reload_keeps_the_lamb():
    game = widget_of(little_games.bluff())
    for _ in range(2):
        scene = act(game, "play", played=0, raises=False)
    assert (scene["played"], scene["total"]) == (1, -1)
    assert again(game, little_games.bluff()).scene() == scene


@pytest.mark.usefixtures("seeded")
@pytest.mark.parametrize(("knows", "wins"), [(True, 2 / 3), (False, 1 / 2)])
def test_switching_wins_only_with_a_host_who_knows(knows, wins):
    game = widget_of(little_games.three_cards(host_knows=knows, by_hand=False))
    for _ in range(5):
        act(game, "simulate")
    counts = game._simulated
    won, lost = counts["Switched: found Guff"], counts["Switched: did not"]
    assert won / (won + lost) == pytest.approx(wins, abs=0.03)


def pooled(lesson, widget):
    (experiment,) = (e for step in plan_of(lesson).steps for e in step.activities.experiments)
    work = Work.blank(lesson).with_parts(experiment.widget, widget.snapshot())
    return experiment, [each.value for each in results_of(work, experiment)]


@pytest.mark.usefixtures("seeded")
def test_guff_stays_hidden_until_the_end_and_the_class_pools_the_games():
    game, won = widget_of(little_games.three_cards()), 0
    for _ in range(12):
        act(game, "pick", place=0)
        scene = act(game, "pick", place=0)  # a double tap
        assert sorted(card["face"] for card in scene["cards"]) == ["", "", "tooth"]
        assert again(game, little_games.three_cards()).scene() == scene
        other = [card["press"] for card in scene["cards"]].index("Switch")
        won += act(game, "choose", place=other)["cards"][other]["face"] == "dog"
        act(game, "again")
    experiment, results = pooled("where_is_guff", game)
    assert (results.count("Switched: found Guff"), len(results)) == (won, 12)
    assert f"found Guff: {won} " in results_chart(experiment, results, is_revealed=False)


def test_a_game_that_two_copies_of_the_work_finish_counts_once():
    game = widget_of(little_games.three_cards())
    other = [card["press"] for card in act(game, "pick", place=0)["cards"]].index("Switch")
    copy = again(game, little_games.three_cards())
    act(game, "choose", place=0)
    act(copy, "choose", place=other)
    assert game.snapshot().keys() == copy.snapshot().keys()


@pytest.mark.usefixtures("seeded")
def test_a_game_in_which_the_host_turns_guff_up_does_not_count():
    game, counted = widget_of(little_games.three_cards(host_knows=False)), 0
    for _ in range(20):
        counted += act(game, "pick", place=0)["stage"] == "choose"
        act(game, "choose", place=0)
        act(game, "again")
    assert 0 < counted == len(game._results.entries) < 20


@pytest.mark.usefixtures("seeded")
def test_a_deck_is_secret_until_the_verdict_which_counts_once():
    game, expected = widget_of(little_games.secret_deck()), []
    for _ in range(8):
        act(game, "decide", is_rigged=True)  # too soon
        act(game, "flip", times=50)
        scene = act(game, "simulate")
        assert (len(scene["flips"]), scene["inside"]) == (20, [])
        assert again(game, little_games.secret_deck()).scene() == scene
        act(game, "decide", is_rigged=True)
        is_rigged = act(game, "decide", is_rigged=False)["inside"].count("pot") > 4
        expected.append("Rigged decks: caught" if is_rigged else "Honest decks: wrongly accused")
        act(game, "another")
    assert pooled("rigged", game)[1] == expected
    assert len(set(expected)) == 2


def test_waits_are_listed_and_the_task_ends_only_on_a_hit():
    game = widget_of(little_games.flips_until_hits(Deck({"pot": 1, "fish": 1}), ["pot"]))
    hits = ""
    while len(hits) < 12:
        act(game, "flip", place=0)
        hits += "x" if game.card(0) == "pot" else "-"
        assert game.is_tried(4) == (len(hits) >= 4 and hits[-1] == "x")
    waits = ", ".join(str(len(misses) + 1) for misses in hits.split("x")[:-1])
    assert f"Your waits: {waits or '–'}." in game.scene()["count"]


def test_a_class_pools_waits_and_single_flips_by_name():
    flips = widget_of(CardFlips(experiments.goods_deck(), ["pot", "dog"], seed=3))
    hits = "".join(
        "x" if act(flips, "flip", place=0)["cards"][0]["hit"] else "." for _ in range(19)
    )
    assert pooled("first_hit", flips)[1] == [len(run) + 1 for run in hits.split("x")[:-1]] != []
    assert pooled("one_flip", flips)[1] == ["hit" if each == "x" else "miss" for each in hits]


def test_a_hand_is_found_once_in_any_order_and_all_of_them_finish_it():
    hands = widget_of(little_games.line_ups(2, of=4, ordered=False))
    for place in 2, 0, 0:
        act(hands, "take", place=place)
    assert "same in any order" in act(hands, "take", place=2)["news"]
    for _ in range(5):
        assert not hands.is_tried(None)
        scene = act(hands, "show_one")
    assert scene["news"] == "You have found them all. There are 6."


def test_a_lamb_goes_only_where_its_traits_say_and_regions_only_where_the_signs_do():
    rings = widget_of(little_games.lamb_rings())
    assert "have any Strength?" in act(rings, "enter", name="Singer", text="Both")["frame"]["reply"]
    for _ in range(10):
        regions = act(rings, "show_one")["regions"]
    assert [len(each["members"]) for each in regions] == [3, 2, 4, 1]
    shading, shaded = widget_of(little_games.lamb_rings(shading=True)), []
    for taps in 1, 3, 2, 1:
        scenes = [act(shading, "show_one") for _ in range(taps)]
        shaded.append([int(each["is_shaded"]) for each in scenes[-1]["regions"]])
    assert shaded == [[0, 1, 0, 0], [1, 1, 1, 0], [0, 0, 1, 1], [1, 0, 0, 0]]


def test_the_scale_takes_each_thing_at_its_word():
    scale = widget_of(experiments.chance_scale())
    assert (
        "can never happen"
        in act(scale, "enter", name="It is Guff", text="Impossible")["frame"]["reply"]
    )
    for word in "Unlikely", "Impossible", "Certain", "Even chance", "Likely":
        scene = act(scale, "enter", name=scale.scene()["asked"], text=word)
    assert [pin["at"] for pin in scene["pins"]] == [1 / 16, 0, 1, 1 / 2, 13 / 16]


def test_the_bell_holds_about_95_percent_within_two_deviations():
    bell, hits = widget_of(little_games.bell("1/4")), die([1, 0, 0, 0]).repeat(100)
    near = hits.chance(lambda n: abs(n - hits.mean) <= 2 * hits.standard_deviation)
    assert act(bell, "choose", flips=100)["news"].endswith(f"They hold {float(near):.1%}.")
