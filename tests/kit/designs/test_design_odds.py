"""A design's odds, against known answers, against its Python, and against plays with real luck."""

from dataclasses import replace
from fractions import Fraction
from fractions import Fraction as F
from math import comb
from random import Random
from unittest import mock

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from studio_games import COIN, INVENTED, POINTS, count, of, random_design, until
from tableodds import InputError, NoAnswerError, TooLargeError
from tableodds.designs import examples as made
from tableodds.designs import model_of, python_of, sample_space, showing
from tableodds.designs.budget import QUICK, Budget
from tableodds.designs.design import Mark
from tableodds.designs.examples import (
    DIE,
    END,
    PLAIN_PIECES,
    WIN,
    examples,
    game,
    piece,
    rule,
    when,
)
from tableodds.designs.models import model_for, model_to_play, runner_to_solve
from tableodds.designs.odds import odds_of
from tableodds.designs.running import Runner
from tableodds.designs.situations import best_play
from tableodds.designs.trials import Trials, try_out

EVERY_GAME = {
    each.name: each for each in (*examples().values(), *(g for g, *_ in INVENTED.values()))
}
VIEWS = (
    showing.working,
    showing.figures,
    sample_space.tree,
    sample_space.outcomes_table,
    sample_space.chain,
)


def as_python(design):
    """Return the model that its code makes, without the last line, which asks for its odds."""
    exec(python_of(design).rstrip().rpartition("\n")[0], names := {})
    return names["game"]


def figures(match, players):
    return [(match.chance(seat), match.score_of(seat)) for seat in range(players)]


@pytest.mark.parametrize("name", INVENTED)
def test_games_that_are_no_examples_have_their_known_answers(name):
    design, chance, mean = INVENTED[name]
    odds = odds_of(design)
    assert (odds.chances[0], odds.means[0]) == (chance, mean)


@pytest.mark.parametrize(
    ("art", "chance", "mean"),
    [
        ("die", F(10, 36), 6 * F(10, 36) - 2),
        ("spinner", 0, F(2 * 4 + 5 * 2 + 12, 12) - 3),
        ("bag", F(3 * 2 + 2 * 1, 5 * 4), 4 * F(2, 5) - 2),
        ("door", F(2, 3), 1),
    ],
)
def test_the_examples_by_hand(art, chance, mean):
    odds = odds_of(examples()[art])
    assert (odds.chances, odds.means) == ([chance], [mean])


@pytest.mark.parametrize("name", EVERY_GAME)
def test_python_and_real_luck_agree_with_the_exact_answer(name):
    odds, trials = odds_of(design := EVERY_GAME[name]), Trials()
    exec(python_of(design), names := {})
    model = names["game"]
    match = model.match(model.solve() if design.has("choose") else "random")
    assert (match.chance(), match.score) == (odds.chances[0], odds.means[0])
    try_out(design, 2000, odds.habits, Random(1), trials)
    shares = {n: count / trials.plays for n, count in trials.gains.items()}
    for gain, chance in [*odds.gains.items(), ("win", odds.chances[0])]:
        if type(gain) in (int, str):
            seen = trials.winners[0] / trials.plays if gain == "win" else shares.get(gain, 0)
            assert (
                abs(seen - chance)
                <= 4.5 * float(chance * (1 - chance) / trials.plays) ** 0.5 + 0.001
            )


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.integers(0, 10**6))
def test_a_random_design_and_its_python_have_the_same_odds(seed):
    design = random_design(seed)
    try:
        ours = model_for(runner_to_solve(design), max_states=600)
        wanted = figures(ours.match(), design.players)
        has_one_value = design.has("choose") and (design.players == 1 or design.is_a_duel)
        value = ours.solve().value if has_one_value else None
    except InputError:
        assume(False)
    python = as_python(design)
    assert figures(python.match(), design.players) == wanted
    if value:  # a game in which nothing is ever scored has no goal in Python
        assert python.solve().value == value


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(0, 10**6))
def test_a_random_design_is_shown_or_refused_in_a_childs_words(seed):
    try:
        odds = odds_of(random_design(seed), Budget(20, 300))
    except InputError as error:
        assert not any(word in str(error) for word in ("table.", "seat", "state", "max_"))  # noqa: PT017
        return
    for view in (*VIEWS, showing.best_play_table):
        assert "State(" not in view(odds)
    assert sum(way.chance for way in sample_space.ways_of(odds, 40)) in (0, 1)
    assert_the_outcomes_add_up_to_the_answer(odds)


