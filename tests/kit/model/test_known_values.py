"""Values from other solvers and from print, and the cases that solvers have got wrong."""

import math
import subprocess
import sys
from fractions import Fraction

import pytest

from model_games import craps, five_alike, gambler, pig, pig_alone, wolf
from tableodds import Chain, Deck, Model, NoAnswerError, die
from tableodds.model.solving import floating, levels
from tableodds.model.solving import routes as solving

both_ways = pytest.mark.parametrize("exact", [True, False])


@pytest.fixture(params=[0, math.inf], ids=["floats first", "fractions alone"])
def either_solver(request, monkeypatch):
    monkeypatch.setattr(solving, "FLOATS_FROM", request.param)


def test_games_with_known_fractions():
    assert Model(craps, None).solve().value == Fraction(244, 495)
    assert Model(five_alike, (0, 3)).solve().value == Fraction(347897, 7558272)


@pytest.mark.parametrize(
    ("model", "goal", "value"),
    [
        (pig(10), "win", 0.709424322598),
        (pig(20), "win", 0.615558549805),
        (pig_alone(100), "least", 12.545232351955),
        (pig_alone(200), "least", 24.785744548677),
        (gambler(51, 100), "win", 0.403098437165),
    ],
)
def test_known_decimals_and_the_bound_in_every_state(model, goal, value):
    exact, rough = model.solve(goal), model.solve(goal, exact=False)
    assert type(exact.value) is Fraction
    assert type(rough.value) is float
    assert exact.value == pytest.approx(value, abs=1e-11)
    assert 0 < rough.error <= 1e-9
    for state in model.states[:: len(model.states) // 50]:
        assert abs(Fraction(rough.at(state)) - exact.at(state)) <= rough.error


def test_scipy_only_speeds_it_up(monkeypatch):
    monkeypatch.setattr(floating.Bounds, "_solve_exactly", None)  # the sweeps must do it all
    monkeypatch.setattr(levels, "SCIPY_FROM", 0)
    with_it = pig(20).solve(exact=False)
    monkeypatch.setattr(levels, "is_installed", lambda name: False)
    assert abs(pig(20).solve(exact=False).value - with_it.value) <= 2 * with_it.error


def test_the_wolf_by_plain_recursion_even_where_the_start_never_leads():
    def movers_chance(sheep):
        takes = [n for n in (1, 2) if n <= sheep]
        lives = (Fraction(sheep + 1 - n, sheep + 1) * (1 - movers_chance(sheep - n)) for n in takes)
        return max(lives, default=0)

    best = Model(wolf, (5, 0), players=2).solve()
    for sheep in range(9):
        assert best.at((sheep, 0)) == 1 - best.at((sheep, 1)) == movers_chance(sheep)


@both_ways
@pytest.mark.parametrize("chance", [Fraction(2, 5), Fraction(1, 2), Fraction(3, 5)])
def test_the_gambler_gets_there_though_a_stake_of_0_keeps_the_value(chance, exact):
    best = gambler(51, 100, chance).solve(exact=exact)

    def bet(coins):
        if coins in (0, 100):
            return {}
        stake = best.best(coins)
        assert stake > 0
        return {coins + stake: chance, coins - stake: 1 - chance}

    reached = Chain.from_rule(51, bet).wait(until=[100]).chance
    assert abs(reached - Fraction(best.value)) <= best.error


@both_ways
def test_a_stalemate_suits_only_seat_1(exact, either_solver):
    def step(seat, table):
        if table.choose(("wait", "toss"), seat) == "wait":
            return seat
        return table.end(table.roll(2) - 1)

    assert Model(step, 1, players=2).solve(exact=exact).value == pytest.approx(0.5)
    best = Model(step, 0, players=2).solve("win", exact=exact)
    assert (best.value, best.best(0)) == (pytest.approx(0.5), "toss")
    assert (best.at(1), best.best(1)) == (0, "wait")


def test_a_rare_way_out_is_not_taken_for_a_settled_value(either_solver):
    rare = Fraction(1, 10**14)

    def step(place, table):
        return table.end(table.roll(3) // 3) if table.flip(rare) else 1 - place

    rough = Model(step, 0, players=2).solve(exact=False)
    assert abs(Fraction(rough.value) - Fraction(2, 3)) <= rough.error <= 1e-9


def test_options_that_floats_cannot_tell_apart(either_solver):
    def step(_, table):
        extra = table.choose([0, Fraction(1, 10**40), 0])
        return table.end(0) if table.flip(Fraction(1, 3) + extra) else table.end()

    assert Model(step, None).solve().best(None) == Fraction(1, 10**40)


def betting(win, lose, chance="1/2", may_stop=True):
    def step(state, table):
        if may_stop and table.choose(("bet", "stop")) == "stop":
            return table.end()
        table.score(win if table.flip(chance) else lose)
        return state

    return Model(step, None)


@both_ways
@pytest.mark.parametrize(
    ("model", "most", "least"),
    [
        ((1, 0), math.inf, 0),
        ((2, -1), math.inf, 0),
        ((1, -2), 0, -math.inf),
        ((0, 0), 0, 0),
        ((1, 0, "1/9", False), math.inf, math.inf),
        ((1, -1, "1/3", False), -math.inf, -math.inf),
    ],
)
def test_infinite_means(model, most, least, exact, either_solver):
    for goal, value in ("most", most), ("least", least):
        best = betting(*model).solve(goal, exact=exact)
        assert best.value == value or abs(best.value - value) <= best.error
        assert betting(*model).match(best).score == value


@both_ways
@pytest.mark.parametrize("may_stop", [True, False])
def test_a_fair_bet_without_end_has_no_mean(may_stop, exact, either_solver):
    with pytest.raises(NoAnswerError, match="around None, with the score going up and down"):
        betting(1, -1, may_stop=may_stop).solve("most", exact=exact)


@both_ways
def test_both_infinities_have_no_mean_unless_a_better_move_avoids_them(exact, either_solver):
    def step(state, table):
        if state == "ask":
            return table.choose(("toss", 1))
        if state == "toss":
            return table.draw({1: 1, -1: 1})
        table.score(state)
        return state

    best = Model(step, "ask").solve("most", exact=exact)
    assert (best.value, best.best("ask")) == (math.inf, 1)
    assert "not defined" in str(best)
    with pytest.raises(NoAnswerError, match="from 'toss' is not defined.*rising.*falling"):
        best.at("toss")


@both_ways
def test_a_score_that_follows_the_place_is_defined_though_it_has_both_signs(exact, either_solver):
    def step(place, table):
        move = table.choose([n for n in (-1, 1, 0) if 0 <= place + n <= 3])
        table.score(move)
        return place + move if move else table.end()

    model = Model(step, 1)
    assert model.solve("most", exact=exact).value == pytest.approx(2)
    assert model.solve("least", exact=exact).value == pytest.approx(-1)


def test_choices_chance_and_scores_interleaved_in_one_step():
    def step(_, table):
        table.score(0.1)
        first = table.roll(3)
        table.score(first)
        sides = table.choose((2, 4))
        second = table.draw(die(sides))
        if table.choose(("let be", "swap"), seat=1) == "swap":
            table.score(first - second)
        elif table.draw(Deck(["x", "y", "y"])) == "x":
            table.score(-second)
        return table.end()

    def after(first, sides):
        return sum(min(first - n, Fraction(-n, 3)) for n in range(1, sides + 1)) / Fraction(sides)

    expected = Fraction(1, 10) + sum(n + max(after(n, 2), after(n, 4)) for n in (1, 2, 3)) / 3
    best = Model(step, None, players=2).solve("most")
    assert best.value == expected
    assert best.best(None) == 2  # whatever the first roll
    assert (best.best(None, [1, 4, 4]), best.best(None, [3, 4, 1])) == ("swap", "let be")
    with pytest.raises(NoAnswerError, match=r"depends on the chance.*seen=\[1, 4, 2\]"):
        best.best(None, [1, 4])


def test_a_second_chance_that_only_a_later_branch_meets():
    def step(_, table):
        table.score(face := table.roll(6))
        if face == 6:
            table.score(table.roll(6))
        return table.end()

    assert Model(step, None).solve("most").value == Fraction(7, 2) * Fraction(7, 6)


def test_heavy_packages_wait_until_they_are_needed():
    code = """
import sys
from tableodds import Model
model = Model(lambda state, table: table.end(table.roll(2) - 1), None, players=2)
model.states, model.game().play("go on")
assert not {"numpy", "flint", "scipy", "tqdm"} & set(sys.modules)
model.solve(), model.solve(exact=False).error
assert not {"numpy", "scipy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
