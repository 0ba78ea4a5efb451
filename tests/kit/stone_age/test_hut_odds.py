from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checks import assert_mean_near, assert_share_near
from kit.stone_age.rule_examples import any_rules, games_in_play
from tableodds import InputError, NoAnswerError, TooLargeError, play_out, stone_age
from tableodds.stone_age import Game, Rules, chance_of_hut
from tableodds.stone_age.strategies import planning

DECKS = {16: Rules(players=2), 21: Rules(players=4)}
STRATEGIES = ("random", "memory", "best")


@pytest.mark.parametrize(
    ("cards", "stuck", "mean"), [(16, "3/364", 7.096635985959), (21, "2211/58786", 7.769895258282)]
)
def test_the_reference_wait(cards, stuck, mean):
    chain, wait = stone_age.hut_chain(DECKS[cards]), stone_age.hut_wait(DECKS[cards])
    assert 1 - wait.chance == chain.ends_up(chain.start)["stuck"] == Fraction(stuck)
    assert wait.mean == float("inf")
    assert float(wait.given_it_ends().mean) == pytest.approx(mean, abs=1e-12)


@pytest.mark.parametrize(
    ("cards", "turns", "expected"),
    [
        (16, 3, ("27/280", "27/280", "27/280")),
        (16, 4, ("15147/58240", 0.3222785027, "1035/2912")),
        (16, 5, ("79203/186368", 0.5695359328, "24147/40040")),
        (16, 6, (0.5642600807, 0.7607554799, "314451/400400")),
        (16, 10, (0.8531338411, 0.9868412370, "444399/448448")),
        (21, 4, ("1357/5985", 0.2825839108, "31804/101745")),
        (21, 5, ("3191/8568", 0.5052746245, "54613/101745")),
        (21, 8, (0.6776640931, 0.8966088716, "268363/293930")),
    ],
)
def test_the_reference_chances(cards, turns, expected):
    for strategy, value in zip(STRATEGIES, expected, strict=True):
        chance = chance_of_hut(DECKS[cards], within=turns, strategy=strategy)
        if isinstance(value, str):
            assert chance == Fraction(value)
        else:
            assert float(chance) == pytest.approx(value, abs=1e-10)


@given(any_rules(players=(1, 1), circle=(1, 7)), st.sampled_from([3, 4, 7, 30]))
def test_the_planner_and_the_chain_agree_on_random_play(rules, turns):
    plan = planning.Plan(rules, planning.opening_state(rules), turns)
    assert plan.chance("random") == stone_age.hut_wait(rules).within(turns)


@pytest.mark.parametrize("changes", [{}, {"dogs": 0, "circle": 6}, {"max_step": 1, "copies": 4}])
def test_the_chain_matches_simulated_games(changes):
    rules = Rules(players=1, huts_to_win=1, **changes)
    wait, run = stone_age.hut_wait(rules), stone_age.simulate(rules, games=400_000, seed=1)
    assert_share_near(run.stuck, run.games, 1 - wait.chance)
    assert_mean_near(run.turns_when(0).mean, wait.given_it_ends().mean)
    for turns in range(3, 12):
        assert_share_near(run.turns_when(0).counts[turns], run.games, wait.exactly(turns))


def huts_built(games, turns, strategy):
    """Count the deals that lead to a hut, by playing them all through the engine."""
    total, alike = sum(bool(game.winners) for game in games), defaultdict(list)
    for game in games:
        if turns and not game.over:
            alike[game.view()].append(game)
    for view, group in alike.items():
        moves = view.moves if strategy == "best" else Game.strategies[strategy](view)
        results = [huts_built([g.play(m) for g in group], turns - 1, strategy) for m in moves]
        total += max(results) if strategy == "best" else Fraction(sum(results), len(results))
    return total


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_planner_matches_playing_every_deal_of_a_tiny_game(strategy):
    rules = Rules(players=1, huts_to_win=1, copies=1, circle=3, max_step=2)
    piles = Game.piles(rules)
    games = [Game(rules, deal={**piles, "goods": order}) for order in permutations(piles["goods"])]
    assert chance_of_hut(rules, 4, strategy) == Fraction(huts_built(games, 4, strategy), len(games))