def assert_the_outcomes_add_up_to_the_answer(odds):
    ways = sample_space.ways_of(odds, 220)
    if ways and all(way.ending for way in ways):
        if odds.design.has_tokens:
            total = sum(way.chance * Fraction(way.ending.replace("−", "-")) for way in ways)
            assert total == odds.means[0]
        else:
            assert sum(way.chance for way in ways if way.is_good) == odds.chances[0]


@pytest.mark.parametrize("name", EVERY_GAME)
def test_the_listed_outcomes_are_those_of_best_play(name):
    assert_the_outcomes_add_up_to_the_answer(odds_of(EVERY_GAME[name]))


@pytest.mark.parametrize(
    "name", [n for n, g in EVERY_GAME.items() if g.has_tokens and not g.is_a_duel]
)
def test_the_fair_prize_is_fair(name):
    odds = odds_of(design := EVERY_GAME[name])
    assert (odds.fair_prize is not None) == design.has("win", "most")
    if odds.fair_prize is not None:
        prize = odds.fair_prize
        model = model_for(runner_to_solve(design, prize))
        assert model.match(model.solve() if design.has("choose") else "random").score == 0


def test_a_fair_prize_allows_for_the_players_changing_their_minds():
    """At a prize of 2 they take the sure token. At 18, a die's six pays the price."""
    design = game(
        "Dare",
        [DIE],
        rule("choose", id="dare", options=["no", "yes"]),
        made.given(when(of("dare"), "=", "no"), rule("pay", by=1), END),
        rule("luck", "die"),
        made.given(when(of("die"), "=", 6), WIN),
        price=3,
        prize=2,
    )
    assert odds_of(design).fair_prize == 18


def test_best_play_is_told_in_runs():
    rows, _ = best_play(odds_of(examples()["bear"]))
    # Rolling gains 9/6 on average, and risks a sixth of the basket.
    assert rows[0] in (("Basket: 1 to 8", "roll again"), ("Basket: 1 to 9", "roll again"))
    assert [play for _, play in rows] == ["roll again", "stop"]


def test_a_counter_that_is_held_at_its_top_is_noted():
    counting = until([when(of("die"), "=", 6)], rule("luck", "die"), rule("add", "points", 1))
    odds = odds_of(
        game("Wait", [DIE, replace(POINTS, most=3)], counting, rule("pay", by=of("points")))
    )
    assert odds.means == [1 + F(5, 6) + F(25, 36)]
    assert showing.stopped_counters(odds) == [
        "Points can reach its top of 3, or −3, and stops there."
    ]


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("can go on for ever", [until([when(of("die"), "=", 7)], rule("luck", "die")), WIN]),
        (
            "can go on for ever",
            [until([when(of("points"), "<", 0)], rule("add", "points", 0)), WIN],
        ),
        (
            "never to let your game end",
            [
                until(
                    [when(of("go"), "=", "stop")],
                    rule("pay", by=1),
                    rule("choose", id="go", options=["on", "stop"]),
                )
            ],
        ),
        (
            "could be kept for ever",
            [
                until(
                    [when(of("die"), "=", of("go"))],
                    rule("luck", "die", seen_by="none"),
                    rule("choose", "die", id="go"),
                ),
                WIN,
            ],
        ),
    ],
)
def test_a_game_that_need_not_end_is_refused(words, rules):
    with pytest.raises((NoAnswerError, TooLargeError), match=words):
        odds_of(game("Endless", [DIE, POINTS], *rules))


