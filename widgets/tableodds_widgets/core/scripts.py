"""Find the built scripts that draw a widget. Each package has one, and one style sheet."""

import sys
from pathlib import Path

from tableodds_widgets.core.widget import Widget

BUILT = "built"


def script_names(widget: Widget[object]) -> list[str]:
    """Return the packages whose scripts a widget needs, in the order in which they start."""
    return list(dict.fromkeys(["tableodds_widgets", widget.view.partition(".")[0]]))


def script_source(package: str, suffix: str) -> str:
    return Path(sys.modules[package].__path__[0], BUILT, f"views{suffix}").read_text("utf-8")
