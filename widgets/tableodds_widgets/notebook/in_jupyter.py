"""Run a widget in Jupyter. This is all that a host has to do."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

import anywidget
import traitlets

from tableodds.files.shapes import plain
from tableodds.words import said_in
from tableodds_widgets.core.scripts import BUILT, script_names, script_source
from tableodds_widgets.core.widget import Widget, error_text

WidgetT = TypeVar("WidgetT", bound=Widget[object])


class _Script(anywidget.AnyWidget):
    """Carries one script and its styles to the page, where all surfaces share them."""

    _esm = "export default {}"
    _css: Any = traitlets.Unicode().tag(sync=True)
    source: Any = traitlets.Unicode().tag(sync=True)


_scripts: dict[str, _Script] = {}


def _script(name: str) -> str:
    """Return the id by which the page finds a script, which is sent at most once."""
    if name not in _scripts or _scripts[name].comm is None:
        # anywidget keeps one style sheet for each class.
        carrier = type(name, (_Script,), {})
        _scripts[name] = carrier(
            source=script_source(name, ".js"), _css=script_source(name, ".css")
        )
    return f"anywidget:{_scripts[name].model_id}"


class Surface(anywidget.AnyWidget, Generic[WidgetT]):
    """Shows a widget's scene, and hands it what the user does."""

    _esm = Path(__file__).parents[1].joinpath(BUILT, "loader.js").read_text("utf-8")
    _view: Any = traitlets.Unicode().tag(sync=True)
    _scripts: Any = traitlets.List().tag(sync=True)
    _boxes: Any = traitlets.Dict().tag(sync=True)
    _said: Any = traitlets.Dict().tag(sync=True)
    _answered: Any = traitlets.Unicode().tag(sync=True)  # the ticket of the last action
    scene: Any = traitlets.Dict().tag(sync=True)
    error: Any = traitlets.Unicode().tag(sync=True)

    def __init__(self, widget: WidgetT) -> None:
        self._widget = widget
        super().__init__(
            _view=widget.view,
            _scripts=[_script(name) for name in script_names(widget)],
            _boxes=widget.typing(),
            _said=said_in(widget.scene()),
            scene=plain(widget.scene()),
        )
        widget.on_change = self._show
        self.on_msg(lambda _surface, message, _buffers: self._receive(message))

    def _receive(self, message: Mapping[str, object]) -> None:
        with self.hold_sync():
            download, self._answered = self._widget.act(message), str(message.get("ticket", ""))
        if download:
            self.send({"ticket": self._answered, **download})

    def _show(self) -> None:
        with self.hold_sync():
            self.error, self._boxes = self._widget.error, self._widget.typing()
            try:
                self._said = said_in(self._widget.scene(), self._widget.error)
                self.scene = plain(self._widget.scene())
            except Exception as error:  # Jupyter would swallow it
                self.error = error_text(error)

    def __repr__(self) -> str:
        return str(self._widget)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"text/plain": repr(self)}, metadata
