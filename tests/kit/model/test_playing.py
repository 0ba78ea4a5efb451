"""Fixed strategies, simulation, games to play and save, and the displays."""

import json
import math
from fractions import Fraction
from random import Random

import pytest

from model_games import craps, gambler, pig, pig_alone, wolf
from tableodds import Chain, IllegalMoveError, InputError, Model, die, load_game, play_out
from tableodds.model.answers import simulation


def hold_at_6(state, options):
    return "hold" if state[1] >= 6 else "roll"


def keep_or_reroll(_, table):
    face = table.roll(6)
    table.score(face if table.choose(("keep", "reroll")) == "keep" else table.roll(6))
    return table.end()


def race(seat, table):
    sides = table.choose((2, 3), seat)
    return table.end(seat) if table.roll(sides) == 1 else (seat + 1) % 3


def test_a_match_is_the_chain_that_one_would_write_by_hand():
    def rule(state):
        if state == "end":
            return {}
        banked, held = state
        if held >= 6:
            return {(banked + held, 0): 1}
        ways = [(banked, held + n) if banked + held + n < 15 else "end" for n in range(2, 7)]
        return {way: Fraction(ways.count(way), 6) for way in ways} | {(banked, 0): Fraction(1, 6)}

    model = pig_alone(15)
    match, best = model.match(hold_at_6), model.solve("least")
    by_hand = Chain.from_rule((0, 0), rule)
    assert len(match.chain) == len(by_hand)
    assert match.length.variance == by_hand.wait(until=["end"]).variance
    assert match.cost(goal="least") == best.cost(hold_at_6) == match.score - best.value > 0
    assert best.cost(best) == 0
    assert model.match(hold_at_6, exact=False).length.mean == pytest.approx(match.length.mean)


def test_three_players_and_the_cost_against_a_best_reply():
    match = Model(race, 0, players=3).match([lambda s, o: 2, lambda s, o: 3, lambda s, o: 2])
    assert [match.chance(seat) for seat in range(3)] == [Fraction(n, 5) for n in (3, 1, 1)]
    assert (match.cost(0), match.cost(1)) == (0, Fraction(2, 7) - Fraction(1, 5))


@pytest.mark.parametrize(
    ("strategy", "score"),
    [
        (lambda state, options, seen: "keep" if seen[0] > 3 else "reroll", Fraction(17, 4)),
        (lambda s, o, seen: {"keep": 3, "reroll": 1} if seen == (6,) else o, Fraction(173, 48)),
        ("random", Fraction(7, 2)),
        (lambda state, options: die(options), Fraction(7, 2)),
    ],
)
def test_strategies_may_look_at_the_roll_and_may_mix(strategy, score):
    match = Model(keep_or_reroll, None).match(strategy)
    assert (match.score, match.length.mean) == (score, 1)
    run = match.simulate(20_000, seed=1)
    assert run.scores.mean.value == pytest.approx(score, abs=0.05)
    assert run.turns.counts == {1: 20_000}


@pytest.mark.parametrize(
    ("strategies", "message"),
    [
        (lambda state, options: 3, r"gave 3 at \(5, 0\).*1, 2"),
        (lambda state, options: True, "gave True"),
        (lambda state, options: None, "gave None"),
        (lambda state: 1, r"\(state, options\)"),
        (["random"], "one for each seat"),
        ("bold", "not a strategy"),
    ],
)
def test_bad_strategies(strategies, message):
    with pytest.raises(InputError, match=message):
        Model(wolf, (5, 0), players=2).match(strategies)


