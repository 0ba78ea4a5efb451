"""The base of the public classes: an ipywidget, or a plain holder where there is no Jupyter."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from tableodds_widgets.core.widget import Widget

HAS_JUPYTER = find_spec("anywidget") is not None  # the site's own pages go without

if TYPE_CHECKING or HAS_JUPYTER:
    from tableodds_widgets.notebook.in_jupyter import Surface
else:
    from tableodds_widgets.notebook.held import Held as Surface

__all__ = ["HAS_JUPYTER", "Surface", "widget_of"]


def widget_of(shown: object) -> Widget[object] | None:
    """Return the widget that one of the notebook's classes runs."""
    return shown._widget if isinstance(shown, Surface) else None
