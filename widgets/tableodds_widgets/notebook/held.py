"""Stands in for ipywidgets on a page that runs the widget itself."""

from typing import Generic, TypeVar

from tableodds_widgets.core.widget import Widget

WidgetT = TypeVar("WidgetT", bound=Widget[object])


class Held(Generic[WidgetT]):
    def __init__(self, widget: WidgetT) -> None:
        self._widget = widget

    def __repr__(self) -> str:
        return str(self._widget)