@pytest.mark.parametrize("slots", [0, 10**6], ids=["alias", "even"])
def test_simulation_agrees_with_the_exact_answers_and_repeats(slots, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_EVEN_SLOTS", slots)
    match = Model(craps, None).match()
    run = match.simulate(100_000, seed=1)
    assert run.share(0).value == pytest.approx(244 / 495, abs=0.006)
    assert run.turns.mean.value == pytest.approx(557 / 165, abs=0.04)
    assert run.wins[0] + run.stuck == 100_000
    assert match.simulate(100, seed=2) == match.simulate(100, seed=2) != match.simulate(100, seed=3)
    cut = match.simulate(20_000, seed=1, max_steps=5)
    assert max(cut.turns.counts) == 5
    assert cut.unfinished / 20_000 == pytest.approx(1 - match.length.within(5), abs=0.012)


def test_a_strategy_that_never_finishes():
    match = pig_alone(10).match(lambda state, options: "hold")
    assert (match.chance(), match.score, match.cost(goal="least")) == (0, math.inf, math.inf)
    assert match.simulate(5, max_steps=9).scores.counts == {9: 5}
    assert "infinite" in str(match)


def test_played_games_are_won_as_often_as_the_solution_says():
    model, rng = pig(10), Random(1)
    best = model.solve()
    games = [
        play_out(model.game(seed), [best, "random"], seed=rng.randrange(9**9))
        for seed in range(120)
    ]
    share = sum(game.winners == (0,) for game in games) / 120
    assert share == pytest.approx(model.match([best, "random"]).chance(), abs=0.1)


def test_a_seed_is_a_promise_and_undo_meets_the_same_luck():
    game = pig(100).game(seed=1).play("roll").play("roll").play("roll")
    assert [moment.state for moment in game.replay()] == [
        (0, 0, 0, 0),
        (0, 0, 0, 1),
        (0, 0, 2, 1),
        (0, 0, 0, 0),
    ]
    assert game.undo(2).play("roll").play("roll") == game
    with pytest.raises(IllegalMoveError, match="'roll', 'hold'"):
        game.play("run")


def test_chance_before_a_choice_is_played_and_a_step_with_no_choice_waits():
    game = Model(keep_or_reroll, None).game(seed=1, goal="most")
    assert game.play("keep").score == game.view().seen[0]
    endless = Model(lambda n, table: n + table.roll(2), 0).game(seed=1)
    assert (endless.moves(), endless.turns, endless.play("go on").turns) == (("go on",), 0, 1)


def test_a_saved_game_holds_no_code_and_opens_only_through_its_own_model(tmp_path):
    path, game = tmp_path / "pig.json", play_out(pig(10).game(seed=4), "random", seed=1)
    game.save(path)
    assert set(json.loads(path.read_text())["rules"]) == {"players", "fingerprint"}
    opened = pig(10).load(path)
    assert (opened, opened.winners, opened.state) == (game, game.winners, game.state)
    with pytest.raises(InputError, match="another step"):
        pig(12).load(path)
    with pytest.raises(InputError, match="model.load"):
        load_game(path)


def test_the_first_saved_game_still_opens(samples):
    game = pig(10).load(samples / "model-game-v1.json")
    assert (game.state, game.winners) == ((5, 8, 3, 1), (1,))


def test_why_gives_each_options_value():
    best = gambler(51, 100).solve()
    why = best.why(51)
    assert why[3] == Fraction(2, 5) * best.at(54) + Fraction(3, 5) * best.at(48)
    assert why[0] == why[best.best(51)] == best.value
    assert "gets nowhere" in str(why)


def test_the_map_has_the_best_moves_and_refuses_to_hide_a_difference():
    best = pig_alone(30).solve("least")
    shown = best.map()
    assert all(move == best.best(cell) for cell, move in shown.items())
    assert set(shown.values()) == {"roll", "hold"}
    with pytest.raises(InputError, match="fall on one square.*where"):
        best.map(across=0)
    assert len(best.map(across=1, where=lambda state: state[0] == 0)) == 29


def test_text_stays_text_in_every_display():
    model = Model(lambda s, t: t.end(0) if t.choose(["<b>", "x"]) == "x" else s, "<i>", name="<u>")
    best, match = model.solve(), model.match()
    for shown in best, best.why("<i>"), best.table(["<i>"]), best.map(), match:
        assert "&lt;" in shown._repr_html_()
        assert not any(tag in shown._repr_html_() for tag in ("<b>", "<i>", "<u>"))
