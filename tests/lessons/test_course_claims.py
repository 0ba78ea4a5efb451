"""What the lessons and their notes claim, reached another way."""

import math
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from checks import assert_mean_near, assert_share_near
from course_plans import LESSONS, plan_of
from tableodds import Chain, Deck, Tally, dice, die, lambs, play_out, stone_age, village
from tableodds.stone_age.play.rules import HUTS, wanted_by
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.course.fair_game import questions as fair_game
from tableodds_lessons.course.guff import questions as guff
from tableodds_lessons.course.hut import questions as hut
from tableodds_lessons.course.martin import questions as martin
from tableodds_lessons.course.one_flip import questions as one_flip
from tableodds_lessons.course.stuck import questions as stuck
from tableodds_lessons.course.that_hand import questions as that_hand
from tableodds_lessons.experiments import three_card_game
from tableodds_lessons.questions.exercise import answer_kind
from tableodds_lessons.questions.question_set import TICKET

FOUR_PLAYERS = lambs.Rules(players=4, names="young")


@pytest.mark.parametrize(
    ("lesson", "chance"), [("guff", guff.FOUR), ("that_hand", that_hand.HAS_ONE)]
)
def test_the_long_products_in_the_outcomes(lesson, chance):
    written = re.search(r"(\d+/\d+ × ){3,}\d+/\d+", questions_of(lesson).prediction.outcome)[0]
    assert math.prod(map(Fraction, written.split(" × "))) == 1 - chance


@pytest.mark.parametrize(
    ("lesson", "name", "by_hand"),
    [
        ("round_and_round", "balance", "2/3; 1/2"),
        ("hut", "first step", "1; 2/3"),
        ("round_and_round", "long run", "3/5; 2/5"),
        ("round_and_round", "twos", "1/9; 1"),
        ("hut", "waits", "3; 9/2; 11/2"),
        ("hut", "visits", "1; 3/2; 3"),
        ("hut", "stuck", "infinite"),
        ("stuck", "circles", "4; 20"),
        ("stuck", "room", "8; 7"),
        ("memory", "plan", "2 ahead\n3 ahead\n4 ahead"),
        ("event_graph", "chances", "1/8; 1/4; 0; 5/8"),
    ],
)
def test_answers_of_several_parts(lesson, name, by_hand):
    assert answer_kind(questions_of(lesson).exercise(name, 0)).key == by_hand


def test_the_extensions_answers():
    one_or_four = stone_age.walk_chain([1, 4])
    ahead = [martin.next_space(village.SPACES[0])[space] for space in village.SPACES[1:]]
    faces = Chain.from_rule(0, lambda n: {n: Fraction(n, 6), n + 1: 1 - Fraction(n, 6)})
    two_dogs, few = (
        Deck(dict(one_flip.DECK) | {"dog": 2}),
        FOUR_PLAYERS.with_card("Explorer", copies=0),
    )
    fed = [
        lambs.deck_graph(few.with_card("Knight", copies=n))["Winter"]["Contest"] for n in (6, 1, 2)
    ]
    ways = Counter(map(sum, product(range(1, 5), repeat=3)))
    assert ways[7] == dice(3, 4)[7] * 64
    hit = die([1, 0, 0, 0])
    ten_flips = hit.repeat(10)
    claims = {
        "two_moves": [", ".join(str(ways[total]) for total in range(3, 12))],
        "guff": [guff.at_least_one(one_flip.DECK, 3), guff.at_least_one(two_dogs, 2)],
        "round_and_round": [f"divided by {one_or_four.period(1)}", one_or_four.stationary()[1]],
        "hut": [float(faces.wait(until=[6]).mean)],
        "stuck": ["{} games out of {}".format(*(1 - hut.real_wait().chance).as_integer_ratio())],
        "that_hand": [that_hand.magician_given_smile(Fraction(1, 5))],
        "event_graph": [edge["exact"] for edge in fed],
        "martin": [sum(ahead) / 7],
        "ten_flips": [ten_flips[3] / ten_flips[2]],
        "first_hit": [1 - hit.repeat(3)[0], *(f"{float(hit.repeat(n)[0]):.1%}" for n in (10, 11))],
    }
    for lesson, values in claims.items():
        assert [v for v in map(str, values) if v not in LESSONS[lesson].note.extension_answer] == []
    assert fair_game.first_wins(Fraction(2, 21), Fraction(2, 21)) == Fraction(525, 1000)
    near = [
        die([0, 1]).repeat(n).chance(lambda k, n=n: abs(2 * k - n) * 10 <= n) for n in (100, 400)
    ]
    assert [round(near[0] * 10), round(near[1] * 20)] == [7, 19]