def test_a_large_game_is_refused_but_can_be_tried():
    long = piece("track", "Track", most=100)
    turn = [
        rule("luck", "die"),
        rule("move", "track", of("die")),
        made.given(when(of("track"), "=", 100), WIN),
    ]
    design, trials = game("Long", [DIE, long], rule("turns", rules=turn), players=4), Trials()
    for budget in QUICK, Budget(0, 10**6):
        with pytest.raises(TooLargeError, match="can still play it"):
            odds_of(design, budget)
    try_out(design, 50, {}, Random(1), trials)
    assert (trials.plays, trials.cut_off) == (50, 0)


def test_endless_plays_are_cut_off():
    design, trials = (
        game("Endless", [DIE], until([when(of("die"), "=", 7)], rule("luck", "die")), WIN),
        Trials(),
    )
    try_out(design, 1000, {}, Random(1), trials)
    assert (trials.plays, trials.cut_off) == (0, 3)


def test_text_is_never_code_or_markup():
    coin = replace(COIN, name="import os #\\", sides=made.sides(['"+1/0+"', "<i>{0}\\"]))
    test = made.given(when(of("coin"), "=", '"+1/0+"'), WIN)
    design = game(
        '") or 1/0 #', [coin], rule("luck", "coin", called="table"), rule("luck", "coin"), test
    )
    assert as_python(design).match().chance() == model_of(design).match().chance() == F(1, 2)
    assert not any("<i>" in view(odds_of(design)) for view in VIEWS)


@pytest.mark.parametrize(
    ("bag", "times", "test", "chance"),
    [
        (PLAIN_PIECES["Deck"], 3, when(of("deck", "alike"), "≥", 2), 1 - F(48 * 44, 51 * 50)),
        (
            piece("bag", "Deck", {"red": 10, "blue": 10}),
            8,
            when(count("deck", "red"), "=", 4),
            F(comb(10, 4) ** 2, comb(20, 8)),
        ),
    ],
)
def test_a_large_handful_keeps_its_repeats(bag, times, test, chance):
    design = game("Handful", [bag], rule("luck", "deck", times=times), made.given(test, WIN))
    assert odds_of(design).chances[0] == as_python(design).match().chance() == chance


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.integers(0, 10**6))
def test_throws_all_at_once_have_the_odds_of_throws_one_by_one(seed):
    design = random_design(seed)
    one_by_one = model_for(Runner(design, hides=False, scores_all=True, pools=False), 400)
    try:
        wanted = figures(one_by_one.match(), design.players)
    except InputError:
        assume(False)
    with mock.patch("tableodds.designs.running.MOST_IN_ORDER", 1):
        at_once = model_for(Runner(design, hides=False, scores_all=True))
        assert figures(at_once.match(), design.players) == wanted
        if not design.has_secrets:
            assert figures(as_python(design).match(), design.players)[0] == wanted[0]


def test_a_game_that_falls_in_too_many_ways_can_still_be_played():
    design = game(
        "Seven", [PLAIN_PIECES["Deck"]], rule("luck", "deck", times=7), rule("pay", by=of("deck"))
    )
    with pytest.raises(TooLargeError, match="can still play it"):
        odds_of(design)
    try_out(design, 20, {}, Random(1), trials := Trials())
    assert (trials.plays, model_to_play(design, {}).game().play("go on").over) == (20, True)


def test_a_pieces_name_cannot_take_the_place_of_a_tracks_labels():
    track = piece("track", "Track", most=3, marks=[Mark(1, "5"), Mark(2, "1")])
    spinner = piece("spinner", "Track labels", {1: 1, 2: 3})
    rules = rule("luck", spinner.id), rule("move", "track", of(spinner.id))
    design = game(
        "Names", [spinner, track], *rules, made.given(when(of("track", "label"), "=", 5), WIN)
    )
    assert as_python(design).match().chance() == F(1, 4)


def test_best_play_says_which_choice_each_row_is_for():
    choices = [rule("choose", id=key, options=["1", "2"]) for key in "ab"]
    design = game("Two", [], *choices, rule("pay", by=[of("a"), replace(of("b"), sign="−")]))
    rows = [("choice 1 · whenever it comes up", "2"), ("choice 2 · whenever it comes up", "1")]
    assert best_play(odds_of(design)) == (rows, 0)
