from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from random import Random

import networkx as nx
import numpy as np
import pytest

from checks import assert_share_near
from kit.lambs.test_game import changed
from tableodds import InputError, NoAnswerError, TooLargeError, lambs, play_out
from tableodds.lambs import Game, Rules
from tableodds.lambs.odds.outlook import outlooks

RULES = Rules(players=4)
EVENTS = ["Worship", "Starvation", "Sabbat", "Raid"]


def reshuffled(position, seat, rng):
    """Return the position with all the cards that a seat cannot see dealt again."""
    hidden = [*position.deck, *(c for s, h in enumerate(position.hands) if s != seat for c in h)]
    rng.shuffle(hidden)
    hands = [
        h if s == seat else tuple(hidden.pop() for _ in h) for s, h in enumerate(position.hands)
    ]
    return position._replace(hands=tuple(hands), deck=tuple(hidden))


@pytest.mark.parametrize(
    ("rules", "turns", "plays", "seat"),
    [
        (RULES, 17, 1, 1),
        (RULES, 24, 2, None),
        (Rules(), 11, 3, 0),
        (Rules(players=3), 20, 0, 0),
        (changed(4, chips=1), 3, 2, 0),
    ],
)
def test_event_chances_match_the_engine_under_their_assumption(rules, turns, plays, seat):
    game, rng, arrived = (
        play_out(Game(rules, 1), "sensible", seed=1, max_turns=turns),
        Random(1),
        Counter(),
    )
    for _ in range(2500):
        position, played = reshuffled(game._position, seat, rng), Counter()
        while len(position.log) == turns or position.log[-1].pilgrim is None:
            moves, mover = position.moves(), position.player
            wanted = [move for move in moves if move.startswith("play") and played[mover] < plays]
            played[mover] += 1
            position = position.after(rng.choice(wanted or [m for m in moves if "retire" in m]))
        arrived.update(arrival.event for arrival in position.log[-1].arrivals)
    chances = lambs.event_chances(game.view(seat), plays)
    assert "then retires" in chances.note
    for event, chance in chances.items():
        assert_share_near(arrived[event], 2500, chance)


def test_rivals_hands_and_the_next_card_match_dealing_again():
    game, rng = play_out(Game(RULES, 2), "sensible", seed=1, max_turns=17), Random(1)
    tables = [reshuffled(game._position, 0, rng) for _ in range(4000)]
    chance = lambs.rival_hand(game.view(0), 2).chance(lambda hand: hand["Witch"] > 0)
    assert_share_near(sum("Witch" in table.hands[2] for table in tables), 4000, chance)
    chance = lambs.next_card(game.view(0))["Clown"]
    assert_share_near(sum(table.deck[0] == "Clown" for table in tables), 4000, chance)
    with pytest.raises(InputError, match="view.hand"):
        lambs.rival_hand(game.view(0), 0)


@pytest.mark.parametrize("players", [2, 4])
def test_the_deck_graph_is_the_mean_over_every_copy_and_the_card_graph_squared(players):
    rules = Rules(players=players)
    graph, beneath = lambs.deck_graph(rules), lambs.card_graph(rules)
    assert isinstance(graph, nx.DiGraph)
    assert (list(graph), len(graph.edges)) == (EVENTS, 16)
    cards = [rules.card(name) for name in Game(rules, seed=1).deal["cards"]]
    for a, b, edge in graph.edges(data=True):
        traits = [card.traits[b] for card in cards if card.colour == a]
        assert Fraction(edge["exact"]) == Fraction(sum(traits), len(traits))
        paths = sum(beneath[a][c]["weight"] * beneath[c][b]["weight"] for c in beneath[a])
        assert edge["weight"] == pytest.approx(paths)


def test_a_colour_with_no_cards_has_no_outgoing_edges():
    rules = RULES.with_card("Clown", colour="Sabbat").with_card("Slave", copies=0)
    for graph in lambs.deck_graph(rules), lambs.sequence_graph(rules):
        assert (graph.out_degree("Raid"), len(graph.edges)) == (0, 12)


def test_the_sequence_graph_matches_a_long_run_of_its_model():
    cards, rng = [RULES.card(name) for name in Game.piles(RULES)["cards"]], Random(1)
    steps, arrivals = Counter(), []
    for card in rng.choices(cards, k=300_000):
        steps[card.colour] += card.steps
        if steps[card.colour] >= 4:
            steps[card.colour] = 0
            arrivals.append(card.colour)
    pairs, graph = Counter(pairwise(arrivals)), lambs.sequence_graph(RULES)
    for a in EVENTS:
        assert sum(Fraction(graph[a][b]["exact"]) for b in EVENTS) == 1
        for b in EVENTS:
            assert_share_near(pairs[a, b], arrivals.count(a), graph[a][b]["weight"])


