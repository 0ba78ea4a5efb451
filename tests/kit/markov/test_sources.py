"""Chains from frames, dicts, graphs and observed sequences."""

import io
import json
from collections import Counter
from fractions import Fraction
from itertools import count, pairwise

import networkx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure
from scipy import stats

from tableodds import Chain, InputError, NoAnswerError, TooLargeError, lambs, stone_age
from tableodds.cli import main
from tableodds.markov.transitions import counting

NAMES, ROWS = ["rain", "nice", "snow"], [[0.5, 0.25, 0.25], [0.5, 0, 0.5], [0.25, 0.25, 0.5]]
OZ, FRAME = Chain.from_matrix(ROWS, NAMES), pd.DataFrame(ROWS, NAMES, NAMES)


@pytest.mark.parametrize(
    "matrix",
    [
        FRAME,
        FRAME[["snow", "rain", "nice"]],
        FRAME.iloc[::-1].astype("float32"),
        FRAME.replace(0, np.nan),
        FRAME.replace(0, np.nan).astype("Float64"),
        FRAME.to_dict("index"),
        dict(FRAME.iterrows()),
        OZ.matrix(),
        OZ.to_pandas(exact=True),
        {state: OZ.after(1, state) for state in NAMES},
    ],
)
def test_labels_match_rows_to_columns(matrix):
    assert Chain.from_matrix(matrix) == OZ
    assert Chain.from_matrix(matrix, states=NAMES[::-1]).states == tuple(NAMES[::-1])


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_other_shapes_of_matrix():
    for matrix in np.matrix(ROWS), pd.DataFrame(ROWS), FRAME.to_dict("records"):
        assert Chain.from_matrix(matrix, NAMES) == OZ
    numbered = pd.read_csv(io.StringIO(",2,1\n1,0.1,0.9\n2,1,0"), index_col=0)
    assert Chain.from_matrix(numbered).matrix()[1][2] == Fraction(1, 10)
    counts = pd.crosstab(pd.Series(list("sab")), pd.Series(list("aba")))  # s is never entered
    assert Chain.from_matrix(counts, normalise=True).stationary()["a"] == Fraction(1, 2)
    assert Chain.from_edges(FRAME.stack().reset_index()) == OZ


@pytest.mark.parametrize(
    ("matrix", "message"),
    [
        (pd.DataFrame(ROWS, columns=NAMES), "set_index"),
        (FRAME.rename(columns={"snow": "Snow"}), "'Snow', which has no row"),
        (pd.DataFrame(ROWS, ["a", "a", "b"], ["a", "b", "c"]), "Two rows"),
        (FRAME.to_dict(), "swap rows and columns"),
        (pd.crosstab(pd.Series(list("aab")), pd.Series(list("aba")), margins=True), "are totals"),
        ({"a": [1]}, "where each chance leads"),
        (FRAME.to_dict("records"), "Name each row"),
    ],
)
def test_what_could_be_matched_only_by_position_is_refused(matrix, message):
    with pytest.raises(InputError, match=message):
        Chain.from_matrix(matrix)


@given(st.lists(st.lists(st.integers(1, 10**40), min_size=3, max_size=3), min_size=3, max_size=3))
def test_a_graph_gives_its_chain_back_exactly(weights):
    chain = Chain.from_matrix(weights, NAMES, normalise=True)
    saved = networkx.parse_graphml("".join(networkx.generate_graphml(chain.to_networkx())))
    assert Chain.from_networkx(saved) == chain
    assert Chain.from_networkx(saved).states == chain.states


def test_a_changed_weight_outranks_the_exact_text_and_any_kind_of_graph_will_do():
    graph = OZ.to_networkx()
    graph.edges["nice", "rain"]["weight"], graph.edges["nice", "snow"]["weight"] = 0.1, 0.9
    assert Chain.from_networkx(graph).after(1, "nice")["rain"] == Fraction(1, 10)
    tiny = Chain.from_matrix([[1, 10**5000], [1, 1]], normalise=True)
    assert Chain.from_networkx(tiny.to_networkx()) == tiny
    walk = networkx.MultiGraph([(0, 1), (0, 1), (1, 2), (2, 2)])
    assert Chain.from_networkx(walk, normalise=True).stationary()[1] == Fraction(3, 7)
    with pytest.raises(InputError, match="has no 'weight'"):
        Chain.from_networkx(walk)
    named = networkx.DiGraph([(0, 1, {"p": 0.9}), (0, 0, {"p": 0.1}), (1, 0, {"p": 1})])
    assert Chain.from_networkx(named, weight="p").stationary()[0] == Fraction(10, 19)
    for weight in "weight", "wieght":
        with pytest.raises(InputError, match="under 'p'"):
            Chain.from_networkx(named, weight=weight, normalise=True)
    assert len(Chain.from_networkx(lambs.deck_graph(lambs.Rules(players=4)), normalise=True)) == 4


@pytest.mark.filterwarnings("ignore:Never left")
@given(st.lists(st.lists(st.sampled_from(["a", "b", "c", None]), max_size=8), max_size=3))
def test_a_fit_counts_each_pair_of_neighbours(sequences):
    pairs = Counter(p for each in sequences for p in pairwise(each) if None not in p)
    if not pairs:
        with pytest.raises(InputError, match="nothing to fit"):
            Chain.fit(sequences)
        return
    fitted = Chain.fit(sequences)
    assert {(a, b): n for a, row in fitted.counts.items() for b, n in row.items()} == pairs
    assert set(fitted.never_left) == set(fitted.states) - {a for a, _ in pairs}
    for (a, b), times in pairs.items():
        assert fitted.matrix()[a][b] == Fraction(
            times, sum(n for p, n in pairs.items() if p[0] == a)
        )


