"""What every game promises."""

import json
import pickle
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableodds import IllegalMoveError, InputError, lambs, load_game, play_out, stone_age, village

GAMES = {module.Game.name: module.Game for module in (stone_age, lambs, village)}
every_game = pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)


@every_game
@given(seed=st.integers(0, 10**9), turns=st.integers(1, 40))
def test_undo_replay_and_saving_lose_nothing(kind, seed, turns, tmp_path):
    start = kind(seed=seed)
    game = play_out(start, "random", seed=seed, max_turns=turns)
    moments = game.replay()
    assert (moments[0], moments[-2], moments[-1]) == (start, game.undo(), game)
    assert start.history == ()
    assert kind(seed=seed, moves=game.history) == game != start
    assert len({game, pickle.loads(pickle.dumps(game))}) == 1
    path = tmp_path / f"{seed} é {turns}.json"
    game.save(path)
    loaded = load_game(path)
    assert (loaded, loaded.seed, loaded.view(0)) == (game, seed, game.view(0))


@every_game
@pytest.mark.parametrize("move", [0, 99, "play", None, True, [1]])
def test_an_illegal_move_names_the_legal_ones(kind, move):
    game = kind(seed=1)
    with pytest.raises(IllegalMoveError, match=f"legal moves are {game.moves()[0]!r}"):
        game.play(move)


@every_game
def test_a_finished_game_has_no_moves(kind):
    game = play_out(kind(seed=1), "random", seed=1, max_turns=10_000)
    assert (game.over, game.moves()) == (True, ())
    assert game.winners
    with pytest.raises(IllegalMoveError, match="over"):
        game.play(game.history[-1])


@every_game
def test_bad_arguments_are_named(kind):
    for words, ask in {
        "seed": lambda: kind(seed=-1),
        "Rules": lambda: kind(2),
        "seat": lambda: kind(seed=1).view(2),
        "nothing to undo": lambda: kind(seed=1).undo(),
        "not both": lambda: kind(seed=1, deal=kind(seed=1).deal),
    }.items():
        with pytest.raises(InputError, match=words):
            ask()


@every_game
def test_the_sample_of_format_version_1_still_opens(kind, samples):
    game = load_game(samples / f"{kind.name}-game-v1.json")
    assert (type(game), game.turns, game.winners) == (kind, *SAMPLE_ENDINGS[kind.name])


SAMPLE_ENDINGS = {"village": (21, (0,)), "stone_age": (30, (1,)), "lambs": (54, (3,))}


@pytest.fixture
def saved(tmp_path):
    stone_age.Game(seed=1, moves=[1, 2]).save(tmp_path / "game.json")
    return tmp_path / "game.json"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"format": "other"}, "not a saved game"),
        ({"version": 2}, "version 2.*Upgrade"),
        ({"version": "1"}, "damaged.*version"),
        ({"game": "chess"}, "'chess' is not a game"),
        ({"moves": [1, 9]}, "damaged. Move 2: 9 is not a legal move"),
        ({"moves": None}, "'moves' is missing"),
        ({"rules": {"player": 2}}, "Did you mean 'players'"),
        ({"rules": {"players": 4}}, "does not fit the rules"),
        ({"deal": {"goods": []}}, "piles"),
        ({"deal": {"goods": [[]], "huts": 3}}, "list of names"),
        ({"seed": 2}, "seed does not give its deal"),
    ],
)
def test_a_damaged_file_is_refused_with_the_reason(saved, changes, words):
    saved.write_text(json.dumps(json.loads(saved.read_text()) | changes))
    with pytest.raises(InputError, match=words):
        load_game(saved)


@pytest.mark.parametrize("text", ["", '{"format": "table', "[" * 100_000, "9" * 5000], ids=len)
def test_broken_json_is_refused(saved, text):
    saved.write_text(text)
    with pytest.raises(InputError, match="game.json is damaged"):
        load_game(saved)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_opens(saved, encoding):
    saved.write_text(saved.read_text(), encoding, newline="\r\n")
    assert load_game(saved).history == (1, 2)


def test_saving_never_loses_what_a_file_held(saved):
    with warnings.catch_warnings(action="error"):
        load_game(saved).play(3).save(saved)
    with pytest.warns(UserWarning, match="old-1"):
        stone_age.Game(seed=2).save(saved)
    assert load_game(saved.with_name("game.old-1.json")).history == (1, 2, 3)
    assert sorted(path.name for path in saved.parent.iterdir()) == ["game.json", "game.old-1.json"]
    with pytest.raises(InputError, match="Cannot write"):
        stone_age.Game(seed=2).save(saved.parent / "no folder" / "game.json")
