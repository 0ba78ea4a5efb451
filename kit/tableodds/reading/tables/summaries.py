"""Tell the label of a row that sums up others, such as "Class average", from a name."""

import re
from collections.abc import Collection
from typing import NamedTuple

from tableodds.reading.tables.rows import Cell, cell_key

_SPELLINGS = {
    "total": "total totals subtotal sum summe gesamt gesamtergebnis insgesamt somme totaal totale",
    "mean": "mean average avg mittelwert durchschnitt moyenne promedio gemiddelde ø",
    "median": "median médiane mediana",
    "mode": "mode",
    "largest": "max maximum highest largest longest most",
    "smallest": "min minimum lowest smallest shortest fewest least",
    "range": "range",
    "count": "count n number anzahl",
    "spread": "sd std stdev stddev deviation variance",
}
_STATISTICS = {word: name for name, words in _SPELLINGS.items() for word in words.split()}
_FILLING = re.compile("class|grand|overall|of|the|all|for|per|no|standard|dev|score|value")
_ALSO_NAMES = {"max", "min", "n", "number"}
_WORD = re.compile(r"[^\W_]+")


class Label(NamedTuple):
    statistic: str
    is_sure: bool  # or else it may be a name, as "Vicky Sum" and "Max" are


def summary_label(cell: Cell, subjects: Collection[str] = ()) -> Label | None:
    """Return the statistic that a cell names. ``subjects`` are words for what is summed up.

    >>> summary_label("Total turns:", ["turns"]), summary_label("Vicky Sum").is_sure
    (Label(statistic='total', is_sure=True), False)
    """
    words = _WORD.findall(cell_key(cell))
    if _STATISTICS.keys().isdisjoint(words):
        return None
    words = [word for word in words if not word.isdigit()]
    named = [word for word in words if word in _STATISTICS]
    rest = [word for word in words if word not in _STATISTICS]
    is_plain = all(word in subjects or _FILLING.fullmatch(word) for word in rest)
    if not is_plain and set(named) <= {*_ALSO_NAMES, "ø"}:  # as in "Max Otter" and "Oda N."
        return None
    return Label(_STATISTICS[named[0]], is_plain and not _ALSO_NAMES.issuperset(words))
