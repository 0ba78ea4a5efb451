"""Build HTML in which text stays text, with colours that follow the notebook's theme."""

from collections.abc import Callable, Iterable, Sequence

from markupsafe import Markup, escape

from tableodds.display.letters import text_width
from tableodds.display.numbers import (
    Number,
    Symbolic,
    fraction_text,
    is_short,
    number_text,
    short_text,
)
from tableodds.display.tokens import LINE, style_sheet

MOST_ROWS = 60
CORNER = "from\u00a0↓\u00a0to\u00a0→"
_UNFOLDS = "cursor:pointer;display:block;white-space:nowrap;text-decoration:underline dotted"
_CELL = f"padding:.2em .7em;border-bottom:1px solid {LINE};text-align:{{}};background:none"


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """Return an element. Children and attributes are escaped; ``_`` in a name becomes ``-``.

    >>> tag("b", "1 < 2", aria_label="true")
    Markup('<b aria-label="true">1 &lt; 2</b>')
    """
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(_attribute(value))}"'
        for key, value in attributes.items()
    )
    return Markup(f"<{name}{written}>{''.join(map(escape, children))}</{name}>")


def _attribute(value: object) -> str:
    return f"{value:.5g}" if isinstance(value, float) else str(value)


def document(title: str, style: str, *body: Markup, follows_device: bool = False) -> str:
    """Return a whole page that needs no other file. It may follow the device into the dark."""
    head = Markup(
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        '<link rel="icon" href="data:,">'
    )
    whole = (
        tag("head", head, tag("title", title), tag("style", Markup(style_sheet() + style))),
        tag("body", *body, class_="to-page" if follows_device else ""),
    )
    return f"<!doctype html>\n{tag('html', *whole, lang='en')}\n"


def picture(width: float, height: float, description: str, *shapes: Markup) -> Markup:
    """Return an SVG that shrinks with the page and has a description for screen readers."""
    return tag(
        "svg",
        *shapes,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:.0f} {height:.0f}",
        width=f"{width:.0f}",
        role="img",
        aria_label=description,
        fill="currentColor",
        font_size=13,
        style="max-width:100%;height:auto;flex:none;font-family:inherit",
    )


def for_any_screen(draw: Callable[[int], Markup]) -> Markup:
    """Return a chart, and for a phone one that is drawn narrower, where print would shrink."""
    wide, narrow = draw(620), draw(340)
    return wide if wide == narrow else wide + tag("div", narrow, class_="to-narrow", hidden="")


def number_html(value: Number, *, compact: bool = False, folded_as: str = "") -> Markup:
    """Return a number. A long fraction shows as a decimal that unfolds to all its digits."""
    if isinstance(value, Symbolic):
        return tag("div", value.typeset(), style="max-width:min(55vw,50em);margin-left:auto")
    text = folded_as or (short_text(value) if compact else number_text(value))
    if isinstance(value, float) or (is_short(value) and not folded_as):
        return escape(text)
    digits = tag("code", fraction_text(value), style="overflow-wrap:anywhere;white-space:normal")
    summary = tag("summary", text, title="Show the exact fraction", style=_UNFOLDS)
    return tag("details", summary, tag("div", digits, style="max-width:32em;text-align:left"))


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    """Return a table whose first column names the rows."""
    left, right = _CELL.format("left"), _CELL.format("right")
    head = [tag("th", h, scope="col", style=right if i else left) for i, h in enumerate(header)]
    body = [
        tag(
            "tr",
            tag("th", name, scope="row", style=f"{left};font-weight:normal"),
            *(tag("td", cell, style=right) for cell in cells),
            style="background:none",
        )
        for name, *cells in rows
    ]
    return tag(
        "table",
        *([tag("thead", tag("tr", *head))] if head else []),
        tag("tbody", *body),
        style="border-collapse:collapse;margin:0;font-size:inherit;table-layout:auto;color:inherit",
    )


def folded(summary: str, *content: Markup) -> Markup:
    return tag("details", tag("summary", summary, style="cursor:pointer"), *content)


def panel(title: str, *parts: Markup, note: str = "") -> Markup:
    """Return a titled result, with its parts side by side where there is room."""
    row = "display:flex;flex-wrap:wrap;gap:.6em 1.6em;align-items:flex-start"
    return tag(
        "div",
        tag("div", title, style="font-weight:600;margin-bottom:.3em"),
        tag("div", *parts, style=row),
        *([tag("div", note, style="margin-top:.4em")] if note else []),
        class_="tableodds-result",
        style="line-height:1.45;color:var(--jp-content-font-color1, inherit)",
    )


def text_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return the plain-text form of a table, with its columns lined up."""
    lines = [list(line) for line in ([header] if header else []) + list(rows)]
    widths = [max(map(text_width, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell + " " * (width - text_width(cell))
            for cell, width in zip(line, widths, strict=True)
        ).rstrip()
        for line in lines
    )
