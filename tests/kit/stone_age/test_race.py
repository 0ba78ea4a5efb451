from collections import Counter
from fractions import Fraction

import pytest

from checks import assert_share_near
from tableodds import Chain, InputError, TooLargeError, stone_age
from tableodds.stone_age import Rules, race
from tableodds.stone_age.play.rules import goods_cards

HUT = ["berry", "fish", "pot"]
SHARING = {3: HUT, 2: ["berry", "fish", "tooth"], 1: ["berry", "arrowhead", "tooth"]}


@pytest.mark.parametrize(
    ("circle", "shared", "expected"),
    [(5, 3, 0.456073873801), (5, 2, 0.496515296559), (9, 3, 0.553353988334)],
)
def test_the_reference_races(circle, shared, expected):
    rules, huts = Rules(circle=circle), [HUT, SHARING[shared]]
    rough = race(rules, huts, exact=False)
    assert rough[0] == pytest.approx(expected, abs=1e-11)
    assert sum(rough.values()) == pytest.approx(1, abs=1e-12)
    if circle == 5:
        assert {k: float(v) for k, v in race(rules, huts).items()} == pytest.approx(dict(rough))


def turn_by_turn(rules, huts):
    """The race as a plain chain, in which a card is drawn when it is first turned over."""

    def step(state):
        if state in (0, 1):
            return {}
        mover, ring, hands = state
        unseen = Counter(goods_cards(rules)) - Counter([*ring, *hands[0], *hands[1]])
        chances = Counter()
        for move in rules.steps:
            first, *rest = ring[move % len(ring) :] + ring[: move % len(ring)]
            for card, ways in ({first: unseen.total()} if first else unseen).items():
                after = (1 - mover, (card, *rest), hands)
                if card == "dog" or (card in huts[mover] and card not in hands[mover]):
                    held = list(hands)
                    held[mover] = tuple(sorted([*hands[mover], card]))
                    after = (
                        mover if len(held[mover]) == 3 else (1 - mover, ("", *rest), tuple(held))
                    )
                chances[after] += Fraction(ways, unseen.total() * len(rules.steps))
        return chances

    return Chain.from_rule((0, ("",) * rules.circle, ((), ())), step)


@pytest.mark.parametrize(
    ("shared", "changes"),
    [
        (3, {"circle": 3, "max_step": 2, "copies": 2}),
        (2, {"circle": 2, "max_step": 1, "dogs": 2}),
        (1, {"circle": 2, "max_step": 3, "copies": 1, "dogs": 2}),
        (2, {"circle": 1, "dogs": 0}),
    ],
)
def test_the_race_matches_a_plain_chain(shared, changes):
    rules, huts = Rules(**changes), [HUT, SHARING[shared]]
    chain, result = turn_by_turn(rules, huts), race(rules, huts)
    assert [result[0], result[1]] == [chain.wait(until=[seat]).chance for seat in (0, 1)]


def test_the_race_matches_the_engine():
    rules = Rules(circle=5, huts_to_win=1)

    def result(game):
        first, second = game.view().huts
        return len({*first} & {*second}), game.winners

    tally = stone_age.simulate(rules, games=9000, seed=1, measure=result).measured
    for shared, hut in SHARING.items():
        games = tally.given(lambda pair, shared=shared: pair[0] == shared)
        assert_share_near(games.counts[shared, (0,)], games.total, race(rules, [HUT, hut])[0])


@pytest.mark.parametrize(
    ("rules", "huts", "error", "words"),
    [
        (Rules(), [HUT, HUT], TooLargeError, "exact=False"),
        (Rules(circle=11), [HUT, HUT], TooLargeError, "simulate"),
        (Rules(players=3), [HUT, HUT], InputError, "two players"),
        (Rules(), [HUT], InputError, "two huts"),
        (Rules(), [HUT, ["berry", "berry", "pot"]], InputError, "seat 1"),
        (Rules(), [HUT, ["bery", "fish", "pot"]], InputError, "Did you mean 'berry'"),
    ],
)
def test_refusals(rules, huts, error, words):
    with pytest.raises(error, match=words):
        race(rules, huts)
