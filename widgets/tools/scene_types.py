"""Write TypeScript types for the scenes and actions of a package's widgets, from their Python."""

import dataclasses
import json
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from tableodds_widgets.core.actions import actions_of
from tableodds_widgets.core.widget import Widget

PLAIN = {
    object: "unknown",
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
}


def widget_modules(package: ModuleType) -> Iterator[tuple[ModuleType, list[Any]]]:
    """Yield each module that defines widgets, with its widget classes."""
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        module = import_module(found.name)
        classes = (each for each in vars(module).values() if isinstance(each, type))
        if own := [c for c in classes if issubclass(c, Widget) and c.__module__ == found.name]:
            yield module, own


def view_file(module: ModuleType) -> Path:
    return Path(str(module.__file__)).with_suffix(".tsx")


class Types:
    """Collects declarations. Each is named as in Python, so no two may share a name."""

    def __init__(self) -> None:
        self._kinds: dict[str, object] = {}
        self.lines: list[str] = []

    def of(self, kind: Any) -> str:
        outer, inner = get_origin(kind), get_args(kind)
        if outer in (Union, UnionType):
            return " | ".join(map(self.of, inner))
        if outer is Literal:
            return " | ".join(map(json.dumps, inner))
        if outer is NotRequired:
            return self.of(inner[0])
        if outer is list:
            return f"Array<{self.of(inner[0])}>"
        if outer is dict:
            return f"Record<string, {self.of(inner[1])}>"
        if is_typeddict(kind) or dataclasses.is_dataclass(kind):
            return self._declared(kind)
        return PLAIN[kind]

    def _declared(self, kind: Any) -> str:
        name: str = kind.__name__
        if name not in self._kinds:
            self._kinds[name] = kind
            fields = self._fields(get_type_hints(kind, include_extras=True))
            self.lines.append(f"export interface {name} {{ {fields} }}")
        if self._kinds[name] is not kind:
            raise TypeError(f"Two types are called {name}. Rename the one in {kind.__module__}.")
        return name

    def _fields(self, hints: dict[str, Any]) -> str:
        # In the browser-only site, a key whose value is None goes missing on its way to the page.
        fields = []
        for name, kind in hints.items():
            is_optional = get_origin(kind) is NotRequired or NoneType in get_args(kind)
            fields.append(f"{name}{'?' if is_optional else ''}: {self.of(kind)}")
        return "; ".join(fields)

    def actions(self, widget: type) -> str:
        each = (
            f'{{ do: "{name}"; {self._fields(arguments)} }}'
            for name, (_, arguments) in actions_of(widget).items()
        )
        return " | ".join(each)

    def props(self, widget: Any) -> str:
        """Declare what a widget's view is given, and return its name: XProps for XScene."""
        scene = self.of(get_type_hints(widget._scene)["return"])
        name = f"{scene.removesuffix('Scene')}Props"
        self.lines.append(f"export type {name} = Props<{scene}, {self.actions(widget)}>;")
        return name
