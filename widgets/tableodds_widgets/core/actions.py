"""What the page may ask of a widget, and the files that pass between them."""

import binascii
from base64 import b64decode
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NotRequired, TypedDict, TypeVar, get_type_hints

from tableodds.errors import InputError, TooLargeError, unknown_name
from tableodds.files.shapes import ShapeError, shaped
from tableodds.files.text import MEGABYTE


class Download(TypedDict):
    """A file for the one who asked, which an action may return."""

    name: str
    text: str
    is_base64: NotRequired[bool]  # for a file that is no text


@dataclass(frozen=True)
class Upload:
    name: str
    base64: str

    @property
    def content(self) -> bytes:
        try:
            return b64decode(self.base64, validate=True)
        except binascii.Error:
            raise InputError(f"{self.name} did not arrive whole. Choose it again.") from None

    def check_size(self, most_bytes: int, advice: str) -> None:
        if len(self.content) > most_bytes:
            raise TooLargeError(f"{self.name} is over {most_bytes // MEGABYTE} MB. {advice}")


Method = Callable[..., Any]
MethodT = TypeVar("MethodT", bound=Method)
_ACTIONS: set[object] = set()


def action(method: MethodT) -> MethodT:
    """Let the page call this method. Its annotations are checked, and typed for the script."""
    _ACTIONS.add(method)
    return method


@cache
def actions_of(kind: type) -> dict[str, tuple[Method, dict[str, Any]]]:
    """Return each action of a class by name, with the types of its arguments."""
    members = {name: m for base in reversed(kind.__mro__) for name, m in vars(base).items()}
    return {
        name: (method, {k: hint for k, hint in get_type_hints(method).items() if k != "return"})
        for name, method in members.items()
        if callable(method) and method in _ACTIONS
    }


def perform(widget: object, message: Mapping[str, object]) -> Any:
    """Call the action that a message names in "do". Nothing else can be reached from a page."""
    kind: type = type(widget)
    actions, name = actions_of(kind), str(message.get("do"))
    if name not in actions:
        raise unknown_name(name, "an action of this widget", actions)
    method, types = actions[name]
    try:
        arguments = {key: shaped(hint, message.get(key), key) for key, hint in types.items()}
    except ShapeError as error:
        raise InputError(f"The page sent a faulty {name!r}. {error} Reload the page.") from None
    return method(widget, **arguments)
