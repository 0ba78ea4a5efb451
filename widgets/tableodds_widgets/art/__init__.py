"""Our own drawings: an SVG file for each, which printed pages and the scripts both read."""

from functools import cache
from pathlib import Path

from markupsafe import Markup

_ALSO_CALLED = {"guff": "dog", "berries": "berry", "x": "cross", "o": "nought", "tokens": "points"}


@cache
def art_names() -> dict[str, Path]:
    return {file.stem: file for file in sorted(Path(__file__).parent.glob("*/*.svg"))}


@cache
def art(name: str) -> Markup:
    """Return a drawing by its file's name, for a page that runs no widget."""
    return Markup(art_names()[name].read_text("utf-8"))


def art_for(label: str) -> str:
    """Return the name of the drawing of what a card or a square is called, if there is one."""
    name = _ALSO_CALLED.get(label.casefold(), label.casefold())
    return name if name in art_names() else ""
