"""Matrices as programs write them, and tables that could be read either way round."""

import io
import json
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.markov.chain_examples import chains
from kit.reading.test_chain_files import workbook
from tableodds import Chain, InputError
from tableodds.cli import main

LEAKY = [["9/10", "1/10"], ["1/2", "1/2"]]


@pytest.mark.parametrize(("name", "states"), [("savetxt.txt", "01"), ("no-index.csv", "ab")])
def test_the_samples(samples, name, states):
    chain = Chain.read(samples / f"chain-{name}")
    assert chain == Chain.from_matrix(LEAKY, list(states))
    assert chain.stationary()[states[0]] == Fraction(5, 6)


WRITTEN = {
    "savetxt with a header": ("01", "# my chain\n0.9 0.1\n0.5 0.5\n"),
    "NumPy's print": ("01", "[[0.9 0.1]\n [0.5 0.5]]\n"),
    "NumPy's repr": ("01", "array([[0.9, 0.1],\n       [0.5, 0.5]])"),
    "MATLAB's source": ("01", "P = [0.9 0.1; 0.5 0.5];"),
    "MATLAB's display": ("01", "P =\n\n    0.9000    0.1000\n    0.5000    0.5000\n"),
    "MATLAB's save": ("01", "   9.0000000e-01   1.0000000e-01\n   5.0000000e-01   5.0000000e-01\n"),
    "MATLAB's writematrix": ("01", "0.9,0.1\n0.5,0.5\n"),
    "R's print": ("12", "     [,1] [,2]\n[1,]  0.9  0.1\n[2,]  0.5  0.5\n"),
    "R's write.csv": ("12", '"","V1","V2"\n"1",0.9,0.1\n"2",0.5,0.5\n'),
    "R's write.table": ("ab", '"a" "b"\n"a" 0.9 0.1\n"b" 0.5 0.5\n'),
    "R's table": ("ab", "    to\nfrom   a   b\n   a 0.9 0.1\n   b 0.5 0.5\n"),
    "R's table, turned": ("ab", "   from\nto    a   b\n  a 0.9 0.5\n  b 0.1 0.5\n"),
    "pandas with no index": ("01", "0,1\n0.9,0.1\n0.5,0.5\n"),
    "pandas with row numbers": ("ab", ",a,b\n0,0.9,0.1\n1,0.5,0.5\n"),
    "pandas with column numbers": ("ab", ",0,1\na,0.9,0.1\nb,0.5,0.5\n"),
    "pandas with no header": ("ab", "a,0.9,0.1\nb,0.5,0.5\n"),
    "pandas' print": ("01", "     0    1\n0  0.9  0.1\n1  0.5  0.5\n"),
    "pandas' crosstab": ("ab", "next    a    b\nprev\na     0.9  0.1\nb     0.5  0.5\n"),
    "spaces in names": (["a b", "c"], "     a b    c\na b  0.9  0.1\nc    0.5  0.5\n"),
    "spaces and decimal commas": ("01", "0,9 0,1\n0,5 0,5\n"),
    "a margin row": ("ab", "prev,a,b\na,0.9,0.1\nb,0.5,0.5\nAll,0.7,0.3\n"),
    "to/from": ("ab", "to/from,a,b\na,0.9,0.5\nb,0.1,0.5\n"),
    "arrows": ("ab", "to → from ↓,a,b\na,0.9,0.1\nb,0.5,0.5\n"),
    "a lone to": ("ab", "To:,a,b\na,0.9,0.1\nb,0.5,0.5\n"),
    "a workbook": ("01", workbook([[], [None, 0.9, 0.1], [None, 0.5, 0.5]])),
}


@pytest.mark.parametrize(("states", "content"), WRITTEN.values(), ids=WRITTEN)
def test_matrices_as_programs_write_them(read, states, content):
    assert read(content) == Chain.from_matrix(LEAKY, list(states))


def test_pandas_margins_are_no_state(read):
    chain = read("prev,a,b,All\na,9,1,10\nb,3,3,6\nAll,12,4,16\n", normalise=True)
    assert chain == Chain.from_matrix(LEAKY, ["a", "b"])
    assert "Line 4 ('All, 12, 4, 16') sums up other rows" in str(chain)
    assert "not states: 'All'" in chain.report.notes[0]
    assert read(",None,All\nNone,1/2,1/2\nAll,1/2,1/2").states == ("None", "All")
    assert read(",None,All\nNone,5,5\nAll,1,3", normalise=True).states == ("None", "All")


