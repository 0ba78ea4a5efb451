import csv
import datetime
import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from kit.markov.chain_examples import OZ, chains
from tableodds import Chain, InputError, TooLargeError

MATRIX = "from,rain,nice,snow\nrain,0.5,0.25,0.25\nnice,0.5,0,0.5\nsnow,0.25,0.25,0.5\n"
EDGES = "".join(f"{a},{b},{c}\n" for a, b, c in OZ.to_networkx().edges(data="exact"))
GRID = [line.split(",") for line in MATRIX.split()]


def workbook(*sheets):
    book, content = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def lines(rows):
    return "\n".join(",".join(row) for row in rows)


@pytest.mark.parametrize("name", ["weather.csv", "weather-spreadsheet.csv"])
def test_the_weather_files(samples, name):
    assert Chain.read(samples / name) == OZ


def test_fractions_turned_into_dates(samples):
    with pytest.raises(InputError, match=r"B2.*spreadsheet.*fraction into a date.*as Text"):
        Chain.read(samples / "weather-dates.csv")


SAME_CHAIN = {
    "tabs": MATRIX.replace(",", "\t"),
    "semicolons and decimal commas": MATRIX.replace(",", ";").replace(".", ","),
    "declared separator": "sep=|\n" + MATRIX.replace(",", "|"),
    "utf-16": MATRIX.encode("utf-16"),
    "utf-16 without a mark": MATRIX.encode("utf-16-be"),
    "windows-1252 title": f"Météo, 2026\n\n{MATRIX}Source: a book\n".encode("cp1252"),
    "old mac line ends": MATRIX.replace("\n", "\r"),
    "rows in another order and case": lines([GRID[0], *reversed(GRID[1:])]).replace(
        "\nsnow", "\nSnow"
    ),
    "a margin": lines(["", *row] for row in GRID),
    "names in the last column": lines(reversed(row) for row in GRID),
    "no corner": MATRIX.removeprefix("from,"),
    "remarks": lines([*row, "remark"] for row in GRID),
    "totals": lines([[*GRID[0], "Total"], *([*r, "1"] for r in GRID[1:]), ["Total", *"1113"]]),
    "edges": "from,to,chance\n" + EDGES,
    "edges with no heading": EDGES,
    "edges with an unknown heading": "hier,demain,part\n" + EDGES,
    "edges in another order": lines(
        r.split(",")[::-1] for r in f"Source,Target,Weight {EDGES}".split()
    ),
    "xlsx": workbook([["Notes"]], [[c if c.isalpha() else float(c) for c in r] for r in GRID]),
}


@pytest.mark.parametrize("content", SAME_CHAIN.values(), ids=SAME_CHAIN)
def test_files_as_people_save_them(read, content):
    assert read(content) == OZ


MISTAKES = {
    "is empty": "\n\n",
    "no table": "just words",
    "not a chain": "0.5,0.25,0.25\n0.5,0,0.5",
    "Cell C3: 'n/a' is not a number": MATRIX.replace(",0,", ",n/a,"),
    "Cell A3 names 'nise'": MATRIX.replace("\nnice", "\nnise"),
    "Cell D1 names 'snow', which has no row": lines(GRID[:-1]),
    "'snow' has no way out": lines([*GRID[:-1], ["snow"]]),
    "already has a row": lines([*GRID, GRID[1]]),
    "commas split your decimals": MATRIX.replace(".", ","),
    "columns add up to 1": lines(zip(*GRID, strict=True)),
    "Cell C1 is empty|Cell C2 is empty": "from,to,chance\na,a,\n",
    "'Rain' and 'rain' are two states": "from,to,chance\nR" + EDGES[1:],
    "Cell B2 holds '46024'.*date": MATRIX.replace("rain,0.5", "rain,46024"),
    "Cell B2 holds '2026-01-02'.*date": workbook([["", "a"], ["a", datetime.date(2026, 1, 2)]]),
    "Cell C2 holds the formula": workbook([["", "a", "b"], ["a", 0.5, "=1/2"], ["b", 1, 0]]),
    "several sheets": workbook(GRID, GRID),
    "damaged": workbook(GRID)[:300],
    "old or locked Excel": b"\xd0\xcf\x11\xe0 and more",
    "not text": bytes(range(256)),
}


@pytest.mark.parametrize(("words", "content"), MISTAKES.items(), ids=list(MISTAKES))
def test_mistakes_are_named(read, words, content):
    with pytest.raises(InputError, match=words) as refusal:
        read(content)
    assert "é chain.csv" in str(refusal.value)


def test_options(read):
    assert read(workbook([["x", "y"]], GRID), sheet="Sheet2") == OZ
    assert read(",rain,nice,snow\nrain,2,1,1\nnice,7,0,7\nsnow,5,5,10", normalise=True) == OZ
    with pytest.raises(InputError, match="B2.*thousands"):
        read(";a;b\na;1.500;700\nb;1;1", normalise=True)


def test_names_are_strings_and_may_differ_in_case_alone(read):
    assert read("0,1,1\n1,1,1\n").states == ("0", "1")
    assert read(",Aa,aa\nAa,1/2,1/2\naa,0,1").wait("Aa", until="aa").mean == 2
    assert read(",a,total\na,1/4,3/4\ntotal,1,0").states == ("a", "total")


def test_missing_and_oversized_files(read, tmp_path, monkeypatch):
    with pytest.raises(InputError, match="no file"):
        Chain.read(tmp_path / "none.csv")
    with pytest.raises(InputError, match="a folder"):
        Chain.read(tmp_path)
    monkeypatch.setattr("tableodds.reading.tables.rows.MOST_CELLS", 10)
    with pytest.raises(TooLargeError, match="10 cells"):
        read(MATRIX)
    with pytest.raises(TooLargeError, match="50 MB"):
        read(b" " * 50_000_001)


@given(chain=chains(), separator=st.sampled_from(",;\t"), prefix=st.sampled_from(["", "é, "]))
def test_any_chain_survives_either_layout(read, chain, separator, prefix):
    names = [f"{prefix}{state}" for state in chain.states]
    grid = chain.matrix().to_lists()
    edges = [(names[a], names[b], c) for a, b, c in chain.to_networkx().edges(data="exact")]
    matrix = [["", *names], *([name, *row] for name, row in zip(names, grid, strict=True))]
    for rows in matrix, edges, [("from", "to", "chance"), *edges]:
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(rows)
        assert read(text.getvalue()) == Chain.from_matrix(grid, names)


@given(text=st.lists(st.sampled_from([*'ab01,,,;\n\n"', "0.5", "total", "from", "to", "p"])))
def test_any_text_gives_a_chain_or_our_own_error(read, text):
    with suppress(InputError):
        assert all(sum(row.values()) == 1 for row in read("".join(text)).matrix().values())
