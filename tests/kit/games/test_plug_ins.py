"""Another package adds a game, and one that is broken spoils nothing else."""

import json

import pytest

from tableodds import InputError, lambs, load_game
from tableodds.cli import main
from tableodds.loading import installed_game


@pytest.fixture
def install_other(tmp_path, monkeypatch):
    def install(entry, source=""):
        (about := tmp_path / "other_games-1.dist-info").mkdir()
        (about / "METADATA").write_text("Name: other-games\n")
        (about / "entry_points.txt").write_text(f"[tableodds.games]\n{entry}\n")
        (tmp_path / "other_games.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)

    return install


def test_a_saved_game_opens_only_while_its_package_is_installed(
    sample_package, tmp_path, monkeypatch
):
    from sample_games.wolf import Game, Rules

    game = Game(Rules(sheep=9), seed=1).play(1)
    game.save(tmp_path / "wolf.json")
    assert load_game(tmp_path / "wolf.json") == game
    monkeypatch.undo()
    with pytest.raises(InputError, match="'wolf' is not a game .* Choose from: .*'lambs'"):
        load_game(tmp_path / "wolf.json")


@pytest.mark.parametrize("workers", ["1", "2"])
def test_the_command_simulates_it(sample_package, capsys, workers):
    words = "simulate wolf careful careful --games 2000 --seed 1 --json --workers"
    assert main([*words.split(), workers]) == 0
    run = json.loads(capsys.readouterr().out)
    assert sum(run["wins"]) == 2000
    assert run["wins"][0] == pytest.approx(1000, abs=80)  # three of the six places are each seat's


def test_a_games_own_simulate_is_used():
    assert installed_game("lambs") == (lambs.Game, lambs.simulate)


@pytest.mark.parametrize(
    ("value", "source", "reason"),
    [
        ("other_games", "import not_installed", "No module named 'not_installed'"),
        ("other_games", "def (", "SyntaxError"),
        ("other_games", "raise SystemExit(1)", "SystemExit"),
        ("json", "", "must be a module whose Game is a BaseGame"),
        ("tableodds.lambs", "", "with the name 'fox'"),
    ],
)
def test_a_broken_game_is_named_and_ours_still_run(install_other, capsys, value, source, reason):
    install_other(f"fox = {value}", source)
    assert main(["simulate", "fox", "random", "--games", "5"]) == 2
    message = capsys.readouterr().err
    assert f"'other-games' adds 'fox' as {value}" in message
    assert reason in message
    assert main(["simulate", "village", "random", "--games", "5"]) == 0


def test_no_package_displaces_one_of_our_games(install_other):
    install_other("lambs = other_games")
    assert installed_game("lambs").kind is lambs.Game


def test_two_packages_that_add_one_name_are_both_named(sample_package, install_other):
    install_other("wolf = other_games")
    with pytest.raises(InputError, match="'other-games', 'sample-games'"):
        installed_game("wolf")
