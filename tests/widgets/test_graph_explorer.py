"""The graph explorer shows each graph's own weights, and the cards that make them."""

from fractions import Fraction
from itertools import product

import networkx
import pytest

from driving import act, scene
from tableodds import Chain, InputError, lambs, play_out
from tableodds_widgets import GraphExplorer
from tableodds_widgets.notebook.surface import widget_of

RULES = lambs.Rules(players=4)
PAIRS = list(product(range(4), repeat=2))


def behind(explorer, source, target):
    act(explorer, "choose", source=source, target=target)
    return scene(explorer)["behind"]["rows"]


def texts(explorer, source, target):
    return [weight["text"] for weight in scene(explorer)["weights"][source][target]]


def test_arrows_are_thicker_than_their_ghosts_just_where_the_data_is_over_the_model():
    seen, model = lambs.arrival_graph(RULES, games=10, seed=1), lambs.sequence_graph(RULES)
    explorer, events = GraphExplorer(seen, model), list(seen)
    arrows = scene(explorer)["diagram"]["arrows"]
    gaps = {}
    for arrow in arrows:
        pair = arrow["source"], arrow["target"]
        a, b = (events[end] for end in pair)
        gaps[pair] = seen[a][b]["weight"] - model[a][b]["weight"]
        assert abs(gaps[pair]) < 0.001 or (arrow["width"] > arrow["ghost"]) == (gaps[pair] > 0)
        total = sum(edge["count"] for edge in seen[a].values())
        assert behind(explorer, *pair) == []
        assert (
            scene(explorer)["weights"][pair[0]][pair[1]][0]["fraction"]
            == f"{seen[a][b]['count']} of {total}"
        )
    assert sorted(gaps) == PAIRS
    assert tuple(scene(explorer)["leads"][0].values()) == max(gaps, key=lambda p: abs(gaps[p]))


def test_the_cards_behind_a_deck_graph_have_its_weight_as_their_mean():
    explorer = GraphExplorer(lambs.deck_graph(RULES), cards=RULES)
    for pair in PAIRS:
        copies, points = (sum(int(row[n]) for row in behind(explorer, *pair)) for n in (1, 3))
        assert texts(explorer, *pair) == [str(Fraction(points, copies))]


def test_the_cards_behind_a_played_graph_add_up_to_its_weight():
    game = play_out(lambs.Game(RULES, seed=1), "sensible", seed=1)
    graph = lambs.played_graph(game)
    explorer = GraphExplorer(graph, cards=game)
    assert graph.size("weight") > 5
    for pair in PAIRS:
        assert texts(explorer, *pair) == [str(sum(int(n) for _, n in behind(explorer, *pair)))]


def test_parallel_undirected_and_unweighted_edges():
    graph = networkx.MultiGraph([("a", "b"), ("a", "b", {"weight": 0.5}), ("b", "b")])
    graph.add_edge("b", "c", weight=-1 / 3, exact="7/8")
    explorer = GraphExplorer(graph)
    found = [texts(explorer, *pair) for pair in [(0, 1), (1, 0), (1, 1), (0, 0), (2, 1)]]
    assert found == [["1.5"], ["1.5"], ["1"], ["–"], ["≈-0.333"]]


def test_a_large_graph_shows_a_connected_part_and_says_so():
    graph = networkx.path_graph(3000)
    graph[700][701]["weight"] = 5
    shown = scene(GraphExplorer(graph))
    drawn = list(map(int, shown["names"]))
    assert len(drawn) == 12
    assert {700, 701} < set(drawn)
    assert networkx.is_connected(graph.subgraph(drawn))
    assert "12 of the 3,000 nodes" in shown["note"]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: GraphExplorer({"a": "b"}), "graph must be a networkx graph"),
        (lambda: GraphExplorer(networkx.DiGraph()), "no nodes"),
        (lambda: GraphExplorer(networkx.empty_graph(20_001)), "limit is 20,000"),
        (lambda: GraphExplorer(networkx.Graph([(1, 2, {"weight": float("nan")})])), "from 1 to 2"),
        (lambda: GraphExplorer(lambs.deck_graph(), Chain.from_matrix([[1]])), "same names"),
        (lambda: GraphExplorer(lambs.card_graph(RULES), cards=RULES), "made from"),
    ],
)
def test_bad_input_is_refused(make, words):
    with pytest.raises(InputError, match=words):
        make()


def test_the_chosen_arrow_is_kept_and_a_damaged_one_is_dropped():
    explorer, other = (GraphExplorer(networkx.path_graph(3)) for _ in range(2))
    act(explorer, "choose", source=2, target=1)
    kept = widget_of(explorer).snapshot()
    widget_of(other).restore(kept)
    assert scene(other) == scene(explorer)
    for junk in [0, 3], [-1, 0], [1], "x", None:
        widget_of(other).restore(dict.fromkeys(kept, junk))
        assert scene(other)["chosen"] == []


def test_counts_are_never_set_beside_chances_and_a_two_way_edge_leads_once():
    def graph(stay, go):
        return networkx.DiGraph([(1, 1, {"weight": stay}), (1, 2, {"weight": go})])

    for pair, texts in [
        ((graph(10, 30), graph(0.33, 0.66)), ["75%", "66%"]),
        ((graph(0.5, 0.5), graph(10, 30)), ["50%", "75%"]),
    ]:
        assert [each["text"] for each in scene(GraphExplorer(*pair))["weights"][0][1]] == texts
    leads = scene(GraphExplorer(networkx.karate_club_graph()))["leads"]
    assert len({frozenset(lead.values()) for lead in leads}) == len(leads) > 1


def test_one_nodes_arrows_can_be_shown_at_a_time():
    explorer = GraphExplorer(lambs.deck_graph(RULES), leaving="Raid")
    assert {arrow["source"] for arrow in scene(explorer)["diagram"]["arrows"]} == {3}
    act(explorer, "leave", node=1)
    assert {arrow["source"] for arrow in scene(explorer)["diagram"]["arrows"]} == {1}
    with pytest.raises(InputError, match="as leaving must be"):
        GraphExplorer(lambs.deck_graph(RULES), leaving="Picnic")