def test_the_gap_between_the_model_and_play_is_shown():
    gaps = lambs.sequence_gap(RULES, games=60, seed=1)
    assert gaps["Raid", "Worship"] > 0.2  # events of one round come in the order of the boards
    assert sum(gaps["Raid", b] for b in EVENTS) == pytest.approx(0)


def test_the_played_graph_counts_cards_by_board_and_colour():
    game = Game(RULES, seed=1)
    colour = RULES.card(game.view(0).hand[0]).colour
    graph = lambs.played_graph(game.play("play Raid"))
    assert [(a, b) for a, b in graph.edges if graph[a][b]["weight"]] == [("Raid", colour)]
    run = lambs.simulate(RULES, "random", 20, 1, measure=lambda g: str(g.history).count("play"))
    played = lambs.played_graph(RULES, "random", 20, seed=1)
    assert played.size(weight="weight") == pytest.approx(20 * run.measured.mean.value)


def test_drivers_are_the_leading_eigenvector():
    graph = lambs.deck_graph(RULES)
    values, vectors = np.linalg.eig(nx.to_numpy_array(graph) * (1 - np.eye(4)))
    vector = vectors[:, values.real.argmax()].real
    assert dict(lambs.drivers(graph)) == pytest.approx(
        dict(zip(EVENTS, vector / vector.sum(), strict=True))
    )
    with pytest.raises(NoAnswerError, match="out_degree"):
        lambs.drivers(lambs.played_graph(Game(seed=1)))


def test_loops_are_ranked_by_gain():
    loops = lambs.loops(lambs.deck_graph(RULES))
    assert list(loops)[:2] == [("Worship",), ("Starvation", "Raid", "Sabbat")]
    assert loops["Starvation", "Raid", "Sabbat"] ** 3 == pytest.approx(31 / 14 * 3 / 2 * 9 / 8)


def test_removing_a_card_changes_only_its_colours_edges():
    change = lambs.removal_graph(RULES, "Clown", copies=1)
    moved = {pair for pair in product(EVENTS, EVENTS) if change.edges[pair]["weight"]}
    assert moved == {("Raid", b) for b in EVENTS}
    assert Fraction(change["Raid"]["Sabbat"]["exact"]) == Fraction(15, 11) - Fraction(18, 12)


GRAPHS = [
    *(lambs.deck_graph, lambs.sequence_graph, lambs.card_graph),
    lambda rules: lambs.arrival_graph(rules, games=5, seed=1),
    lambda rules: lambs.played_graph(rules, games=5, seed=1),
    lambda rules: lambs.removal_graph(rules, "Clown"),
]


@pytest.mark.parametrize("make", GRAPHS)
def test_graphml_keeps_every_weight(make, tmp_path):
    graph = make(RULES)
    nx.write_graphml(graph, tmp_path / "graph.graphml")
    again = nx.read_graphml(tmp_path / "graph.graphml")
    assert nx.to_dict_of_dicts(again) == nx.to_dict_of_dicts(graph)
    assert "house rules" in again.graph["basis"]


def test_long_tracks_are_refused_at_once():
    data = RULES.to_data()
    for event in data["file"]["events"].values():
        event["house"]["steps"] = 12
    with pytest.raises(TooLargeError, match="approximate"):
        lambs.sequence_graph(Rules.from_data(data))


@pytest.mark.parametrize("players", [2, 4])
def test_an_outlook_rules_out_nothing_that_happens_and_fits_sensible_play(players):
    told = []
    for strategy, seed in product(("sensible", "random"), range(6)):
        game = play_out(lambs.Game(lambs.Rules(players=players), seed=seed), strategy, seed=seed)
        log = game.view().log
        for moment in game.replay()[:-1:3]:
            ending = next(turn for turn in log[moment.turns :] if turn.pilgrim)
            for event, outlook in outlooks(moment.view(moment.player)).items():
                came = event in (each.event for each in ending.arrivals)
                assert not (outlook.is_ruled_out if came else outlook.is_sure)
                told += [(outlook.chance, came)] * (strategy == "sensible")
    for is_likely in False, True:
        gaps = [came - chance for chance, came in told if (chance > 0.5) == is_likely]
        assert abs(sum(gaps) / len(gaps)) < 0.08
