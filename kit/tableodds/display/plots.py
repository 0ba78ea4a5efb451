"""Draw results on a matplotlib axis. matplotlib is imported only then."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from tableodds.display.bars import Series
from tableodds.display.curves import Curves
from tableodds.display.diagram import Arrow, Node, laid_out
from tableodds.display.geometry import Box, around, trace
from tableodds.display.layout import name_lines
from tableodds.display.tokens import BLUE, ORANGE
from tableodds.errors import InputError, TooLargeError, brief
from tableodds.first_use import optional

MOST_BARS, MOST_LABELS, MOST_WRITTEN_CELLS = 2000, 25, 8


def _axis(ax: Any) -> Any:
    if ax is None:
        return optional("matplotlib.pyplot").subplots(layout="constrained")[1]
    if not hasattr(ax, "imshow"):
        raise InputError(f"Give one matplotlib axis, as plt.subplots()[1] is, not {brief(ax)}.")
    return ax


def _plain(text: str) -> str:
    return text.replace("$", r"\$")  # or a name would be read as a formula


def _name_ticks(axis: Any, places: Sequence[float], labels: Sequence[str]) -> None:
    every = -(-len(labels) // MOST_LABELS) or 1
    kept = range((len(labels) - 1) % every, len(labels), every)  # "never" stands last
    is_crowded = axis.axis_name == "x" and len(kept) * max(map(len, labels), default=0) > 70
    tilt = {"rotation": 90} if is_crowded else {}
    axis.set_ticks([places[n] for n in kept], [_plain(labels[n]) for n in kept], **tilt)


def plot_bars(
    ax: Any,
    places: Sequence[float] | None,
    labels: Sequence[str],
    bars: Series,
    dots: Series | None = None,
    axis: str = "",
) -> Any:
    """Numbers stand at their own ``places``, so that other plots can share the axis."""
    if len(labels) > MOST_BARS:
        raise TooLargeError(
            f"That is {len(labels):,} bars, and the limit is {MOST_BARS:,}. Group the outcomes "
            "with .map, or plot .to_pandas() as a line."
        )
    ax, at = _axis(ax), list(places or range(len(labels)))
    gaps = [b - a for a, b in pairwise(at) if b > a]
    width = max(0.8 * min(gaps, default=1), (at[-1] - at[0]) / 400 if at else 0)
    # A second result on one axis takes the next colour, and lets the first show through.
    ax.bar(at, bars.chances, width=width, label=bars.name, alpha=0.6 if ax.has_data() else 1)
    if dots:
        ax.plot(at, dots.chances, "o", color=ORANGE, label=dots.name)
        ax.legend()
    if places is None:
        _name_ticks(ax.xaxis, at, labels)
    elif all(float(place).is_integer() for place in at):
        ax.locator_params(axis="x", integer=True)
    ax.set(xlabel=_plain(axis), ylabel=bars.name)
    return ax


def plot_curves(ax: Any, curves: Curves) -> Any:
    ax, marker = _axis(ax), "o" if len(curves.places) <= MOST_LABELS else None
    for name, heights in curves.lines:
        gapped = [float("nan") if height is None else height for height in heights]
        ax.plot(curves.places, gapped, marker=marker, label=_plain(name))
    if curves.names:
        _name_ticks(ax.xaxis, curves.places, curves.names)
    if any(line.name for line in curves.lines):
        ax.legend()
    ax.set(xlabel=_plain(curves.across), ylabel=_plain(curves.up))
    return ax


def plot_shares(ax: Any, labels: Sequence[str], ends: Sequence[Sequence[float]], title: str) -> Any:
    """Draw estimates, each given as its low end, its value and its high end."""
    ax, at = _axis(ax), range(len(labels))
    reach = [[max(v - low, 0) for low, v, _ in ends], [max(high - v, 0) for _, v, high in ends]]
    ax.barh(at, [value for _, value, _ in ends], xerr=reach, color=BLUE, capsize=4)
    _name_ticks(ax.yaxis, at, labels)
    ax.set(xlabel="estimated share, with its 95% interval", title=title)
    ax.yaxis.set_inverted(True)
    return ax


def plot_grid(
    ax: Any, labels: Sequence[str], entries: Sequence[Sequence[float]], title: str
) -> Any:
    ax, at = _axis(ax), range(len(labels))
    image = ax.imshow(entries, cmap="Blues", vmin=0)
    ax.figure.colorbar(image, ax=ax)
    for row, values in enumerate(entries if len(labels) <= MOST_WRITTEN_CELLS else ()):
        for column, value in enumerate(values):
            colour = "white" if 0.6 < image.norm(value) <= 1 else "black"
            ax.text(column, row, f"{value:.3g}", ha="center", va="center", color=colour)
    _name_ticks(ax.xaxis, at, labels)
    _name_ticks(ax.yaxis, at, labels)
    ax.set(xlabel="to", ylabel="from", title=_plain(title))
    return ax


def plot_diagram(
    ax: Any,
    nodes: Sequence[Node],
    arrows: Sequence[Arrow],
    places: Sequence[complex] | None = None,
    title: str = "",
) -> Any:
    """Draw what ``diagram`` draws, in the same layout."""
    ax, layout = _axis(ax), laid_out(nodes, arrows, places)
    patches, centred = optional("matplotlib.patches"), {"ha": "center", "va": "center"}
    points = [point for curve in layout.curves.values() for point in trace(curve)]
    whole = around([*layout.states, *layout.labels.values(), *(Box(p, 6 + 6j) for p in points)])
    low, high = whole.at - whole.half - 4 - 4j, whole.at + whole.half + 4 + 4j
    ax.set(
        xlim=(low.real, high.real), ylim=(high.imag, low.imag), aspect="equal", title=_plain(title)
    )
    ax.apply_aspect()
    scale = 72 * ax.bbox.width / ax.figure.dpi / (high - low).real  # points for each of our units
    for arrow in arrows:
        curve = layout.curves[arrow.source, arrow.target]
        colour = "#444" if arrow.colour == "currentColor" else arrow.colour
        looks = {"lw": arrow.width * scale, "color": colour, "ls": "--" if arrow.dashed else "-"}
        ax.add_patch(
            patches.FancyArrowPatch(
                path=optional("matplotlib.path").Path(
                    [(p.real, p.imag) for p in curve], [1, 4, 4, 4]
                ),
                arrowstyle="-|>",
                mutation_scale=(14 + arrow.width) * scale,
                **looks,
            )
        )
        if box := layout.labels.get((arrow.source, arrow.target)):
            paper = {"fc": "white", "ec": "none", "pad": 1}
            ax.text(box.at.real, box.at.imag, arrow.label, size=12 * scale, bbox=paper, **centred)
    for node, box in zip(nodes, layout.states, strict=True):
        corner, size = box.at - box.half, 2 * box.half
        shape = {
            "boxstyle": "round,pad=0,rounding_size=14",
            "ec": node.colour,
            "fc": (node.colour, 0.16),
        }
        ax.add_patch(
            patches.FancyBboxPatch((corner.real, corner.imag), size.real, size.imag, **shape)
        )
        name = _plain("\n".join(name_lines(node.label)))
        ax.text(box.at.real, box.at.imag, name, size=12 * scale, weight="bold", **centred)
    ax.set_axis_off()
    return ax
