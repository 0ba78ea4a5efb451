"""The batch engine and the plain one each encode the rules. These tests hold them together."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from checks import assert_share_near
from kit.lambs.test_game import with_values
from tableodds import lambs
from tableodds.games.game import random
from tableodds.games.run import Counts
from tableodds.games.simulation import ending
from tableodds.lambs import Game, Rules
from tableodds.lambs.play.strategies import Always, sensible
from tableodds.lambs.play.summary import summary
from tableodds.lambs.simulating import batch_results
from tableodds.lambs.simulating.batch import Batch
from tableodds.lambs.simulating.batch_strategies import chooser
from tableodds.lambs.simulating.engine import BatchEngine

OURS = Rules(players=4)
EVENTS = [event.name for event in OURS.events]
MOVES = [f"{action} {event}" for action in ("play", "retire") for event in EVENTS]
TRAITS = st.dictionaries(st.sampled_from([e.trait for e in OURS.events]), st.integers(-20, 20))
TABLE = {
    "table.hand": st.integers(1, 7),
    "table.places": st.integers(1, 6),
    "table.points": st.integers(0, 40),
    "table.chips": st.integers(1, 20),
    "table.stakes": st.lists(st.integers(0, 9), min_size=1, max_size=3),
    "table.pilgrim_steps": st.integers(1, 4),
    "table.next_start": st.sampled_from(["first out", "last out"]),
    "cleric.traits": TRAITS,
}
EVENT = {
    "steps": st.integers(1, 12),
    "edge": st.integers(0, 20),
    "rule": st.sampled_from(["most", "enough", "each"]),
    "per": st.integers(1, 5),
    "pays": st.booleans(),
    "cards_lost": st.integers(0, 4),
}
CARD = {
    "copies": st.integers(4, 8),
    "colour": st.sampled_from(EVENTS),
    "traits": TRAITS,
    "effect": st.sampled_from(["points 9", "team 3", "steal 4", "hasten 3", "loyal", "none"]),
}
CHANGES = (
    TABLE
    | {f"events.{event}.{key}": values for event in EVENTS for key, values in EVENT.items()}
    | {f"cards.{name}.{key}": v for name in ("Witch", "Clown", "Farmer") for key, v in CARD.items()}
)


def assert_engines_agree(rules, seats, seed, max_turns, size):
    """Replay a batch move by move, and ask the plain strategies at every turn."""
    batch = Batch(rules, size, np.random.default_rng(seed))
    offers = [[] for _ in range(size)]

    def watched(strategy):
        def choose(batch, games):
            good = chooser(strategy)(batch, games)
            for game, marks in zip(games, good.T, strict=True):
                offers[game].append([MOVES[move] for move in np.flatnonzero(marks)])
            return good

        return choose

    batch.play([watched(seat) for seat in seats], max_turns)
    games, counts = [], Counts()
    for number, (deal, moves) in enumerate(batch_results.records(batch)):
        game = Game(rules, deal=deal)
        for move, offered in zip(moves, offers[number], strict=True):
            assert list(seats[game.player](game.view(game.player))) == offered
            assert move in offered
            game = game.play(move)
        assert game.over or game.turns == max_turns
        assert list(game.view().scores) == batch.scores[:, number].tolist()
        counts.games[ending(game), game.turns] += 1
        games.append(game)
    assert list(batch_results.summaries(batch)) == list(map(summary, games))
    assert batch_results.counts(batch) == counts


@pytest.mark.parametrize("players", [2, 3, 4])
def test_both_engines_play_our_rules_alike(players):
    assert_engines_agree(Rules(players=players), [sensible] * players, 1, 1000, size=12)


@given(
    players=st.integers(2, 4),
    changes=st.fixed_dictionaries({}, optional=CHANGES),
    seats=st.lists(st.sampled_from([sensible, random, Always("Raid")]), min_size=4, max_size=4),
    seed=st.integers(0, 10**6),
    max_turns=st.sampled_from([1000, 1000, 1000, 23, 2]),
)
def test_both_engines_play_changed_rules_alike(players, changes, seats, seed, max_turns):
    assert_engines_agree(with_values(players, changes), seats[:players], seed, max_turns, size=3)


def test_a_batch_shuffles_and_breaks_ties_evenly():
    def opening(game):
        return game.history[0], game.deal["cards"][-1], game.deal["chips"][0]

    run = lambs.simulate(OURS, "random", 2000, 1, max_turns=1, measure=opening)
    moves, cards, chips = (run.measured.map(lambda seen, n=n: seen[n]).counts for n in range(3))
    for move in MOVES:
        assert_share_near(moves[move], 2000, 1 / 8)
    for card, chance in lambs.deck(OURS).draw().items():
        assert_share_near(cards[card], 2000, chance)
    assert_share_near(chips["5"], 2000, 1 / 4)


def test_measuring_does_not_change_the_games():
    plain, read, rebuilt = (
        lambs.simulate(OURS, "sensible", 30, 1, measure=measure)
        for measure in (None, summary, lambda game: summary(game))
    )
    assert plain.turns.counts == read.turns.counts == rebuilt.turns.counts
    assert read.measured.counts == rebuilt.measured.counts


def test_each_batch_and_seed_has_games_of_its_own():
    engine = BatchEngine(Game, OURS, [random] * 4, 1, lambda game: game.deal["cards"])
    deals = [engine(seed, batch, 3).measured for seed, batch in [(0, 0), (0, 1), (1, 0), (0, 0)]]
    assert len(deals[0] | deals[1] | deals[2]) == 9
    assert deals[0] == deals[3]


def test_a_strategy_of_your_own_gets_views():
    run = lambs.simulate(Rules(), [lambda view: view.moves[-1], "sensible"], 5, 1)
    assert run.wins == (0, 5)
