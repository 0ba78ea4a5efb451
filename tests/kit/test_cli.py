import json
import subprocess
import sys
from fractions import Fraction

import networkx as nx
import pytest

from tableodds import lambs, stone_age
from tableodds.cli import COMMANDS, main


@pytest.fixture
def run(capsys, samples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        words = [str(samples / w) if w.startswith("weather") else w for w in line.split()]
        assert main(words) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in words else out

    return run


def test_hut(run):
    assert "361/364" in run("hut")
    answers = run("hut --players 4 --within 5 --json")
    assert answers["stuck"]["exact"] == "2211/58786"
    assert answers["within"] == {"5": {"exact": "3191/8568", "decimal": 3191 / 8568}}
    mean = stone_age.hut_wait(stone_age.Rules(players=4)).given_it_ends().mean
    assert Fraction(answers["mean_if_built"]["exact"]) == mean
    assert "24147/40040" in run("hut --strategy best --within 5")


def test_chain(run):
    assert "2/5 = 0.4" in run("chain weather-spreadsheet.csv")
    assert run("chain weather.csv --json")["classes"][0]["stationary"]["nice"]["exact"] == "1/5"
    answers = run("chain weather.csv --start nice --until rain --within 2 --after 1 --json")
    exact = [answers["mean"], answers["variance"], answers["within"]["2"], answers["after"]["snow"]]
    assert [answer["exact"] for answer in exact] == ["8/3", "56/9", "5/8", "1/2"]
    rough = run("chain weather.csv --start nice --until rain --approximate --json")["mean"]
    assert rough == {"exact": None, "decimal": pytest.approx(8 / 3)}


def test_a_chain_that_may_never_arrive(run, tmp_path):
    (tmp_path / "ends.csv").write_text("a,b,1\na,c,2\nb,b,1\nc,c,1\n")
    assert run("chain ends.csv --normalise --start a --json")["ends_up"]["c"]["exact"] == "2/3"
    answers = run("chain ends.csv --normalise --start a --until b --json")
    assert (answers["mean"]["exact"], answers["mean_if_it_ends"]["exact"]) == ("inf", "1")
    assert "left for good" in run("chain ends.csv --normalise")


def test_race(run):
    answers = run("race berry,fish,pot berry,fish,tooth --circle 5 --json")
    assert answers["first"]["0"]["decimal"] == pytest.approx(0.496515296559)


def test_simulate(run):
    line = "simulate stone_age memory random random --games 30000 --seed 1 --json"
    expected = stone_age.simulate(
        stone_age.Rules(players=3), ["memory", "random", "random"], 30_000, 1
    )
    assert run(line)["wins"] == run(f"{line} --workers 2")["wins"] == list(expected.wins)
    assert "95% interval" in run("simulate lambs sensible --games 3")


def test_a_rule_file_from_writing_to_graphml(run, tmp_path):
    assert "Wrote" in run("rules mine.toml")
    mine = tmp_path / "mine.toml"
    mine.write_text(changed := mine.read_text().replace("copies = 3", "copies = 9"))
    assert "no mistakes" in run("rules mine.toml")
    assert mine.read_text() == changed
    assert "37/20" in run("graph --rules mine.toml --graphml mine.graphml")
    assert nx.read_graphml(tmp_path / "mine.graphml")["Starvation"]["Raid"]["exact"] == "37/20"
    assert "is left as it is" in run("graph --graphml mine.graphml", status=2)


@pytest.mark.parametrize(
    ("kind", "edges"),
    [
        ("sequence", 16),
        ("rounds", 16),
        ("played --games 2", 16),
        ("arrivals --games 20 --seed 1", 16),
        ("cards", 50),
    ],
)
def test_the_other_graphs(run, kind, edges):
    assert len(run(f"graph {kind} --json")["edges"]) == edges
    assert "house rules" in run(f"graph {kind} --names young")


def test_the_board_games_commands(run):
    answers = run("tokens --json")
    site = Fraction(answers["shares"]["construction site"]["exact"])
    assert site * Fraction(answers["mean"]["exact"]) == 1
    assert "With Martin" in run("martin --games 3 --players 3")
    assert "printed, reported and house" in run("simulate village memory --martin --games 3")


def test_balance(run):
    findings = run("balance --players 2 --games 8 --seed 1 --json")["2"]["findings"]
    expected = lambs.balance(lambs.Rules(), 8, 1)["Turns in a game"].estimate.value
    assert findings["Turns in a game"]["estimate"]["estimate"] == expected


def test_balance_blames_and_compares(run, tmp_path):
    run("rules old.toml")
    text = (tmp_path / "old.toml").read_text()
    (tmp_path / "new.toml").write_text(text.replace("copies = 3", "copies = 30"))
    line = "balance --players 4 --games 4 --seed 1"
    turns = run(f"{line} --rules new.toml --json")["4"]["findings"]["Turns in a game"]
    assert (turns["holds"], turns["verdict"]) == (False, "fails")
    assert turns["blame"]["cards"] == ["Grave Robber"]
    change = run(f"{line} --before new.toml --json")["4"]["changes"]["Turns in a game"]
    assert (change["before"], change["verdicts"]) == (turns["estimate"], ["fails", "holds"])
    assert "no value that affects play" in run(f"{line} --rules old.toml --before")
    assert "lost.toml" in run(f"{line} --before lost.toml", status=2)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("hut --circle 20", "stack could run out"),
        ("hut --circle many", "--circle"),
        ("huts", "invalid choice"),
        ("chain weather-dates.csv", "date"),
        ("chain none.csv", "no file"),
        ("chain weather.csv --until rain", "--start"),
        ("chain weather.csv --start rian", "Did you mean 'rain'"),
        ("race berry,fish,pot berry,fish,pot", "--approximate"),
        ("simulate lambs clever", "'sensible'"),
        ("lab --port 0", "--port"),
    ],
)
def test_bad_input_prints_one_message_and_exits_with_2(run, line, words):
    message = run(line, status=2)
    assert words in message
    assert message.count("\n") == 1


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"usage: tableodds {command}" in capsys.readouterr().out


def test_a_simple_command_loads_no_heavy_package():
    code = "import sys; from tableodds.cli import main; main(['hut']); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "flint" in loaded
    assert not loaded & {"numpy", "scipy", "networkx", "IPython", "ipywidgets", "tableodds_lessons"}
