"""Find the built scripts that draw a widget. Each package has one, and one style sheet."""

import sys
from pathlib import Path

from tableodds_widgets.core.widget import Widget

BUILT = "built"


class DrawnApart:
    """Marks a widget whose view is heavy, so that only a page that shows it gets its script.

    That script has the view's name, and holds its own styles.
    """


def script_names(widget: Widget[object]) -> list[str]:
    """Return the scripts that a widget needs, in the order in which they start."""
    packages = dict.fromkeys(["tableodds_widgets", widget.view.partition(".")[0]])
    return [*packages, widget.view] if isinstance(widget, DrawnApart) else [*packages]


def script_source(name: str, suffix: str) -> str:
    package = name.partition(".")[0]
    stem = "views" if name == package else name
    path = Path(sys.modules[package].__path__[0], BUILT, stem + suffix)
    return path.read_text("utf-8") if suffix == ".js" or path.exists() else ""  # it has no styles
