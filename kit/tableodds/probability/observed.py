"""Draw observed results, beside exact chances if there are some."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from markupsafe import Markup

from tableodds.display.bars import Series, bar_chart
from tableodds.display.markup import MOST_ROWS, panel
from tableodds.display.numbers import Number, label_text, percent_text
from tableodds.probability.outcomes import chart_axis, in_order, numbers_table


def counts_html(
    counts: Mapping[Hashable, int],
    title: str,
    exact: Mapping[Any, Number] | None = None,
    *,
    outcomes: Iterable[Hashable] = (),
    axis: str = "",
    top: float = 0.0,
    note: str = "",
) -> Markup:
    """Return a chart and a table of how often each result came up."""
    total, chances = sum(counts.values()) or 1, dict(exact or {})
    everything = chart_axis(in_order({**dict.fromkeys(outcomes), **chances, **counts}))
    drawn = everything[: 4 * MOST_ROWS]
    shares = [counts.get(outcome, 0) / total for outcome in drawn]
    dots = Series("exact", [float(chances.get(outcome, 0)) for outcome in drawn]) if exact else None
    labels = [label_text(outcome) for outcome in drawn]
    chart = bar_chart(labels, Series("observed", shares), dots, axis=axis, top=top)
    rows = [
        [label, f"{counts.get(outcome, 0):,}", percent_text(share)]
        + ([percent_text(chances.get(outcome, 0))] if exact else [])
        for outcome, label, share in zip(drawn, labels, shares, strict=True)
    ]
    header = [axis.capitalize() or "Result", "Count", "Share", *(["Exact"] if exact else [])]
    cut = len(everything) > len(drawn)
    shown = f"The first {len(drawn)} of {len(everything):,} results are shown." if cut else ""
    return panel(title, chart, numbers_table(header, rows), note=f"{shown} {note}".strip())