CYCLE = Chain.from_edges([("a", "b", 1), ("b", "c", 1), ("c", "a", 1)])


@pytest.mark.parametrize(
    "content",
    [
        "to/from,a,b,c\na,0,0,1\nb,1,0,0\nc,0,1,0",
        "next,previous,count\nb,a,1\nc,b,1\na,c,1",
        "next,previous,n\nb,a,1\nc,b,1\na,c,1",
        "share,current,previous\n1,b,a\n1,c,b\n1,a,c",
        "next state,state,n\nb,a,1\nc,b,1\na,c,1",
        "next,current,p\nb,a,1\nc,b,1\na,c,1",
        "a b 1\nb c 1\nc a 1",
    ],
)
def test_the_heading_says_which_way_a_link_goes(read, content):
    assert read(content) == CYCLE


def test_a_bare_square_of_three(read, samples):
    chain = Chain.read(samples / "chain-bare.csv")
    assert chain == Chain.from_edges([("0", "1", 1), ("1", "2", 1), ("2", "0", 1)])
    assert "read as a matrix" in str(chain)
    assert read("start,middle,end\n0,1,0\n0,0,1\n0,0,1").wait("start", until="end").mean == 2
    either = "0,1,1\n1,2,1\n2,0,1"
    with pytest.raises(InputError, match="ambiguous.*layout='matrix' or layout='edges'"):
        read(either, normalise=True)
    assert read(either, normalise=True, layout="edges").after(1, "0")["1"] == 1
    assert read(either, normalise=True, layout="matrix").after(1, "0")["1"] == Fraction(1, 2)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("next,a,b,c\na,0,0,1\nb,1,0,0\nc,0,1,0", "ambiguous.*from/to or to/from in cell A1"),
        ("to/from,a,b\na,0.9,0.1\nb,0.5,0.5", "Cell A1.*write from/to there"),
        ("0,1,0\n0,0,1\n1,0,2", "as a matrix: .*add up to 3.*as a list of edges"),
        ("a,b\nNaN,0.1\n0.5,0.5", "Cell A2: 'NaN' is not a number"),
        ("0.9,0.1\n0.5,0.5\n0.5,0.5", "not a chain"),
        (",a,b\nx,0.9,0.1\ny,0.5,0.5", "not a chain"),
    ],
)
def test_doubts_are_refused(read, content, words):
    with pytest.raises(InputError, match=words):
        read(content)


def test_a_long_decimal_that_no_float_prints_is_exact(read):
    chain = read("0.12345678901234567891 0.87654321098765432109\n1 0")
    assert chain.after(1, "0")["0"] == Fraction("0.12345678901234567891")


def test_the_command_shows_the_report(tmp_path, capsys):
    (path := tmp_path / "chain.csv").write_text("Our walk\n0,1,1\n1,2,1\n2,0,1")
    words = ["chain", str(path), "--normalise", "--layout", "edges"]
    assert main(words) == 0
    assert "Left out: Line 1 ('Our walk') is outside the table." in capsys.readouterr().out
    assert main([*words, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["read"]["taken"] == 3


@given(
    chain=chains().filter(lambda chain: len(chain) > 1),
    separator=st.sampled_from([",", " ", "   ", "\t", ";"]),
    top=st.booleans(),
    side=st.booleans(),
)
def test_any_matrix_survives_with_or_without_names(read, chain, separator, top, side):
    grid = chain.matrix().to_lists()
    names = [f"s{n}" if top or side else str(n) for n in range(len(grid))]
    rows = [
        [*([name] if side else []), *map(str, row)] for name, row in zip(names, grid, strict=True)
    ]
    text = "\n".join(map(separator.join, [names, *rows] if top else rows))
    found = read(text, layout="matrix" if len(grid) <= 3 else None)
    assert found == Chain.from_matrix(grid, names)
    assert (found.report.taken, found.report.left_out) == (len(grid), ())


@given(chain=chains().filter(lambda chain: len(chain) > 1), delimiter=st.sampled_from(" ,"))
def test_saved_floats_read_as_those_floats(read, chain, delimiter):
    floats = chain.to_scipy().toarray()
    np.savetxt(text := io.StringIO(), floats, delimiter=delimiter)
    assert read(text.getvalue()) == Chain.from_matrix(floats, map(str, range(len(chain))))
