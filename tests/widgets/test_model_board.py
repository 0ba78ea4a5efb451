from typing import NamedTuple

import pytest

from design_games import pig_for
from model_games import craps, pig, pig_alone, wolf
from tableodds import InputError, Model
from tableodds.display.numbers import percent_text
from tableodds_widgets import Board, Tree
from tableodds_widgets.notebook.surface import widget_of


class Pot(NamedTuple):
    at_risk: int


def push(pot, table):
    if table.choose(("roll", "stop")) == "stop":
        table.score(pot.at_risk)
        return table.end()
    total = pot.at_risk + table.roll(6)
    if total > 6:
        table.say("Bust!")
        return table.end()
    return Pot(total)


def test_words_hints_and_the_result():
    board = Board(Model(push, Pot(0)).game(seed=1, goal="most"), odds=True)
    assert widget_of(board).scene()["hints"] == [
        {"move": "roll", "value": "4.083", "verdict": "best"},
        {"move": "stop", "value": "0", "verdict": "worse"},
    ]
    board.play("roll")
    scene, face = widget_of(board).scene(), board.game.state.at_risk
    assert scene["news"] == f"Player 1 chooses roll. The die shows {face}."
    assert (
        scene["tabletop"]["counters"][0].items() >= {"name": "at risk", "value": str(face)}.items()
    )
    while not board.game.over:
        board.play("roll")
    assert widget_of(board).scene()["news"].endswith("Bust!")
    assert board.result == "score 0 (helped)"


def test_hints_say_when_the_goal_is_missing():
    scene = widget_of(Board(Model(push, Pot(0)).game(), odds=True)).scene()
    assert "goal='most'" in scene["hint_problem"]


def test_a_plain_strategy_takes_a_seat_and_the_game_is_kept():
    def timid(state, options):
        return "hold" if state[2] else "roll"

    board, fresh = (Board(pig(10).game(), seats=["person", timid]) for _ in range(2))
    board.play("hold")
    assert board.game.history[1] == "roll"
    widget_of(fresh).restore(widget_of(board).snapshot())
    assert (fresh.game, fresh.game.state) == (board.game, board.game.state)
    fresh.undo()
    assert fresh.game.history == ()


def test_a_model_is_not_yet_a_game():
    with pytest.raises(InputError, match=r"model.game\(\)"):
        Board(pig_alone(10))


def test_hints_for_three_are_the_movers_own_chances():
    model = pig_for(3, 6)
    game = model.game(seed=1)
    while game.player != 1 or "hold" not in game.moves():
        game = game.play(game.moves()[-1])
    scene = widget_of(Board(game, odds=True)).scene()
    assert scene["hint_measure"] == "Player 2's chance of winning"
    assert [hint["value"] for hint in scene["hints"]] == [
        percent_text(model.solve().why(game.state)[move]) for move in game.moves()
    ]
    large = widget_of(Board(pig(20, max_states=50).game(), odds=True)).scene()
    assert (
        large["hint_problem"] == "There are no hints, because this game is too large to work out."
    )


def test_a_model_is_drawn_as_a_tree_with_best_play_or_a_matchs():
    model = Model(wolf, (1, 0), players=2)
    assert str(Tree(model)).splitlines()[1:4] == [
        "1 seat 0 picks 1",
        "    1/2 sheep",
        "        1 seat 1 picks 1",
    ]
    assert "1/2 seat 0 picks 2" in str(Tree(model.match()))
    assert "1/2 wolf: seat 1 wins" in str(Tree(model))
    assert "1/6 3 …" in str(Tree(Model(craps, None)))