@pytest.mark.parametrize("gap", [None, float("nan"), np.float32("nan"), pd.NA, pd.NaT])
def test_a_missing_value_breaks_a_sequence_and_is_no_state(gap):
    for sequence in [1, 2, gap, 2, 1], pd.Series([1, 2, gap, 2, 1]):
        fitted = Chain.fit([sequence])
        assert fitted.counts == {1: {2: 1}, 2: {1: 1}}
        assert [*map(type, fitted.states)] == [int, int]


def test_a_fit_says_that_it_is_an_estimate_and_what_was_never_left():
    with pytest.warns(UserWarning, match="Never left.*'c'"):
        fitted = Chain.fit([list("abaa"), list("bbac")])
    wait = fitted.wait("a", until="c")
    for shown in (
        fitted,
        fitted.matrix(2),
        wait,
        wait.distribution(3),
        fitted.approximate().stationary(),
    ):
        assert "Estimated from 6 observed steps" in str(shown)
        assert "Estimated from 6 observed steps" in shown._repr_html_()
    theirs, ours = (
        stats.binomtest(2, 3).proportion_ci(method="wilson"),
        fitted.intervals()["b", "a"],
    )
    assert (ours.low, ours.high) == pytest.approx(theirs)
    assert fitted.intervals().to_pandas().iloc[0].tolist()[:4] == ["a", "b", 1, 1 / 3]
    for drawn in fitted, fitted.stationary(), wait:
        assert "Estimated" in drawn.plot(Figure().subplots()).get_title()
    with pytest.raises(NoAnswerError, match="never left"):
        fitted.estimate("c", "a")


@pytest.mark.parametrize("data", [["rain", "snow"], "abab", FRAME, [1, 2], [{1, 2}], [[[1], [2]]]])
def test_what_is_no_list_of_sequences_is_refused(data):
    with pytest.raises(InputError, match="list of sequences"):
        Chain.fit(data)


def test_a_grouped_column_is_a_sequence_for_each_group():
    frame = pd.DataFrame({"id": [1, 2, 1, 2], "w": list("abba")})
    assert Chain.fit(frame.groupby("id")["w"]).counts == {"a": {"b": 1}, "b": {"a": 1}}


def test_an_endless_sequence_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(counting, "MOST_STATES", 100)
    with pytest.raises(TooLargeError):
        Chain.fit([count()])


def test_a_fit_beside_its_model_agrees_with_the_chi_square_test():
    fitted = Chain.fit([OZ.sample_path(3000, "rain", seed=1)])
    compared = fitted.compare(OZ)
    rows = [(fitted.counts[state], OZ.after(1, state)) for state in NAMES]
    gap = sum(
        stats.chisquare([seen[s] for s in row], [float(c) * seen.total() for c in row.values()])[0]
        for seen, row in rows
    )
    assert compared.gap == pytest.approx(gap)
    assert compared.surprise.value == pytest.approx(stats.chi2.sf(gap, 5), abs=0.02)
    even = Chain.from_matrix([[1] * 3] * 3, NAMES, normalise=True)
    assert "very surprising" in fitted.compare(even).verdict
    assert Chain.fit([["nice", "nice"]]).compare(OZ).impossible == [("nice", "nice")]
    with pytest.raises(InputError, match="no state 'rain'"):
        fitted.compare(stone_age.walk_chain())


def fitted_steps(capsys, path, text, *flags):
    path.write_text(text)
    assert main(["chain", str(path), "--fit", "weather", "--json", *flags]) == 0
    data = json.loads(capsys.readouterr().out)
    return {each["from"][0] + each["to"][0]: each["count"] for each in data["steps"]}, data


@pytest.mark.parametrize(
    "text",
    [
        "weather\nrain\nsnow\n\nsnow\nrain\nrain\n",
        "weather\n\nrain\n\nsnow\n\nNA\n\nsnow\n\nrain\n\nrain\n",
        "A diary\n\nday;The weather\n1;rain\n2;snow\n3;\n4;snow\n5;rain\n6;rain\nTotal;5\n",
    ],
)
def test_the_command_fits_a_column(text, tmp_path, capsys):
    assert fitted_steps(capsys, tmp_path / "a.csv", text)[0] == {"rs": 1, "sr": 1, "rr": 1}


def test_the_command_points_out_near_spellings(tmp_path, capsys):
    data = fitted_steps(capsys, tmp_path / "a.csv", "weather\nrain\nRain.\nsnow\nrain")[1]
    assert "'Rain.', 'rain'" in data["read"]["notes"][-1]


def test_the_command_keeps_groups_apart_and_compares(tmp_path, capsys, samples):
    text = "town,weather\nA,rain\nB,snow\nA,rain\nB,nice\n"
    flags = "--by", "town", "--compare", str(samples / "weather.csv")
    steps, data = fitted_steps(capsys, tmp_path / "a.csv", text, *flags)
    assert (steps, data["never_left"], data["compared"]["impossible"]) == (
        {"rr": 1, "sn": 1},
        ["nice"],
        [],
    )
    assert main(["chain", str(tmp_path / "a.csv"), "--fit", "wind"]) == 2
    assert "'weather'" in capsys.readouterr().err