def test_the_numbers_in_the_steps():
    text = {name: str(plan_of(name).steps) for name in ("hut", "thousand_flips", "event_graph")}
    assert f"{len(stone_age.hut_chain(stone_age.Rules(players=1))):,} states" in text["hut"]
    assert f"probability) **{one_flip.CHANCE}**" in text["thousand_flips"]
    winter = sum(card.copies for card in FOUR_PLAYERS.cards if card.colour == "Winter")
    assert f"{winter} cards of Winter" in text["event_graph"]


def test_the_simple_model_is_over_30_points_out_and_the_one_with_rounds_within_a_few():
    played = lambs.arrival_graph(FOUR_PLAYERS, games=1000, seed=1)
    simple, rounds = (
        max(abs(weight - model[a][b]["weight"]) for a, b, weight in played.edges(data="weight"))
        for model in (lambs.sequence_graph(FOUR_PLAYERS), lambs.round_graph(FOUR_PLAYERS))
    )
    assert simple > 0.3 > 0.04 > rounds


def test_the_unlucky_deal_gets_stuck_however_it_is_played():
    assert "stone_age.Game(small, seed=0)" in str(plan_of("stuck").steps)
    deal = stone_age.Game(stone_age.Rules(players=1, copies=4, circle=5, huts_to_win=1), seed=0)
    endings = [play_out(deal, "random", seed=seed) for seed in range(100)]
    assert {(game.over, game.winners) for game in endings} == {(True, ())}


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
    assert min(outside) == stuck.needed_outside(stuck.TWO, 2) > stuck.OUTSIDE
    chances = [stone_age.hut_wait(stone_age.Rules(players=1, circle=n)).chance for n in (10, 11)]
    tickets = (questions_of("stuck").exercise(TICKET, seed) for seed in range(50))
    safe = next(each.answer for each in tickets if "16 cards" in each.question)
    assert (chances[0] < 1, chances[1], safe) == (True, 1, 11)


def test_martin_shortens_a_game_by_less_than_a_quarter():
    changes = village.compare_martin(games=200, seed=1)
    sharp, aimless = (changes[f"Turns in a game, {how}"] for how in ("with memory", "at random"))
    assert aimless.difference.value < sharp.difference.value < 0
    assert all(-c.difference.low < c.without.value / 4 for c in (sharp, aimless))


def test_the_design_brief_needs_a_change_and_can_be_met():
    def meets(rules):
        run = stone_age.simulate(rules, "forgetful", 50_000, seed=1)
        return run.share(0).high < 0.525 and not run.stuck and run.turns.mean.high <= 30

    assert not meets(stone_age.Rules())
    assert meets(stone_age.Rules(dogs=0))


def test_the_three_card_board_is_the_three_card_chain():
    turns = Tally(play_out(three_card_game(), "random", seed=seed).turns for seed in range(1500))
    wait = hut.THREE_CARDS.wait(until=[3])
    assert wait.mean == Fraction(11, 2)
    assert_mean_near(turns.mean, wait.mean)
    assert_share_near(turns.counts[3], turns.total, wait.within(3))


def test_a_real_first_flip_has_the_lessons_chance():
    rules = stone_age.Rules(players=1)
    run = stone_age.simulate(rules, "random", 5000, 1, max_turns=1, measure=first_flip_helps)
    assert_share_near(run.measured.counts[True], run.games, one_flip.CHANCE)


def first_flip_helps(game):
    return bool(game.view().hand)
