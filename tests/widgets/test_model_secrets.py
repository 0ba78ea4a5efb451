"""No secret of a model's game reaches another seat's page, strategy or file."""

import json

import pytest

from secret_games import kuhn, liars_dice, rock_paper_scissors
from tableodds import Model, play_out
from tableodds_widgets import Board
from tableodds_widgets.notebook.surface import widget_of

BEASTS = "aardvark", "buffalo", "cheetah"


def hide(state, table):
    """Each seat's beast is in the state, in a sentence, in the score and in its own options."""
    if state is None:
        return tuple(table.draw(dict.fromkeys(BEASTS, 1), seen_by=seat) for seat in (0, 1))
    table.say(f"They have {state[0]} and {state[1]}.")
    table.score(111 * BEASTS.index(state[1]))
    for seat in 1, 0:
        table.choose([f"{state[seat]} {den}" for den in ("cave", "tree")], seat, seen_by=())
    guess = table.choose((0, 1, 2), seat=0)
    table.reveal()
    return table.end(int(BEASTS[guess] != state[1]))


def look(widget):
    widget.act({"do": "look", "moment": widget.scene()["moment"]})


def beasts_on(widget):
    text = json.dumps([widget.scene(), str(widget)])
    return {beast for beast in BEASTS if beast in text}


def test_a_page_is_the_same_whatever_the_rival_holds():
    model, pages = Model(hide, None, players=2), {}
    for seed in range(40):
        board = Board(model.game(seed), seats=["person", "best"], odds=True)
        widget, (mine, theirs) = widget_of(board), board.game.state
        scenes = [widget.scene(), str(widget)]
        board.play(f"{mine} cave")
        scenes += [widget.scene(), str(board.game.view(0))]
        assert beasts_on(widget) <= {mine, *(BEASTS if widget.scene()["guesses"] else ())}
        assert not any(beast in widget.save()["text"] for beast in BEASTS)
        pages.setdefault(mine, {})[theirs] = json.dumps(scenes)
        board.play(0)
        assert f"They have {mine} and {theirs}." in json.dumps(widget.scene()["log"])
    assert [(len(each), len(set(each.values()))) for each in pages.values()] == [(3, 1)] * 3


def test_neither_a_spy_nor_a_list_that_grows_shows_on_the_page():
    def step(_, table):
        table.show(hand := ["open"])
        hand.append(is_spying := table.flip("1/2", seen_by=1))
        table.choose("HT", seat=0, seen_by=(0, 1) if is_spying else 0)
        table.choose("HT", seat=0)
        return table.end(0)

    model = Model(step, None, players=2)
    games = [model.game(seed).play("H") for seed in range(8)]
    scenes = {json.dumps(widget_of(Board(g, seats=["person", "random"])).scene()) for g in games}
    assert (len(scenes), len({game.view(1).seen[1] for game in games})) == (1, 2)


def test_two_at_one_screen_each_ask_before_they_see():
    model = Model(hide, None, players=2)
    game = next(g for g in map(model.game, range(9)) if len(set(g.state)) == 2)
    widget = widget_of(board := Board(game))
    for seat in 1, 0:
        assert (beasts_on(widget), widget.scene()["moves"]) == (set(), [])
        assert widget.scene()["cover"] == f"I am Player {seat + 1}. Show me"
        look(widget)
        assert beasts_on(widget) == {game.state[seat]}
        board.play(widget.scene()["moves"][0])


def test_taking_over_the_computers_seat_shows_nothing_unasked():
    board = Board(Model(hide, None, players=2).game(1), seats=["person", "random"])
    widget = widget_of(board)
    widget.act({"do": "reseat", "sitters": [{"kind": "random"}, {"kind": "person"}]})
    assert (beasts_on(widget), widget.scene()["turn"]) == (set(), 1)


def test_a_saved_game_with_secret_moves_opens_whole(tmp_path):
    game = play_out(rock_paper_scissors().game(seed=3), "random", seed=2)
    game.save(path := tmp_path / "game.json")
    assert not any(move in path.read_text() for move in game.history)
    assert rock_paper_scissors().load(path) == game


def test_hints_give_the_mix_and_the_chances_of_the_secrets():
    model = kuhn()
    game = next(
        g for g in (model.game(n, goal="most") for n in range(9)) if g.view(1).seen == ("J",)
    )
    scene = widget_of(Board(game.play("check"), seats=["best", "person"], odds=True)).scene()
    assert [each["verdict"] for each in scene["hints"]] == [
        "best, 2 times in 3",
        "best, 1 time in 3",
    ]
    assert scene["guesses"] == ["The chances of Computer 1's card: K (1/2), Q (1/2)."]


def test_played_games_score_as_the_match_says():
    model = liars_dice(2)
    seats = [model.solve("most"), "random"]
    games = [play_out(model.game(n, goal="most"), seats, seed=n) for n in range(200)]
    mean = sum(game.score for game in games) / 200
    assert mean == pytest.approx(model.match(seats).score, abs=0.17)