def plain_move_chances(view, turns, strategy):
    """The same odds by plain recursion on the cards themselves, with no symmetry."""

    def draws(card, unseen):
        if card:
            return [(card, unseen, 1)]
        rest = {kind: unseen[:i] + unseen[i + 1 :] for i, kind in enumerate(unseen)}
        return [(kind, rest[kind], Fraction(unseen.count(kind), len(unseen))) for kind in rest]

    @cache
    def after_step(step, ring, stack, unseen, wanted, left, turns):
        ring, total = ring[step % len(ring) :] + ring[: step % len(ring)], 0
        for card, rest, chance in draws(ring[0], unseen):
            if card not in wanted:
                total += chance * value((card, *ring[1:]), stack, rest, wanted, left, turns - 1)
            elif left == 1:
                total += chance
            else:
                still = wanted - {card} | {"dog"}
                for top, others, share in draws(stack[1], rest):
                    table = (stack[0], *ring[1:]), (top, *stack[2:]), others
                    total += chance * share * value(*table, still, left - 1, turns - 1)
        return total

    @cache
    def value(ring, stack, unseen, wanted, left, turns):
        if turns < left:
            return 0
        results = [after_step(s, ring, stack, unseen, wanted, left, turns) for s in view.moves]
        if strategy == "memory":
            ahead = [ring[step % len(ring)] for step in view.moves]
            now = [sum(c for k, _, c in draws(card, unseen) if k in wanted) for card in ahead]
            results = [r for r, chance in zip(results, now, strict=True) if chance == max(now)]
        return max(results) if strategy == "best" else Fraction(sum(results), len(results))

    ring = view.circle[view.martin :] + view.circle[: view.martin]
    table = ring, view.stack, tuple(Counter(view.unseen).elements()), view.wanted
    return {step: after_step(step, *table, 3 - len(view.hand), turns) for step in view.moves}


@given(games_in_play(circle=(1, 9)), st.integers(1, 4), st.sampled_from(STRATEGIES))
def test_odds_from_any_view_match_plain_recursion(game, turns, strategy):
    view = game.view()
    odds = stone_age.move_odds(view, turns, strategy)
    assert odds.hut == plain_move_chances(view, turns, strategy)
    moves = (stone_age.best_moves(view, turns) if strategy == "best" else None) or Game.strategies[
        strategy
    ](view)
    assert chance_of_hut(view, turns, strategy) == sum(odds.hut[m] for m in moves) / len(moves)


def test_following_the_hint_achieves_the_best_chance():
    rules = Rules(players=1, huts_to_win=1)

    def follow(view):
        return stone_age.best_moves(view, within=4 - len(view.log))

    run = stone_age.simulate(rules, follow, games=400, seed=1, max_turns=4)
    assert_share_near(run.wins[0], run.games, chance_of_hut(rules, 4, "best"))


@given(games_in_play(circle=(5, 9)))
def test_best_never_puts_off_a_sure_hut(game):
    view = game.view()
    sure = [step for step in view.moves if view.chance_of_card(step) == 1]
    if len(view.hand) == 2 and sure:
        assert Game.strategies["best"](view) == sure


def test_a_review_marks_what_each_move_gave_away():
    game = play_out(Game(seed=3), ["best", "random"], seed=1)
    marks = stone_age.review(game).moves
    assert [mark.move for mark in marks] == list(game.history)
    assert not any(mark.given_away for mark in marks if mark.seat == 0)
    worst = max(marks, key=lambda mark: mark.given_away)
    chances = plain_move_chances(game.replay()[worst.turn - 1].view(), worst.within, "best")
    assert 0 < worst.given_away == chances[worst.best[0]] - chances[worst.move]


def test_refusals():
    huge = Rules(players=1, copies=10, circle=30)
    with pytest.raises(TooLargeError, match="at most .* turns.*simulate"):
        chance_of_hut(huge, within=20)
    with pytest.raises(TooLargeError, match="limit"):
        stone_age.hut_wait(huge)
    with pytest.raises(InputError, match="simulate"):
        chance_of_hut(strategy="forgetful")
    with pytest.raises(NoAnswerError, match="over"):
        stone_age.move_odds(play_out(Game(seed=1), "memory", seed=1).view())
    assert chance_of_hut(huge, within=3) == chance_of_hut(huge, within=3, strategy="memory") > 0
