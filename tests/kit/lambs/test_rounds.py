from collections import Counter, defaultdict
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from checks import assert_share_near
from kit.lambs.test_game import with_values
from tableodds import InputError, TooLargeError, lambs, play_out
from tableodds.lambs import Game, Rules

EVENTS = [event.name for event in Rules().events]


def tracks(*steps):
    return {f"events.{event}.steps": n for event, n in zip(EVENTS, steps, strict=True)}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_edge_is_within_five_points_of_play(players):
    gaps = lambs.round_gap(Rules(players=players), games=5000, seed=2027)
    assert len(gaps) == 16
    assert max(map(abs, gaps.values())) < 0.05


@pytest.mark.parametrize(
    ("players", "changes"),
    [
        (4, tracks(2, 3, 1, 3) | {"table.chips": 40, "table.hand": 8, "table.places": 2}),
        (2, tracks(2, 2, 3, 2) | {"table.chips": 3, "table.pilgrim_steps": 3}),
        (
            3,
            tracks(3, 2, 2, 2)
            | {"table.chips": 4, "table.hand": 1, "cards.Witch.effect": "hasten 9"},
        ),
    ],
)
def test_the_graph_is_exactly_what_the_chain_gives(players, changes):
    rules = with_values(players, changes)
    chain, pairs = lambs.round_chain(rules), Counter()
    chances = {(chain.states[0], None): Fraction(1)}
    while chances:
        following = defaultdict(Fraction)
        for (state, last), chance in chances.items():
            for after, step in chain.after(1, start=state).items():
                if after != state:
                    events = [last, *after.arrived]
                    following[after, events[-1]] += chance * step
                    for pair in pairwise(events):
                        pairs[pair] += chance * step
        chances = following
    graph = lambs.round_graph(rules)
    assert len(graph.edges) == 16
    for a, b, edge in graph.edges(data=True):
        assert Fraction(edge["exact"]) == pairs[a, b] / sum(pairs[a, c] for c in EVENTS)


def test_the_graph_matches_games_played_as_its_basis_says():
    rules, rng, pairs = Rules(players=3), Random(1), Counter()
    graph, cards = lambs.round_graph(rules), list(map(rules.card, Game.piles(rules)["cards"]))
    for words in "not for real play", "gains 3 cards", "2 cards left", "fitted", "house rules":
        assert words in graph.graph["basis"]
    for _ in range(6000):
        steps, arrivals = Counter(), []
        rounds, left = 0, 48 - 3 * 5 - 2
        while left >= 0:
            rounds, left = rounds + 1, left - 3 - sum(rng.choices([2, 3], k=2))
        for round in range(1, rounds + 1):
            for card in rng.choices(cards, k=3 + sum(rng.choices([2, 3], k=2))):
                steps[card.colour] += card.steps
            steps[EVENTS[round % 4]] += 1
            arrivals += [event for event in EVENTS if steps[event] >= 4]
            steps = Counter({event: n for event, n in steps.items() if n < 4})
        pairs.update(pairwise(arrivals))
    for a, b, weight in graph.edges(data="weight"):
        assert_share_near(pairs[a, b], sum(pairs[a, c] for c in EVENTS), weight)


def test_with_one_chip_no_event_follows_another():
    assert not lambs.round_graph(with_values(2, {"table.chips": 1})).edges


def test_a_huge_model_is_refused_at_once():
    rules = with_values(4, tracks(12, 12, 12, 12))
    with pytest.raises(TooLargeError, match="round_graph"):
        lambs.round_chain(rules)
    with pytest.raises(TooLargeError, match="arrival_graph"):
        lambs.round_graph(rules.with_card("Witch", copies=50).with_card("Clown", copies=50))


def test_the_arrival_graph_counts_one_game():
    game = play_out(Game(Rules(players=4), seed=1), "sensible", seed=1)
    events = [arrival.event for turn in game.view().log for arrival in turn.arrivals]
    graph = lambs.arrival_graph(game)
    assert graph.size(weight="count") == len(events) - 1 > 0
    for a, b, edge in graph.edges(data=True):
        times = list(pairwise(events)).count((a, b))
        assert Fraction(edge["exact"]) == Fraction(times, events[:-1].count(a))
    with pytest.raises(InputError, match="lambs.Rules to simulate"):
        lambs.arrival_graph("Raid")


def test_the_gap_is_the_arrival_graph_minus_the_model():
    rules = Rules(players=3)
    seen, model = lambs.arrival_graph(rules, games=50, seed=1), lambs.round_graph(rules)
    assert "observed in 50 simulated games" in str(seen)
    for (a, b), gap in lambs.round_gap(rules, games=50, seed=1).items():
        assert gap == pytest.approx(seen[a][b]["weight"] - model[a][b]["weight"])
