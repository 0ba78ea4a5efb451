from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from multiprocessing import get_context

import pytest

from design_games import pig_for, ruin
from model_games import pig
from secret_games import kuhn
from tableodds import InputError, Model, lambs, sweep


def test_a_report_agrees_with_the_questions_asked_one_by_one():
    model = pig(8)
    report, best = model.report(), model.solve()
    match = model.match(best)
    assert report.best == {
        "Seat 0 wins": best.value,
        "Seat 1 wins": 1 - best.value,
        "A draw": 0,
        "Mean steps": match.length.mean,
        "Mean turns": match.turns.mean,
    }
    assert report.skill[1] == (model.match().chance(1), model.match().best_reply(1).value)
    assert "Every figure is exact" in str(report)
    rough = model.report(exact=False)
    assert "in floating point, and within" in str(rough)
    for name, value in report.best.items():
        assert abs(rough.best[name] - value) <= rough.error < 1e-9
    assert rough.comebacks == pytest.approx(report.comebacks)


def test_idle_options_and_close_calls():
    chances = {
        "a": {"<x>": "1/2", "y": "1/3", "dud": "1/4"},
        "b": {"<x>": "1/2", "y": "0.51", "dud": 0},
    }

    def pick(_, table):
        own = chances[table.draw({"a": 1, "b": 1})]
        return table.end(*[0] * table.flip(own[table.choose(own)]))

    report = Model(pick, "start").report()
    assert report.never_best == {"dud": 2}
    assert report.closest == [
        ("start, after b", "y", "<x>", Fraction(1, 100)),
        ("start, after a", "<x>", "y", Fraction(1, 6)),
    ]
    assert "<x>" not in report._repr_html_()


def test_a_comeback_is_a_win_from_half_the_first_chance():
    """From 2 of 4 coins, two plays in three fall to 1, and one in four of those is won."""
    report = ruin("1/2", 2, 4).report()
    assert report.comebacks == {0: Fraction(2, 3) * Fraction(1, 4)}
    assert "all luck" in str(report)


def test_a_report_on_three_seats_and_on_secrets():
    assert sum(pig_for(3, 5).report().best[f"Seat {n} wins"] for n in range(3)) == 1
    report = kuhn().report("most")
    assert report.best["Seat 0's mean score"] == Fraction(-1, 18)
    assert report.closest


def test_a_sweep_has_a_table_and_charts_and_loses_no_case_to_a_refusal():
    found = sweep(
        lambda goal, most: pig(goal, max_states=most), {"goal": [4, 6], "most": [60, 10**4]}
    )
    assert found[6, 10**4]["Seat 0 wins"] == pig(6).solve().value
    assert [*found.refused] == [(6, 60)]
    assert "With goal = 6, most = 60: The model has more than" in str(found)
    assert "<polyline" in found._repr_html_()
    assert found.to_pandas().shape == (4, 6)
    assert len(found.plot().lines) == 2


def test_workers_give_the_same_sweep():
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert sweep(pig, {"goal": [3, 5]}, executor=pool) == sweep(pig, {"goal": [3, 5]})
        with pytest.raises(InputError, match="cannot send a lambda"):
            sweep(lambda goal: pig(goal), {"goal": [3]}, executor=pool)


def test_the_lamb_games_balance_is_a_measure():
    found = sweep(lambs.Rules, {"players": [2, 3]}, lambda rules: lambs.balance(rules, 40, seed=1))
    alone = lambs.balance(lambs.Rules(players=3), 40, seed=1)
    assert found[3] == {name: each.estimate for name, each in alone.items()}
    assert "95% interval" in str(found)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((pig, [4]), "dict of lists"),
        ((pig, {"goal": 4}), "name and a list"),
        ((pig, {"goal": []}), "some values"),
        ((pig, {"goal": range(10**9)}), "at most 10,000"),
        ((pig(4), {"goal": [4]}), "Give a function"),
        ((lambda goal: goal, {"goal": [4]}), "Return a Model"),
        ((pig, {"goal": [4]}, Model.solve), "Return a number"),
    ],
)
def test_a_sweeps_mistakes(arguments, words):
    with pytest.raises(InputError, match=words):
        sweep(*arguments)


def test_standing_still_can_be_best():
    def step(state, table):
        return state if table.choose(("pass", "fold"), seat=0) == "pass" else table.end(1)

    assert Model(step, 0, players=2).report().never_best == {"fold": 1}
