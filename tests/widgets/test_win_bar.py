"""The goods circle's win bar, and its account of luck and skill."""

import subprocess
import sys

import pytest

from tableodds import play_out, stone_age
from tableodds.stone_age.duel.sampling import finished, sampled, who_wins
from tableodds_widgets import GoodsCircle
from tableodds_widgets.boards.goods_circle import winning
from tableodds_widgets.core import background
from tableodds_widgets.core.wording import chance_text
from widgets.test_boards import act, scene, work_out

QUICK = play_out(stone_age.Game(stone_age.Rules(huts_to_win=1), 3), ["rival", "memory"], seed=1)


@pytest.fixture(autouse=True)
def _small_searches(monkeypatch):
    monkeypatch.setattr(winning, "STATES_FOR_A_BAR", 100_000)


def bar_of(game):
    board = GoodsCircle(game, odds=True)
    work_out(board)
    return scene(board)["answer"]["bar"]


def test_the_bar_says_what_kind_of_number_it_shows():
    exact = bar_of(QUICK.undo(3))
    truth = stone_age.win_bounds(QUICK.undo(3).view(), gap=0).low
    assert exact["kind"] == "exact"
    assert [share["text"] for share in exact["shares"]] == [*map(chance_text, truth)]
    assert bar_of(QUICK.undo(8))["kind"] == "bounded"
    for players in 2, 4:
        game = stone_age.Game(stone_age.Rules(players=players), 1)
        bar, run = bar_of(game), stone_age.simulate_from(game.view(), seed=5)
        assert bar["kind"] == "estimate"
        for seat, share in enumerate(bar["shares"]):
            assert int(share["text"].partition("%")[0]) == pytest.approx(
                run.share(seat).value * 100, abs=3
            )


def test_an_estimate_covers_best_play_where_sampling_alone_does_not():
    covered, plainly = [], []
    for seed in range(12):
        game = play_out(stone_age.Game(stone_age.Rules(huts_to_win=1), seed), "memory", seed=seed)
        views = (each.view() for each in game.replay())
        view = next(each for each in views if sum(map(len, each.hands)) == 2)
        truth = stone_age.win_bounds(view, gap=0.01, states=300_000).low[0]
        covered.append(truth in finished(who_wins(view))[0])
        plainly.append(truth in finished(sampled(view, 10_000, 0))[0])
    assert sum(plainly) < 11 <= sum(covered)


def test_the_review_begins_with_the_bars_own_interval():
    game = play_out(stone_age.Game(seed=2), "memory", seed=1)
    weighed, first = stone_age.luck_and_skill(game), bar_of(game.replay()[0])
    assert [*map(winning._percent, weighed.start)] == [share["text"] for share in first["shares"]]


def test_the_bar_is_the_same_whatever_the_hidden_cards():
    game = QUICK.undo(8)
    goods = list(game.deal["goods"])
    goods[5:9], goods[12:] = goods[12:], goods[5:9]
    twin = stone_age.Game(game.rules, deal={**game.deal, "goods": goods}, moves=game.history)
    assert twin != game
    assert bar_of(twin) == bar_of(game)


def test_without_threads_the_work_comes_in_slices_and_gives_way_to_a_move(monkeypatch):
    monkeypatch.setattr(background.SlowAnswer, "has_threads", False)
    monkeypatch.setattr(background, "SLICE_SECONDS", 0)
    board = GoodsCircle(QUICK.undo(4), odds=True)
    for _ in range(6):
        work_out(board)
    assert (scene(board)["slices"], scene(board)["answer"]["bar"]["kind"]) == (6, "bounded")
    act(board, "move", moment=scene(board)["moment"], move=QUICK.history[-4])
    assert scene(board)["answer"] is None
    board._widget.act({"do": "no such action"})
    slices = None
    while slices != (slices := scene(board)["slices"]):
        board._widget.act({"do": "work_out", "question": scene(board)["question"]})
    assert scene(board)["answer"]["bar"]["kind"] == "exact"
    assert "no such action" in board._widget.error  # a slice does not wipe it


def test_a_board_needs_no_numpy_until_the_odds_are_asked_for():
    code = (
        "import sys, tableodds_widgets; board = tableodds_widgets.GoodsCircle(odds=True); "
        "board.play(1); board._widget.scene(); "
        "sys.exit(any('numpy' in name or 'duel' in name for name in sys.modules))"
    )
    hidden = f"import sys; sys.modules['anywidget'] = None; {code}"
    subprocess.run([sys.executable, "-c", hidden], check=True)


def test_the_costliest_moves_and_the_table_go_by_one_measure():
    game = play_out(stone_age.Game(stone_age.Rules(huts_to_win=1), seed=3), "random", seed=1)
    weighed, seats = stone_age.luck_and_skill(game), GoodsCircle(game)._widget._seats
    review, rows = winning.luck_review(weighed, seats), winning.move_review(weighed, seats)["rows"]
    assert review["costly"]
    for costly in review["costly"]:
        turn, _, _, lost, better = rows[costly["move"] - 1]
        assert (turn, "%" in lost) == (str(costly["move"]), True)
        assert costly["text"].endswith(f"Moving {better} was better.")
    assert review["pulls"][-1]["end"] == (100 if game.winners == (0,) else 0)
    assert not any(
        map(str.isdigit, review["verdict"].replace("Player 1", "").replace("Player 2", ""))
    )
