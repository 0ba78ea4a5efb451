"""Work that would fill the memory or not end is answered, or refused in words."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.markov.chain_examples import chains
from tableodds import Chain, Deck, Distribution, InputError, Tally, TooLargeError, die, stone_age
from tableodds.probability.hands import count_deals

HUGE = 10**5000
SIX = Chain.from_edges([("no", "no", "5/6"), ("no", "six", "1/6"), ("six", "six", 1)])
WAIT = SIX.wait("no", until="six")
FINE = Distribution({0: Fraction(1, 10**3000), 1: 1 - Fraction(1, 10**3000)})


def line(length):
    return Chain.from_rule(
        0, lambda t: {t + 1: "999/1000", -1: "1/1000"} if 0 <= t < length else {}
    )


def test_blocks_of_one_state_count_against_the_limits(monkeypatch):
    assert line(1000).wait(until=[1000]).chance == Fraction(999, 1000) ** 1000
    monkeypatch.setattr("tableodds.markov.solvers.exact.MOST_ADDING", 10**6)
    with pytest.raises(TooLargeError, match="adds up too many"):
        _ = line(1000).wait(until=[1000, -1]).variance
    monkeypatch.setattr("tableodds.markov.solvers.elimination.MOST_BITS", 8 * 10**6)
    for ask in (lambda chain: chain.wait(until=[1000]).chance), Chain.ends_up:
        with pytest.raises(TooLargeError, match="limit of 1 MB.*approximate"):
            ask(line(1000))


TOO_LARGE = {
    "7,500 digits.*reached about 10": lambda: Chain.from_rule(1, lambda k: {k * 2: 1}),
    "7,500 digits": lambda: Chain.from_rule((2,), lambda s: {(s[0] ** 2,): 1}),
    "tuples deep": lambda: Chain.from_rule((), lambda s: {(s,): 1}),
    "30,000 steps.*exactly": lambda: WAIT.distribution(30_000),
    "hands of this size": lambda: Deck(range(1000)).hands(998),
    "cases.*this size": lambda: Deck({"a": 5000, "b": 5000}).hands([500] * 10),
    "20 cases": lambda: Deck({"a": 9999, "b": 1}).ordered_hands(5000),
    "short steps": lambda: Deck(dict.fromkeys("abc", 3000)).total({"a": 1, "b": 2}, drawn=4000),
    "so many digits": lambda: FINE.repeat(2000),
    "pairs of outcomes": lambda: die(100_000).explode(100),
    "about 10.5000": lambda: Deck({"a": HUGE}),
}


@pytest.mark.parametrize(("words", "ask"), TOO_LARGE.items(), ids=list(TOO_LARGE))
def test_refusals(words, ask):
    with pytest.raises(TooLargeError, match=words):
        ask()


@pytest.mark.parametrize(
    ("limit", "value", "ask"),
    [
        ("probability.limits.MOST_OUTCOMES", 50, lambda: die(20).then(die)),
        ("markov.solvers.stepping.MOST_KEPT_BITS", 1, lambda: SIX.after(2, "no")),
        ("markov.chain.MOST_INVERSE_SIZE", 2, SIX.fundamental_matrix),
        (
            "markov.transitions.links.BYTES_PER_STATE",
            1,
            lambda: Chain.from_rule((0,), lambda s: {(s[0] + 1, "x" * s[0]): 1}, max_states=5000),
        ),
        (
            "markov.transitions.links.BYTES_PER_STATE",
            1,
            lambda: Chain.from_rule(
                0, lambda t: {t + 1: 1, 0: HUGE}, normalise=True, max_states=999
            ),
        ),
    ],
)
def test_other_things_that_grow_are_counted(monkeypatch, limit, value, ask):
    monkeypatch.setattr(f"tableodds.{limit}", value)
    with pytest.raises(TooLargeError, match="outcomes|denominators|digits|fill 1 MB"):
        ask()


@pytest.mark.parametrize(
    "ask",
    [
        die,
        WAIT.exactly,
        WAIT.distribution,
        Deck(["a"]).hands,
        lambda n: Tally({1: n}),
        lambda n: stone_age.chance_of_hut(within=n),
    ],
)
def test_a_refusal_can_name_a_number_of_any_length(ask):
    with pytest.raises(InputError, match=r"about 10\^5000"):
        ask(HUGE)


def test_one_far_step_of_a_wait():
    assert WAIT.exactly(30_000) == Fraction(5, 6) ** 29_999 / 6


def test_small_hands_of_a_deck_with_many_kinds():
    hands = Deck(range(440)).hands(2)
    assert len(hands) == 440 * 439 // 2
    assert dict(next(iter(hands))) == {0: 1, 1: 1}
    assert hands.chance(lambda hand: hand[439]) == Fraction(2, 440)


@given(chain=chains(), steps=st.integers(0, 6))
def test_a_waits_distribution_agrees_with_stepping(chain, steps):
    wait = chain.wait(chain.states[0], until=[chain.states[-1]])
    for each in [wait, *([wait.given_it_ends()] if wait.chance else [])]:
        chances = each.distribution(steps)
        assert chances[steps] == each.within(steps) - (steps and each.within(steps - 1))
        assert (chances[steps], chances["never"]) == (each.exactly(steps), 1 - each.chance)


@given(
    copies=st.lists(st.integers(0, 3), min_size=1, max_size=3),
    sizes=st.lists(st.integers(0, 2), min_size=1, max_size=2),
)
def test_deals_are_counted_as_listing_them_would(copies, sizes):
    hands = [
        [hand for hand in product(range(3), repeat=len(copies)) if sum(hand) == size]
        for size in sizes
    ]
    listed = sum(
        all(sum(taken) <= count for count, *taken in zip(copies, *deal, strict=True))
        for deal in product(*hands)
    )
    assert count_deals(copies, 0, tuple(sizes), 10**6) == listed
    if listed:
        assert len(Deck(dict(enumerate(copies))).hands(sizes)) == listed
