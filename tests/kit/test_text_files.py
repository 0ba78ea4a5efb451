"""Text in any encoding, and tables as Markdown."""

import subprocess
import sys
from fractions import Fraction

import pytest

from tableodds import Chain, InputError, Tally
from tableodds.cli import main

pytestmark = pytest.mark.filterwarnings("ignore:.*Left out")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Łucja Łasica", "Błażej Żubr", "Małgosia Jeż"]),
        ("cp1252", ["Renée Belette", "Søren Grævling", "Zoë Hérisson"]),
        ("cp1251", ["Ольга Выдра", "Борис Барсук", "Фёдор Лисица"]),
        ("utf-16", ["Łucja Łasica", "雨"]),
        ("utf-8", ["Łucja Łasica", "雨"]),
    ],
)
def test_the_encoding_is_found_and_named(tmp_path, encoding, names):
    (path := tmp_path / "teams.csv").write_bytes("\n".join(["team", *names]).encode(encoding))
    tally = Tally.read(path, "team")
    assert (tally, tally.report.encoding) == (Tally(names), encoding)
    assert f"teams.csv ({encoding}): read" in str(tally)


def test_a_late_accent_is_seen(tmp_path):
    (path := tmp_path / "a.csv").write_text("side\n" + "pile\n" * 60_000 + "côté\n", "utf-8")
    assert Tally.read(path, "side").counts == {"pile": 60_000, "côté": 1}


def test_the_encoding_can_be_given(tmp_path, capsys):
    (path := tmp_path / "a.csv").write_bytes("from,to,chance\nżar,żar,1\n".encode("cp852"))
    assert list(Chain.read(path, encoding="cp852").states) == ["żar"]
    assert main(["chain", str(path), "--encoding", "cp852"]) == 0
    assert "żar" in capsys.readouterr().out
    for encoding, words in (
        ("utf-8", "not text in the encoding utf-8"),
        ("polish", "not an encoding"),
    ):
        with pytest.raises(InputError, match=words):
            Chain.read(path, encoding=encoding)


def test_our_own_files_need_no_detector(tmp_path):
    """A student's page would have to download it."""
    program = (
        "import sys; from tableodds import *; lambs.Game(seed=1).save('game.json'); "
        "load_game('game.json'); Tally.from_text('7, 4'); sys.exit('chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    "text",
    [
        "| | a | b |\n|---|---|---|\n| a | 0.9 | 0.1 |\n| b | 0.5 | 0.5 |",
        "Here it is, as asked:\n\n| From / To | **a** | **b** |\n| :-- | :-: | --: |\n"
        "| **a** | 9/10 | $1/10$ |\n| **b** | `0,5` | 50% |\n\nEach row adds up to 1.",
        "from | a | b\n--- | --- | ---\na | 0.9 | 0.1\nb | 0.5 | 0.5",
        "| a | b |\n|--|--|\n| 0.9 | 0.1 |\n| 0.5 | 0.5 |",
        "| from | to | chance |\n|-|-|-|\n| a | a | .9 |\n| a | b | .1 |\n|b|a|.5|\n|b|b|.5|",
    ],
)
def test_a_chain_as_a_markdown_table(tmp_path, text):
    (path := tmp_path / "chain.md").write_text(text, "utf-8")
    assert dict(Chain.read(path).stationary().items()) == {"a": Fraction(5, 6), "b": Fraction(1, 6)}


def test_a_footer_under_observations_is_asked_about(tmp_path, capsys):
    (path := tmp_path / "diary.csv").write_text("sky\ndry\nwet\ndry\ndry\n\nPage 1 of 1\n")
    assert main(["chain", str(path), "--fit", "sky"]) == 2
    assert "--skip 7" in capsys.readouterr().err
    assert main(["chain", str(path), "--fit", "sky", "--skip", "7"]) == 0
    assert "A chain of 2 states" in capsys.readouterr().out
