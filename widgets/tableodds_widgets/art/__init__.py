"""Our own drawings: an SVG file for each, which printed pages and the scripts both read."""

from functools import cache
from pathlib import Path

from markupsafe import Markup


@cache
def art(name: str) -> Markup:
    """Return a drawing by its file's name, for a page that runs no widget."""
    (file,) = Path(__file__).parent.glob(f"*/{name}.svg")
    return Markup(file.read_text("utf-8"))
