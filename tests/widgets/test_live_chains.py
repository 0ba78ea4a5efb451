"""The chain and the graph that follow a game on its board."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checks import assert_share_near
from driving import act, scene
from tableodds import Chain, InputError, lambs, play_out, stone_age
from tableodds_widgets import Board, EventBoards, GoodsCircle, LiveChain
from tableodds_widgets.boards.goods_circle.chain import SOLO, hut_state
from tableodds_widgets.core.wording import chance_text
from widgets.test_boards import in_the_page, start, work_out

SOLO_RULES = st.builds(
    stone_age.Rules,
    players=st.just(1),
    huts_to_win=st.just(1),
    circle=st.integers(2, 7),
    max_step=st.integers(1, 5),
    dogs=st.integers(0, 2),
)


@given(rules=SOLO_RULES, seed=st.integers(0, 10**6))
def test_every_move_of_a_real_game_is_an_arrow_of_the_model(rules, seed):
    game = play_out(stone_age.Game(rules, seed), "random", seed=seed, max_turns=30)
    chain, states = stone_age.hut_chain(rules), [hut_state(each.view()) for each in game.replay()]
    assert states[0] == chain.start
    assert all(chain.after(1, start=a)[b] > 0 for a, b in pairwise(states))


def test_the_chance_from_here_is_what_real_games_from_that_state_do():
    """The model forgets the refills, so it must be right on average over them."""
    built = Counter()
    for seed in range(3000):
        first, *later = play_out(
            stone_age.Game(SOLO, seed), "random", seed=seed, max_turns=6
        ).replay()[1:] or [None]
        if first and hut_state(first.view())[:2] == (1, 0):
            built[bool(later[-1].winners) if later else False] += 1
    board = next(
        b for n in range(50) if (b := moved_once(n)).game.view().hand not in ((), ("dog",))
    )
    assert_share_near(built[True], built.total(), scene(board)["chain"]["share"])


def moved_once(seed):
    board = GoodsCircle(stone_age.Game(SOLO, seed), chain=True)
    board.play(1)
    return board


def test_the_state_lights_up_and_the_model_is_set_beside_the_table():
    board = GoodsCircle(stone_age.Game(SOLO, seed=3), chain=True)
    chain = scene(board)["chain"]
    assert (chain["lit"], chain["marked"]) == (0, None)
    assert chain["chance"] == chance_text(stone_age.chance_of_hut(SOLO, 5, "random"))
    assert [a["label"] for a in chain["diagram"]["arrows"] if a["label"]] == ["3/8", "5/8"]
    assert "2,116 states" in chain["grouping"]
    assert "at random" in chain["about"]
    board.play(1)
    assert (scene(board)["chain"]["lit"], scene(board)["chain"]["marked"]) == (1, [0, 1])
    work_out(board)
    gap = scene(board)["answer"]["gap"]
    assert len({chance for _, chance in gap["rows"]}) == 3
    assert "card B is" in gap["reasons"][0]
    while not board.game.over:
        board.play(stone_age.best_moves(board.game.view())[0])
    assert (scene(board)["chain"]["chance"], "helped" in board.result) == ("100%", False)
    start(board)
    assert scene(board)["chain"]["lit"] is not None
    act(board, "choose", on=True)
    offer = scene(board)["start"]
    assert (offer["counts"], len(offer["variants"])) == ([1], 1), "only the chain's own rules"


def test_the_chain_shows_no_hidden_card():
    game = stone_age.Game(SOLO, seed=1, moves=[1, 2])
    goods = list(game.deal["goods"])
    goods[4:9], goods[12:] = goods[8:3:-1], goods[:11:-1]
    twin = stone_age.Game(SOLO, deal={**game.deal, "goods": goods}, moves=[1, 2])
    boards = [GoodsCircle(each, chain=True) for each in (game, twin)]
    for board in boards:
        work_out(board)
    assert in_the_page(boards[0]) == in_the_page(boards[1])


def test_a_users_own_chain_is_grouped_by_distance_when_it_is_too_large():
    ladder = Chain.from_rule(0, lambda n: {n + 1: "1/2", n: "1/2"} if n < 200 else {})
    live = LiveChain(ladder, lambda view: 197 + 5 * len(view.log), until=[200], within=3)
    board = Board(stone_age.Game(seed=1), chain=live)
    chain = scene(board)["chain"]
    assert chain["diagram"]["states"][chain["lit"]]["name"] == "3 away"
    assert (chain["share"], len(chain["diagram"]["states"])) == (Fraction(1, 8), 11)
    board.play(1)
    assert scene(board)["chain"]["state"] == "The chain has no state 202."


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: GoodsCircle(stone_age.Game(), chain=True), "one player and one hut"),
        (lambda: EventBoards(chain=True), "LiveChain"),
        (lambda: LiveChain([], len, until=[1]), "Give a Chain"),
        (lambda: LiveChain(stone_age.walk_chain(), len, until=[0]), "not a state"),
        (
            lambda: LiveChain(stone_age.walk_chain(circle=20), len, until=[1], group=str),
            "20 groups",
        ),
    ],
)
def test_bad_chains_are_refused(make, words):
    with pytest.raises(InputError, match=words):
        make()


@pytest.mark.parametrize(
    ("kind", "graph"), [("lambs", lambs.played_graph), ("events", lambs.arrival_graph)]
)
def test_the_lamb_boards_graph_has_the_kits_counts_and_shares_them_out(kind, graph):
    game = play_out(lambs.Game(lambs.Rules(players=3, names="young"), seed=1), "sensible", seed=1)
    act(board := EventBoards(game), "show_graph", kind=kind)
    shown, edges = scene(board)["graph"], graph(game).edges
    names, totals = [event.name for event in game.rules.events], Counter()
    for arrow, behind in zip(shown["diagram"]["arrows"], shown["behind"], strict=True):
        edge = edges.get((names[arrow["source"]], names[arrow["target"]]), {})
        count, expected = arrow["says"].split(": ")[1].split(", expected ")
        assert int(count) == edge.get("count", edge.get("weight", 0))
        assert (arrow["width"] > 0) == (int(count) > 0)
        assert len(behind["cards"]) == int(count) * (kind == "lambs")
        totals[arrow["source"]] += int(count) - float(expected)
    assert all(abs(gap) <= 0.2 + 1e-9 for gap in totals.values())
